//! Why a room is safe or deadly. A reason is read straight off the clues where it can be, and
//! otherwise names the clues from which counting proves it.

use super::Coach;
use crate::games::toolkit::fewest_clues;
use crate::games::wumpus::count::{self, Weights};
use crate::model::advice::Reason;
use crate::model::grid::Pos;
use crate::model::message::{Joint, Message, msg};
use crate::model::work::{Budget, finish};

impl Coach<'_> {
    pub(super) async fn why_lairs(&self, budget: &mut Budget) -> Reason {
        if let Some(reason) = self.deductions.why_lairs(&self.lairs).await {
            return reason;
        }
        let clues = self.clues_proving(self.lairs[0], budget, &|weights| weights.lairs() == self.lairs);
        let moved = !self.journal.misses.is_empty();
        let lair = Message::list(Joint::Or, self.lairs.iter().copied());
        Reason::new(msg!("wumpus-lair-by-counting", moved, clues = &clues, lair), &clues)
    }

    pub async fn why_deadly(&self, room: Pos, budget: &mut Budget) -> Reason {
        if self.lairs == [room] {
            return self.why_lairs(budget).await;
        }
        if let Some(reason) = self.deductions.why_pit(room) {
            return reason;
        }
        let clues = self.clues_proving(room, budget, &|weights| weights.danger(room) == 1.0);
        let why = msg!("wumpus-deadly-by-counting", pits = self.journal.pits, clues = &clues, room);
        Reason::new(why, &clues)
    }

    pub fn why_safe(&self, goal: Pos, budget: &mut Budget) -> Reason {
        if let Some(reason) = self.deductions.why_obvious(goal) {
            return reason;
        }
        let mut reason = self.why_no_pit(goal, budget);
        reason.extend(self.why_no_wumpus(goal, budget));
        reason
    }

    fn why_no_pit(&self, room: Pos, budget: &mut Budget) -> Reason {
        if let Some(reason) = self.deductions.why_no_pit(room) {
            return reason;
        }
        let clues = self.clues_proving(room, budget, &|weights| weights.pit[room] == 0.0);
        let mut mossy = clues.clone();
        mossy.retain(|&clue| self.journal.has_moss(clue));
        let pits = self.journal.pits;
        let why = if mossy.is_empty() {
            msg!("wumpus-no-pit-left", pits, room)
        } else {
            msg!("wumpus-pits-used-up", pits, mossy = &mossy, room)
        };
        Reason::new(why, &clues)
    }

    fn why_no_wumpus(&self, goal: Pos, budget: &mut Budget) -> Reason {
        if let Some(reason) = self.deductions.why_no_wumpus(goal) {
            return reason;
        }
        let clues = self.clues_proving(goal, budget, &|weights| weights.wumpus[goal] == 0.0);
        Reason::new(msg!("wumpus-would-not-fit", goal, clues = &clues), &clues)
    }

    /// Explored rooms whose clues are enough for counting to prove a claim, with none to spare.
    pub(super) fn clues_proving(
        &self,
        goal: Pos,
        budget: &mut Budget,
        claim: &dyn Fn(&Weights) -> bool,
    ) -> Vec<Pos> {
        let clues = budget.lend_briefly(count::SIDE_ALLOWANCE, |budget| {
            let mut proves = |clues: &[Pos]| {
                finish(count::weigh(self.journal, clues, None, budget)).is_some_and(|weights| claim(&weights))
            };
            finish(fewest_clues(&self.explored, goal, &mut proves))
        });
        if clues.is_empty() { self.explored.clone() } else { clues }
    }
}
