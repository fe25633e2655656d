//! Puzzle tries, the streak and the puzzle in hand. A puzzle is known by the code of its position.

use super::rating::PuzzleRating;
use super::store::Library;
use crate::games::game::Kind;
use crate::record::puzzles::{self, Pitch, PuzzleMode, PuzzlesRecord, Streak};
use crate::record::tries::{self, PuzzleTry, TriesRecord};

impl Library {
    fn puzzles(&self, kind: Kind) -> PuzzlesRecord {
        PuzzlesRecord(self.read(&puzzles::key(kind)))
    }

    fn change_puzzles(&self, kind: Kind, change: impl FnOnce(&mut PuzzlesRecord)) {
        let mut record = self.puzzles(kind);
        change(&mut record);
        self.write(&puzzles::key(kind), &record.0);
    }

    /// Worked out afresh from all the tries. This looks at every key.
    pub fn puzzle_rating(&self, kind: Kind) -> PuzzleRating {
        let keys = self.keys().into_iter().filter(|key| tries::kind_in_key(key) == Some(kind));
        PuzzleRating::new(kind, keys.flat_map(|key| TriesRecord(self.read(&key)).tries()).collect())
    }

    /// The rating as it stood after the latest try, which is quick to read.
    pub fn last_rating(&self, kind: Kind) -> Option<u32> {
        self.puzzles(kind).rating()
    }

    /// Stores a try unless its puzzle has had one, and says how the rating has changed if it was rated.
    pub fn add_puzzle_try(&self, kind: Kind, mut new: PuzzleTry) -> Option<i64> {
        let before = self.puzzle_rating(kind);
        if before.tries().iter().any(|each| each.fingerprint == new.fingerprint) {
            return None;
        }
        // A clock that has gone back must not reorder the tries.
        if let Some(last) = before.tries().last() {
            new.time = new.time.max(last.time.saturating_add(1));
        }
        let key = tries::key(kind, new.time);
        let mut record = TriesRecord(self.read(&key));
        record.add(&new);
        self.write(&key, &record.0);
        let after = self.update_last_rating(kind);
        new.is_solved.map(|_| i64::from(after) - i64::from(before.rating()))
    }

    pub(super) fn update_last_rating(&self, kind: Kind) -> u32 {
        let rating = self.puzzle_rating(kind);
        if rating.history.len() > 1 {
            let mut record = self.puzzles(kind);
            record.set_rating(rating.rating(), self.now());
            self.write_if_room(&puzzles::key(kind), &record.0);
        }
        rating.rating()
    }

    /// Their codes, the latest first.
    pub fn recent_puzzles(&self, kind: Kind) -> Vec<String> {
        self.puzzles(kind).recent()
    }

    pub fn note_recent_puzzle(&self, kind: Kind, code: &str) {
        self.change_puzzles(kind, |record| record.note_recent(code, self.now()));
    }

    pub fn puzzle_pitch(&self, kind: Kind) -> Pitch {
        self.puzzles(kind).pitch()
    }

    pub fn set_puzzle_pitch(&self, kind: Kind, pitch: Pitch) {
        self.change_puzzles(kind, |record| record.set_pitch(pitch, self.now()));
    }

    pub fn puzzle_streak(&self, kind: Kind) -> Streak {
        self.puzzles(kind).streak()
    }

    /// Counts the first answer to a puzzle of the streak, and returns the streak after it. An answer to
    /// one that another tab has answered changes nothing.
    pub fn count_streak_answer(&self, kind: Kind, code: &str, is_right: bool) -> Streak {
        self.change_puzzles(kind, |record| record.count_streak_answer(code, is_right, self.now()));
        self.puzzle_streak(kind)
    }

    /// The puzzle to serve before any other.
    pub fn puzzle_in_hand(&self, kind: Kind, mode: PuzzleMode) -> Option<String> {
        self.puzzles(kind).in_hand(mode).map(str::to_owned)
    }

    /// For a puzzle that has just been served.
    pub fn hold_puzzle(&self, kind: Kind, mode: PuzzleMode, code: &str) {
        self.change_puzzles(kind, |record| record.hold(mode, code, self.now()));
    }

    /// For a puzzle that is done with. One that another tab has served since stays in hand.
    pub fn release_puzzle(&self, kind: Kind, mode: PuzzleMode, code: &str) {
        self.change_puzzles(kind, |record| record.release(mode, code, self.now()));
    }
}
