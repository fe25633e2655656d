//! Storage that lasts as long as the program: for the terminal, and for tests, which may limit its bytes
//! and share it as tabs do.

use super::Storage;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Memory {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    pub limit: Rc<Cell<Option<usize>>>,
}

impl Memory {
    pub fn bytes(&self) -> usize {
        self.entries.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let fits =
            self.limit.get().is_none_or(|limit| self.bytes() - freed + key.len() + value.len() <= limit);
        if fits {
            self.entries.borrow_mut().insert(key.to_owned(), value.to_owned());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }
}
