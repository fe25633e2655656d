//! Reading and writing entries, and what happens when either goes wrong.

use crate::model::action::Refusal;
use crate::model::message::{Message, msg};
use crate::record::date::Date;
use crate::record::device::{self, DeviceRecord};
use crate::record::facts::Facts;
use crate::record::kept;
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

    /// Whether anything will be lost when the page closes, because storage is full or forbidden.
    #[allow(dead_code)]
    pub fn has_unsaved(&self) -> bool {
        !self.0.unsaved.borrow().is_empty()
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

    /// An entry that cannot be read is kept aside, and counts as empty.
    pub(super) fn read(&self, key: &str) -> Facts {
        let Some(text) = self.text(key) else { return Facts::default() };
        Facts::read(&text).unwrap_or_else(|cause| {
            if !self.set_aside(key, &text, cause) {
                self.0.unsaved.borrow_mut().insert(key.to_owned(), Facts::default().write());
            }
            Facts::default()
        })
    }

    /// Says whether the original has made way for its copy.
    pub(super) fn set_aside(&self, key: &str, text: &str, cause: Refusal) -> bool {
        let warning = msg!("saved-kept-aside", cause);
        if !self.0.warnings.borrow().contains(&warning) {
            self.0.warnings.borrow_mut().push(warning);
        }
        let is_kept = self.keep(key, text);
        if is_kept {
            self.0.storage.remove(key);
        }
        is_kept
    }

    /// Copies a text to a key of its own.
    pub(super) fn keep(&self, key: &str, text: &str) -> bool {
        let mut copies = (1_usize..).map(|number| kept::key(key, number));
        let free = copies.find(|copy| self.text(copy).is_none_or(|kept| kept == text)).unwrap_or_default();
        self.put(&free, text)
    }

    /// Says whether the browser stored it.
    pub(super) fn write(&self, key: &str, facts: &Facts) -> bool {
        let text = facts.write();
        let is_same =
            !self.0.unsaved.borrow().contains_key(key) && self.0.storage.get(key).as_ref() == Some(&text);
        is_same || self.put(key, &text)
    }

    fn put(&self, key: &str, text: &str) -> bool {
        let is_stored = self.try_put(key, text);
        if !is_stored {
            self.0.unsaved.borrow_mut().insert(key.to_owned(), text.to_owned());
            if !self.0.has_warned.replace(true) {
                self.0.warnings.borrow_mut().push(msg!("saved-no-room"));
            }
        }
        is_stored
    }

    /// Never writes over a text that cannot be read, unless a copy of it is safe.
    pub(super) fn try_put(&self, key: &str, text: &str) -> bool {
        let unreadable = self.0.storage.get(key).filter(|old| !kept::owns(key) && Facts::read(old).is_err());
        let is_stored = unreadable.is_none_or(|old| self.keep(key, &old)) && self.0.storage.set(key, text);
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
        let storage = &self.0.storage;
        let merged = |(key, mut facts): (String, Facts)| {
            facts.merge(&self.read(&key));
            (storage.get(&key), key, facts.write())
        };
        let (entries, old): (Vec<_>, _) = (entries.into_iter().map(merged).collect(), storage.get(old_key));
        // With storage full, the old entry's own room is all that there is.
        self.remove(old_key);
        if entries.iter().all(|(_, key, text)| self.try_put(key, text)) {
            return;
        }
        for (former, key, text) in entries {
            storage.remove(&key);
            former.map(|former| storage.set(&key, &former));
            self.0.unsaved.borrow_mut().insert(key, text);
        }
        old.map(|old| storage.set(old_key, &old));
    }

    /// Stores what is unsaved, as far as there is now room.
    pub fn retry(&self) {
        for (key, mut text) in self.0.unsaved.clone().into_inner() {
            let stored = self.0.storage.get(&key).and_then(|stored| Facts::read(&stored).ok());
            if let (Some(mut stored), Ok(unsaved)) = (stored, Facts::read(&text)) {
                stored.merge(&unsaved);
                text = stored.write();
            }
            if !self.try_put(&key, &text) {
                return;
            }
        }
        self.0.has_warned.set(false);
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
