//! Dealing a minefield.

use super::deduce::{Deductions, Fact, Skill};
use super::rules::{Field, Rules};
use super::settings::{MINES, SIZE, mark, mines_at};
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::{Grid, Pos};
use crate::model::options::{Level, Options};
use crate::model::rng::Rng;
use crate::model::route::Routes;

const START: Pos = Pos::new(0, 0);
const MOST_MAPPED: usize = 20;
const NEAREST_FAIR_EXIT: u8 = 5;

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
            return Board::new(marks);
        }
    }
}

fn mine_free_routes(marks: &Grid<u8>, start: Pos) -> Routes {
    Routes::new(&marks.size(), start, &|at| marks[at] != mark::MINE)
}

pub fn can_be_won(board: &Board) -> bool {
    mine_free_routes(&board.marks, board.only(HERO)).reaches(board.only(mark::EXIT))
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
pub fn is_fair(board: &Board, options: &Options) -> bool {
    if board.only(mark::EXIT).distance(START) < NEAREST_FAIR_EXIT {
        return false;
    }
    let mut walker = Walker::new(board);
    !walker.reaches_exit(Skill::Zeros)
        && match options.get(&MINES) {
            mines if mines == mines_at(Level::Easy) => walker.reaches_exit(Skill::OneNumber),
            mines if mines == mines_at(Level::Hard) => {
                !walker.reaches_exit(Skill::MineTotal) && walker.reaches_exit(Skill::TwoNumbers)
            }
            _ => walker.reaches_exit(Skill::TwoNumbers),
        }
}

/// Visits every cell that it can prove safe and reach.
struct Walker {
    field: Field,
    exit: Pos,
    deductions: Deductions,
    /// The unvisited cells beside those visited.
    frontier: Vec<Pos>,
    met: Grid<bool>,
}

impl Walker {
    fn new(board: &Board) -> Self {
        let mut met = Grid::new(SIZE, false);
        met[START] = true;
        let deductions = Deductions::new(Rules::start(board).known());
        Self {
            field: Field(board.marks.clone()),
            exit: board.only(mark::EXIT),
            deductions,
            frontier: vec![START],
            met,
        }
    }

    /// Goes on from wherever a lesser skill left off.
    fn reaches_exit(&mut self, skill: Skill) -> bool {
        loop {
            while let Some(index) =
                self.frontier.iter().position(|&at| self.deductions.facts[at] == Fact::Safe)
            {
                let at = self.frontier.swap_remove(index);
                if at == self.exit {
                    return true;
                }
                self.deductions.learn(at, self.field.number(at));
                let fresh = SIZE.neighbours(at).filter(|&near| !std::mem::replace(&mut self.met[near], true));
                self.frontier.extend(fresh);
            }
            if !self.deductions.advance(skill) {
                return false;
            }
        }
    }
}
