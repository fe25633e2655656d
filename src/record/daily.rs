//! What is kept of one day's puzzle, apart from the game itself, so that removing that spares the streak.

use super::facts::Facts;

#[derive(Default)]
pub struct DailyRecord(pub Facts);

impl DailyRecord {
    pub fn note_begun(&mut self, on_time: bool) {
        self.0.note("on-time", on_time);
    }

    /// A win that kept the streak is a fact of its own, so that no other browser's loss can undo it.
    pub fn note_ending(&mut self, won: bool, device: u64) {
        self.0.note(&format!("played-{device}"), true);
        self.0.note("won", won);
        self.0.note("streak", won && self.0.holds("on-time"));
    }

    /// Whether it was won, if it has been played.
    pub fn result(&self) -> Option<bool> {
        self.0.under("played-").next().map(|_| self.0.holds("won"))
    }

    pub fn was_played_on(&self, device: u64) -> bool {
        self.0.holds(&format!("played-{device}"))
    }

    pub fn keeps_streak(&self) -> bool {
        self.0.holds("streak")
    }
}
