//! A screen of BSD robots: `@` for the player, `+` for a robot and `*` for a heap, in a frame.

use crate::games::bugs::SPEC;
use crate::games::bugs::settings::mark;
use crate::games::posted::{self, Line};
use crate::model::action::Refusal;
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::{Grid, Pos};
use crate::model::message::{Message, msg};
use crate::model::workshop::Adopted;

pub fn robots(text: &str) -> Result<Option<Adopted>, Refusal> {
    let lines = posted::lines(text);
    let mut screens = posted::frames(&lines)?;
    // The legend beside the frame has these signs too, so only what is inside counts.
    screens.retain(|rows| draws(rows, '@') || draws(rows, '+'));
    let marks = match &screens[..] {
        [] if draws(&lines, '@') && draws(&lines, '+') => return Err(msg!("posted-robots-unframed")),
        [] => return Ok(None),
        [rows] => read_marks(rows)?,
        [_, second, ..] => return Err(second[0].refusal(msg!("board-second"))),
    };
    let players = marks.find(HERO).len();
    let robots = marks.find(mark::BUG).len();
    let heaps = marks.find(mark::RUBBLE).len();
    if players != 1 {
        return Err(msg!("posted-robots-players", players));
    }
    if robots == 0 {
        return Err(msg!("posted-robots-or-mines"));
    }
    Ok(Some(Adopted { board: Board::new(marks), note: msg!("posted-robots", robots, heaps) }))
}

/// Whether a sign stands among other signs, and not in an address, a sum or a table's border.
fn draws(lines: &[Line], sign: char) -> bool {
    let is_drawing = |word: &str| word.chars().all(|letter| "@+*.|".contains(letter));
    let mut words = lines.iter().flat_map(|line| line.text.split_whitespace());
    words.any(|word| word.contains(sign) && is_drawing(word))
}

/// The rows of a frame are all as wide as the frame.
fn read_marks(rows: &[Line]) -> Result<Grid<u8>, Refusal> {
    let mut marks = posted::empty_board(&SPEC, rows[0].text.chars().count(), rows.len())?;
    for (y, row) in (0..).zip(rows) {
        for (x, sign) in (0..).zip(row.text.chars()) {
            marks[Pos::new(x, y)] = match sign {
                ' ' | '.' => EMPTY,
                '@' => HERO,
                '+' => mark::BUG,
                '*' => mark::RUBBLE,
                other => {
                    let sign = Message::quoted(&other.to_string());
                    return Err(row.refusal(msg!("posted-robots-sign", sign)));
                }
            };
        }
    }
    Ok(marks)
}
