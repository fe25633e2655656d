//! Whether a hand-made board can be won without luck.
//!
//! Where nothing is hidden, the search answers that outright. Elsewhere the coach plays the board, and
//! makes only moves that are certain. Knowing more never undoes a proof, so if it has to gamble, no
//! other order of safe moves would have done better. Past the budget the answer is "unknown".

use super::session::Session;
use crate::games::game::Game;
use crate::model::advice::{Outlook, Purpose};
use crate::model::message::{Message, msg};
use crate::model::work::{Budget, pause};

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fairness {
    Fair,
    /// No step is a risk, but only because flags test the cells first.
    WithFlags,
    NeedsLuck,
    Impossible,
    Unknown,
}

impl Fairness {
    pub fn message(self) -> Message {
        msg!("fairness", fairness = <&str>::from(self))
    }
}

pub async fn on(session: &Session) -> Fairness {
    examine(session).await.0
}

/// Lets the coach try the board from its start, and says how far certainty took it: to what verdict,
/// and to which position, if it ran out.
pub async fn examine(session: &Session) -> (Fairness, Option<Game>) {
    if !(session.spec().can_be_won)(&session.setup().board()) {
        return (Fairness::Impossible, None);
    }
    let budget = &mut { Budget::JOB };
    let mut game = session.position(0);
    // The first position in which a flag had to test a cell.
    let mut first_test = None;
    match game.known().outlook(budget).await {
        Some(Outlook::Win { .. }) => return (Fairness::Fair, None),
        Some(Outlook::NeedsLuck) => return (Fairness::NeedsLuck, Some(stalled(game, budget).await)),
        Some(Outlook::Unknown) => return (Fairness::Unknown, None),
        None => {}
    }
    while game.known().ending().is_none() {
        pause().await;
        if game.known().auto_step().and_then(|step| game.play(step)).is_ok() {
            continue;
        }
        let Ok(advice) = game.advise(budget).await else { return (Fairness::Unknown, None) };
        if budget.is_spent() {
            return (Fairness::Unknown, None);
        }
        if !advice.certain {
            if advice.stake.is_some() || advice.purpose == Purpose::Stuck {
                return (Fairness::NeedsLuck, first_test.or(Some(game)));
            }
            return (Fairness::Unknown, None);
        }
        if advice.purpose == Purpose::Flag && first_test.is_none() {
            first_test = Some(game.clone());
        }
        if game.play(advice.action).is_err() {
            return (Fairness::Unknown, None);
        }
    }
    let fairness = if first_test.is_some() { Fairness::WithFlags } else { Fairness::Fair };
    (fairness, first_test)
}

/// Where the coach stops putting off the gamble, in a game with nothing hidden.
async fn stalled(mut game: Game, budget: &mut Budget) -> Game {
    while let Ok(advice) = game.advise(budget).await {
        let is_safe = game.known().preview(advice.action).is_some_and(|preview| !preview.is_fatal);
        if !is_safe || budget.is_spent() || game.play(advice.action).is_err() {
            break;
        }
    }
    game
}
