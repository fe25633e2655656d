//! One board in play: commands go in, and a picture and words come out. Every screen with a board
//! has one of these, and so has the terminal, so the guard, hints and the review work alike in all.
//!
//! [`Mode`] says what the table is doing. `commands.rs` says what each command means in each mode, and
//! the other files each add one job to [`Table`].

mod aiming;
mod asking;
mod card;
mod commands;
mod double_taps;
mod ending;
mod exploring;
mod far_flags;
mod guard;
mod hints;
mod mode;
mod moving;
mod reviewing;
mod showing;
mod shown;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod travel;
mod viewer;
mod watching;
mod words;
mod work;

pub use mode::{Hint, Input, Mode, Overlay, Reviewing, Tool};
pub use viewer::Page as ProofPage;
pub use words::{StepLabel, Tone, Words};

use super::session::Session;
use super::tasks::{Queue, Task};
use crate::games::deal::Deal;
use crate::model::action::{Action, Event};
use crate::model::advice::{Outlook, Risk};
use crate::model::grid::{Grid, Pos};
use crate::model::known::Known;
use crate::model::scene::Scene;
use crate::model::spec::PencilMark;
use std::ops::Range;

/// What a table is for. It never changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// A game that may be one round of a run.
    Game,
    /// A board that stands alone, as in the daily and on the Trail.
    SingleBoard,
    /// Moves are only proposed, for the puzzle to judge.
    Puzzle,
}

/// What has happened since the table's owner last asked.
#[derive(Default)]
pub struct Changes {
    pub events: Vec<Event>,
    /// The cells whose pencil marks have changed.
    pub marked: Vec<Pos>,
    /// Play has gone back to try another way, so the way before is worth keeping.
    pub has_branched: bool,
    pub has_new_words: bool,
    proposed: Vec<Action>,
}

pub struct Table {
    purpose: Purpose,
    session: Session,
    /// Of the session's position.
    scene: Scene,
    mode: Mode,
    words: Words,
    changes: Changes,

    marks: Grid<Option<&'static PencilMark>>,
    /// `None` while they are turned off.
    odds: Option<Vec<(Pos, Risk)>>,
    shown: shown::Shown,
    /// The one part of the guard that Settings can turn off.
    guards_reach: bool,
    /// A tapped walk stops before a step into the unknown, even one that was its goal.
    pub walks_pause: bool,
    last_tap: Option<double_taps::Tap>,
    /// The indexes of moves that one input made together, such as a walk. A tap on Undo takes them all back.
    batches: Vec<Range<usize>>,

    /// The fewest moves that win a Fair deal with nothing hidden.
    par: Option<usize>,
    has_had_help: bool,
    /// Some move has been taken back, and so is missing from the review.
    has_gone_back: bool,
    /// A win says which techniques the board called for.
    pub names_techniques: bool,
    /// The latest moves were the coach's.
    is_coach_led: bool,
    /// Its run was begun past the first round, or by somebody else.
    is_borrowed: bool,

    tasks: Queue,
    /// What the player has asked the coach for.
    request: Option<work::Request>,
    /// The look that is taken at each new position.
    check: Option<Task<work::Check>>,
    par_search: Option<Task<Option<Outlook>>>,
}

impl Table {
    pub fn new(session: Session, purpose: Purpose, tasks: &Queue) -> Self {
        let scene = session.game().known().scene();
        let mut table = Self {
            purpose,
            marks: Grid::new(scene.tiles.size(), None),
            session,
            scene,
            mode: Mode::moving(),
            words: Words::default(),
            changes: Changes::default(),
            odds: None,
            shown: shown::Shown::default(),
            guards_reach: true,
            walks_pause: true,
            last_tap: None,
            batches: Vec::new(),
            par: None,
            has_had_help: false,
            has_gone_back: false,
            // A puzzle names its own.
            names_techniques: purpose != Purpose::Puzzle,
            is_coach_led: false,
            is_borrowed: false,
            tasks: tasks.clone(),
            request: None,
            check: None,
            par_search: None,
        };
        if table.session.setup().is_fair() {
            table.find_par();
        }
        table.show_position(&[]);
        table
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn known(&self) -> &dyn Known {
        self.session.game().known()
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    pub fn par(&self) -> Option<usize> {
        self.par
    }

    pub fn is_puzzle(&self) -> bool {
        self.purpose == Purpose::Puzzle
    }

    /// Whether there is nothing left to play for.
    pub fn is_over(&self) -> bool {
        self.scene.ending.is_some() || self.known().dead_end().is_some()
    }

    /// Whether nothing has been played or asked yet.
    pub fn is_fresh(&self) -> bool {
        self.session.moves().is_empty() && self.words.tone == Tone::Moved
    }

    pub fn has_had_help(&self) -> bool {
        self.has_had_help
    }

    pub fn note_help(&mut self) {
        self.has_had_help = true;
    }

    pub fn is_borrowed(&self) -> bool {
        self.is_borrowed
    }

    pub fn note_borrowed(&mut self) {
        self.is_borrowed = true;
    }

    pub fn is_coach_led(&self) -> bool {
        self.is_coach_led
    }

    /// The deal that follows this game. A hand-made board has none.
    pub fn next_deal(&self) -> Option<Deal> {
        let deal = self.session.setup().deal()?;
        Some(Deal { kind: deal.kind, options: self.known().following(&deal.options) })
    }

    pub fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }

    /// The moves that the last command stood for, in a puzzle.
    pub fn take_proposed_moves(&mut self) -> Vec<Action> {
        std::mem::take(&mut self.changes.proposed)
    }

    /// Brings everything in line with the session's position, and drops the work meant for the last.
    fn show_position(&mut self, events: &[Event]) {
        self.scene = self.known().scene();
        self.request = None;
        self.check = None;
        self.shown.follow(events, &self.scene);
        if let Some(odds) = &mut self.odds {
            odds.clear();
        }
        let cursor = self.mode.cursor();
        if self.scene.ending.is_some() {
            self.show_ending();
        } else {
            let keeps_flagging = matches!(self.mode.input(), Some(Input::Flagging)) && !events.is_empty();
            self.mode = Mode::moving();
            if keeps_flagging {
                self.mode.set_input(Input::Flagging);
            }
            self.tell_position(events);
            self.check_position();
        }
        // A move of the player's own ends exploring, and an undo does not.
        if cursor.is_some() && events.is_empty() {
            self.mode.set_cursor(cursor);
        }
    }
}
