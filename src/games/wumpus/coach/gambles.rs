//! With nothing certain: the step or shot with the best chance of winning in the end.
//!
//! The chance that a gamble itself succeeds is exact. What is left to do after it is only estimated,
//! so the choice between gambles is a judgement.

use super::Coach;
use crate::games::wumpus::flight::Flight;
use crate::model::action::Action;
use crate::model::advice::{Advice, Purpose, Reason};
use crate::model::grid::{Dir, Pos};
use crate::model::message::{Message, msg};
use crate::model::route::{Routes, Ways};

/// A rough chance of going on to win after surviving a gamble that did not end the hunt.
const PROSPECTS: f64 = 0.8;
/// Equal odds can differ in their last digit, and the nearer room should still win.
const ROUNDING: f64 = 1e-9;

/// A gamble on one room: to shoot into it, or to walk in.
#[derive(Clone, Copy)]
struct Bet {
    goal: Pos,
    by_shot: bool,
    /// The estimated chance of winning the hunt this way.
    prospects: f64,
}

impl Coach<'_> {
    pub(super) fn best_bet(&self, routes: &Routes) -> Option<Advice> {
        let bet = self.best_single_room(routes);
        let rival = bet.map_or(0.0, |bet| bet.prospects);
        if let Some(advice) = self.crooked_bet(routes, rival) {
            return Some(advice);
        }
        self.advise_bet(routes, bet?)
    }

    fn best_single_room(&self, routes: &Routes) -> Option<Bet> {
        let can_come_back = self.safe_exit().is_some();
        let mut best: Option<Bet> = None;
        for goal in routes.select(&|room| self.entry_risk(room) != Some(0.0)) {
            let hit = self.hit_chance(&[goal]).unwrap_or(0.0);
            let survival = self.entry_risk(goal).map_or(0.5, |risk| 1.0 - risk);
            let shoot = Bet { goal, by_shot: true, prospects: self.prospects_of_shot(hit) };
            let walk = Bet { goal, by_shot: false, prospects: survival * PROSPECTS };
            for bet in [shoot, walk] {
                let is_possible = goal != self.journal.hero || (!bet.by_shot && can_come_back);
                let to_beat = best.map_or(0.0, |best| best.prospects);
                if is_possible && bet.prospects > to_beat + ROUNDING {
                    best = Some(bet);
                }
            }
        }
        best
    }

    /// To ride the bat in this very room, the hunter must first step out of it.
    fn safe_exit(&self) -> Option<Dir> {
        let hero = self.journal.hero;
        let is_safe = |to: Pos| to == hero || self.entry_risk(to) == Some(0.0);
        Dir::STRAIGHT.into_iter().find(|&dir| self.journal.chart.step(hero, dir).is_some_and(is_safe))
    }

    fn prospects_of_shot(&self, hit: f64) -> f64 {
        let has_second_chance = self.journal.arrows > 1 && hit > 0.0;
        if has_second_chance { hit + (1.0 - hit) * PROSPECTS * PROSPECTS } else { hit }
    }

    fn advise_bet(&self, routes: &Routes, Bet { goal, by_shot, .. }: Bet) -> Option<Advice> {
        let journal = self.journal;
        let stake =
            if by_shot { Some(1.0 - self.hit_chance(&[goal]).unwrap_or(0.0)) } else { self.entry_risk(goal) };
        let bet = match stake.map(|risk| Message::percent(1.0 - risk)) {
            Some(chance) if by_shot => msg!("wumpus-bet-shot", goal, chance),
            Some(chance) if journal.has_awake_bat(goal) => msg!("wumpus-bet-ride", goal, chance),
            Some(chance) => msg!("wumpus-bet-room", goal, chance),
            None => msg!("wumpus-bet-unknown", goal),
        };
        let mut clues = journal.chart.near(goal);
        clues.retain(|&room| journal.notes[room].is_some());
        let mut reason = self.reason_for_bet(bet, &clues);
        let advice = if goal == journal.hero {
            let step = Action::Step(self.safe_exit()?);
            reason.order(msg!("wumpus-come-back", order = step.order()));
            Advice::new(step, Some(goal), Purpose::Visit, reason, false)
        } else {
            let purpose = if by_shot { Purpose::Shoot } else { Purpose::Visit };
            Advice::toward(routes, goal, purpose, reason, false)?
        };
        Some(Advice { stake, ..advice })
    }

    /// A shot through several rooms, where that has a better chance than `rival`.
    fn crooked_bet(&self, routes: &Routes, rival: f64) -> Option<Advice> {
        let mut best: Option<(Pos, Flight, f64)> = None;
        for stand in self.shooting_spots(routes) {
            let Some((flight, hit)) = self.best_crooked_flight(stand) else { continue };
            if best.as_ref().is_none_or(|(_, _, best_hit)| hit > best_hit + ROUNDING) {
                best = Some((stand, flight, hit));
            }
        }
        let (from, flight, hit) = best?;
        let is_better = self.prospects_of_shot(hit) > rival + ROUNDING;
        if !is_better {
            return None;
        }
        let bet = msg!("wumpus-bet-flight", from, rooms = &flight.rooms, chance = Message::percent(hit));
        let reason = self.reason_for_bet(bet, &flight.rooms);
        let advice = self.toward_shot(routes, (from, flight), reason, false)?;
        Some(Advice { stake: Some(1.0 - hit), ..advice })
    }

    fn reason_for_bet(&self, bet: Message, evidence: &[Pos]) -> Reason {
        let mut reason = Reason::new(msg!("wumpus-best-bet", bet), evidence);
        if self.journal.strict {
            reason.add(msg!("strict-no-guess"), &[]);
        }
        reason
    }
}
