//! `day:GAME:DATE`: one day's result. It is apart from the game itself, so removing that spares the streak.

use super::checker;
use super::date::Date;
use super::facts::{self, Facts, join};
use crate::games::game::Kind;

const ON_TIME: &str = "on-time";
const PLAYED: &str = "played-";
const WON: &str = "won";
const STREAK: &str = "streak";
const SCORE: &str = "score";
/// With a device: the seconds for which the board has been in view there.
const SEEN: &str = "seen-";
/// With a number of moves: the seconds that the ending after so many took. A merge keeps the better score, and
/// this way its time stays with it.
const TIME: &str = "time-";
/// A week.
const MOST_SECONDS: u64 = 7 * 24 * 60 * 60;

pub fn key(kind: Kind, day: Day) -> String {
    format!("{}:{}:{}", day.word(), kind.word(), day.date)
}

pub(super) fn owns(key: &str) -> bool {
    key.starts_with("day:") || key.starts_with("daily:")
}

pub(super) fn check(name: &str, value: &str) -> Option<String> {
    if name == SCORE {
        Score::read(value).map(|_| value.to_owned())
    } else if name.starts_with(SEEN) || name.starts_with(TIME) {
        checker::number(value, MOST_SECONDS)
    } else if [ON_TIME, WON, STREAK].contains(&name) || name.starts_with(PLAYED) {
        checker::note(value)
    } else {
        Some(value.to_owned())
    }
}

/// Works out the facts that were invalid from the others, as far as they tell.
pub(super) fn recover(facts: &mut Facts, invalid: &Facts) {
    let was_invalid = |name| invalid.get(name).is_some();
    let has_stars = facts.get(SCORE).and_then(Score::read).is_some_and(|score| score.stars > 0);
    facts.set_flag(WON, was_invalid(WON) && (has_stars || facts.flag(STREAK)));
    facts.set_flag(ON_TIME, was_invalid(ON_TIME) && facts.flag(STREAK));
    facts.set_flag(STREAK, was_invalid(STREAK) && facts.flag(WON) && facts.flag(ON_TIME));
    for (device, _) in invalid.under(PLAYED) {
        facts.set_flag(&format!("{PLAYED}{device}"), facts.flag(WON) || facts.get(SCORE).is_some());
    }
}

/// Which daily a board belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day {
    pub date: Date,
    /// Of the first release, which had a Moderate board of each game every day. Its links still open.
    pub is_legacy: bool,
}

impl Day {
    pub fn of(date: Date) -> Self {
        Self { date, is_legacy: false }
    }

    pub fn legacy(date: Date) -> Self {
        Self { date, is_legacy: true }
    }

    /// Its name in keys and facts.
    pub fn word(self) -> &'static str {
        if self.is_legacy { "daily" } else { "day" }
    }
}

/// How a day's board first ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub stars: u8,
    pub moves: usize,
    pub par: Option<usize>,
}

impl Score {
    fn read(value: &str) -> Option<Self> {
        let [stars, moves, par] = facts::split(value)?.map(facts::read_number::<u32>);
        Some(Self {
            stars: stars.filter(|&stars| stars <= 3)? as u8,
            moves: moves? as usize,
            par: Some(par? as usize).filter(|&par| par > 0),
        })
    }
}

#[derive(Default)]
pub struct DailyRecord(pub Facts);

impl DailyRecord {
    pub fn note_begun(&mut self, on_time: bool) {
        self.0.set_flag(ON_TIME, on_time);
    }

    /// A win that kept the streak is a fact of its own, so that no other browser's loss can undo it.
    pub fn note_ending(&mut self, won: bool, device: u64) {
        self.0.set_flag(&format!("{PLAYED}{device}"), true);
        self.0.set_flag(WON, won);
        self.0.set_flag(STREAK, won && self.0.flag(ON_TIME));
    }

    pub fn note_score(&mut self, Score { stars, moves, par }: Score) {
        self.0.raise(SCORE, &join(&[&stars, &moves, &par.unwrap_or(0)]));
    }

    pub fn add_time_in_view(&mut self, device: u64, seconds: u64) {
        let name = format!("{SEEN}{device}");
        let total = self.0.number::<u64>(&name).unwrap_or(0) + seconds;
        self.0.raise(&name, &total.min(MOST_SECONDS).to_string());
    }

    /// For the first ending, which came after so many moves.
    pub fn stop_clock(&mut self, moves: usize) {
        let seen: u64 = self.0.under(SEEN).filter_map(|(_, seconds)| seconds.parse::<u64>().ok()).sum();
        if seen > 0 {
            self.0.raise(&format!("{TIME}{moves}"), &seen.min(MOST_SECONDS).to_string());
        }
    }

    /// How long the board was in view until it first ended, where that is known.
    pub fn seconds(&self) -> Option<u64> {
        self.0.number(&format!("{TIME}{}", self.score()?.moves))
    }

    pub fn score(&self) -> Option<Score> {
        Score::read(self.0.get(SCORE)?)
    }

    /// Whether it was begun on its day.
    pub fn is_on_time(&self) -> bool {
        self.0.flag(ON_TIME)
    }

    /// Whether it was won, if it has been played.
    pub fn result(&self) -> Option<bool> {
        self.0.under(PLAYED).next().map(|_| self.0.flag(WON))
    }

    pub fn was_played_on(&self, device: u64) -> bool {
        self.0.flag(&format!("{PLAYED}{device}"))
    }

    pub fn keeps_streak(&self) -> bool {
        self.0.flag(STREAK)
    }
}
