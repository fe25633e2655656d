//! Sharing. The text always shows in a field, since frames and some browsers forbid the rest.

use super::Contents;
use crate::app::daily;
use crate::app::page::intent::{Door, Effect, Intent, Sharing};
use crate::app::page::play::Seat;
use crate::app::page::view::{Block, Button, Entry, Look};
use crate::app::page::{Page, sequel};
use crate::app::session::Session;
use crate::app::speech::star_signs;
use crate::model::action::Status;
use crate::model::message::{Joint, Message, msg};
use crate::record::source::REVIEW;
use crate::record::{code, title};

pub fn title(sharing: Sharing) -> Message {
    match sharing {
        Sharing::Challenge => msg!("share-challenge"),
        Sharing::Replay => msg!("share-replay"),
        Sharing::Result => msg!("share-result"),
    }
}

impl Page {
    pub(super) fn share(&mut self, sharing: Sharing) {
        let Some(play) = &self.play else { return };
        let own = play
            .activity
            .as_ref()
            .and_then(|activity| activity.to_share())
            .filter(|_| sharing != Sharing::Replay);
        let start = title::link(code::encode(play.setup(), &[]), play.title.as_deref());
        let (session, setup) = (&play.table.session, play.setup().clone());
        let link = |fragment: String| Message::from(format!("{}#{fragment}", self.site.address));
        // Of two browsers' first endings, the win is the one to tell of.
        let outcome =
            self.library.game(&setup).results().into_iter().min_by_key(|outcome| !outcome.ending.is_win());
        let (sharing, text) = match (sharing, play.seat, outcome) {
            _ if let Some((words, address)) = own => {
                (sharing, Message::list(Joint::Lines, [words, link(address)]))
            }
            (Sharing::Result, Seat::Daily(day), Some(outcome)) => {
                let link = link(play.address());
                self.show(Contents::Share(sharing, None));
                return self.start_for_dialog(async move {
                    let actions = code::decode_moves(&outcome.moves).unwrap_or_default();
                    let boast = match Session::replay(setup, &actions).await {
                        Ok(session) => daily::boast(&session, &outcome, day.date).await,
                        Err(_) => Message::NONE,
                    };
                    sequel(move |page| {
                        page.offer_to_share(sharing, Message::list(Joint::Lines, [boast, link]));
                        Ok(())
                    })
                });
            }
            (Sharing::Result, _, Some(outcome)) if outcome.ending.is_win() => {
                let game = msg!("games-name", game = session.spec().short_title(), name = setup.name());
                let boast = msg!("boast-game", game).then(star_signs(outcome.stars()));
                (sharing, Message::list(Joint::Lines, [boast, link(start)]))
            }
            (Sharing::Replay, ..) => (
                sharing,
                link(session.code() + if session.status() == Status::Playing { REVIEW } else { "" }),
            ),
            _ => (Sharing::Challenge, link(start)),
        };
        self.offer_to_share(sharing, text);
    }

    pub(in crate::app::page) fn offer_to_share(&mut self, sharing: Sharing, text: Message) {
        self.show(Contents::Share(sharing, Some(text)));
        self.effects.push(Effect::PassOn { by_sheet: true });
    }

    pub(super) fn share_blocks(&self, sharing: Sharing, text: Option<&Message>) -> Vec<Block> {
        let Some(text) = text else { return vec![Block::Progress(msg!("page-thinking"))] };
        let has_moves =
            self.table().is_some_and(|table| table.takes_moves() && !table.session.moves().is_empty());
        let replay = Button::new(
            "share-replay",
            msg!("share-replay-instead"),
            Intent::Open(Door::Share(Sharing::Replay)),
        );
        let mut buttons = vec![Button::new("copy", msg!("share-copy"), Intent::Copy).look(Look::Primary)];
        buttons.extend((has_moves && sharing != Sharing::Replay).then_some(replay));
        vec![Block::field("share-text", msg!("share-send"), Entry::Output(text.clone())), Block::Row(buttons)]
    }
}
