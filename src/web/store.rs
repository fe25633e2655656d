//! What is saved and loaded, and what happens when either goes wrong.

use super::{dom, host};
use crate::Error;
use crate::app::page::saves::{self, Outcome};

#[derive(Default)]
pub struct Store {
    warned: bool,
    /// Keys whose old value could not be copied aside, and so must not be written over.
    locked: Vec<String>,
}

impl Store {
    /// Says whether the browser stored it. If not, it lasts until the page closes.
    pub fn set(&mut self, key: &str, value: &str) -> bool {
        let stored = host::write_entry(key, value, !self.locked.iter().any(|locked| locked == key));
        if !stored && !std::mem::replace(&mut self.warned, true) {
            dom::notify(
                "This browser is not letting Misstep save. You can play on, and export your games in Settings.",
            );
        }
        stored
    }

    /// Reads an entry. One that cannot be read is moved aside, and the player is told.
    pub fn load<T>(&mut self, key: &str, read: fn(&str) -> Result<T, Error>) -> Option<T> {
        let value = host::read_entry(key)?;
        read(&value).map_err(|error| self.set_aside(key, &value, &error)).ok()
    }

    fn set_aside(&mut self, key: &str, value: &str, error: &Error) {
        if self.keep_copy(key, value) {
            host::remove_entry(key);
        }
        dom::notify(&format!(
            "Some saved data could not be read. {error} It has been kept aside, and is in any export."
        ));
    }

    /// Copies a value to a key of its own. If that fails the original is locked instead.
    fn keep_copy(&mut self, key: &str, value: &str) -> bool {
        let mut copies = (1_usize..).map(|number| format!("{}{key}:{number}", saves::KEPT));
        let free =
            copies.find(|copy| host::read_entry(copy).is_none_or(|held| held == value)).unwrap_or_default();
        let kept = self.set(&free, value);
        if !kept {
            self.locked.push(key.to_owned());
        }
        kept
    }

    /// Takes in an entry from a backup. Whatever it replaces is kept aside.
    pub fn merge(&mut self, key: &str, value: &str) {
        if let Some(old) = host::read_entry(key).filter(|old| old != value) {
            self.keep_copy(key, &old);
        }
        self.set(key, value);
    }
}

/// Every result, oldest first. One that cannot be read stays where it is, unused.
pub fn outcomes() -> Vec<Outcome> {
    let keys = host::strings(&host::entry_keys(saves::RESULT));
    keys.iter().filter_map(|key| Outcome::read(&host::read_entry(key)?).ok()).collect()
}
