//! Checks that the records share. Each returns a value as it should be stored, or `None` if it is invalid.

use super::date::Date;
use super::facts::{self, join};

/// A clock that shows a time before 2026 is wrong itself, and must not redate what was saved.
const EARLIEST_CLOCK: u64 = 1_767_225_600_000;
/// A choice is dated after the one that it replaces, which can put it a moment ahead of the clock.
const LEEWAY_MS: u64 = 60_000;

#[derive(Clone, Copy)]
pub struct Checker {
    /// Milliseconds since 1970.
    pub now: u64,
    pub today: Date,
    /// Whether the values come from a backup, and not from this browser's storage.
    pub is_import: bool,
}

impl Checker {
    fn is_clock_plausible(self) -> bool {
        self.now >= EARLIEST_CLOCK
    }

    fn is_future(self, time: u64) -> bool {
        self.is_clock_plausible() && time > self.now.saturating_add(LEEWAY_MS)
    }

    /// A time in the future counts as now.
    pub(super) fn time(self, time: u64) -> u64 {
        if self.is_future(time) { self.now } else { time }
    }

    /// A date more than so many days ahead counts as today.
    pub(super) fn date(self, date: Date, most_days_ahead: i64) -> Date {
        if self.is_clock_plausible() && (date - self.today).whole_days() > most_days_ahead {
            return self.today;
        }
        date
    }

    /// A backup's choice from the future loses its time. Dated now, it would replace the player's own.
    pub(super) fn choice(self, value: &str, is_valid: impl FnOnce(&str) -> bool) -> Option<String> {
        let (time, choice) = value.split_once('.')?;
        let time = facts::read_number(time)?;
        let time = if self.is_import && self.is_future(time) { 0 } else { self.time(time) };
        is_valid(choice).then(|| join(&[&time, &choice]))
    }
}

/// For a fact that is either true or left out.
pub(super) fn note(value: &str) -> Option<String> {
    facts::read_flag(value)?.then(|| "1".to_owned())
}

pub(super) fn number(value: &str, most: u64) -> Option<String> {
    is_number(value, most).then(|| value.to_owned())
}

pub(super) fn is_number(text: &str, most: u64) -> bool {
    facts::read_number::<u64>(text).is_some_and(|number| number <= most)
}

/// Whether a text has only letters and digits, as moves and checksums do.
pub(super) fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
