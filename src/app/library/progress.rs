//! What builds from one day to the next: the daily's streak, the Trail's stars, ratings and missteps.

use super::store::Library;
use crate::games::game::Kind;
use crate::record::daily::{DailyRecord, Day};
use crate::record::date::{self, Date};
use crate::record::facts::{Facts, join};
use crate::record::keys;

pub const TRAIL_BOARDS: usize = 20;
/// The days after which a misstep comes back, each time that it has been solved.
const MISSTEP_GAPS: [i64; 3] = [1, 3, 7];

/// The position before a misstep.
#[derive(Clone, Debug, PartialEq)]
pub struct Misstep {
    pub code: String,
    pub times_solved: usize,
    pub due: Date,
}

impl Library {
    pub fn daily(&self, kind: Kind, day: Day) -> DailyRecord {
        DailyRecord(self.read(&keys::daily(kind, day)))
    }

    pub fn change_daily(&self, kind: Kind, day: Day, change: impl FnOnce(&mut DailyRecord)) {
        let mut daily = self.daily(kind, day);
        change(&mut daily);
        self.write(&keys::daily(kind, day), &daily.0);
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

    /// The best that each board of a game's Trail has earned.
    pub fn trail_stars(&self, kind: Kind) -> [u8; TRAIL_BOARDS] {
        let facts = self.read(&keys::trail(kind));
        std::array::from_fn(|index| number(&facts, &format!("stars-{}", index + 1)).min(3) as u8)
    }

    pub fn note_trail_stars(&self, kind: Kind, index: usize, stars: u8) {
        self.change(&keys::trail(kind), |facts| {
            facts.raise(&format!("stars-{}", index + 1), &stars.to_string())
        });
    }

    /// As it stood after the latest try. The rating itself is worked out from all the tries.
    pub fn last_rating(&self, kind: Kind) -> Option<u32> {
        self.read(&keys::puzzles(kind)).choice("rating")?.parse().ok()
    }

    /// A misstep that has been solved for the last time stays, so that no merge brings it back.
    pub fn schedule_misstep(&self, code: &str, times_solved: usize, today: Date) {
        let gap = MISSTEP_GAPS.get(times_solved).copied().unwrap_or(0);
        self.put_off_misstep(code, times_solved, today.saturating_add(time::Duration::days(gap - 1)));
    }

    /// Makes it due on the day after a date.
    pub fn put_off_misstep(&self, code: &str, times_solved: usize, date: Date) {
        self.change(keys::MISSTEPS, |facts| {
            facts.raise(code, &join(&[&times_solved, &date.next_day().unwrap_or(date)]))
        });
    }

    /// Those that are still to be solved.
    pub fn missteps(&self) -> Vec<Misstep> {
        let read = |(code, value): (&str, &str)| {
            let (times, due) = value.split_once('.')?;
            let times_solved = times.parse().ok().filter(|&times| times < MISSTEP_GAPS.len())?;
            Some(Misstep { code: code.to_owned(), times_solved, due: date::parse(due)? })
        };
        self.read(keys::MISSTEPS).iter().filter_map(read).collect()
    }

    pub fn missteps_due(&self, today: Date) -> Vec<Misstep> {
        self.missteps().into_iter().filter(|misstep| misstep.due <= today).collect()
    }

    pub fn note_exported(&self, time: u64) {
        self.change(keys::DEVICE, |device| device.raise("exported", &time.to_string()));
    }

    /// When this browser's games were last exported, or 0.
    pub fn last_exported(&self) -> u64 {
        number(&self.read(keys::DEVICE), "exported")
    }

    /// The entries whose keys start a given way, by the rest of their keys. This looks at every key.
    pub fn entries_under(&self, prefix: &str) -> Vec<(String, Facts)> {
        let entry = |key: String| Some((key.strip_prefix(prefix)?.to_owned(), self.read(&key)));
        self.keys().into_iter().filter_map(entry).collect()
    }
}

fn number(facts: &Facts, name: &str) -> u64 {
    facts.get(name).and_then(|value| value.parse().ok()).unwrap_or(0)
}
