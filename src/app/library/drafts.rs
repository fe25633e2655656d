//! The editor's drafts.

use super::store::Library;
use crate::games::deal::Setup;
use crate::record::draft::{self, DraftRecord, SavedDraft};
use std::cmp::Reverse;

impl Library {
    pub fn draft(&self, id: &str) -> Option<SavedDraft> {
        DraftRecord(self.read(&draft::key(id))).draft(id)
    }

    /// The latest is first. This looks at every key.
    pub fn drafts(&self) -> Vec<SavedDraft> {
        let keys = self.keys();
        let mut drafts: Vec<_> = keys.iter().filter_map(|key| self.draft(draft::id_in_key(key)?)).collect();
        drafts.sort_by_key(|draft| Reverse(draft.time));
        drafts
    }

    /// Says whether the browser stored it.
    pub fn save_draft(&self, id: &str, setup: &Setup, title: Option<&str>) -> bool {
        let key = draft::key(id);
        let mut record = DraftRecord(self.read(&key));
        record.set(setup, title, self.now());
        self.write(&key, &record.0)
    }

    pub fn remove_draft(&self, id: &str) {
        self.remove(&draft::key(id));
    }
}
