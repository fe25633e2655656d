//! Progress on the Trail. Its boards are counted from 0.

use super::store::Library;
use crate::games::game::Kind;
use crate::record::trail::{self, TRAIL_BOARDS, TrailRecord, TrailTry};

impl Library {
    fn trail(&self, kind: Kind) -> TrailRecord {
        TrailRecord(self.read(&trail::key(kind)))
    }

    /// The best that each board of a game's Trail has earned.
    pub fn trail_stars(&self, kind: Kind) -> [u8; TRAIL_BOARDS] {
        let record = self.trail(kind);
        std::array::from_fn(|index| record.stars(index))
    }

    pub fn note_trail_stars(&self, kind: Kind, index: usize, stars: u8) {
        let mut record = self.trail(kind);
        record.raise_stars(index, stars);
        self.write(&trail::key(kind), &record.0);
    }

    /// It has no moves if the board has not been tried.
    pub fn trail_try(&self, kind: Kind, index: usize) -> TrailTry {
        self.trail(kind).latest_try(index).unwrap_or_default()
    }

    pub fn save_trail_try(&self, kind: Kind, index: usize, attempt: &TrailTry) {
        let mut record = self.trail(kind);
        record.set_try(index, attempt, self.now());
        self.write(&trail::key(kind), &record.0);
    }
}
