//! How a game describes itself. Shared code reads this, and never asks which game it has.

use super::action::{Action, Ending, Refusal, Tool};
use super::board::{Board, HERO, Key, Quota, STRICT};
use super::grid::{Dir, Pos, Size};
use super::message::{Label, Message, msg};
use super::options::{DealOption, Level, Options, Sizes};
use super::proof::{Fact, Technique};
use super::rng::Rng;
use super::work::Work;

pub struct Spec {
    /// Names the game in files, addresses and commands. Its first letter starts the game's codes.
    pub word: &'static str,
    pub world: World,

    /// The marks of a board file. Game codes number them, so new ones go at the end. At most eight.
    pub marks: &'static [u8],
    pub quotas: &'static [Quota],
    pub keys: &'static [Key],
    pub largest: Size,
    /// Whether any amount of luck could win a board.
    pub can_be_won: fn(&Board) -> bool,
    /// Why a board cannot be Strict, whose verdicts must be exact with no budget.
    pub too_much_for_strict: fn(&Board) -> Option<Refusal>,
    /// The game's own fields of `rate --json`, for a board that is fair.
    #[cfg(not(target_arch = "wasm32"))]
    pub rate: fn(&Board) -> serde_json::Value,

    pub sizes: Sizes,
    /// In the order of their fields in a game code. The first is the one that a level sets.
    pub options: &'static [DealOption],
    /// The value that a level gives the first option.
    pub level: fn(Level) -> u64,
    /// Won games follow each other as the rounds of a run, which the first option counts.
    pub has_runs: bool,
    /// The round whose win ends an Expert run.
    pub last_expert_round: u64,
    pub has_score: bool,
    /// The endings that the statistics count one by one.
    pub tally: &'static [Ending],
    /// The board that a random stream stands for. This is frozen, and no solver has a say in it.
    pub lay_out: fn(&Options, &mut Rng) -> Board,
    /// For Expert, also whether it is deep enough.
    pub is_fair: for<'a> fn(&'a Board, &'a Options) -> Work<'a, bool>,

    /// The ways of reasoning that its proofs use, from the easiest up.
    pub techniques: &'static [&'static Technique],
    /// For each thing that is hidden, the fact that it is there.
    pub hidden: &'static [&'static Fact],

    pub steps: &'static [Dir],
    /// The game's own buttons.
    pub verbs: &'static [Verb],
    pub space_bar: Control,
    pub aim: Option<Aim>,
    pub travel: Travel,
    pub pencil_marks: &'static [PencilMark],

    /// The rules in a few lines.
    pub help: &'static [Legend],
}

/// The style that a board is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum World {
    Cloth,
    Meadow,
    Cave,
}

pub struct Verb {
    pub control: Control,
    pub label: Label,
    /// The id of a drawing in `assets/art.svg`.
    pub icon: &'static str,
    /// A longer explanation, where the label needs one.
    pub about: Option<Label>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Stay,
    Use(&'static Tool),
    /// Makes the moves that need no thought.
    Hurry,
    Aim,
    Odds,
    Pencil,
}

/// What a step becomes with Shift, a right click or the Aim button.
pub struct Aim {
    pub action: fn(Dir) -> Action,
    pub prompt: Label,
    /// It cannot lose the game, so it may be kept on.
    pub is_harmless: bool,
}

/// A note of the player's own on a cell. It says nothing true or false.
#[derive(Debug, PartialEq)]
pub struct PencilMark {
    /// Its name in saved games.
    pub word: &'static str,
    pub art: &'static str,
    pub glyph: char,
    pub name: Label,
    /// The guard holds back a step onto it.
    pub is_deadly: bool,
}

pub const SAFE_MARK: PencilMark =
    PencilMark { word: "safe", art: "tick", glyph: '+', name: Label("pencil-safe"), is_deadly: false };

/// What a click on a far cell does.
#[derive(Clone, Copy, PartialEq)]
pub enum Travel {
    Nothing,
    /// Walks as near to it as is plainly safe.
    Nearest,
    /// Walks up to it if a plainly safe way leads there.
    Reachable,
}

#[derive(Debug, PartialEq)]
pub struct Legend {
    /// Drawings, one over another.
    pub art: &'static [&'static str],
    pub says: Label,
}

/// What is wrong with a hand-made board, and the cell to blame if there is one.
pub struct Flaw {
    pub at: Option<Pos>,
    pub cause: Refusal,
}

static ONE_HERO: Quota = Quota { marks: &[HERO], name: Label("mark-hero"), needed: true, most: 1 };

impl Spec {
    pub fn title(&self) -> Message {
        msg!("game-title", game = self.word)
    }

    pub fn short_title(&self) -> Message {
        msg!("game-short-title", game = self.word)
    }

    pub fn goal(&self) -> Message {
        msg!("game-goal", game = self.word)
    }

    /// What Strict means in this game.
    pub fn strictness(&self) -> Message {
        msg!("strict-means", game = self.word)
    }

    pub fn levelled(&self) -> &'static DealOption {
        &self.options[0]
    }

    pub fn tools(&self) -> impl Iterator<Item = &'static Tool> + use<> {
        self.verbs.iter().filter_map(|verb| match verb.control {
            Control::Use(tool) => Some(tool),
            _ => None,
        })
    }

    /// Checks that a board has the marks that the game needs, and no more than it allows.
    pub fn check(&self, board: &Board) -> Result<(), Flaw> {
        for Quota { marks, name, needed, most } in [&ONE_HERO].into_iter().chain(self.quotas) {
            let cells = board.marks.size().select(&|at| marks.contains(&board.marks[at]));
            let name = *name;
            let mark = char::from(marks[0]).to_string();
            if cells.is_empty() && *needed {
                return Err(Flaw { at: None, cause: msg!("board-lacks", name, mark) });
            }
            if let Some(&at) = cells.get(*most) {
                return Err(Flaw {
                    at: Some(at),
                    cause: msg!("board-too-many", most = *most, name, mark, at),
                });
            }
        }
        if board.setting(&STRICT).is_some()
            && let Some(cause) = (self.too_much_for_strict)(board)
        {
            return Err(Flaw { at: None, cause });
        }
        Ok(())
    }
}
