//! A few soft cues, synthesised from short notes.

use crate::action::Event;
use crate::app::page::motion::Timeline;
use crate::app::page::saves::Settings;
use crate::app::table::Table;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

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

#[derive(Default)]
pub struct Speaker {
    /// Made for the first cue, which always follows a gesture.
    context: Option<AudioContext>,
}

impl Speaker {
    pub fn play(&mut self, settings: &Settings, table: &Table, events: &[Event]) {
        if !settings.sound || events.is_empty() {
            return;
        }
        self.context = self.context.take().or_else(|| AudioContext::new().ok());
        let Some(context) = &self.context else { return };
        if context.state() != AudioContextState::Running {
            let _ = context.resume();
        }
        let timeline = Timeline::new(events.to_vec(), table.scene.hero);
        for (event, start) in timeline.schedule().skip(events.len().saturating_sub(MOST_CUES)) {
            for (place, &hertz) in tune(event).iter().enumerate() {
                // A game without sound is still a game.
                let _ = note(
                    context,
                    hertz.into(),
                    context.current_time() + start / 1000.0 + place as f64 * NOTE_GAP_SECONDS,
                );
            }
        }
    }
}

fn note(context: &AudioContext, hertz: f32, at: f64) -> Result<(), JsValue> {
    let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.frequency().set_value_at_time(hertz, at)?;
    volume.gain().set_value_at_time(0.07, at)?.exponential_ramp_to_value_at_time(0.001, at + 0.18)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(at)?;
    oscillator.stop_with_when(at + 0.2)
}
