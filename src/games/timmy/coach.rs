//! The coach for Timmy: picks the next cell to head for, and grades moves.
//!
//! It heads for a friend or the open exit if it can, and otherwise for the safe cell with the simplest
//! proof. Only when no cell in reach is proved safe does it name the one least likely to be a mine.

use super::count;
use super::deduce::{Deductions, Fact, Skill};
use super::explain::{self, Proof};
use super::survey::{Cell, Source, Survey};
use crate::model::action::{Action, Refusal};
use crate::model::advice::{Advice, Purpose, Reason, Risk, Verdict};
use crate::model::grid::{Grid, Pos};
use crate::model::message::{Message, msg};
use crate::model::route::Routes;
use crate::model::work::{Budget, pause};

/// How many of the nearest safe cells are compared for the shortest proof.
const PROOFS_COMPARED: usize = 12;
/// What reasoning about a field costs of the budget, for each of its cells.
const CELL_COST: usize = 200;

pub struct Coach<'a> {
    survey: &'a Survey,
    /// Walks over known ground, out to the unknown cells that border it.
    routes: Routes,
    deductions: Deductions,
    chances: Option<Grid<f64>>,
}

impl<'a> Coach<'a> {
    pub async fn new(survey: &'a Survey, budget: &mut Budget) -> Self {
        budget.spend(CELL_COST * survey.size.area());
        let routes = Routes::new(&survey.size, survey.hero, &|at| survey.cells[at].number().is_some());
        let deductions = Deductions::complete(survey);
        let chances = budget
            .lend(count::ALLOWANCE, async |budget| {
                count::chances(&deductions, &deductions.clues(), budget).await
            })
            .await;
        Self { survey, routes, deductions, chances }
    }

    pub fn odds(&self) -> Vec<(Pos, Risk)> {
        self.survey.cells.find(Cell::Unknown).into_iter().map(|at| (at, self.risk(at))).collect()
    }

    pub async fn advise(&self, budget: &mut Budget) -> Result<Advice, Refusal> {
        pause().await;
        let risks = self
            .survey
            .legal_moves()
            .into_iter()
            .map(|(action, at)| (action, self.risk_of(action, at)))
            .collect();
        let walls = self.routes.select(&|at| self.survey.cells[at].number().is_none());
        let stuck = Reason::new(msg!("timmy-stuck"), &walls);
        Advice::conclude(self.safe_way(budget).or_else(|| self.best_bet()), risks, stuck)
    }

    pub fn risk(&self, at: Pos) -> Risk {
        match self.deductions.facts[at] {
            Fact::Safe => Some(0.0),
            Fact::Mine => Some(1.0),
            Fact::Undecided => self.chances.as_ref().map(|chances| chances[at]),
        }
    }

    fn risk_of(&self, action: Action, at: Pos) -> Risk {
        match action {
            Action::Flag(_) if self.survey.strict => self.risk(at).map(|risk| 1.0 - risk),
            Action::Flag(_) => Some(0.0),
            _ => self.risk(at),
        }
    }

    /// The reachable cells that are proved safe and would bring the end nearer, nearest first.
    fn safe_goals(&self) -> Vec<Pos> {
        let survey = self.survey;
        if let Some(exit) = survey.exit
            && survey.friends().is_empty()
        {
            return self.routes.select(&|at| at == exit);
        }
        self.routes.select(&|at| match survey.cells[at] {
            Cell::Unknown | Cell::Friend => self.risk(at) == Some(0.0),
            Cell::Safe { by: Source::Flag, .. } => survey.exit.is_none(),
            Cell::Safe { .. } | Cell::Flagged => false,
        })
    }

    /// A friend or the open exit, which take no proof.
    fn friend_or_exit(&self, goals: &[Pos]) -> Option<(Pos, Reason)> {
        let &at = goals
            .iter()
            .find(|&&at| self.survey.cells[at] == Cell::Friend || self.survey.exit == Some(at))?;
        let says = if self.survey.exit == Some(at) {
            msg!("timmy-to-exit", at)
        } else {
            msg!("timmy-to-friend", at)
        };
        Some((at, Reason::new(says, &[at])))
    }

    fn safe_way(&self, budget: &mut Budget) -> Option<Advice> {
        let goals = self.safe_goals();
        let (goal, reason) = self
            .friend_or_exit(&goals)
            .or_else(|| self.simplest_proof(&goals))
            .or_else(|| self.shortest_contradiction(&goals))
            .or_else(|| self.nearest_by_counting(&goals, budget))?;
        Advice::toward(&self.routes, goal, Purpose::Visit, reason, true)
    }

    fn shortest_contradiction(&self, goals: &[Pos]) -> Option<(Pos, Reason)> {
        let prove =
            |&goal: &Pos| Some((goal, explain::by_contradiction(&self.deductions, goal, Fact::Safe)?));
        goals.iter().filter_map(prove).take(PROOFS_COMPARED).min_by_key(|(_, reason)| reason.clauses.len())
    }

    fn nearest_by_counting(&self, goals: &[Pos], budget: &mut Budget) -> Option<(Pos, Reason)> {
        let &goal = goals.first()?;
        Some((goal, explain::simplest(self.survey, goal, Fact::Safe, budget)))
    }

    /// Reasons only as far as the first goal to be proved, so that no harder argument is used.
    fn simplest_proof(&self, goals: &[Pos]) -> Option<(Pos, Reason)> {
        let mut known = Deductions::new(self.survey);
        if let Some(&opened) = goals.iter().find(|&&at| known.facts[at] == Fact::Safe) {
            return Some((opened, Reason::new(msg!("timmy-flag-showed", at = opened), &[opened])));
        }
        while known.advance(Skill::TwoNumbers) {
            let proved = goals.iter().filter(|&&at| known.facts[at] == Fact::Safe).take(PROOFS_COMPARED);
            let shortest =
                proved.map(|&at| (at, Proof::of(&known, &[at]))).min_by_key(|(_, proof)| proof.length());
            if let Some((goal, proof)) = shortest {
                return Some((goal, proof.reason()));
            }
        }
        None
    }

    /// With nothing proved safe: the likeliest cell to open, by flag while flags last.
    fn best_bet(&self) -> Option<Advice> {
        let open =
            self.routes.select(&|at| self.survey.cells[at] == Cell::Unknown && self.risk(at) != Some(1.0));
        let rank = |at: Pos| self.risk(at).unwrap_or(1.0);
        // Equal odds can differ in their last digit, and the nearer cell should still win.
        let goal =
            open.into_iter().reduce(|best, at| if rank(at) + 1e-9 < rank(best) { at } else { best })?;
        let odds = match self.risk(goal) {
            Some(risk) => msg!("timmy-best-bet", goal, chance = Message::percent(1.0 - risk)),
            None => msg!("timmy-odds-unknown", goal),
        };
        let numbers =
            self.survey.size.select(&|at| at.distance(goal) == 1 && self.survey.cells[at].number().is_some());
        let mut reason = Reason::new(odds, &numbers);
        let by_flag = self.survey.can_test();
        let aside = if by_flag {
            msg!("timmy-flag-tests")
        } else if self.survey.strict {
            msg!("strict-no-guess")
        } else {
            msg!("timmy-no-flag-to-test")
        };
        reason.add(aside, &[]);
        let purpose = if by_flag { Purpose::Flag } else { Purpose::Visit };
        let advice = Advice::toward(&self.routes, goal, purpose, reason, by_flag)?;
        let stake = if by_flag { None } else { self.risk(goal) };
        Some(Advice { stake, ..advice })
    }
}

pub async fn judge(survey: &Survey, action: Action, budget: &mut Budget) -> Verdict {
    let Ok(at) = survey.target(action) else { return Verdict::SAFE };
    let could_lose = if action.is_aimed() { survey.strict } else { !survey.is_plainly_safe(at) };
    if !could_lose {
        return Verdict::SAFE;
    }
    if budget.is_spent() {
        return Verdict::UNKNOWN;
    }
    let coach = Coach::new(survey, budget).await;
    Verdict::by_risk(coach.risk_of(action, at), &|| survey.can_test() || !coach.safe_goals().is_empty())
}

/// The proof that a step was onto a mine, or that a flag was on a safe cell, where there is one.
pub fn warning(survey: &Survey, action: Action) -> Option<Reason> {
    let at = survey.target(action).ok()?;
    let known = Deductions::complete(survey);
    let unwanted = if action.is_aimed() { Fact::Safe } else { Fact::Mine };
    if known.facts[at] != unwanted {
        return None;
    }
    Some(Proof::of(&known, &[at]).reason())
}

/// The next step of a sweep: toward the nearest friend, or unopened cell beside a 0.
pub fn sweep_step(survey: &Survey) -> Option<Action> {
    let routes = Routes::new(&survey.size, survey.hero, &|at| survey.cells[at].number().is_some());
    let goal = routes.reached.iter().find(|&&at| {
        survey.cells[at].number().is_none() && survey.cells[at] != Cell::Flagged && survey.is_plainly_safe(at)
    })?;
    routes.steps(*goal).first().copied().map(Action::Step)
}
