//! Games as text: codes and board files. Both formats are frozen, and described in `docs/formats.md`.

pub mod board_file;
pub mod code;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use crate::Error;
use crate::action::Action;
use crate::deal::Setup;

pub const MOST_BYTES: usize = 64 * 1024;

/// Reads a code, a link or a board file.
pub fn read(bytes: &[u8]) -> Result<(Setup, Vec<Action>), Error> {
    if bytes.len() > MOST_BYTES {
        return Err("That is over 64 KiB, far too long for a game code or a board file.".into());
    }
    let text = decode_text(bytes);
    match code::find(&text) {
        _ if text.trim().is_empty() => Err("There is nothing to open: the text is empty.".into()),
        Some(code) if !board_file::names_a_game(&text) => code::decode(code),
        _ if !board_file::names_a_game(&text) && !text.trim().contains('\n') => Err(code::NOT_A_CODE.into()),
        _ => Ok((Setup::HandMade(board_file::parse(&text)?), Vec::new())),
    }
}

/// Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, with any line ends.
pub fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let raw: String = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let (mut text, mut previous) = (String::new(), '\0');
    for letter in raw.chars() {
        match letter {
            '\u{feff}' => {}
            '\n' if previous == '\r' => {}
            '\r' => text.push('\n'),
            _ => text.push(letter),
        }
        previous = letter;
    }
    text
}
