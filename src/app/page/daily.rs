//! The daily puzzle: one deal of each game for each calendar date.

use crate::advice::Grade;
use crate::board::Kind;
use crate::deal::{Deal, Level};
use crate::review::Review;
use crate::rng::Rng;
use crate::words::count;
use crate::{Error, Session, Status};
use std::fmt;

/// A day on the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Date {
    /// Reads `2026-12-25`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-').map(|part| u32::try_from(part.parse::<u64>().ok()?).ok());
        let date = Self { year: parts.next()??, month: parts.next()??, day: parts.next()?? };
        let exists = (1..=12).contains(&date.month) && (1..=date.days_in_month()).contains(&date.day);
        (exists && (1000..=9999).contains(&date.year) && date.to_string() == text).then_some(date)
    }

    pub fn previous(self) -> Self {
        let last_month = match self {
            Self { day: 2.., .. } => return Self { day: self.day - 1, ..self },
            Self { month: 2.., .. } => Self { month: self.month - 1, ..self },
            _ => Self { year: self.year.saturating_sub(1), month: 12, ..self },
        };
        Self { day: last_month.days_in_month(), ..last_month }
    }

    fn days_in_month(self) -> u32 {
        let leap =
            self.year.is_multiple_of(4) && (!self.year.is_multiple_of(100) || self.year.is_multiple_of(400));
        match self.month {
            2 => 28 + u32::from(leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// The first Fair seed of a stream that the date picks. A change to a Fair test would change it,
/// which the golden dates are there to catch.
pub fn puzzle(kind: Kind, date: Date) -> Result<Session, Error> {
    let day = u64::from(date.year * 10_000 + date.month * 100 + date.day);
    Session::deal(Deal::new(kind, Level::Moderate), &mut Rng::new(day * 10 + kind as u64))
}

/// A result to pass on, with nothing in it that helps to solve the puzzle.
pub fn boast(session: &Session, date: Date, assisted: bool) -> String {
    const SQUARES: usize = 8;
    let verdicts = Review::of(session).verdicts;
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
    let outcome = if session.status() == Status::Won { "Won in" } else { "Lost after" };
    let help = if assisted { ", with help" } else { "" };
    let (title, moves) = (session.setup().kind().title(), count(verdicts.len(), "move"));
    format!("Misstep {date}: {title}\n{strip}\n{outcome} {moves}{help}")
}
