//! `missteps`: the positions that come back as puzzles.

use super::checker::Checker;
use super::code;
use super::date::{self, Date};
use super::facts::{Facts, join};

pub const KEY: &str = "missteps";
/// The days after which a misstep comes back, by how often it has been solved. After that it is done.
pub const GAPS: [i64; 3] = [1, 3, 7];

pub(super) fn check(name: &str, value: &str, checker: Checker) -> Option<String> {
    code::decode(name).ok()?;
    let mut misstep = Misstep::read(name, value).filter(|misstep| misstep.times_solved <= GAPS.len())?;
    // The extra day is for a player who has changed time zones.
    misstep.due = checker.date(misstep.due, GAPS.get(misstep.times_solved).unwrap_or(&0) + 1);
    Some(misstep.fact_value())
}

/// The position before a misstep.
#[derive(Clone, Debug, PartialEq)]
pub struct Misstep {
    pub code: String,
    pub times_solved: usize,
    pub due: Date,
}

impl Misstep {
    fn read(code: &str, value: &str) -> Option<Self> {
        let (times, due) = value.split_once('.')?;
        Some(Self { code: code.to_owned(), times_solved: times.parse().ok()?, due: date::parse(due)? })
    }

    fn fact_value(&self) -> String {
        join(&[&self.times_solved, &self.due])
    }

    pub fn is_done(&self) -> bool {
        self.times_solved >= GAPS.len()
    }
}

pub struct MisstepsRecord(pub Facts);

impl MisstepsRecord {
    /// One that is done stays, so that no merge brings it back.
    pub fn all(&self) -> Vec<Misstep> {
        self.0.iter().filter_map(|(code, value)| Misstep::read(code, value)).collect()
    }

    pub fn count_changed_from(&self, earlier: &Self) -> usize {
        self.0.iter().filter(|&(code, value)| earlier.0.get(code) != Some(value)).count()
    }

    /// Changes nothing where the misstep is further on already.
    pub fn raise(&mut self, misstep: &Misstep) {
        self.0.raise(&misstep.code, &misstep.fact_value());
    }
}
