//! Turns the rows of a drawn minefield into mines.
//!
//! A field that writes its empty cells, as dots or zeros, may be indented, spaced and padded at
//! will. In any other a space or an empty field of a table is a cell, so all of those count.

use super::signs::{self, MINE, QUOTES, SEPARATORS};
use crate::games::posted::{self, Line};
use crate::games::timmy::SPEC;
use crate::games::timmy::settings::mark;
use crate::model::action::Refusal;
use crate::model::grid::{Grid, Pos};
use crate::model::message::msg;

pub fn read(lines: &[Line], is_framed: bool) -> Result<Grid<u8>, Refusal> {
    let lines: Vec<Line> = lines.iter().map(without_spoiler_bars).collect();
    let unbarred = without_side_bars(&lines);
    let is_framed = is_framed || unbarred.is_some();
    let lines = unbarred.unwrap_or(lines);
    let separator = SEPARATORS.into_iter().find(|&separator| has(&lines, |letter| letter == separator));
    if let Some(rows) = as_one_column(&lines, separator) {
        return read_picture(&rows, is_framed);
    }
    match separator {
        Some(separator) => read_table(&lines, separator),
        None => read_picture(&lines, is_framed),
    }
}

fn has(lines: &[Line], test: impl Fn(char) -> bool) -> bool {
    lines.iter().any(|line| line.text.contains(&test))
}

pub fn writes_empty_cells(lines: &[Line]) -> bool {
    has(lines, |letter| letter == '.' || letter == '0')
}

/// Chats hide each cell as `||*||`.
fn without_spoiler_bars(line: &Line) -> Line {
    let text = line.text.trim();
    let is_hidden = text.starts_with("||") && text.ends_with("||") && !text.replace("||", "").contains('|');
    if is_hidden { line.with_text(text.replace("||", "")) } else { line.clone() }
}

/// `None` unless every row has a `|` at both ends.
fn without_side_bars(lines: &[Line]) -> Option<Vec<Line>> {
    let inside = |line: &Line| Some(line.with_text(line.text.trim().strip_prefix('|')?.strip_suffix('|')?));
    lines.iter().filter(|line| !line.is_blank()).map(inside).collect()
}

fn unquoted(field: &str) -> Option<&str> {
    field.trim().strip_prefix(QUOTES)?.strip_suffix(QUOTES)
}

/// The rows, if each is whole in one field: a spreadsheet's single column, a program's list of
/// strings, or a picture that is indented with tabs.
fn as_one_column(lines: &[Line], separator: Option<char>) -> Option<Vec<Line>> {
    let mut rows = Vec::new();
    let mut has_long_field = false;
    for line in lines {
        let mut fields =
            line.text.split(|letter| Some(letter) == separator).filter(|field| !field.trim().is_empty());
        let field = fields.next().unwrap_or_default();
        if fields.next().is_some() {
            return None;
        }
        has_long_field |= unquoted(field).unwrap_or(field.trim()).chars().count() > 1;
        rows.push(line.with_text(unquoted(field).unwrap_or(field).trim_matches('\t')));
    }
    let is_wrapped = separator.is_some() || has(lines, |letter| QUOTES.contains(&letter));
    (is_wrapped && has_long_field).then_some(rows)
}

/// A field is one sign or none, so no field can hold a separator, whatever its quotes.
fn read_table(lines: &[Line], separator: char) -> Result<Grid<u8>, Refusal> {
    let mut rows = Vec::new();
    for line in lines {
        let mut row = String::new();
        for field in line.text.split(separator) {
            match unquoted(field).unwrap_or(field).trim() {
                "" => row.push(' '),
                sign if sign.len() == 1 && sign.chars().all(signs::is_sign) => row.push_str(sign),
                other => return Err(signs::unknown(line, other)),
            }
        }
        let is_blank_line = line.is_blank() && !line.text.contains(separator);
        rows.push(line.with_text(if is_blank_line { "" } else { &row }));
    }
    if !writes_empty_cells(&rows) {
        rows.retain(|row| !row.text.is_empty());
        return place_mines_in_even_rows(&rows);
    }
    let rows = without_blank_lines(&rows)?;
    let left = rows.iter().map(|row| row.text.len() - row.text.trim_start().len()).min().unwrap_or(0);
    let right = rows.iter().map(|row| row.text.trim_end().len()).max().unwrap_or(0);
    let unpadded = |row: &Line| row.with_text(&row.text[left..right.min(row.text.len())]);
    place_mines_in_even_rows(&rows.iter().map(unpadded).collect::<Vec<_>>())
}

fn read_picture(lines: &[Line], is_framed: bool) -> Result<Grid<u8>, Refusal> {
    lines.iter().try_for_each(signs::check)?;
    if writes_empty_cells(lines) {
        return read_with_empty_cells_written(lines);
    }
    let rows = without_margins(lines);
    let Some(narrow) = every_other_column(rows) else { return place_mines(rows) };
    if !has(rows, |letter| letter.is_ascii_digit()) {
        return if is_framed { place_mines(rows) } else { Err(msg!("posted-spaces")) };
    }
    // The numbers show whether the spaces are cells.
    match (place_mines(&narrow), place_mines(rows)) {
        (Ok(_), Ok(_)) => Err(msg!("posted-spaces")),
        (Ok(mines), Err(_)) | (Err(_), Ok(mines)) => Ok(mines),
        (Err(refusal), Err(_)) => Err(refusal),
    }
}

fn read_with_empty_cells_written(lines: &[Line]) -> Result<Grid<u8>, Refusal> {
    let rows = without_blank_lines(lines)?;
    // Some programs draw covered cells as dots, and open ones with no number as spaces.
    if spaces_are_cells(&rows) {
        return place_mines(without_margins(lines));
    }
    let unspaced: Vec<Line> = rows.iter().map(|row| row.with_text(row.text.replace(' ', ""))).collect();
    place_mines_in_even_rows(&unspaced)
}

/// Spaces that only indent the cells or keep them apart are in the same places in rows of one length.
fn spaces_are_cells(rows: &[Line]) -> bool {
    let spaces = |row: &Line| row.text.chars().map(|letter| letter == ' ').collect::<Vec<bool>>();
    let line_up = rows.windows(2).all(|pair| pair[0].text.len() == pair[1].text.len());
    let differ = rows.windows(2).any(|pair| spaces(&pair[0]) != spaces(&pair[1]));
    line_up && differ && every_other_column(rows).is_none()
}

/// Some forums put a blank line after every row. Any other blank line among the rows parts two fields.
fn without_blank_lines(lines: &[Line]) -> Result<Vec<Line>, Refusal> {
    let drawn: Vec<usize> = (0..lines.len()).filter(|&index| !lines[index].is_blank()).collect();
    let step = |pair: &[usize]| pair[1] - pair[0];
    let usual_step = drawn.windows(2).map(step).min().unwrap_or(1);
    if let Some(pair) = drawn.windows(2).find(|pair| step(pair) > usual_step) {
        return Err(lines[pair[0] + 1].refusal(msg!("posted-two-fields")));
    }
    Ok(drawn.into_iter().map(|index| lines[index].clone()).collect())
}

/// A blank line above or below is an empty row only if it has a space for every cell.
fn without_margins(lines: &[Line]) -> &[Line] {
    let width = lines.iter().map(|line| line.text.trim_end().len()).max().unwrap_or(0);
    let is_row = |line: &Line| !line.is_blank() || line.text.len() >= width;
    match (lines.iter().position(is_row), lines.iter().rposition(is_row)) {
        (Some(first), Some(last)) => &lines[first..=last],
        _ => &[],
    }
}

/// The rows as they are if a space keeps every cell from the next, where that could be so.
fn every_other_column(rows: &[Line]) -> Option<Vec<Line>> {
    let signs = rows.iter().flat_map(|row| row.text.char_indices()).filter(|&(_, letter)| letter != ' ');
    let columns: Vec<usize> = signs.map(|(column, _)| column).collect();
    let first = *columns.iter().min()?;
    if columns.iter().all(|&column| column == first) || columns.iter().any(|column| column % 2 != first % 2) {
        return None;
    }
    let narrowed =
        |row: &Line| row.with_text(row.text.chars().skip(first % 2).step_by(2).collect::<String>());
    Some(rows.iter().map(narrowed).collect())
}

fn place_mines_in_even_rows(rows: &[Line]) -> Result<Grid<u8>, Refusal> {
    let width = rows.first().map_or(0, |row| row.text.len());
    match rows.iter().find(|row| row.text.len() != width) {
        Some(row) => Err(row.refusal(msg!("board-uneven", cells = row.text.len(), width))),
        None => place_mines(rows),
    }
}

/// Each letter is a cell. A short row has lost its last spaces.
fn place_mines(rows: &[Line]) -> Result<Grid<u8>, Refusal> {
    if !has(rows, |letter| letter == MINE) {
        return Err(msg!("posted-no-mines"));
    }
    let width = rows.iter().map(|row| row.text.len()).max().unwrap_or(0);
    let mut marks = posted::empty_board(&SPEC, width, rows.len())?;
    for (at, sign) in signs_by_cell(rows) {
        if sign == MINE {
            marks[at] = mark::MINE;
        }
    }
    // With no other digit, a 0 is an empty cell and counts nothing.
    if has(rows, |letter| matches!(letter, '1'..='8')) {
        check_numbers(rows, &marks)?;
    }
    Ok(marks)
}

fn signs_by_cell(rows: &[Line]) -> impl Iterator<Item = (Pos, char)> {
    (0..)
        .zip(rows)
        .flat_map(|(y, row)| (0..).zip(row.text.chars()).map(move |(x, sign)| (Pos::new(x, y), sign)))
}

fn check_numbers(rows: &[Line], marks: &Grid<u8>) -> Result<(), Refusal> {
    for (at, sign) in signs_by_cell(rows) {
        let Some(number) = sign.to_digit(10) else { continue };
        let mines = marks.size().neighbours(at).filter(|&near| marks[near] == mark::MINE).count();
        if number as usize != mines {
            return Err(rows[usize::from(at.y)].refusal(msg!("posted-wrong-number", at, number, mines)));
        }
    }
    Ok(())
}
