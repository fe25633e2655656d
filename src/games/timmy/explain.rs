//! Puts a proof that a cell is safe into words.

use super::count;
use super::deduce::{Argument, Deductions, Fact, Skill, Step};
use crate::advice::Reason;
use crate::games::toolkit::fewest_clues;
use crate::grid::{Pos, merge};
use crate::words::{agree, count as counted, list};

/// The steps told in full. Earlier ones are summed up, and their numbers still light up.
const MOST_TOLD: usize = 4;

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

    pub fn reason(&self) -> Reason {
        let mut reason = Reason::default();
        let mut summed_up = Vec::new();
        for (place, (index, cells)) in self.steps.iter().enumerate().rev() {
            let Step { argument, proves } = self.known.steps[*index];
            let mut mines = self.premises(*index);
            mines.retain(|&at| self.known.facts[at] == Fact::Mine);
            reason.cite(&mines);
            if place >= MOST_TOLD && argument != Argument::Supposed {
                reason.cite(&numbers_in(argument));
                merge(&mut summed_up, if proves == Fact::Mine { cells } else { &[] });
                continue;
            }
            let found = std::mem::take(&mut summed_up);
            if !found.is_empty() {
                reason.add(&format!("The lit numbers put {}.", mines_at(&found, "a ")), &[]);
            }
            reason.add(&self.sentence(*index, cells, &mines), &numbers_in(argument));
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
            relevant && !self.is_open_at(at, index)
        })
    }

    fn is_open_at(&self, at: Pos, index: usize) -> bool {
        self.known.facts[at] == Fact::Open
            || self.known.settled_by[at].is_some_and(|step| usize::from(step) >= index)
    }

    fn sentence(&self, index: usize, cells: &[Pos], mines: &[Pos]) -> String {
        let Step { argument, proves } = self.known.steps[index];
        let verdict = match proves {
            Fact::Mine => agree(cells.len(), "is a mine", "are mines"),
            _ => agree(cells.len(), "is safe", "are safe"),
        };
        let grounds = match argument {
            Argument::Supposed => return format!("Suppose {} were a mine.", list(cells)),
            Argument::Total => format!("All {} in the field are found", counted(self.known.mines, "mine")),
            Argument::Number(at) if proves == Fact::Mine => {
                let number = self.number(at);
                format!(
                    "{at} shows {number} and has just {} that could hide {}",
                    counted(number, "cell"),
                    agree(number, "a mine", "mines")
                )
            }
            Argument::Number(at) if mines.is_empty() => format!("{at} shows 0"),
            Argument::Number(at) => {
                format!("{at} shows {} and touches {}", self.number(at), mines_at(mines, "the "))
            }
            Argument::Pair { needy, full } => self.pair_grounds(index, needy, full, mines),
        };
        format!("{grounds}, so {} {verdict}.", list(cells))
    }

    fn pair_grounds(&self, index: usize, needy: Pos, full: Pos, mines: &[Pos]) -> String {
        let size = self.known.facts.size();
        let shared =
            list(&size.select(&|at| {
                at.distance(needy) == 1 && at.distance(full) == 1 && self.is_open_at(at, index)
            }));
        let found = |number: Pos| mines.iter().filter(|mine| mine.distance(number) == 1).count();
        let wants = |number: Pos| {
            let more = if found(number) > 0 { "more mine" } else { "mine" };
            format!("{number} needs {}", counted(self.number(number) - found(number), more))
        };
        let taken = self.number(full) - found(full);
        match self.known.steps[index].proves {
            Fact::Mine => format!("{}, but {full} allows only {taken} among {shared}", wants(needy)),
            _ => format!("{}, and {needy} must have {taken} among {shared}", wants(full)),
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

/// "the mine at A1", "a mine at A1" or "mines at A1 and B2".
fn mines_at(cells: &[Pos], article: &str) -> String {
    let article = if cells.len() == 1 || article != "a " { article } else { "" };
    format!("{article}{} at {}", agree(cells.len(), "mine", "mines"), list(cells))
}

/// Supposes a mine on `goal`, and follows it one number at a time until some number breaks.
pub fn by_contradiction(known: &Deductions, goal: Pos) -> Option<Reason> {
    let mut trial = known.clone();
    trial.suppose_mine(goal);
    let broken = loop {
        match trial.broken_number() {
            Some(broken) => break broken,
            None if trial.advance(Skill::OneNumber) => {}
            None => return None,
        }
    };
    let around = |fact| trial.facts.size().select(&|at| at.distance(broken) == 1 && trial.facts[at] == fact);
    let (mines, number) = (around(Fact::Mine), usize::from(trial.numbers[broken]?));
    let (premises, fault) = if mines.len() > number {
        (mines.clone(), format!("would touch {}", mines_at(&mines, "a ")))
    } else {
        (around(Fact::Safe), "would have too few cells left".to_owned())
    };
    let mut reason = Proof::of(&trial, &premises).reason();
    reason.add(&format!("But {broken} shows {number} and {fault}, so {goal} is safe."), &[broken]);
    reason.cite(&mines);
    // Mines that exist only in the supposition are no evidence.
    reason.evidence.retain(|&at| known.facts[at] != Fact::Open);
    Some(reason)
}

/// Names the fewest numbers that, with the mine total, leave no room for a mine on `goal`.
/// `given` holds only what the player was shown.
pub fn by_counting(given: &Deductions, goal: Pos) -> Reason {
    let budget = &mut count::budget();
    let mut proves =
        |clues: &[Pos]| count::chances(given, clues, budget).is_some_and(|chances| chances[goal] == 0.0);
    let clues = fewest_clues(&given.clues(), goal, &mut proves);
    let flagged = given.facts.find(Fact::Mine);
    let (numbers, left) = (list(&clues), counted(given.mines - flagged.len(), "unflagged mine"));
    let why = if clues.iter().any(|clue| clue.distance(goal) == 1) {
        format!(
            "With a mine on {goal}, the {left} could not give {numbers} their exact numbers, so {goal} is safe."
        )
    } else {
        format!("It takes the {left} to satisfy {numbers}. None is left over, so {goal} is safe.")
    };
    let mut reason = Reason::new(&why, &clues);
    reason.cite(&flagged);
    reason
}
