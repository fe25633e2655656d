//! Counts the time for which a board is in view. It is never on show itself.

use crate::app::clock::Now;

/// The page looks at the clock every ten seconds, so a much longer gap means that the device was asleep.
const LONGEST_GAP_MS: u64 = 30_000;

#[derive(Default)]
pub struct Stopwatch {
    /// The time up to which it has been read. `None` while the board is out of sight.
    since: Option<u64>,
}

impl Stopwatch {
    /// The whole seconds since it was last read. The rest of a second is left for the next time.
    pub fn read(&mut self, now: Now) -> u64 {
        let elapsed = self.since.map_or(0, |since| now.time.saturating_sub(since)).min(LONGEST_GAP_MS);
        self.since = (!now.is_hidden).then_some(now.time - elapsed % 1000);
        elapsed / 1000
    }
}
