//! `day:GAME:DATE`: one day's result. It is apart from the game itself, so removing that spares the streak.

use super::date::Date;
use super::facts::{Facts, join};
use crate::games::game::Kind;

pub fn key(kind: Kind, day: Day) -> String {
    format!("{}:{}:{}", day.word(), kind.word(), day.date)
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

#[derive(Default)]
pub struct DailyRecord(pub Facts);

impl DailyRecord {
    pub fn note_begun(&mut self, on_time: bool) {
        self.0.note("on-time", on_time);
    }

    /// A win that kept the streak is a fact of its own, so that no other browser's loss can undo it.
    pub fn note_ending(&mut self, won: bool, device: u64) {
        self.0.note(&format!("played-{device}"), true);
        self.0.note("won", won);
        self.0.note("streak", won && self.0.holds("on-time"));
    }

    pub fn note_score(&mut self, Score { stars, moves, par }: Score) {
        self.0.raise("score", &join(&[&stars, &moves, &par.unwrap_or(0)]));
    }

    pub fn score(&self) -> Option<Score> {
        let mut parts = self
            .0
            .get("score")?
            .split('.')
            .map(|part| part.parse::<u32>().ok().map(|number| number as usize));
        Some(Score {
            stars: parts.next()??.min(3) as u8,
            moves: parts.next()??,
            par: parts.next()?.filter(|&par| par > 0),
        })
    }

    /// Whether it was won, if it has been played.
    pub fn result(&self) -> Option<bool> {
        self.0.under("played-").next().map(|_| self.0.holds("won"))
    }

    pub fn was_played_on(&self, device: u64) -> bool {
        self.0.holds(&format!("played-{device}"))
    }

    pub fn keeps_streak(&self) -> bool {
        self.0.holds("streak")
    }
}
