//! What a game gives to the puzzles, the Trail and the editor.

use super::action::Refusal;
use super::board::Board;
use super::message::{Label, Message};
use super::puzzle::{Guesses, Puzzle, Stage, Theme};
use super::rng::Rng;
use super::scene::Scene;
use super::work::Work;

pub struct Workshop {
    /// One for each technique, from the easiest up.
    pub themes: &'static [Theme],
    /// The puzzles that have been found ahead of time, as `puzzles::stock` reads them.
    pub stock: &'static str,
    /// Positions from one random board that may be puzzles. It takes no pause, so it must be brief.
    pub candidates: fn(&mut Rng) -> Vec<Stage>,
    /// Proves that a position is a puzzle, and rates it.
    pub appraise: fn(&Stage) -> Option<Puzzle>,
    /// How some ways of answering without reasoning do on a puzzle.
    pub guesses: fn(&Puzzle) -> Guesses,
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

impl Workshop {
    pub fn theme(&self, name: &str) -> Option<&'static Theme> {
        self.themes.iter().find(|theme| theme.is_called(name))
    }
}

pub type Adoption = Result<Option<Adopted>, Refusal>;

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
