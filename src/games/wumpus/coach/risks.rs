//! The chance that a step or a shot loses at once, or that a shot hits.

use super::Coach;
use crate::games::wumpus::count;
use crate::games::wumpus::flight::{self, Flight};
use crate::model::action::Action;
use crate::model::advice::Risk;
use crate::model::grid::Pos;
use crate::model::work::{Budget, finish};

impl Coach<'_> {
    pub fn odds(&self) -> Vec<(Pos, Risk)> {
        self.journal.unchecked().into_iter().map(|room| (room, self.entry_risk(room))).collect()
    }

    pub(super) fn risk(&self, action: Action, budget: &mut Budget) -> Risk {
        let rooms = self.journal.rooms_on(action);
        if !action.is_aimed() {
            self.entry_risk(*rooms.first()?)
        } else if self.journal.arrows == 1 {
            self.hit_chance(&rooms).map(|hit| 1.0 - hit)
        } else {
            self.fatal_miss_chance(&rooms, budget)
        }
    }

    /// The chance that an arrow through some rooms misses, and the Wumpus then moves in on the hunter.
    fn fatal_miss_chance(&self, rooms: &[Pos], budget: &mut Budget) -> Risk {
        let total = self.weights.as_ref()?.total;
        let fatal = budget.lend_briefly(count::SIDE_ALLOWANCE, |budget| {
            finish(count::weigh(self.journal, &self.explored, Some(rooms), budget))
        })?;
        // The two sums are taken in different orders, so a certainty may miss 1 by a rounding.
        Some(if fatal.total > total * (1.0 - 1e-12) { 1.0 } else { fatal.total / total })
    }

    /// The chance that a room holds a pit or the Wumpus.
    pub fn danger(&self, room: Pos) -> Risk {
        if self.deductions.is_safe(room) {
            Some(0.0)
        } else {
            self.weights.as_ref().map(|weights| weights.danger(room))
        }
    }

    /// The chance of dying on walking in, or wherever the room's bat then flies.
    pub(super) fn entry_risk(&self, room: Pos) -> Risk {
        let journal = self.journal;
        if !journal.has_awake_bat(room) {
            return self.danger(room);
        }
        if journal.wild_bats {
            return Some((journal.pits + 1) as f64 / (journal.chart.rooms().len() - journal.bats) as f64);
        }
        let mut drops = self.explored.clone();
        drops.retain(|&drop| !journal.has_awake_bat(drop));
        let mut dangers = 0.0;
        for &room in &drops {
            dangers += self.danger(room)?;
        }
        Some(dangers / drops.len() as f64)
    }

    pub(super) fn hit_chance(&self, rooms: &[Pos]) -> Option<f64> {
        if let Some(weights) = &self.weights {
            return Some(weights.hit_chance(rooms));
        }
        // With no count, only a certainty is known.
        let hits = self.lairs.iter().filter(|lair| rooms.contains(lair)).count();
        if hits != self.lairs.len() && self.lairs.len() != 1 {
            return None;
        }
        Some(if hits > 0 { 1.0 } else { 0.0 })
    }

    /// The likeliest shot from a room through two rooms or more, and its chance.
    pub(super) fn best_crooked_flight(&self, from: Pos) -> Option<(Flight, f64)> {
        let weight = |flight: &Flight| match &self.weights {
            Some(weights) => flight.rooms.iter().map(|&room| weights.wumpus[room]).sum(),
            None => 0.0,
        };
        let flights = flight::all(&self.journal.chart, from, self.journal.range);
        let mut crooked = flights.into_iter().filter(|flight| flight.rooms.len() >= 2);
        let mut best = crooked.next()?;
        for flight in crooked {
            // Equal odds can differ in their last digit, and the shorter flight should still win.
            if weight(&flight) > weight(&best) * (1.0 + 1e-9) {
                best = flight;
            }
        }
        let chance = self.hit_chance(&best.rooms).unwrap_or(0.0);
        Some((best, chance))
    }
}
