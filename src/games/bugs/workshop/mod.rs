//! Bugs in the puzzles, the Trail and the editor.

mod candidates;
mod guesses;
mod posted;
mod puzzle;
mod solved;

use super::rules::Rules;
use super::settings::mark;
use super::{scene, search};
use crate::model::advice::Outlook;
use crate::model::board::{Board, HERO};
use crate::model::message::{Label, Message, msg};
use crate::model::work::{Budget, done};
use crate::model::workshop::Workshop;

pub static WORKSHOP: Workshop = Workshop {
    themes: &puzzle::THEMES,
    stock: include_str!("../../../../assets/puzzles/bugs.txt"),
    candidates: candidates::from_random_board,
    appraise: puzzle::appraise,
    guesses: guesses::at,
    restage: |stage| puzzle::position(stage).map(|chase| puzzle::stage_of(&chase)),
    trail: include_str!("../../../../assets/trail/bugs.txt"),
    brushes: &[
        (HERO, "hero", Label("mark-hero")),
        (mark::BUG, "bug", Label("bugs-bug")),
        (mark::FAST_BUG, "fast-bug", Label("bugs-fast-bug")),
        (mark::RUBBLE, "rubble", Label("bugs-rubble")),
        (mark::WALL, "wall", Label("tile-wall")),
    ],
    first_draft: "bugs\n.......\n.b...b.\n.......\n.......\n.......\n...@...\n.......",
    plan: |board| scene::of(Rules::start(board).known()),
    measure: |board| Box::pin(measure(board)),
    adopt: |posted| done(posted::robots(&posted.text)),
};

async fn measure(board: &Board) -> Message {
    match search::plan(Rules::start(board).known(), &mut { Budget::JOB }).await.outlook {
        Outlook::Win { par, exact } => msg!("edit-par", par, exact),
        Outlook::NeedsLuck | Outlook::Unknown => Message::NONE,
    }
}
