//! The marks, keys and options of Timmy Finds the Exit.

use crate::model::action::{Action, Tool};
use crate::model::board::Values;
use crate::model::grid::Size;
use crate::model::message::{Label, msg};
use crate::model::options::{DealOption, Field, Level, Offer, Wording};

pub mod mark {
    pub const MINE: u8 = b'*';
    pub const EXIT: u8 = b'e';
    pub const MAPPED: u8 = b's';
    pub const FRIEND: u8 = b'r';
    pub const SIGNPOST: u8 = b'p';
}

pub const SIZE: Size = Size::new(10, 8);

pub mod key {
    use crate::model::board::{Key, Values};

    pub const FLAGS: Key = Key {
        name: "flags",
        tag: 4,
        values: Values::Between(0, 9_999),
        default: |marks| marks.find(super::mark::MINE).len() as u64,
    };
}

pub const MINES: DealOption = DealOption {
    name: "mines",
    values: Values::Between(1, 25),
    offer: Offer::LevelOrNumber,
    field: Field::FIXED,
    is_void_in_strict: false,
    wording: Some(Wording { label: Label("timmy-mines-label"), about: Label("timmy-mines-about") }),
    title: |mines| msg!("timmy-mines-title", mines = mines as i64),
};

pub const RESCUE: DealOption = DealOption {
    name: "rescue",
    values: Values::Between(0, 1),
    offer: Offer::Twist("friend"),
    field: Field(16),
    is_void_in_strict: false,
    wording: Some(Wording { label: Label("timmy-rescue"), about: Label("timmy-rescue-about") }),
    title: |_| msg!("timmy-rescue"),
};

pub const BURIED: DealOption = DealOption {
    name: "buried",
    values: Values::Between(0, 1),
    offer: Offer::Twist("signpost"),
    field: Field(32),
    is_void_in_strict: false,
    wording: Some(Wording { label: Label("timmy-buried"), about: Label("timmy-buried-about") }),
    title: |_| msg!("timmy-buried"),
};

pub const SPADE: &Tool = &Tool {
    number: 29,
    word: "dig",
    letter: "/",
    order: Label("timmy-dig"),
    noun: Label("timmy-the-dig"),
    is_gamble: false,
    is_final: true,
};
pub const DIG: Action = Action::Use(SPADE);

pub fn mines_at(level: Level) -> u64 {
    match level {
        Level::Easy => 6,
        Level::Moderate => 11,
        Level::Hard => 16,
        Level::Expert => 20,
    }
}
