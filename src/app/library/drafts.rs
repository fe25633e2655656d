//! The editor's drafts.

use super::report::Imported;
use super::store::Library;
use crate::games::deal::Setup;
use crate::record::draft::{self, DraftRecord, SavedDraft};
use std::cmp::Reverse;
use std::collections::BTreeSet;

impl Library {
    fn draft_record(&self, id: &str) -> DraftRecord {
        DraftRecord(self.read(&draft::key(id)))
    }

    /// This looks at every key.
    pub(super) fn draft_ids(&self) -> BTreeSet<String> {
        self.keys().iter().filter_map(|key| draft::id_in_key(key)).map(str::to_owned).collect()
    }

    pub fn draft(&self, id: &str) -> Option<SavedDraft> {
        self.draft_record(id).draft(id)
    }

    /// The latest is first. This looks at every key.
    pub fn drafts(&self) -> Vec<SavedDraft> {
        let mut drafts: Vec<_> = self.draft_ids().iter().filter_map(|id| self.draft(id)).collect();
        drafts.sort_by_key(|draft| Reverse(draft.time));
        drafts
    }

    /// Whether a reload would find it as it is.
    pub fn is_draft_stored(&self, id: &str) -> bool {
        self.is_stored(&draft::key(id))
    }

    /// Says whether the browser stored it.
    pub fn save_draft(&self, id: &str, setup: &Setup, title: Option<&str>) -> bool {
        let mut record = self.draft_record(id);
        record.set(setup, title, self.now());
        self.write(&draft::key(id), &record.0)
    }

    pub fn remove_draft(&self, id: &str) {
        self.remove(&draft::key(id));
        self.retry();
    }

    pub(super) fn note_drafts_exported(&self) {
        for id in self.draft_ids() {
            let mut record = self.draft_record(&id);
            record.note_version();
            self.write_if_room(&draft::key(&id), &record.0);
        }
    }

    /// A draft from a backup replaces one of the player's only if it was made from that one as it stands.
    pub(super) fn import_draft(
        &self,
        id: &str,
        mut theirs: DraftRecord,
        own_ids: &mut BTreeSet<String>,
        imported: &mut Imported,
    ) {
        if !theirs.has_board() {
            return;
        }
        theirs.note_version();
        let is_related = |other: &&String| draft::original_id(other) == draft::original_id(id);
        let related: Vec<_> =
            own_ids.iter().filter(is_related).map(|id| (id.clone(), self.draft_record(id))).collect();
        if related.iter().any(|(_, own)| own.was_made_from(&theirs)) {
            return;
        }
        if let Some((own_id, own)) = related.iter().find(|(_, own)| own.has_same_board(&theirs)) {
            let mut own = own.clone();
            own.take_versions(&theirs);
            self.write_if_room(&draft::key(own_id), &own.0);
            return;
        }
        let (id, count) =
            if let Some((own_id, own)) = related.iter().find(|(_, own)| theirs.was_made_from(own)) {
                theirs.take_versions(own);
                (own_id.clone(), &mut imported.drafts_updated)
            } else if self.draft_record(id).has_board() {
                let free = (2..).map(|number| draft::branch_id(id, number)).find(|id| !own_ids.contains(id));
                (free.unwrap_or_default(), &mut imported.drafts_doubled)
            } else {
                (id.to_owned(), &mut imported.drafts_added)
            };
        if self.try_put(&draft::key(&id), &theirs.0.write()) {
            *count += 1;
            own_ids.insert(id);
        } else {
            imported.left_out += 1;
        }
    }
}
