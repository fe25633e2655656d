//! Everything round a board.

use super::button::Button;
use crate::app::intent::Intent;
use crate::app::table::{StepLabel, Tone};
use crate::games::game::Kind;
use crate::model::action::Status;
use crate::model::grid::Pos;
use crate::model::message::Message;

#[derive(Debug, PartialEq)]
pub struct Panel {
    pub kind: Kind,
    pub code: String,
    pub status: Status,
    pub phase: Phase,

    pub title: Message,
    /// The parts of the line under the title.
    pub subtitle: Vec<Message>,
    /// What a tap on the title does, if anything.
    pub title_intent: Option<Intent>,
    /// The rounds won, out of those in a run that has an end.
    pub run: Option<(u64, u64)>,

    pub shows_coordinates: bool,
    /// How a screen reader is told to use the board.
    pub instructions: Message,
    pub card: Option<CardView>,

    pub caption: Caption,
    /// For a win.
    pub stars: Option<u8>,
    /// What the player is waiting for.
    pub busy: Option<Message>,
    pub controls: Controls,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Play,
    Watch,
    Over,
    Review,
}

/// The words under the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Caption {
    pub headline: Message,
    pub text: Message,
    pub tone: Tone,
    /// For a step of a proof.
    pub step: Option<StepLabel>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Controls {
    /// Quiet ones, beside the caption.
    pub links: Vec<Button>,
    /// A row over the main one: the editor's pieces, or the ways through a review.
    pub tools: Vec<Button>,
    /// A review's moves.
    pub timeline: Vec<Button>,
    /// The main row, at the bottom.
    pub buttons: Vec<Button>,
    pub pad: Vec<Button>,
}

/// The card of a cell that is being held.
#[derive(Debug, PartialEq)]
pub struct CardView {
    pub at: Pos,
    /// The whole board shows what the move would do, so the card must not lie on it.
    pub keeps_off_board: bool,
    pub buttons: Vec<Button>,
}
