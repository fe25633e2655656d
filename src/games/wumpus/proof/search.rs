//! Works back from a claim to the easiest chain of inferences that proves it.

use super::chain::{Chain, Inference};
use super::tally::{self, Moss};
use crate::games::wumpus::journal::Journal;
use crate::model::grid::{Pos, merge};
use crate::model::work::Budget;

/// More ranges than this cannot be followed in one picture.
const MOST_BLOODS: usize = 4;

/// A bloody room, and the rooms within two of it that are unchecked since the Wumpus last moved.
struct Blood {
    room: Pos,
    range: Vec<Pos>,
}

pub struct Search<'a> {
    journal: &'a Journal,
    mosses: Vec<Moss>,
    bloods: Vec<Blood>,
    near_no_moss: Vec<Pos>,
    near_no_blood: Vec<Pos>,
    /// The Wumpus's room and its proof, where a proof about pits may build on that.
    lair: Option<(Pos, Chain)>,
}

impl<'a> Search<'a> {
    pub fn new(journal: &'a Journal) -> Self {
        let mut search = Self {
            journal,
            mosses: Vec::new(),
            bloods: Vec::new(),
            near_no_moss: Vec::new(),
            near_no_blood: Vec::new(),
            lair: None,
        };
        for room in journal.explored() {
            let ways = journal.unexplored_next_to(room);
            if journal.has_moss(room) {
                search.mosses.push(Moss { room, ways });
            } else {
                merge(&mut search.near_no_moss, &ways);
            }
            let Some(note) = journal.fresh_note(room) else { continue };
            let range = journal.unchecked_near(room);
            if note.blood {
                search.bloods.push(Blood { room, range });
            } else {
                merge(&mut search.near_no_blood, &range);
            }
        }
        search
    }

    pub fn safe(mut self, room: Pos, budget: &mut Budget) -> Option<Chain> {
        let no_wumpus = Chain::from(self.ruled_out_by_blood(room)?);
        if self.journal.notes[room].is_some() {
            return Some(no_wumpus);
        }
        let no_pit = self.with_or_without_lair(budget, |search, budget| search.no_pit(&[room], budget))?;
        // The harder half comes last, where its step says that the room is safe.
        let [mut chain, last] = if no_pit.counts_pits() { [no_wumpus, no_pit] } else { [no_pit, no_wumpus] };
        chain.extend(&last);
        Some(chain)
    }

    pub fn pit(mut self, room: Pos, budget: &mut Budget) -> Option<Chain> {
        self.with_or_without_lair(budget, |search, budget| search.last_way(room, budget))
    }

    pub fn no_wumpus(&self, room: Pos, budget: &mut Budget) -> Option<Chain> {
        if let Some(inference) = self.ruled_out_by_blood(room) {
            return Some(inference.into());
        }
        self.no_wumpus_in_pits(&[room], budget)
    }

    /// That the Wumpus is in one of some rooms.
    pub fn lairs(&self, lairs: &[Pos], budget: &mut Budget) -> Option<Chain> {
        let mut pits = self.rooms_that_blood_allows();
        pits.retain(|room| !lairs.contains(room));
        let by_pits = self.no_wumpus_in_pits(&pits, budget)?;

        let mut others = self.journal.unchecked();
        others.retain(|room| !lairs.contains(room) && !pits.contains(room));
        let crossings = self.crossings(others).into_iter().filter_map(|(bloods, left)| {
            let mut chain = by_pits.clone();
            for room in left {
                chain.add(self.ruled_out_by_blood(room)?);
            }
            chain.add(Inference::Cross { bloods, lairs: lairs.to_vec() });
            Some(chain)
        });
        crossings.min_by_key(Chain::effort)
    }

    /// The sets of bloods that are worth crossing, each with those of some `rooms` that are in range of them all.
    fn crossings(&self, rooms: Vec<Pos>) -> Vec<(Vec<Pos>, Vec<Pos>)> {
        let mut crossings = vec![(Vec::new(), rooms)];
        for blood in &self.bloods {
            for index in 0..crossings.len() {
                let (bloods, left) = &crossings[index];
                let narrows = left.iter().any(|room| !blood.range.contains(room));
                if bloods.is_empty() || (narrows && bloods.len() < MOST_BLOODS) {
                    let in_range = left.iter().copied().filter(|room| blood.range.contains(room)).collect();
                    crossings.push(([&bloods[..], &[blood.room]].concat(), in_range));
                }
            }
        }
        // Where there is blood, a hunter starts from it.
        if !self.bloods.is_empty() {
            crossings.remove(0);
        }
        crossings
    }

    fn ruled_out_by_blood(&self, room: Pos) -> Option<Inference> {
        if self.near_no_blood.contains(&room) {
            return Some(Inference::NoBlood(vec![room]));
        }
        let too_far = self.bloods.iter().filter(|blood| !blood.range.contains(&room));
        let blood = too_far.min_by_key(|blood| blood.range.len())?;
        Some(Inference::OutOfRange { blood: blood.room, room })
    }

    fn rooms_that_blood_allows(&self) -> Vec<Pos> {
        let mut rooms = self.journal.unchecked();
        rooms.retain(|&room| self.ruled_out_by_blood(room).is_none());
        rooms
    }

    fn no_wumpus_in_pits(&self, pits: &[Pos], budget: &mut Budget) -> Option<Chain> {
        let mut chain = Chain::default();
        for &pit in pits {
            chain.extend(&self.last_way(pit, budget)?);
        }
        if !pits.is_empty() {
            chain.add(Inference::NoWumpusInPits(pits.to_vec()));
        }
        Some(chain)
    }

    fn last_way(&self, pit: Pos, budget: &mut Budget) -> Option<Chain> {
        let mut chains = Vec::new();
        for moss in self.mosses.iter().filter(|moss| moss.ways.contains(&pit)) {
            let mut other_ways = moss.ways.clone();
            other_ways.retain(|&way| way != pit);
            if let Some(mut chain) = self.no_pit(&other_ways, budget) {
                chain.add(Inference::LastWay { moss: moss.room, pit });
                chains.push(chain);
            }
        }
        chains.into_iter().min_by_key(Chain::effort)
    }

    /// That some unexplored rooms have no pit.
    pub fn no_pit(&self, rooms: &[Pos], budget: &mut Budget) -> Option<Chain> {
        let mut clearable = self.near_no_moss.clone();
        if let Some((lair, _)) = self.lair {
            merge(&mut clearable, &[lair]);
        }
        let (mut cleared, counted): (Vec<Pos>, Vec<Pos>) =
            rooms.iter().partition(|room| clearable.contains(room));
        if counted.is_empty() {
            return Some(self.clear(&cleared));
        }
        let mut mosses = self.mosses.clone();
        mosses.retain(|moss| !moss.ways.iter().any(|way| counted.contains(way)));
        let tally = tally::of_every_pit(&mosses, &clearable, self.journal.pits, budget)?;
        merge(&mut cleared, &tally.cleared);
        let mut chain = self.clear(&cleared);
        chain.add(Inference::Count { groups: tally.groups, rooms: counted });
        Some(chain)
    }

    /// That rooms have no pit, where each is next to a room with no moss, or else is the lair.
    fn clear(&self, rooms: &[Pos]) -> Chain {
        let mut chain = Chain::default();
        for &room in rooms {
            if self.near_no_moss.contains(&room) {
                chain.add(Inference::NoMoss(vec![room]));
            } else if let Some((_, proof)) = &self.lair {
                chain.extend(proof);
                chain.add(Inference::NoPitInLair(room));
            }
        }
        chain
    }

    /// Finding the Wumpus first closes one way to the moss around it, which may spare the counting.
    fn with_or_without_lair(
        &mut self,
        budget: &mut Budget,
        prove: impl Fn(&Self, &mut Budget) -> Option<Chain>,
    ) -> Option<Chain> {
        let without = prove(self, budget);
        if without.as_ref().is_some_and(|chain| !chain.counts_pits()) {
            return without;
        }
        let mut lairs = self.rooms_that_blood_allows();
        lairs.retain(|&room| self.last_way(room, budget).is_none());
        let [lair] = lairs[..] else { return without };
        self.lair = self.lairs(&lairs, budget).map(|proof| (lair, proof));
        without.into_iter().chain(prove(self, budget)).min_by_key(Chain::effort)
    }
}
