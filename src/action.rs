//! What a player can do, and what follows from it. One vocabulary serves all three games.

use crate::Error;
use crate::grid::{Dir, Pos};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Dir),
    Stay,
    Spray,
    Teleport,
    Flag(Dir),
    Shoot(Dir),
}

impl Action {
    /// The number that stands for the action in game codes.
    pub fn number(self) -> u8 {
        match self {
            Self::Step(dir) => dir as u8,
            Self::Stay => 8,
            Self::Spray => 9,
            Self::Teleport => 10,
            Self::Flag(dir) => 11 + dir as u8,
            Self::Shoot(dir) => 19 + dir as u8,
        }
    }

    pub fn from_number(number: u8) -> Option<Self> {
        let dir = |first: u8| Dir::ALL[usize::from(number - first)];
        Some(match number {
            0..8 => Self::Step(dir(0)),
            8 => Self::Stay,
            9 => Self::Spray,
            10 => Self::Teleport,
            11..19 => Self::Flag(dir(11)),
            19..27 => Self::Shoot(dir(19)),
            _ => return None,
        })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..).map_while(Self::from_number)
    }

    /// As an order: "Step north-east".
    pub fn phrase(self) -> String {
        let (verb, dir) = match self {
            Self::Step(dir) => ("Step ", dir.name()),
            Self::Stay => ("Stay", ""),
            Self::Spray => ("Spray", ""),
            Self::Teleport => ("Teleport", ""),
            Self::Flag(dir) => ("Flag ", dir.name()),
            Self::Shoot(dir) => ("Shoot ", dir.name()),
        };
        verb.to_owned() + dir
    }
}

/// The move word: `ne`, `stay`, `flag-s`.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(dir) => f.write_str(dir.word()),
            Self::Stay => f.write_str("stay"),
            Self::Spray => f.write_str("spray"),
            Self::Teleport => f.write_str("teleport"),
            Self::Flag(dir) => write!(f, "flag-{}", dir.word()),
            Self::Shoot(dir) => write!(f, "shoot-{}", dir.word()),
        }
    }
}

impl FromStr for Action {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        let found = Self::all().find(|action| action.to_string().eq_ignore_ascii_case(word));
        found.ok_or_else(|| {
            let moves = "n ne e se s sw w nw, stay, spray, teleport, flag-ne or shoot-e";
            Error(format!("{} is not a move. Moves look like {moves}.", crate::words::quoted(word)))
        })
    }
}

/// Why the rules turned a move down.
pub type Refusal = &'static str;

/// Something the player saw happen, in order. Animation, sound and speech are made from these.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Every cell on the way, with both ends.
    Walked(Vec<Pos>),
    Teleported {
        from: Pos,
        to: Pos,
    },
    Sprayed {
        at: Pos,
        bugs: Vec<Pos>,
    },
    /// Each bug's old and new cell.
    BugsMoved(Vec<(Pos, Pos)>),
    Crashed {
        at: Pos,
        bugs: usize,
        on_rubble: bool,
    },
    /// A cell's number or a room's contents came into view.
    Opened(Pos),
    Flagged {
        at: Pos,
        mine: bool,
    },
    BatWoke(Pos),
    Carried {
        from: Pos,
        to: Pos,
    },
    /// The arrow's path, with both ends.
    Shot(Vec<Pos>),
    WumpusStirred,
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Cleared,
    Caught,
    Escaped,
    Mine,
    Kill,
    Fell,
    Eaten,
}

impl Ending {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Cleared | Self::Escaped | Self::Kill)
    }
}

/// Whether a game is still going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Moves are accepted.
    Playing,
    /// The round is cleared, the exit found or the Wumpus shot.
    Won,
    /// The hero is caught, blown up, fallen or eaten.
    Lost,
}

impl Status {
    pub(crate) fn of(ending: Option<Ending>) -> Self {
        match ending {
            None => Self::Playing,
            Some(ending) if ending.is_win() => Self::Won,
            Some(_) => Self::Lost,
        }
    }

    pub(crate) fn word(self) -> &'static str {
        ["playing", "won", "lost"][self as usize]
    }
}
