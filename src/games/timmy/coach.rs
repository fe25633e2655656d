//! The coach for Timmy: picks the next cell to head for, and grades moves.
//!
//! It heads for a friend or the open exit if it can, and otherwise for the safe cell with the simplest
//! proof. Only when no cell in reach is proved safe does it name the one least likely to be a mine.

use super::deduce::{Deductions, Fact};
use super::survey::{Cell, Source, Survey};
use super::{count, proof};
use crate::model::action::{Action, Refusal};
use crate::model::advice::{Advice, Purpose, Reason, Risk, Verdict};
use crate::model::grid::{Grid, Pos};
use crate::model::message::{Message, msg};
use crate::model::route::Routes;
use crate::model::work::{Budget, finish, pause};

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
        Advice::conclude(self.safe_way(budget).await.or_else(|| self.best_bet()), risks, stuck)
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

    /// A friend, the open exit or a cell that a flag has opened, which take no proof.
    fn plain_goal(&self, goals: &[Pos]) -> Option<(Pos, Reason)> {
        let first = |test: &dyn Fn(Pos) -> bool| goals.iter().copied().find(|&at| test(at));
        let survey = self.survey;
        let at = first(&|at| survey.cells[at] == Cell::Friend || survey.exit == Some(at))
            .or_else(|| first(&|at| survey.cells[at] != Cell::Unknown))?;
        let says = if survey.exit == Some(at) {
            msg!("timmy-to-exit", at)
        } else if survey.cells[at] == Cell::Friend {
            msg!("timmy-to-friend", at)
        } else {
            msg!("timmy-flag-showed", at)
        };
        Some((at, Reason::new(says, &[at])))
    }

    async fn safe_way(&self, budget: &mut Budget) -> Option<Advice> {
        let goals = self.safe_goals();
        let (goal, reason) = match self.plain_goal(&goals) {
            Some(plain) => plain,
            None => proof::easiest(self.survey, &self.certainties(), &goals, budget).await?,
        };
        Advice::toward(&self.routes, goal, Purpose::Visit, reason, true)
    }

    /// Why an unknown cell is safe, or why it is a mine. `None` if it is not certain to be either.
    pub async fn prove(&self, at: Pos, budget: &mut Budget) -> Option<Reason> {
        let certain = self.certainties();
        if certain[at] == Fact::Undecided {
            return None;
        }
        let (_, reason) = proof::easiest(self.survey, &certain, &[at], budget).await?;
        Some(reason)
    }

    /// What is true of each cell in every layout that fits.
    fn certainties(&self) -> Grid<Fact> {
        let mut facts = Grid::new(self.survey.size, Fact::Undecided);
        for at in self.survey.size.cells() {
            match self.risk(at) {
                Some(0.0) => facts[at] = Fact::Safe,
                Some(1.0) => facts[at] = Fact::Mine,
                _ => {}
            }
        }
        facts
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
    // A warning is given without a pause, so it gets only a short count.
    let budget = &mut Budget(count::SIDE_ALLOWANCE);
    let coach = finish(Coach::new(survey, budget));
    let unwanted_risk = if action.is_aimed() { 0.0 } else { 1.0 };
    if survey.cells[at] != Cell::Unknown || coach.risk(at) != Some(unwanted_risk) {
        return None;
    }
    finish(coach.prove(at, budget))
}

/// The next step of a sweep: toward the nearest friend, or unopened cell beside a 0.
pub fn sweep_step(survey: &Survey) -> Option<Action> {
    let routes = Routes::new(&survey.size, survey.hero, &|at| survey.cells[at].number().is_some());
    let goal = routes.reached.iter().find(|&&at| {
        survey.cells[at].number().is_none() && survey.cells[at] != Cell::Flagged && survey.is_plainly_safe(at)
    })?;
    routes.steps(*goal).first().copied().map(Action::Step)
}
