//! `draft:ID`: a board in the editor.

use super::facts::Facts;
use super::{code, title};
use crate::games::deal::Setup;

const PREFIX: &str = "draft:";
const BOARD: &str = "board";

pub fn key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

pub fn id_in_key(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedDraft {
    pub id: String,
    /// When it was last changed.
    pub time: u64,
    pub setup: Setup,
    pub title: Option<String>,
}

pub struct DraftRecord(pub Facts);

impl DraftRecord {
    pub fn draft(&self, id: &str) -> Option<SavedDraft> {
        let link = self.0.choice(BOARD)?;
        let (setup, _) = code::decode(link.split('/').next()?).ok()?;
        Some(SavedDraft {
            id: id.to_owned(),
            time: self.0.chosen_at(BOARD)?,
            setup,
            title: title::in_link(link),
        })
    }

    pub fn set(&mut self, setup: &Setup, title: Option<&str>, time: u64) {
        self.0.choose(BOARD, &title::link(code::encode(setup, &[]), title), time);
    }
}
