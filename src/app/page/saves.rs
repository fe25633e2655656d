//! The stored form of games, results and settings.
//!
//! Every entry is one line: the format version, then `name=value` fields.

use super::daily::Date;
use crate::action::Ending;
use crate::app::keys::Keymap;
use crate::board::Kind;
use crate::deal::Setup;
use crate::record::code;
use crate::{Error, Session};
use std::fmt::Display;

const VERSION: &str = "1";

// How each kind of key begins.
pub const GAME: &str = "game:";
pub const RESULT: &str = "result:";
pub const SETTINGS: &str = "settings";
/// An entry that could not be read, or that an import replaced.
pub const KEPT: &str = "kept:";

const DAMAGED: &str = "It is damaged.";
const NEWER: &str = "It is from a newer version of Misstep.";

struct Line(String);

impl Line {
    fn new() -> Self {
        Self(VERSION.to_owned())
    }

    fn field(mut self, name: &str, value: &dyn Display) -> Self {
        self.0 += &format!(" {name}={value}");
        self
    }

    fn flag(self, name: &str, value: bool) -> Self {
        self.field(name, &usize::from(value))
    }
}

/// Numbers are all parsed as `u64`, since each further type adds its own parser to the wasm.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    /// Reads an entry with `read`, which gives `None` for anything that makes no sense.
    fn read<T>(line: &'a str, read: impl FnOnce(&Self) -> Option<T>) -> Result<T, Error> {
        match line.split_once(' ') {
            Some((VERSION, fields)) => Ok(read(&Self(fields)).ok_or(DAMAGED)?),
            Some((version, _)) if version.parse::<u64>().is_ok_and(|version| version > 1) => {
                Err(NEWER.into())
            }
            _ => Err(DAMAGED.into()),
        }
    }

    fn text(&self, name: &str) -> Option<&'a str> {
        self.0.split(' ').find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
    }

    fn number(&self, name: &str) -> Option<usize> {
        self.text(name)?.parse::<u64>().ok()?.try_into().ok()
    }

    fn signed(&self, name: &str) -> Option<i32> {
        let text = self.text(name)?;
        let (digits, sign) = text.strip_prefix('-').map_or((text, 1), |digits| (digits, -1));
        Some(sign * i32::try_from(digits.parse::<u64>().ok()?).ok()?)
    }

    fn flag(&self, name: &str) -> Option<bool> {
        self.number(name).filter(|&value| value <= 1).map(|value| value == 1)
    }
}

/// What a saved game holds beside its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub assisted: bool,
    /// Its first ending is already in the statistics.
    pub counted: bool,
    /// It is a daily puzzle that was begun on its own day.
    pub on_time: bool,
}

pub fn write_game(session: &Session, standing: Standing) -> String {
    let line = Line::new()
        .field("code", &code::encode(session.setup(), session.history()))
        .field("at", &session.moves().len());
    line.flag("assisted", standing.assisted)
        .flag("counted", standing.counted)
        .flag("on-time", standing.on_time)
        .0
}

pub fn read_game(line: &str) -> Result<(Session, Standing), Error> {
    Fields::read(line, |fields| {
        let (setup, actions) = code::decode(fields.text("code")?).ok()?;
        let mut session = Session::replay(setup, &actions).ok()?;
        let standing = Standing {
            assisted: fields.flag("assisted")?,
            counted: fields.flag("counted")?,
            on_time: fields.flag("on-time")?,
        };
        session.seek(fields.number("at")?).then_some((session, standing))
    })
}

/// A game's first ending.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub code: String,
    pub setup: Setup,
    pub ending: Ending,
    pub score: i32,
    pub assisted: bool,
    /// The date of a daily puzzle, and whether it was begun on that day.
    pub daily: Option<(Date, bool)>,
}

const ENDINGS: [(Ending, &str); 7] = [
    (Ending::Cleared, "cleared"),
    (Ending::Caught, "caught"),
    (Ending::Escaped, "escaped"),
    (Ending::Mine, "mine"),
    (Ending::Kill, "kill"),
    (Ending::Fell, "fell"),
    (Ending::Eaten, "eaten"),
];

impl Outcome {
    /// Each result has a key of its own, so two tabs never write over each other. Keys sort by time.
    pub fn key(milliseconds: u64, random: u64) -> String {
        format!("{RESULT}{milliseconds:014}-{}", random % 1_000_000)
    }

    pub fn write(&self) -> String {
        let line = Line::new().field("code", &self.code).field("ending", &ENDINGS[self.ending as usize].1);
        let line = line.field("score", &self.score).flag("assisted", self.assisted);
        match self.daily {
            Some((date, on_time)) => line.field("daily", &date).flag("on-time", on_time).0,
            None => line.0,
        }
    }

    pub fn read(line: &str) -> Result<Self, Error> {
        Fields::read(line, |fields| {
            let (code, ending) = (fields.text("code")?, fields.text("ending")?);
            Some(Self {
                code: code.to_owned(),
                setup: code::decode(code).ok()?.0,
                ending: ENDINGS.iter().find(|(_, word)| *word == ending)?.0,
                score: fields.signed("score")?,
                assisted: fields.flag("assisted")?,
                daily: match fields.text("daily") {
                    Some(date) => Some((Date::parse(date)?, fields.flag("on-time")?)),
                    None => None,
                },
            })
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub guard: bool,
    pub sound: bool,
    /// An index into [`Settings::THEMES`].
    pub theme: usize,
    pub keymap: Keymap,
    /// For each game, whether it opens in Classic.
    pub classic: [bool; 3],
    /// For each game, whether its lesson need no longer be offered.
    pub taught: [bool; 3],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            guard: true,
            sound: true,
            theme: 0,
            keymap: Keymap::default(),
            classic: [false; 3],
            taught: [false; 3],
        }
    }
}

impl Settings {
    pub const THEMES: [&str; 3] = ["system", "light", "dark"];

    pub fn write(&self) -> String {
        let line = Line::new()
            .flag("guard", self.guard)
            .flag("sound", self.sound)
            .field("theme", &Self::THEMES[self.theme]);
        let mut line = line.flag("letters", !self.keymap.letters_off);
        for kind in Kind::ALL {
            line = line.flag(&format!("{}-classic", kind.word()), self.classic[kind as usize]);
            line = line.flag(&format!("{}-taught", kind.word()), self.taught[kind as usize]);
        }
        let keys = self
            .keymap
            .custom
            .iter()
            .fold(String::new(), |keys, code| keys + code.as_deref().unwrap_or("") + ",");
        line.field("keys", &keys).0
    }

    pub fn read(line: &str) -> Result<Self, Error> {
        Fields::read(line, |fields| {
            let theme = Self::THEMES.iter().position(|&theme| Some(theme) == fields.text("theme"))?;
            let mut settings =
                Self { guard: fields.flag("guard")?, sound: fields.flag("sound")?, theme, ..Self::default() };
            settings.keymap.letters_off = !fields.flag("letters")?;
            for kind in Kind::ALL {
                settings.classic[kind as usize] = fields.flag(&format!("{}-classic", kind.word()))?;
                settings.taught[kind as usize] = fields.flag(&format!("{}-taught", kind.word()))?;
            }
            for (index, code) in (0..settings.keymap.custom.len()).zip(fields.text("keys")?.split(',')) {
                (code.is_empty() || settings.keymap.rebind(index, code)).then_some(())?;
            }
            Some(settings)
        })
    }
}
