//! The coach for Timmy: picks the next cell to head for, and grades moves.
//!
//! It heads for a friend or the open exit if it can, and otherwise for the safe cell with the simplest
//! proof. A buried hatch is dug for as soon as it has one site left. Only when no cell in reach is proved safe does it name the one least likely to be a mine.

use super::deduce::{Deductions, Fact};
use super::settings::DIG;
use super::survey::{Cell, Source, Survey};
use super::tally::Tally;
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
    /// Of the buried hatch, if there is one.
    sites: Vec<Pos>,
    tallies: Option<Grid<Tally>>,
}

impl<'a> Coach<'a> {
    pub async fn new(survey: &'a Survey, budget: &mut Budget) -> Self {
        budget.spend(CELL_COST * survey.size.area());
        let routes = Routes::new(&survey.size, survey.hero, &|at| survey.cells[at].number().is_some());
        let deductions = Deductions::complete(survey);
        let sites = survey.sites();
        let tallies = budget
            .lend(count::ALLOWANCE, async |budget| {
                count::tallies(&deductions, &deductions.clues(), &sites, budget).await
            })
            .await;
        Self { survey, routes, deductions, sites, tallies }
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
        Advice::conclude(self.safe_way(budget).await.or_else(|| self.gamble()), risks, stuck)
    }

    pub fn risk(&self, at: Pos) -> Risk {
        self.risk_by(at, if self.survey.is_buried() { Tally::chance_with_hatch } else { Tally::chance })
    }

    /// As if there were no signposts.
    fn risk_by_numbers(&self, at: Pos) -> Risk {
        self.risk_by(at, Tally::chance)
    }

    fn risk_by(&self, at: Pos, chance: fn(Tally) -> f64) -> Risk {
        match self.deductions.facts[at] {
            Fact::Safe => Some(0.0),
            Fact::Mine => Some(1.0),
            Fact::Undecided => self.tallies.as_ref().map(|tallies| chance(tallies[at])),
        }
    }

    /// The chance that a dig on a cell finds nothing. A site is as likely as it is to be free of a mine.
    pub fn risk_of_digging(&self, at: Pos) -> Risk {
        if !self.sites.contains(&at) {
            return Some(1.0);
        }
        let chance_free = |site| Some(1.0 - self.risk_by_numbers(site)?);
        let others = self.sites.iter().filter(|&&site| site != at).map(|&site| chance_free(site));
        let elsewhere = others.sum::<Option<f64>>()?;
        if elsewhere == 0.0 { Some(0.0) } else { Some(elsewhere / (elsewhere + chance_free(at)?)) }
    }

    /// The one site that is not proved to be a mine.
    pub fn hatch(&self) -> Option<Pos> {
        let mut left = self.sites.iter().copied().filter(|&site| self.risk_by_numbers(site) != Some(1.0));
        left.next().filter(|_| left.next().is_none())
    }

    fn hatch_in_reach(&self) -> Option<Pos> {
        self.hatch().filter(|&hatch| self.routes.reaches(hatch) && self.survey.friends().is_empty())
    }

    pub async fn prove_hatch(&self, hatch: Pos, budget: &mut Budget) -> Reason {
        proof::of_hatch(self.survey, &self.certainties(Self::risk_by_numbers), hatch, budget).await
    }

    fn risk_of(&self, action: Action, at: Pos) -> Risk {
        match action {
            DIG => self.risk_of_digging(at),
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
            Cell::Unknown | Cell::Friend | Cell::Signpost => self.risk(at) == Some(0.0),
            Cell::Safe { by: Source::Flag, .. } => survey.exit.is_none() && !survey.is_buried(),
            Cell::Safe { .. } | Cell::Flagged => false,
        })
    }

    /// A friend, a signpost, the open exit or a cell that a flag has opened, which take no proof.
    fn plain_goal(&self, goals: &[Pos]) -> Option<(Pos, Reason)> {
        let first = |test: &dyn Fn(Pos) -> bool| goals.iter().copied().find(|&at| test(at));
        let survey = self.survey;
        let at = first(&|at| survey.cells[at] == Cell::Friend || survey.exit == Some(at))
            .or_else(|| first(&|at| survey.cells[at] != Cell::Unknown))?;
        let says = if survey.exit == Some(at) {
            msg!("timmy-to-exit", at)
        } else if survey.cells[at] == Cell::Friend {
            msg!("timmy-to-friend", at)
        } else if survey.cells[at] == Cell::Signpost {
            msg!("timmy-to-signpost", at)
        } else {
            msg!("timmy-flag-showed", at)
        };
        Some((at, Reason::new(says, &[at])))
    }

    async fn safe_way(&self, budget: &mut Budget) -> Option<Advice> {
        if let Some(hatch) = self.hatch_in_reach() {
            return self.dig_at(hatch, self.prove_hatch(hatch, budget).await, true);
        }
        let goals = self.safe_goals();
        let (goal, reason) = match self.plain_goal(&goals) {
            Some(plain) => plain,
            None => self.easiest_proof(&goals, budget).await?,
        };
        Advice::toward(&self.routes, goal, Purpose::Visit, reason, true)
    }

    fn dig_at(&self, site: Pos, mut reason: Reason, certain: bool) -> Option<Advice> {
        if site != self.survey.hero {
            return Advice::toward(&self.routes, site, Purpose::Dig, reason, certain);
        }
        reason.order(msg!("advice-order", order = DIG.order()));
        Some(Advice::new(DIG, Some(site), Purpose::Dig, reason, certain))
    }

    /// Why an unknown cell is safe, or why it is a mine. `None` if it is not certain to be either.
    pub async fn prove(&self, at: Pos, budget: &mut Budget) -> Option<Reason> {
        if !matches!(self.risk(at), Some(0.0 | 1.0)) {
            return None;
        }
        Some(self.easiest_proof(&[at], budget).await?.1)
    }

    /// Each of the goals is certain. The numbers alone are tried first.
    async fn easiest_proof(&self, goals: &[Pos], budget: &mut Budget) -> Option<(Pos, Reason)> {
        let by_numbers = self.certainties(Self::risk_by_numbers);
        let plain_goals: Vec<Pos> =
            goals.iter().copied().filter(|&at| by_numbers[at] != Fact::Undecided).collect();
        if let Some(proof) = proof::easiest(self.survey, &by_numbers, &plain_goals, budget).await {
            return Some(proof);
        }
        let certain = self.certainties(Self::risk);
        proof::with_signs(self.survey, &by_numbers, &certain, self.hatch(), goals, budget).await
    }

    /// What is true of each cell in every layout that fits.
    fn certainties(&self, risk: fn(&Self, Pos) -> Risk) -> Grid<Fact> {
        let mut facts = Grid::new(self.survey.size, Fact::Undecided);
        for at in self.survey.size.cells() {
            match risk(self, at) {
                Some(0.0) => facts[at] = Fact::Safe,
                Some(1.0) => facts[at] = Fact::Mine,
                _ => {}
            }
        }
        facts
    }

    fn open_questions(&self) -> Vec<Pos> {
        self.routes.select(&|at| self.survey.cells[at] == Cell::Unknown && self.risk(at) != Some(1.0))
    }

    fn has_sure_way_on(&self) -> bool {
        let can_test =
            self.survey.can_test() && (!self.survey.is_buried() || !self.open_questions().is_empty());
        can_test || !self.safe_goals().is_empty() || self.hatch_in_reach().is_some()
    }

    /// A dig, if that is less of a risk than any cell.
    fn gamble(&self) -> Option<Advice> {
        match (self.best_bet(), self.best_dig()) {
            (Some(step), Some(dig)) if dig.stake.is_some() && dig.stake < step.stake => Some(dig),
            (step, dig) => step.or(dig),
        }
    }

    /// Every site that has been walked on is as likely as any other, so the nearest will do.
    fn best_dig(&self) -> Option<Advice> {
        if !self.survey.friends().is_empty() {
            return None;
        }
        let site = *self.routes.select(&|at| self.sites.contains(&at) && self.routes.crosses(at)).first()?;
        let stake = self.risk_of_digging(site);
        let says = match stake {
            Some(risk) => msg!("timmy-best-dig", site, chance = Message::percent(1.0 - risk)),
            None => msg!("timmy-odds-unknown", goal = site),
        };
        let signs: Vec<Pos> = self.survey.signs.iter().map(|sign| sign.at).collect();
        Some(Advice { stake, ..self.dig_at(site, Reason::new(says, &signs), false)? })
    }

    /// With nothing proved safe: the likeliest cell to open, by flag while flags last.
    fn best_bet(&self) -> Option<Advice> {
        let open = self.open_questions();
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
    let could_lose =
        if action.is_aimed() { survey.strict } else { action == DIG || !survey.is_plainly_safe(at) };
    if !could_lose {
        return Verdict::SAFE;
    }
    if budget.is_spent() {
        return Verdict::UNKNOWN;
    }
    let coach = Coach::new(survey, budget).await;
    Verdict::by_risk(coach.risk_of(action, at), &|| coach.has_sure_way_on())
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
