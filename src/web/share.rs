//! Passes on the text of the share dialog: by the share sheet, the clipboard, or the player's own hand.

use super::dom;
use super::language::say;
use crate::model::message::msg;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{DomException, HtmlTextAreaElement, ShareData};

// web-sys does not catch what these throw where they are missing.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &ShareData) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

pub fn pass_on(by_sheet: bool) {
    let Some(field) = dom::find("dialog[open] textarea").map(JsCast::unchecked_into::<HtmlTextAreaElement>)
    else {
        return;
    };
    field.select();
    if !by_sheet {
        return dom::after(write_text(&field.value()), |copied| {
            dom::notify(&say(&if copied.is_ok() { msg!("share-copied") } else { msg!("share-by-hand") }));
        });
    }
    let data = ShareData::new();
    data.set_text(&field.value());
    dom::after(share(&data), |shared| match shared.map_err(JsCast::dyn_into::<DomException>) {
        Ok(_) => dom::notify(&say(&msg!("share-shared"))),
        // The player thought better of it.
        Err(Ok(error)) if error.name() == "AbortError" => {}
        Err(_) => pass_on(false),
    });
}
