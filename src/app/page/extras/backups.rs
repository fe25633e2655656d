//! The Import dialog.

use super::Contents;
use crate::app::library::Imported;
use crate::app::page::intent::Intent;
use crate::app::page::view::{Block, Button, Look};
use crate::app::page::{Page, sequel};
use crate::model::message::msg;
use crate::record::backup::Backup;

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

impl Page {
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
                page.notify(imported.report());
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
            self.library.adopt_settings(&settings);
            self.settings = self.library.settings();
            self.notify(msg!("import-adopted"));
        }
    }
}
