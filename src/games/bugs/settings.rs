//! The marks, keys, options and tools of Bugs.

use crate::model::action::{Action, Tool};
use crate::model::board::{Key, Values};
use crate::model::grid::Size;
use crate::model::message::{Label, Message, msg};
use crate::model::options::{DealOption, Field, Offer, Wording};

pub mod mark {
    pub const BUG: u8 = b'b';
    pub const RUBBLE: u8 = b'x';
    pub const FAST_BUG: u8 = b'f';
    pub const WALL: u8 = b'w';
}

pub const STANDARD: Size = Size::new(13, 13);
pub const POINTS_PER_BUG: i32 = 100;
/// Fair rounds up to this one leave a choice of good first moves, and warn when the win is gone.
pub const FORGIVING_ROUNDS: u32 = 3;
pub const EXPERT_ROUNDS: u64 = 10;
pub const MOST_SAFE_TELEPORTS: u64 = 10;
const ROUNDS: Values = Values::Between(1, 9_999);
/// Leaves room in an `i32` for a whole board of bugs.
const MOST_SCORE: u64 = 2_100_000_000;

pub mod key {
    use super::{Key, MOST_SAFE_TELEPORTS, MOST_SCORE, ROUNDS, Values};

    pub const SPRAY: Key = Key { name: "spray", tag: 1, values: Values::Between(0, 1), default: |_| 1 };
    pub const ROUND: Key = Key { name: "round", tag: 2, values: ROUNDS, default: |_| 1 };
    pub const PUSH: Key = Key { name: "push", tag: 9, values: Values::Between(0, 1), default: |_| 0 };
    pub const SAFE: Key =
        Key { name: "safe", tag: 10, values: Values::Between(0, MOST_SAFE_TELEPORTS), default: |_| 0 };
    pub const SCORE: Key =
        Key { name: "score", tag: 3, values: Values::Between(0, MOST_SCORE), default: |_| 0 };
}

pub const ROUND: DealOption = DealOption {
    name: "round",
    values: ROUNDS,
    offer: Offer::LevelOrNumber,
    field: Field::FIXED,
    is_void_in_strict: false,
    wording: Some(Wording { label: Label("bugs-round-label"), about: Label("bugs-round-about") }),
    title: |round| msg!("bugs-round-title", round = round as i64),
};

/// The score of earlier rounds, in bugs' worth.
pub const CARRIED_SCORE: DealOption = DealOption {
    name: "score",
    values: Values::Between(0, MOST_SCORE / POINTS_PER_BUG as u64),
    offer: Offer::Carried(0),
    field: Field::FIXED,
    is_void_in_strict: false,
    wording: None,
    title: |_| Message::NONE,
};

pub const FAST: DealOption = DealOption {
    name: "fast",
    values: Values::Between(0, 1),
    offer: Offer::Twist("fast-bug"),
    field: Field(16),
    is_void_in_strict: false,
    wording: Some(Wording { label: Label("bugs-fast"), about: Label("bugs-fast-about") }),
    title: |_| msg!("bugs-fast"),
};

pub const PUSH: DealOption = DealOption {
    name: "push",
    values: Values::Between(0, 1),
    offer: Offer::Twist("shove"),
    field: Field(32),
    is_void_in_strict: false,
    wording: Some(Wording { label: Label("bugs-push"), about: Label("bugs-push-about") }),
    title: |_| msg!("bugs-push"),
};

pub const SAFE_TELEPORTS: DealOption = DealOption {
    name: "safe-teleports",
    values: Values::Between(0, 1),
    offer: Offer::Twist("shield"),
    field: Field(64),
    is_void_in_strict: true,
    wording: Some(Wording { label: Label("bugs-safe-teleports"), about: Label("bugs-safe-teleports-about") }),
    title: |_| msg!("bugs-safe-teleports"),
};

pub const CARRIED_TELEPORTS: DealOption = DealOption {
    name: "safe",
    values: key::SAFE.values,
    offer: Offer::Carried(1),
    field: Field(128),
    is_void_in_strict: false,
    wording: None,
    title: |_| Message::NONE,
};

pub const WALLS: DealOption = DealOption {
    name: "walls",
    values: Values::Between(0, 1),
    offer: Offer::Twist("wall"),
    field: Field(256),
    is_void_in_strict: false,
    wording: Some(Wording { label: Label("bugs-walls"), about: Label("bugs-walls-about") }),
    title: |_| msg!("bugs-walls"),
};

pub const SPRAY_CAN: &Tool = &Tool {
    number: 9,
    word: "spray",
    letter: "R",
    order: Label("bugs-spray"),
    noun: Label("bugs-the-spray"),
    is_gamble: false,
    is_final: false,
};
pub const TELEPORTER: &Tool = &Tool {
    number: 10,
    word: "teleport",
    letter: "T",
    order: Label("bugs-teleport"),
    noun: Label("bugs-the-teleport"),
    is_gamble: true,
    is_final: false,
};
pub const SAFE_TELEPORTER: &Tool = &Tool {
    number: 27,
    word: "safe-teleport",
    letter: ";",
    order: Label("bugs-safe-teleport"),
    noun: Label("bugs-the-safe-teleport"),
    is_gamble: true,
    is_final: false,
};
pub const SPRAY: Action = Action::Use(SPRAY_CAN);
pub const TELEPORT: Action = Action::Use(TELEPORTER);
pub const SAFE_TELEPORT: Action = Action::Use(SAFE_TELEPORTER);
pub const TOOLS: [&Tool; 3] = [SPRAY_CAN, TELEPORTER, SAFE_TELEPORTER];
