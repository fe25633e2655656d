//! Local storage that never fails: what the browser will not keep is kept until the page closes.

use super::dom;
use crate::Error;
use crate::app::page::saves::{self, Entries, Outcome};
use web_sys::Storage;

/// The origin may be shared with other sites.
const PREFIX: &str = "misstep:";

pub struct Store {
    storage: Option<Storage>,
    /// Entries that the browser refused, in key order.
    unsaved: Entries,
    /// Keys whose unreadable value could not be copied aside, and so must not be written over.
    locked: Vec<String>,
}

fn insert(entries: &mut Entries, key: &str, value: &str) {
    match entries.binary_search_by(|(other, _)| other.as_str().cmp(key)) {
        Ok(index) => entries[index].1 = value.to_owned(),
        Err(index) => entries.insert(index, (key.to_owned(), value.to_owned())),
    }
}

impl Store {
    pub fn open() -> Self {
        Self {
            storage: dom::window().local_storage().ok().flatten(),
            unsaved: Vec::new(),
            locked: Vec::new(),
        }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|(other, _)| other == key).map(|(_, value)| value.clone());
        unsaved.or_else(|| self.storage.as_ref()?.get_item(&[PREFIX, key].concat()).ok()?)
    }

    /// Says whether the browser kept it.
    pub fn set(&mut self, key: &str, value: &str) -> bool {
        let storage = self.storage.as_ref().filter(|_| !self.locked.iter().any(|locked| locked == key));
        let kept = storage.is_some_and(|storage| storage.set_item(&[PREFIX, key].concat(), value).is_ok());
        if !kept && self.unsaved.is_empty() {
            dom::notify(
                "This browser is not letting Misstep save. You can play on, and export your games in Settings.",
            );
        }
        // A key that has once failed stays in the list, which keeps the warning to one.
        if !kept || self.unsaved.iter().any(|(other, _)| other == key) {
            insert(&mut self.unsaved, key, value);
        }
        kept
    }

    /// Reads an entry. One that cannot be read is moved aside, and the player is told.
    pub fn load<T>(&mut self, key: &str, read: fn(&str) -> Result<T, Error>) -> Option<T> {
        let value = self.get(key)?;
        read(&value).map_err(|error| self.set_aside(key, &value, &error)).ok()
    }

    fn set_aside(&mut self, key: &str, value: &str, error: &Error) {
        if self.keep_copy(key, value)
            && let Some(storage) = &self.storage
        {
            let _ = storage.remove_item(&[PREFIX, key].concat());
        }
        dom::notify(&format!(
            "Some saved data could not be read. {error} It has been kept aside, and is in any export."
        ));
    }

    /// Copies a value to a key of its own. If that fails the original is locked instead.
    fn keep_copy(&mut self, key: &str, value: &str) -> bool {
        let mut copies = (1_usize..).map(|number| format!("{}{key}:{number}", saves::KEPT));
        let free = copies.find(|copy| self.get(copy).is_none_or(|held| held == value)).unwrap_or_default();
        let kept = self.set(&free, value);
        if !kept {
            self.locked.push(key.to_owned());
        }
        kept
    }

    /// Merges a backup in. Whatever it would replace is kept aside.
    pub fn import(&mut self, entries: &Entries) {
        for (key, value) in entries {
            match self.get(key) {
                Some(old) if old == *value => continue,
                Some(old) => drop(self.keep_copy(key, &old)),
                None => {}
            }
            self.set(key, value);
        }
    }

    /// The entries whose keys start with `start`.
    pub fn entries(&self, start: &str) -> Entries {
        let mut entries = Vec::new();
        let count = self.storage.as_ref().and_then(|storage| storage.length().ok()).unwrap_or(0);
        let stored = (0..count).filter_map(|index| {
            Some(self.storage.as_ref()?.key(index).ok()??.strip_prefix(PREFIX)?.to_owned())
        });
        for key in stored.chain(self.unsaved.iter().map(|(key, _)| key.clone())) {
            if key.starts_with(start)
                && let Some(value) = self.get(&key)
            {
                insert(&mut entries, &key, &value);
            }
        }
        entries
    }

    /// Every result, oldest first. One that cannot be read stays where it is, unused.
    pub fn outcomes(&self) -> Vec<Outcome> {
        self.entries(saves::RESULT).iter().filter_map(|(_, line)| Outcome::read(line).ok()).collect()
    }
}
