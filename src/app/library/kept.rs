//! What the player can do with a text that was kept aside.

use super::importing::entries_for;
use super::report::Imported;
use super::store::Library;
use crate::record::backup::Backup;
use crate::record::kept;

impl Library {
    /// The text under a key of [`super::History::kept`], and whether it can be restored.
    pub fn kept(&self, key: &str) -> Option<(String, bool)> {
        let text = self.text(key)?;
        let is_readable = entries_for(kept::origin(key)?, &text, 0).is_ok();
        Some((text, is_readable))
    }

    /// Takes it back into the library.
    pub async fn restore(&self, key: &str) -> Imported {
        let entry = kept::origin(key).map(str::to_owned).zip(self.text(key));
        let imported = self.import(Backup { entries: entry.into_iter().collect() }).await;
        if imported.left_out + imported.unreadable == 0 {
            self.remove(key);
        }
        imported
    }

    /// Deletes it for good, and stores whatever was waiting for room.
    #[allow(dead_code)]
    pub fn remove_kept(&self, key: &str) {
        if kept::owns(key) {
            self.remove(key);
            self.retry();
        }
    }
}
