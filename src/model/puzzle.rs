//! A puzzle: a position, what it asks, and the rating that its proof earns.

use super::action::Action;
use super::advice::Reason;
use super::board::Board;
use super::grid::Pos;
use super::message::Message;
use super::proof::{Step, Technique};
use super::scene::Ghost;
use std::ops::RangeInclusive;

pub const RATINGS: RangeInclusive<u32> = 600..=2400;
/// What each move of a line adds to a rating, after the first.
const MOVE: u32 = 200;
/// By how much a rule of thumb may beat a random answer.
pub const MOST_EDGE: f64 = 0.15;

/// The puzzles whose hardest step uses one technique.
#[derive(Debug, PartialEq)]
pub struct Theme {
    pub technique: &'static Technique,
    /// The rating of a proof that is this one step, in its plainest form.
    pub alone: u32,
    /// What such a step adds to the rating of a longer proof.
    pub as_extra_step: u32,
    /// What each clue of such a step adds, after the first.
    pub per_clue: u32,
    /// Its name in the addresses and saved tries of an earlier release.
    pub former_name: Option<&'static str>,
    /// For a technique of an extra rule, the number of the Trail's board that teaches the rule.
    pub taught_on: Option<usize>,
}

impl Theme {
    pub const fn new(technique: &'static Technique, alone: u32, as_extra_step: u32) -> Self {
        Self { technique, alone, as_extra_step, per_clue: 0, former_name: None, taught_on: None }
    }

    pub const fn per_clue(self, per_clue: u32) -> Self {
        Self { per_clue, ..self }
    }

    pub const fn formerly(self, name: &'static str) -> Self {
        Self { former_name: Some(name), ..self }
    }

    pub const fn taught_on(self, board: usize) -> Self {
        Self { taught_on: Some(board), ..self }
    }

    pub fn id(&self) -> &'static str {
        self.technique.id
    }

    pub fn name(&self) -> Message {
        self.technique.name()
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.id() == name || self.former_name == Some(name)
    }
}

/// A position, as a board and the moves that lead there.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub board: Board,
    pub moves: Vec<Action>,
}

impl From<Board> for Stage {
    fn from(board: Board) -> Self {
        Self { board, moves: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub stage: Stage,
    pub task: Task,
    /// The easiest proof of an answer. A position to mend has none, and no grading.
    pub proof: Reason,
    pub grading: Option<Grading>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grading {
    pub theme: &'static Theme,
    pub rating: u32,
}

impl Puzzle {
    /// Graded by the easiest of some proofs. `None` if none of them has steps.
    pub fn new(
        stage: &Stage,
        task: Task,
        proofs: impl IntoIterator<Item = Reason>,
        themes: &'static [Theme],
    ) -> Option<Self> {
        let graded = proofs.into_iter().filter_map(|proof| Some((Grading::of(&proof.steps, themes)?, proof)));
        let (grading, proof) = graded.min_by_key(|(grading, _)| grading.rating)?;
        Some(Self { stage: stage.clone(), task, proof, grading: Some(grading) })
    }

    pub fn to_mend(stage: Stage) -> Self {
        Self { stage, task: Task::Mend, proof: Reason::default(), grading: None }
    }

    pub fn pick(&self) -> Option<&Pick> {
        if let Task::Pick(pick) = &self.task { Some(pick) } else { None }
    }
}

impl Grading {
    /// The hardest step sets the theme and the least rating. Each other step, clue and move adds to that.
    fn of(steps: &[Step], themes: &'static [Theme]) -> Option<Self> {
        let theme =
            themes.iter().rfind(|theme| steps.iter().any(|step| step.technique == theme.technique))?;
        let mut rating = theme.alone;
        let mut moves = 0;
        for step in steps {
            let own = themes.iter().find(|theme| theme.technique == step.technique)?;
            rating += own.as_extra_step + own.per_clue * (step.clues().len() as u32).saturating_sub(1);
            moves += step.playout.as_ref().map_or(0, |playout| playout.moves.len() as u32);
        }
        rating += MOVE * moves.saturating_sub(1);
        Some(Self { theme, rating: (rating - theme.as_extra_step).clamp(*RATINGS.start(), *RATINGS.end()) })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// Play the one shortest win.
    Win(Vec<Action>),
    Pick(Pick),
    /// Find any way forward that a review would not fault.
    Mend,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    /// What is wanted of the cell: its name in JSON and in the catalogue.
    pub ask: &'static str,
    pub answers: Vec<Pos>,
    /// The cells that count as a try.
    pub choices: Vec<Pos>,
    /// Why a choice is right or wrong, where "why not here?" would not say.
    pub reasons: Vec<(Pos, Reason)>,
    /// What a right answer brings to light.
    pub found: Vec<Ghost>,
}

impl Pick {
    pub fn reason_for(&self, at: Pos) -> Option<Reason> {
        self.reasons.iter().find(|(cell, _)| *cell == at).map(|(_, reason)| reason.clone())
    }

    /// The chance of a right answer from tapping any one of some cells.
    pub fn chance_among(&self, cells: &[Pos]) -> f64 {
        let right = cells.iter().filter(|at| self.answers.contains(at)).count();
        right as f64 / cells.len().max(1) as f64
    }

    /// The same, for the choices that rank lowest. Those with no rank are passed over.
    pub fn chance_at_least<T: Ord>(&self, rank: impl Fn(Pos) -> Option<T>) -> f64 {
        let least = self.choices.iter().filter_map(|&at| rank(at)).min();
        let mut cells = self.choices.clone();
        cells.retain(|&at| least.is_some() && rank(at) == least);
        self.chance_among(&cells)
    }
}

/// The chances of a right answer with no reasoning.
#[derive(Debug, Default)]
pub struct Guesses {
    pub at_random: f64,
    /// Each with its name in the manual.
    pub by_rules_of_thumb: Vec<(&'static str, f64)>,
}

impl Guesses {
    pub fn has_shortcut(&self) -> bool {
        self.by_rules_of_thumb.iter().any(|&(_, chance)| chance > self.at_random + MOST_EDGE)
    }
}
