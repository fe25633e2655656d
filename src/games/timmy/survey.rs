//! What Timmy knows of the field.
//!
//! The survey holds only what the player has been shown: the numbers, the flagged mines, the friends
//! and the mine total. It draws no conclusion, except that a cell beside a 0 is safe. The scene, the
//! coach and the odds all start from it alone, so they can know no more than the player could.

use super::settings::mark;
use crate::model::action::{Action, Ending, Refusal};
use crate::model::grid::{Grid, Pos, Size};
use crate::model::message::msg;

/// Where the mines and the exit are.
#[derive(Clone, Debug, PartialEq)]
pub struct Field(pub Grid<u8>);

impl Field {
    pub fn is_mine(&self, at: Pos) -> bool {
        self.0[at] == mark::MINE
    }

    pub fn mines(&self) -> Vec<Pos> {
        self.0.find(mark::MINE)
    }

    /// The cells that Timmy must reach.
    pub fn goals(&self) -> Vec<Pos> {
        [self.0.find(mark::EXIT), self.0.find(mark::FRIEND)].concat()
    }

    pub fn number(&self, at: Pos) -> u8 {
        self.0.size().neighbours(at).filter(|&near| self.is_mine(near)).count() as u8
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    pub size: Size,
    pub hero: Pos,
    pub cells: Grid<Cell>,
    pub mines: usize,
    pub flags: usize,
    pub strict: bool,
    /// The field began with friends on it.
    pub is_rescue: bool,
    /// Once Timmy has stood on it.
    pub exit: Option<Pos>,
    pub score: i32,
    pub ending: Option<Ending>,
    /// The whole field, once the game has ended.
    pub revealed: Option<Field>,
    /// The mines of a layout in which the move that lost a Strict game fails.
    pub counterexample: Option<Vec<Pos>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Unknown,
    /// Known to be safe, though its number is not known yet.
    Friend,
    Flagged,
    Safe {
        number: u8,
        by: Source,
    },
}

/// How a cell came to be known safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Map,
    /// The exit may still be here.
    Flag,
    Foot,
}

impl Cell {
    pub fn number(self) -> Option<u8> {
        match self {
            Self::Safe { number, .. } => Some(number),
            _ => None,
        }
    }
}

impl Survey {
    /// The cell that a move is aimed at, if the move is legal.
    pub fn target(&self, action: Action) -> Result<Pos, Refusal> {
        let (Action::Step(dir) | Action::Flag(dir)) = action else {
            return Err(msg!("timmy-no-such-move"));
        };
        let at = self.size.step(self.hero, dir).ok_or(msg!("timmy-off-field"))?;
        match (action, self.cells[at]) {
            (Action::Step(_), Cell::Flagged) => Err(msg!("timmy-flagged-in-way")),
            (Action::Flag(_), _) if self.flags == 0 => Err(msg!("timmy-no-flags")),
            (Action::Flag(_), Cell::Flagged | Cell::Friend | Cell::Safe { .. }) => {
                Err(msg!("timmy-already-known"))
            }
            _ => Ok(at),
        }
    }

    pub fn friends(&self) -> Vec<Pos> {
        if self.is_rescue { self.cells.find(Cell::Friend) } else { Vec::new() }
    }

    /// Whether a flag may test a cell that is not proved.
    pub fn can_test(&self) -> bool {
        self.flags > 0 && !self.strict
    }

    /// Known to be safe, or beside a 0.
    pub fn is_plainly_safe(&self, at: Pos) -> bool {
        matches!(self.cells[at], Cell::Safe { .. } | Cell::Friend)
            || self.size.neighbours(at).any(|near| self.cells[near].number() == Some(0))
    }

    pub fn legal_moves(&self) -> Vec<(Action, Pos)> {
        if self.ending.is_some() {
            return Vec::new();
        }
        Action::all(std::iter::empty())
            .filter_map(|action| Some((action, self.target(action).ok()?)))
            .collect()
    }
}
