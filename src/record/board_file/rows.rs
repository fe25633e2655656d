//! The rows of a board file, whose marks may be separated by nothing, spaces, tabs or commas.

use super::lines::{COMMAS, Line, at_line, bare, is_space_or_quote};
use crate::model::action::Refusal;
use crate::model::board::EMPTY;
use crate::model::message::{Message, msg};
use crate::model::spec::Spec;

/// Cells that are copied out of a spreadsheet come with tabs.
const COMMAS_AND_TAB: &[char] = &[',', ';', '\t'];

pub struct Row {
    pub line: usize,
    /// `None` for an empty field.
    pub cells: Vec<Option<u8>>,
}

impl Row {
    fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }
}

pub fn read(spec: &Spec, lines: &[Line]) -> Result<Vec<Row>, Refusal> {
    let has_dots = lines.iter().any(|line| line.text.contains(char::from(EMPTY)));
    let separators = if tabs_separate_fields(lines, has_dots) { COMMAS_AND_TAB } else { COMMAS };
    let mut rows = Vec::new();
    for line in lines {
        if line.text.contains(separators) || !line.is_blank() {
            let cells =
                read_cells(spec, line.text, separators).map_err(|cause| at_line(line.number, cause))?;
            rows.push(Row { line: line.number, cells });
        }
    }

    let unseparated: Vec<Line> =
        lines.iter().copied().filter(|line| !line.text.contains(separators)).collect();
    let with_spaces_as_cells =
        if has_dots { spaces_among_dots(&unseparated) } else { spaces_without_dots(&unseparated) };
    if let Some(line) = with_spaces_as_cells {
        return Err(at_line(line, msg!("board-spaces")));
    }
    if has_dots {
        drop_padding(&mut rows);
    }
    Ok(rows)
}

fn read_cells(spec: &Spec, text: &str, separators: &[char]) -> Result<Vec<Option<u8>>, Refusal> {
    let mut cells = Vec::new();
    for field in text.split(separators) {
        if field.chars().all(is_space_or_quote) {
            cells.push(None);
        }
        for letter in field.chars().filter(|&letter| !is_space_or_quote(letter)) {
            cells.push(Some(read_mark(spec, letter)?));
        }
    }
    Ok(cells)
}

fn read_mark(spec: &Spec, letter: char) -> Result<u8, Refusal> {
    match spec.marks.iter().find(|&&mark| char::from(mark) == letter.to_ascii_lowercase()) {
        Some(&mark) => Ok(mark),
        None => {
            let mark = Message::quoted(&letter.to_string());
            Err(msg!("board-unknown-mark", mark, game = spec.word, marks = print(spec.marks)))
        }
    }
}

pub fn print(marks: &[u8]) -> String {
    let letters: Vec<String> = marks.iter().map(|&mark| char::from(mark).to_string()).collect();
    letters.join(" ")
}

/// Tabs may also be indentation, or stand for spaces. A spreadsheet puts one mark in a field at
/// most, and as many tabs on every line.
fn tabs_separate_fields(lines: &[Line], has_dots: bool) -> bool {
    let written = lines.iter().filter(|line| !line.text.is_empty());
    let tabs: Vec<usize> = written.map(|line| line.text.matches('\t').count()).collect();
    let is_rectangle = tabs.windows(2).all(|pair| pair[0] == pair[1]);
    let is_one_mark = |field: &str| bare(field).chars().count() <= 1;
    (is_rectangle || !has_dots) && lines.iter().all(|line| line.text.split('\t').all(is_one_mark))
}

/// Where empty cells are written as dots, empty fields round the board are only padding.
fn drop_padding(rows: &mut Vec<Row>) {
    while rows.last().is_some_and(Row::is_empty) {
        rows.pop();
    }
    let above = rows.iter().take_while(|row| row.is_empty()).count();
    rows.drain(..above);

    let empty_at_left = |row: &Row| row.cells.iter().take_while(|cell| cell.is_none()).count();
    let left = rows.iter().map(empty_at_left).min().unwrap_or(0);
    for row in rows.iter_mut() {
        row.cells.drain(..left);
    }
    let empty_at_right = |row: &Row| row.cells.iter().rev().take_while(|cell| cell.is_none()).count();
    let right = rows.iter().map(empty_at_right).min().unwrap_or(0);
    for row in rows.iter_mut() {
        row.cells.truncate(row.cells.len() - right);
    }
}

/// The first line of a board with no dots whose spaces do more than keep its marks apart.
fn spaces_without_dots(lines: &[Line]) -> Option<usize> {
    let indent = |line: &Line| line.text.len() - line.text.trim_start().len();
    let is_spaced = |line: &Line| line.text.trim().contains(' ');
    let is_evenly_spaced = |line: &Line| line.text.trim().split(' ').all(|mark| bare(mark).len() == 1);
    let first = lines.iter().find(|line| !line.is_blank())?;
    for line in lines.iter().filter(|line| !line.is_blank()) {
        let is_like_first = indent(line) == indent(first) && is_spaced(line) == is_spaced(first);
        if !is_like_first || is_spaced(line) && !is_evenly_spaced(line) {
            return Some(line.number);
        }
    }
    // A line of spaces between two rows, and just as long as a row, is a row of empty cells.
    for three in lines.windows(3) {
        if let [above, line, below] = three
            && line.is_blank()
            && line.text.len() == above.text.len()
            && !above.is_blank()
            && !below.is_blank()
        {
            return Some(line.number);
        }
    }
    None
}

/// With dots, spaces stand for cells only where the rows line up and yet have them in different places.
fn spaces_among_dots(lines: &[Line]) -> Option<usize> {
    let rows: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
    let spaces = |row: &Line| row.text.trim_end().bytes().map(|byte| byte == b' ').collect::<Vec<bool>>();
    let first = spaces(rows.first()?);
    if rows.iter().any(|row| spaces(row).len() != first.len()) {
        return None;
    }
    rows.iter().find(|row| spaces(row) != first).map(|row| row.number)
}
