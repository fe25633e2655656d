//! Timmy in the puzzles, the Trail and the editor.

mod candidates;
mod guesses;
mod posted;
mod puzzle;
mod way_in;

use super::measure::Walker;
use super::rules::Rules;
use super::scene;
use super::settings::mark;
use crate::model::board::{Board, HERO};
use crate::model::message::{Label, Message, msg};
use crate::model::work::Budget;
use crate::model::workshop::Workshop;

pub static WORKSHOP: Workshop = Workshop {
    themes: &puzzle::THEMES,
    stock: include_str!("../../../../assets/puzzles/timmy.txt"),
    candidates: candidates::from_random_board,
    appraise: puzzle::appraise,
    guesses: guesses::at,
    restage: |stage| Some(stage.clone()),
    trail: include_str!("../../../../assets/trail/timmy.txt"),
    brushes: &[
        (HERO, "scout", Label("mark-hero")),
        (mark::MINE, "mine", Label("timmy-mine")),
        (mark::EXIT, "exit", Label("timmy-exit")),
        (mark::MAPPED, "sand", Label("edit-mapped")),
        (mark::FRIEND, "friend", Label("timmy-friend")),
        (mark::SIGNPOST, "signpost", Label("timmy-signpost")),
    ],
    first_draft: "timmy\n@......\n.......\n...*...\n.......\n.......\n......e",
    plan: |board| scene::of(&Rules::start(board).with_secrets_shown()),
    measure: |board| Box::pin(measure(board)),
    adopt: |posted| {
        Box::pin(async {
            let Some(mines) = posted::minefield(posted)? else { return Ok(None) };
            way_in::choose(mines).await.map(Some)
        })
    },
};

async fn measure(board: &Board) -> Message {
    match Walker::new(board).insights(&mut { Budget::JOB }).await {
        Some(insights) => msg!("edit-insights", insights),
        None => Message::NONE,
    }
}
