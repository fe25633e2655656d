//! Dealing a cave.

use super::cave::Cave;
use super::measure::{Depth, Hunter};
use super::populate::populate;
use super::settings::{CAVE, CROOKED, Contents, GROTTO, RESTLESS, SIGHT, SIZE, contents, key, mark};
use super::{flight, grotto};
use crate::model::action::Refusal;
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::{Grid, Size};
use crate::model::message::msg;
use crate::model::options::Options;
use crate::model::rng::Rng;
use crate::model::route::Routes;
use crate::model::work::Budget;

const RESTLESS_ARROWS: u64 = 3;
const CROOKED_RANGE: u64 = 3;
const LEAST_EXPERT_INSIGHTS: usize = 4;

pub fn lay_out(options: &Options, rng: &mut Rng) -> Board {
    // A cave that needs the range is rare unless pits lie round the lair.
    let guards = if must_need_range(options) { 2 } else { 0 };
    let contents = contents(options.get(&CAVE));
    let mut board = loop {
        let board = if options.is_set(&GROTTO) {
            grotto::try_standard(&contents, rng)
        } else {
            try_cave(SIZE, &contents, guards, rng).map(Board::new)
        };
        if let Some(board) = board {
            break board;
        }
    };
    board.set(&key::ARROWS, if options.is_set(&RESTLESS) { RESTLESS_ARROWS } else { 1 });
    board.set(&key::RANGE, if options.is_set(&CROOKED) { CROOKED_RANGE } else { 1 });
    board.set(&key::BATS, (!options.fair).into());
    board.set(&key::SIGHT, options.get(&SIGHT));
    board
}

fn must_need_range(options: &Options) -> bool {
    options.fair && options.is_set(&CROOKED) && options.get(&CAVE) > 0 && !options.is_set(&GROTTO)
}

fn try_cave(size: Size, contents: &Contents, guards: usize, rng: &mut Rng) -> Option<Grid<u8>> {
    let mut marks = Grid::new(size, EMPTY);
    let mut free = marks.find(EMPTY);
    while free.len() > contents.rooms {
        let at = rng.take(&mut free);
        marks[at] = [mark::SLASH, mark::BACKSLASH][rng.below(2)];
    }
    let cave = Cave::from_marks(&marks, true);
    populate(marks, &cave, free, contents, guards, rng)
}

/// A wild bat may drop the hunter anywhere. Pits wall in even a restless Wumpus, but an arrow flies over them.
pub fn can_be_won(board: &Board) -> bool {
    let marks = &board.marks;
    let cave = Cave::of(board);
    let routes = Routes::new(&cave, board.only(HERO), &|room| marks[room] != mark::PIT);
    let wild_bats = board.get(&key::BATS) == 1;
    let stands = routes.select(&|room| marks[room] != mark::PIT);
    let range = board.get(&key::RANGE) as usize;
    let can_shoot = flight::covering(&cave, &stands, range, &marks.find(mark::WUMPUS)).is_some();
    let can_ride = wild_bats && stands.iter().any(|&room| marks[room] == mark::BAT);
    can_shoot || can_ride
}

pub fn is_fair(board: &Board, options: &Options) -> bool {
    if options.is_set(&GROTTO) {
        return grotto::is_fair(board, options.get(&CAVE));
    }
    if !options.expert {
        if must_need_range(options) && !needs_range(board) {
            return false;
        }
        return Hunter::new(board).finds_lair(|known, room| known.is_safe(room));
    }
    let is_deep = |Depth { insights, counting }| counting && insights >= LEAST_EXPERT_INSIGHTS;
    Hunter::new(board).depth(&mut { Budget::JOB }).is_some_and(is_deep)
        && Hunter::new(board).finds_lair(|known, room| known.can_tell_safe(room))
}

/// With arrows that fly one room, no reasoning at all would do.
fn needs_range(board: &Board) -> bool {
    let budget = &mut { Budget::JOB };
    let mut straight = board.clone();
    straight.set(&key::RANGE, 1);
    Hunter::new(&straight).depth(budget).is_none() && !budget.is_spent()
}

pub fn too_much_for_strict(board: &Board) -> Option<Refusal> {
    let is_plain = [key::ARROWS, key::BATS, key::SIGHT].iter().all(|key| board.setting(key).is_none());
    if is_plain && board.marks.size().fits_in(SIZE) {
        return None;
    }
    Some(msg!("wumpus-strict-limit", largest = SIZE))
}
