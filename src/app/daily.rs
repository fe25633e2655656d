//! The daily: one deal of each game for each calendar date.

use super::context::Context;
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
use crate::record::daily::Day;
use crate::record::date::Date;
use crate::record::game_result::GameResult;

/// The first Fair seed of a stream that the date picks. A change to a Fair test would change it,
/// which the pinned dates are there to catch.
pub async fn board(kind: Kind, Day { date, is_legacy }: Day) -> Result<Setup, Refusal> {
    let day = date.year() as u64 * 10_000 + u64::from(u8::from(date.month())) * 100 + u64::from(date.day());
    let deal = if is_legacy { Deal::new(kind, Level::Moderate) } else { deal_on(kind, date) };
    let stream = if is_legacy { 0 } else { 5 };
    deal.find(&mut Rng::new(day * 10 + stream + kind as u64)).await
}

/// The boards grow harder from Monday to Sunday.
fn deal_on(kind: Kind, date: Date) -> Deal {
    use Level::{Easy, Expert, Hard, Moderate};
    const ROUNDS: [(Level, u64); 7] =
        [(Easy, 1), (Easy, 2), (Easy, 3), (Expert, 1), (Expert, 4), (Expert, 7), (Expert, 10)];
    const LEVELS: [Level; 7] = [Easy, Moderate, Moderate, Hard, Hard, Hard, Expert];
    let spec = kind.spec();
    let weekday = usize::from(date.weekday().number_days_from_monday());
    if spec.has_runs {
        let (level, round) = ROUNDS[weekday];
        let mut deal = Deal::new(kind, level);
        deal.options.set(spec.levelled(), round);
        return deal;
    }
    let mut deal = Deal::new(kind, LEVELS[weekday]);
    if date.weekday() == time::Weekday::Saturday {
        deal.options.strict = true;
    }
    deal
}

/// How long a day's board took, unless the player hides times.
pub fn seconds_taken(kind: Kind, day: Day, context: &Context) -> Option<u64> {
    context.library.daily(kind, day).seconds().filter(|_| context.settings.times)
}

/// As a clock shows it: `2:05`, or `1:02:05`.
pub fn duration(seconds: u64) -> Message {
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}").into(),
        _ => format!("{hours}:{minutes:02}:{seconds:02}").into(),
    }
}

/// Adds the time to the words for a result, where there is one.
pub fn with_time(result: Message, seconds: Option<u64>) -> Message {
    match seconds {
        Some(seconds) => msg!("daily-with-time", result, time = duration(seconds)),
        None => result,
    }
}

/// One board's result to pass on, with nothing in it that helps to solve the puzzle.
pub async fn boast(session: &Session, outcome: &GameResult, date: Date, seconds: Option<u64>) -> Message {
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
    let heading = msg!("boast-heading", date, game = session.spec().title());
    let result = msg!(
        "boast-result",
        won = outcome.ending.is_win(),
        moves = verdicts.len(),
        helped = outcome.assistance.helped
    );
    Message::list(
        Joint::Lines,
        [heading, strip.into(), with_time(result, seconds).then(star_signs(outcome.stars()))],
    )
}
