//! Everything in the library, read in one go, and the removal of games from it.

use super::store::Library;
use crate::games::deal::Setup;
use crate::model::work::pause;
use crate::record::backup::Backup;
use crate::record::daily::Day;
use crate::record::game_result::{Assistance, GameResult};
use crate::record::saved_game::{Line, SavedGame};
use crate::record::totals::{self, TotalsRecord};
use crate::record::{code, kept, saved_game};
use rustc_hash::FxHashSet;

#[derive(Default)]
pub struct History {
    /// Newest first.
    pub games: Vec<ListedGame>,
    /// The first endings of dealt games. Oldest first.
    pub results: Vec<CountedResult>,
    /// The keys of the entries that were kept aside.
    pub kept: Vec<String>,
}

pub struct CountedResult {
    /// The code of a game that stands for its row of the statistics.
    pub row: String,
    pub result: GameResult,
    fingerprint: String,
    is_removed: bool,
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
        self.upgrade_all().await;
        let mut history = History::default();
        for key in self.keys() {
            if kept::owns(&key) {
                history.kept.push(key);
            } else if let Some(row) = totals::row_in_key(&key) {
                for result in TotalsRecord(self.read(&key)).results() {
                    let (row, fingerprint) = (row.to_owned(), result.moves.clone());
                    history.results.push(CountedResult { row, result, fingerprint, is_removed: true });
                }
            } else if let Some(setup) = saved_game::setup_in_key(&key) {
                history.add(&setup, &SavedGame(self.read(&key)));
            }
            pause().await;
        }
        history.games.sort_by_cached_key(|listing| std::cmp::Reverse(listing.line.time));
        pause().await;
        history.results.sort_by_cached_key(|counted| (counted.result.time, !counted.is_removed));
        // A game that was removed may have come back in a backup, or have been played again.
        let mut removed = FxHashSet::default();
        history.results.retain(|CountedResult { result, fingerprint, is_removed, .. }| {
            let names = [result.time, result.device].map(|number| format!("{fingerprint}{number}"));
            let is_repeat = names.iter().any(|name| removed.contains(name));
            removed.extend(names.into_iter().filter(|_| *is_removed));
            !is_repeat
        });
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
        let result = saved.remove_line(line);
        if saved.lines().iter().any(|line| !line.moves.is_empty()) {
            self.write(&saved_game::key(setup), &saved.0);
        } else {
            self.remove(&saved_game::key(setup));
        }
        if let Some((row, result)) = totals::row(setup).zip(result) {
            let key = totals::key(&row, line.time);
            let mut totals = TotalsRecord(self.read(&key));
            totals.add(setup, result);
            self.write(&key, &totals.0);
        }
    }
}

impl History {
    fn add(&mut self, setup: &Setup, saved: &SavedGame) {
        let (results, mut lines) = (saved.results(), saved.lines());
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
        for result in results {
            self.games.push(listing(result.as_line(), result.assistance, result.stars()));
            if let Some(row) = totals::row(setup) {
                let fingerprint = code::fingerprint(setup, &[]);
                self.results.push(CountedResult { row, result, fingerprint, is_removed: false });
            }
        }
    }
}
