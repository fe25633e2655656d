//! What a person can read straight off the clues. A Fair deal asks for no more than this.
//!
//! A room with no moss has no pit next to it. A room with no blood has no Wumpus within two rooms,
//! and one with blood has no Wumpus any farther off. A mossy room with only one exit left for a pit
//! has its pit there. And where there are as many mossy rooms that cannot share a pit as there are
//! pits, no pit is left for any other room. Each rule holds in every placement that fits, so what is
//! found here is certain, and `proof` can show why. Some true things take more, and `count` finds those.

use super::journal::Journal;
use crate::model::grid::{Grid, Pos};
use crate::model::route::Ways;

pub struct Deductions<'a> {
    journal: &'a Journal,
    /// The explored rooms whose moss and blood are taken into account.
    clues: Vec<Pos>,
    no_pit: Grid<bool>,
    no_wumpus: Grid<bool>,
}

impl<'a> Deductions<'a> {
    pub fn new(journal: &'a Journal, clues: &[Pos]) -> Self {
        let chart = &journal.chart;
        let mut no_pit = Grid::new(chart.size(), false);
        let mut no_wumpus = Grid::new(chart.size(), false);
        let rooms = chart.rooms();
        for &clue in clues {
            if journal.notes[clue].is_some_and(|note| !note.moss) {
                for room in chart.next_to(clue) {
                    no_pit[room] = true;
                }
            }
            let Some(note) = journal.fresh_note(clue) else { continue };
            let near = chart.near(clue);
            let ruled_out = if note.blood {
                rooms.iter().copied().filter(|room| !near.contains(room)).collect()
            } else {
                near
            };
            for room in ruled_out {
                no_wumpus[room] = true;
            }
        }
        for room in journal.explored() {
            no_pit[room] = true;
            no_wumpus[room] |= journal.fresh_note(room).is_some();
        }
        Self { journal, clues: clues.to_vec(), no_pit, no_wumpus }
    }

    pub fn is_safe(&self, room: Pos) -> bool {
        self.no_pit[room] && self.no_wumpus[room]
    }

    /// Safe by a chain of reasons, which may have to count the pits.
    pub fn can_tell_safe(&self, room: Pos) -> bool {
        self.no_wumpus[room] && (self.no_pit[room] || self.is_every_pit_elsewhere(room))
    }

    /// Whether there are as many mossy rooms as pits, no two of which can share one, and none beside `room`.
    fn is_every_pit_elsewhere(&self, room: Pos) -> bool {
        /// A large cave may have too many mossy rooms to try every set of them.
        const MOST_SETS: usize = 2_000;
        // For each set, how many mossy rooms it has, and the rooms where their pits may be.
        let mut sets: Vec<(usize, Vec<Pos>)> = vec![(0, Vec::new())];
        for &mossy in self.clues.iter().filter(|&&clue| self.journal.has_moss(clue)) {
            let mut sites = self.journal.chart.next_to(mossy);
            sites.retain(|&site| !self.no_pit[site]);
            if sites.contains(&room) {
                continue;
            }
            for index in 0..sets.len().min(MOST_SETS) {
                let (mosses, taken) = &sets[index];
                if !sites.iter().any(|site| taken.contains(site)) {
                    sets.push((mosses + 1, [&taken[..], &sites[..]].concat()));
                }
            }
        }
        sets.iter().any(|&(mosses, _)| mosses == self.journal.pits)
    }

    pub fn rooms_that_blood_allows(&self) -> Vec<Pos> {
        let mut rooms = self.journal.chart.rooms();
        rooms.retain(|&room| !self.no_wumpus[room]);
        rooms
    }

    /// The rooms that are left for the Wumpus.
    pub fn lairs(&self) -> Vec<Pos> {
        let mut rooms = self.rooms_that_blood_allows();
        rooms.retain(|&room| !self.is_last_way(room));
        rooms
    }

    /// Whether a room is next to a mossy one whose every other exit is free of pits.
    fn is_last_way(&self, room: Pos) -> bool {
        let chart = &self.journal.chart;
        chart.next_to(room).into_iter().any(|mossy| {
            self.clues.contains(&mossy)
                && self.journal.has_moss(mossy)
                && chart.next_to(mossy).into_iter().all(|next| next == room || self.no_pit[next])
        })
    }
}
