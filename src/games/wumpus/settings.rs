//! The marks, keys and options of Hunt the Wumpus.

use crate::model::board::Values;
use crate::model::grid::Size;
use crate::model::message::{Label, msg};
use crate::model::options::{DealOption, Field, Offer, Wording};

pub mod mark {
    pub const WUMPUS: u8 = b'w';
    pub const PIT: u8 = b'p';
    pub const BAT: u8 = b'b';
    pub const SLASH: u8 = b'/';
    pub const BACKSLASH: u8 = b'\\';
    pub const ROCK: u8 = b'x';
}

pub const SIZE: Size = Size::new(8, 8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
#[repr(u64)]
pub enum Sight {
    Charted,
    /// Passages show once they are walked.
    Uncharted,
    /// Only the present room shows.
    Blindfold,
}

impl Sight {
    const VALUES: Values = Values::Words(<Self as strum::VariantNames>::VARIANTS);

    pub fn of(value: u64) -> Self {
        Self::from_repr(value).unwrap_or(Self::Charted)
    }
}

pub mod key {
    use crate::model::action::Action;
    use crate::model::board::{Key, Values};

    pub const ARROWS: Key = Key { name: "arrows", tag: 5, values: Values::Between(1, 99), default: |_| 1 };
    pub const BATS: Key =
        Key { name: "bats", tag: 6, values: Values::Words(&["tame", "wild"]), default: |_| 0 };
    pub const RANGE: Key = Key {
        name: "range",
        tag: 11,
        values: Values::Between(1, Action::LONGEST_SHOT as u64),
        default: |_| 1,
    };
    pub const WRAP: Key = Key { name: "wrap", tag: 12, values: Values::Between(0, 1), default: |_| 1 };
    pub const SIGHT: Key = Key { name: "sight", tag: 7, values: super::Sight::VALUES, default: |_| 0 };
}

/// What a dealt cave holds.
pub struct Contents {
    pub rooms: usize,
    pub pits: usize,
    pub bats: usize,
}

pub fn contents(cave: u64) -> Contents {
    match cave {
        0 => Contents { rooms: 48, pits: 2, bats: 1 },
        1 => Contents { rooms: 40, pits: 3, bats: 2 },
        2 => Contents { rooms: 32, pits: 4, bats: 2 },
        _ => Contents { rooms: 28, pits: 4, bats: 2 },
    }
}

pub const CAVE: DealOption = DealOption {
    name: "cave",
    values: Values::Between(0, 3),
    offer: Offer::Level,
    field: Field::FIXED,
    is_void_in_strict: false,
    wording: None,
    title: |cave| msg!("wumpus-cave-title", pits = contents(cave).pits),
};

pub const RESTLESS: DealOption = DealOption {
    name: "restless",
    values: Values::Between(0, 1),
    offer: Offer::Classic,
    field: Field::FIXED,
    is_void_in_strict: false,
    wording: Some(Wording { label: Label("wumpus-restless"), about: Label("wumpus-restless-about") }),
    title: |_| msg!("wumpus-restless"),
};

pub const SIGHT: DealOption = DealOption {
    name: "sight",
    values: Sight::VALUES,
    offer: Offer::Classic,
    field: Field::FIXED,
    is_void_in_strict: false,
    wording: Some(Wording { label: Label("wumpus-sight-label"), about: Label("wumpus-sight-about") }),
    title: |sight| msg!("wumpus-sight-title", sight = <&str>::from(Sight::of(sight))),
};

pub const CROOKED: DealOption = DealOption {
    name: "crooked",
    values: Values::Between(0, 1),
    offer: Offer::Twist("crooked"),
    field: Field(16),
    is_void_in_strict: false,
    wording: Some(Wording { label: Label("wumpus-crooked"), about: Label("wumpus-crooked-about") }),
    title: |_| msg!("wumpus-crooked"),
};

pub const GROTTO: DealOption = DealOption {
    name: "grotto",
    values: Values::Between(0, 1),
    offer: Offer::Twist("boulder"),
    field: Field(32),
    is_void_in_strict: false,
    wording: Some(Wording { label: Label("wumpus-grotto"), about: Label("wumpus-grotto-about") }),
    title: |_| msg!("wumpus-grotto"),
};
