//! Animation as a pure function of a move's events and the time since. The game is already in its
//! new state; a frame only says what the picture has yet to catch up with.

use crate::model::action::{Ending, Event, Stride};
use crate::model::grid::Pos;
use std::f64::consts::TAU;

const STEP_MS: f64 = 110.0;
const FLOURISH_MS: f64 = 650.0;
/// A sweep or a long walk is hurried to fit in this.
const LONGEST_MS: f64 = 1100.0;
const CHEER_MS: f64 = 1400.0;
/// Ghosts move slowly enough to be followed, after a pause in which to find them.
const GHOST_STEP_MS: f64 = 420.0;
const GHOST_PAUSE_MS: f64 = 200.0;
const LONGEST_PLAYOUT_MS: f64 = 2500.0;

/// A place on the board, in cells from the centre of A1.
pub type Point = (f64, f64);

pub fn point(at: Pos) -> Point {
    (at.x.into(), at.y.into())
}

#[derive(Debug, PartialEq)]
pub struct Frame {
    /// Where the hero is, while he is on his way.
    pub hero: Option<Point>,
    pub hero_scale: f64,
    /// The pursuers' drawings and places, while they are on their way.
    pub bugs: Option<Vec<(&'static str, Point)>>,
    /// What is being pushed, while it is on its way.
    pub pushed: Option<(&'static str, Point)>,
    /// Figures that are waving, and how far each leans.
    pub leaning: Vec<(Pos, f64)>,
    /// Cells whose news has not been shown yet.
    pub veiled: Vec<Pos>,
    pub effects: Vec<Effect>,
    /// How far the ending has played out, from 0 to 1.
    pub finale: f64,
    /// How high the hero is jumping for joy, in cells.
    pub hop: f64,
    /// How far the ghosts of a proof's step have come, from 0 to 1.
    pub playout: f64,
}

#[derive(Debug, PartialEq)]
pub struct Effect {
    pub kind: EffectKind,
    pub at: Point,
    /// From 0 to 1.
    pub progress: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EffectKind {
    Puff,
    Mist,
    Points(i32),
    /// With its heading.
    Arrow(Point),
    Bat,
    Ending(Ending),
}

struct Cue {
    event: Event,
    start: f64,
    length: f64,
}

#[derive(Default)]
pub struct Timeline {
    cues: Vec<Cue>,
    /// Where the hero ends up.
    hero: Pos,
    /// How many moves the ghosts of a proof's step make.
    ghost_moves: usize,
}

impl Timeline {
    pub fn new(events: Vec<Event>, hero: Pos) -> Self {
        let total_time: f64 = events.iter().map(travel_time).sum();
        let hurry = (LONGEST_MS / total_time).min(1.0);
        let mut cues = Vec::new();
        let mut clock = 0.0;
        for event in events {
            let time = travel_time(&event) * hurry;
            let length = if time > 0.0 { time } else { flourish_time(&event, hurry) };
            cues.push(Cue { event, start: clock, length });
            clock += time;
        }
        Self { cues, hero, ghost_moves: 0 }
    }

    pub fn of_playout(moves: usize) -> Self {
        Self { ghost_moves: moves, ..Self::default() }
    }

    /// The ghosts come to rest after each move, so that the moves can be counted.
    fn playout_progress(&self, elapsed: f64) -> f64 {
        if self.ghost_moves == 0 {
            return 1.0;
        }
        let moves = self.ghost_moves as f64;
        let move_time = GHOST_STEP_MS.min(LONGEST_PLAYOUT_MS / moves);
        let made = ((elapsed - GHOST_PAUSE_MS) / move_time).clamp(0.0, moves);
        let part = made.fract();
        (made.floor() + part * part * (3.0 - 2.0 * part)) / moves
    }

    /// A clock that has jumped back, or gone wrong, ends the animation rather than freezing it.
    pub fn is_running(&self, elapsed: f64) -> bool {
        let has_cues_left = self.cues.iter().any(|cue| elapsed < cue.start + cue.length);
        elapsed >= 0.0 && (has_cues_left || self.playout_progress(elapsed) < 1.0)
    }

    /// When an event plays, for its sound.
    pub fn schedule(&self) -> impl ExactSizeIterator<Item = (&Event, f64)> {
        self.cues.iter().map(|cue| (&cue.event, cue.start))
    }

    pub fn frame(&self, elapsed: f64) -> Frame {
        let mut frame = Frame {
            hero: None,
            hero_scale: 1.0,
            bugs: None,
            pushed: None,
            leaning: Vec::new(),
            veiled: Vec::new(),
            effects: Vec::new(),
            finale: 1.0,
            hop: 0.0,
            playout: 1.0,
        };
        if self.is_running(elapsed) {
            frame.playout = self.playout_progress(elapsed);
            // Latest first, so that the earliest unfinished cue has the last word on each figure.
            for cue in self.cues.iter().rev().filter(|cue| elapsed < cue.start + cue.length) {
                frame.add(&cue.event, (elapsed - cue.start) / cue.length, self.hero);
            }
        }
        frame
    }
}

/// How long an event holds up those after it.
fn travel_time(event: &Event) -> f64 {
    match event {
        Event::Walked(path) if path.first() == path.last() && path.len() == 2 => 0.0,
        Event::Walked(path) | Event::Shot(path) => STEP_MS * ((path.len() - 1) as f64).sqrt(),
        Event::BugsMoved(_) | Event::Sprayed { .. } => STEP_MS,
        Event::Teleported { .. } => 2.0 * STEP_MS,
        Event::Carried { .. } => 6.0 * STEP_MS,
        _ => 0.0,
    }
}

/// How long an event plays that holds up no other.
fn flourish_time(event: &Event, hurry: f64) -> f64 {
    match event {
        Event::Pushed(_) => STEP_MS * hurry,
        Event::Ended(ending) if ending.is_win() => CHEER_MS,
        _ => FLOURISH_MS,
    }
}

impl Frame {
    /// `progress` is below 0 for an event that has yet to start.
    fn add(&mut self, event: &Event, progress: f64, hero: Pos) {
        let eased = progress.max(0.0) * (2.0 - progress.max(0.0));
        let mut effect = |kind, at| {
            if progress >= 0.0 {
                self.effects.push(Effect { kind, at, progress });
            }
        };
        match *event {
            Event::Walked(ref path) if travel_time(event) > 0.0 => self.hero = Some(along(path, eased).0),
            Event::Teleported { from, to } => {
                self.hero = Some(point(if progress < 0.5 { from } else { to }));
                self.hero_scale = (1.0 - 2.0 * progress).abs().min(1.0);
            }
            Event::Carried { from, to } => {
                let at = between(point(from), point(to), eased);
                effect(EffectKind::Bat, at);
                self.hero = Some(at);
            }
            Event::Shot(ref path) => {
                let (at, heading) = along(path, progress.max(0.0));
                effect(EffectKind::Arrow(heading), at);
            }
            Event::Sprayed { at, .. } => effect(EffectKind::Mist, point(at)),
            Event::BugsMoved(ref strides) => {
                let place =
                    |stride: &Stride| (stride.art, between(point(stride.from), point(stride.to), eased));
                self.bugs = Some(strides.iter().map(place).collect());
            }
            Event::Pushed(Stride { art, from, to }) => {
                self.pushed = Some((art, between(point(from), point(to), eased)));
                self.veiled.push(to);
            }
            // To and fro twice.
            Event::Waved(at) if progress >= 0.0 => {
                let swing = (progress * 2.0 + 0.75).fract();
                self.leaning.push((at, (swing - 0.5).abs() - 0.25));
            }
            Event::Crashed { at, on_rubble, .. } => {
                effect(EffectKind::Puff, point(at));
                if progress < 0.0 && !on_rubble {
                    self.veiled.push(at);
                }
            }
            Event::Scored { at, points } => effect(EffectKind::Points(points), point(at)),
            Event::Opened(at) if progress < 0.0 => self.veiled.push(at),
            Event::Ended(ending) => {
                effect(EffectKind::Ending(ending), point(hero));
                // A win plays for longer, but the board itself changes as fast as in a loss.
                let pace = if ending.is_win() { CHEER_MS / FLOURISH_MS } else { 1.0 };
                self.finale = (progress * pace).clamp(0.0, 1.0);
                if ending.is_win() {
                    self.hop = 0.35 * (TAU * progress.max(0.0)).sin().abs();
                }
            }
            _ => {}
        }
    }
}

pub fn between(from: Point, to: Point, progress: f64) -> Point {
    (from.0 + (to.0 - from.0) * progress, from.1 + (to.1 - from.1) * progress)
}

/// The direction of a step. One that spans the board has gone the other way, round the edge.
fn heading(from: Pos, to: Pos) -> Point {
    let along = |gap: f64| if gap.abs() > 1.0 { -gap.signum() } else { gap };
    (along(point(to).0 - point(from).0), along(point(to).1 - point(from).1))
}

/// The place and heading part of the way along a path.
fn along(path: &[Pos], progress: f64) -> (Point, Point) {
    let distance = progress * (path.len() - 1) as f64;
    let leg = (distance as usize).min(path.len() - 2);
    let heading = heading(path[leg], path[leg + 1]);
    let part = distance - leg as f64;
    // It is measured from the nearer cell, so that a step round the edge leaves and comes back in.
    let (cell, offset) = if part < 0.5 { (path[leg], part) } else { (path[leg + 1], part - 1.0) };
    let (x, y) = point(cell);
    ((x + heading.0 * offset, y + heading.1 * offset), heading)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn ghosts_play_their_moves_once_and_come_to_rest() {
        let timeline = Timeline::of_playout(2);
        assert_eq!(timeline.frame(0.0).playout, 0.0);
        assert_eq!(timeline.frame(GHOST_PAUSE_MS + GHOST_STEP_MS).playout, 0.5);
        let end = GHOST_PAUSE_MS + 2.0 * GHOST_STEP_MS;
        assert!(timeline.is_running(end - 1.0));
        assert!(!timeline.is_running(end));
        assert_eq!(timeline.frame(end), Timeline::default().frame(0.0));
        assert!(!Timeline::of_playout(100).is_running(GHOST_PAUSE_MS + LONGEST_PLAYOUT_MS));
    }
}
