//! Minefields as other programs save them and people post them.
//!
//! A drawn one is read in three steps: `find` picks its lines out of the text, `headers` takes off
//! a size line and the numbers of rows and columns, and `cells` turns what is left into mines.

mod cells;
mod find;
mod headers;
mod mbf;
mod rawvf;
mod signs;

use crate::games::posted;
use crate::model::action::Refusal;
use crate::model::grid::Grid;
use crate::model::workshop::Posted;

/// The mines, on an otherwise empty board. `None` if there is nothing like a minefield.
pub fn minefield(Posted { bytes, text }: &Posted) -> Result<Option<Grid<u8>>, Refusal> {
    if mbf::is_one(bytes) {
        return mbf::read(bytes).map(Some);
    }
    let lines = posted::lines(text);
    if let Some(mines) = rawvf::read(&lines)? {
        return Ok(Some(mines));
    }
    if let Some(mines) = mbf::read_hex(&lines)? {
        return Ok(Some(mines));
    }
    match find::drawing(&lines)? {
        Some(drawing) => headers::read(&drawing.lines, drawing.is_framed).map(Some),
        None => Ok(None),
    }
}
