//! What a key, click or button means, whatever the device.

use crate::model::grid::{Dir, Pos};
use crate::model::spec::{Control, PencilMark};

/// A second press this soon is a double tap, not a decision.
pub const DOUBLE_TAP_MS: f64 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Step(Dir),
    /// Flag or shoot.
    Aim(Dir),
    Point {
        at: Pos,
        aimed: bool,
    },
    /// A cell is held, which opens its card.
    OpenCard(Pos),
    /// Pencils a mark on a cell, or rubs it out if the cell has it.
    Mark {
        at: Pos,
        mark: &'static PencilMark,
    },
    /// One of the game's own buttons.
    Verb(Control),
    /// Stays in a harmless aim until it is turned off.
    KeepFlagging,
    SpaceBar,
    Hint,
    /// Skips the rest of a hint's proof.
    ShowMove,
    /// Turns a page of the proof on show.
    NextStep,
    PreviousStep,
    /// "Why not here?" After a Strict loss, it flips between the two layouts.
    Why,
    /// Lets the coach play: from the move under review, or else from where it can win.
    Watch,
    /// Makes the coach's move that is on show, and shows the next.
    Follow,
    Look,
    Explore,
    Undo,
    Redo,
    StartOver,
    Review,
    /// Shows one move of the review.
    Inspect(usize),
    /// Plays through the review, or stops.
    Replay,
    /// Takes the game back to the move under review.
    Retry,
    Cancel,
    /// Enter: acts on the cell being explored. Otherwise it is for whoever hosts the table, as Help is.
    Next,
    Help,
}

impl Command {
    /// Whether it would make a move, were nothing armed or open.
    pub fn picks_a_move(self) -> bool {
        matches!(
            self,
            Self::Step(_)
                | Self::Aim(_)
                | Self::Point { .. }
                | Self::SpaceBar
                | Self::Verb(Control::Stay | Control::Hurry | Control::Use(_))
        )
    }

    /// Whether two taps fell on the same cell or button.
    pub fn is_same_control(self, other: Self) -> bool {
        match (self, other) {
            (Self::Point { at, .. }, Self::Point { at: other, .. }) => at == other,
            _ => self == other,
        }
    }

    /// The commands that make a move, where aimed ones can pass through so many rooms.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn making(action: crate::model::action::Action, range: usize) -> Vec<Self> {
        use crate::model::action::Action;
        match action {
            Action::Step(dir) => vec![Self::Step(dir)],
            Action::Stay => vec![Self::Verb(Control::Stay)],
            Action::Use(tool) => vec![Self::Verb(Control::Use(tool))],
            aimed => {
                aimed.dirs().into_iter().map(Self::Aim).chain((range > 1).then_some(Self::Next)).collect()
            }
        }
    }
}

/// How a command was given.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Press {
    /// Milliseconds, on any steady clock.
    pub time: f64,
    /// The key is being held down.
    pub repeat: bool,
    pub device: Device,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Device {
    /// Or a screen reader, or anything else that cannot tap twice by accident.
    #[default]
    Keyboard,
    Mouse,
    Touch,
}

impl Press {
    pub fn is_soon_after(self, earlier: f64) -> bool {
        (self.time - earlier).abs() < DOUBLE_TAP_MS
    }
}
