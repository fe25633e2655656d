//! Everything in the library, read in one go, and the removal of games from it.

use super::store::Library;
use crate::games::deal::Setup;
use crate::model::work::pause;
use crate::record::date::Date;
use crate::record::saved_game::{Line, Outcome, SavedGame, Standing};
use crate::record::{code, keys};
use std::cmp::Reverse;

#[derive(Default)]
pub struct History {
    /// Newest first.
    pub listings: Vec<Listing>,
    /// The first endings of dealt games, each with its key among the totals. Oldest first.
    pub outcomes: Vec<(String, Outcome)>,
    /// The keys of the entries that were kept aside.
    pub kept: Vec<String>,
}

/// One line of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub setup: Setup,
    pub line: Line,
    pub standing: Standing,
    pub daily: Option<Date>,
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
                let outcomes = SavedGame(self.read(&key)).outcomes();
                history.outcomes.extend(outcomes.into_iter().map(|outcome| (key.clone(), outcome)));
            } else if let Some(setup) = setup_under(keys::GAME, &key) {
                history.add(&setup, &SavedGame(self.read(&key)));
            }
            pause().await;
        }
        history.listings.sort_by_cached_key(|listing| Reverse(listing.line.time));
        pause().await;
        history.outcomes.sort_by_cached_key(|(_, outcome)| Reverse(u64::MAX - outcome.time));
        // A game that was removed, and then came back in a backup, is there twice.
        history.outcomes.dedup_by(|(key, outcome), (other_key, other)| {
            (keys::row_of_totals(key), outcome.time, outcome.score)
                == (keys::row_of_totals(other_key), other.time, other.score)
        });
        history
    }

    /// Removes one line of a game. Its result stays in the totals.
    pub fn remove_line(&self, Listing { setup, line, .. }: &Listing) {
        let mut saved = self.game(setup);
        let outcomes = saved.remove_line(line);
        if saved.lines().is_empty() {
            self.remove(&keys::game(setup));
        } else {
            self.write(&keys::game(setup), &saved.0);
        }
        if let Some(key) = keys::totals(setup, line.time).filter(|_| !outcomes.is_empty()) {
            let mut totals = SavedGame(self.read(&key));
            outcomes
                .into_iter()
                .for_each(|outcome| totals.record(&Outcome { moves: String::new(), ..outcome }));
            self.write(&key, &totals.0);
        }
    }
}

impl History {
    fn add(&mut self, setup: &Setup, saved: &SavedGame) {
        let outcomes = saved.outcomes();
        for mut line in saved.lines().into_iter().filter(|_| saved.is_touched()) {
            let ended =
                outcomes.iter().find(|outcome| outcome.moves == line.moves && line.at == line.moves.len());
            // A round that was given up has no ending but its record.
            line.ending = line.ending.or(ended.map(|outcome| outcome.ending));
            let standing = ended.map_or(saved.standing(), |outcome| outcome.standing);
            self.listings.push(Listing { setup: setup.clone(), line, standing, daily: saved.daily() });
        }
        self.outcomes
            .extend(outcomes.into_iter().filter_map(|outcome| Some((keys::totals(setup, 0)?, outcome))));
    }
}
