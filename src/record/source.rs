//! Whatever a player hands over to be opened: a code, a link or a board file.

use super::{board_file, code, title};
use crate::games::deal::Setup;
use crate::model::action::{Action, Refusal};
use crate::model::message::msg;

pub const MOST_BYTES: usize = 64 * 1024;

/// After a code, asks for the review. A finished game needs no asking.
pub const REVIEW: &str = "/review";

pub struct Source {
    pub setup: Setup,
    pub actions: Vec<Action>,
    /// Only a hand-made board has one.
    pub title: Option<String>,
    pub wants_review: bool,
}

pub fn read(bytes: &[u8]) -> Result<Source, Refusal> {
    if bytes.len() > MOST_BYTES {
        return Err(msg!("source-too-long"));
    }
    let text = plain(&decode_text(bytes));
    let is_link =
        !board_file::names_a_game(&text) && (code::find(&text).is_some() || !text.trim().contains('\n'));
    match text.trim() {
        "" => Err(msg!("source-empty")),
        link if is_link => read_link(link),
        _ => {
            let ((kind, board), title) = (board_file::parse(&text)?, board_file::title(&text));
            Ok(Source {
                setup: Setup::HandMade(kind, board),
                actions: Vec::new(),
                title,
                wants_review: false,
            })
        }
    }
}

/// Reads a code, or a link or a message that holds one.
pub fn read_link(text: &str) -> Result<Source, Refusal> {
    if text.len() > MOST_BYTES {
        return Err(msg!("source-too-long"));
    }
    let (setup, actions) = code::decode(code::find(text).ok_or(msg!("code-none"))?)?;
    let title = title::in_link(text).filter(|_| setup.deal().is_none());
    Ok(Source { setup, actions, title, wants_review: text.ends_with(REVIEW) })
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
