//! Backups in and out.

use super::report::Imported;
use super::store::Library;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::work::pause;
use crate::record::backup::Backup;
use crate::record::checker::Checker;
use crate::record::device::{self, DeviceRecord};
use crate::record::draft::{self, DraftRecord};
use crate::record::entry::{self, Checked};
use crate::record::facts::Facts;
use crate::record::saved_game::{self, SavedGame};
use crate::record::{first_release, kept};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A backup, sorted by what is to be done with it.
#[derive(Default)]
struct Incoming {
    valid: BTreeMap<String, Facts>,
    /// Texts to keep aside, each with the key that it was found under.
    unusable: Vec<(String, String)>,
}

impl Library {
    pub fn export(&self) -> Backup {
        self.note_drafts_exported();
        let keys = self.keys().into_iter().filter(|key| key != device::KEY);
        Backup { entries: keys.filter_map(|key| self.text(&key).map(|text| (key, text))).collect() }
    }

    pub fn note_exported(&self) {
        let mut record = DeviceRecord(self.read(device::KEY));
        record.note_exported(self.now());
        self.write_if_room(device::KEY, &record.0);
    }

    /// When this browser's games were last exported, or 0.
    pub fn last_exported(&self) -> u64 {
        DeviceRecord(self.read(device::KEY)).last_exported().unwrap_or(0)
    }

    /// Merges a backup into the library. Where room runs out, the oldest games are left out.
    pub async fn import(&self, backup: Backup) -> Imported {
        let mut imported = Imported::default();
        let incoming = self.check_backup(backup, &mut imported).await;
        let mut draft_ids = self.draft_ids();
        for (key, facts) in newest_first(incoming.valid).await {
            match draft::id_in_key(&key) {
                Some(id) => self.import_draft(id, DraftRecord(facts), &mut draft_ids, &mut imported),
                None => self.merge_entry(&key, &facts, &mut imported),
            }
            pause().await;
        }
        for kind in Kind::ALL {
            self.update_last_rating(kind);
        }
        // These come last, so that a huge one cannot take the room of what is good.
        for (key, text) in incoming.unusable {
            if !self.keep_if_room(&key, &text) {
                imported.left_out += 1;
            }
            pause().await;
        }
        imported
    }

    async fn check_backup(&self, backup: Backup, imported: &mut Imported) -> Incoming {
        let mut incoming = Incoming::default();
        for (key, text) in backup.entries.into_iter().filter(|(key, _)| key != device::KEY) {
            pause().await;
            if let Some(origin) = kept::origin(&key) {
                imported.unreadable += usize::from(!self.is_kept(origin, &text));
                incoming.unusable.push((origin.to_owned(), text));
                continue;
            }
            let Ok(entries) = self.read_imported(&key, &text) else {
                imported.unreadable += 1;
                incoming.unusable.push((key, text));
                continue;
            };
            for (key, Checked { facts, invalid, .. }) in entries {
                if !invalid.is_empty() {
                    imported.invalid.extend(invalid.iter().map(|(name, _)| (key.clone(), name.to_owned())));
                    incoming.unusable.push((key.clone(), invalid.write()));
                }
                incoming.valid.entry(key).or_default().merge(&facts);
            }
        }
        incoming
    }

    /// The entries of version 2 that an entry of any release stands for.
    pub(super) fn read_imported(&self, key: &str, text: &str) -> Result<Vec<(String, Checked)>, Refusal> {
        let checker = Checker { is_import: true, ..self.checker() };
        if !first_release::owns(key) {
            return Ok(vec![(key.to_owned(), entry::read(key, text, checker)?)]);
        }
        let check = |(key, facts): (String, Facts)| {
            let checked = entry::check(&key, facts.iter(), checker);
            (key, checked)
        };
        Ok(first_release::upgrade(key, text, 0)?.into_iter().map(check).collect())
    }
}

/// The small entries come before all games, as do the first release's games in progress, which have no date.
async fn newest_first(entries: BTreeMap<String, Facts>) -> Vec<(String, Facts)> {
    let mut dated = Vec::new();
    for (key, facts) in entries {
        let saved = SavedGame(facts);
        let newest = saved.lines().iter().map(|line| line.time).max().unwrap_or(0);
        let time = if saved_game::owns(&key) && newest > 0 { newest } else { u64::MAX };
        dated.push((time, key, saved.0));
        pause().await;
    }
    dated.sort_by_key(|(time, ..)| Reverse(*time));
    dated.into_iter().map(|(_, key, facts)| (key, facts)).collect()
}
