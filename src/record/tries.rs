//! `tries:GAME:PERIOD`: the first try at each puzzle. The player's rating is worked out from these.

use super::checker::{self, Checker};
use super::facts::{self, Facts, join};
use crate::games::game::Kind;
use crate::model::puzzle::RATINGS;
use rustc_hash::FxHashSet;

const AIDED: &str = "aided";

fn prefix(kind: Kind) -> String {
    format!("tries:{}:", kind.word())
}

pub fn key(kind: Kind, time: u64) -> String {
    format!("{}{}", prefix(kind), facts::period(time))
}

pub fn kind_in_key(key: &str) -> Option<Kind> {
    Kind::ALL.into_iter().find(|&kind| key.starts_with(&prefix(kind)))
}

pub(super) fn check(name: &str, value: &str, checker: Checker) -> Option<(String, String)> {
    let mut found = PuzzleTry::read(name, value).filter(|found| checker::is_plain(&found.fingerprint))?;
    found.time = checker.time(found.time);
    Some((found.fact_name(), found.fact_value()))
}

/// The first try at a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleTry {
    pub time: u64,
    /// The puzzle's [`super::code::fingerprint`].
    pub fingerprint: String,
    pub rating: u32,
    pub theme: String,
    /// `None` for one that had a hint first, and so is never rated.
    pub is_solved: Option<bool>,
}

impl PuzzleTry {
    fn read(name: &str, value: &str) -> Option<Self> {
        let (time, fingerprint) = name.split_once('-')?;
        let [rating, theme, result] = facts::split(value)?;
        Some(Self {
            time: time.parse().ok()?,
            fingerprint: fingerprint.to_owned(),
            rating: rating.parse().ok().filter(|rating| RATINGS.contains(rating))?,
            theme: theme.to_owned(),
            is_solved: if result == AIDED { None } else { Some(facts::read_flag(result)?) },
        })
    }

    fn fact_name(&self) -> String {
        format!("{}-{}", self.time, self.fingerprint)
    }

    fn fact_value(&self) -> String {
        let result = self.is_solved.map_or(AIDED.to_owned(), |is_solved| is_solved.to_string());
        join(&[&self.rating, &self.theme, &result])
    }
}

pub struct TriesRecord(pub Facts);

impl TriesRecord {
    pub fn tries(&self) -> Vec<PuzzleTry> {
        self.0.iter().filter_map(|(name, value)| PuzzleTry::read(name, value)).collect()
    }

    pub fn add(&mut self, new: &PuzzleTry) {
        self.0.raise(&new.fact_name(), &new.fact_value());
    }

    /// Keeps the earliest try at each puzzle, which is the only one that counts.
    pub fn without_repeats(mut self) -> Self {
        let mut tries = self.tries();
        tries.sort_by_key(|each| each.time);
        let mut seen = FxHashSet::default();
        for each in &tries {
            if !seen.insert(&each.fingerprint) {
                self.0.remove(&each.fact_name());
            }
        }
        self
    }
}
