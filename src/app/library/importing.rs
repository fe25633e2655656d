//! Backups in and out, and the entries of the first release.

use super::report::Imported;
use super::store::Library;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::work::pause;
use crate::record::backup::Backup;
use crate::record::device::{self, DeviceRecord};
use crate::record::facts::Facts;
use crate::record::preferences::{self, PreferencesRecord};
use crate::record::saved_game::SavedGame;
use crate::record::{code, current, first_release, kept, saved_game};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// Today's entries for a stored one of any release.
pub(super) fn entries_for(key: &str, text: &str, device: u64) -> Result<Vec<(String, Facts)>, Refusal> {
    if first_release::owns(key) {
        first_release::upgrade(key, text, device)
    } else {
        Ok(vec![(key.to_owned(), Facts::read(text)?)])
    }
}

impl Library {
    pub fn export(&self) -> Backup {
        let entry = |key: String| self.text(&key).filter(|_| key != device::KEY).map(|text| (key, text));
        Backup { entries: self.keys().into_iter().filter_map(entry).collect() }
    }

    pub fn note_exported(&self) {
        let mut record = DeviceRecord(self.read(device::KEY));
        record.note_exported(self.now());
        self.write(device::KEY, &record.0);
    }

    /// When this browser's games were last exported, or 0.
    pub fn last_exported(&self) -> u64 {
        DeviceRecord(self.read(device::KEY)).last_exported().unwrap_or(0)
    }

    /// Merges a backup into the library. Where room runs out, the oldest games are left out.
    pub async fn import(&self, backup: Backup) -> Imported {
        let (mut imported, mut incoming) = (Imported::default(), FxHashMap::<String, Facts>::default());
        for (key, text) in backup.entries.into_iter().filter(|(key, _)| key != device::KEY) {
            match (kept::origin(&key), entries_for(&key, &text, 0)) {
                (Some(origin), _) => imported.left_out += usize::from(!self.keep(origin, &text)),
                (None, Err(_)) => {
                    imported.unreadable += 1;
                    self.keep(&key, &text);
                }
                (None, Ok(entries)) => {
                    entries
                        .into_iter()
                        .for_each(|(key, facts)| incoming.entry(key).or_default().merge(&facts));
                }
            }
            pause().await;
        }
        let mut entries = Vec::new();
        for (key, facts) in incoming {
            let saved = SavedGame(facts);
            let newest = saved.lines().iter().map(|line| line.time).max();
            // The first release did not date games in progress. They and all the small entries go first.
            entries.push((newest.filter(|&time| time > 0 && saved_game::owns(&key)), key, saved.0));
            pause().await;
        }
        entries.sort_by_cached_key(|(time, ..)| Reverse(time.unwrap_or(u64::MAX)));
        for (_, key, facts) in entries {
            self.take_in(&key, &facts, &mut imported);
            pause().await;
        }
        for kind in Kind::ALL {
            self.update_last_rating(kind);
        }
        imported
    }

    fn take_in(&self, key: &str, theirs: &Facts, imported: &mut Imported) {
        let ours = self.read(key);
        let mut merged = ours.clone();
        if key == preferences::KEY && ours != Facts::default() {
            let theirs = PreferencesRecord(theirs.clone());
            imported.settings = PreferencesRecord(ours.clone()).differs_from(&theirs).then_some(theirs);
        } else if current::kind_in_key(key).is_some() {
            // Continue must still lead to the player's own game, if they have begun one.
            for (name, value) in theirs.iter() {
                let own_game = ours.choice(name).and_then(|code| code::decode(code).ok());
                if own_game.is_some_and(|(setup, _)| !self.game(&setup).is_touched()) {
                    merged.remove(name);
                }
                if merged.get(name).is_none() {
                    merged.raise(name, value);
                }
            }
        } else {
            merged.merge(theirs);
        }
        let (is_game, is_new) = (saved_game::owns(key), ours == Facts::default());
        if merged == ours {
            // There is nothing new in it.
        } else if is_game && is_new && imported.left_out > 0 || !self.try_put(key, &merged.write()) {
            imported.left_out += 1;
        } else if is_game && is_new {
            imported.added += usize::from(SavedGame(merged).is_touched());
        } else if is_game {
            imported.updated += usize::from(SavedGame(merged).lines() != SavedGame(ours).lines());
        }
    }

    /// Replaces an entry of the first release, if there is one under the key. It stays where it is
    /// until what replaces it is stored.
    pub fn upgrade(&self, key: &str) {
        let Some(text) = self.text(key) else { return };
        match entries_for(key, &text, self.device()) {
            Ok(entries) => self.supersede(key, entries),
            Err(cause) => drop(self.set_aside(key, &text, cause)),
        }
    }

    pub async fn upgrade_all(&self) {
        for key in self.keys().into_iter().filter(|key| first_release::owns(key)) {
            self.upgrade(&key);
            pause().await;
        }
    }
}
