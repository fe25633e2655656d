//! The work on storage at each start: the first release's entries are rewritten, and damage is mended.

use super::digest::Digest;
use super::store::Library;
use crate::app::review::Review;
use crate::app::session::Session;
use crate::games::game::Kind;
use crate::model::action::Status;
use crate::model::work::pause;
use crate::record::entry::EntryKind;
use crate::record::saved_game::{self, SavedGame};
use crate::record::{first_release, game_result, trail};

impl Library {
    /// Replaces an entry of the first release, if there is one under the key. It stays where it is
    /// until what replaces it is stored.
    pub fn upgrade(&self, key: &str) {
        let Some(text) = self.text(key) else { return };
        match first_release::upgrade(key, &text, self.device()) {
            Ok(entries) => self.supersede(key, entries),
            Err(cause) => self.set_aside(key, &text, cause),
        }
    }

    pub(super) async fn keys_once_upgraded(&self) -> Vec<String> {
        let keys = self.keys();
        if !keys.iter().any(|key| first_release::owns(key)) {
            return keys;
        }
        for key in keys.iter().filter(|key| first_release::owns(key)) {
            self.upgrade(key);
            pause().await;
        }
        self.keys()
    }

    /// Run this in the background at each start. Reading an entry checks it, and it reads them all, so
    /// that whatever is dated in the future comes before the player's next game and not after it.
    pub async fn upgrade_all(&self) {
        for key in self.keys_once_upgraded().await {
            match EntryKind::of(&key) {
                EntryKind::Game => {
                    let saved = SavedGame(self.read(&key));
                    self.recover_day(&key, &saved);
                    // The records then open quickly, as only the games that have changed are parsed again.
                    self.keep_digest(&key, Digest::of_game(&key, &saved));
                }
                EntryKind::Unknown => {}
                _ => drop(self.read(&key)),
            }
            pause().await;
        }
        for kind in Kind::ALL {
            self.update_last_rating(kind);
            self.recover_trail_stars(kind).await;
        }
    }

    /// A daily's saved game holds the result that its day has lost.
    fn recover_day(&self, key: &str, saved: &SavedGame) {
        let Some(day) = saved.daily() else { return };
        let Some(setup) = saved_game::setup_in_key(key) else { return };
        let mut record = self.daily(setup.kind(), day);
        // The first release kept no scores.
        if record.result().is_some() && (record.score().is_some() || day.is_legacy) {
            return;
        }
        let results = saved.results();
        for result in results.iter().filter(|result| result.is_daily) {
            record.note_ending(result.ending.is_win(), result.device);
            record.note_score(result.day_score(None));
        }
        if results.iter().any(|result| result.is_daily) {
            self.change_daily(setup.kind(), day, |stored| *stored = record);
        }
    }

    /// A board with no stars, whose saved try wins, has lost them.
    async fn recover_trail_stars(&self, kind: Kind) {
        for (index, stars) in self.trail_stars(kind).into_iter().enumerate() {
            if stars > 0 {
                continue;
            }
            let attempt = self.trail_try(kind, index);
            if attempt.moves.is_empty() {
                continue;
            }
            let Some(setup) = trail::board(kind, index) else { continue };
            let Ok(session) = Session::replay(setup, &attempt.moves).await else { continue };
            if session.status() == Status::Won {
                let is_flawless = Review::of(&session).await.is_flawless;
                self.note_trail_stars(kind, index, game_result::stars(true, attempt.helped, is_flawless));
            }
        }
    }
}
