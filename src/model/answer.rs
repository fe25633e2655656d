//! "Why not here?": a question about a cell or a move, and the coach's answer.

use super::action::{Action, Stride};
use super::advice::{Reason, Risk};
use super::grid::Pos;
use super::message::{Message, msg};
use super::scene::Ghost;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum About {
    Cell(Pos),
    Move(Action),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Finding {
    Safe,
    Deadly,
    Unproved,
    /// With no luck.
    Wins,
    Loses,
    /// Past the budget.
    #[default]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    pub finding: Finding,
    pub reason: Reason,
    /// The cell that it is about.
    pub cell: Option<Pos>,
    pub risk: Risk,
    /// A layout that fits all that is known, and in which the cell is deadly.
    pub counterexample: Vec<Ghost>,
    /// The move, and those that show where it leads.
    pub line: Vec<Action>,
    pub ending: Option<Preview>,
}

/// Where one or more moves would leave things.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// The hero's cell after each move.
    pub route: Vec<Pos>,
    /// The pursuers' moves on the last turn.
    pub strides: Vec<Stride>,
    pub crashes: Vec<Pos>,
    pub is_fatal: bool,
}

/// Why a move lost a Strict game: a layout that fitted all that was known, and in which it fails.
pub struct Counterexample {
    pub layout: Vec<Ghost>,
    /// It is the game's own layout.
    pub is_real: bool,
}

impl Answer {
    pub fn headline(&self) -> Message {
        msg!("why-finding", finding = <&str>::from(self.finding))
    }

    pub fn about(cell: Pos, finding: Finding, reason: Reason) -> Self {
        Self { finding, reason, cell: Some(cell), ..Self::default() }
    }
}
