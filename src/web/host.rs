//! The functions of `host.js`, which describes them.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(module = "/src/web/host.js")]
extern "C" {
    #[wasm_bindgen(js_name = readEntry)]
    pub fn read_entry(key: &str) -> Option<String>;

    #[wasm_bindgen(js_name = writeEntry)]
    pub fn write_entry(key: &str, value: &str, may_store: bool) -> bool;

    #[wasm_bindgen(js_name = removeEntry)]
    pub fn remove_entry(key: &str);

    #[wasm_bindgen(js_name = entryKeys)]
    pub fn entry_keys(start: &str) -> Array;

    #[wasm_bindgen(js_name = playNote)]
    pub fn play_note(hertz: u16, delay_seconds: f64);

    #[wasm_bindgen(js_name = passOn)]
    pub fn pass_on(field: &Element, feedback: &Element, try_sheet: bool);

    #[wasm_bindgen(js_name = downloadBackup)]
    pub fn download_backup(name: &str);

    #[wasm_bindgen(js_name = readBackup)]
    pub fn read_backup(bytes: &JsValue) -> JsValue;

    #[wasm_bindgen(js_name = onFile)]
    pub fn on_file(picker: &Element, takes_drops: bool, bytes: usize, take: &Function);
}

pub fn strings(array: &Array) -> Vec<String> {
    (0..array.length()).filter_map(|index| array.get(index).as_string()).collect()
}
