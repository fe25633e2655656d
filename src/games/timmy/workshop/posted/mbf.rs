//! MBF, as bytes or in hex: the width, the height, the count of mines in two bytes, and then a
//! column and a row for each mine.

use super::signs;
use crate::games::posted::{self, Line};
use crate::games::timmy::SPEC;
use crate::games::timmy::settings::mark;
use crate::model::action::Refusal;
use crate::model::grid::{Grid, Pos, Size};
use crate::model::message::msg;

const HEADER_BYTES: usize = 4;

struct Header {
    size: Size,
    mines: usize,
}

impl Header {
    /// `None` unless the mines would fit in the field.
    fn of(bytes: &[u8]) -> Option<Self> {
        let &[width @ 1..=255, height @ 1..=255, high, low] = bytes.first_chunk()? else { return None };
        let size = Size::new(width, height);
        let mines = usize::from(u16::from_be_bytes([high, low]));
        (mines <= size.area()).then_some(Self { size, mines })
    }

    fn file_length(&self) -> usize {
        HEADER_BYTES + 2 * self.mines
    }
}

/// MBF has no signature, and other files can start like one. So a file of the wrong length counts
/// as a damaged MBF only if its field has a likely size, which no text's first bytes give.
pub fn is_one(bytes: &[u8]) -> bool {
    Header::of(bytes)
        .is_some_and(|header| header.file_length() == bytes.len() || header.size.fits_in(SPEC.largest))
}

pub fn read(bytes: &[u8]) -> Result<Grid<u8>, Refusal> {
    let Some(header) = Header::of(bytes) else { return Err(msg!("posted-mbf-header")) };
    let Header { size, mines } = header;
    if bytes.len() != header.file_length() {
        return Err(msg!("posted-mbf-length", mines, wanted = header.file_length(), found = bytes.len()));
    }
    let mut marks = posted::empty_board(&SPEC, size.width.into(), size.height.into())?;
    for (number, &[column, row]) in (1_usize..).zip(bytes[HEADER_BYTES..].as_chunks().0) {
        if column >= size.width || row >= size.height {
            return Err(msg!("posted-mbf-outside", number, column, row, size));
        }
        let at = Pos::new(column, row);
        if marks[at] == mark::MINE {
            return Err(msg!("posted-mbf-twice", at));
        }
        marks[at] = mark::MINE;
    }
    Ok(marks)
}

/// `None` unless all but the lines of words is hex, with or without `0x`, spaces and commas.
pub fn read_hex(lines: &[Line]) -> Result<Option<Grid<u8>>, Refusal> {
    let mut groups = Vec::new();
    for line in lines {
        let pieces: Vec<&str> = signs::pieces(&line.text).map(without_prefix).collect();
        if pieces.iter().all(|piece| piece.bytes().all(|digit| digit.is_ascii_hexdigit())) {
            groups.extend(pieces);
        } else if !signs::has_word(&line.text) && !signs::is_ruled(&line.text) {
            return Ok(None);
        }
    }
    let digits = groups.concat();
    if digits.len() < 2 * HEADER_BYTES {
        return Ok(None);
    }
    let is_paired = groups.iter().all(|group| group.len() % 2 == 0);
    let reading = match hex::decode(&digits) {
        Ok(bytes) if is_paired => read(&bytes),
        _ => Err(msg!("posted-odd-hex")),
    };
    if reading.is_err() && is_drawn_in_digits(&groups) {
        return Ok(None);
    }
    reading.map(Some)
}

fn without_prefix(piece: &str) -> &str {
    piece.strip_prefix("0x").or(piece.strip_prefix("0X")).unwrap_or(piece)
}

/// A field that has 1 or 9 for a mine is all hex digits too.
fn is_drawn_in_digits(groups: &[&str]) -> bool {
    let is_zeros_and_ones = groups.iter().all(|group| group.chars().all(|digit| matches!(digit, '0' | '1')));
    let has_even_rows = groups.len() > 2 && groups.iter().all(|group| group.len() == groups[0].len());
    // Dumps of hex come in groups of one byte or two.
    is_zeros_and_ones || has_even_rows && !matches!(groups[0].len(), 2 | 4)
}
