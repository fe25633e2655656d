//! The one form of every saved entry, and the one way that two copies of it merge.
//!
//! An entry is a set of named facts: `2 name=value name=value`. A merge keeps every name, and of two
//! values the greater. So it is the same in any order, and repeating it changes nothing. That gives
//! each kind of data its rule with no further code:
//!
//! | To keep | Write |
//! | --- | --- |
//! | a set | a fact for each member |
//! | a best, or something that stays true | a number, or 1 |
//! | a least, such as the fewest moves | how far it is below a fixed limit |
//! | the latest choice | a value that starts with its time: [`Facts::choose`] |

use crate::model::action::Refusal;
use crate::model::message::msg;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

const VERSION: u64 = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts(BTreeMap<String, String>);

/// A value is parts with dots between, and compares part by part. Numbers compare by size.
fn outranks(value: &str, other: &str) -> bool {
    let by_size = |part| (str::len(part), part);
    value.split('.').map(by_size).gt(other.split('.').map(by_size))
}

pub fn join(parts: &[&dyn Display]) -> String {
    parts.iter().map(ToString::to_string).collect::<Vec<_>>().join(".")
}

/// The parts of a value, if it has just so many.
pub fn split<const N: usize>(value: &str) -> Option<[&str; N]> {
    value.split('.').collect::<Vec<_>>().try_into().ok()
}

/// A number must be written in the plain way. `007` and `+7` would outrank 8.
pub fn read_number<T: FromStr + Display>(text: &str) -> Option<T> {
    text.parse().ok().filter(|number: &T| number.to_string() == text)
}

/// Released entries spell truth both ways.
pub fn read_flag(text: &str) -> Option<bool> {
    match text {
        "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    }
}

/// What grows without end is split into periods of about 25 days, which keeps each entry small.
pub fn period(time: u64) -> u64 {
    time >> 31
}

impl Facts {
    pub fn read(line: &str) -> Result<Self, Refusal> {
        Self::read_version(line, VERSION)
    }

    pub(super) fn read_version(line: &str, wanted: u64) -> Result<Self, Refusal> {
        let mut facts = Self::default();
        for (name, value) in Self::pairs_of_version(line, wanted)? {
            facts.raise(name, value);
        }
        Ok(facts)
    }

    /// Each name and value as it is written, even where a name comes twice.
    pub(super) fn pairs(line: &str) -> Result<Vec<(&str, &str)>, Refusal> {
        Self::pairs_of_version(line, VERSION)
    }

    fn pairs_of_version(line: &str, wanted: u64) -> Result<Vec<(&str, &str)>, Refusal> {
        let mut fields = line.split(' ');
        let version: u64 = fields.next().and_then(|version| version.parse().ok()).unwrap_or(0);
        if version > VERSION {
            return Err(msg!("saved-newer"));
        }
        if version != wanted {
            return Err(msg!("saved-damaged"));
        }
        fields.map(|field| field.split_once('=').ok_or_else(|| msg!("saved-damaged"))).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn write(&self) -> String {
        self.iter().fold(VERSION.to_string(), |line, (name, value)| line + " " + name + "=" + value)
    }

    pub fn merge(&mut self, other: &Self) {
        for (name, value) in other.iter() {
            self.raise(name, value);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The facts whose names start a given way, by the rest of their names.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.iter().filter_map(move |(name, value)| Some((name.strip_prefix(prefix)?, value)))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name).and_then(read_flag) == Some(true)
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    /// Sets a fact, unless it has a greater value already.
    pub fn raise(&mut self, name: &str, value: &str) {
        if self.get(name).is_none_or(|old| outranks(value, old)) {
            self.0.insert(name.to_owned(), value.to_owned());
        }
    }

    /// Makes a fact true for good, if `holds`.
    pub fn set_flag(&mut self, name: &str, holds: bool) {
        if holds {
            self.raise(name, "1");
        }
    }

    /// A merge with an older copy brings it back.
    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    /// Makes a fact what it is in `other`, even if that is less, or nothing.
    pub fn copy_from(&mut self, other: &Self, name: &str) {
        self.remove(name);
        if let Some(value) = other.get(name) {
            self.raise(name, value);
        }
    }

    pub fn choice(&self, name: &str) -> Option<&str> {
        Some(self.get(name)?.split_once('.')?.1)
    }

    pub fn chosen_number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.choice(name)?.parse().ok()
    }

    pub fn chosen_at(&self, name: &str) -> Option<u64> {
        self.get(name)?.split_once('.')?.0.parse().ok()
    }

    /// Replaces an earlier choice, even if the clock has gone back since.
    pub fn choose(&mut self, name: &str, value: &str, time: u64) {
        if self.choice(name) != Some(value) {
            let earlier = self.chosen_at(name);
            let time = time.max(earlier.map_or(0, |earlier| earlier.saturating_add(1)));
            self.0.insert(name.to_owned(), join(&[&time, &value]));
        }
    }
}
