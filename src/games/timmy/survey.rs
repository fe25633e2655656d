//! What Timmy knows of the field.
//!
//! The survey holds only what the player has been shown: the numbers, the flagged mines, the friends, the
//! signposts and the mine total. It draws no conclusion, except that a cell beside a 0 is safe. The scene, the
//! coach and the odds all start from it alone, so they can know no more than the player could.

use super::settings::{DIG, SPADE, mark};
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

    pub fn exit(&self) -> Option<Pos> {
        self.0.find(mark::EXIT).first().copied()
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
    /// In reading order. A field with any has a buried hatch in place of an open exit.
    pub signs: Vec<Sign>,
    /// Where the hatch is buried, the cells that never hide it, in reading order.
    pub paved: Vec<Pos>,
    /// Once Timmy has stood on it, unless it is buried.
    pub exit: Option<Pos>,
    pub score: i32,
    pub ending: Option<Ending>,
    /// The whole field, once the game has ended.
    pub revealed: Option<Field>,
    /// A layout in which the move that lost a Strict game fails.
    pub counterexample: Option<Layout>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sign {
    pub at: Pos,
    /// The steps from there to the hatch, once Timmy has stood there.
    pub distance: Option<u8>,
}

impl Sign {
    /// Whether the hatch could be on a cell, for all that this says.
    pub fn allows(self, site: Pos) -> bool {
        self.distance.is_none_or(|distance| self.at.distance(site) == distance)
    }
}

/// Where the mines are, or might be, and a hatch that is buried.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub mines: Vec<Pos>,
    pub hatch: Option<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Unknown,
    /// These two are known to be safe, though their numbers are not known yet.
    Friend,
    Signpost,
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
        if action == DIG {
            return self.check_can_dig().map(|()| self.hero);
        }
        let (Action::Step(dir) | Action::Flag(dir)) = action else {
            return Err(msg!("timmy-no-such-move"));
        };
        let at = self.size.step(self.hero, dir).ok_or(msg!("timmy-off-field"))?;
        match (action, self.cells[at]) {
            (Action::Step(_), Cell::Flagged) => Err(msg!("timmy-flagged-in-way")),
            (Action::Flag(_), _) if self.flags == 0 => Err(msg!("timmy-no-flags")),
            (Action::Flag(_), Cell::Flagged | Cell::Friend | Cell::Signpost | Cell::Safe { .. }) => {
                Err(msg!("timmy-already-known"))
            }
            _ => Ok(at),
        }
    }

    fn check_can_dig(&self) -> Result<(), Refusal> {
        if !self.is_buried() {
            Err(msg!("timmy-nothing-buried"))
        } else if self.paved.contains(&self.hero) {
            Err(msg!("timmy-paved-over"))
        } else if !self.friends().is_empty() {
            Err(msg!("timmy-friends-first"))
        } else {
            Ok(())
        }
    }

    pub fn is_buried(&self) -> bool {
        !self.signs.is_empty()
    }

    pub fn real_layout(&self, field: &Field) -> Layout {
        Layout { mines: field.mines(), hatch: field.exit().filter(|_| self.is_buried()) }
    }

    pub fn sign_at(&self, at: Pos) -> Option<Sign> {
        self.signs.iter().copied().find(|sign| sign.at == at)
    }

    /// The cells that could hide the hatch, going by the signposts alone. With no buried hatch there are none.
    pub fn sites(&self) -> Vec<Pos> {
        if self.is_buried() { self.sites_by(&self.signs) } else { Vec::new() }
    }

    pub fn sites_by(&self, signs: &[Sign]) -> Vec<Pos> {
        self.size
            .select(&|at| signs.iter().all(|sign| sign.allows(at)) && self.paved.binary_search(&at).is_err())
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
        matches!(self.cells[at], Cell::Safe { .. } | Cell::Friend | Cell::Signpost)
            || self.size.neighbours(at).any(|near| self.cells[near].number() == Some(0))
    }

    pub fn legal_moves(&self) -> Vec<(Action, Pos)> {
        if self.ending.is_some() {
            return Vec::new();
        }
        Action::all([SPADE].into_iter())
            .filter_map(|action| Some((action, self.target(action).ok()?)))
            .collect()
    }
}
