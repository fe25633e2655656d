//! Wumpus in the puzzles, the Trail and the editor.

mod candidates;
mod guesses;
mod puzzle;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::measure::{Depth, Hunter};
use super::rules::Rules;
use super::scene;
use super::settings::mark;
use crate::model::board::{Board, HERO};
use crate::model::message::{Label, Message, msg};
use crate::model::scene::{Ground, Scene};
use crate::model::work::{Budget, done};
use crate::model::workshop::Workshop;

pub static WORKSHOP: Workshop = Workshop {
    themes: &puzzle::THEMES,
    stock: include_str!("../../../../assets/puzzles/wumpus.txt"),
    candidates: candidates::from_random_board,
    appraise: puzzle::appraise,
    guesses: guesses::at,
    restage: puzzle::restage,
    trail: include_str!("../../../../assets/trail/wumpus.txt"),
    brushes: &[
        (HERO, "hunter", Label("mark-hero")),
        (mark::WUMPUS, "wumpus", Label("wumpus-mark")),
        (mark::PIT, "pit", Label("wumpus-pit")),
        (mark::BAT, "bat", Label("wumpus-bat")),
        (mark::SLASH, "bend", Label("edit-slash")),
        (mark::BACKSLASH, "other-bend", Label("edit-backslash")),
        (mark::ROCK, "boulder", Label("tile-rock")),
    ],
    first_draft: "wumpus\n......\n.@....\n......\n......\n....w.\n......",
    plan,
    measure: |board| done(measure(board)),
    adopt: |_| done(Ok(None)),
};

fn plan(board: &Board) -> Scene {
    let mut scene = scene::of(&Rules::start(board).with_secrets_shown());
    for at in board.marks.size().select(&|at| scene.tiles[at].ground == Ground::DarkRoom) {
        scene.tiles[at].ground = Ground::ExploredRoom;
    }
    scene
}

fn measure(board: &Board) -> Message {
    /// The hunter takes no pause, so this is all that the page can spare.
    const ALLOWANCE: usize = 2_000_000;
    match Hunter::new(board).depth(&mut Budget(ALLOWANCE)) {
        Some(Depth { insights, .. }) => msg!("edit-insights", insights),
        None => Message::NONE,
    }
}
