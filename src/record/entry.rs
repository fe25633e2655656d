//! The kinds of saved entry, and the check that each passes before it is used or merged.
//!
//! A merge keeps the greater of two values, so an invalid value that got in would often stay for ever.
//! Each record's `check` says what its facts may be. Names and keys that it does not know pass
//! unchanged, since a later release may have written them.

use super::checker::Checker;
use super::facts::Facts;
use super::game_result::GameResult;
use super::{
    current, daily, device, draft, missteps, preferences, puzzles, saved_game, totals, trail, tries,
};
use crate::games::game::Kind;
use crate::model::action::Refusal;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EntryKind {
    Game,
    Totals,
    Day,
    Trail,
    Tries,
    Puzzles,
    Missteps,
    Draft,
    Current(Kind),
    Preferences,
    Device,
    Unknown,
}

/// An entry after its check.
#[derive(Debug, Default)]
pub struct Checked {
    /// The valid facts, and those that could be worked out from them. None is dated in the future.
    pub facts: Facts,
    pub invalid: Facts,
    /// Whether `facts` differs from what was read.
    pub is_changed: bool,
}

/// Reads the text that is stored under a key.
pub fn read(key: &str, text: &str, checker: Checker) -> Result<Checked, Refusal> {
    Ok(check(key, Facts::pairs(text)?, checker))
}

pub fn check<'a>(
    key: &str,
    found: impl IntoIterator<Item = (&'a str, &'a str)>,
    checker: Checker,
) -> Checked {
    let kind = EntryKind::of(key);
    let mut checked = Checked::default();
    let mut original = Facts::default();
    for (name, value) in found {
        original.raise(name, value);
        match kind.check_fact(name, value, checker) {
            Some((name, value)) => checked.facts.raise(&name, &value),
            None => checked.invalid.raise(name, value),
        }
    }
    if kind == EntryKind::Day {
        daily::recover(&mut checked.facts, &checked.invalid);
    }
    if kind == EntryKind::Puzzles {
        puzzles::recover(&mut checked.facts);
    }
    checked.is_changed = checked.facts != original;
    checked
}

impl EntryKind {
    pub fn of(key: &str) -> Self {
        let is_for_a_game =
            |key_of: fn(Kind) -> String| Kind::ALL.into_iter().any(|kind| key_of(kind) == key);
        if saved_game::owns(key) {
            Self::Game
        } else if totals::row_in_key(key).is_some() {
            Self::Totals
        } else if daily::owns(key) {
            Self::Day
        } else if is_for_a_game(trail::key) {
            Self::Trail
        } else if tries::kind_in_key(key).is_some() {
            Self::Tries
        } else if is_for_a_game(puzzles::key) {
            Self::Puzzles
        } else if key == missteps::KEY {
            Self::Missteps
        } else if draft::id_in_key(key).is_some() {
            Self::Draft
        } else if let Some(kind) = current::kind_in_key(key) {
            Self::Current(kind)
        } else if key == preferences::KEY {
            Self::Preferences
        } else if key == device::KEY {
            Self::Device
        } else {
            Self::Unknown
        }
    }

    /// The fact as it should be stored, or `None` if it is invalid.
    fn check_fact(self, name: &str, value: &str, checker: Checker) -> Option<(String, String)> {
        let value = match self {
            // These have a time in their names, so their names may change too.
            Self::Game | Self::Totals if GameResult::owns(name) => {
                return GameResult::check(name, value, checker);
            }
            Self::Tries => return tries::check(name, value, checker),
            Self::Game => saved_game::check(name, value, checker)?,
            Self::Day => daily::check(name, value)?,
            Self::Trail => trail::check(name, value, checker)?,
            Self::Puzzles => puzzles::check(name, value, checker)?,
            Self::Missteps => missteps::check(name, value, checker)?,
            Self::Draft => draft::check(name, value, checker)?,
            Self::Current(kind) => current::check(kind, name, value, checker)?,
            Self::Preferences => preferences::check(name, value, checker)?,
            Self::Device => device::check(name, value, checker)?,
            Self::Totals | Self::Unknown => value.to_owned(),
        };
        Some((name.to_owned(), value))
    }
}
