//! Finds one placement of the pits and the Wumpus that fits the clues, or shows that there is none.
//!
//! That is far less work than counting them all, so it can settle a Strict move with no budget. It is
//! for a Wumpus that has not moved. Bats fit any placement, since they give no clue.

use super::journal::{Journal, Placement};
use crate::model::grid::{Pos, merge};
use crate::model::work::Budget;

pub struct Clues {
    pits: usize,
    /// The rooms that the blood allows the Wumpus, and those that the bare rooms allow a pit.
    lairs: Vec<Pos>,
    sites: Vec<Pos>,
    /// For each mossy room, the sites next to it.
    mosses: Vec<Vec<Pos>>,
}

/// `None` past the budget.
type Found = Option<Option<Placement>>;

impl Clues {
    pub fn new(journal: &Journal) -> Self {
        let mut lairs = journal.chart.rooms();
        lairs.retain(|&room| journal.notes[room].is_none());
        let (mut sites, mut mosses) = (lairs.clone(), Vec::new());
        for (room, note) in
            journal.explored().into_iter().filter_map(|room| Some((room, journal.notes[room]?)))
        {
            let (next_to, near) = (journal.chart.next_to(room), journal.chart.near(room));
            lairs.retain(|lair| near.contains(lair) == note.blood);
            if note.moss { mosses.push(next_to) } else { sites.retain(|site| !next_to.contains(site)) }
        }
        mosses.iter_mut().for_each(|moss: &mut Vec<Pos>| moss.retain(|room| sites.contains(room)));
        Self { pits: journal.pits, lairs, sites, mosses }
    }

    /// A placement with a pit or the Wumpus in a room.
    pub fn deadly(&self, room: Pos, budget: &mut Budget) -> Found {
        let with_pit = if self.sites.contains(&room) && self.pits > 0 {
            self.complete(&mut vec![room], &|_| true, budget)?
        } else {
            None
        };
        if with_pit.is_some() || !self.lairs.contains(&room) {
            return Some(with_pit);
        }
        self.complete(&mut Vec::new(), &|lair| lair == room, budget)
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

    /// Explains one mossy room after another, and then puts the other pits wherever they can go.
    fn complete(&self, pits: &mut Vec<Pos>, suits: &dyn Fn(Pos) -> bool, budget: &mut Budget) -> Found {
        budget.spend(10 + self.mosses.len())?;
        let unexplained = self.mosses.iter().filter(|moss| !moss.iter().any(|room| pits.contains(room)));
        let Some(moss) = unexplained.min_by_key(|moss| moss.len()) else {
            let mut lairs = self.lairs.iter().copied().filter(|&lair| suits(lair) && !pits.contains(&lair));
            return Some(lairs.find_map(|wumpus| self.padded(pits, wumpus)));
        };
        for &room in if pits.len() < self.pits { &moss[..] } else { &[] } {
            pits.push(room);
            let found = self.complete(pits, suits, budget)?;
            pits.pop();
            if found.is_some() {
                return Some(found);
            }
        }
        Some(None)
    }

    fn padded(&self, needed: &[Pos], wumpus: Pos) -> Option<Placement> {
        let spare = self.sites.iter().filter(|&&site| site != wumpus && !needed.contains(&site));
        let mut pits: Vec<Pos> = spare.copied().take(self.pits - needed.len()).collect();
        merge(&mut pits, needed);
        (pits.len() == self.pits).then_some(Placement { pits, wumpus })
    }
}
