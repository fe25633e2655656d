//! `inside` and `overlap` with more than two numbers: two or three share cells with one more, the hub.
//!
//! Each of the others must put so many mines among the hub's cells, and no two use the same cell. If that
//! comes to all that the hub needs, the hub's own cells are safe, and theirs are mines. The same holds with
//! the two facts swapped.

use super::inference::{self, Argument, Inference};
use super::techniques::Level;
use crate::games::timmy::deduce::{Deductions, Fact};
use crate::model::grid::{Pos, merge};

const MOST_OTHERS: usize = 3;

/// What another number must put among the hub's cells.
#[derive(Clone)]
struct Share {
    at: Pos,
    shared: Vec<Pos>,
    own: Vec<Pos>,
    count: usize,
}

pub fn around(known: &Deductions, hub: Pos, clues: &[Pos]) -> Vec<Inference> {
    let mut inferences = Vec::new();
    for taken in [Fact::Mine, Fact::Safe] {
        let mut shares = Vec::new();
        for &at in clues.iter().filter(|at| (1..=2).contains(&at.distance(hub))) {
            let cells = known.around(at, Fact::Undecided);
            let (shared, own): (Vec<Pos>, Vec<Pos>) = cells.iter().partition(|cell| cell.distance(hub) == 1);
            let count = known.still_needs(at, taken).saturating_sub(own.len());
            if count > 0 {
                shares.push(Share { at, shared, own, count });
            }
        }
        for others in sets_that_make(known.still_needs(hub, taken), &shares, MOST_OTHERS) {
            let inference = conclude(known, hub, &others, taken);
            if others.len() > 1 && !inference.finds.is_empty() {
                inferences.push(inference);
            }
        }
    }
    inferences
}

/// Each set of at most so many shares that have no cell in common, and whose counts add up to a sum.
fn sets_that_make(sum: usize, shares: &[Share], most: usize) -> Vec<Vec<Share>> {
    if sum == 0 {
        return vec![Vec::new()];
    }
    let mut sets = Vec::new();
    if most == 0 {
        return sets;
    }
    for (index, share) in shares.iter().enumerate().filter(|(_, share)| share.count <= sum) {
        let mut apart = shares[..index].to_vec();
        apart.retain(|other| !other.shared.iter().any(|at| share.shared.contains(at)));
        for mut set in sets_that_make(sum - share.count, &apart, most - 1) {
            set.push(share.clone());
            sets.push(set);
        }
    }
    sets
}

fn conclude(known: &Deductions, hub: Pos, others: &[Share], taken: Fact) -> Inference {
    let mut hubs_own = known.around(hub, Fact::Undecided);
    let mut others_own = Vec::new();
    for share in others {
        hubs_own.retain(|at| !share.shared.contains(at));
        merge(&mut others_own, &share.own);
    }
    let others: Vec<Pos> = others.iter().map(|share| share.at).collect();
    let mut premises = Vec::new();
    for &at in others.iter().chain([&hub]) {
        merge(&mut premises, &known.around(at, Fact::Mine));
        merge(&mut premises, &known.around(at, Fact::Safe));
    }
    let level = if others_own.is_empty() { Level::Inside } else { Level::Overlap };
    Inference {
        argument: Argument::Several { hub, others, taken, level },
        premises,
        finds: [inference::all_as(taken.opposite(), &hubs_own), inference::all_as(taken, &others_own)]
            .concat(),
    }
}
