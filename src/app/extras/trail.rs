//! The Trail's boards, and which of them are open.

use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::message::{Message, msg};
use crate::record::board_file;

pub const CHAPTER_BOARDS: usize = 5;
/// So that nobody is stuck on one board.
const OPEN_AT_ONCE: usize = 3;

pub fn board(kind: Kind, index: usize) -> Option<Setup> {
    let (kind, board) = board_file::parse(kind.workshop().trail.split("\n---").nth(index)?).ok()?;
    Some(Setup::HandMade(kind, board))
}

pub fn title(kind: Kind, index: usize) -> Message {
    msg!("trail-title", game = kind.word(), number = index + 1)
}

/// The boards that are yet to be won and may be tried, given the stars of all.
pub fn open_boards(stars: &[u8]) -> Vec<usize> {
    (0..stars.len()).filter(|&index| stars[index] == 0).take(OPEN_AT_ONCE).collect()
}
