//! What an import did, and the words for it.

use crate::model::message::{Message, msg};
use crate::record::preferences::PreferencesRecord;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// Games that the library lacked.
    pub added: usize,
    /// Games that went further in the backup.
    pub updated: usize,
    /// Games and other entries for which there was no room.
    pub left_out: usize,
    /// Entries that could not be read, and were kept aside.
    pub unreadable: usize,
    /// The backup's settings, where they differ from the player's own.
    pub settings: Option<PreferencesRecord>,
}

impl Imported {
    /// Says all that changed, and all that was not taken in.
    pub fn report(&self) -> Message {
        let Self { added, updated, left_out, unreadable, .. } = *self;
        let mut report = if left_out == 0 { msg!("import-done") } else { msg!("import-left-out", left_out) };
        report = report.then(msg!("import-counts", added, updated));
        if unreadable > 0 {
            report = report.then(msg!("import-unreadable", unreadable));
        }
        report
    }
}
