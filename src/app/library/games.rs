//! Saved games, and which of them each game's address leads to.
//!
//! Each game is stored under its own identity, so starting one never destroys another.

use super::store::Library;
use crate::app::session::Session;
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::options::Level;
use crate::model::work::finish;
use crate::record::code;
use crate::record::current::{self, Bookmark, CurrentRecord};
use crate::record::saved_game::{self, SavedGame};

impl Library {
    pub fn game(&self, setup: &Setup) -> SavedGame {
        SavedGame(self.read(&saved_game::key(setup)))
    }

    /// Says whether the browser stored it.
    pub fn change_game(&self, setup: &Setup, change: impl FnOnce(&mut SavedGame)) -> bool {
        let mut saved = self.game(setup);
        change(&mut saved);
        self.write(&saved_game::key(setup), &saved.0)
    }

    /// For a game whose latest line does not replay. Its lines that do replay stay, so open it again.
    pub fn set_game_aside(&self, setup: &Setup) {
        let key = saved_game::key(setup);
        let mut saved = self.game(setup);
        let unplayable = saved.take_unplayable(|moves| {
            code::decode_moves(moves)
                .is_some_and(|moves| finish(Session::replay(setup.clone(), &moves)).is_ok())
        });
        if !unplayable.is_empty() {
            self.write(&key, &saved.0);
            self.set_facts_aside(&key, &unplayable);
        }
    }

    fn current(&self, kind: Kind) -> CurrentRecord {
        CurrentRecord(self.read(&current::key(kind)))
    }

    fn change_current(&self, kind: Kind, change: impl FnOnce(&mut CurrentRecord)) {
        let mut record = self.current(kind);
        change(&mut record);
        self.write(&current::key(kind), &record.0);
    }

    pub fn bookmarked(&self, kind: Kind, bookmark: Bookmark) -> Option<Setup> {
        self.current(kind).bookmarked(bookmark)
    }

    /// A game that loses its bookmark with nothing played in it is not worth keeping.
    pub fn bookmark(&self, setup: &Setup, bookmark: Bookmark) {
        if let Some(former) = self.bookmarked(setup.kind(), bookmark)
            && former != *setup
            && !self.game(&former).is_touched()
        {
            self.remove(&saved_game::key(&former));
        }
        self.change_current(setup.kind(), |current| current.set_bookmark(bookmark, setup, self.now()));
        if bookmark != Bookmark::Shared {
            self.prefer(setup.kind(), bookmark);
        }
    }

    /// Picks the mode that the game opens in.
    pub fn prefer(&self, kind: Kind, mode: Bookmark) {
        self.change_current(kind, |current| current.set_mode(mode, self.now()));
    }

    pub fn prefers_fair(&self, kind: Kind) -> bool {
        self.current(kind).prefers_fair()
    }

    /// Whether the player is past being offered the Trail as a newcomer.
    pub fn is_taught(&self, kind: Kind) -> bool {
        self.current(kind).is_taught()
    }

    pub fn note_taught(&self, kind: Kind) {
        self.change_current(kind, |current| current.note_taught(true));
    }

    /// Unaided wins in a row at a level.
    pub fn wins_in_a_row(&self, kind: Kind, level: Level) -> u64 {
        self.current(kind).wins_in_a_row(level)
    }

    pub fn set_wins_in_a_row(&self, kind: Kind, level: Level, wins: u64) {
        self.change_current(kind, |current| current.set_wins_in_a_row(level, wins, self.now()));
    }
}
