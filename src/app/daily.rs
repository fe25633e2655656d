//! The daily puzzle: one deal of each game for each calendar date.

use super::review::Review;
use super::session::Session;
use super::speech::star_signs;
use crate::games::deal::{Deal, Setup};
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::advice::Grade;
use crate::model::message::{Joint, Message, msg};
use crate::model::options::Level;
use crate::model::rng::Rng;
use crate::record::date::Date;
use crate::record::saved_game::Outcome;

/// The first Fair seed of a stream that the date picks. A change to a Fair test would change it,
/// which the golden dates are there to catch.
pub async fn puzzle(kind: Kind, date: Date) -> Result<Setup, Refusal> {
    let day = date.year() as u64 * 10_000 + u64::from(u8::from(date.month())) * 100 + u64::from(date.day());
    Deal::new(kind, Level::Moderate).find(&mut Rng::new(day * 10 + kind as u64)).await
}

/// A result to pass on, with nothing in it that helps to solve the puzzle.
pub async fn boast(session: &Session, outcome: &Outcome, date: Date) -> Message {
    const SQUARES: usize = 8;
    let verdicts = Review::of(session).await.verdicts;
    let mut strip = String::new();
    for stretch in verdicts.chunks(verdicts.len().div_ceil(SQUARES).max(1)) {
        let has = |grade| stretch.iter().any(|verdict| verdict.grade == grade);
        strip += if has(Grade::Blunder) {
            "🟥"
        } else if has(Grade::NeedlessRisk) || has(Grade::ForcedRisk) {
            "🟨"
        } else {
            "🟩"
        };
    }
    let heading = msg!("boast-heading", date = date.to_string(), game = session.spec().title());
    let result = msg!(
        "boast-result",
        won = outcome.ending.is_win(),
        moves = verdicts.len(),
        helped = outcome.standing.helped
    );
    Message::list(Joint::Lines, [heading, strip.into(), result.then(star_signs(outcome.stars()))])
}
