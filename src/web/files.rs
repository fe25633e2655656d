//! Files and pasted text: boards and backups in, and the backup out.

use super::places::{push_address, report};
use super::share::Pending;
use super::{App, Handler, callback, dom, on, records};
use crate::Error;
use crate::app::page::place::Place;
use crate::app::page::saves::{self, Settings};
use crate::record::{MOST_BYTES, decode_text};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DragEvent, File, HtmlElement, HtmlInputElement, Url};

/// More than any browser's local storage holds.
const MOST_BACKUP_BYTES: usize = 16 << 20;

const OPEN: Handler = |app, buffer| report(app.open_pasted(&Uint8Array::new(&buffer).to_vec()));
const IMPORT: Handler = |app, buffer| report(app.import(&Uint8Array::new(&buffer).to_vec()));

pub fn listen() {
    on(&dom::by_id("open-file"), "change", |_, _| read(picked("open-file"), MOST_BYTES, OPEN));
    on(&dom::by_id("import-file"), "change", |_, _| read(picked("import-file"), MOST_BACKUP_BYTES, IMPORT));
    on(&dom::window(), "dragover", |_, event| event.unchecked_ref::<DragEvent>().prevent_default());
    on(&dom::window(), "drop", |_, event| {
        let event: DragEvent = event.unchecked_into();
        if let Some(file) = event.data_transfer().and_then(|transfer| transfer.files()?.get(0)) {
            event.prevent_default();
            read(Some(file), MOST_BYTES, OPEN);
        }
    });
}

fn picked(id: &str) -> Option<File> {
    let file = dom::by_id(id).unchecked_into::<HtmlInputElement>().files()?.get(0);
    // Otherwise picking the same file again would go unnoticed.
    dom::set_value(id, "");
    file
}

/// Reads one byte more than the reader allows, so that it refuses a huge file at once.
fn read(file: Option<File>, most_bytes: usize, then: Handler) {
    if let Some(start) = file.and_then(|file| file.slice_with_i32_and_i32(0, most_bytes as i32 + 1).ok()) {
        let unreadable = callback(|_, _| dom::notify("That file could not be read."));
        start.array_buffer().unchecked_into::<Pending>().then(&callback(then), &unreadable);
    }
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
            push_address(&["#", &play.table.session.code()].concat());
        }
        Ok(())
    }

    pub(super) fn export(&self) {
        let text = saves::write_backup(&self.store.entries(""));
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()));
        if let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
            let name = format!("misstep-{}.txt", records::today());
            let link = dom::add(&dom::by_id("settings"), "a", "", &[("href", &address), ("download", &name)]);
            link.unchecked_ref::<HtmlElement>().click();
            link.remove();
        }
    }

    fn import(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let entries = saves::read_backup(bytes)?;
        self.store.import(&entries);
        self.settings = self.store.load(saves::SETTINGS, Settings::read).unwrap_or_default();
        self.apply_settings();
        self.follow_address();
        dom::notify("Your backup has been imported.");
        Ok(())
    }
}
