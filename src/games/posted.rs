//! What the readers of other programs' boards share: numbered lines, frames, and the limit on size.

use crate::model::action::Refusal;
use crate::model::board::EMPTY;
use crate::model::grid::{Grid, Size};
use crate::model::message::{Message, msg};
use crate::model::spec::Spec;

/// A line of a posted text, or a part of one. It keeps its number for the messages.
#[derive(Clone)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    pub fn with_text(&self, text: impl Into<String>) -> Self {
        Self { number: self.number, text: text.into() }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn refusal(&self, cause: Message) -> Refusal {
        msg!("board-line", line = self.number, cause)
    }
}

/// The lines of a text, with ASCII for drawn boxes, raised dots and Markdown's escaped stars.
pub fn lines(text: &str) -> Vec<Line> {
    let ascii = |letter| match letter {
        '·' => '.',
        '─' | '━' | '═' => '-',
        '│' | '┃' | '║' => '|',
        '┌'..='╋' | '╒'..='╰' => '+',
        other => other,
    };
    let text: String = text.replace("\\*", "*").chars().map(ascii).collect();
    text.split('\n').zip(1..).map(|(text, number)| Line { number, text: text.to_owned() }).collect()
}

/// The rows inside each frame of `+`, `-` and `|`, less all that is written round it.
pub fn frames(lines: &[Line]) -> Result<Vec<Vec<Line>>, Refusal> {
    let lines: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
    let mut frames = Vec::new();
    for (index, top) in lines.iter().enumerate() {
        let below = &lines[index + 1..];
        let has_sides = below.first().is_some_and(|line| line.text.contains('|'));
        let is_table = top.text.contains("-+-");
        if !has_sides || is_table {
            continue;
        }
        match edge_widths(&top.text)[..] {
            [] => {}
            [width] => frames.push(rows_in_frame(top, below, width)?),
            _ => return Err(top.refusal(msg!("board-second"))),
        }
    }
    Ok(frames)
}

/// The number of dashes in each `+---+` of a line.
fn edge_widths(text: &str) -> Vec<usize> {
    let mut between_corners = text.split('+').skip(1).collect::<Vec<_>>();
    between_corners.pop();
    let is_edge = |piece: &&str| !piece.is_empty() && piece.chars().all(|letter| letter == '-');
    between_corners.into_iter().filter(is_edge).map(str::len).collect()
}

fn rows_in_frame(top: &Line, below: &[&Line], width: usize) -> Result<Vec<Line>, Refusal> {
    let mut rows = Vec::new();
    for line in below {
        if let Some(cells) = between_sides(&line.text, width) {
            rows.push(line.with_text(cells));
        } else if !rows.is_empty() && edge_widths(&line.text) == [width] {
            return Ok(rows);
        } else {
            return Err(line.refusal(msg!("posted-broken-frame")));
        }
    }
    Err(rows.last().unwrap_or(top).refusal(msg!("posted-open-frame")))
}

/// Each row is found by its own sides, since pasting often indents some lines and not others.
fn between_sides(text: &str, width: usize) -> Option<String> {
    expand_tabs(text).windows(width + 2).find_map(|window| match window {
        ['|', cells @ .., '|'] => Some(cells.iter().collect()),
        _ => None,
    })
}

/// A terminal may copy a run of spaces as a tab.
fn expand_tabs(text: &str) -> Vec<char> {
    const TAB_STOP: usize = 8;
    let mut letters = Vec::new();
    for letter in text.chars() {
        if letter == '\t' {
            letters.resize((letters.len() + 1).next_multiple_of(TAB_STOP), ' ');
        } else {
            letters.push(letter);
        }
    }
    letters
}

pub fn empty_board(spec: &Spec, width: usize, height: usize) -> Result<Grid<u8>, Refusal> {
    if width > spec.largest.width.into() || height > spec.largest.height.into() {
        let game = spec.short_title();
        return Err(msg!("posted-too-large", width, height, game, largest = spec.largest));
    }
    Ok(Grid::new(Size::new(width as u8, height as u8), EMPTY))
}
