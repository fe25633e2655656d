//! The states that a table can be in. Each holds its own data, so no two can be mixed.

use super::viewer::Viewer;
use crate::app::input::command::Command;
use crate::app::picture::Remark;
use crate::app::review::{Comment, Review};
use crate::model::action::Action;
use crate::model::advice::Advice;
use crate::model::answer::Answer;
use crate::model::grid::Pos;
use crate::model::message::Message;
use crate::model::proof::Technique;
use crate::model::scene::Move;
use crate::model::spec::Control;

pub enum Mode {
    Playing {
        input: Input,
        overlay: Overlay,
    },
    Ended(Ended),
    Reviewing(Box<Reviewing>),
    /// The coach is playing.
    Watching(Watching),
}

/// What the next key or tap does. All but `Moving` are drawn on the board.
pub enum Input {
    Moving,
    /// The guard is holding a move back, until it is made again.
    Confirming(HeldMove),
    /// A cursor reads out cells, and the step keys move it.
    Exploring(Pos),
    /// A cell's card is open.
    Card {
        at: Pos,
        was_exploring: bool,
    },
    /// The next input picks a target for a tool, or else puts the tool away.
    Armed(Tool),
    /// The same, with only the explored cell as a target.
    AimingAt(Pos),
    /// Unknown cells get flags and safe ones are walked on, until this is turned off.
    Flagging,
    /// A crooked arrow has been aimed this far.
    Tracing(Move),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    /// Flag or Shoot.
    Aim,
    Why,
    Pencil,
}

#[derive(Clone, Copy)]
pub struct HeldMove {
    pub action: Action,
    pub remark: Remark,
    /// When it was last tried.
    pub time: f64,
    /// Flagging was being kept on, and goes on after this flag.
    pub keeps_flagging: bool,
}

/// What the coach has drawn on a position. It stays until a move is made.
pub enum Overlay {
    Nothing,
    Hint(Box<Hint>),
    Answer(Box<ShownAnswer>),
    /// What the clue on a cell covers.
    Clue(Pos),
    /// The cell that the player must pick again, to step onto it.
    Wanted(Pos),
    /// The same, where Settings could let the walk go on.
    Paused(Pos),
}

pub struct Hint {
    pub advice: Advice,
    /// `None` where nothing is proved, or no chain of steps is known.
    pub viewer: Option<Viewer>,
    /// The proof is over, and only the move is on the board.
    pub shows_move: bool,
}

pub struct ShownAnswer {
    pub answer: Answer,
    /// What the whole of it comes to.
    pub headline: Message,
    pub viewer: Option<Viewer>,
}

pub struct Ended {
    /// A Strict loss shows a layout in which the move fails, in place of the real one.
    pub counterexample: Option<Viewer>,
    /// The proof of a puzzle that has been played to its end.
    pub answer: Option<Box<ShownAnswer>>,
    pub third_star: ThirdStar,
    /// After a win, those that the board called for.
    pub techniques: Vec<&'static Technique>,
    pub cursor: Option<Pos>,
}

#[derive(PartialEq)]
pub enum ThirdStar {
    /// The review that settles it has not been done.
    Unknown,
    Earned,
    /// With the reason.
    Missed(Message),
}

pub struct Reviewing {
    pub review: Review,
    pub index: usize,
    pub comment: Comment,
    /// To a question about this position, or the proof of the comment.
    pub answer: Option<Box<ShownAnswer>>,
    /// It is going through the moves by itself.
    pub is_replaying: bool,
    pub cursor: Option<Pos>,
}

pub struct Watching {
    /// The move on show, once it has been worked out.
    pub advice: Option<Advice>,
    /// The player steps through the moves themselves.
    pub is_paced: bool,
    /// The proof of that move, unless it has been shown already.
    pub viewer: Option<Viewer>,
}

impl Tool {
    /// The command that takes it up.
    pub fn command(self) -> Command {
        match self {
            Self::Aim => Command::Verb(Control::Aim),
            Self::Why => Command::Why,
            Self::Pencil => Command::Verb(Control::Pencil),
        }
    }
}

impl Hint {
    /// Whether its move is on the board.
    pub fn is_told(&self) -> bool {
        let shows_move = |viewer: &Viewer| match viewer.step().playout {
            Some(_) => viewer.is_at_start_of_line(),
            None => viewer.is_at_end(),
        };
        self.shows_move || self.viewer.as_ref().is_some_and(shows_move)
    }
}

impl Mode {
    pub fn moving() -> Self {
        Self::Playing { input: Input::Moving, overlay: Overlay::Nothing }
    }

    pub fn input(&self) -> Option<&Input> {
        if let Self::Playing { input, .. } = self { Some(input) } else { None }
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        if let Self::Playing { overlay, .. } = self { Some(overlay) } else { None }
    }

    pub fn hint(&self) -> Option<&Hint> {
        if let Overlay::Hint(hint) = self.overlay()? { Some(hint) } else { None }
    }

    pub fn answer(&self) -> Option<&ShownAnswer> {
        match self {
            Self::Playing { overlay: Overlay::Answer(answer), .. } => Some(answer),
            Self::Ended(ended) => ended.answer.as_deref(),
            Self::Reviewing(reviewing) => reviewing.answer.as_deref(),
            Self::Playing { .. } | Self::Watching(_) => None,
        }
    }

    /// The proof that is being drawn.
    pub fn viewer(&self) -> Option<&Viewer> {
        match self {
            Self::Playing { overlay: Overlay::Hint(hint), .. } if hint.shows_move => None,
            Self::Playing { overlay: Overlay::Hint(hint), .. } => hint.viewer.as_ref(),
            Self::Ended(Ended { counterexample: Some(viewer), .. }) => Some(viewer),
            Self::Watching(watching) => watching.viewer.as_ref(),
            Self::Playing { .. } | Self::Ended(_) | Self::Reviewing(_) => self.answer()?.viewer.as_ref(),
        }
    }

    /// The proof of the answer on show.
    pub(super) fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        let answer = match self {
            Self::Playing { overlay: Overlay::Answer(answer), .. } => answer,
            Self::Ended(ended) => ended.answer.as_mut()?,
            Self::Reviewing(reviewing) => reviewing.answer.as_mut()?,
            Self::Playing { .. } | Self::Watching(_) => return None,
        };
        answer.viewer.as_mut()
    }

    pub(super) fn set_answer(&mut self, answer: Option<ShownAnswer>) {
        let answer = answer.map(Box::new);
        match self {
            Self::Playing { overlay, .. } => *overlay = answer.map_or(Overlay::Nothing, Overlay::Answer),
            Self::Ended(ended) => ended.answer = answer,
            Self::Reviewing(reviewing) => reviewing.answer = answer,
            Self::Watching(_) => {}
        }
    }

    pub fn reviewing(&self) -> Option<&Reviewing> {
        if let Self::Reviewing(reviewing) = self { Some(reviewing) } else { None }
    }

    /// The cell being read out, while exploring.
    pub fn cursor(&self) -> Option<Pos> {
        match self {
            Self::Playing { input: Input::Exploring(at), .. } => Some(*at),
            Self::Playing { .. } | Self::Watching(_) => None,
            Self::Ended(ended) => ended.cursor,
            Self::Reviewing(reviewing) => reviewing.cursor,
        }
    }

    /// Whether the next step key or tap flags or shoots.
    pub fn is_aiming(&self) -> bool {
        match self.input() {
            Some(Input::Armed(Tool::Aim) | Input::AimingAt(_) | Input::Flagging | Input::Tracing(_)) => true,
            Some(Input::Confirming(held)) => held.action.is_aimed(),
            _ => false,
        }
    }

    /// Whether a tool is armed or a card is open, so that the next tap is no move.
    pub fn awaits_a_pick(&self) -> bool {
        matches!(self.input(), Some(Input::Armed(_) | Input::AimingAt(_) | Input::Card { .. }))
    }

    pub(super) fn set_input(&mut self, new: Input) {
        if let Self::Playing { input, .. } = self {
            *input = new;
        }
    }

    pub(super) fn set_overlay(&mut self, new: Overlay) {
        if let Self::Playing { overlay, .. } = self {
            *overlay = new;
        }
    }

    pub(super) fn set_cursor(&mut self, cursor: Option<Pos>) {
        match self {
            Self::Playing { input, .. } => *input = cursor.map_or(Input::Moving, Input::Exploring),
            Self::Ended(ended) => ended.cursor = cursor,
            Self::Reviewing(reviewing) => reviewing.cursor = cursor,
            Self::Watching(_) => {}
        }
    }
}
