//! Dealing a minefield.

use super::deduce::Skill;
use super::measure::Walker;
use super::rules::Rules;
use super::settings::{BURIED, MINES, RESCUE, SIZE, mark, mines_at};
use super::survey::{Field, Sign};
use crate::model::action::Refusal;
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::{Grid, Pos, Size};
use crate::model::message::msg;
use crate::model::options::{Level, Options};
use crate::model::rng::Rng;
use crate::model::route::Routes;
use crate::model::work::Budget;

const START: Pos = Pos::new(0, 0);
const MOST_MAPPED: usize = 20;
const NEAREST_FAIR_EXIT: u8 = 5;
const FRIENDS: usize = 2;
/// From the start, and from each other.
const FRIENDS_APART: u8 = 4;
/// From the start, and from each other.
const SIGNPOSTS_APART: u8 = 3;
const LEAST_EXPERT_INSIGHTS: usize = 4;
const LARGEST_STRICT: Size = Size::new(12, 10);

pub fn lay_out(options: &Options, rng: &mut Rng) -> Board {
    loop {
        let mut marks = mapped_ground(rng);
        let mut free = marks.find(EMPTY);
        for _ in 0..options.get(&MINES) {
            marks[rng.take(&mut free)] = mark::MINE;
        }
        let routes = mine_free_routes(&marks, START);
        free.retain(|&at| routes.reaches(at));
        if let Some(exit) = rng.pick(&free) {
            marks[exit] = mark::EXIT;
            free.retain(|&at| at != exit);
            let has_friends =
                !options.is_set(&RESCUE) || place_friends(&mut marks, free.clone(), rng).is_some();
            let signposts = match (options.is_set(&BURIED), options.get(&MINES) <= mines_at(Level::Easy)) {
                (false, _) => 0,
                (true, true) => 3,
                (true, false) => 2,
            };
            if has_friends && place_signposts(&mut marks, signposts, free, rng).is_some() {
                return Board::new(marks);
            }
        }
    }
}

/// `None` where the field leaves no room for them.
fn place_friends(marks: &mut Grid<u8>, mut free: Vec<Pos>, rng: &mut Rng) -> Option<()> {
    let mut last = START;
    for _ in 0..FRIENDS {
        free.retain(|at| at.distance(last) >= FRIENDS_APART);
        last = rng.pick(&free)?;
        marks[last] = mark::FRIEND;
    }
    Some(())
}

/// `None` where the field leaves no room for them.
fn place_signposts(marks: &mut Grid<u8>, count: usize, mut free: Vec<Pos>, rng: &mut Rng) -> Option<()> {
    let mut last = START;
    for _ in 0..count {
        free.retain(|&at| marks[at] == EMPTY && at.distance(last) >= SIGNPOSTS_APART);
        last = rng.pick(&free)?;
        marks[last] = mark::SIGNPOST;
    }
    Some(())
}

/// Even with every signpost read, a site is left that only the numbers can rule out.
fn needs_both_kinds_of_clue(board: &Board) -> bool {
    let hatch = board.only(mark::EXIT);
    let read = |at: Pos| Sign { at, distance: Some(at.distance(hatch)) };
    let signs: Vec<Sign> = board.marks.find(mark::SIGNPOST).into_iter().map(read).collect();
    Rules::start(board).known().sites_by(&signs).len() > 1
}

fn mine_free_routes(marks: &Grid<u8>, start: Pos) -> Routes {
    Routes::new(&marks.size(), start, &|at| marks[at] != mark::MINE)
}

pub fn can_be_won(board: &Board) -> bool {
    let routes = mine_free_routes(&board.marks, board.only(HERO));
    Field(board.marks.clone()).goals().into_iter().all(|goal| routes.reaches(goal))
}

/// Grows runs from the left edge, each row joined to the one above it.
fn mapped_ground(rng: &mut Rng) -> Grid<u8> {
    let mut marks = Grid::new(SIZE, EMPTY);
    marks[START] = HERO;
    let mut run_ends = vec![Pos::new(1, 0), Pos::new(0, 1)];
    for _ in 0..rng.below(MOST_MAPPED) {
        let at = rng.take(&mut run_ends);
        marks[at] = mark::MAPPED;
        if at.x + 1 < SIZE.width {
            run_ends.push(Pos::new(at.x + 1, at.y));
        }
        if at.x == 0 && at.y + 1 < SIZE.height {
            run_ends.push(Pos::new(0, at.y + 1));
        }
    }
    marks
}

/// Knowing more never undoes a proof, so what one order of safe steps reaches, every order does.
pub async fn is_fair(board: &Board, options: &Options) -> bool {
    if board.only(mark::EXIT).distance(START) < NEAREST_FAIR_EXIT {
        return false;
    }
    if options.expert {
        let insights = Walker::new(board).insights(&mut { Budget::JOB }).await;
        return insights >= Some(LEAST_EXPERT_INSIGHTS) && Walker::new(board).can_be_taught();
    }
    let mines = options.get(&MINES);
    if options.is_set(&BURIED) && mines == mines_at(Level::Hard) && !needs_both_kinds_of_clue(board) {
        return false;
    }
    let mut walker = Walker::new(board);
    if walker.reaches_exit(Skill::Zeros) {
        return false;
    }
    if mines == mines_at(Level::Easy) {
        walker.reaches_exit(Skill::OneNumber)
    } else if mines == mines_at(Level::Hard) {
        !walker.reaches_exit(Skill::MineTotal) && walker.reaches_exit(Skill::TwoNumbers)
    } else {
        walker.reaches_exit(Skill::TwoNumbers)
    }
}

pub fn too_much_for_strict(board: &Board) -> Option<Refusal> {
    if board.marks.size().fits_in(LARGEST_STRICT) {
        return None;
    }
    Some(msg!("timmy-strict-limit", largest = LARGEST_STRICT))
}
