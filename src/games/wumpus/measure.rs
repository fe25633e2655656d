//! A hunter who enters every room that he can prove safe, and so measures what a cave asks.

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

fn can_kill(journal: &Journal, lairs: &[Pos]) -> bool {
    flight::covering(&journal.chart, &journal.explored(), journal.range, lairs).is_some()
}

impl Hunter {
    /// Bats give no clue and a tame one only delays the hunter, so he does without them.
    pub fn new(board: &Board) -> Self {
        let mut board = board.clone();
        board.marks.find(mark::BAT).into_iter().for_each(|bat| board.marks[bat] = EMPTY);
        board.set(&key::SIGHT, 0);
        Self(Rules::start(&board))
    }

    pub fn known(&self) -> &Journal {
        self.0.known()
    }

    pub fn enter(&mut self, rooms: &[Pos]) -> bool {
        rooms.iter().for_each(|&room| self.0.visit(room));
        !rooms.is_empty()
    }

    pub fn follow_clean_rooms(&mut self) {
        let is_clean =
            |journal: &Journal, room| journal.notes[room].is_some_and(|note| !note.moss && !note.blood);
        while self.enter(&beside(self.0.known(), |room| is_clean(self.0.known(), room))) {}
    }

    /// `None` for a cave that takes luck, or past the budget.
    pub fn depth(mut self, budget: &mut Budget) -> Option<Depth> {
        let mut depth = Depth { insights: 0, counting: false };
        loop {
            self.follow_clean_rooms();
            depth.insights += 1;
            let journal = self.0.known();
            let (clues, frontier) = (Clues::new(journal), beside(journal, |_| true));
            if can_kill(journal, &clues.lairs(journal.range, budget)?) {
                return Some(depth);
            }
            let mut safe = Vec::new();
            for room in frontier {
                safe.extend(clues.deadly(room, budget)?.is_none().then_some(room));
            }
            let by_bare_rooms = beside(journal, |room| journal.notes[room].is_some_and(|note| !note.moss));
            depth.counting |= !safe.iter().any(|room| by_bare_rooms.contains(room));
            self.enter(&safe).then_some(())?;
        }
    }

    /// Whether the rooms that `is_safe` finds lead to a kill that can be read straight off the clues.
    /// Knowing more never undoes a proof, so what one order of them reaches, every order does.
    pub fn finds_lair(mut self, is_safe: fn(&Deductions, Pos) -> bool) -> bool {
        loop {
            let journal = self.0.known();
            let (known, mut frontier) =
                (Deductions::new(journal, &journal.explored()), beside(journal, |_| true));
            if can_kill(journal, &known.lairs()) {
                return true;
            }
            frontier.retain(|&room| is_safe(&known, room));
            if !self.enter(&frontier) {
                return false;
            }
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
