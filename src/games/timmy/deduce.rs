//! Reasoning as a person does it, one small step at a time.
//!
//! There are four arguments, and each round uses the simplest that proves anything. A 0 makes its
//! neighbours safe. A number that has all its mines makes the rest safe, and one with just enough
//! cells left makes them all mines. Once every mine is found, all else is safe. Last, where one number
//! must put as many mines on the cells that it shares with another as that other can take, the first
//! one's own cells are mines and the other's are safe. Each argument holds in every layout that fits,
//! so what is proved here is certain. Some true things take more than this, and `count` finds those.

use super::survey::{Cell, Survey};
use crate::model::grid::{Grid, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Undecided,
    Safe,
    Mine,
}

impl Fact {
    pub fn opposite(self) -> Self {
        match self {
            Self::Undecided => Self::Undecided,
            Self::Safe => Self::Mine,
            Self::Mine => Self::Safe,
        }
    }
}

/// The kinds of argument, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Zeros,
    OneNumber,
    MineTotal,
    TwoNumbers,
}

#[derive(Clone)]
pub struct Deductions {
    pub facts: Grid<Fact>,
    pub numbers: Grid<Option<u8>>,
    pub mines: usize,
    /// Numbers that may still have undecided neighbours.
    unfinished: Vec<Pos>,
}

/// A number's undecided neighbours, and the mines that it still needs among them.
#[derive(Clone, Copy)]
struct Constraint {
    at: Pos,
    /// A set of cells: see [`bit`].
    undecided: u64,
    needed: i32,
}

/// Two numbers that share a neighbour span less than eight cells, so their bits never alias.
fn bit(at: Pos) -> u64 {
    1 << (at.y % 8 * 8 + at.x % 8)
}

impl Deductions {
    pub fn new(survey: &Survey) -> Self {
        let size = survey.size;
        let mut deductions = Self {
            facts: Grid::new(size, Fact::Undecided),
            numbers: Grid::new(size, None),
            mines: survey.mines,
            unfinished: Vec::new(),
        };
        for at in size.cells() {
            match survey.cells[at] {
                Cell::Safe { number, .. } => deductions.learn(at, number),
                Cell::Flagged => deductions.facts[at] = Fact::Mine,
                Cell::Friend | Cell::Signpost => deductions.facts[at] = Fact::Safe,
                Cell::Unknown => {}
            }
        }
        deductions
    }

    /// Takes in the number of a safe cell.
    pub fn learn(&mut self, at: Pos, number: u8) {
        self.facts[at] = Fact::Safe;
        if self.numbers[at].is_none() {
            self.unfinished.push(at);
        }
        self.numbers[at] = Some(number);
    }

    /// With every conclusion drawn that the four arguments allow.
    pub fn complete(survey: &Survey) -> Self {
        let mut deductions = Self::new(survey);
        while deductions.advance(Skill::TwoNumbers) {}
        deductions
    }

    pub fn suppose(&mut self, at: Pos, fact: Fact) {
        self.facts[at] = fact;
    }

    /// Supposes something of a cell, and follows it one number at a time to a number that it breaks.
    pub fn refute(&self, at: Pos, supposed: Fact) -> Option<(Self, Pos)> {
        let mut trial = self.clone();
        trial.suppose(at, supposed);
        loop {
            if let Some(broken) = trial.broken_number() {
                return Some((trial, broken));
            }
            if !trial.advance(Skill::OneNumber) {
                return None;
            }
        }
    }

    pub fn number(&self, at: Pos) -> usize {
        self.numbers[at].unwrap_or(0).into()
    }

    /// The neighbours of which a fact is known, in reading order.
    pub fn around(&self, at: Pos, fact: Fact) -> Vec<Pos> {
        let mut cells: Vec<Pos> =
            self.facts.size().neighbours(at).filter(|&near| self.facts[near] == fact).collect();
        cells.sort_unstable();
        cells
    }

    pub fn count_around(&self, at: Pos, fact: Fact) -> usize {
        self.facts.size().neighbours(at).filter(|&near| self.facts[near] == fact).count()
    }

    pub fn numbers_around(&self, at: Pos) -> Vec<Pos> {
        let mut cells = self.around(at, Fact::Safe);
        cells.retain(|&near| self.numbers[near].is_some());
        cells
    }

    /// How many of a number's undecided neighbours are mines, or how many are safe. It must not be broken.
    pub fn still_needs(&self, at: Pos, fact: Fact) -> usize {
        let mines = self.number(at) - self.count_around(at, Fact::Mine);
        if fact == Fact::Mine { mines } else { self.count_around(at, Fact::Undecided) - mines }
    }

    /// How many of all the undecided cells are mines, or how many are safe.
    pub fn left(&self, fact: Fact) -> usize {
        let mines = self.mines - self.facts.find(Fact::Mine).len();
        if fact == Fact::Mine { mines } else { self.facts.find(Fact::Undecided).len() - mines }
    }

    /// What a broken number has too many of: mines, or safe cells.
    pub fn excess(&self, at: Pos) -> Option<Fact> {
        let Constraint { undecided, needed, .. } = self.constraint(at);
        if needed < 0 {
            Some(Fact::Mine)
        } else if needed > undecided.count_ones() as i32 {
            Some(Fact::Safe)
        } else {
            None
        }
    }

    /// The numbers that touch an undecided cell.
    pub fn clues(&self) -> Vec<Pos> {
        self.unfinished.iter().copied().filter(|&at| self.constraint(at).undecided != 0).collect()
    }

    /// A number that can no longer get exactly its mines.
    pub fn broken_number(&self) -> Option<Pos> {
        self.numbers.size().cells().find(|&at| self.numbers[at].is_some() && self.excess(at).is_some())
    }

    /// Draws one round of conclusions by the simplest argument, up to `skill`, that yields any.
    pub fn advance(&mut self, skill: Skill) -> bool {
        let mut constraints: Vec<Constraint> =
            self.unfinished.iter().map(|&at| self.constraint(at)).collect();
        constraints.retain(|constraint| constraint.undecided != 0);
        self.unfinished.clear();
        self.unfinished.extend(constraints.iter().map(|constraint| constraint.at));
        self.read_zeros(&constraints)
            || (skill >= Skill::OneNumber && self.read_numbers(&constraints))
            || (skill >= Skill::MineTotal && self.read_total())
            || (skill >= Skill::TwoNumbers && self.read_pairs(&constraints))
    }

    fn constraint(&self, at: Pos) -> Constraint {
        let mut constraint = Constraint { at, undecided: 0, needed: self.numbers[at].unwrap_or(0).into() };
        for near in self.facts.size().neighbours(at) {
            match self.facts[near] {
                Fact::Undecided => constraint.undecided |= bit(near),
                Fact::Mine => constraint.needed -= 1,
                Fact::Safe => {}
            }
        }
        constraint
    }

    fn read_zeros(&mut self, constraints: &[Constraint]) -> bool {
        let mut progress = false;
        for &Constraint { at, undecided, .. } in constraints {
            if self.numbers[at] == Some(0) {
                progress |= self.settle_around(Fact::Safe, at, undecided);
            }
        }
        progress
    }

    fn read_numbers(&mut self, constraints: &[Constraint]) -> bool {
        let mut progress = false;
        for &Constraint { at, undecided, needed } in constraints {
            if needed == 0 || needed == undecided.count_ones() as i32 {
                let proves = if needed == 0 { Fact::Safe } else { Fact::Mine };
                progress |= self.settle_around(proves, at, undecided);
            }
        }
        progress
    }

    fn read_total(&mut self) -> bool {
        let found = self.facts.values().iter().filter(|&&fact| fact == Fact::Mine).count();
        if found != self.mines {
            return false;
        }
        let rest = self.facts.find(Fact::Undecided);
        for &at in &rest {
            self.facts[at] = Fact::Safe;
        }
        !rest.is_empty()
    }

    fn read_pairs(&mut self, constraints: &[Constraint]) -> bool {
        let mut progress = false;
        for needy in constraints {
            for full in constraints.iter().filter(|full| full.at.distance(needy.at) <= 2) {
                let needy_only = needy.undecided & !full.undecided;
                let full_only = full.undecided & !needy.undecided;
                let least_shared = needy.needed - needy_only.count_ones() as i32;
                if least_shared != full.needed {
                    continue;
                }
                // Once an earlier pair has settled one of their cells, something simpler may do.
                if self.is_outdated(needy) || self.is_outdated(full) {
                    continue;
                }
                progress |= self.settle_around(Fact::Safe, full.at, full_only);
                progress |= self.settle_around(Fact::Mine, needy.at, needy_only);
            }
        }
        progress
    }

    fn is_outdated(&self, constraint: &Constraint) -> bool {
        self.constraint(constraint.at).undecided != constraint.undecided
    }

    /// Settles those neighbours of `centre` that are in `bits` and still undecided, and says whether any was.
    fn settle_around(&mut self, proves: Fact, centre: Pos, bits: u64) -> bool {
        let mut progress = false;
        for near in self.facts.size().neighbours(centre) {
            if bits & bit(near) != 0 && self.facts[near] == Fact::Undecided {
                self.facts[near] = proves;
                progress = true;
            }
        }
        progress
    }
}
