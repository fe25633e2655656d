//! Boards in the forms that other programs save and people post.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::workshop::{Adopted, Posted};
use crate::record::{board_file, code, source};

/// `None` for anything that is in no such form, as a code or a board file is not.
pub async fn adopt(bytes: &[u8]) -> Result<Option<(Kind, Adopted)>, Refusal> {
    if bytes.len() > source::MOST_BYTES {
        return Ok(None);
    }
    let text = source::plain(&source::decode_text(bytes));
    if board_file::names_a_game(&text) || code::find(&text).is_some() {
        return Ok(None);
    }
    let posted = Posted { bytes: bytes.to_vec(), text };
    for kind in Kind::ALL {
        if let Some(adopted) = (kind.workshop().adopt)(&posted).await? {
            return Ok(Some((kind, adopted)));
        }
    }
    Ok(None)
}
