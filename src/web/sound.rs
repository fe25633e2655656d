//! A few soft cues, synthesised from short notes.

use super::host;
use crate::action::Event;
use crate::app::page::motion::Timeline;

/// A long walk is not worth hearing step by step.
const MOST_CUES: usize = 12;
const NOTE_GAP_SECONDS: f64 = 0.085;

/// The notes of an event's cue, in hertz.
fn tune(event: &Event) -> &'static [u16] {
    match *event {
        Event::Walked(_) => &[330],
        Event::Crashed { .. } => &[196, 587],
        Event::Teleported { .. } | Event::Carried { .. } => &[440, 660, 990],
        Event::Sprayed { .. } | Event::Shot(_) => &[1175, 880],
        Event::Flagged { mine: true, .. } => &[587, 784],
        Event::Flagged { .. } | Event::BatWoke(_) | Event::WumpusStirred => &[311, 262],
        Event::Ended(ending) if ending.is_win() => &[523, 659, 784, 1047],
        Event::Ended(_) => &[311, 262, 208, 156],
        Event::BugsMoved(_) | Event::Opened(_) => &[],
    }
}

/// Cues only ever follow a move, so nothing sounds before the first gesture.
pub fn play(timeline: &Timeline) {
    let schedule = timeline.schedule();
    let skipped = schedule.len().saturating_sub(MOST_CUES);
    for (event, start) in schedule.skip(skipped) {
        for (place, &hertz) in tune(event).iter().enumerate() {
            host::play_note(hertz, start / 1000.0 + place as f64 * NOTE_GAP_SECONDS);
        }
    }
}
