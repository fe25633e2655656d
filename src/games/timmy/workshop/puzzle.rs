//! Puzzles of Timmy: positions where one number at a time has run dry, and a cell or two can be proved.

use crate::games::timmy::count;
use crate::games::timmy::deduce::{Argument, Deductions, Fact, Skill};
use crate::games::timmy::explain::{self, Proof};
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
    let (mut walker, mut stages) = (Walker::new(&Board::new(marks.clone())), Vec::new());
    loop {
        walker.reaches_exit(Skill::OneNumber);
        let mapped = walker.ground().into_iter().filter(|&at| marks[at] == EMPTY).collect::<Vec<_>>();
        mapped.iter().for_each(|&at| marks[at] = mark::MAPPED);
        let Some(exit) = rng.pick(&marks.find(EMPTY)).filter(|_| !mapped.is_empty()) else { return stages };
        let mut board = Board::new(marks.clone());
        board.marks[exit] = mark::EXIT;
        let safe = provable(&Deductions::new(Rules::start(&board).known())).unwrap_or_default();
        safe.into_iter().for_each(|at| walker.tell_safe(at));
        stages.push(board.into());
    }
}

/// The open cells that no layout puts a mine on.
fn provable(known: &Deductions) -> Option<Vec<Pos>> {
    let chances = finish(count::chances(known, &known.clues(), &mut Budget(ALLOWANCE)))?;
    Some(known.facts.size().select(&|at| known.facts[at] == Fact::Open && chances[at] == 0.0))
}

pub fn appraise(stage: &Stage) -> Option<Puzzle> {
    let is_plain = stage.moves.is_empty()
        && stage.board.marks.size().fits_in(LARGEST)
        && Field(stage.board.marks.clone()).goals().len() == 1;
    let survey = Some(Rules::start(&stage.board).known().clone()).filter(|_| is_plain)?;
    let (choices, mut read) = (survey.cells.find(Cell::Unknown), Deductions::new(&survey));
    while read.advance(Skill::OneNumber) {}
    if choices.iter().any(|&at| read.facts[at] == Fact::Safe) {
        return None;
    }
    let answers = provable(&read).filter(|answers| (1..=2).contains(&answers.len()))?;
    let (effort, theme) = answers.iter().filter_map(|&goal| argument(&survey, &read, goal)).min()?;
    // Finding where to look counts too.
    let depth = 100 + effort + 50 * read.clues().len() - 80 * answers.len();
    Some(Puzzle::new(
        stage,
        Task::Pick(Pick { ask: "safe", answers, choices, objections: Vec::new(), found: Vec::new() }),
        theme,
        depth,
    ))
}

/// The effort and the theme of the simplest proof, where the coach can tell one.
fn argument(survey: &Survey, read: &Deductions, goal: Pos) -> Option<(usize, &'static str)> {
    const CLAUSE: usize = 110;
    const LEAP: usize = 350;
    let [pair, chain, total] = THEMES;
    let known = Deductions::complete(survey);
    if known.facts[goal] == Fact::Safe {
        let proof = Proof::of(&known, &[goal]);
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
    if let Some(reason) = explain::by_contradiction(&known, goal, Fact::Safe) {
        return Some((CLAUSE * reason.clauses.len() + 2 * LEAP, chain));
    }
    let mut with_one_more = read.clone();
    with_one_more.mines += 1;
    let chances = finish(count::chances(&with_one_more, &read.clues(), &mut Budget(ALLOWANCE)))?;
    let found = read.facts.find(Fact::Mine).len();
    (chances[goal] > 0.0).then(|| (CLAUSE * found / 2 + LEAP * (1 + survey.mines - found), total))
}
