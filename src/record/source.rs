//! Whatever a player hands over to be opened: a code, a link or a board file.

use super::{board_file, code, title};
use crate::games::deal::Setup;
use crate::model::action::{Action, Refusal};
use crate::model::message::msg;

pub const MOST_BYTES: usize = 64 * 1024;

pub fn read(bytes: &[u8]) -> Result<(Setup, Vec<Action>), Refusal> {
    if bytes.len() > MOST_BYTES {
        return Err(msg!("source-too-long"));
    }
    let text = plain(&decode_text(bytes));
    match code::find(&text) {
        _ if text.trim().is_empty() => Err(msg!("source-empty")),
        Some(code) if !board_file::names_a_game(&text) => code::decode(code),
        _ if !board_file::names_a_game(&text) && !text.trim().contains('\n') => Err(msg!("code-none")),
        _ => board_file::parse(&text).map(|(kind, board)| (Setup::HandMade(kind, board), Vec::new())),
    }
}

/// The title that a link or a board file carries.
pub fn title_of(bytes: &[u8]) -> Option<String> {
    let text = decode_text(bytes).replace('\r', "\n");
    title::in_link(&text).or_else(|| board_file::title(&text))
}

/// Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{feff}').to_owned()
}

/// Undoes what word processors do to text: fancy characters, invisible ones, and other line ends.
pub fn plain(text: &str) -> String {
    let is_invisible = |letter| matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    let text = crate::platform::compatible_form(text).replace("\r\n", "\n");
    let is_line_end = |letter| matches!(letter, '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let visible = text.chars().filter(|&letter| !is_invisible(letter));
    visible.map(|letter| if is_line_end(letter) { '\n' } else { letter }).collect()
}
