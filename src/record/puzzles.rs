//! `puzzles:GAME`: where the player is in a game's puzzles.

use super::checker::{self, Checker};
use super::code;
use super::facts::Facts;
use crate::games::game::Kind;
use crate::model::puzzle::Theme;

const STREAK: &str = "streak";
const BEST_STREAK: &str = "best-streak";
const RATING: &str = "rating";
const IN_HAND: &str = "at-";
/// The streak's puzzles that are still unanswered in other tabs, with dots between.
const ALSO_IN_HAND: &str = "also-at-streak";
const MOST_ALSO_IN_HAND: usize = 4;
/// The codes of the puzzles that were tried last, the latest first, with dots between.
const RECENT: &str = "recent";
const MOST_RECENT: usize = 6;
const PITCH: &str = "pitch";
/// No streak or rating is greater.
const MOST: u32 = u16::MAX as u32;

pub fn key(kind: Kind) -> String {
    format!("puzzles:{}", kind.word())
}

pub(super) fn check(name: &str, value: &str, checker: Checker) -> Option<String> {
    let is_code_or_nothing = |text: &str| text.is_empty() || code::decode(text).is_ok();
    if name.starts_with(IN_HAND) {
        return checker.choice(value, is_code_or_nothing);
    }
    match name {
        BEST_STREAK => checker::number(value, MOST.into()),
        STREAK | RATING => checker.choice(value, |number| checker::is_number(number, MOST.into())),
        PITCH => checker.choice(value, |word| word.parse::<Pitch>().is_ok()),
        ALSO_IN_HAND | RECENT => checker.choice(value, |codes| codes.split('.').all(is_code_or_nothing)),
        _ => Some(value.to_owned()),
    }
}

/// The best streak is at least the one under way.
pub(super) fn recover(facts: &mut Facts) {
    if let Some(solved @ 1..) = facts.chosen_number::<u32>(STREAK) {
        facts.raise(BEST_STREAK, &solved.to_string());
    }
}

/// A way to be served puzzles. Each keeps its own puzzle in hand, so that a reload is no way to skip one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleMode {
    /// With the one theme that is being practised, if any.
    Rated(Option<&'static Theme>),
    Streak,
}

impl PuzzleMode {
    fn fact_name(self) -> String {
        match self {
            Self::Rated(theme) => format!("{IN_HAND}{}", theme.map_or("", Theme::id)),
            Self::Streak => format!("{IN_HAND}{STREAK}"),
        }
    }

    /// With the one that an earlier release used.
    fn fact_names(self) -> Vec<String> {
        let former = if let Self::Rated(Some(theme)) = self { theme.former_name } else { None };
        [self.fact_name()].into_iter().chain(former.map(|name| format!("{IN_HAND}{name}"))).collect()
    }
}

/// How hard the player wants the mixed puzzles to be, against their own rating.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Pitch {
    Easier,
    #[default]
    Level,
    Harder,
}

impl Pitch {
    pub fn apply(self, rating: u32) -> u32 {
        const STEP: u32 = 300;
        match self {
            Self::Easier => rating.saturating_sub(STEP),
            Self::Level => rating,
            Self::Harder => rating + STEP,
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
        Streak {
            solved: self.0.chosen_number(STREAK).unwrap_or(0),
            best: self.0.number(BEST_STREAK).unwrap_or(0),
        }
    }

    /// A puzzle counts once, and only if it was served in this streak.
    pub fn count_streak_answer(&mut self, code: &str, is_right: bool, time: u64) {
        let mut others = self.also_in_hand();
        if self.in_hand(PuzzleMode::Streak) == Some(code) {
            self.release(PuzzleMode::Streak, code, time);
        } else if !others.iter().any(|other| other == code) {
            return;
        }
        let solved = if is_right { (self.streak().solved + 1).min(MOST) } else { 0 };
        self.0.choose(STREAK, &solved.to_string(), time);
        self.0.raise(BEST_STREAK, &solved.to_string());
        if is_right {
            others.retain(|other| other != code);
        } else {
            // The streak that they were served in is over.
            others.clear();
        }
        self.set_also_in_hand(&others, time);
    }

    /// Undoes what a merge has done to harm the player's own streak: a miss elsewhere does not end it,
    /// and the puzzle on their screen still counts.
    pub fn sparing_streak_of(mut self, own: &Self) -> Self {
        if self.streak().solved < own.streak().solved {
            self.0.copy_from(&own.0, STREAK);
        }
        if own.in_hand(PuzzleMode::Streak).is_some() {
            self.0.copy_from(&own.0, &PuzzleMode::Streak.fact_name());
        }
        self.0.copy_from(&own.0, ALSO_IN_HAND);
        self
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
        mode.fact_names().iter().filter_map(|name| self.0.choice(name)).find(|code| !code.is_empty())
    }

    pub fn hold(&mut self, mode: PuzzleMode, code: &str, time: u64) {
        if mode == PuzzleMode::Streak
            && let Some(former) = self.in_hand(mode).filter(|&former| former != code)
        {
            let mut others = self.also_in_hand();
            others.insert(0, former.to_owned());
            others.truncate(MOST_ALSO_IN_HAND);
            self.set_also_in_hand(&others, time);
        }
        self.0.choose(&mode.fact_name(), code, time);
    }

    /// One that another tab has served since stays in hand.
    pub fn release(&mut self, mode: PuzzleMode, code: &str, time: u64) {
        for name in mode.fact_names() {
            if self.0.choice(&name) == Some(code) {
                self.0.choose(&name, "", time);
            }
        }
    }

    pub fn recent(&self) -> Vec<String> {
        self.codes(RECENT)
    }

    pub fn note_recent(&mut self, code: &str, time: u64) {
        let mut codes = self.recent();
        codes.retain(|other| other != code);
        codes.insert(0, code.to_owned());
        codes.truncate(MOST_RECENT);
        self.0.choose(RECENT, &codes.join("."), time);
    }

    pub fn pitch(&self) -> Pitch {
        self.0.choice(PITCH).and_then(|word| word.parse().ok()).unwrap_or_default()
    }

    pub fn set_pitch(&mut self, pitch: Pitch, time: u64) {
        self.0.choose(PITCH, pitch.into(), time);
    }

    fn codes(&self, name: &str) -> Vec<String> {
        self.0.choice(name).unwrap_or_default().split_terminator('.').map(str::to_owned).collect()
    }

    fn also_in_hand(&self) -> Vec<String> {
        self.codes(ALSO_IN_HAND)
    }

    fn set_also_in_hand(&mut self, codes: &[String], time: u64) {
        if codes != self.also_in_hand() {
            self.0.choose(ALSO_IN_HAND, &codes.join("."), time);
        }
    }
}
