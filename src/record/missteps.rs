//! `missteps`: the positions that come back as puzzles.

use super::date::{self, Date};
use super::facts::{Facts, join};

pub const KEY: &str = "missteps";
/// The days after which a misstep comes back, by how often it has been solved. After that it is done.
pub const GAPS: [i64; 3] = [1, 3, 7];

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

    /// Changes nothing where the misstep is further on already.
    pub fn raise(&mut self, misstep: &Misstep) {
        self.0.raise(&misstep.code, &join(&[&misstep.times_solved, &misstep.due]));
    }
}
