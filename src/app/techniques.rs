//! The techniques that a board calls for: those in the coach's proofs, as it plays the board from the start.

use super::session::Session;
use crate::games::game::Game;
use crate::model::proof::Technique;
use crate::model::work::Budget;

/// Only the hardest are named.
const MOST_NAMED: usize = 3;

/// The easiest comes first. There are none for a board that takes only routine work, or luck.
pub async fn called_for(session: &Session) -> Vec<&'static Technique> {
    let used = used_by_coach(session.position(0)).await.unwrap_or_default();
    let mut techniques = session.spec().techniques.to_vec();
    techniques.retain(|technique| !technique.is_routine && used.contains(technique));
    techniques.split_off(techniques.len().saturating_sub(MOST_NAMED))
}

async fn used_by_coach(mut game: Game) -> Option<Vec<&'static Technique>> {
    let budget = &mut { Budget::JOB };
    let mut used = Vec::new();
    while game.known().ending().is_none() {
        let advice = game.advise(budget).await.ok().filter(|advice| advice.certain && !budget.is_spent())?;
        used.extend(advice.reason.steps.iter().map(|step| step.technique));
        // With nothing hidden, the first proof is the whole win.
        if advice.outlook.is_some() {
            break;
        }
        game.play(advice.action).ok()?;
    }
    Some(used)
}
