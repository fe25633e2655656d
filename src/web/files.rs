//! Files in and out, and a backup's JSON.

use super::language::say;
use super::{dom, inbox};
use crate::app::view::Handler;
use crate::model::action::Refusal;
use crate::model::message::msg;
use crate::record::backup::{self, Backup};

use js_sys::{Array, JSON, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileList, HtmlElement, Url};

type Entries = Vec<(String, String)>;

/// Reads no more than a backup can hold, so that a huge file is refused at once.
pub fn read(files: Option<FileList>, handler: Handler<Vec<u8>>) {
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    let start = file.slice_with_i32_and_i32(0, backup::MOST_BYTES as i32);
    dom::after(start.map(|start| start.array_buffer()), move |buffer| match buffer {
        Ok(buffer) => inbox::send(handler.intent(Uint8Array::new(&buffer).to_vec())),
        Err(_) => dom::notify(&say(&msg!("file-unreadable"))),
    });
}

pub fn parse_backup(text: &str) -> Result<Backup, Refusal> {
    let json = JSON::parse(text).unwrap_or_default();
    let field = |name: &str| Reflect::get(&json, &name.into()).unwrap_or_default();
    Backup::new(field(backup::VERSION_FIELD).as_f64(), entries_of(field(backup::ENTRIES_FIELD)))
}

pub fn download_backup(name: &str, backup: &Backup) -> Result<(), JsValue> {
    let json = Object::new();
    let entries = object_of(&backup.entries)?;
    Reflect::set(&json, &backup::VERSION_FIELD.into(), &backup::VERSION.into())?;
    Reflect::set(&json, &backup::ENTRIES_FIELD.into(), &entries)?;
    download(name, &JSON::stringify_with_replacer_and_space(&json, &JsValue::NULL, &1.into())?.into())
}

pub fn download(name: &str, text: &JsValue) -> Result<(), JsValue> {
    let link = dom::create("a");
    link.set_attribute(
        "href",
        &Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(text))?)?,
    )?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    Ok(())
}

fn object_of(entries: &Entries) -> Result<Object, JsValue> {
    let object = Object::new();
    for (key, value) in entries {
        Reflect::set(&object, &key.into(), &value.into())?;
    }
    Ok(object)
}

/// `None` for anything but an object of strings.
fn entries_of(object: JsValue) -> Option<Entries> {
    let entry = |pair: JsValue| {
        let pair: Array = pair.unchecked_into();
        pair.get(0).as_string().zip(pair.get(1).as_string())
    };
    Object::entries(&object.dyn_into::<Object>().ok().filter(|object| !object.is_array())?)
        .iter()
        .map(entry)
        .collect()
}
