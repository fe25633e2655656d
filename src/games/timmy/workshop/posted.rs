//! Minefields as they are posted: pictures with `*` for a mine, and MBF files.

use crate::games::posted::{self, Row};
use crate::games::timmy::SPEC;
use crate::games::timmy::settings::mark;
use crate::model::action::Refusal;

use crate::model::grid::{Grid, Pos};
use crate::model::message::{Message, msg};
use crate::model::workshop::Posted;

/// The mines, on an otherwise empty board.
pub fn minefield(Posted { bytes, text }: &Posted) -> Result<Option<Grid<u8>>, Refusal> {
    // An MBF file's third byte is the high one of its count. No text has so low a byte there, but UTF-16.
    let is_binary = matches!(bytes[..], [1..=0xfd, 1..=0xff, 0..=8, _, ..]);
    match hex_bytes(text) {
        _ if is_binary => mbf(bytes).map(Some),
        Some(bytes) => mbf(&bytes?).map(Some),
        None if text.contains('*') => picture(text).map(Some),
        None => Ok(None),
    }
}

/// `None` unless the text is nothing but hex digits, with or without `0x`, spaces and commas.
fn hex_bytes(text: &str) -> Option<Result<Vec<u8>, Refusal>> {
    let text = text.to_ascii_lowercase().replace("0x", " ");
    let words: Vec<&str> = text.split(|letter: char| letter.is_whitespace() || letter == ',').collect();
    let digits = words.concat();
    (digits.len() >= 8 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())).then(|| {
        let is_paired = words.iter().all(|word| word.len() % 2 == 0);
        hex::decode(digits).ok().filter(|_| is_paired).ok_or(msg!("posted-odd-hex"))
    })
}

fn mbf(bytes: &[u8]) -> Result<Grid<u8>, Refusal> {
    let &[width, height, high, low, ref places @ ..] = bytes else { return Err(msg!("posted-odd-hex")) };
    let mines = usize::from(u16::from_be_bytes([high, low]));
    if places.len() != 2 * mines {
        return Err(msg!("posted-mbf-length", mines, wanted = 4 + 2 * mines, found = bytes.len()));
    }
    let mut marks = posted::empty_board(&SPEC, width.into(), height.into())?;
    for (number, &[x, y]) in (1_usize..).zip(places.as_chunks().0) {
        if x >= width || y >= height {
            return Err(msg!("posted-mbf-outside", number, column = x, row = y, size = marks.size()));
        } else if std::mem::replace(&mut marks[Pos::new(x, y)], mark::MINE) == mark::MINE {
            return Err(msg!("posted-mbf-twice", at = Pos::new(x, y)));
        }
    }
    Ok(marks)
}

fn picture(text: &str) -> Result<Grid<u8>, Refusal> {
    let all = posted::rows(&text.replace('·', "."));
    let framed = posted::in_frame(&all).transpose()?;
    let is_framed = framed.is_some();
    let rows = framed.unwrap_or_else(|| unframed(all));
    for (row, line) in &rows {
        if let Some(sign) = row.iter().find(|sign| !matches!(sign, '*' | '.' | ' ' | '0'..='8')) {
            let cause = msg!("posted-mine-sign", sign = Message::quoted(&sign.to_string()));
            return Err(msg!("board-line", line = *line, cause));
        }
    }
    let has = |test: fn(&char) -> bool| rows.iter().any(|(row, _)| row.iter().any(test));
    let (spells_out_gaps, has_digits) = (has(|&sign| sign == '.' || sign == '0'), has(char::is_ascii_digit));
    let without_spaces =
        rows.iter().map(|(row, line)| (row.iter().copied().filter(|&sign| sign != ' ').collect(), *line));
    let without_spaces: Vec<Row> = without_spaces.filter(|(row, _): &Row| !row.is_empty()).collect();
    // Some forums put a blank line after every row. Any other parts two fields.
    let gaps: Vec<usize> = without_spaces.windows(2).map(|pair| pair[1].1 - pair[0].1).collect();
    if let Some(place) =
        gaps.iter().position(|&gap| spells_out_gaps && gap > 1 && gaps.iter().any(|&other| other != gap))
    {
        return Err(msg!(
            "board-line",
            line = without_spaces[place].1 + 1,
            cause = msg!("posted-two-fields")
        ));
    }
    match every_other_column(&rows) {
        // Dots or zeros are the empty cells, so spaces only indent them or keep them apart.
        Some(_) if spells_out_gaps => read(&without_spaces, true),
        None if spells_out_gaps => {
            read(&without_spaces, true).or_else(|uneven| read(&rows, true).map_err(|_| uneven))
        }
        Some(narrow) if has_digits => match (read(&narrow, false), read(&rows, false)) {
            (Ok(_), Ok(_)) => Err(msg!("posted-spaces")),
            (narrow, wide) => narrow.or_else(|fault| wide.map_err(|_| fault)),
        },
        Some(_) if !is_framed => Err(msg!("posted-spaces")),
        _ => read(&rows, false),
    }
}

/// The rows of a bare picture, less a forum's fences, blank lines round it, and a first line that gives its size.
fn unframed(mut rows: Vec<Row>) -> Vec<Row> {
    rows.retain(|(row, _)| !row.starts_with(&['`'; 3]));
    while rows.pop_if(|(row, _)| row.is_empty()).is_some() {}
    rows.drain(..rows.iter().take_while(|(row, _)| row.is_empty()).count());
    let heading: String = rows.first().map(|(row, _)| row.iter().collect()).unwrap_or_default();
    let numbers: Option<Vec<usize>> = heading.split_whitespace().map(|word| word.parse().ok()).collect();
    let cells = |(row, _): &Row| row.iter().filter(|&&sign| sign != ' ').count();
    let widths =
        [rows.get(1).map_or(0, cells), rows.iter().skip(1).map(|(row, _)| row.len()).max().unwrap_or(0)];
    if let Some(&[one, other]) = numbers.as_deref()
        && widths.iter().any(|&width| [(one, other), (other, one)].contains(&(width, rows.len() - 1)))
    {
        rows.remove(0);
    }
    rows
}

/// The rows as they are if a space keeps every cell from the next, where that could be so.
fn every_other_column(rows: &[Row]) -> Option<Vec<Row>> {
    let columns = || rows.iter().flat_map(|(row, _)| (0..row.len()).filter(|&x| row[x] != ' '));
    let (first, last) = (columns().min()?, columns().max()?);
    let narrowed = |(row, line): &Row| (row.iter().copied().skip(first % 2).step_by(2).collect(), *line);
    (first < last && columns().all(|x| x % 2 == first % 2)).then(|| rows.iter().map(narrowed).collect())
}

/// Each sign is a cell. A row may have lost its last spaces, unless the rows `must_be_even`.
fn read(rows: &[Row], must_be_even: bool) -> Result<Grid<u8>, Refusal> {
    let width = rows.iter().map(|(row, _)| row.len()).max().unwrap_or(0);
    if let Some((row, line)) = rows.iter().find(|(row, _)| must_be_even && row.len() != rows[0].0.len()) {
        let cause = msg!("board-uneven", cells = row.len(), width = rows[0].0.len());
        return Err(msg!("board-line", line = *line, cause));
    }
    let mut marks = posted::empty_board(&SPEC, width, rows.len())?;
    let (size, sign) = (marks.size(), |at: Pos| rows[usize::from(at.y)].0.get(usize::from(at.x)).copied());
    size.cells().filter(|&at| sign(at) == Some('*')).for_each(|at| marks[at] = mark::MINE);
    for at in size.cells() {
        let mines = size.neighbours(at).filter(|&near| marks[near] == mark::MINE).count();
        if let Some(number) =
            sign(at).and_then(|sign| sign.to_digit(10)).filter(|&number| number as usize != mines)
        {
            let cause = msg!("posted-wrong-number", at, number, mines);
            return Err(msg!("board-line", line = rows[usize::from(at.y)].1, cause));
        }
    }
    Ok(marks)
}
