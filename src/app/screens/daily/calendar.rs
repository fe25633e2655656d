//! The calendar that opens past days, and the week that shows the streak.

use super::{DayIntent, MOST_STARS, day_address, stars_on};
use crate::app::context::Context;
use crate::app::view::{Block, Button, Cell, Item, Look};
use crate::model::message::{Joint, Message, msg};
use crate::record::date::{self, Date};

const DAYS_A_WEEK: u8 = 7;

/// `month` is any day of it.
pub fn block(month: Date, context: &Context) -> Block {
    let first = month.replace_day(1).unwrap_or(month);
    let days: Vec<Date> = (1..=31).filter_map(|day| first.replace_day(day).ok()).collect();
    let turns = vec![
        turn("earlier-month", first.previous_day(), context).named(msg!("daily-earlier")).state("w"),
        turn("later-month", days.last().and_then(|last| last.next_day()), context)
            .named(msg!("daily-later"))
            .state("e"),
    ];
    let name = msg!("daily-month", month = u8::from(first.month()), year = first.year());

    let mut rows = vec![(1..=DAYS_A_WEEK).map(|day| Cell::Text(msg!("daily-weekday", day))).collect()];
    let mut week: Vec<Cell> =
        (0..first.weekday().number_days_from_monday()).map(|_| Cell::Text(Message::NONE)).collect();
    for date in days {
        if week.len() == usize::from(DAYS_A_WEEK) {
            rows.push(std::mem::take(&mut week));
        }
        week.push(day(date, context));
    }
    rows.push(week);
    let heading = Block::List(vec![Item { title: name, detail: Message::NONE, buttons: turns }]);
    Block::Details(msg!("daily-past-days"), vec![heading, Block::Calendar(rows)])
}

/// The seven days up to today, and whether each kept the streak.
pub fn week(context: &Context) -> Vec<(Message, bool)> {
    let mut days = Vec::new();
    for date in date::back_from(context.now.today()).take(DAYS_A_WEEK.into()) {
        let name = msg!("daily-weekday", day = date.weekday().number_from_monday());
        days.insert(0, (name, context.library.keeps_streak(date)));
    }
    days
}

fn turn(id: &str, to: Option<Date>, context: &Context) -> Button {
    let today = context.now.today();
    // Addresses write a year in four digits.
    let to = to.filter(|&to| to <= today && to.year() >= 1000);
    let button = Button::new(id, Message::NONE, DayIntent::ShowMonth(to.unwrap_or(today)));
    button.look(Look::Plain).icon("i-up").enabled(to.is_some())
}

fn day(date: Date, context: &Context) -> Cell {
    if date > context.now.today() {
        return Cell::Text(date.day().into());
    }
    let stars = stars_on(date, &context.library);
    let is_kept = context.library.keeps_streak(date);
    let (state, badge) = match (is_kept, stars) {
        (true, Some(stars)) => ("kept", msg!("stars-short", stars)),
        (true, None) => ("kept", "✓".into()),
        (false, Some(stars)) => ("played", msg!("stars-short", stars)),
        (false, None) => ("open", Message::NONE),
    };
    // The name starts with what is shown, so that it can be said to voice control.
    let name = [
        Some(date.day().into()),
        stars.map(|stars| msg!("stars-of", stars, of = MOST_STARS)),
        is_kept.then(|| msg!("daily-kept")),
    ];
    let button = Button::visit(&format!("day-{date}"), date.day().into(), day_address(date))
        .named(Message::list(Joint::Commas, name))
        .about(date.into())
        .badge(badge)
        .state(state)
        .lit(date == context.now.today());
    Cell::Button(Box::new(button))
}
