//! The coach for Timmy: picks the next cell to head for, and grades moves.

use super::count;
use super::deduce::{Deductions, Fact, Skill};
use super::explain::{self, Proof};
use super::rules::{Cell, Source, Survey};
use crate::action::{Action, Refusal};
use crate::advice::{Advice, Purpose, Reason, Risk, Verdict};
use crate::grid::{Grid, Pos};
use crate::route::Routes;
use crate::words::percent;

/// How many of the nearest safe cells are compared for the shortest proof.
const PROOFS_COMPARED: usize = 12;

pub struct Coach<'a> {
    survey: &'a Survey,
    /// Walks over known ground, out to the unknown cells that border it.
    routes: Routes,
    deductions: Deductions,
    chances: Option<Grid<f64>>,
}

impl<'a> Coach<'a> {
    pub fn new(survey: &'a Survey) -> Self {
        let routes = Routes::new(&survey.size, survey.hero, &|at| survey.cells[at].number().is_some());
        let mut deductions = Deductions::new(survey);
        while deductions.advance(Skill::TwoNumbers) {}
        let chances = count::chances(&deductions, &deductions.clues(), &mut count::budget());
        Self { survey, routes, deductions, chances }
    }

    pub fn odds(&self) -> Vec<(Pos, Risk)> {
        self.survey.cells.find(Cell::Unknown).into_iter().map(|at| (at, self.risk(at))).collect()
    }

    pub fn advise(&self) -> Result<Advice, Refusal> {
        let risks = self
            .survey
            .legal_moves()
            .into_iter()
            .map(|(action, at)| (action, self.risk_of(action, at)))
            .collect();
        let walls = self.routes.select(&|at| self.survey.cells[at].number().is_none());
        let stuck = Reason::new("Mines block every way on, so the exit cannot be reached.", &walls);
        Advice::conclude(self.safe_way().or_else(|| self.best_bet()), risks, stuck)
    }

    fn risk(&self, at: Pos) -> Risk {
        match self.deductions.facts[at] {
            Fact::Safe => Some(0.0),
            Fact::Mine => Some(1.0),
            Fact::Open => self.chances.as_ref().map(|chances| chances[at]),
        }
    }

    fn risk_of(&self, action: Action, at: Pos) -> Risk {
        if matches!(action, Action::Flag(_)) { Some(0.0) } else { self.risk(at) }
    }

    /// The reachable cells that are proved safe and might be the exit, nearest first.
    fn safe_goals(&self) -> Vec<Pos> {
        self.routes.select(&|at| {
            matches!(self.survey.cells[at], Cell::Unknown | Cell::Safe { by: Source::Flag, .. })
                && self.risk(at) == Some(0.0)
        })
    }

    fn safe_way(&self) -> Option<Advice> {
        let goals = self.safe_goals();
        let (goal, reason) = self.simplest_proof(&goals).or_else(|| {
            let by_contradiction = |&goal| Some((goal, explain::by_contradiction(&self.deductions, goal)?));
            let by_counting = |&goal| (goal, explain::by_counting(&Deductions::new(self.survey), goal));
            goals
                .iter()
                .take(PROOFS_COMPARED)
                .find_map(by_contradiction)
                .or_else(|| goals.first().map(by_counting))
        })?;
        Advice::toward(&self.routes, goal, Purpose::Visit, reason, true)
    }

    /// Reasons only as far as the first goal to be proved, so that no harder argument is used.
    fn simplest_proof(&self, goals: &[Pos]) -> Option<(Pos, Reason)> {
        let mut known = Deductions::new(self.survey);
        if let Some(&opened) = goals.iter().find(|&&at| known.facts[at] == Fact::Safe) {
            return Some((
                opened,
                Reason::new(
                    &format!("A flag showed that {opened} is safe, and it may be the exit."),
                    &[opened],
                ),
            ));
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
            Some(risk) => format!(
                "No cell in reach is certain. {goal} is the best bet, safe {} of the time.",
                percent(1.0 - risk)
            ),
            None => format!("There are too many layouts to count, so the odds on {goal} are unknown."),
        };
        let numbers =
            self.survey.size.select(&|at| at.distance(goal) == 1 && self.survey.cells[at].number().is_some());
        let mut reason = Reason::new(&odds, &numbers);
        let by_flag = self.survey.flags > 0;
        reason.add(
            if by_flag { "A flag tests it with no risk." } else { "No flags are left to test it." },
            &[],
        );
        Advice::toward(
            &self.routes,
            goal,
            if by_flag { Purpose::Flag } else { Purpose::Visit },
            reason,
            by_flag,
        )
    }
}

pub fn judge(survey: &Survey, action: Action) -> Verdict {
    match (action, survey.target(action)) {
        (Action::Step(_), Ok(at)) if !survey.is_plainly_safe(at) => {
            let coach = Coach::new(survey);
            Verdict::by_risk(coach.risk(at), &|| survey.flags > 0 || !coach.safe_goals().is_empty())
        }
        _ => Verdict::SAFE,
    }
}

pub fn warning(survey: &Survey, action: Action) -> Option<Reason> {
    let (at, known) = (survey.target(action).ok()?, Coach::new(survey).deductions);
    (known.facts[at] == Fact::Mine).then(|| Proof::of(&known, &[at]).reason())
}
