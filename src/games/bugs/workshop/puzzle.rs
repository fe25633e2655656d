//! Puzzles of Bugs: positions with just one shortest win.

use super::solved::{PARS, Solved};
use crate::games::bugs::chase::Chase;
use crate::games::bugs::rules::Rules;
use crate::games::bugs::settings::{key, mark};
use crate::games::bugs::{proof, stretch, techniques};
use crate::model::action::Action;
use crate::model::advice::Reason;
use crate::model::board::{Board, EMPTY, HERO, STRICT};
use crate::model::grid::Grid;
use crate::model::puzzle::{Puzzle, Stage, Task, Theme};
use std::ops::RangeInclusive;

pub static THEMES: [Theme; 7] = [
    Theme::new(&techniques::COLLIDE, 300, 150),
    Theme::new(&techniques::RUBBLE, 350, 150),
    Theme::new(&techniques::WAIT, 450, 200),
    Theme::new(&techniques::SAVE_THE_SPRAY, 450, 200),
    Theme::new(&techniques::RETREAT, 650, 350),
    Theme::new(&techniques::STEER, 700, 350).taught_on(21),
    Theme::new(&techniques::HOLD, 750, 350).taught_on(22),
];
const SIDES: RangeInclusive<u8> = 6..=9;

pub fn appraise(stage: &Stage) -> Option<Puzzle> {
    let chase = position(stage)?;
    let has_puzzle_size = SIDES.contains(&chase.size.width) && SIDES.contains(&chase.size.height);
    if !has_puzzle_size || chase.can_push || chase.ending.is_some() {
        return None;
    }
    let line = Solved::new(&chase)?.only_line(0).filter(|line| PARS.contains(&line.len()))?;
    let line: Vec<Action> = line.into_iter().map(|(action, _)| action).collect();
    let steps = proof::of_win(&stretch::along(&chase, &line));
    Puzzle::new(stage, Task::Win(line), [Reason { steps, ..Reason::default() }], &THEMES)
}

pub fn position(stage: &Stage) -> Option<Chase> {
    let mut rules = Rules::start(&stage.board);
    for &action in &stage.moves {
        rules.play(action).ok()?;
    }
    Some(rules.known().clone())
}

/// A board that starts at a position.
pub fn stage_of(chase: &Chase) -> Stage {
    let mut marks = Grid::new(chase.size, EMPTY);
    for at in chase.rubble.find(true) {
        marks[at] = mark::RUBBLE;
    }
    for at in chase.walls.find(true) {
        marks[at] = mark::WALL;
    }
    for bug in &chase.bugs {
        marks[bug.at] = if bug.is_fast { mark::FAST_BUG } else { mark::BUG };
    }
    marks[chase.hero] = HERO;
    let mut board = Board::new(marks);
    board.set(&key::SPRAY, chase.spray.into());
    board.set(&key::PUSH, chase.can_push.into());
    board.set(&key::SAFE, chase.safe_teleports.unwrap_or(0).into());
    board.set(&STRICT, chase.strict.into());
    board.into()
}
