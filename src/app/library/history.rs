//! Everything in the library, read in one go, and the removal of games from it.

use super::store::Library;
use crate::games::deal::Setup;
use crate::model::work::pause;
use crate::record::daily::Day;
use crate::record::saved_game::{Line, Outcome, SavedGame, Standing};
use crate::record::{code, keys};
use rustc_hash::FxHashSet;

#[derive(Default)]
pub struct History {
    /// Newest first.
    pub listings: Vec<Listing>,
    /// The first endings of dealt games. Oldest first.
    pub results: Vec<Counted>,
    /// The keys of the entries that were kept aside.
    pub kept: Vec<String>,
}

pub struct Counted {
    /// The code of a game that stands for its row of the statistics.
    pub row: String,
    pub outcome: Outcome,
    fingerprint: String,
    is_removed: bool,
}

/// One line of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub setup: Setup,
    pub line: Line,
    pub standing: Standing,
    /// Only a first ending has any.
    pub stars: u8,
    pub daily: Option<Day>,
    pub title: Option<String>,
}

fn setup_under(prefix: &str, key: &str) -> Option<Setup> {
    Some(code::decode(key.strip_prefix(prefix)?).ok()?.0)
}

impl Library {
    pub async fn history(&self) -> History {
        self.upgrade_all().await;
        let mut history = History::default();
        for key in self.keys() {
            if key.starts_with(keys::KEPT) {
                history.kept.push(key);
            } else if key.starts_with(keys::TOTALS) {
                for outcome in SavedGame(self.read(&key)).outcomes() {
                    let (row, fingerprint) = (keys::row_of_totals(&key).to_owned(), outcome.moves.clone());
                    history.results.push(Counted { row, outcome, fingerprint, is_removed: true });
                }
            } else if let Some(setup) = setup_under(keys::GAME, &key) {
                history.add(&setup, &SavedGame(self.read(&key)));
            }
            pause().await;
        }
        history.listings.sort_by_cached_key(|listing| std::cmp::Reverse(listing.line.time));
        pause().await;
        history.results.sort_by_cached_key(|result| (result.outcome.time, !result.is_removed));
        // A game that was removed may have come back in a backup, or have been played again.
        let mut removed = FxHashSet::default();
        history.results.retain(|Counted { outcome, fingerprint, is_removed, .. }| {
            let names = [outcome.time, outcome.device].map(|number| format!("{fingerprint}{number}"));
            let is_repeat = names.iter().any(|name| removed.contains(name));
            removed.extend(names.into_iter().filter(|_| *is_removed));
            !is_repeat
        });
        history
    }

    /// Removes one line of a game. Its result stays in the totals.
    pub fn remove_line(&self, Listing { setup, line, .. }: &Listing) {
        let mut saved = self.game(setup);
        let outcome = saved.remove_line(line);
        if saved.lines().iter().any(|line| !line.moves.is_empty()) {
            self.write(&keys::game(setup), &saved.0);
        } else {
            self.remove(&keys::game(setup));
        }
        if let Some((key, outcome)) = keys::totals(setup, line.time).zip(outcome) {
            let mut totals = SavedGame(self.read(&key));
            totals.record(&Outcome { moves: code::fingerprint(setup, &[]), ..outcome });
            self.write(&key, &totals.0);
        }
    }
}

impl History {
    fn add(&mut self, setup: &Setup, saved: &SavedGame) {
        let (outcomes, mut lines) = (saved.outcomes(), saved.lines());
        let is_alone = lines.len() == 1;
        lines.retain(|line| !outcomes.iter().any(|outcome| outcome.as_line().is_at_same_place(line)));
        lines.retain(|line| !line.moves.is_empty() || is_alone && saved.is_touched());
        let listing = |line, standing, stars| Listing {
            setup: setup.clone(),
            line,
            standing,
            stars,
            daily: saved.daily(),
            title: saved.title(),
        };
        self.listings.extend(lines.into_iter().map(|line| listing(line, saved.standing(), 0)));
        for outcome in outcomes {
            self.listings.push(listing(outcome.as_line(), outcome.standing, outcome.stars()));
            if let Some(key) = keys::totals(setup, 0) {
                let (row, fingerprint) =
                    (keys::row_of_totals(&key).to_owned(), code::fingerprint(setup, &[]));
                self.results.push(Counted { row, outcome, fingerprint, is_removed: false });
            }
        }
    }
}
