//! One entry's part of the history: the games that it lists, and the results that it counts.

use crate::games::deal::Setup;
use crate::record::daily::Day;
use crate::record::game_result::{Assistance, GameResult};
use crate::record::saved_game::{Line, SavedGame};
use crate::record::totals::TotalsRecord;
use crate::record::{code, saved_game, totals};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;

#[derive(Default)]
pub(super) struct Digest {
    pub games: Vec<ListedGame>,
    pub results: Vec<CountedResult>,
}

#[derive(Clone)]
pub struct CountedResult {
    /// The code of a game that stands for its row of the statistics.
    pub row: String,
    pub result: GameResult,
    pub(super) fingerprint: String,
}

/// One line of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    pub setup: Setup,
    pub line: Line,
    pub assistance: Assistance,
    /// Only a first ending has any.
    pub stars: u8,
    pub daily: Option<Day>,
    pub title: Option<String>,
}

impl Digest {
    pub fn of_game(key: &str, saved: &SavedGame) -> Self {
        let mut digest = Self::default();
        if let Some(setup) = saved_game::setup_in_key(key) {
            digest.add_game(&setup, saved);
        }
        digest
    }

    pub fn of_totals(key: &str, record: &TotalsRecord) -> Self {
        let Some(row) = totals::row_in_key(key) else { return Self::default() };
        let counted = |result: GameResult| CountedResult {
            row: row.to_owned(),
            fingerprint: result.moves.clone(),
            result,
        };
        Self { games: Vec::new(), results: record.results().into_iter().map(counted).collect() }
    }

    fn add_game(&mut self, setup: &Setup, saved: &SavedGame) {
        let mut results = saved.results();
        results.sort_by_key(|result| Reverse(result.stars()));
        let mut lines = saved.lines();
        let is_alone = lines.len() == 1;
        lines.retain(|line| !results.iter().any(|result| result.as_line().is_at_same_place(line)));
        lines.retain(|line| !line.moves.is_empty() || is_alone && saved.is_touched());
        let listing = |line, assistance, stars| ListedGame {
            setup: setup.clone(),
            line,
            assistance,
            stars,
            daily: saved.daily(),
            title: saved.title(),
        };
        self.games.extend(lines.into_iter().map(|line| listing(line, saved.assistance(), 0)));
        let mut listed_moves = FxHashSet::default();
        for result in results {
            if listed_moves.insert(result.moves.clone()) {
                self.games.push(listing(result.as_line(), result.assistance, result.stars()));
            }
            if let Some(row) = totals::row(setup) {
                let fingerprint = code::fingerprint(setup, &[]);
                self.results.push(CountedResult { row, result, fingerprint });
            }
        }
    }
}
