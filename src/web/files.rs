//! Files and pasted text: boards and backups in, and the backup out.

use super::places::{push_address, report};
use super::{App, callback, dom, host, records};
use crate::Error;
use crate::app::page::place::Place;
use crate::app::page::saves::{self, Settings};
use crate::record::{MOST_BYTES, decode_text};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

/// More than any browser's local storage holds.
const MOST_BACKUP_BYTES: usize = 16 << 20;

pub fn listen() {
    // One byte more than a source may have is enough to refuse a huge file at once.
    let open = callback(|app, file| match file.is_undefined() {
        true => dom::notify("That file could not be read."),
        false => report(app.open_pasted(&file.unchecked_into::<Uint8Array>().to_vec())),
    });
    host::on_file(&dom::by_id("open-file"), true, MOST_BYTES + 1, &open);
    host::on_file(&dom::by_id("import-file"), false, MOST_BACKUP_BYTES, &callback(App::import));
}

pub fn export() {
    host::download_backup(&format!("misstep-{}.json", records::today()));
}

impl App {
    /// Opens what was typed, picked or dropped.
    pub(super) fn open_pasted(&mut self, source: &[u8]) -> Result<(), Error> {
        let text = decode_text(&source[..source.len().min(MOST_BYTES)]);
        let last_line = text.trim().rsplit('\n').next().unwrap_or_default();
        let link = last_line.split_once('#').filter(|(page, _)| !page.trim().is_empty());
        if let Some(place) = link.and_then(|(_, fragment)| Place::parse(fragment, records::today())) {
            self.go_to(place);
            return Ok(());
        }
        self.open_source(source)?;
        if let Some(play) = &self.play {
            push_address(&format!("#{}", play.table.session.code()));
        }
        Ok(())
    }

    fn import(&mut self, file: JsValue) {
        let backup = host::read_backup(&file);
        if let Some(refusal) = backup.as_string() {
            return dom::notify(&refusal);
        }
        // Said first, so that any trouble on the way has the last word.
        self.close_dialog();
        dom::notify("Your backup has been imported.");
        for [key, value] in host::strings(backup.unchecked_ref()).as_chunks().0 {
            self.store.merge(key, value);
        }
        self.settings = self.store.load(saves::SETTINGS, Settings::read).unwrap_or_default();
        self.apply_settings();
        self.follow_address();
    }
}
