//! A starting position, secrets included. Deals and board files both come down to one.

use crate::grid::{Grid, Pos, Size};

/// One of the three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Bugs,
    Timmy,
    Wumpus,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Bugs, Self::Timmy, Self::Wumpus];

    pub fn word(self) -> &'static str {
        ["bugs", "timmy", "wumpus"][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.word().eq_ignore_ascii_case(word))
    }

    pub fn title(self) -> &'static str {
        ["Bugs", "Timmy Finds the Exit", "Hunt the Wumpus"][self as usize]
    }

    #[cfg(target_arch = "wasm32")]
    pub fn short_title(self) -> &'static str {
        ["Bugs", "Timmy", "Wumpus"][self as usize]
    }

    pub fn goal(self) -> &'static str {
        match self {
            Self::Bugs => "Bugs chase you. Lure them into each other.",
            Self::Timmy => "Find the hidden exit. Numbers count nearby mines.",
            Self::Wumpus => "Track the Wumpus, and shoot it from the next room.",
        }
    }

    /// The marks that a board may hold. Game codes depend on the order.
    pub fn marks(self) -> &'static [u8] {
        use mark::*;
        match self {
            Self::Bugs => &[EMPTY, HERO, BUG, RUBBLE],
            Self::Timmy => &[EMPTY, HERO, MINE, EXIT, MAPPED],
            Self::Wumpus => &[EMPTY, HERO, WUMPUS, PIT, BAT, SLASH, BACKSLASH],
        }
    }

    pub fn keys(self) -> &'static [Key] {
        match self {
            Self::Bugs => &[Key::Spray, Key::Round, Key::Score, Key::Seed],
            Self::Timmy => &[Key::Flags, Key::Seed],
            Self::Wumpus => &[Key::Arrows, Key::Bats, Key::Sight, Key::Seed],
        }
    }

    pub fn largest(self) -> Size {
        [Size::new(64, 32), Size::new(30, 16), Size::new(16, 16)][self as usize]
    }

    /// Marks whose number is limited, beside the hero: the mark, its name, and the most allowed.
    /// A board needs at least one of the first.
    fn limits(self) -> &'static [(u8, &'static str, usize)] {
        match self {
            Self::Bugs => &[(mark::BUG, "bug", usize::MAX)],
            Self::Timmy => &[(mark::EXIT, "exit", 1)],
            Self::Wumpus => &[(mark::WUMPUS, "Wumpus", 1), (mark::PIT, "pit", 8)],
        }
    }
}

/// What a cell holds, written as in a board file.
pub mod mark {
    pub const EMPTY: u8 = b'.';
    pub const HERO: u8 = b'@';
    pub const BUG: u8 = b'b';
    pub const RUBBLE: u8 = b'x';
    pub const MINE: u8 = b'*';
    pub const EXIT: u8 = b'e';
    pub const MAPPED: u8 = b's';
    pub const WUMPUS: u8 = b'w';
    pub const PIT: u8 = b'p';
    pub const BAT: u8 = b'b';
    pub const SLASH: u8 = b'/';
    pub const BACKSLASH: u8 = b'\\';
}

/// A setting of a board. Game codes depend on the order: add new keys at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Seed,
    Spray,
    Round,
    Score,
    Flags,
    Arrows,
    Bats,
    Sight,
}

impl Key {
    const COUNT: usize = 8;

    pub fn name(self) -> &'static str {
        ["seed", "spray", "round", "score", "flags", "arrows", "bats", "sight"][self as usize]
    }

    /// The names of the values, for a key that takes a word rather than a number.
    pub fn words(self) -> &'static [&'static str] {
        match self {
            Self::Bats => &["tame", "wild"],
            Self::Sight => &["charted", "uncharted", "blindfold"],
            _ => &[],
        }
    }

    /// The least and greatest value.
    pub fn range(self) -> (u64, u64) {
        match self {
            Self::Seed => (0, u64::MAX),
            Self::Spray | Self::Bats => (0, 1),
            Self::Round => (1, 9_999),
            // Leaves room in an `i32` for a whole board of bugs.
            Self::Score => (0, 2_100_000_000),
            Self::Flags => (0, 9_999),
            Self::Arrows => (1, 99),
            Self::Sight => (0, 2),
        }
    }

    pub fn allows(self, value: u64) -> bool {
        let (least, most) = self.range();
        (least..=most).contains(&value)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub kind: Kind,
    pub marks: Grid<u8>,
    values: [u64; Key::COUNT],
}

/// What is wrong with a hand-made board, and the cell to blame if there is one.
pub struct Flaw {
    pub at: Option<Pos>,
    pub cause: String,
}

impl Board {
    /// A board with every key at its default.
    pub fn new(kind: Kind, marks: Grid<u8>) -> Self {
        let mut board = Self { kind, marks, values: [0; Key::COUNT] };
        for &key in kind.keys() {
            board.set(key, board.default(key));
        }
        board
    }

    pub fn default(&self, key: Key) -> u64 {
        match key {
            Key::Spray | Key::Round | Key::Arrows => 1,
            Key::Flags => self.marks.find(mark::MINE).len() as u64,
            Key::Seed | Key::Score | Key::Bats | Key::Sight => 0,
        }
    }

    pub fn get(&self, key: Key) -> u64 {
        self.values[key as usize]
    }

    pub fn set(&mut self, key: Key, value: u64) {
        self.values[key as usize] = value;
    }

    /// The keys that differ from their defaults, with their values.
    pub fn settings(&self) -> impl Iterator<Item = (Key, u64)> {
        let all = self.kind.keys().iter().map(|&key| (key, self.get(key)));
        all.filter(|&(key, value)| value != self.default(key))
    }

    /// The cell of a mark that a sound board holds exactly once.
    pub fn only(&self, mark: u8) -> Pos {
        self.marks.find(mark)[0]
    }

    /// Checks that the board has the cast its game needs.
    pub fn check(&self) -> Result<(), Flaw> {
        let limits = [(mark::HERO, "hero", 1)].iter().chain(self.kind.limits());
        for (index, &(mark, name, most)) in limits.enumerate() {
            let cells = self.marks.find(mark);
            let mark = char::from(mark);
            if cells.is_empty() && index < 2 {
                return Err(Flaw { at: None, cause: format!("the board has no {name} ({mark})") });
            }
            if let Some(&at) = cells.get(most) {
                let cause = match most {
                    1 => format!("a second {name} ({mark}) at {at}"),
                    _ => format!("more than {most} {name}s ({mark})"),
                };
                return Err(Flaw { at: Some(at), cause });
            }
        }
        Ok(())
    }
}
