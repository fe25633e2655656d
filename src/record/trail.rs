//! `trail:GAME`: the stars of each board of a game's Trail, and the try under way at each.

use super::board_file;
use super::checker::{self, Checker};
use super::code;
use super::facts::{self, Facts, join};
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::action::Action;

pub const TRAIL_BOARDS: usize = 30;
/// More than any board needs. A longer try is not resumed, since it would not replay at once.
const MOST_MOVES: usize = 500;
const STARS: &str = "stars-";
const TRY: &str = "try-";

/// `None` past the last.
pub fn board(kind: Kind, index: usize) -> Option<Setup> {
    let (kind, board) = board_file::parse(kind.workshop().trail.split("\n---").nth(index)?).ok()?;
    Some(Setup::HandMade(kind, board))
}

pub fn key(kind: Kind) -> String {
    format!("trail:{}", kind.word())
}

pub(super) fn check(name: &str, value: &str, checker: Checker) -> Option<String> {
    if name.starts_with(STARS) {
        checker::number(value, 3)
    } else if name.starts_with(TRY) {
        checker.choice(value, |choice| TrailTry::read(choice).is_some())
    } else {
        Some(value.to_owned())
    }
}

/// The latest try at a board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TrailTry {
    pub helped: bool,
    pub moves: Vec<Action>,
}

impl TrailTry {
    fn read(choice: &str) -> Option<Self> {
        let (helped, moves) = choice.split_once('.')?;
        Some(Self { helped: facts::read_flag(helped)?, moves: code::decode_moves(moves)? })
    }
}

/// Boards are counted from 0 here, and from 1 in the names of facts.
pub struct TrailRecord(pub Facts);

fn stars_name(index: usize) -> String {
    format!("{STARS}{}", index + 1)
}

fn try_name(index: usize) -> String {
    format!("{TRY}{}", index + 1)
}

impl TrailRecord {
    pub fn stars(&self, index: usize) -> u8 {
        self.0.number(&stars_name(index)).unwrap_or(0)
    }

    pub fn raise_stars(&mut self, index: usize, stars: u8) {
        self.0.raise(&stars_name(index), &stars.to_string());
    }

    pub fn latest_try(&self, index: usize) -> Option<TrailTry> {
        TrailTry::read(self.0.choice(&try_name(index))?).filter(|attempt| attempt.moves.len() <= MOST_MOVES)
    }

    pub fn set_try(&mut self, index: usize, attempt: &TrailTry, time: u64) {
        let choice = join(&[&attempt.helped, &code::encode_moves(&attempt.moves)]);
        self.0.choose(&try_name(index), &choice, time);
    }
}
