//! Proofs that a person can follow, as steps.
//!
//! `search` finds the easiest `chain` of inferences for a claim, with `tally` where the pits must be
//! counted, and `steps` draws and words it. Every inference holds in each placement that fits the
//! clues, so a proof is never wrong. But a true claim may have none, as when it rests on where a
//! restless Wumpus has been.

mod chain;
mod search;
mod steps;
mod tally;
pub mod techniques;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::journal::Journal;
use crate::model::advice::Reason;
use crate::model::grid::Pos;
use crate::model::message::msg;
use crate::model::work::Budget;
use search::Search;

/// A few milliseconds, so a proof needs no pause.
pub const ALLOWANCE: usize = 500_000;

#[derive(Clone, Copy)]
pub enum Claim<'a> {
    Safe(Pos),
    Pit(Pos),
    NoPit(Pos),
    NoWumpus(Pos),
    /// The Wumpus is in one of these rooms, which are in reading order.
    Lairs(&'a [Pos]),
}

/// For a charted cave, and rooms that are unchecked since the Wumpus last moved.
pub fn prove(journal: &Journal, claim: Claim, budget: &mut Budget) -> Option<Reason> {
    let search = Search::new(journal);
    let chain = budget.lend_briefly(ALLOWANCE, |budget| match claim {
        Claim::Safe(room) => search.safe(room, budget),
        Claim::Pit(room) => search.pit(room, budget),
        Claim::NoPit(room) => search.no_pit(&[room], budget),
        Claim::NoWumpus(room) => search.no_wumpus(room, budget),
        Claim::Lairs(lairs) => search.lairs(lairs, budget),
    })?;
    let mut reason = Reason::default();
    for (index, inference) in chain.0.iter().enumerate() {
        let step = if let Claim::Safe(room) = claim
            && index + 1 == chain.0.len()
        {
            let mut step = steps::step(journal, inference, true);
            step.spoken = step.spoken.then(msg!("wumpus-so-safe", room));
            step
        } else {
            steps::step(journal, inference, false)
        };
        reason.add(step.spoken.clone(), &step.clues());
        reason.steps.push(step);
    }
    Some(reason)
}
