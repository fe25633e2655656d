//! Keeps the second half of a double tap from whatever the first half put under the finger.

use super::command::DOUBLE_TAP_MS;

/// In CSS pixels: how far a finger strays between taps that are meant for one place.
const STRAY: f64 = 40.0;
const DRUMMING_MS: f64 = 2.0 * DOUBLE_TAP_MS;

#[derive(Clone, Debug, PartialEq)]
pub struct Tap<Control> {
    pub control: Control,
    pub spot: (f64, f64),
    pub time: f64,
}

pub struct TapGuard<Control> {
    last: Option<Tap<Control>>,
    /// The last control was being tapped again and again, perhaps slowly, so one more may follow.
    is_drumming: bool,
}

impl<Control: PartialEq> TapGuard<Control> {
    pub const fn new() -> Self {
        Self { last: None, is_drumming: false }
    }

    /// `control_at` says what lies at a spot now. A tap on a neighbour of a control that is still in
    /// its place always passes, so quick play is not slowed.
    pub fn admits(
        &mut self,
        tap: Tap<Control>,
        control_at: impl FnOnce((f64, f64)) -> Option<Control>,
    ) -> bool {
        let gap = self.last.as_ref().map_or(f64::INFINITY, |last| (tap.time - last.time).abs());
        if let Some(last) = &mut self.last
            && last.control != tap.control
            && gap < if self.is_drumming { DRUMMING_MS } else { DOUBLE_TAP_MS }
            && (tap.spot.0 - last.spot.0).abs().max((tap.spot.1 - last.spot.1).abs()) <= STRAY
            && control_at(last.spot).as_ref() != Some(&last.control)
        {
            // Someone who keeps tapping still means the old control.
            last.time = tap.time;
            return false;
        }
        self.is_drumming =
            gap < DRUMMING_MS && self.last.as_ref().is_some_and(|last| last.control == tap.control);
        self.last = Some(tap);
        true
    }
}
