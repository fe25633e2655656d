//! Proof by the mine total.
//!
//! Each number claims some mines among its cells. If groups that share no cell claim all the mines
//! that are left, then every other cell is safe. The same holds with the two facts swapped: if the groups
//! claim all the safe cells, then every other cell is a mine. A cell that two numbers touch stays with the
//! first, and the second claims one less.

use super::inference::{self, Argument, Inference};
use crate::games::timmy::deduce::{Deductions, Fact};
use crate::model::grid::{Grid, Pos};
use crate::model::work::Budget;
use std::cmp::Reverse;

/// What weighing one number costs of the budget.
const NUMBER_COST: usize = 8;

/// Proves a fact of a cell, and so of every other cell that the groups leave out.
pub fn prove(known: &Deductions, goal: Pos, fact: Fact, budget: &mut Budget) -> Option<Inference> {
    let size = known.facts.size();
    budget.spend(size.area() * NUMBER_COST)?;
    let taken = fact.opposite();
    let mut numbers = known.clues();
    numbers.retain(|at| at.distance(goal) > 1);
    let numbers = claiming(known, &numbers, taken, known.left(taken), budget)?;

    let mut premises = Vec::new();
    let mut rest = Vec::new();
    for at in size.cells() {
        let groups = numbers.iter().filter(|number| number.distance(at) == 1).count();
        // A settled cell that just one of the numbers touches may as well stay in that number's group.
        if known.facts[at] == Fact::Undecided {
            if groups == 0 {
                rest.push(at);
            }
        } else if groups > 1 || (groups == 0 && known.facts[at] == taken) {
            premises.push(at);
        }
    }
    Some(Inference {
        argument: Argument::Count { numbers, taken },
        premises,
        finds: inference::all_as(fact, &rest),
    })
}

/// Some of the numbers, whose groups claim at least so many cells for a fact.
fn claiming(
    known: &Deductions,
    numbers: &[Pos],
    fact: Fact,
    wanted: usize,
    budget: &mut Budget,
) -> Option<Vec<Pos>> {
    let claim = |&at: &Pos| Claim {
        at,
        cells: known.around(at, Fact::Undecided),
        count: known.still_needs(at, fact),
    };
    let mut claims: Vec<Claim> = numbers.iter().map(claim).collect();
    if claims.iter().map(|claim| claim.count).sum::<usize>() < wanted {
        return None;
    }
    let mut chosen = Choice::default();
    let mut covered = Grid::new(known.facts.size(), false);
    while let Some(linked) = take_linked(&mut claims) {
        let mut best = Choice::default();
        choose(&linked, &Choice::default(), &mut covered, &mut best, budget)?;
        chosen.count += best.count;
        chosen.numbers.extend(best.numbers);
    }
    (chosen.count >= wanted).then_some(chosen.numbers)
}

struct Claim {
    at: Pos,
    cells: Vec<Pos>,
    count: usize,
}

#[derive(Clone, Default)]
struct Choice {
    numbers: Vec<Pos>,
    count: usize,
    /// How often a number has to give up a cell to an earlier one.
    clashes: usize,
}

impl Choice {
    fn merit(&self) -> (usize, Reverse<usize>, Reverse<usize>) {
        (self.count, Reverse(self.clashes), Reverse(self.numbers.len()))
    }
}

/// Takes out one set of claims that are linked by shared cells. Each set can be chosen from by itself.
fn take_linked(claims: &mut Vec<Claim>) -> Option<Vec<Claim>> {
    let mut linked = vec![claims.pop()?];
    let mut next = 0;
    while next < linked.len() {
        let cells = linked[next].cells.clone();
        linked.extend(claims.extract_if(.., |claim| claim.cells.iter().any(|at| cells.contains(at))));
        next += 1;
    }
    Some(linked)
}

/// Tries each way to add some of the claims to a choice, and keeps the best. `None` past the budget.
fn choose(
    claims: &[Claim],
    so_far: &Choice,
    covered: &mut Grid<bool>,
    best: &mut Choice,
    budget: &mut Budget,
) -> Option<()> {
    budget.spend((claims.len() + 1) * NUMBER_COST)?;
    if so_far.merit() > best.merit() {
        *best = so_far.clone();
    }
    for (index, claim) in claims.iter().enumerate() {
        let clashes = claim.cells.iter().filter(|&&at| covered[at]).count();
        if clashes >= claim.count {
            continue;
        }
        let mut choice = so_far.clone();
        choice.numbers.push(claim.at);
        choice.count += claim.count - clashes;
        choice.clashes += clashes;
        let own: Vec<Pos> = claim.cells.iter().copied().filter(|&at| !covered[at]).collect();
        for &at in &own {
            covered[at] = true;
        }
        choose(&claims[index + 1..], &choice, covered, best, budget)?;
        for &at in &own {
            covered[at] = false;
        }
    }
    Some(())
}
