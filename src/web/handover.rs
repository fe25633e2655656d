//! What the page's first program leaves on the window for the one that takes its place: the errand
//! that it was wanted for, and whatever the browser would not store.

use super::dom;
use super::files::{Entries, entries_of, object_of};
use crate::app::page::intent::Intent;
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

/// `assets/boot.js` starts the other program only if it finds this.
const NAME: &str = "misstepHandover";

pub fn leave(errand: Intent, held: &Entries) -> Result<bool, JsValue> {
    let (word, bytes): (&str, _) = match errand {
        Intent::Open(door) => (door.into(), Vec::new()),
        Intent::OpenFile(bytes) => ("file", bytes),
        Intent::ImportFile(bytes) => ("backup", bytes),
        // An address is there for anyone to read.
        _ => ("", Vec::new()),
    };
    let parcel = Array::of3(&word.into(), &Uint8Array::from(&bytes[..]), &object_of(held)?.into());
    Reflect::set(&dom::window(), &NAME.into(), &parcel)
}

pub fn take() -> Option<(Option<Intent>, Entries)> {
    let parcel: Array = Reflect::get(&dom::window(), &NAME.into()).ok()?.dyn_into().ok()?;
    Reflect::delete_property(&dom::window(), &NAME.into()).ok()?;
    let bytes = Uint8Array::new(&parcel.get(1)).to_vec();
    let errand = match parcel.get(0).as_string()?.as_str() {
        "file" => Some(Intent::OpenFile(bytes)),
        "backup" => Some(Intent::ImportFile(bytes)),
        door => door.parse().ok().map(Intent::Open),
    };
    Some((errand, entries_of(parcel.get(2))?))
}
