//! Proofs that a cell is safe, or a mine, as steps that a person can follow.
//!
//! `search` picks the easiest line of inferences, and `tell` makes steps of them. The words of a reason are
//! those of its steps.

mod inference;
mod search;
mod several;
mod signs;
mod suppose;
mod techniques;
mod tell;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod total;

pub use signs::{of_hatch, with_signs};
pub use techniques::TECHNIQUES;

use super::count;
use super::deduce::{Deductions, Fact};
use super::survey::Survey;
use crate::games::toolkit::fewest_clues;
use crate::model::advice::Reason;
use crate::model::grid::{Grid, Pos};
use crate::model::message::msg;
use crate::model::work::{Budget, finish};

/// The goal with the easiest proof, and that proof. `certain` has all that is true in every layout, and must
/// settle every goal. `None` if there is no goal.
pub async fn easiest(
    survey: &Survey,
    certain: &Grid<Fact>,
    goals: &[Pos],
    budget: &mut Budget,
) -> Option<(Pos, Reason)> {
    let &first = goals.first()?;
    let given = Deductions::new(survey);
    let line = search::easiest(&given, certain, goals, budget).await;
    if let Some((goal, line)) = line {
        return Some((goal, tell::reason(&given, line)));
    }
    let reason = budget
        .lend_briefly(count::SIDE_ALLOWANCE, |budget| without_steps(&given, first, certain[first], budget));
    Some((first, reason))
}

/// Where no chain of steps is known: names the fewest numbers that, with the mine total, settle `goal`.
/// `given` holds only what the player was shown.
fn without_steps(given: &Deductions, goal: Pos, fact: Fact, budget: &mut Budget) -> Reason {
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
