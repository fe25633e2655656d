//! What a player can do, and what follows from it.

use super::grid::{Dir, Pos};
use super::message::{Joint, Label, Message, msg};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Dir),
    Stay,
    Use(&'static Tool),
    Flag(Dir),
    /// By one exit, and then a crooked arrow by more.
    Shoot(Dir, Onward),
}

/// The exits that a crooked arrow takes after its first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Onward([Option<Dir>; Action::LONGEST_SHOT - 1]);

/// A move with no direction that one game offers, such as a spray.
#[derive(Debug, PartialEq, Eq)]
pub struct Tool {
    /// Its number in game codes.
    pub number: u8,
    /// Its move word, and the name of its icon.
    pub word: &'static str,
    /// Its key, until the player picks another.
    pub letter: &'static str,
    /// "Spray" as an order, and "the spray" in a review.
    pub order: Label,
    pub noun: Label,
    /// Its outcome is left to chance.
    pub is_gamble: bool,
    /// It ends the game, one way or the other.
    pub is_final: bool,
}

impl Action {
    pub const LONGEST_SHOT: usize = 5;

    pub fn shoot(dir: Dir) -> Self {
        Self::Shoot(dir, Onward::default())
    }

    /// A shot that goes on through one more room, if it can.
    pub fn then(self, next: Dir) -> Option<Self> {
        let Self::Shoot(dir, Onward(mut onward)) = self else { return None };
        let free = onward.iter_mut().find(|exit| exit.is_none())?;
        *free = Some(next);
        Some(Self::Shoot(dir, Onward(onward)))
    }

    /// The shot through these exits.
    pub fn shot(exits: &[Dir]) -> Option<Self> {
        let (&first, onward) = exits.split_first()?;
        onward.iter().try_fold(Self::shoot(first), |shot, &dir| shot.then(dir))
    }

    pub fn dirs(self) -> Vec<Dir> {
        match self {
            Self::Step(dir) | Self::Flag(dir) => vec![dir],
            Self::Shoot(dir, Onward(onward)) => {
                [dir].into_iter().chain(onward.into_iter().flatten()).collect()
            }
            Self::Stay | Self::Use(_) => Vec::new(),
        }
    }

    /// Every move but the crooked shots, given the tools that there are. Coaches break ties in this order.
    pub fn all(tools: impl Iterator<Item = &'static Tool>) -> impl Iterator<Item = Self> {
        let steps = Dir::ALL.map(Self::Step);
        let flags = Dir::ALL.map(Self::Flag);
        let shots = Dir::ALL.map(Self::shoot);
        steps.into_iter().chain([Self::Stay]).chain(tools.map(Self::Use)).chain(flags).chain(shots)
    }

    pub fn is_aimed(self) -> bool {
        matches!(self, Self::Flag(_) | Self::Shoot(..))
    }

    pub fn is_gamble(self) -> bool {
        matches!(self, Self::Use(tool) if tool.is_gamble)
    }

    pub fn is_final(self) -> bool {
        matches!(self, Self::Use(tool) if tool.is_final)
    }

    /// As an order: "Step north-east".
    pub fn order(self) -> Message {
        match self {
            Self::Step(dir) => msg!("order-step", dir),
            Self::Stay => msg!("order-stay"),
            Self::Use(tool) => tool.order.into(),
            Self::Flag(dir) => msg!("order-flag", dir),
            Self::Shoot(..) => msg!("order-shoot", dirs = Message::list(Joint::Commas, self.dirs())),
        }
    }
}

/// The move word: `ne`, `stay`, `flag-s`, `shoot-e-n`.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(dir) => f.write_str(dir.word()),
            Self::Stay => f.write_str("stay"),
            Self::Use(tool) => f.write_str(tool.word),
            Self::Flag(dir) => write!(f, "flag-{}", dir.word()),
            Self::Shoot(..) => {
                f.write_str("shoot")?;
                for dir in self.dirs() {
                    write!(f, "-{}", dir.word())?;
                }
                Ok(())
            }
        }
    }
}

/// Why something was turned down.
pub type Refusal = Message;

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
    BugsMoved(Vec<Stride>),
    /// Something is shoved along by the step that follows.
    Pushed(Stride),
    /// The figure on a cell greets the hero.
    Waved(Pos),
    /// Something that needs telling, but no motion of its own.
    News(Message),
    Crashed {
        at: Pos,
        bugs: usize,
        on_rubble: bool,
    },
    Scored {
        at: Pos,
        points: i32,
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

/// One piece's move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stride {
    /// The id of its drawing.
    pub art: &'static str,
    pub from: Pos,
    pub to: Pos,
}

/// Saved games hold these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Cleared,
    Caught,
    Escaped,
    Mine,
    /// The one dig found no hatch.
    Dug,
    Kill,
    Fell,
    Eaten,
    /// By the hunter's own arrow.
    Shot,
    /// In a Strict game: the move did no harm, but nothing had proved that.
    Guessed,
}

impl Ending {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Cleared | Self::Escaped | Self::Kill)
    }

    pub fn word(self) -> &'static str {
        self.into()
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
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}
