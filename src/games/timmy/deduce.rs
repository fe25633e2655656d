//! Reasoning as a person does it, one small step at a time, with a record of every step.

use super::survey::{Cell, Survey};
use crate::model::grid::{Grid, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Open,
    Safe,
    Mine,
}

/// The kinds of argument, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Zeros,
    OneNumber,
    MineTotal,
    TwoNumbers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// This number has all its mines, or just enough cells left for them.
    Number(Pos),
    /// Every mine in the field is found.
    Total,
    /// `needy` must put as many mines on the shared cells as `full` can take.
    Pair { needy: Pos, full: Pos },
    /// Taken as true, to see what follows.
    Supposed,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub argument: Argument,
    pub proves: Fact,
}

#[derive(Clone)]
pub struct Deductions {
    pub facts: Grid<Fact>,
    pub numbers: Grid<Option<u8>>,
    pub mines: usize,
    pub steps: Vec<Step>,
    /// The step that settled each cell, for cells that the player was not simply shown.
    pub settled_by: Grid<Option<u16>>,
    /// Numbers that may still have open neighbours.
    live: Vec<Pos>,
}

/// A number's open neighbours, and the mines that it still needs among them.
#[derive(Clone, Copy)]
struct Demand {
    at: Pos,
    open: u64,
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
            facts: Grid::new(size, Fact::Open),
            numbers: Grid::new(size, None),
            mines: survey.mines,
            steps: Vec::new(),
            settled_by: Grid::new(size, None),
            live: Vec::new(),
        };
        for at in size.cells() {
            match survey.cells[at] {
                Cell::Safe { number, .. } => deductions.learn(at, number),
                Cell::Flagged => deductions.facts[at] = Fact::Mine,
                Cell::Friend => deductions.facts[at] = Fact::Safe,
                Cell::Unknown => {}
            }
        }
        deductions
    }

    /// Takes in the number of a safe cell.
    pub fn learn(&mut self, at: Pos, number: u8) {
        self.facts[at] = Fact::Safe;
        if self.numbers[at].replace(number).is_none() {
            self.live.push(at);
        }
    }

    /// With all drawn that any two numbers prove.
    pub fn complete(survey: &Survey) -> Self {
        let mut deductions = Self::new(survey);
        while deductions.advance(Skill::TwoNumbers) {}
        deductions
    }

    pub fn suppose(&mut self, at: Pos, fact: Fact) {
        self.settle(Argument::Supposed, fact, &[at]);
    }

    /// The numbers that touch an open cell.
    pub fn clues(&self) -> Vec<Pos> {
        self.live.iter().copied().filter(|&at| self.demand(at).open != 0).collect()
    }

    /// A number that can no longer get exactly its mines.
    pub fn broken_number(&self) -> Option<Pos> {
        self.numbers.size().cells().find(|&at| {
            let Demand { open, needed, .. } = self.demand(at);
            self.numbers[at].is_some() && !(0..=open.count_ones() as i32).contains(&needed)
        })
    }

    /// Draws one round of conclusions by the simplest argument, up to `skill`, that yields any.
    pub fn advance(&mut self, skill: Skill) -> bool {
        let mut demands: Vec<Demand> = self.live.iter().map(|&at| self.demand(at)).collect();
        demands.retain(|demand| demand.open != 0);
        self.live.clear();
        self.live.extend(demands.iter().map(|demand| demand.at));
        self.read_zeros(&demands)
            || skill >= Skill::OneNumber && self.read_numbers(&demands)
            || skill >= Skill::MineTotal && self.read_total()
            || skill >= Skill::TwoNumbers && self.read_pairs(&demands)
    }

    fn demand(&self, at: Pos) -> Demand {
        let mut demand = Demand { at, open: 0, needed: self.numbers[at].unwrap_or(0).into() };
        for near in self.facts.size().neighbours(at) {
            match self.facts[near] {
                Fact::Open => demand.open |= bit(near),
                Fact::Mine => demand.needed -= 1,
                Fact::Safe => {}
            }
        }
        demand
    }

    fn read_zeros(&mut self, demands: &[Demand]) -> bool {
        let mut progress = false;
        for &Demand { at, open, .. } in demands {
            if self.numbers[at] == Some(0) {
                progress |= self.settle_around(Argument::Number(at), Fact::Safe, at, open);
            }
        }
        progress
    }

    fn read_numbers(&mut self, demands: &[Demand]) -> bool {
        let mut progress = false;
        for &Demand { at, open, needed } in demands {
            if needed == 0 || needed == open.count_ones() as i32 {
                let proves = if needed == 0 { Fact::Safe } else { Fact::Mine };
                progress |= self.settle_around(Argument::Number(at), proves, at, open);
            }
        }
        progress
    }

    fn read_total(&mut self) -> bool {
        let found = self.facts.values().iter().filter(|&&fact| fact == Fact::Mine).count();
        found == self.mines && self.settle(Argument::Total, Fact::Safe, &self.facts.find(Fact::Open))
    }

    fn read_pairs(&mut self, demands: &[Demand]) -> bool {
        let mut progress = false;
        for needy in demands {
            for full in demands.iter().filter(|full| full.at.distance(needy.at) <= 2) {
                let (needy_only, full_only) = (needy.open & !full.open, full.open & !needy.open);
                // Once an earlier pair has settled one of their cells, something simpler may do.
                if needy.needed - needy_only.count_ones() as i32 == full.needed
                    && [needy, full].iter().all(|demand| self.demand(demand.at).open == demand.open)
                {
                    let argument = Argument::Pair { needy: needy.at, full: full.at };
                    progress |= self.settle_around(argument, Fact::Safe, full.at, full_only);
                    progress |= self.settle_around(argument, Fact::Mine, needy.at, needy_only);
                }
            }
        }
        progress
    }

    fn settle_around(&mut self, argument: Argument, proves: Fact, centre: Pos, bits: u64) -> bool {
        let (mut cells, mut count) = ([centre; 8], 0);
        for near in self.facts.size().neighbours(centre) {
            if bits & bit(near) != 0 && self.facts[near] == Fact::Open {
                cells[count] = near;
                count += 1;
            }
        }
        self.settle(argument, proves, &cells[..count])
    }

    fn settle(&mut self, argument: Argument, proves: Fact, cells: &[Pos]) -> bool {
        for &at in cells {
            self.facts[at] = proves;
            self.settled_by[at] = Some(self.steps.len() as u16);
        }
        if !cells.is_empty() {
            self.steps.push(Step { argument, proves });
        }
        !cells.is_empty()
    }
}
