//! Everything in the library, read in one go, and the removal of games from it.

use super::store::Library;
use crate::games::deal::Setup;
use crate::model::work::pause;
use crate::record::backup::Backup;
use crate::record::daily::Day;
use crate::record::device::{self, DeviceRecord};
use crate::record::game_result::{Assistance, GameResult};
use crate::record::saved_game::{Line, SavedGame};
use crate::record::totals::{self, TotalsRecord};
use crate::record::{code, kept, saved_game};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;

#[derive(Default)]
pub struct History {
    /// Newest first.
    pub games: Vec<ListedGame>,
    /// One first ending of each dealt game. Oldest first.
    pub results: Vec<CountedResult>,
    /// The keys of the entries that were kept aside.
    pub kept: Vec<String>,
}

pub struct CountedResult {
    /// The code of a game that stands for its row of the statistics.
    pub row: String,
    pub result: GameResult,
    fingerprint: String,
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

impl Library {
    pub async fn history(&self) -> History {
        self.upgrade_first_release().await;
        let mut history = History::default();
        for key in self.keys() {
            if kept::owns(&key) {
                history.kept.push(key);
            } else if let Some(row) = totals::row_in_key(&key) {
                for result in TotalsRecord(self.read(&key)).results() {
                    let fingerprint = result.moves.clone();
                    history.results.push(CountedResult { row: row.to_owned(), result, fingerprint });
                }
            } else if let Some(setup) = saved_game::setup_in_key(&key) {
                history.add(&setup, &SavedGame(self.read(&key)));
            }
            pause().await;
        }
        history.games.sort_by_cached_key(|listing| Reverse(listing.line.time));
        pause().await;
        // Only a browser that has played has a number, and reading the history gives it none.
        let device = DeviceRecord(self.read(device::KEY)).id();
        history.count_each_deal_once(device);
        history
    }

    /// Their results stay in the totals. Importing what this returns puts the games back.
    pub async fn remove_games(&self, games: &[ListedGame]) -> Backup {
        let mut removed = Backup::default();
        for game in games {
            removed.entries.push((saved_game::key(&game.setup), self.game(&game.setup).0.write()));
            self.remove_line(game);
            pause().await;
        }
        self.retry();
        removed
    }

    pub(super) fn remove_line(&self, ListedGame { setup, line, .. }: &ListedGame) {
        let mut saved = self.game(setup);
        let results = saved.remove_line(line);
        if saved.lines().iter().any(|line| !line.moves.is_empty()) {
            self.write(&saved_game::key(setup), &saved.0);
        } else {
            self.remove(&saved_game::key(setup));
        }
        let Some(row) = totals::row(setup) else { return };
        for result in results {
            let key = totals::key(&row, result.time);
            let mut totals = TotalsRecord(self.read(&key));
            totals.add(setup, result);
            self.write(&key, &totals.0);
        }
    }
}

impl History {
    /// A deal can have several results: it may have been finished in two browsers, or removed and then
    /// played again or brought back. Each browser's first stands, and the best of those counts, so that
    /// an import never takes a win away.
    fn count_each_deal_once(&mut self, own_device: Option<u64>) {
        let deal = |counted: &CountedResult| (counted.row.clone(), counted.fingerprint.clone());
        self.results.sort_by_key(|counted| (counted.result.time, !counted.result.is_flawless));
        let mut seen = FxHashSet::default();
        self.results.retain(|counted| seen.insert((deal(counted), counted.result.device)));

        self.results.sort_by_key(|CountedResult { result, .. }| {
            Reverse((result.ending.is_win(), !result.assistance.helped, Some(result.device) == own_device))
        });
        let mut seen = FxHashSet::default();
        self.results.retain(|counted| seen.insert(deal(counted)));

        // Results that were dated in the future share one time. Their losses go first, and end no streak.
        self.results.sort_by_key(|counted| (counted.result.time, counted.result.ending.is_win()));
    }

    fn add(&mut self, setup: &Setup, saved: &SavedGame) {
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
