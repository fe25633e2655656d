//! Choosing the next puzzle: near a rating, never one that has been served, and of another theme than the last.

use super::stock::{self, Shelf};
use crate::app::library::PuzzleTry;
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::puzzle::{Grading, Puzzle, RATINGS, Theme};
use crate::model::rng::Rng;
use crate::model::work::pause;
use crate::record::code;
use rustc_hash::{FxHashMap, FxHashSet};

/// How far a puzzle's rating may be from the one wanted.
pub const NEAR: u32 = 100;
/// Once the stock has run out, a search settles for a rating that is a point farther off after so many boards.
const BOARDS_FOR_A_POINT: u32 = 20;

pub struct Supply {
    kind: Kind,
    themes: Vec<&'static Theme>,
    shelves: Vec<Shelf>,
    /// Where on each shelf it begins.
    start: usize,
    /// How many have been served of each theme and rating.
    taken: FxHashMap<(&'static str, u32), usize>,
    fingerprints: FxHashSet<String>,
    last_theme: Option<&'static Theme>,
}

impl Supply {
    /// For a player who has made some tries, oldest first.
    pub fn after(tries: &[PuzzleTry], kind: Kind, themes: Vec<&'static Theme>) -> Self {
        let mut supply = Self::new(kind, themes, 0);
        for each in tries {
            supply.fingerprints.insert(each.fingerprint.clone());
            if let Some(theme) = kind.workshop().theme(&each.theme) {
                supply.count(Grading { theme, rating: each.rating });
            }
        }
        supply
    }

    pub fn new(kind: Kind, themes: Vec<&'static Theme>, start: usize) -> Self {
        let mut shelves = stock::shelves(kind);
        shelves.retain(|shelf| themes.contains(&shelf.grading.theme));
        let (taken, fingerprints) = Default::default();
        Self { kind, themes, shelves, start, taken, fingerprints, last_theme: None }
    }

    /// The themes that take none of the extra rules.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn plain_themes(kind: Kind) -> Vec<&'static Theme> {
        kind.workshop().themes.iter().filter(|theme| theme.taught_on.is_none()).collect()
    }

    pub async fn next(&mut self, rating: u32, rng: &mut Rng) -> Puzzle {
        let rating = self.within_stock(rating);
        while let Some(index) = self.choose_shelf(rating, rng) {
            let shelf = &self.shelves[index];
            let seeds = shelf.seeds();
            let puzzle = shelf.puzzle(self.kind, seeds[(self.start + self.taken_from(shelf)) % seeds.len()]);
            let last_theme = self.last_theme;
            self.count(shelf.grading);
            match puzzle.filter(|puzzle| self.note_if_new(puzzle)) {
                Some(puzzle) => return puzzle,
                None => self.last_theme = last_theme,
            }
            pause().await;
        }
        self.search(rating, rng).await
    }

    /// The nearest rating that the themes have puzzles near.
    fn within_stock(&self, rating: u32) -> u32 {
        let ratings = self.shelves.iter().map(|shelf| shelf.grading.rating);
        let nearest = ratings.min_by_key(|other| other.abs_diff(rating)).unwrap_or(*RATINGS.start());
        if nearest.abs_diff(rating) <= NEAR { rating } else { nearest }
    }

    /// Each theme is as likely as any other, however many shelves it has.
    fn choose_shelf(&self, rating: u32, rng: &mut Rng) -> Option<usize> {
        let is_open = |shelf: &Shelf| {
            shelf.grading.rating.abs_diff(rating) <= NEAR && self.taken_from(shelf) < shelf.seeds().len()
        };
        let mut open: Vec<usize> =
            (0..self.shelves.len()).filter(|&index| is_open(&self.shelves[index])).collect();
        let mut themes: Vec<&Theme> = open.iter().map(|&index| self.shelves[index].grading.theme).collect();
        themes.dedup();
        if themes.len() > 1 {
            themes.retain(|&theme| Some(theme) != self.last_theme);
        }
        let theme = rng.pick(&themes)?;
        open.retain(|&index| self.shelves[index].grading.theme == theme);
        rng.pick(&open)
    }

    async fn search(&mut self, rating: u32, rng: &mut Rng) -> Puzzle {
        let mut boards = 0;
        loop {
            for puzzle in stock::puzzles_from(self.kind, rng.next()) {
                let fits = |grading: &Grading| {
                    grading.rating.abs_diff(rating) <= NEAR + boards / BOARDS_FOR_A_POINT
                        && self.themes.contains(&grading.theme)
                };
                if let Some(grading) = puzzle.grading.filter(fits)
                    && self.note_if_new(&puzzle)
                {
                    self.count(grading);
                    return puzzle;
                }
            }
            boards += 1;
            pause().await;
        }
    }

    fn taken_from(&self, Shelf { grading, .. }: &Shelf) -> usize {
        self.taken.get(&(grading.theme.id(), grading.rating)).copied().unwrap_or(0)
    }

    fn count(&mut self, Grading { theme, rating }: Grading) {
        *self.taken.entry((theme.id(), rating)).or_default() += 1;
        self.last_theme = Some(theme);
    }

    fn note_if_new(&mut self, Puzzle { stage, .. }: &Puzzle) -> bool {
        let setup = Setup::HandMade(self.kind, stage.board.clone());
        self.fingerprints.insert(code::fingerprint(&setup, &stage.moves))
    }
}
