//! Puts a proof that a cell is safe, or a mine, into words.
//!
//! Three kinds of proof are tried, simplest first. If `deduce` settles the cell, its record is walked
//! backward from there, and only the steps that the conclusion rests on are told. Failing that, the
//! opposite is supposed, and followed one number at a time until some number breaks. Failing that too,
//! the layouts are counted, and the proof names a set of numbers that settles the cell together with
//! the mine total. The words are made from the very steps that proved the fact.

use super::deduce::{Argument, Deductions, Fact, Skill, Step};
use super::survey::Survey;
use super::{count, scene};
use crate::games::toolkit::fewest_clues;
use crate::model::advice::Reason;
use crate::model::grid::{Pos, merge};
use crate::model::message::{Message, msg};
use crate::model::work::{Budget, finish};

/// The recorded steps that a conclusion rests on, latest first, each with the cells needed of it.
pub struct Proof<'a> {
    known: &'a Deductions,
    steps: Vec<(usize, Vec<Pos>)>,
}

impl<'a> Proof<'a> {
    pub fn of(known: &'a Deductions, goals: &[Pos]) -> Self {
        let mut proof = Self { known, steps: Vec::new() };
        let mut wanted = goals.to_vec();
        for index in (0..known.steps.len()).rev() {
            let mut cells = wanted.clone();
            cells.retain(|&at| known.settled_by[at] == Some(index as u16));
            if !cells.is_empty() {
                merge(&mut wanted, &proof.premises(index));
                proof.steps.push((index, cells));
            }
        }
        proof
    }

    pub fn length(&self) -> usize {
        self.steps.len()
    }

    pub fn arguments(&self) -> impl Iterator<Item = Argument> {
        self.steps.iter().map(|(index, _)| self.known.steps[*index].argument)
    }

    pub fn reason(&self) -> Reason {
        let mut reason = Reason::default();
        for (index, cells) in self.steps.iter().rev() {
            let Step { argument, proves } = self.known.steps[*index];
            let mut mines = self.premises(*index);
            mines.retain(|&at| self.known.facts[at] == Fact::Mine);
            reason.add(self.sentence(*index, cells, &mines), &numbers_in(argument));
            reason.cite(&mines);
            if proves == Fact::Mine {
                merge(&mut mines, cells);
            }
            reason.set_ghosts(scene::ghosts(&mines));
        }
        reason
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

    fn sentence(&self, index: usize, cells: &[Pos], mines: &[Pos]) -> Message {
        let Step { argument, proves } = self.known.steps[index];
        let grounds = match argument {
            Argument::Supposed => return msg!("timmy-suppose", cells, mine = proves == Fact::Mine),
            Argument::Total => msg!("timmy-all-found", mines = self.known.mines),
            Argument::Number(at) if proves == Fact::Mine => {
                msg!("timmy-just-enough", at, number = self.number(at))
            }
            Argument::Number(at) if mines.is_empty() => msg!("timmy-shows-zero", at),
            Argument::Number(at) => msg!("timmy-touches", at, number = self.number(at), mines),
            Argument::Pair { needy, full } => self.pair_grounds(index, needy, full, mines),
        };
        if proves == Fact::Mine {
            msg!("timmy-so-mines", grounds, cells)
        } else {
            msg!("timmy-so-safe", grounds, cells)
        }
    }

    fn pair_grounds(&self, index: usize, needy: Pos, full: Pos, mines: &[Pos]) -> Message {
        let is_shared =
            |at: Pos| at.distance(needy) == 1 && at.distance(full) == 1 && self.was_undecided_at(at, index);
        let shared = &self.known.facts.size().select(&is_shared);
        let found = |at: Pos| mines.iter().filter(|mine| mine.distance(at) == 1).count();
        let wants = |at: Pos| match found(at) {
            0 => msg!("timmy-needs", at, mines = self.number(at)),
            found => msg!("timmy-needs-more", at, mines = self.number(at) - found),
        };
        let taken = self.number(full) - found(full);
        match self.known.steps[index].proves {
            Fact::Mine => msg!("timmy-allows-only", wants = wants(needy), other = full, taken, shared),
            _ => msg!("timmy-must-have", wants = wants(full), other = needy, taken, shared),
        }
    }

    fn number(&self, at: Pos) -> usize {
        self.known.numbers[at].unwrap_or(0).into()
    }
}

fn numbers_in(argument: Argument) -> Vec<Pos> {
    match argument {
        Argument::Number(at) => vec![at],
        Argument::Pair { needy, full } => vec![needy, full],
        Argument::Total | Argument::Supposed => Vec::new(),
    }
}

/// The proof of a fact that uses the simplest reasoning that works.
pub fn simplest(survey: &Survey, goal: Pos, fact: Fact, budget: &mut Budget) -> Reason {
    let mut known = Deductions::new(survey);
    while known.facts[goal] == Fact::Undecided && known.advance(Skill::TwoNumbers) {}
    if known.facts[goal] == fact {
        return Proof::of(&known, &[goal]).reason();
    }
    if let Some(reason) = by_contradiction(&known, goal, fact) {
        return reason;
    }
    let given = Deductions::new(survey);
    budget.lend_briefly(count::SIDE_ALLOWANCE, |budget| by_counting(&given, goal, fact, budget))
}

/// Supposes something of a cell, and follows it one number at a time to a number that it breaks.
pub fn refute(known: &Deductions, goal: Pos, supposed: Fact) -> Option<(Deductions, Pos)> {
    let mut trial = known.clone();
    trial.suppose(goal, supposed);
    loop {
        if let Some(broken) = trial.broken_number() {
            return Some((trial, broken));
        }
        if !trial.advance(Skill::OneNumber) {
            return None;
        }
    }
}

pub fn by_contradiction(known: &Deductions, goal: Pos, fact: Fact) -> Option<Reason> {
    let mine = fact == Fact::Mine;
    let opposite = if mine { Fact::Safe } else { Fact::Mine };
    let (trial, broken) = refute(known, goal, opposite)?;
    let around = |fact| trial.facts.size().select(&|at| at.distance(broken) == 1 && trial.facts[at] == fact);
    let mines = around(Fact::Mine);
    let number = usize::from(trial.numbers[broken]?);
    let (premises, fault) = if mines.len() > number {
        (mines.clone(), msg!("timmy-too-many", broken, number, mines = &mines, goal, mine))
    } else {
        (around(Fact::Safe), msg!("timmy-too-few", broken, number, goal, mine))
    };
    let mut reason = Proof::of(&trial, &premises).reason();
    reason.add(fault, &[broken]);
    reason.cite(&mines);
    // Mines that exist only in the supposition are no evidence.
    for clause in &mut reason.clauses {
        clause.evidence.retain(|&at| known.facts[at] != Fact::Undecided);
    }
    Some(reason)
}

/// Names the fewest numbers that, with the mine total, settle `goal`.
/// `given` holds only what the player was shown.
fn by_counting(given: &Deductions, goal: Pos, fact: Fact, budget: &mut Budget) -> Reason {
    let certainty = if fact == Fact::Mine { 1.0 } else { 0.0 };
    let mut proves = |clues: &[Pos]| {
        finish(count::chances(given, clues, budget)).is_some_and(|chances| chances[goal] == certainty)
    };
    let clues = finish(fewest_clues(&given.clues(), goal, &mut proves));
    let flagged = given.facts.find(Fact::Mine);
    let numbers = &clues;
    let mines = given.mines - flagged.len();
    let why = if fact == Fact::Mine {
        msg!("timmy-total-mine", goal, mines, numbers)
    } else if clues.iter().any(|clue| clue.distance(goal) == 1) {
        msg!("timmy-total-near", goal, mines, numbers)
    } else {
        msg!("timmy-total-far", goal, mines, numbers)
    };
    let mut reason = Reason::new(why, &clues);
    reason.cite(&flagged);
    reason
}
