//! What the hunter knows of the cave.

use super::cave::Cave;
use super::settings::Sight;
use crate::model::action::{Action, Ending, Refusal};
use crate::model::grid::{Grid, Pos};
use crate::model::message::msg;

/// The cave, and all that lives in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Secrets {
    pub cave: Cave,
    pub wumpus: Pos,
    pub pits: Vec<Pos>,
    pub bats: Vec<Pos>,
}

/// Where the dangers are, or might be.
#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    /// In reading order.
    pub pits: Vec<Pos>,
    pub wumpus: Pos,
}

impl Secrets {
    pub fn placement(&self) -> Placement {
        Placement { pits: self.pits.clone(), wumpus: self.wumpus }
    }

    pub fn has_moss(&self, room: Pos) -> bool {
        self.cave.next_to(room).iter().any(|next| self.pits.contains(next))
    }

    pub fn has_blood(&self, room: Pos) -> bool {
        self.cave.near(room).contains(&self.wumpus)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Journal {
    pub chart: Cave,
    pub sight: Sight,
    pub hero: Pos,
    pub notes: Grid<Option<Note>>,
    /// The rooms of each arrow that missed, in order. The Wumpus moved after each.
    pub misses: Vec<Vec<Pos>>,
    pub arrows: usize,
    /// How many rooms an arrow can fly through.
    pub range: usize,
    pub pits: usize,
    /// The bats still in the cave.
    pub bats: usize,
    pub wild_bats: bool,
    pub strict: bool,
    /// A placement in which the move that lost a Strict game fails.
    pub counterexample: Option<Placement>,
    /// The room of the bat that carried the hunter off on the latest move.
    pub carried_from: Option<Pos>,
    pub ending: Option<Ending>,
    /// The whole cave, once the game has ended.
    pub revealed: Option<Secrets>,
    /// Every check for blood, as the Wumpus may have moved between them.
    pub blood_checks: Vec<BloodCheck>,
}

/// What was seen in an explored room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub moss: bool,
    pub blood: bool,
    /// The number of misses before the latest visit.
    pub misses: u8,
    pub bat: Bat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bat {
    None,
    Awake,
    /// It left the cave after this many misses.
    Left(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BloodCheck {
    pub room: Pos,
    pub blood: bool,
    /// The number of misses before it.
    pub misses: u8,
}

impl Journal {
    pub fn explored(&self) -> Vec<Pos> {
        self.notes.size().select(&|room| self.notes[room].is_some())
    }

    /// The rooms that have not been checked for blood since the Wumpus last moved.
    pub fn unchecked(&self) -> Vec<Pos> {
        self.notes.size().select(&|room| self.chart.is_room(room) && self.fresh_note(room).is_none())
    }

    /// The unchecked rooms that a room's blood, or lack of it, speaks of.
    pub fn unchecked_near(&self, room: Pos) -> Vec<Pos> {
        let mut rooms = self.chart.near(room);
        rooms.retain(|&near| self.fresh_note(near).is_none());
        rooms
    }

    /// The unexplored rooms that a room's moss, or lack of it, speaks of.
    pub fn unexplored_next_to(&self, room: Pos) -> Vec<Pos> {
        let mut rooms = self.chart.next_to(room);
        rooms.retain(|&next| self.notes[next].is_none());
        rooms
    }

    /// Whether moss has been seen in a room.
    pub fn has_moss(&self, room: Pos) -> bool {
        self.notes[room].is_some_and(|note| note.moss)
    }

    pub fn has_awake_bat(&self, room: Pos) -> bool {
        self.notes[room].is_some_and(|note| note.bat == Bat::Awake)
    }

    /// The room's note, unless the Wumpus has moved since it was taken.
    pub fn fresh_note(&self, room: Pos) -> Option<Note> {
        self.notes[room].filter(|note| usize::from(note.misses) == self.misses.len())
    }

    /// Checked since the Wumpus last moved, or next to such a room with no clue; and no woken bat.
    pub fn is_plainly_safe(&self, room: Pos) -> bool {
        let is_clean = |&next: &Pos| self.fresh_note(next).is_some_and(|note| !note.moss && !note.blood);
        !self.has_awake_bat(room)
            && (self.fresh_note(room).is_some() || self.chart.next_to(room).iter().any(is_clean))
    }

    /// The moves that the chart does not rule out.
    pub fn legal_actions(&self) -> Vec<Action> {
        if self.ending.is_some() {
            return Vec::new();
        }
        Action::all(std::iter::empty()).filter(|&action| self.trace(action).is_ok()).collect()
    }

    /// The cells that a move is seen to enter, unless the chart rules it out.
    pub fn trace(&self, action: Action) -> Result<Vec<Pos>, Refusal> {
        let is_shot = matches!(action, Action::Shoot(..));
        if !is_shot && !matches!(action, Action::Step(_)) {
            return Err(msg!("wumpus-no-such-move"));
        }
        let exits = action.dirs();
        if exits.iter().any(|exit| !exit.is_straight()) {
            return Err(msg!("wumpus-no-diagonals"));
        }
        if exits.len() > self.range {
            return Err(msg!("wumpus-out-of-range", range = self.range));
        }
        let path = self.chart.path(self.hero, &exits).ok_or(msg!("wumpus-rock-in-way"))?;
        if is_shot && path.contains(&self.hero) { Err(msg!("wumpus-loops-back")) } else { Ok(path) }
    }

    /// The rooms that a legal move is seen to enter.
    pub fn rooms_on(&self, action: Action) -> Vec<Pos> {
        self.chart.rooms_among(&self.trace(action).unwrap_or_default())
    }
}
