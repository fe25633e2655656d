//! The time, and the player's own calendar.

use crate::record::date::Date;

const MINUTES_A_DAY: i64 = 24 * 60;

#[derive(Clone, Copy, Default)]
pub struct Now {
    /// Milliseconds since 1970.
    pub time: u64,
    /// How far the player's clock is ahead of UTC.
    pub offset_minutes: i64,
    /// How far it will be ahead at the next midnight. This differs on the days when clocks change.
    pub midnight_offset_minutes: i64,
    /// The page is out of sight, as behind another tab.
    pub is_hidden: bool,
}

impl Now {
    pub fn today(self) -> Date {
        self.day_of(self.time.max(1)).unwrap_or(Date::MIN)
    }

    pub fn minutes_to_midnight(self) -> i64 {
        let local_minutes = (self.time / 60_000) as i64 + self.offset_minutes;
        let on_the_clock = MINUTES_A_DAY - local_minutes.rem_euclid(MINUTES_A_DAY);
        on_the_clock - (self.midnight_offset_minutes - self.offset_minutes)
    }

    /// `None` for a time of 0, which stands for one that is not known.
    pub fn day_of(self, time: u64) -> Option<Date> {
        if time == 0 {
            return None;
        }
        let seconds = i64::try_from(time / 1000).ok()? + self.offset_minutes * 60;
        Some(time::UtcDateTime::from_unix_timestamp(seconds).ok()?.date())
    }
}
