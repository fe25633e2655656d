//! The browser's local storage, which may be missing, forbidden or full.

use super::dom;
use crate::app::library::Storage;
use js_sys::Object;

/// The origin may be shared with other sites.
const PREFIX: &str = "misstep:";

pub struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    pub fn new() -> Self {
        Self(dom::window().local_storage().ok().flatten())
    }
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&(PREFIX.to_owned() + key)).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(&(PREFIX.to_owned() + key), value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(&(PREFIX.to_owned() + key));
        }
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.0.iter().flat_map(|storage| Object::keys::<wasm_bindgen::JsValue>(storage).to_vec());
        keys.filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned())).collect()
    }
}
