//! The player's puzzle rating in one game. Only the tries are stored, as a set, so two copies merge
//! like any others and the rating is worked out afresh from them.

use crate::games::game::Kind;
use crate::model::puzzle::{RATINGS, Theme};
use crate::record::tries::PuzzleTry;
use rustc_hash::FxHashSet;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

/// Low, so that a newcomer's first puzzles are gentle. It is unsure enough to climb quickly.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 800.0, deviation: 300.0, volatility: 0.06 };
/// A puzzle's own rating is only an estimate.
const PUZZLE_DEVIATION: f64 = 100.0;
/// Each such period with no rated try makes the rating less sure, so that it moves faster afterwards.
const IDLE_PERIOD_MS: u64 = 24 * 60 * 60 * 1000;
/// Fewer tries than this say little about a player, or about how they do at a theme.
const TRIES_TO_JUDGE: usize = 3;

pub struct PuzzleRating {
    kind: Kind,
    tries: Vec<PuzzleTry>,
    player: Glicko2Rating,
    last_rated: Option<u64>,
    /// The rating at the start, and after each rated try.
    pub history: Vec<u32>,
}

impl PuzzleRating {
    /// Only the earliest try at each puzzle counts.
    pub(super) fn new(kind: Kind, mut tries: Vec<PuzzleTry>) -> Self {
        tries.sort_by_cached_key(|each| (each.time, each.fingerprint.clone()));
        let mut rating = Self {
            kind,
            tries: Vec::new(),
            player: NEWCOMER,
            last_rated: None,
            history: vec![NEWCOMER.rating as u32],
        };
        let mut seen = FxHashSet::default();
        for each in tries {
            if seen.insert(each.fingerprint.clone()) {
                rating.take_in(each);
            }
        }
        rating
    }

    /// Oldest first.
    pub fn tries(&self) -> &[PuzzleTry] {
        &self.tries
    }

    fn take_in(&mut self, each: PuzzleTry) {
        if let Some(is_solved) = each.is_solved {
            self.pass_time_until(each.time);
            let puzzle =
                Glicko2Rating { rating: each.rating.into(), deviation: PUZZLE_DEVIATION, ..NEWCOMER };
            let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
            self.player = glicko2(&self.player, &puzzle, &outcome, &Glicko2Config::new()).0;
            // Below the easiest puzzle, a rating could not be matched with any.
            self.player.rating = self.player.rating.max(f64::from(*RATINGS.start()));
            self.history.push(self.rating());
        }
        self.tries.push(each);
    }

    fn pass_time_until(&mut self, time: u64) {
        let idle_periods = self.last_rated.map_or(0, |last| (time - last) / IDLE_PERIOD_MS);
        self.last_rated = Some(time);
        for _ in 0..idle_periods {
            if self.player.deviation >= NEWCOMER.deviation {
                break;
            }
            self.player = decay_deviation(&self.player);
        }
    }

    pub fn rating(&self) -> u32 {
        self.player.rating.round() as u32
    }

    /// Whether it rests on so few tries that each still moves it a long way.
    pub fn is_new(&self) -> bool {
        self.history.len() <= TRIES_TO_JUDGE
    }

    /// How many of a theme's rated tries were right, out of how many.
    pub fn at_theme(&self, theme: &Theme) -> (usize, usize) {
        let results = || {
            self.tries.iter().filter(|each| theme.is_called(&each.theme)).filter_map(|each| each.is_solved)
        };
        (results().filter(|&is_solved| is_solved).count(), results().count())
    }

    /// The theme with the smallest share of right answers, of those that have had enough tries and are
    /// missed at least one time in four.
    pub fn weakest_theme(&self) -> Option<&'static Theme> {
        let share = |theme: &'static Theme| {
            let (solved, tried) = self.at_theme(theme);
            (tried >= TRIES_TO_JUDGE && 4 * solved <= 3 * tried).then(|| (1000 * solved / tried, theme))
        };
        let shares = self.kind.workshop().themes.iter().filter_map(share);
        shares.min_by_key(|&(share, _)| share).map(|(_, theme)| theme)
    }
}
