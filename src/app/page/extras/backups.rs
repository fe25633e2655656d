//! Files and pasted text: codes, boards and backups.

use super::Contents;
use crate::app::extras::posted;
use crate::app::library::Imported;
use crate::app::page::intent::{Input, Intent};
use crate::app::page::view::{Block, Button, Entry, Look};
use crate::app::page::{Page, Waiting, sequel};
use crate::app::place::Place;
use crate::model::action::Refusal;
use crate::model::message::{Joint, Message, msg};
use crate::record::backup::Backup;
use crate::record::source;

pub fn open_blocks(text: &str) -> Vec<Block> {
    vec![
        Block::field("open-text", msg!("open-paste"), Entry::Text(Input::Source, text.to_owned())),
        Block::Row(vec![Button::new("open-pasted", msg!("open-button"), Intent::Submit).look(Look::Primary)]),
        Block::field("open-file", msg!("open-pick"), Entry::File),
    ]
}

pub fn offer_blocks() -> Vec<Block> {
    let import = Button::new("import-offered", msg!("import-button"), Intent::Submit).look(Look::Primary);
    vec![Block::Text(msg!("import-offer")), Block::Row(vec![import])]
}

pub fn import_blocks(imported: Option<&Imported>) -> Vec<Block> {
    let Some(imported) = imported else { return vec![Block::Progress(msg!("import-running"))] };
    let adopt =
        imported.settings.is_some().then(|| Button::new("adopt", msg!("import-adopt"), Intent::Submit));
    let done = Button::new("import-done", msg!("page-done"), Intent::Close).look(Look::Primary);
    vec![
        Block::Text(msg!("import-own-settings")).only_if(adopt.is_some()),
        Block::Row(adopt.into_iter().chain([done]).collect()),
    ]
}

fn report(&Imported { added, updated, left_out, unreadable, .. }: &Imported) -> Message {
    let parts = [
        Some(if left_out == 0 { msg!("import-done") } else { msg!("import-left-out", left_out) }),
        Some(msg!("import-counts", added, updated)),
        (unreadable > 0).then(|| msg!("import-unreadable", unreadable)),
    ];
    Message::list(Joint::Spaces, parts)
}

impl Page {
    /// Opens what was typed, picked or dropped.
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
                None => page.open_source(&bytes, true),
            })
        });
        Ok(())
    }

    pub(super) fn import(&mut self, backup: Backup) {
        let library = self.library.clone();
        self.take_in(async move { library.import(backup).await });
    }

    pub(super) fn restore(&mut self, key: String) {
        let library = self.library.clone();
        self.take_in(async move { library.restore(&key).await });
    }

    fn take_in(&mut self, import: impl Future<Output = Imported> + 'static) {
        self.show_extra(Contents::Import(None));
        self.chores.push(Box::pin(async move {
            let imported = import.await;
            sequel(|page| {
                page.notify(report(&imported));
                if let Some(Contents::Import(shown)) = page.extra_contents() {
                    *shown = Some(imported);
                }
                page.refresh();
                Ok(())
            })
        }));
    }

    pub(super) fn adopt_settings(&mut self) {
        if let Some(Contents::Import(Some(imported))) = self.extra_contents()
            && let Some(settings) = imported.settings.take()
        {
            self.library.adopt_settings(&settings, self.now.time);
            self.settings = self.library.settings();
            self.notify(msg!("import-adopted"));
        }
    }
}
