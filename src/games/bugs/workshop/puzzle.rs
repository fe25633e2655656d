//! Puzzles of Bugs: positions with just one shortest win.
//!
//! The search maps every position that a small random board can reach. Working back from the wins,
//! each position then gets its par, which is one more than the least par after any of its moves, and
//! its number of shortest lines, which is the sum over the moves that have that least par. The map
//! leaves out no move that survives, so a count of one proves that the puzzle has one answer.

use crate::games::bugs::chase::Chase;
use crate::games::bugs::rules::Rules;
use crate::games::bugs::search::{self, Position};
use crate::games::bugs::settings::{SPRAY, key, mark};
use crate::games::bugs::techniques;
use crate::model::action::{Action, Event};
use crate::model::board::{Board, EMPTY, HERO, STRICT};
use crate::model::grid::{Grid, Size};
use crate::model::proof::Technique;
use crate::model::rng::Rng;
use crate::model::work::{Budget, finish};
use crate::model::workshop::{Puzzle, Stage, Task};
use std::ops::RangeInclusive;

/// The ids of the game's techniques.
pub static THEMES: [&str; techniques::ALL.len()] = {
    let mut ids = [""; _];
    let mut index = 0;
    while index < ids.len() {
        ids[index] = techniques::ALL[index].id;
        index += 1;
    }
    ids
};
const SIDES: RangeInclusive<u8> = 7..=9;
const PARS: RangeInclusive<usize> = 2..=7;
/// A few milliseconds. A position with more ways on than this covers is passed over.
const ALLOWANCE: usize = 200_000;
/// Puzzles from one board are much alike.
const MOST_FROM_A_BOARD: usize = 3;

/// The fewest moves that win from a position, and how many lines do it in so few.
#[derive(Clone, Copy)]
struct Shortest {
    par: usize,
    lines: usize,
}

/// Every position that can be reached, and how each can be won.
struct Solved {
    map: Vec<Position>,
    wins: Vec<Option<Shortest>>,
}

impl Solved {
    fn new(chase: &Chase) -> Option<Self> {
        let map = finish(search::map(chase, &mut Budget(ALLOWANCE)))?;
        let mut solved = Self { wins: vec![None; map.len()], map };
        solved.solve(0, &mut vec![false; solved.map.len()]);
        Some(solved)
    }

    fn solve(&mut self, index: usize, visited: &mut [bool]) -> Option<Shortest> {
        if visited[index] {
            return self.wins[index];
        }
        visited[index] = true;
        let moves = self.map[index].moves.clone();
        let onward: Vec<Shortest> = moves.iter().filter_map(|&(_, next)| self.solve(next, visited)).collect();
        if self.map[index].bugs == 0 {
            self.wins[index] = Some(Shortest { par: 0, lines: 1 });
        } else if let Some(least) = onward.iter().map(|win| win.par).min() {
            let shortest = onward.iter().filter(|win| win.par == least);
            let lines = shortest.map(|win| win.lines).fold(0, usize::saturating_add);
            self.wins[index] = Some(Shortest { par: least + 1, lines });
        }
        self.wins[index]
    }

    /// The par of a position that has just one shortest win.
    fn only_par(&self, index: usize) -> Option<usize> {
        self.wins[index].filter(|win| win.lines == 1).map(|win| win.par)
    }

    /// The moves by which the search first came to a position.
    fn line_to(&self, index: usize) -> Vec<Action> {
        for (parent, position) in self.map[..index].iter().enumerate() {
            if let Some(&(action, _)) = position.moves.iter().find(|&&(_, next)| next == index) {
                let mut line = self.line_to(parent);
                line.push(action);
                return line;
            }
        }
        Vec::new()
    }

    /// Replays the way from the start of the map to one of its positions.
    fn chase_at(&self, start: &Chase, index: usize) -> Option<Chase> {
        let mut chase = start.clone();
        for action in self.line_to(index) {
            chase = chase.after(action)?.0;
        }
        Some(chase)
    }
}

/// Long single lines are rare at the start of a board, so every position that it can reach is looked at.
pub fn candidates(rating: u32, rng: &mut Rng) -> Vec<Stage> {
    let par = ((rating as usize + 80 + rng.below(400)) / 395).clamp(*PARS.start(), *PARS.end());
    let side = SIDES.start() + rng.below(1 + par / 3) as u8;
    let mut marks = Grid::new(Size::new(side, side), EMPTY);
    let mut free = marks.find(EMPTY);
    marks[rng.take(&mut free)] = HERO;
    for _ in 0..2 + par + rng.below(par) {
        marks[rng.take(&mut free)] = mark::BUG;
    }
    // With a can, most single lines turn on it.
    let start = Chase { spray: rng.below(3) == 0, ..Rules::start(&Board::new(marks)).known().clone() };
    let Some(solved) = Solved::new(&start) else { return Vec::new() };
    let fitting = (0..solved.map.len())
        .filter(|&index| solved.only_par(index) == Some(par) && solved.map[index].bugs > 1);
    let positions = fitting.take(MOST_FROM_A_BOARD).filter_map(|index| solved.chase_at(&start, index));
    positions.map(|chase| stage_of(&chase)).collect()
}

pub fn appraise(stage: &Stage) -> Option<Puzzle> {
    let chase = position(stage)?;
    let has_puzzle_size = SIDES.contains(&chase.size.width) && SIDES.contains(&chase.size.height);
    if !has_puzzle_size || chase.can_push || chase.ending.is_some() {
        return None;
    }
    let solved = Solved::new(&chase)?;
    let par = solved.only_par(0).filter(|par| PARS.contains(par))?;
    let mut line = Vec::new();
    let mut index = 0;
    let mut choices = 1_u32;
    let mut quiet_moves = 0;
    for left in (0..par).rev() {
        let moves = &solved.map[index].moves;
        let &(action, next) = moves.iter().find(|&&(_, next)| solved.only_par(next) == Some(left))?;
        choices *= moves.len() as u32;
        let passes_up_a_kill = moves.iter().any(|&(_, other)| solved.map[other].bugs < solved.map[next].bugs);
        if passes_up_a_kill {
            quiet_moves += 1;
        }
        line.push(action);
        index = next;
    }
    // A line is hard to find for its length, the moves to rule out, and the quick kills to pass up.
    let depth = 265 * par + 60 * choices.ilog2() as usize + 150 * quiet_moves + 25 * chase.bugs.len() - 220;
    let theme = theme(chase, &line)?;
    Some(Puzzle::new(stage, Task::Win(line), theme.id, depth))
}

fn theme(mut chase: Chase, line: &[Action]) -> Option<&'static Technique> {
    let mut could_spray = false;
    let mut first_crash = line.len();
    // Crashes into rubble, less those between bugs.
    let mut balance = 0;
    for (index, &action) in line.iter().enumerate() {
        if action == SPRAY && could_spray {
            return Some(&techniques::SAVE_THE_SPRAY);
        }
        could_spray |= chase.destination(SPRAY).is_ok();
        let (next, events) = chase.after(action)?;
        for event in events {
            if let Event::Crashed { on_rubble, .. } = event {
                first_crash = first_crash.min(index);
                balance += if on_rubble { 1 } else { -1 };
            }
        }
        chase = next;
    }
    let opens_with_two_steps = matches!(line, [Action::Step(_), Action::Step(_), _, ..]);
    if line.first() == Some(&Action::Stay) {
        Some(&techniques::WAIT)
    } else if opens_with_two_steps && first_crash >= 1 {
        Some(&techniques::RETREAT)
    } else if balance > 0 {
        Some(&techniques::RUBBLE)
    } else {
        Some(&techniques::COLLIDE)
    }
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
