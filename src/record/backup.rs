//! A backup file: `{"misstepBackup": 2, "entries": {KEY: VALUE}}`. Its JSON is the browser's job.

use crate::model::action::Refusal;
use crate::model::message::msg;

pub const VERSION_FIELD: &str = "misstepBackup";
pub const ENTRIES_FIELD: &str = "entries";
pub const VERSION: u32 = 2;
/// More than any browser's local storage holds.
pub const MOST_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    pub entries: Vec<(String, String)>,
}

impl Backup {
    /// Takes the two fields, or `None` for one that is missing or of the wrong type. The entries are
    /// checked as they are used, so that a damaged one does not lock the others out.
    pub fn new(version: Option<f64>, entries: Option<Vec<(String, String)>>) -> Result<Self, Refusal> {
        match (version, entries) {
            (Some(version), _) if version > VERSION.into() => Err(msg!("backup-newer")),
            (Some(1.0..), Some(entries)) => Ok(Self { entries }),
            _ => Err(msg!("backup-damaged")),
        }
    }

    /// Whether a text is meant as a backup, whole or not.
    pub fn is_one(text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains(VERSION_FIELD)
    }
}
