//! `puzzles:GAME`: where the player is in a game's puzzles.

use super::code;
use super::facts::Facts;
use crate::games::game::Kind;

const STREAK: &str = "streak";
const BEST_STREAK: &str = "best-streak";
const RATING: &str = "rating";

pub fn key(kind: Kind) -> String {
    format!("puzzles:{}", kind.word())
}

/// A way to be served puzzles. Each keeps its own puzzle in hand, so that a reload is no way to skip one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleMode {
    /// With the one theme that is being practised, if any.
    Rated(Option<&'static str>),
    Streak,
}

impl PuzzleMode {
    fn fact_name(self) -> String {
        match self {
            Self::Rated(theme) => format!("at-{}", theme.unwrap_or_default()),
            Self::Streak => format!("at-{STREAK}"),
        }
    }
}

/// Puzzles solved in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    pub solved: u32,
    pub best: u32,
}

pub struct PuzzlesRecord(pub Facts);

impl PuzzlesRecord {
    pub fn streak(&self) -> Streak {
        let solved = self.0.chosen_number::<u16>(STREAK).unwrap_or(0);
        let best = self.0.number::<u16>(BEST_STREAK).unwrap_or(0);
        Streak { solved: solved.into(), best: best.max(solved).into() }
    }

    pub fn set_streak(&mut self, solved: u32, time: u64) {
        self.0.choose(STREAK, &solved.to_string(), time);
        self.0.raise(BEST_STREAK, &solved.to_string());
    }

    /// As it stood after the latest try.
    pub fn rating(&self) -> Option<u32> {
        self.0.chosen_number(RATING)
    }

    pub fn set_rating(&mut self, rating: u32, time: u64) {
        self.0.choose(RATING, &rating.to_string(), time);
    }

    /// The code of the puzzle that was served and is not yet done with.
    pub fn in_hand(&self, mode: PuzzleMode) -> Option<&str> {
        self.0.choice(&mode.fact_name()).filter(|code| code::decode(code).is_ok())
    }

    pub fn set_in_hand(&mut self, mode: PuzzleMode, code: Option<&str>, time: u64) {
        self.0.choose(&mode.fact_name(), code.unwrap_or_default(), time);
    }
}
