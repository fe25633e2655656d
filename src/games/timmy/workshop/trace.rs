//! How much of a record of deductions a conclusion rests on, by which a puzzle is rated.

use crate::games::timmy::deduce::{Argument, Deductions, Fact, Step};
use crate::model::grid::{Pos, merge};

/// The recorded steps that a conclusion rests on, latest first.
pub struct Trace<'a> {
    known: &'a Deductions,
    steps: Vec<usize>,
}

impl<'a> Trace<'a> {
    pub fn of(known: &'a Deductions, goals: &[Pos]) -> Self {
        let mut trace = Self { known, steps: Vec::new() };
        let mut wanted = goals.to_vec();
        for index in (0..known.steps.len()).rev() {
            if wanted.iter().any(|&at| known.settled_by[at] == Some(index as u16)) {
                merge(&mut wanted, &trace.premises(index));
                trace.steps.push(index);
            }
        }
        trace
    }

    pub fn length(&self) -> usize {
        self.steps.len()
    }

    pub fn arguments(&self) -> impl Iterator<Item = Argument> {
        self.steps.iter().map(|index| self.known.steps[*index].argument)
    }

    /// The settled cells that a step relies on.
    fn premises(&self, index: usize) -> Vec<Pos> {
        let Step { argument, proves } = self.known.steps[index];
        let numbers = numbers_in(argument);
        self.known.facts.size().select(&|at| {
            let fact = self.known.facts[at];
            let touches = |number: Pos| number.distance(at) == 1;
            let relevant = match argument {
                Argument::Total => fact == Fact::Mine,
                Argument::Number(number) => touches(number) && fact != proves,
                _ => numbers.iter().copied().any(touches),
            };
            relevant && !self.was_undecided_at(at, index)
        })
    }

    /// Whether a cell was still undecided when a step was taken.
    fn was_undecided_at(&self, at: Pos, index: usize) -> bool {
        self.known.facts[at] == Fact::Undecided
            || self.known.settled_by[at].is_some_and(|step| usize::from(step) >= index)
    }
}

fn numbers_in(argument: Argument) -> Vec<Pos> {
    match argument {
        Argument::Number(at) => vec![at],
        Argument::Pair { needy, full } => vec![needy, full],
        Argument::Total | Argument::Supposed => Vec::new(),
    }
}

/// How many deductions it takes to show that a mine on a cell would break a number, if it would.
pub fn refutation_length(known: &Deductions, goal: Pos) -> Option<usize> {
    let (trial, broken) = known.refute(goal, Fact::Mine)?;
    let premises = trial.around(broken, trial.excess(broken)?);
    Some(Trace::of(&trial, &premises).length() + 1)
}
