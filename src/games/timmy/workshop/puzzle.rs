//! Puzzles of Timmy: positions where one number at a time has run dry, and a cell or two can be proved.
//!
//! A walker crosses a random field with single numbers alone, and each place where he sticks is a
//! candidate. It is a puzzle if counting every layout shows that just one or two cells are safe, and
//! the coach has a proof to tell for one of them. The count is exact, so no right answer is missed.
//! The rating grows with the length of the simplest proof and the numbers that have to be looked at.

use super::trace::{self, Trace};
use crate::games::timmy::count;
use crate::games::timmy::deduce::{Argument, Deductions, Fact, Skill};
use crate::games::timmy::measure::Walker;
use crate::games::timmy::rules::Rules;
use crate::games::timmy::settings::mark;
use crate::games::timmy::survey::{Cell, Field, Survey};
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::{Grid, Pos, Size};
use crate::model::rng::Rng;
use crate::model::work::{Budget, finish};
use crate::model::workshop::{Pick, Puzzle, Stage, Task};

pub const THEMES: [&str; 3] = ["pair", "chain", "total"];
const LARGEST: Size = Size::new(10, 8);
/// A few milliseconds. A position that takes more to count is passed over.
const ALLOWANCE: usize = 500_000;

/// Each place where a walk through a random field runs dry. Harder puzzles get larger, denser fields.
pub fn candidates(rating: u32, rng: &mut Rng) -> Vec<Stage> {
    let growth = ((rating as usize + rng.below(400)) / 400 - 1).min(5) as u8;
    let mut marks = Grid::new(Size::new(5 + growth, 4 + growth * 3 / 4), EMPTY);
    let mut free = marks.find(EMPTY);
    let start = rng.take(&mut free);
    marks[start] = HERO;
    free.retain(|at| at.distance(start) > 1);
    for _ in 0..marks.size().area() * (20 + usize::from(growth) + rng.below(5)) / 100 {
        marks[rng.take(&mut free)] = mark::MINE;
    }
    let mut walker = Walker::new(&Board::new(marks.clone()));
    let mut stages = Vec::new();
    loop {
        walker.reaches_exit(Skill::OneNumber);
        let mapped = walker.ground().into_iter().filter(|&at| marks[at] == EMPTY).collect::<Vec<_>>();
        for &at in &mapped {
            marks[at] = mark::MAPPED;
        }
        let Some(exit) = rng.pick(&marks.find(EMPTY)) else { return stages };
        if mapped.is_empty() {
            return stages;
        }
        let mut board = Board::new(marks.clone());
        board.marks[exit] = mark::EXIT;
        let safe = provable(&Deductions::new(Rules::start(&board).known())).unwrap_or_default();
        for at in safe {
            walker.tell_safe(at);
        }
        stages.push(board.into());
    }
}

/// The undecided cells that no layout puts a mine on.
fn provable(known: &Deductions) -> Option<Vec<Pos>> {
    let chances = finish(count::chances(known, &known.clues(), &mut Budget(ALLOWANCE)))?;
    Some(known.facts.size().select(&|at| known.facts[at] == Fact::Undecided && chances[at] == 0.0))
}

pub fn appraise(stage: &Stage) -> Option<Puzzle> {
    let is_plain = stage.moves.is_empty()
        && stage.board.marks.size().fits_in(LARGEST)
        && Field(stage.board.marks.clone()).goals().len() == 1;
    if !is_plain {
        return None;
    }
    let survey = Rules::start(&stage.board).known().clone();
    let choices = survey.cells.find(Cell::Unknown);
    // All that single numbers prove.
    let mut simple = Deductions::new(&survey);
    while simple.advance(Skill::OneNumber) {}
    if choices.iter().any(|&at| simple.facts[at] == Fact::Safe) {
        return None;
    }
    let answers = provable(&simple).filter(|answers| (1..=2).contains(&answers.len()))?;
    let (effort, theme) = answers.iter().filter_map(|&goal| simplest_proof(&survey, &simple, goal)).min()?;
    // Finding where to look counts too.
    let depth = 100 + effort + 50 * simple.clues().len() - 80 * answers.len();
    let pick = Pick { ask: "safe", answers, choices, objections: Vec::new(), found: Vec::new() };
    Some(Puzzle::new(stage, Task::Pick(pick), theme, depth))
}

/// The effort and the theme of the simplest proof, where the coach can tell one.
fn simplest_proof(survey: &Survey, simple: &Deductions, goal: Pos) -> Option<(usize, &'static str)> {
    const CLAUSE: usize = 110;
    const LEAP: usize = 350;
    let [pair, chain, total] = THEMES;
    let known = Deductions::complete(survey);
    if known.facts[goal] == Fact::Safe {
        let proof = Trace::of(&known, &[goal]);
        let leaps = proof.arguments().filter(|argument| !matches!(argument, Argument::Number(_))).count();
        let uses_total = proof.arguments().any(|argument| argument == Argument::Total);
        let theme = if uses_total {
            total
        } else if leaps == 1 {
            pair
        } else {
            chain
        };
        return Some((CLAUSE * proof.length() + LEAP * leaps, theme));
    }
    if let Some(length) = trace::refutation_length(&known, goal) {
        return Some((CLAUSE * length + 2 * LEAP, chain));
    }
    // The mine total is the key if the cell would not be safe with one more mine in the field.
    let mut with_one_more = simple.clone();
    with_one_more.mines += 1;
    let chances = finish(count::chances(&with_one_more, &simple.clues(), &mut Budget(ALLOWANCE)))?;
    if chances[goal] > 0.0 {
        let found = simple.facts.find(Fact::Mine).len();
        return Some((CLAUSE * found / 2 + LEAP * (1 + survey.mines - found), total));
    }
    None
}
