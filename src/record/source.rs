//! Whatever a player hands over to be opened: a code, a link or a board file.

use super::{board_file, code, tidy, title};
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
    let reading =
        if bytes.len() > MOST_BYTES { Err(msg!("source-too-long")) } else { read_text(&decode_text(bytes)) };
    // Whatever else is wrong with a picture's bytes is beside the point.
    if reading.is_err() && !is_text(&bytes[..bytes.len().min(MOST_BYTES)]) {
        return Err(msg!("source-not-text"));
    }
    reading
}

fn read_text(original: &str) -> Result<Source, Refusal> {
    let plain = tidy::plain(original);
    let trimmed = plain.trim();
    if trimmed.is_empty() {
        return Err(msg!("source-empty"));
    }
    let is_link =
        !board_file::names_a_game(trimmed) && (code::find(trimmed).is_some() || !trimmed.contains('\n'));
    if is_link {
        return read_code(trimmed, title::in_link(original));
    }
    let (kind, board) = board_file::parse(&plain)?;
    let title = board_file::title(original);
    Ok(Source { setup: Setup::HandMade(kind, board), actions: Vec::new(), title, wants_review: false })
}

/// What follows the `#` of a link to a game: `CODE`, then `/title=TEXT` and `/review` where they apply.
pub fn link(setup: &Setup, actions: &[Action], title: Option<&str>, wants_review: bool) -> String {
    let title = if setup.deal().is_none() { title } else { None };
    let mut link = title::link(code::encode(setup, actions), title);
    if wants_review {
        link.push_str(REVIEW);
    }
    link
}

/// Reads a code, or a link or a message that holds one.
pub fn read_link(text: &str) -> Result<Source, Refusal> {
    if text.len() > MOST_BYTES {
        return Err(msg!("source-too-long"));
    }
    read_code(text, title::in_link(text))
}

fn read_code(text: &str, title: Option<String>) -> Result<Source, Refusal> {
    let code = code::find(text).ok_or(msg!("code-none"))?;
    let (setup, actions) = code::decode(code)?;
    let title = if setup.deal().is_none() { title } else { None };
    let mut links = text.split_whitespace().filter_map(|word| word.split_once(code));
    let wants_review = links.any(|(_, after_code)| after_code.contains(REVIEW));
    Ok(Source { setup, actions, title, wants_review })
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

/// False for a binary file, and for the pictures and documents that are written in letters.
pub fn is_text(bytes: &[u8]) -> bool {
    const DOCUMENT_STARTS: [&str; 6] = ["%pdf", "{\\rtf", "<?xml", "<svg", "<!doctype", "<html"];
    let text = decode_text(bytes).to_ascii_lowercase();
    let is_document = DOCUMENT_STARTS.iter().any(|start| text.trim_start().starts_with(start));
    !is_document && !text.contains(|letter| letter < '\u{7}')
}
