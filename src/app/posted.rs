//! Boards in the forms that other programs save and people post.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::message::msg;
use crate::model::workshop::{Adopted, Posted};
use crate::record::{board_file, code, source, tidy};

/// In a RAWVF replay, the line that parts the board from the record of the mouse.
const REPLAY_EVENTS: &str = "\nEvents:";

/// `None` for whatever `source::read` should open or refuse: a code, a board file, a single line
/// that is no board, and a file that is too long or is not text.
pub async fn adopt(bytes: &[u8]) -> Result<Option<(Kind, Adopted)>, Refusal> {
    let start = &bytes[..bytes.len().min(source::MOST_BYTES)];
    let mut text = tidy::plain(&source::decode_text(start));
    if board_file::names_a_game(&text) {
        return Ok(None);
    }
    // A replay is often far over the limit, but its board comes first.
    if let Some(events) = text.find(REPLAY_EVENTS) {
        text.truncate(events);
    } else if bytes.len() > source::MOST_BYTES {
        return Ok(None);
    }
    let code = code::find(&text);
    if code.is_some_and(|code| code::decode(code).is_ok()) {
        return Ok(None);
    }
    let is_text = source::is_text(start);
    let is_foreign = is_text && code.is_none() && text.trim().contains('\n');

    let posted = Posted { bytes: start.to_vec(), text: if is_text { text } else { String::new() } };
    for kind in Kind::ALL {
        if let Some(adopted) = (kind.workshop().adopt)(&posted).await? {
            return Ok(Some((kind, adopted)));
        }
    }
    if is_foreign { Err(unknown_form()) } else { Ok(None) }
}

pub fn unknown_form() -> Refusal {
    msg!("posted-unknown", games = board_file::game_names())
}
