//! Picks a drawn minefield out of whatever is written round it.

use super::signs::{self, MINE};
use crate::games::posted::{self, Line};
use crate::model::action::Refusal;
use crate::model::message::msg;

pub struct Drawing {
    pub lines: Vec<Line>,
    pub is_framed: bool,
}

pub fn drawing(lines: &[Line]) -> Result<Option<Drawing>, Refusal> {
    let mut framed = posted::frames(lines)?;
    // A heading may have a frame of its own.
    framed.retain(|rows| rows.iter().any(|row| !row.is_blank() && !signs::has_word(&row.text)));
    let is_framed = !framed.is_empty();
    let fields = if is_framed { framed } else { bare_fields(lines)? };
    let Some(first) = fields.first() else { return Ok(None) };
    if let Some(second) = fields.get(1) {
        // In a field with dashes for its empty cells, an empty row only seems to part two fields.
        if let Some(row) = first.iter().find(|row| row.text.contains('-')) {
            return Err(signs::unknown(row, "-"));
        }
        let start = second.iter().find(|line| !line.is_blank()).unwrap_or(&second[0]);
        return Err(start.refusal(msg!("board-second")));
    }
    Ok(Some(Drawing { lines: without_table_rules(first), is_framed }))
}

fn is_table_rule(line: &Line) -> bool {
    signs::is_ruled(&line.text) && (line.text.contains('|') || line.text.contains("-+-"))
}

fn without_table_rules(lines: &[Line]) -> Vec<Line> {
    lines.iter().filter(|line| !is_table_rule(line)).cloned().collect()
}

/// The stretches between lines of words and ruled lines that look like minefields.
fn bare_fields(lines: &[Line]) -> Result<Vec<Vec<Line>>, Refusal> {
    let lines = without_table_rules(lines);
    let ends_a_field = |line: &Line| signs::has_word(&line.text) || signs::is_ruled(&line.text);
    let fields: Vec<Vec<Line>> =
        lines.split(ends_a_field).filter(|stretch| is_field(stretch)).map(<[Line]>::to_vec).collect();
    if !fields.is_empty() {
        for pair in lines.windows(2) {
            check_is_no_row(&pair[0], &pair[1])?;
            check_is_no_row(&pair[1], &pair[0])?;
        }
    }
    Ok(fields)
}

/// A field in the wrong signs counts too, so that its signs can be named as the cause.
fn is_field(stretch: &[Line]) -> bool {
    let rows: Vec<&str> =
        stretch.iter().filter(|line| !line.is_blank()).map(|line| line.text.trim()).collect();
    let is_divider = matches!(rows[..], [only] if only.replace(' ', "") == "***");
    // A hero belongs to a board file, which has lost its game's name.
    let has_hero = rows.iter().any(|row| row.contains('@'));
    let has_mines =
        rows.iter().any(|row| row.contains(MINE) && (signs::is_row(row) || signs::count(row) > 3));
    let has_empty_row = rows.iter().any(|row| signs::is_row(row) && row.matches('.').count() > 3);
    let has_even_rows = rows.windows(2).any(|pair| are_even(pair[0], pair[1]));
    !is_divider && !has_hero && (has_mines || has_empty_row || has_even_rows)
}

/// Whether two lines draw the same number of cells, as letters or as the fields of a table.
fn are_even(one: &str, other: &str) -> bool {
    let pieces = |row| signs::pieces(row).count();
    let has_same_letters = signs::count(one) > 2 && signs::count(one) == signs::count(other);
    let has_same_pieces = pieces(one) > 2 && pieces(one) == pieces(other);
    has_same_letters || has_same_pieces
}

/// A row with a word in it would pass for a heading, and be lost in silence. It gives itself away
/// by having about as many signs as the row next to it.
fn check_is_no_row(line: &Line, neighbour: &Line) -> Result<(), Refusal> {
    let width = signs::count(&neighbour.text);
    if width == 0 || !signs::is_row(&neighbour.text) || !signs::has_word(&line.text) {
        return Ok(());
    }
    let is_number = |piece: &str| {
        piece.len() > 1 && piece.len() != width && !piece.starts_with('0') && piece.parse::<f64>().is_ok()
    };
    let (cells, words): (Vec<&str>, Vec<&str>) =
        signs::pieces(&line.text).partition(|piece| signs::is_row(piece));
    let cells: usize = cells.into_iter().filter(|piece| !is_number(piece)).map(str::len).sum();
    match words.first() {
        Some(word) if cells >= 3 && cells + 1 >= width => Err(signs::unknown(line, word)),
        _ => Ok(()),
    }
}
