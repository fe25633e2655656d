//! The puzzles that were found ahead of time, which `make puzzles` writes to `assets/puzzles/`.
//!
//! A puzzle is stored as the seed of the random board that it comes from, which takes a few digits. A line
//! `overlap 1200: 7 3 12` is a shelf of one theme and rating, with the seeds 7, 10 and 22. A line
//! `example overlap CODE` is the theme's worked example.

use crate::games::game::Kind;
use crate::model::puzzle::{Grading, Puzzle, Stage, Theme};
use crate::model::rng::Rng;

pub struct Shelf {
    pub grading: Grading,
    /// From each seed to the next.
    gaps: &'static str,
}

pub fn shelves(kind: Kind) -> Vec<Shelf> {
    let read = |line: &'static str| {
        let (heading, gaps) = line.split_once(": ")?;
        let (theme, rating) = heading.split_once(' ')?;
        let grading = Grading { theme: kind.workshop().theme(theme)?, rating: rating.parse().ok()? };
        Some(Shelf { grading, gaps })
    };
    kind.workshop().stock.lines().filter_map(read).collect()
}

pub fn example_code(kind: Kind, theme: &Theme) -> &'static str {
    let start = format!("example {} ", theme.id());
    kind.workshop().stock.lines().find_map(|line| line.strip_prefix(&start)).unwrap_or_default()
}

impl Shelf {
    pub fn seeds(&self) -> Vec<u64> {
        let add = |seed: &mut u64, gap: &str| {
            *seed += gap.parse::<u64>().ok()?;
            Some(*seed)
        };
        self.gaps.split(' ').scan(0, add).collect()
    }

    pub fn puzzle(&self, kind: Kind, seed: u64) -> Option<Puzzle> {
        puzzles_from(kind, seed).find(|puzzle| puzzle.grading == Some(self.grading))
    }
}

/// The puzzles in one random board that need their idea.
pub fn puzzles_from(kind: Kind, seed: u64) -> impl Iterator<Item = Puzzle> {
    let workshop = kind.workshop();
    let appraise = |stage: Stage| (workshop.appraise)(&stage);
    // A routine technique is little more than a rule of thumb itself.
    let is_sound = |puzzle: &Puzzle| {
        puzzle.grading.is_some_and(|grading| grading.theme.technique.is_routine)
            || !(workshop.guesses)(puzzle).has_shortcut()
    };
    (workshop.candidates)(&mut Rng::new(seed)).into_iter().filter_map(appraise).filter(is_sound)
}
