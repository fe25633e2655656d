//! `tries:GAME:PERIOD`: the first try at each puzzle. The player's rating is worked out from these.

use super::facts::{self, Facts, join};
use crate::games::game::Kind;
use crate::model::workshop::RATINGS;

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
}

pub struct TriesRecord(pub Facts);

impl TriesRecord {
    pub fn tries(&self) -> Vec<PuzzleTry> {
        self.0.iter().filter_map(|(name, value)| PuzzleTry::read(name, value)).collect()
    }

    pub fn add(&mut self, new: &PuzzleTry) {
        let result = new.is_solved.map_or(AIDED.to_owned(), |is_solved| is_solved.to_string());
        let name = format!("{}-{}", new.time, new.fingerprint);
        self.0.raise(&name, &join(&[&new.rating, &new.theme, &result]));
    }
}
