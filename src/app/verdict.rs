//! Whether a hand-made board can be won without luck.

use super::session::Session;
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

/// Lets the coach try the board from its start, and says how far certainty took it.
pub async fn on(session: &Session) -> Fairness {
    if !(session.spec().can_be_won)(&session.setup().board()) {
        return Fairness::Impossible;
    }
    let (mut game, budget) = (session.position(0), &mut { Budget::JOB });
    match game.known().outlook(budget).await {
        Some(Outlook::Win { .. }) => return Fairness::Fair,
        Some(Outlook::NeedsLuck) => return Fairness::NeedsLuck,
        Some(Outlook::Unknown) => return Fairness::Unknown,
        None => {}
    }
    let mut fairness = Fairness::Fair;
    while game.known().ending().is_none() {
        match game.advise(budget).await {
            _ if budget.is_spent() => return Fairness::Unknown,
            Ok(advice) if advice.certain && game.play(advice.action).is_ok() => {
                if advice.purpose == Purpose::Flag {
                    fairness = Fairness::WithFlags;
                }
            }
            Ok(advice) if advice.stake.is_some() || advice.purpose == Purpose::Stuck => {
                return Fairness::NeedsLuck;
            }
            _ => return Fairness::Unknown,
        }
        pause().await;
    }
    fairness
}
