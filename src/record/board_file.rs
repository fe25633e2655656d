//! Board files: a game's name, optional `key: value` lines, then the rows.

use super::title;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::board::{Board, EMPTY, Key, Values};
use crate::model::grid::{Grid, Size};
use crate::model::message::{Joint, Message, msg};
use crate::model::spec::Spec;

/// Spreadsheets separate cells with one or the other, by locale.
const COMMAS: &[char] = &[',', ';'];
/// Cells that are copied out of one come with tabs.
const COMMAS_AND_TAB: &[char] = &[',', ';', '\t'];

/// Keeps a title from being read as a comment, or as the game's name.
const TITLE_KEY: &str = "title:";

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '"' | '\'' | '“' | '”')
}

/// A line without the padding that spreadsheets put round it.
fn bare(line: &str) -> &str {
    line.trim_matches(|letter| is_blank(letter) || COMMAS.contains(&letter))
}

pub fn names_a_game(text: &str) -> bool {
    text.split('\n').any(|line| Kind::from_word(bare(line)).is_some())
}

/// The first line above the game's name that is not a comment.
pub fn title(text: &str) -> Option<String> {
    let mut above = text.split('\n').take_while(|line| Kind::from_word(bare(line)).is_none());
    let line = above.find(|line| !bare(line).is_empty() && !bare(line).starts_with(['#', '`']))?;
    title::tidy(line.strip_prefix(TITLE_KEY).unwrap_or(line.trim_end_matches(COMMAS)))
}

fn at_line(line: usize, cause: Message) -> Refusal {
    msg!("board-line", line, cause)
}

pub fn parse(text: &str) -> Result<(Kind, Board), Refusal> {
    let mut lines = text.split('\n').zip(1..);
    let named = lines.find_map(|(line, number)| Some((Kind::from_word(bare(line))?, number)));
    let games = || Message::list(Joint::Or, Kind::ALL.map(Kind::word));
    let (kind, name_line) = named.ok_or_else(|| msg!("board-no-name", games = games()))?;
    let spec = kind.spec();
    let (mut settings, mut drawn) = (Vec::<(&Key, u64)>::new(), Vec::<(&str, usize)>::new());
    for (line, number) in lines.filter(|(line, _)| !bare(line).starts_with(['#', '`'])) {
        let Some((name, value)) = as_setting(spec, bare(line)) else {
            drawn.push((line, number));
            continue;
        };
        let (key, value) = read_setting(spec, name, value).map_err(|cause| at_line(number, cause))?;
        if settings.iter().any(|(earlier, _)| earlier.name == key.name) {
            return Err(at_line(number, msg!("board-key-twice", key = key.name)));
        }
        settings.push((key, value));
        // Above a key, a line of nothing but commas was a spreadsheet's blank line.
        if drawn.iter().all(|(line, _)| bare(line).is_empty()) {
            drawn.clear();
        }
    }
    let rows = read_rows(spec, &drawn)?;
    let mut board = Board::new(grid_of(spec, &rows, name_line)?);
    settings.into_iter().for_each(|(key, value)| board.set(key, value));
    let line_of = |y: u8| rows[usize::from(y)].line;
    spec.check(&board).map_err(|flaw| at_line(line_of(flaw.at.map_or(0, |at| at.y)), flaw.cause))?;
    Ok((kind, board))
}

/// A key that is known needs no colon, as when a spreadsheet has it and its value in two cells.
fn as_setting<'a>(spec: &Spec, line: &'a str) -> Option<(&'a str, &'a str)> {
    let is_key = |name: &str| spec.keys.iter().any(|key| key.name.eq_ignore_ascii_case(name));
    let without_colon =
        line.split_once(|letter: char| !letter.is_ascii_alphabetic()).filter(|(name, _)| is_key(name));
    let (name, value) = line.split_once(':').or(without_colon)?;
    Some((bare(name), bare(bare(value).trim_start_matches('='))))
}

fn read_setting(spec: &Spec, name: &str, value: &str) -> Result<(&'static Key, u64), Refusal> {
    let Some(key) = spec.keys.iter().find(|key| key.name.eq_ignore_ascii_case(name)) else {
        let keys = Message::list(Joint::Commas, spec.keys.iter().map(|key| key.name));
        return Err(msg!("board-unknown-key", name = Message::quoted(name), game = spec.word, keys));
    };
    let parsed = key.values.parse(value).ok_or_else(|| {
        let expected = match key.values {
            Values::Between(least, most) => {
                msg!("board-number", least = least.to_string(), most = most.to_string())
            }
            Values::Words(words) => Message::list(Joint::Or, words.iter().copied()),
        };
        msg!("board-bad-value", key = key.name, expected, value = Message::quoted(value))
    });
    Ok((key, parsed?))
}

struct Row {
    line: usize,
    /// `None` for an empty field.
    cells: Vec<Option<u8>>,
}

fn read_rows(spec: &Spec, drawn: &[(&str, usize)]) -> Result<Vec<Row>, Refusal> {
    let has_dots = drawn.iter().any(|(line, _)| line.contains(char::from(EMPTY)));
    let separators = if tabs_separate_fields(drawn, has_dots) { COMMAS_AND_TAB } else { COMMAS };
    let mut rows = Vec::new();
    for &(text, line) in drawn.iter().filter(|(text, _)| text.contains(separators) || !text.trim().is_empty())
    {
        let mut cells = Vec::new();
        for field in text.split(separators) {
            let before = cells.len();
            for letter in field.chars().filter(|&letter| !is_blank(letter)) {
                cells.push(Some(read_mark(spec, letter).map_err(|cause| at_line(line, cause))?));
            }
            cells.resize(cells.len().max(before + 1), None);
        }
        rows.push(Row { line, cells });
    }
    let spaced: Vec<(&str, usize)> =
        drawn.iter().copied().filter(|(text, _)| !text.contains(separators)).collect();
    if let Some(line) = if has_dots { spaces_among_dots(&spaced) } else { spaces_as_cells(&spaced) } {
        return Err(at_line(line, msg!("board-spaces")));
    }
    if has_dots {
        drop_padding(&mut rows);
    }
    Ok(rows)
}

fn read_mark(spec: &Spec, letter: char) -> Result<u8, Refusal> {
    spec.marks.iter().copied().find(|&mark| char::from(mark) == letter.to_ascii_lowercase()).ok_or_else(
        || {
            let mark = Message::quoted(&letter.to_string());
            msg!("board-unknown-mark", mark, game = spec.word, marks = spaced(spec.marks))
        },
    )
}

/// Tabs may also be indentation, or stand for spaces. A spreadsheet puts one mark in a field at
/// most, and as many tabs on every line.
fn tabs_separate_fields(drawn: &[(&str, usize)], has_dots: bool) -> bool {
    let mut tabs =
        drawn.iter().filter(|(line, _)| !line.is_empty()).map(|(line, _)| line.matches('\t').count());
    let is_rectangle = tabs.next().is_some_and(|first| tabs.all(|others| others == first));
    let is_single = |field: &str| bare(field).chars().nth(1).is_none();
    (is_rectangle || !has_dots) && drawn.iter().all(|(line, _)| line.split('\t').all(is_single))
}

/// Where empty cells are written as dots, empty fields round the board are only padding.
fn drop_padding(rows: &mut Vec<Row>) {
    let margin =
        |cells: &mut dyn Iterator<Item = &Option<u8>>| cells.take_while(|cell| cell.is_none()).count();
    let is_empty = |row: &Row| row.cells.iter().all(Option::is_none);
    while rows.pop_if(|row| is_empty(row)).is_some() {}
    rows.drain(..rows.iter().take_while(|row| is_empty(row)).count());
    let left = rows.iter().map(|row| margin(&mut row.cells.iter())).min().unwrap_or(0);
    rows.iter_mut().for_each(|row| drop(row.cells.drain(..left)));
    let right = rows.iter().map(|row| margin(&mut row.cells.iter().rev())).min().unwrap_or(0);
    rows.iter_mut().for_each(|row| row.cells.truncate(row.cells.len() - right));
}

/// The first line of a board with no dots whose spaces do more than keep its marks apart.
fn spaces_as_cells(drawn: &[(&str, usize)]) -> Option<usize> {
    let (mut indent, mut is_spaced) = (None, None);
    let mut rows = drawn.iter().filter(|(text, _)| !text.trim().is_empty());
    let odd = rows.find(|(text, _)| {
        let (marks, own_indent) = (text.trim(), text.len() - text.trim_start().len());
        let own_spacing = marks.contains(' ');
        *indent.get_or_insert(own_indent) != own_indent
            || *is_spaced.get_or_insert(own_spacing) != own_spacing
            || own_spacing && marks.split(' ').any(|mark| bare(mark).len() != 1)
    });
    let is_blank_row = |three: &&[(&str, usize)]| {
        three[1].0.len() == three[0].0.len()
            && three[1].0.trim().is_empty()
            && !three[0].0.trim().is_empty()
            && !three[2].0.trim().is_empty()
    };
    odd.or(drawn.windows(3).find(is_blank_row).map(|three| &three[1])).map(|&(_, line)| line)
}

/// With dots, spaces stand for cells only where the rows line up and yet have them in different places.
fn spaces_among_dots(drawn: &[(&str, usize)]) -> Option<usize> {
    let mut rows =
        drawn.iter().map(|&(text, line)| (text.trim_end(), line)).filter(|(text, _)| !text.is_empty());
    let (first, _) = rows.next()?;
    let differs = |(text, _): &(&str, usize)| {
        text.bytes().zip(first.bytes()).any(|(one, other)| (one == b' ') != (other == b' '))
    };
    rows.clone()
        .find(differs)
        .filter(|_| rows.all(|(text, _)| text.len() == first.len()))
        .map(|(_, line)| line)
}

fn grid_of(spec: &Spec, rows: &[Row], name_line: usize) -> Result<Grid<u8>, Refusal> {
    let no_rows = || at_line(name_line, msg!("board-no-rows"));
    let width = rows.first().ok_or_else(no_rows)?.cells.len();
    for (y, row) in rows.iter().enumerate() {
        if row.cells.len() != width {
            return Err(at_line(row.line, msg!("board-uneven", cells = row.cells.len(), width)));
        }
        if width > spec.largest.width.into() || y >= spec.largest.height.into() {
            return Err(at_line(row.line, msg!("board-too-large", game = spec.word, largest = spec.largest)));
        }
    }
    let marks = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.unwrap_or(EMPTY)).collect();
    Grid::from_values(Size::new(width as u8, rows.len() as u8), marks).ok_or_else(no_rows)
}

fn spaced(marks: &[u8]) -> String {
    marks.iter().flat_map(|&mark| [' ', mark.into()]).skip(1).collect()
}

pub fn print_titled(kind: Kind, board: &Board, title: Option<&str>) -> String {
    title.map_or(String::new(), |title| format!("{TITLE_KEY} {title}\n")) + &print(kind, board)
}

pub fn print(kind: Kind, board: &Board) -> String {
    let mut text = format!("{}\n", kind.word());
    for key in kind.spec().keys {
        if let Some(value) = board.setting(key) {
            text += &format!("{}: {}\n", key.name, key.values.print(value));
        }
    }
    for row in board.marks.values().chunks(board.marks.size().width.into()) {
        text += &(spaced(row) + "\n");
    }
    text
}
