//! Fits a game to the terminal. The board comes first, and the words round it take what is left.

use super::draw::Sketch;
use super::{draw, say};
use crate::model::message::msg;
use std::ops::Range;

/// Fewer rows or columns of a board than this show too little to play by.
const FEWEST_CELLS: usize = 5;

/// The stretch of a board that fits, which follows the hero.
fn window(hero: u8, length: u8, room: usize) -> Option<Range<u8>> {
    let shown = room.min(length.into()) as u8;
    let first = hero.saturating_sub(shown / 2).min(length - shown);
    (room >= FEWEST_CELLS.min(length.into())).then_some(first..first + shown)
}

pub fn fit(sketch: &Sketch, (columns, rows): (u16, u16)) -> String {
    let columns = usize::from(columns);
    let rows = usize::from(rows);
    let wrapped =
        |text: &str| -> Vec<String> { textwrap::wrap(text, columns).into_iter().map(String::from).collect() };
    let picture = &sketch.picture;
    let size = picture.scene.tiles.size();
    let followed = picture.cursor.unwrap_or(picture.scene.hero);
    let mut message = wrapped(&sketch.message);
    // The column letters, the figures and the words stay, though a long proof may lose its start.
    let letter_lines = 1 + usize::from(size.width > 26);
    let reserved = letter_lines + 1 + message.len().min((rows / 4).max(2));
    let across = window(followed.x, size.width, columns.saturating_sub(4) / draw::cell_width(picture.world));
    let down = window(followed.y, size.height, rows.saturating_sub(reserved));
    let (Some(across), Some(down)) = (across, down) else {
        return wrapped(&say(&msg!("terminal-too-small"))).join("\n");
    };
    let board = draw::board(picture, across, down);
    let mut room = rows - board.len() - 1;
    message.drain(..message.len().saturating_sub(room));
    room -= message.len();
    // The rest is shown whole or not at all, the most useful first.
    let mut if_it_fits = |text: &str| {
        let lines = wrapped(text);
        if lines.len() > room {
            return Vec::new();
        }
        room -= lines.len();
        lines
    };
    let keys = if_it_fits(&sketch.keys);
    let legend = if_it_fits(&sketch.legend);
    let title = if_it_fits(&sketch.title);
    let goal = if_it_fits(&sketch.goal);
    let meters = sketch.meters.chars().take(columns).collect();
    [title, vec![meters], board, legend, goal, message, keys].concat().join("\n")
}

#[test]
fn a_small_terminal_shows_the_board_first_or_says_that_it_is_too_small() {
    let session = crate::app::session::Session::open("b1-2c0c10r78564-4809748-zhknq2k").unwrap();
    let sketch = Sketch::of(&crate::app::table::Table::ready(session));
    for (columns, rows) in (1..90).step_by(7).flat_map(|columns| (1..30).map(move |rows| (columns, rows))) {
        let screen = fit(&sketch, (columns, rows));
        let is_too_small = screen.replace('\n', " ").contains("too small") || columns < 8;
        assert!(is_too_small || screen.contains('@') && screen.lines().count() <= rows.into(), "{screen}");
        assert!(!is_too_small || columns < 30 || rows < 10, "{columns}×{rows}");
    }
    assert_eq!(fit(&sketch, (30, 10)).lines().filter(|line| line.contains(". . .")).count(), 6);
}
