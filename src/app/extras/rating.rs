//! The player's puzzle rating in one game. Only the tries are stored, as a set, so two copies merge
//! like any others and the rating is worked out afresh from them.

use crate::app::library::Library;
use crate::games::game::Kind;
use crate::model::workshop::RATINGS;
use crate::record::facts::join;
use crate::record::keys;
use rustc_hash::FxHashSet;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// Low, so that a newcomer's first puzzles are gentle. It is unsure enough to climb quickly.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 800.0, deviation: 300.0, volatility: 0.06 };
/// A puzzle's own rating is only an estimate.
const PUZZLE_DEVIATION: f64 = 100.0;
/// Fewer tries than this say little about a theme.
const TRIES_TO_JUDGE: usize = 3;

/// The first try at a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Try {
    pub time: u64,
    pub fingerprint: String,
    pub rating: u32,
    pub theme: String,
    /// `None` for one that had a hint first, and so is never rated.
    pub is_solved: Option<bool>,
}

pub struct Record {
    kind: Kind,
    tries: Vec<Try>,
    player: Glicko2Rating,
    /// The rating at the start, and after each rated try.
    pub history: Vec<u32>,
}

impl Try {
    fn read((name, value): (&str, &str)) -> Option<Self> {
        let ((time, fingerprint), mut parts) = (name.split_once('-')?, value.split('.'));
        Some(Self {
            time: time.parse().ok()?,
            fingerprint: fingerprint.to_owned(),
            rating: parts.next()?.parse().ok().filter(|rating| RATINGS.contains(rating))?,
            theme: parts.next()?.to_owned(),
            is_solved: parts.next()?.parse().ok(),
        })
    }
}

impl Record {
    pub fn read(library: &Library, kind: Kind) -> Self {
        let entries = library.entries_under(&keys::tries(kind));
        let mut tries: Vec<Try> =
            entries.iter().flat_map(|(_, facts)| facts.iter().filter_map(Try::read)).collect();
        tries.sort_by_cached_key(|each| (each.time, each.fingerprint.clone()));
        let mut record =
            Self { kind, tries: Vec::new(), player: NEWCOMER, history: vec![NEWCOMER.rating as u32] };
        let mut seen = FxHashSet::default();
        tries
            .into_iter()
            .filter(|each| seen.insert(each.fingerprint.clone()))
            .for_each(|each| record.take_in(each));
        record
    }

    fn take_in(&mut self, each: Try) {
        if let Some(is_solved) = each.is_solved {
            let puzzle =
                Glicko2Rating { rating: each.rating.into(), deviation: PUZZLE_DEVIATION, ..NEWCOMER };
            let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
            self.player = glicko2(&self.player, &puzzle, &outcome, &Glicko2Config::new()).0;
            self.history.push(self.rating());
        }
        self.tries.push(each);
    }

    pub fn rating(&self) -> u32 {
        self.player.rating.round() as u32
    }

    /// Stores a try unless its puzzle has had one, and says how the rating has changed if it was rated.
    pub fn add(&mut self, library: &Library, mut new: Try) -> Option<i64> {
        // Another tab, or an import, may have added tries.
        *self = Self::read(library, self.kind);
        if self.tries.iter().any(|each| each.fingerprint == new.fingerprint) {
            return None;
        }
        // A clock that has gone back must not reorder the tries.
        new.time = new.time.max(self.tries.last().map_or(0, |last| last.time.saturating_add(1)));
        let (before, Try { time, fingerprint, rating, theme, is_solved }) = (self.rating(), new.clone());
        let value = join(&[
            &rating,
            &theme,
            &is_solved.map_or("aided".to_owned(), |is_solved| is_solved.to_string()),
        ]);
        library.change(&keys::tries_at(self.kind, time), |facts| {
            facts.raise(&format!("{time}-{fingerprint}"), &value)
        });
        self.take_in(new);
        self.note_rating(library, time);
        is_solved.map(|_| i64::from(self.rating()) - i64::from(before))
    }

    /// Keeps the figure on the home screen up to date.
    pub fn note_rating(&self, library: &Library, time: u64) {
        if self.history.len() > 1 {
            library.change(&keys::puzzles(self.kind), |facts| {
                facts.choose("rating", &self.rating().to_string(), time)
            });
        }
    }

    /// How many of a theme's rated tries were right, out of how many.
    pub fn at_theme(&self, theme: &str) -> (usize, usize) {
        let results =
            || self.tries.iter().filter(|each| each.theme == theme).filter_map(|each| each.is_solved);
        (results().filter(|&is_solved| is_solved).count(), results().count())
    }

    /// The theme with the smallest share of right answers, if any has had enough tries and a miss.
    pub fn weakest_theme(&self) -> Option<&'static str> {
        let share = |&theme: &&'static str| {
            let (solved, tried) = self.at_theme(theme);
            (tried >= TRIES_TO_JUDGE && solved < tried).then(|| (1000 * solved / tried, theme))
        };
        self.kind.workshop().themes.iter().filter_map(share).min().map(|(_, theme)| theme)
    }
}
