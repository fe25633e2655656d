//! Board files: an optional title, a game's name, optional `key: value` lines, then the rows.

mod heading;
mod lines;
mod rows;
mod settings;

pub use heading::title;

use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::board::{Board, EMPTY};
use crate::model::grid::{Grid, Size};
use crate::model::message::{Joint, Message, msg};
use crate::model::spec::Spec;
use lines::{Line, at_line, bare, game_named, is_comment, is_fence};
use rows::Row;
use settings::Setting;

pub fn names_a_game(text: &str) -> bool {
    text.split('\n').any(|line| game_named(line).is_some())
}

/// The words that can start a board, for a message.
pub fn game_names() -> Message {
    Message::list(Joint::Or, Kind::ALL.map(Kind::word))
}

pub fn parse(text: &str) -> Result<(Kind, Board), Refusal> {
    let lines: Vec<Line> = lines::numbered(text).collect();
    let mut names = lines.iter().filter_map(|line| Some((game_named(line.text)?, line.number)));
    let Some((kind, name_line)) = names.next() else {
        return Err(msg!("board-no-name", games = game_names()));
    };
    if let Some((_, line)) = names.next() {
        return Err(at_line(line, msg!("board-second")));
    }

    let spec = kind.spec();
    let (settings, drawn) = settings_and_rows(spec, below_name(&lines, name_line))?;
    let rows = rows::read(spec, &drawn)?;
    let mut board = Board::new(grid_of(spec, &rows, name_line)?);
    for Setting { key, value } in settings {
        board.set(key, value);
    }
    if let Err(flaw) = spec.check(&board) {
        let y = flaw.at.map_or(0, |at| usize::from(at.y));
        return Err(at_line(rows[y].line, flaw.cause));
    }
    Ok((kind, board))
}

/// A board that starts inside a fence ends with it. What follows is the rest of a message.
fn below_name<'a, 'text>(lines: &'a [Line<'text>], name_line: usize) -> &'a [Line<'text>] {
    let (above, below) = lines.split_at(name_line);
    let is_fenced = above.iter().filter(|line| is_fence(line.text)).count() % 2 == 1;
    match below.iter().position(|line| is_fence(line.text)) {
        Some(end) if is_fenced => &below[..end],
        _ => below,
    }
}

fn settings_and_rows<'a>(spec: &Spec, lines: &[Line<'a>]) -> Result<(Vec<Setting>, Vec<Line<'a>>), Refusal> {
    let mut settings: Vec<Setting> = Vec::new();
    let mut drawn = Vec::new();
    let mut has_marks = false;
    for &line in lines {
        if is_fence(line.text) || is_comment(line.text) || heading::is_title(line.text) {
            continue;
        }
        let setting = settings::read(spec, line.text).map_err(|cause| at_line(line.number, cause))?;
        let Some(setting) = setting else {
            has_marks |= !bare(line.text).is_empty();
            drawn.push(line);
            continue;
        };
        if settings.iter().any(|earlier| earlier.key.name == setting.key.name) {
            return Err(at_line(line.number, msg!("board-key-twice", key = setting.key.name)));
        }
        settings.push(setting);
        // Above a key, a line of nothing but commas was a spreadsheet's blank line.
        if !has_marks {
            drawn.clear();
        }
    }
    Ok((settings, drawn))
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

pub fn print_titled(kind: Kind, board: &Board, title: Option<&str>) -> String {
    match title {
        Some(title) => format!("{} {title}\n{}", heading::TITLE_KEY, print(kind, board)),
        None => print(kind, board),
    }
}

pub fn print(kind: Kind, board: &Board) -> String {
    let mut text = format!("{}\n", kind.word());
    for key in kind.spec().keys {
        if let Some(value) = board.setting(key) {
            text += &format!("{}: {}\n", key.name, key.values.print(value));
        }
    }
    for row in board.marks.values().chunks(board.marks.size().width.into()) {
        text += &format!("{}\n", rows::print(row));
    }
    text
}
