//! Everything in the library, read in one go, and the removal of games from it.

use super::digest::{CountedResult, Digest, ListedGame};
use super::store::Library;
use crate::model::work::pause;
use crate::record::backup::Backup;
use crate::record::device::{self, DeviceRecord};
use crate::record::entry::EntryKind;
use crate::record::saved_game::SavedGame;
use crate::record::totals::{self, TotalsRecord};
use crate::record::{kept, saved_game};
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

impl Library {
    pub async fn history(&self) -> History {
        let mut history = History::default();
        for key in self.keys_once_upgraded().await {
            if kept::owns(&key) {
                history.kept.push(key);
                continue;
            }
            let Some(text) = self.text(&key) else { continue };
            if self.digests().borrow().get(&key).is_none_or(|(digested, _)| *digested != text) {
                pause().await;
                self.keep_digest(&key, self.digest(&key));
            }
            let (_, digest) = &self.digests().borrow()[&key];
            history.games.extend_from_slice(&digest.games);
            history.results.extend_from_slice(&digest.results);
        }
        pause().await;
        history.games.sort_by_cached_key(|listing| Reverse(listing.line.time));
        pause().await;
        // Only a browser that has played has a number, and reading the history gives it none.
        let device = DeviceRecord(self.read(device::KEY)).id();
        history.count_each_deal_once(device);
        history
    }

    fn digest(&self, key: &str) -> Digest {
        match EntryKind::of(key) {
            EntryKind::Game => Digest::of_game(key, &SavedGame(self.read(key))),
            EntryKind::Totals => Digest::of_totals(key, &TotalsRecord(self.read(key))),
            _ => Digest::default(),
        }
    }

    /// Years of entries are slow to parse, so a digest is kept for as long as its entry's text stays the same.
    pub(super) fn keep_digest(&self, key: &str, digest: Digest) {
        let text = self.text(key).unwrap_or_default();
        self.digests().borrow_mut().insert(key.to_owned(), (text, digest));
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
}
