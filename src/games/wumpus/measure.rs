//! A hunter who enters every room that he can prove safe, and so measures what a cave asks.
//!
//! He sees a room's clues only once he has proved it safe, so he knows what a careful player would.
//! He first enters every room beside one with no clue. When those run dry he asks `witness` which
//! rooms are deadly in no placement at all, and whether one arrow covers every room that the Wumpus
//! may be in. Each such stop is one "insight". Knowing more never undoes a proof, so the order of his
//! steps does not matter, and if he is stuck then any player needs luck.

use super::deduce::Deductions;
use super::flight;
use super::journal::Journal;
use super::rules::Rules;
use super::settings::{key, mark};
use super::witness::Clues;
use crate::model::board::{Board, EMPTY};
use crate::model::grid::{Pos, merge};
use crate::model::work::Budget;

#[derive(Debug, PartialEq)]
pub struct Depth {
    /// How often rooms with no clue run dry, counting the kill.
    pub insights: usize,
    /// At one of those times, only the number of pits cleared any room.
    pub counting: bool,
}

pub struct Hunter(Rules);

/// The unexplored rooms next to the explored rooms that pass a test.
pub fn beside(journal: &Journal, test: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let mut rooms = Vec::new();
    for room in journal.explored().into_iter().filter(|&room| test(room)) {
        merge(&mut rooms, &journal.chart.next_to(room));
    }
    rooms.retain(|&room| journal.notes[room].is_none());
    rooms
}

/// The unexplored rooms next to any explored room.
pub fn frontier(journal: &Journal) -> Vec<Pos> {
    beside(journal, |_| true)
}

fn can_kill(journal: &Journal, lairs: &[Pos]) -> bool {
    flight::covering(&journal.chart, &journal.explored(), journal.range, lairs).is_some()
}

impl Hunter {
    /// Bats give no clue and a tame one only delays the hunter, so he does without them.
    pub fn new(board: &Board) -> Self {
        let mut board = board.clone();
        for bat in board.marks.find(mark::BAT) {
            board.marks[bat] = EMPTY;
        }
        board.set(&key::SIGHT, 0);
        Self(Rules::start(&board))
    }

    pub fn known(&self) -> &Journal {
        self.0.known()
    }

    pub fn enter(&mut self, rooms: &[Pos]) {
        for &room in rooms {
            self.0.visit(room);
        }
    }

    pub fn follow_clean_rooms(&mut self) {
        loop {
            let journal = self.known();
            let rooms =
                beside(journal, |room| journal.notes[room].is_some_and(|note| !note.moss && !note.blood));
            if rooms.is_empty() {
                return;
            }
            self.enter(&rooms);
        }
    }

    /// `None` for a cave that takes luck, or past the budget.
    pub fn depth(mut self, budget: &mut Budget) -> Option<Depth> {
        let mut depth = Depth { insights: 0, counting: false };
        loop {
            self.follow_clean_rooms();
            depth.insights += 1;
            let journal = self.0.known();
            let clues = Clues::new(journal);
            if can_kill(journal, &clues.lairs(journal.range, budget)?) {
                return Some(depth);
            }
            let safe = clues.safe_among(&frontier(journal), budget)?;
            if safe.is_empty() {
                return None;
            }
            let by_bare_rooms = beside(journal, |room| journal.notes[room].is_some_and(|note| !note.moss));
            depth.counting |= !safe.iter().any(|room| by_bare_rooms.contains(room));
            self.enter(&safe);
        }
    }

    /// Whether the rooms that `is_safe` finds lead to a kill that can be read straight off the clues.
    pub fn finds_lair(mut self, is_safe: fn(&Deductions, Pos) -> bool) -> bool {
        loop {
            let journal = self.0.known();
            let known = Deductions::new(journal, &journal.explored());
            if can_kill(journal, &known.lairs()) {
                return true;
            }
            let mut safe = frontier(journal);
            safe.retain(|&room| is_safe(&known, room));
            if safe.is_empty() {
                return false;
            }
            self.enter(&safe);
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn rate(board: &Board) -> serde_json::Value {
    let depth = Hunter::new(board).depth(&mut { Budget::JOB });
    serde_json::json!({
        "insights": depth.as_ref().map(|depth| depth.insights),
        "counting": depth.map(|depth| depth.counting),
    })
}
