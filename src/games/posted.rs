//! What the readers of other programs' boards share: frames of `+`, `-` and `|`, and the limit on size.

use crate::model::action::Refusal;
use crate::model::board::EMPTY;
use crate::model::grid::{Grid, Size};
use crate::model::message::msg;
use crate::model::spec::Spec;

/// A row of a picture, and its line in the text.
pub type Row = (Vec<char>, usize);

/// The first and last column of a line's `+--+`.
fn rule(line: &[char]) -> Option<(usize, usize)> {
    let left = line.windows(2).position(|pair| pair == ['+', '-'])?;
    let right = left + 1 + line[left + 1..].iter().position(|&letter| letter != '-')?;
    (line[right] == '+').then_some((left, right))
}

pub fn rows(text: &str) -> Vec<Row> {
    text.split('\n').map(|line| line.chars().collect()).zip(1..).collect()
}

/// The rows within a frame, less all that is written round it. `None` if there is no frame.
pub fn in_frame(rows: &[Row]) -> Option<Result<Vec<Row>, Refusal>> {
    let (top, (left, right)) =
        rows.iter().enumerate().find_map(|(index, (row, _))| Some((index, rule(row)?)))?;
    let (mut inside, broken) =
        (Vec::new(), |line: usize| msg!("board-line", line, cause = msg!("posted-broken-frame")));
    for (row, line) in &rows[top + 1..] {
        match row.get(left..=right) {
            Some(['|', cells @ .., '|']) => inside.push((cells.to_vec(), *line)),
            _ if rule(row) == Some((left, right)) && !inside.is_empty() => return Some(Ok(inside)),
            _ => return Some(Err(broken(*line))),
        }
    }
    Some(Err(broken(rows.len())))
}

pub fn empty_board(spec: &Spec, width: usize, height: usize) -> Result<Grid<u8>, Refusal> {
    if width > spec.largest.width.into() || height > spec.largest.height.into() {
        return Err(msg!(
            "posted-too-large",
            width,
            height,
            game = spec.short_title(),
            largest = spec.largest
        ));
    }
    Ok(Grid::new(Size::new(width as u8, height as u8), EMPTY))
}
