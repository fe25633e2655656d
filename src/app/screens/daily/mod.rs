//! The daily: a screen for the day, and one for each of its three boards.

mod board;
mod calendar;
mod day;
mod stopwatch;

pub use board::{DailyBoard, DailyBoardIntent, open_board, show_board};
pub use day::{DayIntent, DayScreen};

use super::CurrentScreen;
use crate::app::context::Context;
use crate::app::library::Library;
use crate::app::route::{Route, Section};
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::message::msg;
use crate::record::daily::{Day, Score};
use crate::record::date::{self, Date};

const MOST_STARS: usize = 3 * Kind::ALL.len();

/// `#day` is today, whenever that is.
pub fn open_day(detail: &str, context: &Context) -> Result<CurrentScreen, Refusal> {
    let date = date_in(detail, context)?;
    let fixed_date = (!detail.is_empty()).then_some(date);
    Ok(CurrentScreen::Day(DayScreen::new(fixed_date, Section::Day.address(None, detail))))
}

/// With no game named, it is the first board that has yet to end, or else the day's result.
pub async fn open_next_board(
    game: Option<Kind>,
    detail: &str,
    context: &Context,
) -> Result<CurrentScreen, Refusal> {
    let date = date_in(detail, context)?;
    match game.or(boards_left(date, &context.library).first().copied()) {
        Some(kind) => open_board(kind, Day::of(date), context).await,
        None => {
            let fixed_date = (!detail.is_empty()).then_some(date);
            Ok(CurrentScreen::Day(DayScreen::new(fixed_date, Section::Daily.address(None, detail))))
        }
    }
}

fn date_in(detail: &str, context: &Context) -> Result<Date, Refusal> {
    if detail.is_empty() {
        return Ok(context.now.today());
    }
    let date = date::parse(detail).ok_or(msg!("daily-no-such-day"))?;
    check_has_come(date, context)?;
    Ok(date)
}

fn check_has_come(date: Date, context: &Context) -> Result<(), Refusal> {
    // A friend to the east may be in tomorrow already.
    if date.previous_day() > Some(context.now.today()) { Err(msg!("daily-not-yet")) } else { Ok(()) }
}

/// The games whose board of a day has yet to end.
pub fn boards_left(date: Date, library: &Library) -> Vec<Kind> {
    Kind::ALL.into_iter().filter(|&kind| library.daily(kind, Day::of(date)).result().is_none()).collect()
}

fn scores(date: Date, library: &Library) -> [(Kind, Option<Score>); 3] {
    Kind::ALL.map(|kind| (kind, library.daily(kind, Day::of(date)).score()))
}

/// `None` until a board of the day has ended.
fn stars_on(date: Date, library: &Library) -> Option<usize> {
    let ended = scores(date, library).into_iter().filter_map(|(_, score)| score);
    ended.map(|score| usize::from(score.stars)).reduce(|sum, stars| sum + stars)
}

fn board_address(kind: Kind, day: Day) -> String {
    if day.is_legacy {
        Route::LegacyDaily(kind, day.date).address()
    } else {
        Section::Daily.address(Some(kind), &day.date.to_string())
    }
}

/// Leads to the day's next board, or to its result.
fn next_board_address(date: Date) -> String {
    Section::Daily.address(None, &date.to_string())
}

fn day_address(date: Date) -> String {
    Section::Day.address(None, &date.to_string())
}
