//! What a view is given: the player's knowledge in meanings, with no pixels and no secrets.

use super::action::{Action, Ending};
use super::grid::{Dir, Grid, Pos};
use super::message::{Joint, Label, Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub tiles: Grid<Tile>,
    pub hero: Pos,
    pub ending: Option<Ending>,
    /// The figures above the board.
    pub meters: Vec<Meter>,
    /// The score that the game reached, even where its ending wipes the score.
    pub reached: i32,
    /// Every legal move.
    pub moves: Vec<Move>,
    /// What is left to a hero with no safe step.
    pub last_resort: Option<Action>,
}

impl Scene {
    pub fn legal(&self, action: Action) -> Option<&Move> {
        self.moves.iter().find(|legal| legal.action == action)
    }

    /// The cell that a legal move is aimed at.
    pub fn target(&self, action: Action) -> Option<Pos> {
        self.legal(action).and_then(Move::target)
    }

    /// The move that a click on a cell makes directly. An exit's whole passage is its target; where
    /// two lead to one cell, the shorter wins.
    pub fn move_at(&self, at: Pos, aimed: bool) -> Option<Action> {
        let steps_to_cell = |legal: &Move| legal.path.iter().position(|&cell| cell == at);
        let wanted = self.moves.iter().filter(|legal| legal.action.is_aimed() == aimed);
        let through = wanted.filter(|legal| legal.path.contains(&at));
        through.min_by_key(|legal| steps_to_cell(legal)).map(|legal| legal.action)
    }

    /// The flags or arrows that are left.
    pub fn supply(&self) -> Option<i32> {
        self.meters.iter().find(|meter| meter.kind == MeterKind::Supply).map(|meter| meter.value)
    }

    /// Where each step leads, for a player who cannot see the board.
    pub fn ways(&self) -> Message {
        let way = |legal: &Move| match (legal.action, legal.target()?) {
            (Action::Step(dir), to) if to == self.hero => Some(msg!("way-loops", dir)),
            (Action::Step(dir), to) => Some(msg!("way", dir, to, contents = self.tiles[to].contents())),
            _ => None,
        };
        let ways = Message::list(Joint::Semicolons, self.moves.iter().filter_map(way));
        if ways.is_empty() { ways } else { msg!("ways", ways) }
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    pub ground: Ground,
    pub figure: Option<&'static Figure>,
    pub footing: Footing,
    /// Mines on the eight neighbours.
    pub count: Option<u8>,
    pub moss: bool,
    pub blood: bool,
    /// The Wumpus has moved since this room was checked for blood.
    pub stale: bool,
    /// On a signpost that has been read, how many steps away the hatch is.
    pub distance: Option<u8>,
    /// For each of [`Dir::STRAIGHT`], whether a room's passage that way meets rock.
    pub shut: [bool; 4],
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
            distance: None,
            shut: [false; 4],
        }
    }

    /// The ways out of a room.
    pub fn exits(self) -> impl Iterator<Item = Dir> {
        Dir::STRAIGHT.into_iter().filter(move |&dir| !self.shut[dir as usize])
    }

    /// Whether something could still be hidden here.
    pub fn is_unseen(self) -> bool {
        self.figure.is_none()
            && (self.stale || matches!(self.ground, Ground::Grass | Ground::DarkRoom | Ground::Uncharted))
    }

    /// In a minefield, the only obstacle is a mine with a flag on it.
    pub fn is_flagged_mine(self) -> bool {
        self.ground == Ground::Grass && self.role() == Some(Role::Obstacle)
    }

    pub fn role(self) -> Option<Role> {
        self.figure.map(|figure| figure.role)
    }

    /// "2 mines near", "bug", "explored room, moss".
    pub fn contents(self) -> Message {
        let ground = match self.ground {
            Ground::Cloth | Ground::Grass if self.figure.is_some() => Message::NONE,
            Ground::Cloth if self.footing == Footing::Fatal => msg!("tile-in-reach"),
            Ground::Cloth => msg!("tile-clear"),
            Ground::Grass if self.count.is_some() => msg!("tile-unvisited"),
            Ground::Grass => msg!("tile-unknown"),
            Ground::Sand => msg!("tile-safe"),
            Ground::Trodden => Message::NONE,
            Ground::Paved => msg!("tile-paved"),
            Ground::Wall => msg!("tile-wall"),
            Ground::Rock => msg!("tile-rock"),
            Ground::DarkRoom => msg!("tile-unexplored"),
            Ground::ExploredRoom if self.moss || self.blood || self.stale => msg!("tile-explored"),
            Ground::ExploredRoom => msg!("tile-clean"),
            Ground::Bend(_) => msg!("tile-bend"),
            Ground::Uncharted => msg!("tile-uncharted"),
        };
        let parts = [
            Some(ground),
            self.figure.map(|figure| figure.name.into()),
            self.count.map(|count| msg!("tile-count", count)),
            self.distance.map(|steps| msg!("tile-distance", steps)),
            self.moss.then_some(msg!("tile-moss")),
            self.blood.then_some(msg!("tile-blood")),
            self.stale.then_some(msg!("tile-stale")),
        ];
        Message::list(Joint::Commas, parts)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Cloth,
    Wall,
    Grass,
    /// Known to hold no mine.
    Sand,
    /// Sand that Timmy has stood on.
    Trodden,
    /// Where the hatch is buried, the ground that cannot hide it.
    Paved,
    DarkRoom,
    ExploredRoom,
    Bend(Bend),
    Rock,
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
        match (self, heading) {
            (Self::Slash, Dir::N) | (Self::Backslash, Dir::S) => Dir::E,
            (Self::Slash, Dir::E) | (Self::Backslash, Dir::W) => Dir::N,
            (Self::Slash, Dir::S) | (Self::Backslash, Dir::N) => Dir::W,
            (Self::Slash, Dir::W) | (Self::Backslash, Dir::E) => Dir::S,
            (_, diagonal) => diagonal,
        }
    }
}

/// Something that stands on a cell. Each game lists its own.
#[derive(Debug, PartialEq)]
pub struct Figure {
    /// The id of its drawing in `assets/art.svg`.
    pub art: &'static str,
    /// Its character in a terminal.
    pub glyph: char,
    pub name: Label,
    pub role: Role,
}

/// The kinds of clue that speak of other cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Number,
    /// A signpost's distance.
    Ring,
    Moss,
    Blood,
    /// The lack of it.
    NoBlood,
}

/// A figure that is drawn where it might be, or has been proved to be.
pub type Ghost = (Pos, &'static Figure);

/// What a figure is to the hero, which is all that a view needs to treat it rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Pursuer,
    Obstacle,
    Trap,
    Quarry,
    Goal,
    Carrier,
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

#[derive(Clone, Debug, PartialEq)]
pub struct Meter {
    pub label: Message,
    pub value: i32,
    /// Both in a few words, such as "16 mines". Only a figure that has this is shown under the title.
    pub phrase: Message,
    pub kind: MeterKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MeterKind {
    Plain,
    /// How many dangers are hidden, which is a clue in itself.
    Total,
    Score,
    /// How far a run has come, which means nothing for a board that stands alone.
    Round,
    /// The page shows it on the button that spends it.
    Supply,
}

impl MeterKind {
    pub fn meter(self, label: Message, value: i32) -> Meter {
        Meter { label, value, phrase: Message::NONE, kind: self }
    }
}

impl Meter {
    pub fn phrased(self, phrase: Message) -> Self {
        Self { phrase, ..self }
    }
}
