//! Puzzles of Timmy: small fields where just one or two cells can be proved safe, or the hatch can be placed.
//!
//! The coach counts every layout, so no right answer is missed.

use crate::games::timmy::coach::Coach;
use crate::games::timmy::proof::TECHNIQUES;
use crate::games::timmy::rules::Rules;
use crate::games::timmy::survey::{Cell, Survey};
use crate::games::timmy::{scene, why};
use crate::model::grid::Size;
use crate::model::puzzle::{Pick, Puzzle, Stage, Task, Theme};
use crate::model::work::{Budget, finish};

pub static THEMES: [Theme; 7] = {
    let [one_number, inside, overlap, suppose, count, rings, mined_site] = TECHNIQUES;
    [
        Theme::new(one_number, 600, 200),
        Theme::new(inside, 650, 550).per_clue(100).formerly("pair"),
        Theme::new(overlap, 950, 700).per_clue(100),
        Theme::new(suppose, 1200, 700).per_clue(150).formerly("chain"),
        Theme::new(count, 1050, 700).per_clue(200).formerly("total"),
        Theme::new(rings, 700, 0).per_clue(100).taught_on(21),
        Theme::new(mined_site, 800, 0).per_clue(50).taught_on(23),
    ]
};
const LARGEST: Size = Size::new(10, 8);
/// A few milliseconds. A position that takes more to settle is passed over.
const ALLOWANCE: usize = 1_500_000;

pub fn position(stage: &Stage) -> Option<Survey> {
    let mut rules = Rules::start(&stage.board);
    for &action in &stage.moves {
        rules.play(action).ok()?;
    }
    Some(rules.known().clone())
}

pub fn appraise(stage: &Stage) -> Option<Puzzle> {
    if !stage.board.marks.size().fits_in(LARGEST) {
        return None;
    }
    let survey = &position(stage)?;
    if survey.is_rescue || survey.ending.is_some() {
        return None;
    }
    let budget = &mut Budget(ALLOWANCE);
    let coach = finish(Coach::new(survey, budget));
    if survey.is_buried() {
        find_the_hatch(stage, survey, &coach, budget)
    } else {
        find_a_safe_cell(stage, survey, &coach, budget)
    }
}

fn find_a_safe_cell(stage: &Stage, survey: &Survey, coach: &Coach, budget: &mut Budget) -> Option<Puzzle> {
    let choices = survey.cells.find(Cell::Unknown);
    if choices.iter().any(|&at| coach.risk(at).is_none() || survey.is_plainly_safe(at)) {
        return None;
    }
    let mut answers = choices.clone();
    answers.retain(|&at| coach.risk(at) == Some(0.0));
    if answers.len() > 2 {
        return None;
    }
    let proofs: Vec<_> = answers.iter().filter_map(|&at| finish(coach.prove(at, budget))).collect();
    let pick = Pick { ask: "safe", answers, choices, reasons: Vec::new(), found: Vec::new() };
    Puzzle::new(stage, Task::Pick(pick), proofs, &THEMES)
}

fn find_the_hatch(stage: &Stage, survey: &Survey, coach: &Coach, budget: &mut Budget) -> Option<Puzzle> {
    let hatch = coach.hatch()?;
    let proof = finish(coach.prove_hatch(hatch, budget));
    let choices = survey.size.select(&|at| !survey.paved.contains(&at) && survey.cells[at] != Cell::Flagged);
    let mut reasons: Vec<_> =
        choices.iter().filter_map(|&at| Some((at, why::off_ring(survey, at)?))).collect();
    reasons.push((hatch, proof.clone()));
    let found = vec![(hatch, scene::IS_HATCH.figure)];
    let pick = Pick { ask: "hatch", answers: vec![hatch], choices, reasons, found };
    Puzzle::new(stage, Task::Pick(pick), [proof], &THEMES)
}
