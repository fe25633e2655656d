//! Puzzles of Bugs: positions with just one shortest win.

use crate::games::bugs::chase::Chase;
use crate::games::bugs::rules::Rules;
use crate::games::bugs::search::{self, Position};
use crate::games::bugs::settings::{SPRAY, key, mark};
use crate::model::action::{Action, Event};
use crate::model::board::{Board, EMPTY, HERO, STRICT};
use crate::model::grid::{Grid, Size};
use crate::model::rng::Rng;
use crate::model::work::{Budget, finish};
use crate::model::workshop::{Puzzle, Stage, Task};
use std::ops::RangeInclusive;

pub const THEMES: [&str; 5] = ["collide", "rubble", "wait", "save-the-spray", "retreat"];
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
    fn from(chase: &Chase) -> Option<Self> {
        let map = finish(search::map(chase, &mut Budget(ALLOWANCE)))?;
        let mut solved = Self { wins: vec![None; map.len()], map };
        solved.solve(0, &mut vec![false; solved.map.len()]);
        Some(solved)
    }

    fn solve(&mut self, index: usize, met: &mut [bool]) -> Option<Shortest> {
        if !std::mem::replace(&mut met[index], true) {
            let moves = self.map[index].moves.clone();
            let onward: Vec<Shortest> = moves.iter().filter_map(|&(_, next)| self.solve(next, met)).collect();
            let lines = |par| {
                onward.iter().filter(|win| win.par == par).fold(0, |sum, win| win.lines.saturating_add(sum))
            };
            self.wins[index] = match onward.iter().map(|win| win.par).min() {
                _ if self.map[index].bugs == 0 => Some(Shortest { par: 0, lines: 1 }),
                least => least.map(|par| Shortest { par: par + 1, lines: lines(par) }),
            };
        }
        self.wins[index]
    }

    /// The par of a position that has just one shortest win.
    fn only_par(&self, index: usize) -> Option<usize> {
        self.wins[index].filter(|win| win.lines == 1).map(|win| win.par)
    }

    fn line_to(&self, index: usize) -> Vec<Action> {
        let arrival = |(from, position): (usize, &Position)| {
            position.moves.iter().find(|&&(_, next)| next == index).map(|&(action, _)| (from, action))
        };
        let parent = self.map[..index].iter().enumerate().find_map(arrival);
        parent.map_or(Vec::new(), |(from, action)| [self.line_to(from), vec![action]].concat())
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
    let Some(solved) = Solved::from(&start) else { return Vec::new() };
    let fitting = (0..solved.map.len())
        .filter(|&index| solved.only_par(index) == Some(par) && solved.map[index].bugs > 1);
    let reach = |index| {
        solved.line_to(index).iter().try_fold(start.clone(), |chase, &action| Some(chase.after(action)?.0))
    };
    fitting.take(MOST_FROM_A_BOARD).filter_map(reach).map(|chase| stage_of(&chase)).collect()
}

pub fn appraise(stage: &Stage) -> Option<Puzzle> {
    let is_plain = |chase: &Chase| {
        [chase.size.width, chase.size.height].iter().all(|side| SIDES.contains(side))
            && !chase.can_push
            && chase.ending.is_none()
    };
    let chase = position(stage).filter(is_plain)?;
    let solved = Solved::from(&chase)?;
    let par = solved.only_par(0).filter(|par| PARS.contains(par))?;
    let (mut line, mut index, mut choices, mut quiet_moves) = (Vec::new(), 0, 1_u32, 0);
    for left in (0..par).rev() {
        let moves = &solved.map[index].moves;
        let &(action, next) = moves.iter().find(|&&(_, next)| solved.only_par(next) == Some(left))?;
        choices *= moves.len() as u32;
        quiet_moves +=
            usize::from(moves.iter().any(|&(_, other)| solved.map[other].bugs < solved.map[next].bugs));
        line.push(action);
        index = next;
    }
    // A line is hard to find for its length, the moves to rule out, and the quick kills to pass up.
    let depth = 265 * par + 60 * choices.ilog2() as usize + 150 * quiet_moves + 25 * chase.bugs.len() - 220;
    let theme = theme(chase, &line)?;
    Some(Puzzle::new(stage, Task::Win(line), theme, depth))
}

fn theme(mut chase: Chase, line: &[Action]) -> Option<&'static str> {
    let [collide, rubble, wait, save_the_spray, retreat] = THEMES;
    let (mut could_spray, mut first_crash, mut balance) = (false, line.len(), 0);
    for (index, &action) in line.iter().enumerate() {
        if action == SPRAY && could_spray {
            return Some(save_the_spray);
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
    Some(match line {
        [Action::Stay, ..] => wait,
        [Action::Step(_), Action::Step(_), _, ..] if first_crash >= 1 => retreat,
        _ if balance > 0 => rubble,
        _ => collide,
    })
}

pub fn position(stage: &Stage) -> Option<Chase> {
    let mut rules = Rules::start(&stage.board);
    stage.moves.iter().try_for_each(|&action| rules.play(action).map(drop)).ok()?;
    Some(rules.known().clone())
}

/// A board that starts at a position.
pub fn stage_of(chase: &Chase) -> Stage {
    let mut marks = Grid::new(chase.size, EMPTY);
    chase.rubble.find(true).into_iter().for_each(|at| marks[at] = mark::RUBBLE);
    chase.bugs.iter().for_each(|bug| marks[bug.at] = if bug.is_fast { mark::FAST_BUG } else { mark::BUG });
    marks[chase.hero] = HERO;
    let mut board = Board::new(marks);
    board.set(&key::SPRAY, chase.spray.into());
    board.set(&key::PUSH, chase.can_push.into());
    board.set(&key::SAFE, chase.safe_teleports.unwrap_or(0).into());
    board.set(&STRICT, chase.strict.into());
    board.into()
}
