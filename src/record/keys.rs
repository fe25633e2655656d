//! The names that entries are stored under.

use super::code;
use super::daily::Day;
use crate::games::deal::Setup;
use crate::games::game::Kind;

/// One game: see [`super::saved_game`].
pub const GAME: &str = "play:";
/// The results of games that have been removed.
pub const TOTALS: &str = "totals:";
/// Where the player is in one of the games.
pub const CURRENT: &str = "current:";
/// An entry that could not be read.
pub const KEPT: &str = "kept:";
pub const SETTINGS: &str = "preferences";
/// What is true of this browser alone, and so is in no backup.
pub const DEVICE: &str = "device";
/// The positions that come back as puzzles.
pub const MISSTEPS: &str = "missteps";
/// A board in the editor.
pub const DRAFT: &str = "draft:";

/// What grows without end is split by time, which keeps each entry small.
const WEEKS_MS: u64 = 1 << 31;

/// A game's identity is the code of its start.
pub fn game(setup: &Setup) -> String {
    GAME.to_owned() + &code::encode(setup, &[])
}

/// Games share this key when they share a row of the statistics and were played in the same few weeks.
pub fn totals(setup: &Setup, time: u64) -> Option<String> {
    let row = Setup::Dealt { deal: setup.deal()?.restarted(), seed: 0 };
    Some(format!("{TOTALS}{}:{}", code::encode(&row, &[]), time / WEEKS_MS))
}

/// The code of a game that stands for a key's row.
pub fn row_of_totals(key: &str) -> &str {
    key.split(':').nth(1).unwrap_or_default()
}

pub fn current(kind: Kind) -> String {
    CURRENT.to_owned() + kind.word()
}

pub fn daily(kind: Kind, day: Day) -> String {
    format!("{}:{}:{}", day.word(), kind.word(), day.date)
}

pub fn trail(kind: Kind) -> String {
    format!("trail:{}", kind.word())
}

/// Where the player is in a game's puzzles.
pub fn puzzles(kind: Kind) -> String {
    format!("puzzles:{}", kind.word())
}

/// What the keys of a game's rated tries start with.
pub fn tries(kind: Kind) -> String {
    format!("tries:{}:", kind.word())
}

pub fn tries_at(kind: Kind, time: u64) -> String {
    format!("{}{}", tries(kind), time / WEEKS_MS)
}
