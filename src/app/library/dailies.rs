//! Each day's results, and the streak that they make.

use super::store::Library;
use crate::games::game::Kind;
use crate::record::daily::{self, DailyRecord, Day};
use crate::record::date::{self, Date};

impl Library {
    pub fn daily(&self, kind: Kind, day: Day) -> DailyRecord {
        DailyRecord(self.read(&daily::key(kind, day)))
    }

    pub fn change_daily(&self, kind: Kind, day: Day, change: impl FnOnce(&mut DailyRecord)) {
        let mut record = self.daily(kind, day);
        change(&mut record);
        self.write(&daily::key(kind, day), &record.0);
    }

    /// Whether a board of either series was begun on its day and won.
    pub fn keeps_streak(&self, date: Date) -> bool {
        let by = |day| Kind::ALL.into_iter().any(|kind| self.daily(kind, day).keeps_streak());
        by(Day::of(date)) || by(Day::legacy(date))
    }

    /// Today breaks it only once all its boards have been lost in this browser.
    pub fn daily_streak(&self, today: Date) -> usize {
        let is_spent = |kind| {
            let daily = self.daily(kind, Day::of(today));
            daily.result().is_some() && daily.was_played_on(self.device())
        };
        let is_settled = self.keeps_streak(today) || Kind::ALL.into_iter().all(is_spent);
        date::back_from(today)
            .skip(usize::from(!is_settled))
            .take_while(|&date| self.keeps_streak(date))
            .count()
    }
}
