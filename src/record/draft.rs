//! `draft:ID`: a board in the editor.
//!
//! A draft notes each version of itself that has been in a backup. That tells an older copy, which
//! adds nothing, from one that was edited elsewhere, which must be kept too.

use super::checker::{self, Checker};
use super::facts::{Facts, join};
use super::{code, title};
use crate::games::deal::Setup;

const PREFIX: &str = "draft:";
const BOARD: &str = "board";
const VERSION: &str = "version-";
/// In the id of a draft that went apart from another, this follows the other's id. It must be a
/// character that an address can hold.
const BRANCH: char = '-';

pub fn key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

pub fn id_in_key(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)
}

/// The id of the draft that this one began as.
pub fn original_id(id: &str) -> &str {
    id.split_once(BRANCH).map_or(id, |(original, _)| original)
}

pub fn branch_id(id: &str, number: usize) -> String {
    format!("{}{BRANCH}{number}", original_id(id))
}

fn setup_in(link: &str) -> Option<Setup> {
    let (setup, _) = code::decode(link.split('/').next()?).ok()?;
    Some(setup)
}

pub(super) fn check(name: &str, value: &str, checker: Checker) -> Option<String> {
    if name == BOARD {
        // A merge never chooses between drafts by their times, so an imported one keeps its own.
        Checker { is_import: false, ..checker }.choice(value, |link| setup_in(link).is_some())
    } else if name.starts_with(VERSION) {
        checker::note(value)
    } else {
        Some(value.to_owned())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedDraft {
    pub id: String,
    /// When it was last changed.
    pub time: u64,
    pub setup: Setup,
    pub title: Option<String>,
}

#[derive(Clone)]
pub struct DraftRecord(pub Facts);

impl DraftRecord {
    fn link(&self) -> Option<&str> {
        self.0.choice(BOARD)
    }

    pub fn has_board(&self) -> bool {
        self.link().is_some()
    }

    pub fn draft(&self, id: &str) -> Option<SavedDraft> {
        let link = self.link()?;
        Some(SavedDraft {
            id: id.to_owned(),
            time: self.0.chosen_at(BOARD)?,
            setup: setup_in(link)?,
            title: title::in_link(link),
        })
    }

    pub fn set(&mut self, setup: &Setup, title: Option<&str>, time: u64) {
        // A release that noted no versions may have exported this one.
        if self.0.under(VERSION).next().is_none() {
            self.note_version();
        }
        self.0.choose(BOARD, &title::link(code::encode(setup, &[]), title), time);
    }

    /// The name of the fact for the board as it stands: its time, and a checksum of its link.
    fn version(&self) -> Option<String> {
        let sealed = code::seal(self.link()?.to_owned());
        let (_, checksum) = sealed.rsplit_once('-')?;
        Some(format!("{VERSION}{}", join(&[&self.0.chosen_at(BOARD)?, &checksum])))
    }

    /// For a version that goes into a backup, or comes out of one.
    pub fn note_version(&mut self) {
        if let Some(version) = self.version() {
            self.0.set_flag(&version, true);
        }
    }

    pub fn has_same_board(&self, other: &Self) -> bool {
        self.link() == other.link()
    }

    pub fn was_made_from(&self, other: &Self) -> bool {
        other.version().is_some_and(|version| self.0.flag(&version))
    }

    /// Takes all that the other has, apart from its board.
    pub fn take_versions(&mut self, other: &Self) {
        for (name, value) in other.0.iter().filter(|(name, _)| *name != BOARD) {
            self.0.raise(name, value);
        }
    }
}
