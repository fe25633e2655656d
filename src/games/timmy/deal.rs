//! Dealing a minefield.

use super::deduce::{Deductions, Fact, Skill};
use super::rules::{Field, Rules};
use crate::action::Refusal;
use crate::board::{Board, Kind, mark};
use crate::deal::Level;
use crate::grid::{Grid, Pos, Size};
use crate::rng::Rng;
use crate::route::Routes;
use crate::words;

const SIZE: Size = Size::new(10, 8);
const START: Pos = Pos::new(0, 0);
const MOST_MAPPED: usize = 20;
const NEAREST_FAIR_EXIT: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub mines: u32,
}

impl Options {
    pub fn new(level: Level) -> Self {
        Self { mines: [6, 11, 16][level as usize] }
    }

    /// `None` for a custom game.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| Self::new(level) == self)
    }

    pub fn name(self) -> String {
        self.level()
            .map_or_else(|| words::count(self.mines as usize, "mine"), |level| level.name().to_owned())
    }

    pub fn check(self) -> Result<(), Refusal> {
        if (1..=25).contains(&self.mines) { Ok(()) } else { Err("The field takes from 1 to 25 mines.") }
    }

    pub fn lay_out(self, rng: &mut Rng) -> Board {
        loop {
            let mut marks = mapped_ground(rng);
            let mut free = marks.find(mark::EMPTY);
            for _ in 0..self.mines {
                marks[rng.take(&mut free)] = mark::MINE;
            }
            let routes = Routes::new(&SIZE, START, &|at| marks[at] != mark::MINE);
            free.retain(|&at| routes.reaches(at));
            if let Some(exit) = rng.pick(&free) {
                marks[exit] = mark::EXIT;
                return Board::new(Kind::Timmy, marks);
            }
        }
    }
}

/// Grows runs from the left edge, each row joined to the one above it.
fn mapped_ground(rng: &mut Rng) -> Grid<u8> {
    let mut marks = Grid::new(SIZE, mark::EMPTY);
    marks[START] = mark::HERO;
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
pub fn is_fair(board: &Board, level: Option<Level>) -> bool {
    if board.only(mark::EXIT).distance(START) < NEAREST_FAIR_EXIT {
        return false;
    }
    let mut walker = Walker::new(board);
    !walker.reaches_exit(Skill::Zeros)
        && match level {
            Some(Level::Easy) => walker.reaches_exit(Skill::OneNumber),
            Some(Level::Hard) => {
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
