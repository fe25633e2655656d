//! Getting from one game to another: the address, links and the daily.

use super::intent::{Effect, Intent};
use super::play::{Play, Seat};
use super::{Page, Waiting, sequel};
use crate::app::command::{Command, Press};
use crate::app::daily;
use crate::app::library::Bookmark;
use crate::app::place::Place;
use crate::app::session::Session;
use crate::games::deal::{Deal, Setup};
use crate::games::game::Kind;
use crate::model::action::{Action, Refusal, Status};
use crate::model::message::{Message, msg};
use crate::model::options::Level;
use crate::record::daily::Day;
use crate::record::game_result::Assistance;
use crate::record::source::{self, Source};
use crate::record::{code, first_release};

/// A run that is joined past its start is not all the player's own work.
pub fn standing_at_start(setup: &Setup, seat: Seat) -> Assistance {
    let is_late = setup.deal().is_some_and(|deal| *deal != deal.restarted());
    Assistance { helped: false, borrowed: is_late && !matches!(seat, Seat::Daily(_)) }
}

impl Page {
    /// Shows whatever the address names. One that names nothing leaves the game as it is.
    pub(super) fn follow_address(&mut self, fragment: &str) -> Result<(), Refusal> {
        self.close_dialog();
        self.notify(Message::NONE);
        self.job = None;
        let followed = match Place::parse(fragment) {
            Some(place) => self.go_to(place),
            None if fragment.is_empty() => {
                self.play = None;
                Ok(())
            }
            None => source::read_link(fragment).map(|source| self.open_source(source, false)),
        };
        followed.inspect_err(|_| self.restore_address())
    }

    pub(super) fn restore_address(&mut self) {
        self.effects.extend(self.play.as_ref().map(|play| Effect::ReplaceAddress(play.address())));
    }

    pub(super) fn visit(&mut self, fragment: String) -> Result<(), Refusal> {
        self.effects.push(Effect::PushAddress(fragment.clone()));
        self.follow_address(&fragment)
    }

    /// A game that has ended gives way to the next, whereas a reload or the Back button shows it again.
    pub(super) fn play_own(&mut self, kind: Kind) -> Result<(), Refusal> {
        let Some(setup) = self.own_game(kind) else { return self.visit(Place::Own(kind).fragment()) };
        self.effects.push(Effect::PushAddress(Place::Own(kind).fragment()));
        self.load(Waiting::Address, Seat::Own, setup, |page, play| {
            let has_ended = play.table.scene.ending.is_some();
            page.begin(play);
            if has_ended { page.next_game() } else { Ok(()) }
        });
        Ok(())
    }

    pub(super) fn own_game(&self, kind: Kind) -> Option<Setup> {
        self.kept_game(kind, Bookmark::own(self.library.prefers_fair(kind)))
    }

    /// A bookmarked game, unless it has been removed.
    pub(super) fn kept_game(&self, kind: Kind, bookmark: Bookmark) -> Option<Setup> {
        self.library.bookmarked(kind, bookmark).filter(|setup| self.library.game(setup).latest().is_some())
    }

    fn go_to(&mut self, place: Place) -> Result<(), Refusal> {
        match place {
            Place::Own(kind) => match self.own_game(kind) {
                Some(setup) => self.resume(Seat::Own, setup),
                None => {
                    let deal = Deal::new(kind, Level::Easy).in_mode(self.library.prefers_fair(kind));
                    self.deal(Waiting::Address, Seat::Own, deal, None);
                }
            },
            Place::Shared(kind) => match self.kept_game(kind, Bookmark::Shared) {
                Some(setup) => self.resume(Seat::Linked, setup),
                None => self.go_to(Place::Own(kind))?,
            },
            Place::LegacyDaily(kind, date) => self.open_daily(kind, Day::legacy(date))?,
            Place::Extra(_) => self.obey_extra(Intent::Address(place.fragment()))?,
        }
        Ok(())
    }

    pub(super) fn open_daily(&mut self, kind: Kind, day @ Day { date, .. }: Day) -> Result<(), Refusal> {
        // A friend to the east may be in tomorrow already.
        if date.previous_day() > Some(self.now.today()) {
            return Err(msg!("daily-not-yet"));
        }
        self.library.upgrade(&first_release::daily_key(kind, date));
        self.start(Waiting::Address, async move {
            let setup = daily::board(kind, day).await;
            sequel(move |page| {
                let (setup, library) = (setup?, &page.library);
                // It may have been played by its code.
                let outcome = library.game(&setup).results().into_iter().next();
                library.change_daily(kind, day, |daily| {
                    daily.note_begun(date >= page.now.today());
                    if let Some(outcome) = outcome.filter(|_| daily.result().is_none()) {
                        daily.note_ending(outcome.ending.is_win(), outcome.device);
                        daily.note_score(outcome.day_score(None));
                    }
                });
                page.resume(Seat::Daily(day), setup);
                Ok(())
            })
        });
        Ok(())
    }

    /// Replays a game's latest line, or starts it if it has none.
    pub(super) fn load(
        &mut self,
        waiting: Waiting,
        seat: Seat,
        setup: Setup,
        then: impl FnOnce(&mut Self, Play) -> Result<(), Refusal> + 'static,
    ) {
        let saved = self.library.game(&setup);
        self.start(waiting, async move {
            let line = saved.latest();
            let actions = line.as_ref().map_or(Some(Vec::new()), |line| line.actions());
            let replayed = Session::replay(setup.clone(), &actions.clone().unwrap_or_default()).await;
            sequel(move |page| {
                let (Ok(mut session), Some(_)) = (replayed, actions) else {
                    page.library.set_game_aside(&setup);
                    return then(
                        page,
                        Play::new(seat, Session::new(setup.clone()), standing_at_start(&setup, seat)),
                    );
                };
                session.seek(line.as_ref().map_or(0, |line| line.made().len()));
                let mut play = Play::new(
                    seat,
                    session,
                    line.as_ref().map_or(standing_at_start(&setup, seat), |_| saved.assistance()),
                );
                play.is_shared = saved.is_shared() || seat == Seat::Linked && line.is_none();
                play.take_notes(&saved);
                // A link is not saved until it is played in.
                play.saved_position = (line.is_some() || seat == Seat::Linked).then(|| play.position());
                (play.replaceable_line, play.latest_seen) =
                    (line.as_ref().map(|line| line.moves.clone()), line);
                then(page, play)
            })
        });
    }

    fn resume(&mut self, seat: Seat, setup: Setup) {
        self.load(Waiting::Address, seat, setup, |page, play| {
            page.begin(play);
            Ok(())
        });
    }

    /// Puts a game on the table.
    pub(super) fn begin(&mut self, play: Play) {
        self.close_dialog();
        if play.seat == Seat::Own {
            self.library.bookmark(play.setup(), Bookmark::own(play.setup().is_fair()));
        }
        self.look_ahead(&play);
        self.effects.extend([Effect::ReplaceAddress(play.address()), Effect::FocusBoard]);
        self.play = Some(play);
    }

    pub(super) fn open_source(&mut self, source: Source, is_new_address: bool) {
        let Source { setup, actions, title, wants_review } = source;
        let push = is_new_address.then(|| Effect::PushAddress(code::encode(&setup, &actions)));
        if !actions.is_empty() {
            return self.open_position(setup, actions, wants_review, push);
        }
        self.effects.extend(push);
        let seat = self.library.game(&setup).daily().map_or(Seat::Linked, Seat::Daily);
        self.load(Waiting::Address, seat, setup, |page, mut play| {
            play.title = title.or(play.title);
            play.is_resumed = !play.table.session.moves().is_empty();
            if play.setup().deal().is_none() && !play.is_resumed {
                play.table.judge_board();
            }
            page.begin(play);
            Ok(())
        });
    }

    /// A code with moves shows just that position, whatever else has been played in its game.
    fn open_position(
        &mut self,
        setup: Setup,
        actions: Vec<Action>,
        wants_review: bool,
        push: Option<Effect>,
    ) {
        let waiting = if push.is_some() { Waiting::NextGame } else { Waiting::Address };
        self.start(waiting, async move {
            let session = Session::replay(setup, &actions).await;
            sequel(move |page| {
                let session = session.inspect_err(|_| page.restore_address())?;
                let (saved, moves) = (page.library.game(session.setup()), code::encode_moves(&actions));
                let is_new = saved.latest().is_none();
                let mut assistance = if is_new {
                    standing_at_start(session.setup(), Seat::Linked)
                } else {
                    saved.assistance()
                };
                // Any other moves are somebody else's help, or an undo.
                assistance.helped |=
                    !saved.lines().iter().any(|line| line.moves.get(..line.at) == Some(&moves));
                let mut play =
                    Play::new(saved.daily().map_or(Seat::Linked, Seat::Daily), session, assistance);
                (play.is_shared, play.latest_seen) = (saved.is_shared() || is_new, saved.latest());
                play.take_notes(&saved);
                play.saved_position = Some(play.position());
                if wants_review || play.table.session.status() != Status::Playing {
                    play.table.command(Command::Review, Press::default());
                }
                page.close_dialog();
                page.effects.extend(push.into_iter().chain([Effect::FocusBoard]));
                page.play = Some(play);
                Ok(())
            })
        });
    }
}
