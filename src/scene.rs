//! What a view is given: the player's knowledge in meanings, with no pixels and no secrets.

use crate::action::{Action, Ending};
use crate::board::Kind;
use crate::grid::{Dir, Grid, Pos};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub kind: Kind,
    pub tiles: Grid<Tile>,
    pub hero: Pos,
    pub ending: Option<Ending>,
    /// The figures above the board.
    pub meters: Vec<(Meter, i32)>,
    /// The score that the game reached, which a capture in Bugs does not wipe.
    pub reached: i32,
    /// Every legal move.
    pub moves: Vec<Move>,
}

impl Scene {
    /// What is left to a hero whom the bugs have cornered.
    pub fn last_resort(&self) -> Option<Action> {
        let is_fatal = |at: Pos| self.tiles[at].footing == Footing::Fatal;
        (is_fatal(self.hero) && self.moves.iter().filter_map(Move::target).all(is_fatal))
            .then(|| if self.legal(Action::Spray).is_some() { Action::Spray } else { Action::Teleport })
    }

    pub fn meter(&self, wanted: Meter) -> i32 {
        self.meters.iter().find(|(meter, _)| *meter == wanted).map_or(0, |&(_, value)| value)
    }

    pub fn legal(&self, action: Action) -> Option<&Move> {
        self.moves.iter().find(|legal| legal.action == action)
    }

    /// The cell that a legal move is aimed at.
    pub fn target(&self, action: Action) -> Option<Pos> {
        self.legal(action).and_then(Move::target)
    }

    pub fn cells_with(&self, figure: Figure) -> Vec<Pos> {
        self.tiles.size().select(&|at| self.tiles[at].figure == Some(figure))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub action: Action,
    /// The cells it is seen to enter: one for a step or a stay, a passage and its room in the
    /// cave, none for spray and teleport. An uncharted passage stops at its first hidden cell.
    pub path: Vec<Pos>,
}

impl Move {
    pub fn target(&self) -> Option<Pos> {
        self.path.last().copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub ground: Ground,
    pub figure: Option<Figure>,
    pub footing: Footing,
    /// Mines on the eight neighbours.
    pub count: Option<u8>,
    pub moss: bool,
    pub blood: bool,
    /// The Wumpus has moved since this room was checked for blood.
    pub stale: bool,
}

impl Tile {
    pub fn new(ground: Ground) -> Self {
        Self {
            ground,
            figure: None,
            footing: Footing::Unknown,
            count: None,
            moss: false,
            blood: false,
            stale: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Cloth,
    Grass,
    /// Known to hold no mine.
    Sand,
    /// Sand that Timmy has stood on.
    Trodden,
    DarkRoom,
    ExploredRoom,
    Bend(Bend),
    Uncharted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bend {
    Slash,
    Backslash,
}

impl Bend {
    /// The way out for something travelling `heading`, as off a mirror.
    pub fn turn(self, heading: Dir) -> Dir {
        let turns = match self {
            Self::Slash => [Dir::E, Dir::N, Dir::W, Dir::S],
            Self::Backslash => [Dir::W, Dir::S, Dir::E, Dir::N],
        };
        turns[heading as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Bug,
    Rubble,
    Flag,
    Mine,
    Exit,
    Wumpus,
    Pit,
    Bat,
}

/// What anyone can tell about standing on a cell, with no reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// Known ground with nothing on it.
    Safe,
    /// Not yet seen, but beside a 0 or a room with no clue.
    Clear,
    Unknown,
    /// A bug can reach it.
    Fatal,
}

impl Footing {
    pub fn is_safe(self) -> bool {
        matches!(self, Self::Safe | Self::Clear)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meter {
    Score,
    Round,
    Spray,
    Mines,
    Flags,
    Arrows,
    Pits,
    Bats,
}

impl Meter {
    pub fn label(self) -> &'static str {
        ["Score", "Round", "Spray", "Mines", "Flags", "Arrows", "Pits", "Bats"][self as usize]
    }
}
