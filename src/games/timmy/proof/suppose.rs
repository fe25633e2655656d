//! Proof by supposing the opposite, and following it one number at a time until a number breaks.

use super::inference::{self, Argument, Inference};
use crate::games::timmy::deduce::{Deductions, Fact};
use crate::model::grid::{Grid, Pos, merge};
use crate::model::work::Budget;

/// What a look at one number costs of the budget.
const NUMBER_COST: usize = 30;

/// A set of the links of a chain, with a bit for each.
type Links = u128;

/// Proves a fact of a cell. The link that rests on the fewest others is always taken next, to keep the
/// chain short.
pub fn prove(known: &Deductions, goal: Pos, fact: Fact, budget: &mut Budget) -> Option<Inference> {
    let mut trial = known.clone();
    trial.facts[goal] = fact.opposite();
    let mut chain: Vec<Inference> = Vec::new();
    let mut rests_on: Grid<Links> = Grid::new(known.facts.size(), 0);
    let mut touched = known.numbers_around(goal);
    while chain.len() < Links::BITS as usize {
        budget.spend(touched.len() * NUMBER_COST)?;
        let links_under = |cells: &[Pos]| cells.iter().fold(0, |links, &at| links | rests_on[at]);
        let broken = touched.iter().filter_map(|&at| Some((at, trial.around(at, trial.excess(at)?))));
        if let Some((broken, cells)) = broken.min_by_key(|(_, cells)| links_under(cells).count_ones()) {
            let chain = inference::needed_for(&cells, chain);
            let mut premises = cells;
            premises.extend(chain.iter().flat_map(|link| &link.premises));
            premises.retain(|&at| known.facts[at] != Fact::Undecided);
            let argument = Argument::Suppose { chain, broken };
            return Some(Inference { argument, premises, finds: vec![(goal, fact)] });
        }
        let links = touched.iter().filter_map(|&at| inference::from_number(&trial, at));
        let link = links.min_by_key(|link| links_under(&link.premises).count_ones())?;
        let links = links_under(&link.premises) | 1 << chain.len();
        link.apply(&mut trial);
        for &(at, _) in &link.finds {
            rests_on[at] = links;
            merge(&mut touched, &known.numbers_around(at));
        }
        chain.push(link);
    }
    None
}
