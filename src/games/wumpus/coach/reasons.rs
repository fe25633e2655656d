//! Why a room is safe or deadly. A reason is a proof in steps where one is known, and otherwise names
//! the clues from which counting proves it.

use super::Coach;
use crate::games::toolkit::fewest_clues;
use crate::games::wumpus::count::{self, Weights};
use crate::games::wumpus::proof::{Claim, prove};
use crate::model::advice::Reason;
use crate::model::grid::Pos;
use crate::model::message::{Joint, Message, msg};
use crate::model::work::{Budget, finish};

impl Coach<'_> {
    pub(super) fn why_lairs(&self, budget: &mut Budget) -> Reason {
        if let Some(reason) = prove(self.journal, Claim::Lairs(&self.lairs), budget) {
            return reason;
        }
        let clues = self.clues_proving(self.lairs[0], budget, &|weights| weights.lairs() == self.lairs);
        let moved = !self.journal.misses.is_empty();
        let lair = Message::list(Joint::Or, self.lairs.iter().copied());
        Reason::new(msg!("wumpus-lair-by-counting", moved, clues = &clues, lair), &clues)
    }

    pub fn why_deadly(&self, room: Pos, budget: &mut Budget) -> Reason {
        if self.lairs == [room] {
            return self.why_lairs(budget);
        }
        if let Some(reason) = prove(self.journal, Claim::Pit(room), budget) {
            return reason;
        }
        let clues = self.clues_proving(room, budget, &|weights| weights.danger(room) == 1.0);
        let why = msg!("wumpus-deadly-by-counting", pits = self.journal.pits, clues = &clues, room);
        Reason::new(why, &clues)
    }

    pub fn why_safe(&self, room: Pos, budget: &mut Budget) -> Reason {
        if let Some(reason) = prove(self.journal, Claim::Safe(room), budget) {
            return reason;
        }
        let clues = self.clues_proving(room, budget, &|weights| weights.danger(room) == 0.0);
        let moved = !self.journal.misses.is_empty();
        let why = msg!("wumpus-safe-by-counting", moved, pits = self.journal.pits, clues = &clues, room);
        Reason::new(why, &clues)
    }

    /// Explored rooms whose clues are enough for counting to prove a claim, with none to spare.
    fn clues_proving(&self, goal: Pos, budget: &mut Budget, claim: &dyn Fn(&Weights) -> bool) -> Vec<Pos> {
        let clues = budget.lend_briefly(count::SIDE_ALLOWANCE, |budget| {
            let mut proves = |clues: &[Pos]| {
                finish(count::weigh(self.journal, clues, None, budget)).is_some_and(|weights| claim(&weights))
            };
            finish(fewest_clues(&self.explored, goal, &mut proves))
        });
        if clues.is_empty() { self.explored.clone() } else { clues }
    }
}
