//! Positions of Timmy that may be puzzles.
//!
//! A patch of a small random field is mapped, and a walker widens it with single numbers until they run dry.
//! The field is then cut down to the numbers that still matter, and Timmy flags the mines that they give away.

use crate::games::timmy::deduce::{Deductions, Fact, Skill};
use crate::games::timmy::measure::Walker;
use crate::games::timmy::rules::Rules;
use crate::games::timmy::settings::{key, mark};
use crate::games::timmy::survey::{Cell, Survey};
use crate::model::action::Action;
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::{Dir, Grid, Pos, Size};
use crate::model::puzzle::Stage;
use crate::model::rng::Rng;
use crate::model::route::Routes;

const SMALLEST: Size = Size::new(4, 3);
/// With fewer, a random tap would be right too often.
const FEWEST_CHOICES: usize = 6;

pub fn from_random_board(rng: &mut Rng) -> Vec<Stage> {
    let mut marks = random_field(rng);
    let (signposts, stops_short) = match rng.below(16) {
        0 => (0, true),
        1..=3 => (2 + rng.below(2), false),
        _ => (0, false),
    };
    if !stops_short {
        let walked = walked_ground(&marks, rng);
        walked.into_iter().for_each(|at| marks[at] = mark::MAPPED);
    }
    let marks = if signposts == 0 { cropped(&marks, rng) } else { Some(marks) };
    marks.and_then(|marks| stage_on(marks, signposts, rng)).into_iter().collect()
}

/// Mines, and one patch of mapped ground.
fn random_field(rng: &mut Rng) -> Grid<u8> {
    let size = Size::new(5 + rng.below(3) as u8, 4 + rng.below(3) as u8);
    let mut marks = Grid::new(size, EMPTY);
    let mut free = marks.find(EMPTY);
    marks[rng.take(&mut free)] = mark::MAPPED;
    for _ in 0..size.area() * (18 + rng.below(20)) / 100 {
        marks[rng.take(&mut free)] = mark::MINE;
    }
    for _ in 0..3 + rng.below(12) {
        let is_beside_patch = |at| size.neighbours(at).any(|near| marks[near] == mark::MAPPED);
        if let Some(at) = rng.pick(&size.select(&|at| marks[at] == EMPTY && is_beside_patch(at))) {
            marks[at] = mark::MAPPED;
        }
    }
    marks
}

/// With the hero on any mapped cell, and no exit yet.
fn with_hero(marks: &Grid<u8>, rng: &mut Rng) -> Option<Board> {
    let mut marks = marks.clone();
    let start = rng.pick(&marks.find(mark::MAPPED))?;
    marks[start] = HERO;
    Some(Board::new(marks))
}

fn walked_ground(marks: &Grid<u8>, rng: &mut Rng) -> Vec<Pos> {
    let Some(board) = with_hero(marks, rng) else { return Vec::new() };
    let mut walker = Walker::new(&board);
    walker.reaches_exit(Skill::OneNumber);
    walker.ground()
}

/// All that one number at a time proves.
fn given_away(survey: &Survey) -> Deductions {
    let mut known = Deductions::new(survey);
    while known.advance(Skill::OneNumber) {}
    known
}

/// The smallest rectangle round the numbers that have anything left to say, and the cells that they speak of.
fn cropped(marks: &Grid<u8>, rng: &mut Rng) -> Option<Grid<u8>> {
    let rules = Rules::start(&with_hero(marks, rng)?);
    let known = given_away(rules.known());
    let is_open = |at: Pos| rules.known().cells[at] == Cell::Unknown && known.facts[at] != Fact::Mine;
    let size = marks.size();
    let clues = size.select(&|at| marks[at] == mark::MAPPED && size.neighbours(at).any(is_open));
    let needed =
        size.select(&|at| clues.iter().any(|&clue| clue == at || clue.distance(at) == 1 && is_open(at)));
    let (left, right) = (needed.iter().map(|at| at.x).min()?, needed.iter().map(|at| at.x).max()?);
    let (top, bottom) = (needed.first()?.y, needed.last()?.y);
    let part = Size::new(right - left + 1, bottom - top + 1);
    let values = part.cells().map(|at| marks[Pos::new(left + at.x, top + at.y)]).collect();
    Grid::from_values(part, values).filter(|_| SMALLEST.fits_in(part))
}

/// Timmy reads the signposts, flags what is given away, and then stands clear of the clues if he can.
fn stage_on(marks: Grid<u8>, signposts: usize, rng: &mut Rng) -> Option<Stage> {
    let mut board = with_hero(&marks, rng)?;
    let exit = rng.pick(&marks.find(EMPTY))?;
    board.marks[exit] = mark::EXIT;
    for _ in 0..signposts {
        let post = rng.pick(&board.marks.find(mark::MAPPED))?;
        board.marks[post] = mark::SIGNPOST;
    }
    board.set(&key::FLAGS, marks.find(mark::MINE).len() as u64);
    let mut errand = Errand { rules: Rules::start(&board), moves: Vec::new() };
    for post in board.marks.find(mark::SIGNPOST) {
        errand.go_to(post, Action::Step)?;
    }
    let survey = errand.rules.known();
    let size = survey.size;
    let mut mines = given_away(survey).facts.find(Fact::Mine);
    // A site that is a mine is for the player to rule out.
    mines.retain(|at| !survey.sites().contains(at));
    for mine in mines {
        errand.go_to(mine, Action::Flag)?;
    }
    let survey = errand.rules.known();
    let grass_beside =
        |&at: &Pos| size.neighbours(at).filter(|&near| survey.cells[near] == Cell::Unknown).count();
    let has_choices = survey.cells.find(Cell::Unknown).len() >= FEWEST_CHOICES;
    let aside =
        board.marks.find(mark::MAPPED).into_iter().chain([board.only(HERO)]).min_by_key(grass_beside)?;
    errand.go_to(aside, Action::Step)?;
    has_choices.then_some(Stage { board, moves: errand.moves })
}

struct Errand {
    rules: Rules,
    moves: Vec<Action>,
}

impl Errand {
    /// Walks over known ground, and makes `last` of the move into the goal. `None` if there is no way.
    fn go_to(&mut self, goal: Pos, last: fn(Dir) -> Action) -> Option<()> {
        let survey = self.rules.known();
        let routes = Routes::new(&survey.size, survey.hero, &|at| survey.cells[at].number().is_some());
        let steps = routes.reaches(goal).then(|| routes.steps(goal))?;
        for (index, &dir) in steps.iter().enumerate() {
            let action = if index + 1 == steps.len() { last(dir) } else { Action::Step(dir) };
            self.rules.play(action).ok()?;
            self.moves.push(action);
        }
        Some(())
    }
}
