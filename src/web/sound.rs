//! A few soft cues, synthesised from short notes.

use crate::app::motion::Timeline;
use crate::model::action::Event;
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
        Event::Pushed(_) => &[147],
        Event::Flagged { mine: true, .. } | Event::News(_) => &[587, 784],
        Event::Flagged { .. } | Event::BatWoke(_) | Event::WumpusStirred => &[311, 262],
        Event::Ended(ending) if ending.is_win() => &[523, 659, 784, 1047],
        Event::Ended(_) => &[311, 262, 208, 156],
        Event::BugsMoved(_) | Event::Opened(_) | Event::Scored { .. } | Event::Waved(_) => &[],
    }
}

/// Cues only ever follow a move, so nothing sounds before the first gesture.
#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    pub fn play(&mut self, timeline: &Timeline) -> Result<(), JsValue> {
        let audio = match &self.0 {
            Some(audio) => audio,
            None => self.0.insert(AudioContext::new()?),
        };
        if audio.state() != AudioContextState::Running {
            super::dom::after(audio.resume(), drop);
        }
        let schedule = timeline.schedule();
        let skipped = schedule.len().saturating_sub(MOST_CUES);
        for (event, start) in schedule.skip(skipped) {
            for (place, &hertz) in tune(event).iter().enumerate() {
                play_note(
                    audio,
                    hertz,
                    audio.current_time() + start / 1000.0 + place as f64 * NOTE_GAP_SECONDS,
                )?;
            }
        }
        Ok(())
    }
}

fn play_note(audio: &AudioContext, hertz: u16, at: f64) -> Result<(), JsValue> {
    let oscillator = audio.create_oscillator()?;
    let volume = audio.create_gain()?;
    oscillator.frequency().set_value(hertz.into());
    volume.gain().set_value_at_time(0.07, at)?.exponential_ramp_to_value_at_time(0.001, at + 0.18)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    oscillator.start_with_when(at)?;
    oscillator.stop_with_when(at + 0.2)
}
