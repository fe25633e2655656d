//! Reading and writing entries, and what happens when either goes wrong.

use super::digest::Digest;
use crate::model::message::{Message, msg};
use crate::record::checker::Checker;
use crate::record::date::Date;
use crate::record::device::{self, DeviceRecord};
use crate::record::entry;
use crate::record::facts::Facts;
use crate::record::kept;
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Local storage, or a test's stand-in. Entries are read as they are needed, so that start-up does
/// not slow with history.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether there was room.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// A handle: long jobs hold copies of it.
#[derive(Clone)]
pub struct Library(Rc<Shared>);

struct Shared {
    storage: Box<dyn Storage>,
    /// What the browser would not store. It is tried again, and lasts until the page closes.
    unsaved: RefCell<BTreeMap<String, String>>,
    digests: RefCell<FxHashMap<String, (String, Digest)>>,
    warnings: RefCell<Vec<Message>>,
    has_warned: Cell<bool>,
    now: Cell<u64>,
    today: Cell<Date>,
    /// This browser's number, if it turns out to have none yet.
    spare_device: u64,
}

impl Library {
    pub fn new(storage: Box<dyn Storage>, random: u64) -> Self {
        Self(Rc::new(Shared {
            storage,
            unsaved: RefCell::default(),
            digests: RefCell::default(),
            warnings: RefCell::default(),
            has_warned: Cell::new(false),
            now: Cell::new(0),
            today: Cell::new(Date::MIN),
            spare_device: 1 + random % 999_999,
        }))
    }

    /// Takes the milliseconds since 1970, and the date on the player's calendar. Call it before anything
    /// else, and again at each event: whatever is saved is dated by it.
    pub fn set_clock(&self, now: u64, today: Date) {
        self.0.now.set(now);
        self.0.today.set(today);
    }

    pub(super) fn now(&self) -> u64 {
        self.0.now.get()
    }

    pub(super) fn today(&self) -> Date {
        self.0.today.get()
    }

    pub(super) fn checker(&self) -> Checker {
        Checker { now: self.now(), today: self.today(), is_import: false }
    }

    pub(super) fn storage(&self) -> &dyn Storage {
        self.0.storage.as_ref()
    }

    /// By the entry's key, each with the text that it was made from.
    pub(super) fn digests(&self) -> &RefCell<FxHashMap<String, (String, Digest)>> {
        &self.0.digests
    }

    /// Whether anything will be lost when the page closes, because storage is full or forbidden.
    pub fn has_unsaved(&self) -> bool {
        !self.0.unsaved.borrow().is_empty()
    }

    pub(super) fn is_stored(&self, key: &str) -> bool {
        !self.0.unsaved.borrow().contains_key(key) && self.0.storage.get(key).is_some()
    }

    /// What has gone wrong since this was last asked.
    pub fn take_warning(&self) -> Option<Message> {
        self.0.warnings.take().into_iter().reduce(Message::then)
    }

    pub(super) fn text(&self, key: &str) -> Option<String> {
        self.0.unsaved.borrow().get(key).cloned().or_else(|| self.0.storage.get(key))
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let unsaved = self.0.unsaved.borrow();
        self.0
            .storage
            .keys()
            .into_iter()
            .filter(|key| !unsaved.contains_key(key))
            .chain(unsaved.keys().cloned())
            .collect()
    }

    pub(super) fn warn(&self, warning: Message) {
        let mut warnings = self.0.warnings.borrow_mut();
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    /// Returns only what is valid, and keeps the rest aside. What the check has mended is stored, since a
    /// time from the future would otherwise be later than all that the player does from here on.
    pub(super) fn read(&self, key: &str) -> Facts {
        let Some(text) = self.text(key) else { return Facts::default() };
        let checked = match entry::read(key, &text, self.checker()) {
            Ok(checked) => checked,
            Err(cause) => {
                self.set_aside(key, &text, cause);
                return Facts::default();
            }
        };
        if checked.is_changed || !checked.invalid.is_empty() {
            self.write_if_room(key, &checked.facts);
        }
        if !checked.invalid.is_empty() {
            self.set_facts_aside(key, &checked.invalid);
        }
        checked.facts
    }

    /// For a change that the player would not miss, and so need not be warned about.
    pub(super) fn write_if_room(&self, key: &str, facts: &Facts) {
        let text = facts.write();
        if self.0.unsaved.borrow().contains_key(key) {
            self.hold_unsaved(key, &text);
        } else if self.0.storage.get(key).as_ref() != Some(&text) {
            self.try_put(key, &text);
        }
    }

    pub(super) fn hold_unsaved(&self, key: &str, text: &str) {
        self.0.unsaved.borrow_mut().insert(key.to_owned(), text.to_owned());
    }

    /// Says whether the browser stored it.
    pub(super) fn write(&self, key: &str, facts: &Facts) -> bool {
        let text = facts.write();
        let is_same =
            !self.0.unsaved.borrow().contains_key(key) && self.0.storage.get(key).as_ref() == Some(&text);
        is_same || self.put(key, &text)
    }

    pub(super) fn put(&self, key: &str, text: &str) -> bool {
        let is_stored = self.try_put(key, text);
        if !is_stored {
            self.hold_unsaved(key, text);
            if !self.0.has_warned.replace(true) {
                self.warn(msg!("saved-no-room"));
            }
        }
        is_stored
    }

    /// Never writes over a text that cannot be read, unless a copy of it is safe.
    pub(super) fn try_put(&self, key: &str, text: &str) -> bool {
        if let Some(old) = self.0.storage.get(key)
            && !kept::owns(key)
            && Facts::read(&old).is_err()
            && !self.move_aside(key, &old)
        {
            return false;
        }
        let is_stored = self.0.storage.set(key, text);
        if is_stored {
            self.0.unsaved.borrow_mut().remove(key);
        }
        is_stored
    }

    pub(super) fn remove(&self, key: &str) {
        self.0.unsaved.borrow_mut().remove(key);
        self.0.storage.remove(key);
    }

    /// Merges new entries in, in place of an old one. Unless they all fit, storage is left as it was,
    /// and they stay unsaved.
    pub(super) fn supersede(&self, old_key: &str, entries: Vec<(String, Facts)>) {
        struct Change {
            key: String,
            before: Option<String>,
            after: String,
        }
        let storage = self.storage();
        let mut changes = Vec::new();
        for (key, facts) in entries {
            let mut merged = self.read(&key);
            merged.merge(&entry::check(&key, facts.iter(), self.checker()).facts);
            changes.push(Change { before: storage.get(&key), after: merged.write(), key });
        }
        let old = storage.get(old_key);
        // With storage full, the old entry's own room is all that there is.
        self.remove(old_key);
        if changes.iter().all(|change| self.try_put(&change.key, &change.after)) {
            return;
        }
        for Change { key, before, after } in changes {
            storage.remove(&key);
            if let Some(before) = before {
                storage.set(&key, &before);
            }
            self.hold_unsaved(&key, &after);
        }
        if let Some(old) = old {
            storage.set(old_key, &old);
        }
    }

    /// Stores what is unsaved, as far as there is room.
    pub fn retry(&self) {
        let keys: Vec<String> = self.0.unsaved.borrow().keys().cloned().collect();
        for key in keys {
            if let Some(text) = self.unsaved_with_stored(&key) {
                self.try_put(&key, &text);
            }
        }
        if !self.has_unsaved() {
            self.0.has_warned.set(false);
        }
    }

    /// Another tab may have added to the stored entry.
    fn unsaved_with_stored(&self, key: &str) -> Option<String> {
        let text = self.0.unsaved.borrow().get(key)?.clone();
        let stored =
            self.0.storage.get(key).and_then(|stored| entry::read(key, &stored, self.checker()).ok());
        let (Some(mut stored), Ok(unsaved)) = (stored, Facts::read(&text)) else { return Some(text) };
        stored.facts.merge(&unsaved);
        Some(stored.facts.write())
    }

    /// Tells this browser's results from those that were imported.
    pub fn device(&self) -> u64 {
        let mut record = DeviceRecord(self.read(device::KEY));
        if let Some(id) = record.id() {
            return id;
        }
        record.set_id(self.0.spare_device);
        self.write(device::KEY, &record.0);
        self.0.spare_device
    }
}
