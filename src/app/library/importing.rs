//! Backups in and out, and the entries of the first release.

use super::store::Library;
use crate::model::action::Refusal;
use crate::model::work::pause;
use crate::record::backup::Backup;
use crate::record::facts::Facts;
use crate::record::saved_game::SavedGame;
use crate::record::{code, first_release, keys};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// What an import did, counted in games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    pub added: usize,
    pub updated: usize,
    /// Games and other entries for which there was no room.
    pub left_out: usize,
    /// Entries that could not be read, and were kept aside.
    pub unreadable: usize,
    /// The backup's settings, where they differ from the player's own.
    pub settings: Option<Facts>,
}

/// Today's entries for a stored one of any release.
fn entries_for(key: &str, text: &str, device: u64) -> Result<Vec<(String, Facts)>, Refusal> {
    if first_release::owns(key) {
        first_release::upgrade(key, text, device)
    } else {
        Ok(vec![(key.to_owned(), Facts::read(text)?)])
    }
}

/// The key that a kept entry came from.
fn origin(kept: &str) -> Option<&str> {
    Some(kept.strip_prefix(keys::KEPT)?.rsplit_once(':')?.0)
}

impl Library {
    pub fn export(&self) -> Backup {
        let entry = |key: String| self.text(&key).filter(|_| key != keys::DEVICE).map(|text| (key, text));
        Backup { entries: self.keys().into_iter().filter_map(entry).collect() }
    }

    /// Merges a backup into the library. Where room runs out, the oldest games are left out.
    pub async fn import(&self, backup: Backup) -> Imported {
        let (mut imported, mut incoming) = (Imported::default(), FxHashMap::<String, Facts>::default());
        for (key, text) in backup.entries.into_iter().filter(|(key, _)| key != keys::DEVICE) {
            match (origin(&key), entries_for(&key, &text, 0)) {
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
            entries.push((newest.filter(|&time| time > 0 && key.starts_with(keys::GAME)), key, saved.0));
            pause().await;
        }
        entries.sort_by_cached_key(|(time, ..)| Reverse(time.unwrap_or(u64::MAX)));
        for (_, key, facts) in entries {
            self.take_in(&key, &facts, &mut imported);
            pause().await;
        }
        imported
    }

    fn take_in(&self, key: &str, theirs: &Facts, imported: &mut Imported) {
        let ours = self.read(key);
        let mut merged = ours.clone();
        if key == keys::SETTINGS && ours != Facts::default() {
            let differs = |(name, _)| theirs.choice(name) != ours.choice(name);
            imported.settings = theirs.iter().any(differs).then(|| theirs.clone());
        } else if key.starts_with(keys::CURRENT) {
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
        let (is_game, is_new) = (key.starts_with(keys::GAME), ours == Facts::default());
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

    pub fn adopt_settings(&self, theirs: &Facts, time: u64) {
        self.change(keys::SETTINGS, |ours| {
            for (name, _) in theirs.iter() {
                ours.choose(name, theirs.choice(name).unwrap_or_default(), time);
            }
        });
    }

    /// The text of an entry that was kept aside, and whether this release can read it.
    pub fn kept(&self, key: &str) -> Option<(String, bool)> {
        let text = self.text(key)?;
        let is_readable = entries_for(origin(key)?, &text, 0).is_ok();
        Some((text, is_readable))
    }

    /// Takes an entry that was kept aside back into the library.
    pub async fn restore(&self, key: &str) -> Imported {
        let entry = origin(key).map(str::to_owned).zip(self.text(key));
        let imported = self.import(Backup { entries: entry.into_iter().collect() }).await;
        if imported.left_out + imported.unreadable == 0 {
            self.remove(key);
        }
        imported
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
