//! Whether a hand-made board can be won without luck.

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
    let (mut game, budget, mut first_test) = (session.position(0), &mut { Budget::JOB }, None);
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
        match game.advise(budget).await {
            _ if budget.is_spent() => return (Fairness::Unknown, None),
            Ok(advice) if advice.certain => {
                first_test = first_test.or_else(|| (advice.purpose == Purpose::Flag).then(|| game.clone()));
                if game.play(advice.action).is_err() {
                    return (Fairness::Unknown, None);
                }
            }
            Ok(advice) if advice.stake.is_some() || advice.purpose == Purpose::Stuck => {
                return (Fairness::NeedsLuck, first_test.or(Some(game)));
            }
            _ => return (Fairness::Unknown, None),
        }
    }
    (if first_test.is_some() { Fairness::WithFlags } else { Fairness::Fair }, first_test)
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
