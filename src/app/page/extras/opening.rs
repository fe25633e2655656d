//! The Open dialog, and whatever is typed, picked or dropped.

use super::Contents;
use crate::app::page::intent::{Input, Intent};
use crate::app::page::view::{Block, Button, Entry, Look};
use crate::app::page::{Page, Waiting, sequel};
use crate::app::place::Place;
use crate::app::posted;
use crate::model::action::Refusal;
use crate::model::message::msg;
use crate::record::backup::Backup;
use crate::record::source;

pub fn open_blocks(text: &str) -> Vec<Block> {
    vec![
        Block::field("open-text", msg!("open-paste"), Entry::Text(Input::Source, text.to_owned())),
        Block::Row(vec![Button::new("open-pasted", msg!("open-button"), Intent::Submit).look(Look::Primary)]),
        Block::field("open-file", msg!("open-pick"), Entry::File),
    ]
}

impl Page {
    pub(super) fn open_pasted(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        let start = source::decode_text(&bytes[..bytes.len().min(source::MOST_BYTES)]);
        if Backup::is_one(&start) {
            self.show_extra(Contents::OfferToImport(source::decode_text(bytes)));
            return Ok(());
        }
        if let Some(place) = Place::find(&start) {
            return self.visit(place.fragment());
        }
        let bytes = bytes[..bytes.len().min(source::MOST_BYTES + 1)].to_vec();
        self.start(Waiting::NextGame, async move {
            let adopted = posted::adopt(&bytes).await;
            sequel(move |page| match adopted? {
                Some((kind, adopted)) => {
                    page.edit_adopted(kind, adopted);
                    Ok(())
                }
                None => source::read(&bytes).map(|source| page.open_source(source, true)),
            })
        });
        Ok(())
    }
}
