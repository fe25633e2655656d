//! The coach for Wumpus: picks the next room or shot, and grades moves.

use super::count::{self, Weights};
use super::deduce::Deductions;
use super::rules::{Journal, Sight};
use crate::action::{Action, Refusal};
use crate::advice::{Advice, Purpose, Reason, Risk, Verdict};
use crate::games::toolkit::fewest_clues;
use crate::grid::{Dir, Pos};
use crate::route::{Routes, Ways};
use crate::words::{count as counted, list, percent};

/// A rough chance of going on to win after surviving a gamble that did not end the hunt.
const PROSPECTS: f64 = 0.8;

pub struct Coach<'a> {
    journal: &'a Journal,
    explored: Vec<Pos>,
    plain: Deductions<'a>,
    weights: Option<Weights>,
}

impl<'a> Coach<'a> {
    /// `None` in a cave with no chart.
    pub fn new(journal: &'a Journal) -> Option<Self> {
        let explored = journal.explored();
        (journal.sight == Sight::Charted).then(|| Self {
            journal,
            plain: Deductions::new(journal, &explored),
            weights: count::weigh(journal, &explored, None, &mut { count::MAIN_BUDGET }),
            explored,
        })
    }

    pub fn odds(&self) -> Vec<(Pos, Risk)> {
        let unchecked =
            self.journal.chart.rooms().into_iter().filter(|&room| self.journal.fresh_note(room).is_none());
        unchecked.map(|room| (room, self.entry_risk(room))).collect()
    }

    pub fn advise(&self) -> Result<Advice, Refusal> {
        let routes = self.safe_routes();
        let found = self
            .certain_kill(&routes)
            .or_else(|| self.safe_room(&routes))
            .or_else(|| self.fresh_look(&routes));
        let mut advice = found.or_else(|| self.best_bet(&routes));
        if let Some(Advice { action: Action::Step(dir), why, certain: true, .. }) = &mut advice
            && self
                .journal
                .chart
                .step(self.journal.hero, *dir)
                .is_some_and(|room| self.journal.has_awake_bat(room))
        {
            *why += " The bat there is tame: it will set you down somewhere known, and leave.";
        }
        let risks =
            self.journal.legal_actions().into_iter().map(|action| (action, self.risk(action))).collect();
        Advice::conclude(
            advice,
            risks,
            Reason::new("No way leads to the Wumpus, so this cave cannot be won.", &self.explored),
        )
    }

    fn risk(&self, action: Action) -> Risk {
        let (Action::Step(dir) | Action::Shoot(dir)) = action else { return None };
        let room = self.journal.chart.step(self.journal.hero, dir)?;
        if matches!(action, Action::Step(_)) {
            self.entry_risk(room)
        } else if self.journal.arrows == 1 {
            self.wumpus_chance(room).map(|hit| 1.0 - hit)
        } else {
            let total = self.weights.as_ref()?.total;
            let pounces =
                count::weigh(self.journal, &self.explored, Some(room), &mut { count::SIDE_BUDGET })?.total;
            // The two sums are taken in different orders, so a certainty may miss 1 by a rounding.
            Some(if pounces > total * (1.0 - 1e-12) { 1.0 } else { pounces / total })
        }
    }

    /// The chance that a room holds a pit or the Wumpus.
    fn danger(&self, room: Pos) -> Risk {
        if self.plain.is_safe(room) {
            Some(0.0)
        } else {
            self.weights.as_ref().map(|weights| weights.danger(room))
        }
    }

    fn wumpus_chance(&self, room: Pos) -> Option<f64> {
        match &self.weights {
            Some(weights) => Some(weights.wumpus_chance(room)),
            None => self.plain.lair().map(|lair| f64::from(u8::from(lair == room))),
        }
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
        self.lair(routes).is_some() || !self.safe_goals(routes).is_empty()
    }

    fn lair(&self, routes: &Routes) -> Option<Pos> {
        routes.reached.iter().copied().find(|&room| self.wumpus_chance(room) == Some(1.0))
    }

    fn safe_goals(&self, routes: &Routes) -> Vec<Pos> {
        routes.select(&|room| self.journal.notes[room].is_none() && self.danger(room) == Some(0.0))
    }

    /// A kill that only counting can prove waits while a plainly safe room is left, as that room
    /// may well lead to a simpler proof.
    fn certain_kill(&self, routes: &Routes) -> Option<Advice> {
        let lair = self.lair(routes)?;
        let reason = self.plain.why_lair().or_else(|| {
            let can_wait = self.safe_goals(routes).into_iter().any(|room| self.plain.is_safe(room));
            (!can_wait).then(|| {
                let clues = self.clues_proving(lair, &|weights| weights.wumpus_chance(lair) == 1.0);
                let grounds = if self.journal.misses.is_empty() {
                    "Once the pits are placed"
                } else {
                    "Moving one room after each miss"
                };
                Reason::new(
                    &format!(
                        "{grounds}, the Wumpus fits the marks in {} only if it is in {lair}.",
                        list(&clues)
                    ),
                    &clues,
                )
            })
        })?;
        Advice::toward(routes, lair, Purpose::Shoot, reason, true)
    }

    fn safe_room(&self, routes: &Routes) -> Option<Advice> {
        let goals = self.safe_goals(routes);
        // The most news for the least effort, be it walking or thinking.
        let rank = |&room: &Pos| {
            let effort = routes.steps(room).len() + usize::from(!self.plain.is_obvious(room));
            (!self.plain.is_safe(room), (100.0 * effort as f64 / (self.news(room) + 0.01)) as u32)
        };
        let goal = goals.into_iter().min_by_key(rank)?;
        let reason = self.plain.why_obvious(goal).unwrap_or_else(|| {
            let mut reason = self.plain.why_no_pit(goal).unwrap_or_else(|| self.why_no_pit_by_counting(goal));
            let more = self.plain.why_no_wumpus(goal).unwrap_or_else(|| {
                let clues = self.clues_proving(goal, &|weights| weights.wumpus[goal] == 0.0);
                Reason::new(
                    &format!("A Wumpus in {goal} would not fit the marks seen in {}.", list(&clues)),
                    &clues,
                )
            });
            reason.add(&more.why, &more.evidence);
            reason
        });
        Advice::toward(routes, goal, Purpose::Visit, reason, true)
    }

    /// How much a room would tell: most when blood there is as likely as not.
    fn news(&self, room: Pos) -> f64 {
        let Some(weights) = &self.weights else { return 0.0 };
        let blood = self.journal.chart.near(room).into_iter().map(|near| weights.wumpus[near]).sum::<f64>()
            / weights.total;
        blood * (1.0 - blood)
    }

    fn why_no_pit_by_counting(&self, room: Pos) -> Reason {
        let clues = self.clues_proving(room, &|weights| weights.pit[room] == 0.0);
        let mut mossy = clues.clone();
        mossy.retain(|&clue| self.journal.notes[clue].is_some_and(|note| note.moss));
        let pits = counted(self.journal.pits, "pit");
        let why = if mossy.is_empty() {
            format!("The cave has {pits}, and the lit rooms leave none for {room}.")
        } else {
            format!(
                "It takes the cave's {pits} to explain the moss in {}, so none is left for {room}.",
                list(&mossy)
            )
        };
        Reason::new(&why, &clues)
    }

    fn clues_proving(&self, goal: Pos, claim: &dyn Fn(&Weights) -> bool) -> Vec<Pos> {
        let budget = &mut { count::SIDE_BUDGET };
        let mut proves = |clues: &[Pos]| {
            count::weigh(self.journal, clues, None, budget).is_some_and(|weights| claim(&weights))
        };
        let clues = fewest_clues(&self.explored, goal, &mut proves);
        if clues.is_empty() { self.explored.clone() } else { clues }
    }

    /// After a miss, an old room that is still safe has news of the Wumpus.
    fn fresh_look(&self, routes: &Routes) -> Option<Advice> {
        let journal = self.journal;
        let stale =
            routes.select(&|room| journal.fresh_note(room).is_none() && self.entry_risk(room) == Some(0.0));
        let &goal = stale.first()?;
        let clues = self.clues_proving(goal, &|weights| weights.danger(goal) == 0.0);
        let why = format!(
            "The Wumpus has moved, but the marks in {} rule out {goal}. Check it again for blood.",
            list(&clues)
        );
        Advice::toward(routes, goal, Purpose::Visit, Reason::new(&why, &clues), true)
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
            let hit = self.wumpus_chance(goal).unwrap_or(0.0);
            let second_try =
                if journal.arrows > 1 && hit > 0.0 { (1.0 - hit) * PROSPECTS * PROSPECTS } else { 0.0 };
            let survival = self.entry_risk(goal).map_or(0.5, |risk| 1.0 - risk);
            for (by_shot, chance) in [(true, hit + second_try), (false, survival * PROSPECTS)] {
                // Equal odds can differ in their last digit, and the nearer room should still win.
                if chance > best_chance + 1e-9 && (goal != journal.hero || !by_shot && way_out.is_some()) {
                    (best, best_chance) = (Some((goal, by_shot, hit)), chance);
                }
            }
        }
        let (goal, by_shot, hit) = best?;
        let ride = if journal.has_awake_bat(goal) { "a ride on the bat in " } else { "" };
        let bet = match self.entry_risk(goal) {
            _ if by_shot => format!("a shot into {goal}, which hits {} of the time", percent(hit)),
            Some(risk) => format!("{ride}{goal}, which you survive {} of the time", percent(1.0 - risk)),
            None => format!("{goal}, at odds too tangled to count"),
        };
        let mut clues = journal.chart.near(goal);
        clues.retain(|&room| journal.notes[room].is_some());
        let mut reason = Reason::new(&format!("Nothing in reach is certain. The best bet is {bet}."), &clues);
        if let Some(step) = way_out.filter(|_| goal == journal.hero).map(Action::Step) {
            reason.add(&format!("{}, and come back.", step.phrase()), &[]);
            return Some(Advice::new(step, Some(goal), reason, false));
        }
        Advice::toward(routes, goal, if by_shot { Purpose::Shoot } else { Purpose::Visit }, reason, false)
    }
}

pub fn judge(journal: &Journal, action: Action) -> Verdict {
    if let Action::Step(dir) = action
        && let Some(room) = journal.chart.step(journal.hero, dir)
        && journal.is_plainly_safe(room)
    {
        return Verdict::SAFE;
    }
    match Coach::new(journal) {
        Some(coach) => Verdict::by_risk(coach.risk(action), &|| coach.has_way_forward(&coach.safe_routes())),
        None => Verdict::by_risk(None, &|| false),
    }
}
