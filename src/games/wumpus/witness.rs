//! Finds one placement of the pits and the Wumpus that fits the clues, or shows that there is none.
//!
//! It takes the mossy room with the fewest places for a pit among those that have none yet, and tries
//! each place in turn. Once all the moss is explained, it puts the Wumpus in a room that the blood
//! allows, and the other pits wherever no clue forbids them. Every placement that fits has a pit in one
//! of the places tried, so finding nothing proves that there is none.
//!
//! That is far less work than counting them all, so it can settle a Strict move with no budget. It is
//! for a Wumpus that has not moved. Bats fit any placement, since they give no clue.

use super::journal::{Journal, Placement};
use crate::model::grid::{Pos, merge};
use crate::model::work::Budget;

#[derive(Clone)]
pub struct Clues {
    pits: usize,
    /// The rooms that the blood allows the Wumpus.
    lairs: Vec<Pos>,
    /// The rooms that those with no moss allow a pit.
    sites: Vec<Pos>,
    /// For each mossy room, the sites next to it.
    mosses: Vec<Vec<Pos>>,
}

/// `Some(None)` when there is no such placement, and `None` past the budget.
type Found = Option<Option<Placement>>;

impl Clues {
    pub fn new(journal: &Journal) -> Self {
        let mut lairs = journal.chart.rooms();
        lairs.retain(|&room| journal.notes[room].is_none());
        let mut sites = lairs.clone();
        let mut mosses = Vec::new();
        for room in journal.explored() {
            let Some(note) = journal.notes[room] else { continue };
            let near = journal.chart.near(room);
            lairs.retain(|lair| near.contains(lair) == note.blood);
            let next_to = journal.chart.next_to(room);
            if note.moss {
                mosses.push(next_to);
            } else {
                sites.retain(|site| !next_to.contains(site));
            }
        }
        for moss in &mut mosses {
            moss.retain(|room| sites.contains(room));
        }
        Self { pits: journal.pits, lairs, sites, mosses }
    }

    /// A placement with a pit or the Wumpus in a room.
    pub fn deadly(&self, room: Pos, budget: &mut Budget) -> Found {
        if self.sites.contains(&room)
            && self.pits > 0
            && let Some(with_pit) = self.complete(&mut vec![room], &|_| true, budget)?
        {
            return Some(Some(with_pit));
        }
        if !self.lairs.contains(&room) {
            return Some(None);
        }
        self.complete(&mut Vec::new(), &|lair| lair == room, budget)
    }

    /// Those of some rooms that are deadly in no placement. `None` past the budget.
    pub fn safe_among(&self, rooms: &[Pos], budget: &mut Budget) -> Option<Vec<Pos>> {
        let mut safe = Vec::new();
        for &room in rooms {
            if self.deadly(room, budget)?.is_none() {
                safe.push(room);
            }
        }
        Some(safe)
    }

    /// Those of some rooms that have a pit in every placement, or else those that have one in none.
    pub fn always(&self, rooms: &[Pos], has_pit: bool, budget: &mut Budget) -> Option<Vec<Pos>> {
        let mut found = Vec::new();
        for &room in rooms {
            let exception = if has_pit {
                self.with_no_pit_in(room).elsewhere(&[], budget)?
            } else if self.sites.contains(&room) && self.pits > 0 {
                self.complete(&mut vec![room], &|_| true, budget)?
            } else {
                None
            };
            if exception.is_none() {
                found.push(room);
            }
        }
        Some(found)
    }

    fn with_no_pit_in(&self, room: Pos) -> Self {
        let mut clues = self.clone();
        for sites in clues.mosses.iter_mut().chain([&mut clues.sites]) {
            sites.retain(|&site| site != room);
        }
        clues
    }

    /// A placement with the Wumpus anywhere but in some rooms.
    pub fn elsewhere(&self, rooms: &[Pos], budget: &mut Budget) -> Found {
        self.complete(&mut Vec::new(), &|lair| !rooms.contains(&lair), budget)
    }

    /// The rooms that the Wumpus may be in, or some of them where there are more than `most`.
    pub fn lairs(&self, most: usize, budget: &mut Budget) -> Option<Vec<Pos>> {
        let mut lairs = Vec::new();
        while lairs.len() <= most
            && let Some(placement) = self.elsewhere(&lairs, budget)?
        {
            lairs.push(placement.wumpus);
        }
        Some(lairs)
    }

    /// Finishes a placement that starts with some `pits`, with the Wumpus in a room that `suits`.
    fn complete(&self, pits: &mut Vec<Pos>, suits: &dyn Fn(Pos) -> bool, budget: &mut Budget) -> Found {
        budget.spend(10 + self.mosses.len())?;
        let unexplained = self.mosses.iter().filter(|moss| !moss.iter().any(|room| pits.contains(room)));
        let Some(moss) = unexplained.min_by_key(|moss| moss.len()) else {
            let mut lairs = self.lairs.iter().copied().filter(|&lair| suits(lair) && !pits.contains(&lair));
            return Some(lairs.find_map(|wumpus| self.with_other_pits(pits, wumpus)));
        };
        if pits.len() >= self.pits {
            return Some(None);
        }
        for &room in moss {
            pits.push(room);
            let found = self.complete(pits, suits, budget)?;
            pits.pop();
            if found.is_some() {
                return Some(found);
            }
        }
        Some(None)
    }

    fn with_other_pits(&self, needed: &[Pos], wumpus: Pos) -> Option<Placement> {
        let spare = self.sites.iter().filter(|&&site| site != wumpus && !needed.contains(&site));
        let mut pits: Vec<Pos> = spare.copied().take(self.pits - needed.len()).collect();
        merge(&mut pits, needed);
        (pits.len() == self.pits).then_some(Placement { pits, wumpus })
    }
}
