//! What a game gives to the puzzles, the Trail and the editor.

use super::action::{Action, Refusal};
use super::advice::Reason;
use super::board::Board;
use super::grid::Pos;
use super::message::{Label, Message};
use super::rng::Rng;
use super::scene::{Ghost, Scene};
use super::work::Work;
use std::ops::RangeInclusive;

pub const RATINGS: RangeInclusive<u32> = 600..=2400;

pub struct Workshop {
    pub themes: &'static [&'static str],
    /// Positions from one random board that may be puzzles of about some rating. It takes no pause, so it must be brief.
    pub candidates: fn(u32, &mut Rng) -> Vec<Stage>,
    /// Proves that a position is a puzzle, and rates it.
    pub appraise: fn(&Stage) -> Option<Puzzle>,
    /// The same position by a way that leaves nothing to chance, and so can be mirrored.
    pub restage: fn(&Stage) -> Option<Stage>,
    /// Board files, with a line of `---` between them.
    pub trail: &'static str,
    /// For each mark but the empty one, its drawing and its name.
    pub brushes: &'static [(u8, &'static str, Label)],
    /// The board file that a new draft starts as.
    pub first_draft: &'static str,
    /// A board with its secrets on show, for the one who is making it.
    pub plan: fn(&Board) -> Scene,
    /// How deep a fair board is, in words.
    pub measure: fn(&Board) -> Work<'_, Message>,
    /// Reads a board in another program's form, if it is one of this game's.
    pub adopt: for<'a> fn(&'a Posted) -> Work<'a, Adoption>,
}

pub type Adoption = Result<Option<Adopted>, Refusal>;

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
    pub theme: &'static str,
    pub rating: u32,
}

impl Puzzle {
    /// `depth` is a game's own estimate on the scale of ratings.
    pub fn new(stage: &Stage, task: Task, theme: &'static str, depth: usize) -> Self {
        let rating = (depth as u32 / 10 * 10).clamp(*RATINGS.start(), *RATINGS.end());
        Self { stage: stage.clone(), task, theme, rating }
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
    /// Why a choice is wrong, where "why not here?" would not say.
    pub objections: Vec<(Pos, Reason)>,
    /// What a right answer brings to light.
    pub found: Vec<Ghost>,
}

/// A file or a pasted text that is neither a code nor a board file.
pub struct Posted {
    pub bytes: Vec<u8>,
    pub text: String,
}

pub struct Adopted {
    pub board: Board,
    /// What was read, and what had to be chosen.
    pub note: Message,
}
