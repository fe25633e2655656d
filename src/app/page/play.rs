//! The game on the page, and how the player stands to it.

use super::activity::Activity;
use crate::app::place::{Place, daily_address};
use crate::app::session::Session;
use crate::app::speech;
use crate::app::table::{Mode, Table, Tone};
use crate::games::deal::Setup;
use crate::model::action::Event;
use crate::model::grid::Pos;
use crate::model::message::{Joint, Message, msg};
use crate::record::code;
use crate::record::daily::Day;
use crate::record::game_result::Assistance;
use crate::record::saved_game::{Line, SavedGame};
use crate::record::title;

/// How the player came to the game, which decides its address and what follows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seat {
    Own,
    /// By its code.
    Linked,
    Daily(Day),
    Activity,
}

pub struct Play {
    pub seat: Seat,
    pub table: Table,
    pub activity: Option<Box<dyn Activity>>,
    /// A hand-made board's.
    pub title: Option<String>,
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
    pub saved_position: Option<Position>,
    /// The stored line that this play may replace: the one that it has grown from.
    pub replaceable_line: Option<String>,
    /// The latest line in the library, when this tab last looked.
    pub latest_seen: Option<Line>,
    heard: usize,
    /// The cell that the coach was last heading for.
    watched_goal: Option<Pos>,
}

#[derive(PartialEq)]
pub struct Position {
    pub moves: String,
    pub at: usize,
    helped: bool,
}

impl Play {
    pub fn new(seat: Seat, session: Session, assistance: Assistance) -> Self {
        let mut table = Table::new(session);
        table.helped = assistance.helped;
        table.is_whole_run = !assistance.borrowed && !matches!(seat, Seat::Daily(_));
        Self::at(seat, table, assistance.borrowed)
    }

    pub fn of(activity: impl Activity + 'static, table: Table) -> Self {
        Self { activity: Some(Box::new(activity)), ..Self::at(Seat::Activity, table, false) }
    }

    fn at(seat: Seat, table: Table, borrowed: bool) -> Self {
        Self {
            seat,
            table,
            activity: None,
            title: None,
            borrowed,
            is_shared: false,
            is_resumed: false,
            is_paced: false,
            detour: None,
            saved_position: None,
            replaceable_line: None,
            latest_seen: None,
            heard: 0,
            watched_goal: None,
        }
    }

    pub fn setup(&self) -> &Setup {
        self.table.session.setup()
    }

    pub fn position(&self) -> Position {
        let Table { session, helped, .. } = &self.table;
        Position {
            moves: code::encode_moves(session.history()),
            at: code::encode_moves(session.moves()).len(),
            helped: *helped,
        }
    }

    /// Takes up the pencil marks and the title.
    pub fn take_notes(&mut self, saved: &SavedGame) {
        self.title = self.title.take().or(saved.title());
        let (kinds, marks) = (self.table.session.spec().pencil_marks, &mut self.table.marks);
        for (cell, word) in saved.marks() {
            if let Some(at) = marks.size().named(cell) {
                marks[at] = kinds.iter().find(|kind| kind.word == word);
            }
        }
    }

    pub fn assistance(&self) -> Assistance {
        Assistance { helped: self.table.helped, borrowed: self.borrowed }
    }

    /// A linked game's address is the code of its start, which means the same game everywhere.
    pub fn address(&self) -> String {
        let kind = self.setup().kind();
        match self.seat {
            Seat::Own => Place::Own(kind).fragment(),
            Seat::Linked => title::link(code::encode(self.setup(), &[]), self.title.as_deref()),
            Seat::Daily(day) => daily_address(kind, day),
            Seat::Activity => self.activity.as_ref().map(|activity| activity.address()).unwrap_or_default(),
        }
    }

    pub fn is_fresh(&self) -> bool {
        self.table.session.moves().is_empty() && self.table.words.tone == Tone::Moved
    }

    /// What the board says before anything has happened on it.
    pub fn task(&self) -> Message {
        let spec = self.table.session.spec();
        let strictness = self.table.known().is_strict().then(|| spec.strictness());
        let is_one_of_three = matches!(self.seat, Seat::Daily(day) if !day.is_legacy);
        let place = is_one_of_three.then(|| msg!("daily-board", number = self.setup().kind() as usize + 1));
        match &self.activity {
            Some(activity) => activity.task().then(strictness),
            None => Message::from(place).then(strictness.unwrap_or(msg!("game-first-tip", game = spec.word))),
        }
    }

    /// What to tell a screen reader, if the table has said anything since this was last asked.
    pub fn news(&mut self, events: &[Event]) -> Option<Message> {
        if std::mem::replace(&mut self.heard, self.table.utterances) == self.heard {
            return None;
        }
        let is_plain_step =
            self.table.words.tone == Tone::Moved && !self.is_fresh() && !speech::is_news(events);
        if let Some(activity) = self.activity.as_ref().filter(|_| is_plain_step) {
            // The task stays on show until there is something else to tell.
            self.table.words.message = self.table.words.message.clone().then(activity.task());
        }
        let (table, words) = (&self.table, &self.table.words);
        let parts = [
            self.is_fresh().then(|| self.task()),
            (!events.is_empty() && !words.headline.is_empty())
                .then(|| speech::narrate(events, table.known())),
            Some(words.headline.clone()),
            Some(words.message.clone()),
            table.stars().filter(|_| words.tone == Tone::Result).map(|stars| msg!("stars", stars)),
            (words.tone == Tone::Moved).then(|| table.known().choices()),
        ];
        Some(Message::list(Joint::Spaces, parts))
    }

    /// What must be read before the coach's next move: nothing, on the way to a cell that it has explained.
    pub fn next_reading(&mut self) -> Option<Message> {
        let Mode::Watching(Some(advice)) = &self.table.mode else {
            let proof = self.table.reviewing().filter(|_| self.table.is_replaying)?.comment.proof.clone();
            return Some(proof);
        };
        let is_explained =
            std::mem::replace(&mut self.watched_goal, advice.goal) == advice.goal && advice.outlook.is_none();
        Some(if is_explained { Message::NONE } else { self.table.words.message.clone() })
    }
}
