//! Board files: a game's name, optional `key: value` lines, then the rows.

use crate::Error;
use crate::board::{Board, Key, Kind, mark};
use crate::grid::{Grid, Size};
use crate::words::{append, count, joined, quoted};

/// Spreadsheets separate cells with one or the other, by locale.
fn is_separator(letter: char) -> bool {
    letter == ',' || letter == ';'
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == '"'
}

/// A line without the padding that spreadsheets put round it.
fn bare(line: &str) -> &str {
    line.trim_matches(|letter| is_blank(letter) || is_separator(letter))
}

pub fn names_a_game(text: &str) -> bool {
    text.split('\n').any(|line| Kind::from_word(bare(line)).is_some())
}

fn at_line(number: usize, cause: &str) -> Error {
    Error(format!("Line {number}: {cause}."))
}

pub fn parse(text: &str) -> Result<Board, Error> {
    let mut lines = text.split('\n').zip(1..);
    let named = lines.find_map(|(line, number)| Some((Kind::from_word(bare(line))?, number)));
    let (kind, name_line) =
        named.ok_or("No line names the game. A board file starts with bugs, timmy or wumpus.")?;
    let mut draft = Draft { kind, settings: Vec::new(), rows: Vec::new(), uses_dots: false };
    for (line, number) in lines {
        let added = match bare(line).split_once(':') {
            _ if line.chars().all(char::is_whitespace) || bare(line).starts_with(['#', '`']) => Ok(()),
            Some((key, value)) => draft.add_setting(bare(key), bare(value)),
            None => draft.add_row(line, number),
        };
        added.map_err(|cause| at_line(number, &cause))?;
    }
    draft.finish(name_line)
}

struct Draft {
    kind: Kind,
    settings: Vec<(Key, u64)>,
    rows: Vec<Row>,
    /// Empty cells are written as dots, so empty fields round the board are only padding.
    uses_dots: bool,
}

struct Row {
    line: usize,
    marks: Vec<u8>,
    /// The empty fields at its end.
    padding: usize,
}

impl Row {
    fn is_all_padding(&self) -> bool {
        self.padding == self.marks.len()
    }
}

impl Draft {
    fn add_setting(&mut self, name: &str, value: &str) -> Result<(), String> {
        let keys = self.kind.keys();
        let Some(&key) = keys.iter().find(|key| key.name().eq_ignore_ascii_case(name)) else {
            let mut names = String::new();
            keys.iter().for_each(|key| append(&mut names, ", ", key.name()));
            return Err(format!(
                "unknown key {}. The keys for {} are {names}",
                quoted(name),
                self.kind.word()
            ));
        };
        if self.settings.iter().any(|&(earlier, _)| earlier == key) {
            return Err(format!("{} is set twice", key.name()));
        }
        let (parsed, expected) = match (key.words(), key.range()) {
            ([], (least, most)) => (value.parse().ok(), format!("a whole number from {least} to {most}")),
            (words, _) => (
                words.iter().position(|word| word.eq_ignore_ascii_case(value)).map(|at| at as u64),
                joined(" or ", words),
            ),
        };
        let parsed = parsed.filter(|&parsed| key.allows(parsed));
        self.settings.push((
            key,
            parsed.ok_or_else(|| format!("{} must be {expected}, not {}", key.name(), quoted(value)))?,
        ));
        // Above a key, a line of nothing but commas was a spreadsheet's blank line.
        if self.rows.iter().all(Row::is_all_padding) {
            self.rows.clear();
        }
        Ok(())
    }

    fn add_row(&mut self, line: &str, number: usize) -> Result<(), String> {
        let (mut marks, mut padding) = (Vec::new(), 0);
        self.uses_dots |= line.as_bytes().contains(&mark::EMPTY);
        for field in line.split(is_separator) {
            let before = marks.len();
            for letter in field.chars().filter(|&letter| !is_blank(letter)) {
                let known =
                    self.kind.marks().iter().find(|&&mark| char::from(mark) == letter.to_ascii_lowercase());
                marks.push(*known.ok_or_else(|| {
                    let marks = spaced(self.kind.marks());
                    format!(
                        "unknown mark {}. The marks for {} are {marks}",
                        quoted(&letter.to_string()),
                        self.kind.word()
                    )
                })?);
            }
            padding = if marks.len() == before { padding + 1 } else { 0 };
            marks.resize(marks.len().max(before + 1), mark::EMPTY);
        }
        self.rows.push(Row { line: number, marks, padding });
        Ok(())
    }

    fn drop_padding(&mut self) {
        while self.rows.pop_if(|row| row.is_all_padding()).is_some() {}
        let shared = self.rows.iter().map(|row| row.padding).min().unwrap_or(0);
        self.rows.iter_mut().for_each(|row| row.marks.truncate(row.marks.len() - shared));
    }

    fn finish(mut self, name_line: usize) -> Result<Board, Error> {
        if self.uses_dots {
            self.drop_padding();
        }
        let width = self
            .rows
            .first()
            .ok_or_else(|| at_line(name_line, "no rows follow the game's name"))?
            .marks
            .len();
        let largest = self.kind.largest();
        let mut marks = Vec::new();
        for (y, row) in self.rows.iter().enumerate() {
            if row.marks.len() != width {
                let cause = format!(
                    "uneven rows. This one has {} and the first has {width}",
                    count(row.marks.len(), "cell")
                );
                return Err(at_line(row.line, &cause));
            }
            if width > largest.width.into() || y >= largest.height.into() {
                return Err(at_line(
                    row.line,
                    &format!("the board is too large. The largest for {} is {largest}", self.kind.word()),
                ));
            }
            marks.extend_from_slice(&row.marks);
        }
        let size = Size::new(width as u8, self.rows.len() as u8);
        let mut board = Board::new(self.kind, Grid::from_values(size, marks).ok_or("The rows are uneven.")?);
        for &(key, value) in &self.settings {
            board.set(key, value);
        }
        let row_of = |y: u8| self.rows[usize::from(y)].line;
        board.check().map_err(|flaw| at_line(row_of(flaw.at.map_or(0, |at| at.y)), &flaw.cause))?;
        Ok(board)
    }
}

fn spaced(marks: &[u8]) -> String {
    let mut text = String::new();
    for &mark in marks {
        if !text.is_empty() {
            text.push(' ');
        }
        text.push(mark.into());
    }
    text
}

pub fn print(board: &Board) -> String {
    let mut text = format!("{}\n", board.kind.word());
    for (key, value) in board.settings() {
        let word = key.words().get(value as usize).map_or_else(|| value.to_string(), |&word| word.to_owned());
        text += &format!("{}: {word}\n", key.name());
    }
    for row in board.marks.values().chunks(board.marks.size().width.into()) {
        text += &(spaced(row) + "\n");
    }
    text
}
