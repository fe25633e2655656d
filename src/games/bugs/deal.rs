//! Dealing a round of Bugs.

use super::rules::{Chase, Rules};
use super::search::{self, Effort};
use crate::action::{Ending, Refusal};
use crate::board::{Board, Key, Kind, mark};
use crate::grid::{Grid, Size};
use crate::rng::Rng;

pub const STANDARD: Size = Size::new(13, 13);
pub const BOARDS: [(&str, Size); 3] =
    [("Standard", STANDARD), ("Wide", Size::new(21, 15)), ("Arcade", Size::new(59, 22))];
/// Fair rounds up to this one leave a choice of good first moves, and warn when the win is gone.
pub const FORGIVING_ROUNDS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub size: Size,
    pub round: u32,
    /// Carried over from earlier rounds.
    pub score: u32,
}

impl Options {
    pub fn new(size: Size, round: u32) -> Self {
        Self { size, round, score: 0 }
    }

    /// The round that follows this one: the next after a win, and otherwise a new run.
    pub fn following(self, chase: &Chase) -> Self {
        let next = Self { round: self.round + 1, score: chase.score as u32, ..self };
        let goes_on = chase.ending == Some(Ending::Cleared) && next.check().is_ok();
        if goes_on { next } else { Self::new(self.size, 1) }
    }

    pub fn name(self) -> String {
        let named = BOARDS.iter().find(|(_, size)| *size == self.size);
        named.map_or_else(|| self.size.to_string(), |&(name, _)| name.to_owned())
    }

    pub fn check(self) -> Result<(), Refusal> {
        if !Size::new(5, 5).fits_in(self.size) || !self.size.fits_in(Kind::Bugs.largest()) {
            return Err("A board for Bugs is from 5×5 to 64×32.");
        }
        if !Key::Round.allows(self.round.into()) || !Key::Score.allows(self.score.into()) {
            return Err("Rounds run from 1 to 9999.");
        }
        Ok(())
    }

    pub fn lay_out(self, rng: &mut Rng) -> Board {
        let cells = self.size.area();
        let bugs = ((cells / 128).max(3) * (self.round as usize + 1)).min(cells - 1);
        let mut marks = Grid::new(self.size, mark::EMPTY);
        let mut free = marks.find(mark::EMPTY);
        marks[rng.take(&mut free)] = mark::HERO;
        for _ in 0..bugs {
            marks[rng.take(&mut free)] = mark::BUG;
        }
        let mut board = Board::new(Kind::Bugs, marks);
        board.set(Key::Round, self.round.into());
        board.set(Key::Score, self.score.into());
        board
    }
}

pub fn is_fair(board: &Board) -> bool {
    let rules = Rules::start(board);
    let start = rules.known();
    let has_win = |chase: &Chase| search::winnable(chase, Effort::Glance) == Some(true);
    if !has_win(start) {
        return false;
    }
    if start.round > FORGIVING_ROUNDS {
        return true;
    }
    let (mut survivable, mut winning) = (0, 0);
    for action in start.legal_actions() {
        if let Some((next, _)) = start.after(action).filter(|(next, _)| next.ending != Some(Ending::Caught)) {
            survivable += 1;
            winning += usize::from(has_win(&next));
        }
    }
    winning * 2 >= survivable
}
