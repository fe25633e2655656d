//! "Your games": every game in the library, to resume, review or remove.

use super::Contents;
use crate::app::library::{Bookmark, History, ListedGame};
use crate::app::page::intent::{Effect, Intent};
use crate::app::page::view::{Block, Button, Item, Look};
use crate::app::page::{Page, sequel};
use crate::app::place::Place;
use crate::app::speech::star_signs;
use crate::model::action::Refusal;
use crate::model::message::{Joint, Message, msg};
use crate::record::saved_game::Line;
use crate::record::source::REVIEW;
use crate::record::{code, kept};

const PER_PAGE: usize = 15;
/// What "remove the older ones" spares.
const SPARED: usize = 100;

fn ended(history: &History) -> impl Iterator<Item = &ListedGame> {
    history.games.iter().filter(|listing| listing.line.ending.is_some())
}

impl Page {
    pub(super) fn games(&self, history: &History, pages: usize, can_put_back: bool) -> Vec<Block> {
        let in_progress: Vec<&ListedGame> =
            history.games.iter().filter(|listing| listing.line.ending.is_none()).collect();
        let ended: Vec<&ListedGame> = ended(history).collect();
        let list = |listings: &[&ListedGame]| {
            Block::List(
                listings.iter().take(pages * PER_PAGE).map(|listing| self.listed(listing, true)).collect(),
            )
        };

        let older = ended.len().saturating_sub(SPARED);
        vec![
            Block::Text(msg!("games-empty")).only_if(history.games.is_empty()),
            Block::Heading(msg!("games-in-progress")).only_if(!in_progress.is_empty()),
            list(&in_progress),
            Block::Heading(msg!("games-ended")).only_if(!ended.is_empty()),
            list(&ended),
            Block::button("more-games", msg!("games-more"), Intent::ShowMore)
                .only_if(in_progress.len().max(ended.len()) > pages * PER_PAGE),
            Block::button("remove-old", msg!("games-remove-old", older, spared = SPARED), Intent::RemoveOld)
                .only_if(older > 0),
            Block::Heading(msg!("games-kept")).only_if(!history.kept.is_empty()),
            Block::List(history.kept.iter().filter_map(|key| self.kept_item(key)).collect()),
            Block::button("put-back", msg!("games-put-back"), Intent::PutBack).only_if(can_put_back),
        ]
    }

    pub(super) fn listed(&self, listing: &ListedGame, is_removable: bool) -> Item {
        let ListedGame { setup, line, assistance, stars, daily, title } = listing;
        let (spec, actions) = (setup.kind().spec(), line.made());
        let name = daily
            .map(|day| msg!("page-daily", date = day.date))
            .or(title.clone().map(Message::from))
            .unwrap_or(setup.name());
        let title = match line.ending {
            Some(ending) => msg!("games-result", game = spec.short_title(), name, won = ending.is_win()),
            None => msg!("games-name", game = spec.short_title(), name),
        };
        let detail = [
            self.now.day_of(line.time).map(Message::from),
            setup.deal().and_then(|deal| deal.round()).map(|round| msg!("games-round", round = round as i64)),
            Some(msg!("games-moves", moves = actions.len())),
            spec.has_score.then(|| msg!("games-score", score = line.score)),
            assistance.helped.then_some(msg!("games-helped")),
        ];
        let check = code::fingerprint(setup, &actions);
        let (label, intent) = match line.ending {
            Some(_) if line.at == line.moves.len() => {
                (msg!("page-review"), Intent::Visit(code::encode(setup, &actions) + REVIEW))
            }
            _ => (msg!("games-resume"), Intent::Resume(Box::new(listing.clone()))),
        };
        let name = |action: &Message| msg!("games-action", action, title = &title);
        let mut buttons =
            vec![Button::new(&format!("open-{check}"), label.clone(), intent).named(name(&label))];
        if is_removable {
            let remove = Button::new(
                &format!("remove-{check}"),
                Message::NONE,
                Intent::Remove(Box::new(listing.clone())),
            );
            buttons.push(remove.look(Look::Plain).icon("i-remove").named(name(&msg!("games-remove"))));
        }
        Item { title: title.then(star_signs(*stars)), detail: Message::list(Joint::Commas, detail), buttons }
    }

    /// Takes up a line from "Your games".
    pub(super) fn resume_listed(
        &mut self,
        ListedGame { setup, line, .. }: ListedGame,
    ) -> Result<(), Refusal> {
        let time = self.now.time;
        self.library.change_game(&setup, |saved| {
            saved.play(&Line { time, ..line }, None);
        });
        let saved = self.library.game(&setup);
        match setup.deal().filter(|_| !saved.is_shared() && saved.daily().is_none()) {
            Some(deal) => {
                self.library.bookmark(&setup, Bookmark::own(deal.options.fair));
                self.visit(Place::Own(deal.kind).fragment())
            }
            None => self.visit(code::encode(&setup, &[])),
        }
    }

    fn kept_item(&self, key: &str) -> Option<Item> {
        let (_, is_readable) = self.library.kept(key)?;
        let button = |verb, label, intent| Button::new(&format!("{verb}-{key}"), label, intent);
        let restore =
            is_readable.then(|| button("restore", msg!("games-restore"), Intent::Restore(key.to_owned())));
        let download = button("download", msg!("games-download"), Intent::DownloadKept(key.to_owned()));
        let (title, detail) =
            (kept::name(key).to_owned().into(), msg!("games-kept-state", readable = is_readable));
        Some(Item { title, detail, buttons: restore.into_iter().chain([download]).collect() })
    }

    pub(super) fn remove(&mut self, listings: Vec<ListedGame>) {
        let library = self.library.clone();
        self.chores.push(Box::pin(async move {
            let removed = library.remove_games(&listings).await;
            let history = library.history().await;
            sequel(move |page| {
                if let Some(Contents::Games(shown, earlier)) = page.extra_contents() {
                    *shown = Some(history);
                    earlier.entries.extend(removed.entries);
                }
                page.notify(msg!("games-removed", games = listings.len()));
                Ok(())
            })
        }));
    }

    pub(super) fn remove_old(&mut self) {
        if let Some(Contents::Games(history, _)) = self.extra_contents() {
            let older = history.take().map(|history| ended(&history).skip(SPARED).cloned().collect());
            self.remove(older.unwrap_or_default());
        }
    }

    pub(super) fn put_back(&mut self) {
        let Some(Contents::Games(_, removed)) = self.extra_contents() else { return };
        let (removed, library) = (removed.clone(), self.library.clone());
        self.chores.push(Box::pin(async move {
            let left_out = library.import(removed).await.left_out;
            sequel(move |page| {
                page.notify(if left_out > 0 { msg!("import-left-out", left_out) } else { Message::NONE });
                if let Some(Contents::Games(_, removed)) = page.extra_contents() {
                    removed.entries.retain(|_| left_out > 0);
                    page.read_history();
                }
                Ok(())
            })
        }));
    }

    pub(super) fn download_kept(&mut self, key: &str) {
        let name =
            format!("misstep-{}.txt", key.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-"));
        self.effects.extend(self.library.kept(key).map(|(text, _)| Effect::DownloadText { name, text }));
    }
}
