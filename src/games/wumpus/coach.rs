//! The coach for Wumpus: picks the next room or shot, and grades moves.

use super::count::{self, Weights};
use super::deduce::Deductions;
use super::flight::{self, Flight};
use super::journal::Journal;
use super::settings::Sight;
use crate::games::toolkit::fewest_clues;
use crate::model::action::{Action, Refusal};
use crate::model::advice::{Advice, Purpose, Reason, Risk, Verdict};
use crate::model::grid::{Dir, Pos};
use crate::model::message::{Joint, Message, msg};
use crate::model::route::{Routes, Ways};
use crate::model::work::{Budget, finish, pause};

/// A rough chance of going on to win after surviving a gamble that did not end the hunt.
const PROSPECTS: f64 = 0.8;
/// What reading the clues costs of the budget, for each explored room and each cell.
const READING_COST: usize = 10;

pub struct Coach<'a> {
    journal: &'a Journal,
    explored: Vec<Pos>,
    plain: Deductions<'a>,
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
        let plain = Deductions::new(journal, &explored);
        let lairs = weights.as_ref().map_or_else(|| plain.lairs(), Weights::lairs);
        Self { journal, plain, weights, lairs, explored }
    }

    pub fn odds(&self) -> Vec<(Pos, Risk)> {
        let unchecked =
            self.journal.chart.rooms().into_iter().filter(|&room| self.journal.fresh_note(room).is_none());
        unchecked.map(|room| (room, self.entry_risk(room))).collect()
    }

    pub async fn advise(&self, budget: &mut Budget) -> Result<Advice, Refusal> {
        let (journal, routes) = (self.journal, self.safe_routes());
        let mut advice = self
            .certain_kill(&routes, budget)
            .await
            .or_else(|| self.safe_room(&routes, budget))
            .or_else(|| self.fresh_look(&routes, budget))
            .or_else(|| self.best_bet(&routes));
        if let Some(Advice { action: Action::Step(dir), reason, certain: true, .. }) = &mut advice
            && journal.chart.step(journal.hero, *dir).is_some_and(|room| journal.has_awake_bat(room))
        {
            reason.add(msg!("wumpus-tame-bat"), &[]);
        }
        let mut risks = Vec::new();
        for action in journal
            .legal_actions()
            .into_iter()
            .chain(self.best_flight(journal.hero, 2).map(|(flight, _)| flight.shot))
        {
            pause().await;
            risks.push((action, self.risk(action, budget)));
        }
        Advice::conclude(advice, risks, Reason::new(msg!("wumpus-stuck"), &self.explored))
    }

    fn risk(&self, action: Action, budget: &mut Budget) -> Risk {
        let rooms = self.journal.rooms_on(action);
        if !action.is_aimed() {
            self.entry_risk(*rooms.first()?)
        } else if self.journal.arrows == 1 {
            self.hit_chance(&rooms).map(|hit| 1.0 - hit)
        } else {
            let total = self.weights.as_ref()?.total;
            let pounces = budget
                .lend_briefly(count::SIDE_ALLOWANCE, |budget| {
                    finish(count::weigh(self.journal, &self.explored, Some(&rooms), budget))
                })?
                .total;
            // The two sums are taken in different orders, so a certainty may miss 1 by a rounding.
            Some(if pounces > total * (1.0 - 1e-12) { 1.0 } else { pounces / total })
        }
    }

    /// The chance that a room holds a pit or the Wumpus.
    pub fn danger(&self, room: Pos) -> Risk {
        if self.plain.is_safe(room) {
            Some(0.0)
        } else {
            self.weights.as_ref().map(|weights| weights.danger(room))
        }
    }

    fn hit_chance(&self, rooms: &[Pos]) -> Option<f64> {
        let Some(weights) = &self.weights else {
            let hits = self.lairs.iter().filter(|lair| rooms.contains(lair)).count();
            return (hits == self.lairs.len() || self.lairs.len() == 1)
                .then(|| f64::from(u8::from(hits > 0)));
        };
        Some(weights.hit_chance(rooms))
    }

    /// The likeliest shot from a room through at least so many rooms, and its chance.
    fn best_flight(&self, from: Pos, fewest_rooms: usize) -> Option<(Flight, f64)> {
        let weight = |flight: &Flight| {
            self.weights
                .as_ref()
                .map_or(0.0, |weights| flight.rooms.iter().map(|&room| weights.wumpus[room]).sum())
        };
        let flights = flight::all(&self.journal.chart, from, self.journal.range).into_iter();
        let flights = flights.filter(|flight| flight.rooms.len() >= fewest_rooms);
        // Equal odds can differ in their last digit, and the shorter flight should still win.
        let best =
            flights.reduce(
                |best, flight| if weight(&flight) > weight(&best) * (1.0 + 1e-9) { flight } else { best },
            )?;
        let chance = self.hit_chance(&best.rooms).unwrap_or(0.0);
        Some((best, chance))
    }

    /// The rooms that the hunter can walk to and shoot from, nearest first.
    fn stands(&self, routes: &Routes) -> Vec<Pos> {
        routes.select(&|room| routes.crosses(room))
    }

    fn certain_shot(&self, routes: &Routes) -> Option<(Pos, Flight)> {
        flight::covering(&self.journal.chart, &self.stands(routes), self.journal.range, &self.lairs)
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

    /// The chance of dying on walking in, or wherever the room's bat then flies.
    fn entry_risk(&self, room: Pos) -> Risk {
        let journal = self.journal;
        if !journal.has_awake_bat(room) {
            return self.danger(room);
        }
        if journal.wild_bats {
            return Some((journal.pits + 1) as f64 / (journal.chart.rooms().len() - journal.bats) as f64);
        }
        let mut drops = self.explored.clone();
        drops.retain(|&drop| !journal.has_awake_bat(drop));
        let dangers = drops.iter().try_fold(0.0, |sum, &drop| Some(sum + self.danger(drop)?));
        Some(dangers? / drops.len() as f64)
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
    async fn certain_kill(&self, routes: &Routes, budget: &mut Budget) -> Option<Advice> {
        let (stand, flight) = self.certain_shot(routes)?;
        let can_wait = self.plain.lairs() != self.lairs
            && self.safe_goals(routes).into_iter().any(|room| self.plain.can_tell_safe(room));
        if can_wait {
            return None;
        }
        let mut reason = self.why_lairs(budget).await;
        if flight.rooms.len() > 1 {
            reason.add(msg!("wumpus-one-arrow", from = stand, rooms = &flight.rooms), &[]);
        }
        self.toward_shot(routes, (stand, flight), reason, true)
    }

    async fn why_lairs(&self, budget: &mut Budget) -> Reason {
        self.plain.why_lairs(&self.lairs).await.unwrap_or_else(|| {
            let clues = self.clues_proving(self.lairs[0], budget, &|weights| weights.lairs() == self.lairs);
            let (moved, lair) =
                (!self.journal.misses.is_empty(), Message::list(Joint::Or, self.lairs.iter().copied()));
            Reason::new(msg!("wumpus-lair-by-counting", moved, clues = &clues, lair), &clues)
        })
    }

    pub async fn why_deadly(&self, room: Pos, budget: &mut Budget) -> Reason {
        if self.lairs == [room] {
            return self.why_lairs(budget).await;
        }
        self.plain.why_pit(room).unwrap_or_else(|| {
            let clues = self.clues_proving(room, budget, &|weights| weights.danger(room) == 1.0);
            Reason::new(
                msg!("wumpus-deadly-by-counting", pits = self.journal.pits, clues = &clues, room),
                &clues,
            )
        })
    }

    fn safe_room(&self, routes: &Routes, budget: &mut Budget) -> Option<Advice> {
        let goals = self.safe_goals(routes);
        // The most news for the least effort, be it walking or thinking.
        let rank = |&room: &Pos| {
            let effort = routes.steps(room).len() + usize::from(!self.plain.is_obvious(room));
            (
                !self.plain.is_safe(room),
                !self.plain.can_tell_safe(room),
                (100.0 * effort as f64 / (self.news(room) + 0.01)) as u32,
            )
        };
        let goal = goals.into_iter().min_by_key(rank)?;
        Advice::toward(routes, goal, Purpose::Visit, self.why_safe(goal, budget), true)
    }

    pub fn why_safe(&self, goal: Pos, budget: &mut Budget) -> Reason {
        self.plain.why_obvious(goal).unwrap_or_else(|| {
            let mut reason =
                self.plain.why_no_pit(goal).unwrap_or_else(|| self.why_no_pit_by_counting(goal, budget));
            let more = self.plain.why_no_wumpus(goal).unwrap_or_else(|| {
                let clues = self.clues_proving(goal, budget, &|weights| weights.wumpus[goal] == 0.0);
                Reason::new(msg!("wumpus-would-not-fit", goal, clues = &clues), &clues)
            });
            reason.extend(more);
            reason
        })
    }

    /// How much a room would tell: most when blood there is as likely as not.
    fn news(&self, room: Pos) -> f64 {
        let Some(weights) = &self.weights else { return 0.0 };
        let blood = self.journal.chart.near(room).into_iter().map(|near| weights.wumpus[near]).sum::<f64>()
            / weights.total;
        blood * (1.0 - blood)
    }

    fn why_no_pit_by_counting(&self, room: Pos, budget: &mut Budget) -> Reason {
        let clues = self.clues_proving(room, budget, &|weights| weights.pit[room] == 0.0);
        let mut mossy = clues.clone();
        mossy.retain(|&clue| self.journal.notes[clue].is_some_and(|note| note.moss));
        let pits = self.journal.pits;
        let why = if mossy.is_empty() {
            msg!("wumpus-no-pit-left", pits, room)
        } else {
            msg!("wumpus-pits-used-up", pits, mossy = &mossy, room)
        };
        Reason::new(why, &clues)
    }

    fn clues_proving(&self, goal: Pos, budget: &mut Budget, claim: &dyn Fn(&Weights) -> bool) -> Vec<Pos> {
        let clues = budget.lend_briefly(count::SIDE_ALLOWANCE, |budget| {
            let mut proves = |clues: &[Pos]| {
                finish(count::weigh(self.journal, clues, None, budget)).is_some_and(|weights| claim(&weights))
            };
            finish(fewest_clues(&self.explored, goal, &mut proves))
        });
        if clues.is_empty() { self.explored.clone() } else { clues }
    }

    /// After a miss, an old room that is still safe has news of the Wumpus.
    fn fresh_look(&self, routes: &Routes, budget: &mut Budget) -> Option<Advice> {
        let journal = self.journal;
        let stale =
            routes.select(&|room| journal.fresh_note(room).is_none() && self.entry_risk(room) == Some(0.0));
        let &goal = stale.first()?;
        let clues = self.clues_proving(goal, budget, &|weights| weights.danger(goal) == 0.0);
        let why = msg!("wumpus-check-again", clues = &clues, goal);
        Advice::toward(routes, goal, Purpose::Visit, Reason::new(why, &clues), true)
    }

    fn prospects_of_shot(&self, hit: f64) -> f64 {
        hit + if self.journal.arrows > 1 && hit > 0.0 { (1.0 - hit) * PROSPECTS * PROSPECTS } else { 0.0 }
    }

    /// A shot through several rooms, where that has a better chance than `rival`.
    fn crooked_bet(&self, routes: &Routes, rival: f64) -> Option<Advice> {
        let bets =
            self.stands(routes).into_iter().filter_map(|stand| Some((stand, self.best_flight(stand, 2)?)));
        let (from, (flight, hit)) =
            bets.reduce(|best, bet| if bet.1.1 > best.1.1 + 1e-9 { bet } else { best })?;
        let bet = msg!("wumpus-bet-flight", from, rooms = &flight.rooms, chance = Message::percent(hit));
        let mut reason = Reason::new(msg!("wumpus-best-bet", bet), &flight.rooms);
        if self.journal.strict {
            reason.add(msg!("strict-no-guess"), &[]);
        }
        let advice = self.toward_shot(routes, (from, flight), reason, false)?;
        (self.prospects_of_shot(hit) > rival + 1e-9).then_some(Advice { stake: Some(1.0 - hit), ..advice })
    }

    /// With nothing certain: the step or shot with the best chance of winning in the end.
    fn best_bet(&self, routes: &Routes) -> Option<Advice> {
        let journal = self.journal;
        // To ride the bat in this very room, the hunter must first step out of it.
        let leaves = |&dir: &Dir| {
            journal
                .chart
                .step(journal.hero, dir)
                .is_some_and(|to| to == journal.hero || self.entry_risk(to) == Some(0.0))
        };
        let way_out = Dir::STRAIGHT.into_iter().find(leaves);
        let (mut best, mut best_chance) = (None, 0.0);
        for goal in routes.select(&|room| self.entry_risk(room) != Some(0.0)) {
            let hit = self.hit_chance(&[goal]).unwrap_or(0.0);

            let survival = self.entry_risk(goal).map_or(0.5, |risk| 1.0 - risk);
            for (by_shot, chance) in [(true, self.prospects_of_shot(hit)), (false, survival * PROSPECTS)] {
                // Equal odds can differ in their last digit, and the nearer room should still win.
                if chance > best_chance + 1e-9 && (goal != journal.hero || !by_shot && way_out.is_some()) {
                    (best, best_chance) = (Some((goal, by_shot, hit)), chance);
                }
            }
        }
        if let Some(advice) = self.crooked_bet(routes, best_chance) {
            return Some(advice);
        }
        let (goal, by_shot, hit) = best?;
        let stake = if by_shot { Some(1.0 - hit) } else { self.entry_risk(goal) };
        let bet = match stake.map(|risk| Message::percent(1.0 - risk)) {
            Some(chance) if by_shot => msg!("wumpus-bet-shot", goal, chance),
            Some(chance) if journal.has_awake_bat(goal) => msg!("wumpus-bet-ride", goal, chance),
            Some(chance) => msg!("wumpus-bet-room", goal, chance),
            None => msg!("wumpus-bet-unknown", goal),
        };
        let mut clues = journal.chart.near(goal);
        clues.retain(|&room| journal.notes[room].is_some());
        let mut reason = Reason::new(msg!("wumpus-best-bet", bet), &clues);
        if journal.strict {
            reason.add(msg!("strict-no-guess"), &[]);
        }
        let advice = if let Some(step) = way_out.filter(|_| goal == journal.hero).map(Action::Step) {
            reason.order(msg!("wumpus-come-back", order = step.order()));
            Advice::new(step, Some(goal), Purpose::Visit, reason, false)
        } else {
            Advice::toward(
                routes,
                goal,
                if by_shot { Purpose::Shoot } else { Purpose::Visit },
                reason,
                false,
            )?
        };
        Some(Advice { stake, ..advice })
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

pub fn warning(journal: &Journal, action: Action) -> Option<Reason> {
    let room =
        room_entered(journal, action).filter(|&room| journal.wild_bats && journal.has_awake_bat(room))?;
    Some(Reason::new(msg!("wumpus-wild-bat", room), &[room]))
}
