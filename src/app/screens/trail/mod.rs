//! The Trail: its map, and one of its boards at the table.

mod board;
pub mod boards;
mod kit;
mod lesson;
mod map;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use board::{TrailBoard, TrailIntent};
pub use map::TrailMap;

use super::{CurrentScreen, game};
use crate::app::context::Context;
use crate::app::library::{Library, TRAIL_BOARDS};
use crate::app::route::Section;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::message::msg;

/// The map keeps later boards shut, but a friend's link to one opens it.
pub async fn open(game: Option<Kind>, number: &str, context: &Context) -> Result<CurrentScreen, Refusal> {
    let is_unfinished = |&kind: &Kind| boards_won(kind, &context.library) < TRAIL_BOARDS;
    let kind = game.or(Kind::ALL.into_iter().find(is_unfinished)).unwrap_or(Kind::ALL[0]);
    if number.is_empty() {
        return Ok(CurrentScreen::TrailMap(TrailMap::new(kind)));
    }
    let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    board::open(kind, index.ok_or(no_such_board())?, context).await
}

pub async fn open_next_board(kind: Kind, context: &Context) -> Result<CurrentScreen, Refusal> {
    let open = boards::open_boards(&context.library.trail_stars(kind));
    board::open(kind, open.first().copied().unwrap_or(0), context).await
}

pub fn boards_won(kind: Kind, library: &Library) -> usize {
    library.trail_stars(kind).into_iter().filter(|&stars| stars > 0).count()
}

/// A newcomer has neither won the first chapter nor begun a full game.
fn is_newcomer(kind: Kind, library: &Library) -> bool {
    knows_only_trail(kind, library) && boards_won(kind, library) < boards::CHAPTER_BOARDS
}

/// Play leads to the Trail until the player begins a full game, or has won every board.
pub fn is_where_play_leads(kind: Kind, library: &Library) -> bool {
    knows_only_trail(kind, library) && boards_won(kind, library) < TRAIL_BOARDS
}

fn knows_only_trail(kind: Kind, library: &Library) -> bool {
    let has_own_game = [true, false].into_iter().any(|fair| game::own_game(kind, fair, library).is_some());
    !has_own_game && !library.is_taught(kind)
}

fn no_such_board() -> Refusal {
    msg!("trail-no-such-board", most = TRAIL_BOARDS)
}

fn board_address(kind: Kind, index: usize) -> String {
    Section::Trail.address(Some(kind), &(index + 1).to_string())
}

fn map_address(kind: Kind) -> String {
    Section::Trail.address(Some(kind), "")
}
