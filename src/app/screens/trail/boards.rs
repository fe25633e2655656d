//! The Trail's boards, and which of them are open.

use crate::games::game::Kind;
use crate::model::message::{Message, msg};

pub use crate::record::trail::board;

pub const CHAPTER_BOARDS: usize = 5;
/// So that nobody is stuck on one board.
const OPEN_AT_ONCE: usize = 3;

pub fn title(kind: Kind, index: usize) -> Message {
    msg!("trail-title", game = kind.word(), number = index + 1)
}

/// The boards that are yet to be won and may be tried, given the stars of all.
pub fn open_boards(stars: &[u8]) -> Vec<usize> {
    (0..stars.len()).filter(|&index| stars[index] == 0).take(OPEN_AT_ONCE).collect()
}
