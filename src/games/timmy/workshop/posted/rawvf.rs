//! The field of a RAWVF replay: `Name: value` lines, then `Board:` and rows of `*` and `0`.

use super::cells;
use crate::games::posted::Line;
use crate::games::timmy::settings::mark;
use crate::model::action::Refusal;
use crate::model::grid::Grid;
use crate::model::message::msg;

/// `None` unless a width and a height come before a `Board:`.
pub fn read(lines: &[Line]) -> Result<Option<Grid<u8>>, Refusal> {
    let Some(board) = lines.iter().position(|line| value(line, "board") == Some("")) else { return Ok(None) };
    let number = |name| lines[..board].iter().find_map(|line| value(line, name)?.parse::<usize>().ok());
    let (Some(width), Some(height)) = (number("width"), number("height")) else { return Ok(None) };

    let is_row = |line: &&Line| !line.text.contains([':', '`']);
    let after = lines[board + 1..].iter().take_while(is_row);
    let rows: Vec<Line> = after.filter(|line| !line.is_blank()).cloned().collect();
    let marks = cells::read(&rows, false)?;

    let found = marks.size();
    if usize::from(found.width) != width || usize::from(found.height) != height {
        return Err(lines[board].refusal(msg!("posted-wrong-size", one = width, other = height, found)));
    }
    let drawn = marks.find(mark::MINE).len();
    match number("mines") {
        Some(stated) if stated != drawn => {
            Err(lines[board].refusal(msg!("posted-wrong-count", stated, drawn)))
        }
        _ => Ok(Some(marks)),
    }
}

fn value<'a>(line: &'a Line, wanted: &str) -> Option<&'a str> {
    let (name, value) = line.text.split_once(':')?;
    name.trim().eq_ignore_ascii_case(wanted).then_some(value.trim())
}
