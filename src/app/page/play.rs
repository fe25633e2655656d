//! The game on the page, and how it is saved and counted.

use super::intent::Effect;
use super::{Page, Waiting};
use crate::app::library::Bookmark;
use crate::app::place::Place;
use crate::app::session::Session;
use crate::app::speech;
use crate::app::table::{Mode, Table, Tone};
use crate::games::deal::Setup;
use crate::model::action::{Ending, Event};
use crate::model::grid::Pos;
use crate::model::message::{Joint, Message, msg};
use crate::record::date::Date;
use crate::record::saved_game::{Line, Outcome, Standing, note_daily_ending};
use crate::record::{code, keys};
use crate::text::english;

/// How the player came to the game, which decides its address and what follows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seat {
    Own,
    /// By its code.
    Linked,
    Daily(Date),
    Lesson(usize),
}

pub struct Play {
    pub seat: Seat,
    pub table: Table,
    pub borrowed: bool,
    /// It is from a link or a file, rather than a deal of the player's own.
    pub is_shared: bool,
    /// It was opened by its link, and taken up where the player had left it.
    pub is_resumed: bool,
    /// The player steps through the solution themselves.
    pub is_paced: bool,
    /// The address that switching mode led away from.
    pub detour: Option<String>,
    /// The position as it was opened or last saved. Only a change is saved.
    pub saved: Option<Position>,
    /// The stored line that this play may replace: the one that it has grown from.
    pub own_line: Option<String>,
    /// The latest line in the library, when this tab last looked.
    pub seen: Option<Line>,
    heard: usize,
    /// The cell that the coach was last heading for.
    watched_goal: Option<Pos>,
}

#[derive(PartialEq)]
pub struct Position {
    moves: String,
    at: usize,
    helped: bool,
}

impl Play {
    pub fn new(seat: Seat, session: Session, standing: Standing) -> Self {
        let mut table = Table::new(session);
        table.helped = standing.helped;
        Self {
            seat,
            table,
            borrowed: standing.borrowed,
            is_shared: false,
            is_resumed: false,
            is_paced: false,
            detour: None,
            saved: None,
            own_line: None,
            seen: None,
            heard: 0,
            watched_goal: None,
        }
    }

    pub fn setup(&self) -> &Setup {
        self.table.session.setup()
    }

    pub fn position(&self) -> Position {
        let Table { session, helped, .. } = &self.table;
        Position { moves: code::encode_moves(session.history()), at: session.moves().len(), helped: *helped }
    }

    pub fn standing(&self) -> Standing {
        Standing { helped: self.table.helped, borrowed: self.borrowed }
    }

    /// A linked game's address is the code of its start, which means the same game everywhere.
    pub fn address(&self) -> String {
        let kind = self.setup().kind();
        match self.seat {
            Seat::Own => Place::Own(kind).fragment(),
            Seat::Linked => code::encode(self.setup(), &[]),
            Seat::Daily(date) => Place::Daily(kind, Some(date)).fragment(),
            Seat::Lesson(_) => Place::Lesson(kind).fragment(),
        }
    }

    pub fn is_fresh(&self) -> bool {
        self.table.session.moves().is_empty() && self.table.words.tone == Tone::Moved
    }

    /// What the board says before anything has happened on it.
    pub fn task(&self) -> Message {
        let spec = self.table.session.spec();
        match self.seat {
            Seat::Lesson(number) => spec.lessons[number].task.into(),
            _ => msg!("game-first-tip", game = spec.word),
        }
    }

    fn announcement(&self, events: &[Event]) -> Message {
        let (table, words) = (&self.table, &self.table.words);
        let parts = [
            self.is_fresh().then(|| self.task()),
            (!events.is_empty() && !words.headline.is_empty())
                .then(|| speech::narrate(events, table.known())),
            Some(words.headline.clone()),
            Some(words.message.clone()),
            (words.tone == Tone::Moved).then(|| table.known().choices()),
        ];
        Message::list(Joint::Spaces, parts)
    }

    /// Time to read a new reason, or a short beat on the way to a cell that has been explained.
    pub fn reading_time(&mut self) -> Option<u32> {
        const BEAT_MS: u32 = 500;
        const MS_PER_WORD: u32 = 240;
        let Mode::Watching(Some(advice)) = &self.table.mode else { return None };
        let is_explained =
            std::mem::replace(&mut self.watched_goal, advice.goal) == advice.goal && advice.outlook.is_none();
        let words = english().render(&self.table.words.message).split(' ').count() as u32;
        Some(BEAT_MS + if is_explained { 0 } else { MS_PER_WORD * words })
    }
}

impl Page {
    /// Saves, counts, plays and announces whatever has happened at the table.
    pub(super) fn follow_table(&mut self) {
        let Some(play) = &mut self.play else { return };
        play.table.guard = self.settings.guard;
        let events = std::mem::take(&mut play.table.events);
        if std::mem::replace(&mut play.heard, play.table.utterances) != play.heard {
            if matches!(play.seat, Seat::Lesson(_))
                && play.table.words.tone == Tone::Moved
                && !play.is_fresh()
            {
                // The task stays on show until there is something else to tell.
                play.table.words.message = match speech::is_news(&events) {
                    true => play.table.words.message.clone(),
                    false => play.table.words.message.clone().then(play.task()),
                };
            }
            self.effects.push(Effect::Announce(play.announcement(&events)));
            self.effects.extend(play.reading_time().map(Effect::Wake));
        }
        let ending = play.table.scene.ending.filter(|_| !events.is_empty());
        // A game that has had its ending keeps the player's own moves, whatever the coach shows.
        let is_demonstration = play.table.coach_led && !self.library.game(play.setup()).outcomes().is_empty();
        if let Some(ending) = ending {
            self.count(ending);
        }
        if !events.is_empty() {
            self.effects.push(Effect::Play { events, sound: self.settings.sound });
        }
        self.save(is_demonstration);
    }

    fn save(&mut self, is_demonstration: bool) {
        let Some(play) = self.play.as_mut().filter(|play| !matches!(play.seat, Seat::Lesson(_))) else {
            return;
        };
        let position = play.position();
        if play.saved.as_ref() == Some(&position) {
            return;
        }
        if std::mem::take(&mut play.table.branched) {
            play.own_line = None;
        }
        let (setup, scene) = (play.setup().clone(), &play.table.scene);
        let mut saved = self.library.game(&setup);
        if !is_demonstration {
            let (moves, at, time) = (position.moves.clone(), position.at, self.now.time);
            let line = Line { moves, at, time, score: scene.reached, ending: scene.ending };
            let stands_alone = saved.play(line, play.own_line.as_deref());
            play.own_line = stands_alone.then(|| position.moves.clone());
        }
        saved.note_standing(play.standing());
        saved.note_shared(play.is_shared);
        if let Seat::Daily(date) = play.seat {
            saved.note_daily(date);
        }
        let is_stored = self.library.write(&keys::game(&setup), &saved.0);
        if play.seat == Seat::Linked && !is_demonstration {
            // From now on a reload must resume this game. If it cannot, its link is all there is.
            self.effects.extend(is_stored.then(|| Effect::ReplaceAddress(play.address())));
            if play.is_shared {
                self.library.bookmark(&setup, Bookmark::Shared, self.now.time);
            }
        }
        (play.is_resumed, play.seen) = (false, saved.latest());
        play.saved = Some(position);
    }

    /// Records an ending, unless the game has had one before.
    pub(super) fn count(&mut self, ending: Ending) {
        let Some(play) = self.play.as_ref().filter(|play| !matches!(play.seat, Seat::Lesson(_))) else {
            return;
        };
        let (setup, library) = (play.setup(), &self.library);
        if ending.is_win() {
            library.note_taught(setup.kind());
        }
        if !library.game(setup).outcomes().is_empty() {
            return;
        }
        let day = if let Seat::Daily(date) = play.seat { Some(date) } else { None };
        let day = day.filter(|&date| library.daily_result(setup.kind(), date).is_none());
        let outcome = Outcome {
            time: self.now.time,
            moves: code::encode_moves(play.table.session.moves()),
            ending,
            score: play.table.scene.reached,
            round: setup.deal().and_then(|deal| deal.round()).unwrap_or(0),
            standing: play.standing(),
            is_daily: day.is_some(),
            device: library.device(),
        };
        library.change_game(setup, |saved| saved.record(&outcome));
        if let Some(date) = day {
            library
                .change(&keys::daily(setup.kind(), date), |daily| note_daily_ending(daily, ending.is_win()));
        }
    }

    /// Takes up what another tab or an import has added to the game on the table.
    pub(super) fn catch_up(&mut self) -> bool {
        let Some(play) = self.play.as_mut().filter(|_| self.job.is_none()) else { return false };
        let saved = self.library.game(play.setup());
        play.table.helped |= saved.standing().helped;
        let place = |line: &Option<Line>| line.as_ref().map(|line| (line.moves.clone(), line.at));
        let is_behind = saved.latest().is_some() && place(&saved.latest()) != place(&play.seen);
        let is_at_ease = !matches!(play.table.mode, Mode::Reviewing(_) | Mode::Watching(_));
        if !is_behind || !is_at_ease || matches!(play.seat, Seat::Lesson(_)) {
            return false;
        }
        let (seat, setup) = (play.seat, play.setup().clone());
        self.load(Waiting::Deal, seat, setup, |page, mut play| {
            play.table.preface(msg!("page-caught-up"));
            page.play = Some(play);
            Ok(())
        });
        true
    }
}
