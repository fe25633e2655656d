//! Texts that cannot be used are kept aside, where the player can download, restore or remove them.

use super::report::Imported;
use super::store::Library;
use crate::model::action::Refusal;
use crate::model::message::msg;
use crate::record::backup::Backup;
use crate::record::facts::Facts;
use crate::record::kept;

impl Library {
    /// The key for a copy of a text: one that is free, or that holds the same text already.
    fn key_for_copy(&self, key: &str, text: &str) -> String {
        let mut copies = (1..).map(|number| kept::key(key, number));
        copies.find(|copy| self.text(copy).is_none_or(|kept| kept == text)).unwrap_or_default()
    }

    pub(super) fn is_kept(&self, key: &str, text: &str) -> bool {
        self.text(&self.key_for_copy(key, text)).is_some()
    }

    /// Stores a copy of a backup's text, and says whether there was room. If not, the backup still has it.
    pub(super) fn keep_if_room(&self, key: &str, text: &str) -> bool {
        self.try_put(&self.key_for_copy(key, text), text)
    }

    /// Keeps some facts of an entry aside, and tells the player.
    pub(super) fn set_facts_aside(&self, key: &str, facts: &Facts) {
        let text = facts.write();
        self.warn(msg!("saved-kept-aside", cause = msg!("saved-damaged")));
        self.put(&self.key_for_copy(key, &text), &text);
    }

    /// Keeps a whole entry aside, and tells the player.
    pub(super) fn set_aside(&self, key: &str, text: &str, cause: Refusal) {
        self.warn(msg!("saved-kept-aside", cause));
        if !self.move_aside(key, text) {
            // The original stays in storage, hidden behind an empty entry.
            self.hold_unsaved(key, &Facts::default().write());
        }
    }

    /// Moves an entry to a kept copy, and says whether there was room. If not, the entry is left as it was.
    pub(super) fn move_aside(&self, key: &str, text: &str) -> bool {
        let storage = self.storage();
        let original = storage.get(key);
        // Storage may have no room for both, so the original goes first, but only if it can be put back.
        let can_put_back = original.as_ref().is_none_or(|original| storage.set(key, original));
        if can_put_back {
            storage.remove(key);
        }
        let is_copied = self.put(&self.key_for_copy(key, text), text);
        if is_copied {
            storage.remove(key);
        } else if let Some(original) = original {
            storage.set(key, &original);
        }
        is_copied
    }

    /// The text under a key of [`super::History::kept`], and whether it can be restored.
    pub fn kept(&self, key: &str) -> Option<(String, bool)> {
        let text = self.text(key)?;
        let entries = self.read_imported(kept::origin(key)?, &text);
        let is_valid = entries.is_ok_and(|entries| entries.iter().all(|(_, entry)| entry.invalid.is_empty()));
        Some((text, is_valid))
    }

    /// Takes it back into the library.
    pub async fn restore(&self, key: &str) -> Imported {
        let entry = kept::origin(key).map(str::to_owned).zip(self.text(key));
        let imported = self.import(Backup { entries: entry.into_iter().collect() }).await;
        if imported.left_out + imported.unreadable + imported.invalid.len() == 0 {
            self.remove(key);
        }
        imported
    }

    /// Deletes it for good, and stores whatever was waiting for room.
    pub fn remove_kept(&self, key: &str) {
        if !kept::owns(key) {
            return;
        }
        // With storage full, the text may never have left the key that it was found under.
        if let Some(origin) = kept::origin(key)
            && self.storage().get(key).is_none()
            && self.storage().get(origin) == self.text(key)
        {
            self.storage().remove(origin);
        }
        self.remove(key);
        self.retry();
    }
}
