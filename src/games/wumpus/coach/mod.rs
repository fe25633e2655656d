//! The coach for Wumpus: picks the next room or shot, and grades moves.
//!
//! It first counts every placement that fits the clues, which gives each room's exact risk (`risks`).
//! Then it takes the first of these that there is: a shot that cannot miss, an unexplored room that is
//! safe, an old room that is safe and has news of a Wumpus that has moved, and last the best gamble
//! (`gambles`). A move is called certain only if it is safe in every placement. The words for that
//! come from `reasons`. Where the count runs out of budget, the coach goes by `deduce` alone.

mod gambles;
mod reasons;
mod risks;

use super::count::{self, Weights};
use super::deduce::Deductions;
use super::flight::{self, Flight};
use super::journal::Journal;
use super::proof::{self, Claim};
use super::settings::Sight;
use crate::model::action::{Action, Refusal};
use crate::model::advice::{Advice, Purpose, Reason, Verdict};
use crate::model::grid::Pos;
use crate::model::message::msg;
use crate::model::route::{Routes, Ways};
use crate::model::work::{Budget, pause};

/// What reading the clues costs of the budget, for each explored room and each cell.
const READING_COST: usize = 10;

pub struct Coach<'a> {
    journal: &'a Journal,
    explored: Vec<Pos>,
    deductions: Deductions<'a>,
    weights: Option<Weights>,
    /// The rooms that the Wumpus may be in.
    lairs: Vec<Pos>,
}

impl<'a> Coach<'a> {
    /// For a charted cave only.
    pub async fn new(journal: &'a Journal, budget: &mut Budget) -> Self {
        let explored = journal.explored();
        budget.spend(READING_COST * explored.len() * journal.chart.size().area());
        let weights = budget
            .lend(count::MAIN_ALLOWANCE, async |budget| count::weigh(journal, &explored, None, budget).await)
            .await;
        let deductions = Deductions::new(journal, &explored);
        let lairs = weights.as_ref().map_or_else(|| deductions.lairs(), Weights::lairs);
        Self { journal, deductions, weights, lairs, explored }
    }

    pub async fn advise(&self, budget: &mut Budget) -> Result<Advice, Refusal> {
        let journal = self.journal;
        let routes = self.safe_routes();
        let mut advice = self
            .certain_kill(&routes, budget)
            .or_else(|| self.safe_room(&routes, budget))
            .or_else(|| self.room_to_recheck(&routes, budget))
            .or_else(|| self.best_bet(&routes));
        if let Some(Advice { action: Action::Step(dir), reason, certain: true, .. }) = &mut advice
            && journal.chart.step(journal.hero, *dir).is_some_and(|room| journal.has_awake_bat(room))
        {
            reason.add(msg!("wumpus-tame-bat"), &[]);
        }
        let mut actions = journal.legal_actions();
        if let Some((flight, _)) = self.best_crooked_flight(journal.hero) {
            actions.push(flight.shot);
        }
        let mut risks = Vec::new();
        for action in actions {
            pause().await;
            risks.push((action, self.risk(action, budget)));
        }
        Advice::conclude(advice, risks, Reason::new(msg!("wumpus-stuck"), &self.explored))
    }

    /// The rooms that the hunter can walk to and shoot from, nearest first.
    fn shooting_spots(&self, routes: &Routes) -> Vec<Pos> {
        routes.select(&|room| routes.crosses(room))
    }

    fn certain_shot(&self, routes: &Routes) -> Option<(Pos, Flight)> {
        flight::covering(&self.journal.chart, &self.shooting_spots(routes), self.journal.range, &self.lairs)
    }

    /// The shot itself, or the first step to where it is taken from.
    fn toward_shot(
        &self,
        routes: &Routes,
        (stand, flight): (Pos, Flight),
        mut reason: Reason,
        certain: bool,
    ) -> Option<Advice> {
        let goal = *flight.rooms.last()?;
        let action = routes.steps(stand).first().map_or(flight.shot, |&dir| Action::Step(dir));
        let order = action.order();
        reason.order(if action.is_aimed() {
            msg!("advice-order", order)
        } else {
            msg!("advice-to-shoot", order, goal)
        });
        Some(Advice::new(action, Some(goal), Purpose::Shoot, reason, certain))
    }

    /// Walks over explored rooms at no risk: round woken bats, unless progress lies only past one.
    fn safe_routes(&self) -> Routes {
        let journal = self.journal;
        let routes = |past_bats: bool| {
            let can_cross = |room| {
                journal.notes[room].is_some()
                    && (past_bats || !journal.has_awake_bat(room))
                    && self.entry_risk(room) == Some(0.0)
            };
            Routes::new(&journal.chart, journal.hero, &can_cross)
        };
        let clear = routes(false);
        if self.has_way_forward(&clear) { clear } else { routes(true) }
    }

    fn has_way_forward(&self, routes: &Routes) -> bool {
        self.certain_shot(routes).is_some() || !self.safe_goals(routes).is_empty()
    }

    fn safe_goals(&self, routes: &Routes) -> Vec<Pos> {
        routes.select(&|room| self.journal.notes[room].is_none() && self.danger(room) == Some(0.0))
    }

    /// A kill that only counting can prove waits while a plainly safe room is left, as that room
    /// may well lead to a simpler proof.
    fn certain_kill(&self, routes: &Routes, budget: &mut Budget) -> Option<Advice> {
        let (stand, flight) = self.certain_shot(routes)?;
        let can_wait = self.deductions.lairs() != self.lairs
            && self.safe_goals(routes).into_iter().any(|room| self.deductions.can_tell_safe(room));
        if can_wait {
            return None;
        }
        let mut reason = self.why_lairs(budget);
        if flight.rooms.len() > 1 {
            reason.add(msg!("wumpus-one-arrow", from = stand, rooms = &flight.rooms), &[]);
        }
        self.toward_shot(routes, (stand, flight), reason, true)
    }

    fn safe_room(&self, routes: &Routes, budget: &mut Budget) -> Option<Advice> {
        let goals = self.safe_goals(routes);
        let goal = goals.into_iter().min_by_key(|&room| self.rank_of_safe_room(routes, room))?;
        Advice::toward(routes, goal, Purpose::Visit, self.why_safe(goal, budget), true)
    }

    /// The least is best: the simplest kind of proof, and then the most news for the least effort, be
    /// it walking or thinking.
    fn rank_of_safe_room(&self, routes: &Routes, room: Pos) -> (bool, bool, u32) {
        let effort = routes.steps(room).len() + usize::from(!self.journal.is_plainly_safe(room));
        let effort_for_news = 100.0 * effort as f64 / (self.news(room) + 0.01);
        (!self.deductions.is_safe(room), !self.deductions.can_tell_safe(room), effort_for_news as u32)
    }

    /// How much a room would tell: most when blood there is as likely as not.
    fn news(&self, room: Pos) -> f64 {
        let Some(weights) = &self.weights else { return 0.0 };
        let near = self.journal.chart.near(room);
        let blood = near.into_iter().map(|near| weights.wumpus[near]).sum::<f64>() / weights.total;
        blood * (1.0 - blood)
    }

    /// After a miss, an old room that is still safe has news of the Wumpus.
    fn room_to_recheck(&self, routes: &Routes, budget: &mut Budget) -> Option<Advice> {
        let journal = self.journal;
        let stale =
            routes.select(&|room| journal.fresh_note(room).is_none() && self.entry_risk(room) == Some(0.0));
        let &goal = stale.first()?;
        let mut reason = self.why_safe(goal, budget);
        reason.add(msg!("wumpus-check-again", goal), &[]);
        Advice::toward(routes, goal, Purpose::Visit, reason, true)
    }
}

fn room_entered(journal: &Journal, action: Action) -> Option<Pos> {
    let Action::Step(dir) = action else { return None };
    journal.chart.step(journal.hero, dir)
}

pub async fn judge(journal: &Journal, action: Action, budget: &mut Budget) -> Verdict {
    if room_entered(journal, action).is_some_and(|room| journal.is_plainly_safe(room)) {
        return Verdict::SAFE;
    }
    if journal.sight != Sight::Charted || budget.is_spent() {
        return Verdict::UNKNOWN;
    }
    let coach = Coach::new(journal, budget).await;
    pause().await;
    Verdict::by_risk(coach.risk(action, budget), &|| coach.has_way_forward(&coach.safe_routes()))
}

/// Why a step was deadly: the room's wild bat, or a pit or the Wumpus that could be proved.
pub fn warning(journal: &Journal, action: Action) -> Option<Reason> {
    let room = room_entered(journal, action)?;
    if journal.wild_bats && journal.has_awake_bat(room) {
        return Some(Reason::new(msg!("wumpus-wild-bat", room), &[room]));
    }
    if journal.sight != Sight::Charted || journal.fresh_note(room).is_some() {
        return None;
    }
    let budget = &mut Budget(proof::ALLOWANCE);
    proof::prove(journal, Claim::Pit(room), budget)
        .or_else(|| proof::prove(journal, Claim::Lairs(&[room]), budget))
}
