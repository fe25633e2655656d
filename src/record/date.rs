//! Days on the player's own calendar, written `2026-12-25`.

pub use time::Date;

pub fn of(year: i32, month: u8, day: u8) -> Option<Date> {
    Date::from_calendar_date(year, month.try_into().ok()?, day).ok()
}

pub fn parse(text: &str) -> Option<Date> {
    let mut parts = text.split('-').map(|part| part.parse::<u64>().ok());
    let date = of(
        parts.next()??.try_into().ok()?,
        parts.next()??.try_into().ok()?,
        parts.next()??.try_into().ok()?,
    )?;
    (date.year() >= 1000 && date.to_string() == text).then_some(date)
}

/// This day, and then every one before it.
pub fn back_from(date: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(date), |date| date.previous_day())
}
