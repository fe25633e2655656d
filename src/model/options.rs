//! What can be chosen about a deal. The New game dialog, the command line's flags, game codes and
//! the help all follow from a game's list of [`DealOption`]s.

use super::board::Values;
use super::grid::Size;
use super::message::{Label, Message, msg};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    Easy,
    Moderate,
    Hard,
    /// Dealt by measured depth, and always Fair and Strict.
    Expert,
}

impl Level {
    pub fn word(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> Message {
        msg!("level", level = self.word())
    }
}

pub struct DealOption {
    /// Its flag on the command line.
    pub name: &'static str,
    /// The least is the default. A switch is from 0 to 1.
    pub values: Values,
    pub offer: Offer,
    pub field: Field,
    /// Strict would leave no use for it, so the two are not offered together.
    pub is_void_in_strict: bool,
    /// `None` for an option that players never see by name.
    pub wording: Option<Wording>,
    /// What a value is called in a set-up's name, and so in the statistics.
    pub title: fn(u64) -> Message,
}

/// An option's name in the New game dialog, and a line that explains it.
#[derive(Clone, Copy)]
pub struct Wording {
    pub label: Label,
    pub about: Label,
}

impl Wording {
    pub fn explained(self) -> Message {
        msg!("option-explained", label = self.label, about = self.about)
    }
}

/// How a player comes to set an option.
#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    /// Only by picking a level.
    Level,
    /// By picking a level, or with a number of their own.
    LevelOrNumber,
    Classic,
    /// A switch that changes the rules, with the id of its drawing.
    Twist(&'static str),
    /// Not at all: a run starts with this value, and carries it from round to round.
    Carried(u64),
}

/// Where an option goes in a game code.
#[derive(Clone, Copy, PartialEq)]
pub struct Field(pub u64);

impl Field {
    /// Always there, as a number. Only the options of the first release can be.
    pub const FIXED: Self = Self(0);

    /// The set-up flag that says that it is off its default: 16 or a higher bit, and 0 for a fixed field.
    pub fn flag(self) -> u64 {
        self.0
    }
}

impl DealOption {
    pub fn default(&self) -> u64 {
        match (self.offer, &self.values) {
            (Offer::Carried(start), _) => start,
            (_, &Values::Between(least, _)) => least,
            (_, Values::Words(_)) => 0,
        }
    }

    pub fn is_carried(&self) -> bool {
        matches!(self.offer, Offer::Carried(_))
    }

    pub fn is_switch(&self) -> bool {
        matches!(self.values, Values::Between(0, 1))
    }
}

/// The boards that a game can be dealt on. The first is the default.
pub struct Sizes {
    pub named: &'static [(&'static str, Size)],
    /// `None` for a game with no choice of size.
    pub smallest: Option<Size>,
}

/// All of a dealt game but its kind and its seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub fair: bool,
    pub strict: bool,
    pub expert: bool,
    pub size: Size,
    /// Only the options that are off their defaults.
    chosen: FxHashMap<&'static str, u64>,
}

impl Options {
    pub fn new(size: Size) -> Self {
        Self { fair: true, strict: false, expert: false, size, chosen: FxHashMap::default() }
    }

    pub fn get(&self, option: &DealOption) -> u64 {
        self.chosen.get(option.name).copied().unwrap_or(option.default())
    }

    pub fn is_set(&self, option: &DealOption) -> bool {
        self.chosen.contains_key(option.name)
    }

    pub fn set(&mut self, option: &DealOption, value: u64) {
        if value == option.default() {
            self.chosen.remove(option.name);
        } else {
            self.chosen.insert(option.name, value);
        }
    }

    pub fn with(mut self, option: &DealOption, value: u64) -> Self {
        self.set(option, value);
        self
    }
}
