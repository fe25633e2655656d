//! A screen of BSD robots: `@` for the player, `+` for a robot and `*` for a heap, in a frame.

use crate::games::bugs::SPEC;
use crate::games::bugs::settings::mark;
use crate::games::posted;
use crate::model::action::Refusal;
use crate::model::board::{Board, EMPTY, HERO};

use crate::model::message::{Message, msg};
use crate::model::workshop::Adopted;

pub fn robots(text: &str) -> Result<Option<Adopted>, Refusal> {
    let rows = match posted::in_frame(&posted::rows(text)) {
        Some(rows) => rows?,
        None if text.contains('@') && text.contains('+') => return Err(msg!("posted-robots-unframed")),
        None => return Ok(None),
    };
    // The legend beside the frame has these signs too, so only what is inside counts.
    if !rows.iter().any(|(row, _)| row.contains(&'@') || row.contains(&'+')) {
        return Ok(None);
    }
    let mut marks = posted::empty_board(&SPEC, rows[0].0.len(), rows.len())?;
    for at in marks.size().cells() {
        let (row, line) = &rows[usize::from(at.y)];
        marks[at] = match row[usize::from(at.x)] {
            ' ' | '.' => EMPTY,
            '@' => HERO,
            '+' => mark::BUG,
            '*' => mark::RUBBLE,
            sign => {
                let cause = msg!("posted-robots-sign", sign = Message::quoted(&sign.to_string()));
                return Err(msg!("board-line", line = *line, cause));
            }
        };
    }
    let (players, robots, heaps) =
        (marks.find(HERO).len(), marks.find(mark::BUG).len(), marks.find(mark::RUBBLE).len());
    match (players, robots) {
        (1, 1..) => {
            Ok(Some(Adopted { board: Board::new(marks), note: msg!("posted-robots", robots, heaps) }))
        }
        (1, 0) => Err(msg!("posted-robots-or-mines")),
        _ => Err(msg!("posted-robots-players", players)),
    }
}
