//! The player's games, results and settings, as they are kept from one visit to the next.
//!
//! Each game is stored under its own identity, so starting one never destroys another. Every write
//! reads the entry afresh first, so two tabs add to each other's work.

mod history;
mod importing;
#[cfg(not(target_arch = "wasm32"))]
pub mod memory;
mod progress;
mod settings;
mod statistics;
mod store;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use history::{History, Listing};
pub use importing::Imported;
pub use progress::{Misstep, TRAIL_BOARDS};
pub use settings::{Setting, Settings, Theme};
pub use statistics::Row;
pub use store::{Library, Storage};

use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::message::msg;
use crate::model::options::Level;

use crate::record::facts::Facts;
use crate::record::saved_game::SavedGame;
use crate::record::{code, keys};

/// The games that an address such as `#bugs` can lead to. Fair and Classic each keep one.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Bookmark {
    Fair,
    Classic,
    Shared,
}

impl Bookmark {
    pub fn own(fair: bool) -> Self {
        if fair { Self::Fair } else { Self::Classic }
    }
}

impl Library {
    pub fn game(&self, setup: &Setup) -> SavedGame {
        SavedGame(self.read(&keys::game(setup)))
    }

    /// Says whether the browser stored it.
    pub fn change_game(&self, setup: &Setup, change: impl FnOnce(&mut SavedGame)) -> bool {
        let mut saved = self.game(setup);
        change(&mut saved);
        self.write(&keys::game(setup), &saved.0)
    }

    /// For a game whose moves do not replay.
    pub fn set_game_aside(&self, setup: &Setup) {
        let key = keys::game(setup);
        self.set_aside(&key, &self.text(&key).unwrap_or_default(), msg!("saved-damaged"));
    }

    pub fn bookmarked(&self, kind: Kind, bookmark: Bookmark) -> Option<Setup> {
        let (setup, _) = code::decode(self.read(&keys::current(kind)).choice(bookmark.into())?).ok()?;
        (setup.kind() == kind).then_some(setup)
    }

    /// A game that loses its bookmark with nothing played in it is not worth keeping.
    pub fn bookmark(&self, setup: &Setup, bookmark: Bookmark, time: u64) {
        let former = self.bookmarked(setup.kind(), bookmark).filter(|former| former != setup);
        if let Some(former) = former.filter(|former| !self.game(former).is_touched()) {
            self.remove(&keys::game(&former));
        }
        let code = code::encode(setup, &[]);
        self.change(&keys::current(setup.kind()), |current| current.choose(bookmark.into(), &code, time));
        if bookmark != Bookmark::Shared {
            self.prefer(setup.kind(), bookmark, time);
        }
    }

    /// Picks the mode that the game opens in.
    pub fn prefer(&self, kind: Kind, mode: Bookmark, time: u64) {
        self.change(&keys::current(kind), |current| current.choose("mode", mode.into(), time));
    }

    pub fn prefers_fair(&self, kind: Kind) -> bool {
        self.read(&keys::current(kind)).choice("mode") != Some(Bookmark::Classic.into())
    }

    /// Whether the Trail need no longer be offered to a newcomer.
    pub fn is_taught(&self, kind: Kind) -> bool {
        self.read(&keys::current(kind)).holds("taught")
    }

    pub fn note_taught(&self, kind: Kind) {
        self.change(&keys::current(kind), |current| current.note("taught", true));
    }

    /// Unaided wins in a row at a level.
    pub fn easy_wins(&self, kind: Kind, level: Level) -> u64 {
        self.read(&keys::current(kind)).choice(level.word()).and_then(|wins| wins.parse().ok()).unwrap_or(0)
    }

    pub fn note_easy_wins(&self, kind: Kind, level: Level, wins: u64, time: u64) {
        self.change(&keys::current(kind), |current| {
            current.choose(level.word(), &wins.min(99).to_string(), time)
        });
    }

    pub fn change(&self, key: &str, change: impl FnOnce(&mut Facts)) -> bool {
        let mut facts = self.read(key);
        change(&mut facts);
        self.write(key, &facts)
    }
}
