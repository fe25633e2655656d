//! A starting position, secrets included. Deals and board files both come down to one.

use super::grid::{Grid, Pos};
use super::message::Label;
use rustc_hash::FxHashMap;

/// The two marks that every game has.
pub const EMPTY: u8 = b'.';
pub const HERO: u8 = b'@';

/// A rule about how many cells may hold certain marks.
pub struct Quota {
    pub marks: &'static [u8],
    pub name: Label,
    pub needed: bool,
    pub most: usize,
}

/// A setting of a board: a `name: value` line of its file.
pub struct Key {
    pub name: &'static str,
    /// Its number in game codes, unique within its game.
    pub tag: u64,
    pub values: Values,
    pub default: fn(&Grid<u8>) -> u64,
}

pub enum Values {
    /// With both ends.
    Between(u64, u64),
    /// Each stands for its place in the list.
    Words(&'static [&'static str]),
}

impl Values {
    pub fn allow(&self, value: u64) -> bool {
        match *self {
            Self::Between(least, most) => (least..=most).contains(&value),
            Self::Words(words) => value < words.len() as u64,
        }
    }

    pub fn parse(&self, text: &str) -> Option<u64> {
        let value = match self {
            Self::Between(..) => text.trim().parse().ok()?,
            Self::Words(words) => words.iter().position(|word| word.eq_ignore_ascii_case(text))? as u64,
        };
        self.allow(value).then_some(value)
    }

    pub fn print(&self, value: u64) -> String {
        match self {
            Self::Between(..) => value.to_string(),
            Self::Words(words) => words[value as usize].to_owned(),
        }
    }
}

/// Drives whatever a game leaves to chance.
pub const SEED: Key = Key { name: "seed", tag: 0, values: Values::Between(0, u64::MAX), default: |_| 0 };

/// Luck cannot help either.
pub const STRICT: Key = Key { name: "strict", tag: 8, values: Values::Between(0, 1), default: |_| 0 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub marks: Grid<u8>,
    /// Only the keys that are off their defaults.
    settings: FxHashMap<&'static str, u64>,
}

impl Board {
    /// A board with every key at its default.
    pub fn new(marks: Grid<u8>) -> Self {
        Self { marks, settings: FxHashMap::default() }
    }

    pub fn get(&self, key: &Key) -> u64 {
        self.setting(key).unwrap_or_else(|| (key.default)(&self.marks))
    }

    /// The key's value, unless that is its default.
    pub fn setting(&self, key: &Key) -> Option<u64> {
        self.settings.get(key.name).copied()
    }

    pub fn set(&mut self, key: &Key, value: u64) {
        if value == (key.default)(&self.marks) {
            self.settings.remove(key.name);
        } else {
            self.settings.insert(key.name, value);
        }
    }

    /// The cell of a mark that a sound board holds exactly once.
    pub fn only(&self, mark: u8) -> Pos {
        self.marks.find(mark)[0]
    }
}
