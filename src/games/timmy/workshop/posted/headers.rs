//! What may be drawn with a minefield without being a part of it: a line that gives its size, and
//! the names of its rows and columns.

use super::{cells, signs};
use crate::games::posted::Line;
use crate::model::action::Refusal;
use crate::model::grid::Grid;
use crate::model::message::msg;

/// A line such as `1 1` may be a size or a row. It is a size if the rest has that size.
pub fn read(lines: &[Line], is_framed: bool) -> Result<Grid<u8>, Refusal> {
    let read_field = |lines: &[Line]| cells::read(&without_labels(lines), is_framed);
    let lines = without_leading_counts(lines);
    let Some(start) = lines.iter().position(|line| !line.is_blank()) else { return read_field(lines) };
    let first = &lines[start];
    let Some([one, other]) = stated_size(first) else { return read_field(lines) };

    let body = without_end_line(&lines[start + 1..]);
    let drawn: Vec<Line> = body.iter().filter(|line| !line.is_blank()).cloned().collect();
    for (height, width) in [(one, other), (other, one)] {
        for rows in [&padded(body, width, height), &drawn] {
            if let Ok(mines) = read_field(rows)
                && usize::from(mines.size().width) == width
                && usize::from(mines.size().height) == height
            {
                return Ok(mines);
            }
        }
    }

    let with_first_as_row = read_field(lines);
    if with_first_as_row.is_ok() || drawn.first().is_none_or(|second| look_alike(first, second)) {
        return with_first_as_row;
    }
    for height in [one, other] {
        if let Some([next, _, ..]) = drawn.get(height..)
            && stated_size(next).is_some()
        {
            return Err(next.refusal(msg!("board-second")));
        }
    }
    let found = read_field(body)?.size();
    Err(first.refusal(msg!("posted-wrong-size", one, other, found)))
}

/// Two numbers in either order, as in `9 9` or `30x16`. The number of mines may follow.
fn stated_size(line: &Line) -> Option<[usize; 2]> {
    let text = line.text.replace(['x', 'X', '×', '/'], " ");
    let number = |piece: &str| piece.parse::<u8>().ok().map(usize::from);
    let numbers: Vec<usize> = signs::pieces(&text).map(number).collect::<Option<_>>()?;
    match numbers[..] {
        [one, other] | [one, other, _] if one > 0 && other > 0 => Some([one, other]),
        _ => None,
    }
}

fn look_alike(one: &Line, other: &Line) -> bool {
    signs::is_row(&one.text) && signs::pieces(&one.text).count() == signs::pieces(&other.text).count()
}

/// Programming exercises may start with a number to a line: the side of a square, or a count of fields.
fn without_leading_counts(lines: &[Line]) -> &[Line] {
    let is_count = |line: &&Line| line.is_blank() || matches!(line.text.trim().parse::<u8>(), Ok(1..100));
    let rest = &lines[lines.iter().take_while(is_count).count()..];
    let is_wider_than_a_count = |line: &Line| line.text.matches('.').count() > 2;
    if rest.iter().any(is_wider_than_a_count) { rest } else { lines }
}

/// Programming exercises end their input with the size `0 0`.
fn without_end_line(lines: &[Line]) -> &[Line] {
    match lines.iter().rposition(|line| !line.is_blank()) {
        Some(last) if signs::pieces(&lines[last].text).eq(["0", "0"]) => &lines[..last],
        _ => lines,
    }
}

/// Puts back the spaces that an editor took off the ends of the rows.
fn padded(lines: &[Line], width: usize, height: usize) -> Vec<Line> {
    if cells::writes_empty_cells(lines) {
        return lines.to_vec();
    }
    let drawn = lines.iter().rposition(|line| !line.is_blank()).map_or(0, |last| last + 1);
    let rows = lines.iter().take(height.max(drawn));
    rows.map(|line| line.with_text(format!("{:width$}", line.text))).collect()
}

/// Counting up along an edge is never a field's own numbers, which could not end so high in a corner.
fn without_labels(lines: &[Line]) -> Vec<Line> {
    let mut lines = lines.to_vec();
    if let Some(top) = lines.iter().position(|line| signs::count(&line.text) > 0)
        && names_columns(&lines[top].text)
    {
        lines.drain(..=top);
    }
    let labels: Vec<&str> = lines.iter().filter_map(|line| signs::pieces(&line.text).next()).collect();
    if !counts_up(&labels) {
        return lines;
    }
    let unlabelled: Vec<Line> = lines.iter().map(|line| line.with_text(after_label(&line.text))).collect();
    // Where spaces are the empty cells, nothing shows where the label's own spaces end.
    let marks_its_cells =
        |line: &Line| line.text.contains(['.', '0']) || line.text.contains(signs::SEPARATORS);
    if unlabelled.iter().any(marks_its_cells) { unlabelled } else { lines }
}

fn names_columns(text: &str) -> bool {
    let labels: Vec<&str> = signs::pieces(text).collect();
    let is_letter = |(label, letter): (&&str, char)| label.eq_ignore_ascii_case(&letter.to_string());
    counts_up(&labels) || labels.len() > 2 && labels.iter().zip('a'..='z').all(is_letter)
}

/// Three numbers or more, from 0 or from 1.
fn counts_up(labels: &[&str]) -> bool {
    let counts_from =
        |first: usize| labels.iter().zip(first..).all(|(label, number)| label.parse() == Ok(number));
    labels.len() > 2 && (counts_from(0) || counts_from(1))
}

fn after_label(text: &str) -> &str {
    let rest =
        text.trim_start_matches(signs::is_spacing).trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = rest.trim_start_matches(signs::QUOTES).trim_start_matches(' ');
    // A bar stays, to pair with the one that closes the row.
    rest.strip_prefix([';', ',', '\t']).unwrap_or(rest)
}
