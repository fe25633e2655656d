//! Sharing. The text always shows in a field, since frames and some browsers forbid the rest.

use super::{App, callback, dom};
use crate::Status;
use crate::app::page::daily;
use crate::app::page::place::Place;
use crate::record::code;
use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A promise, with callbacks that outlive it.
    pub type Pending;
    #[wasm_bindgen(method)]
    pub fn then(this: &Pending, kept: &Function, broken: &Function);
}

impl App {
    pub(super) fn share(&mut self, job: &str) {
        let Some(play) = &self.play else { return };
        let session = &play.table.session;
        let address = dom::address();
        let page = address.split(['#', '?']).next().unwrap_or_default();
        let text = match (job, play.place) {
            ("share-result", Place::Daily(_, date)) if session.status() != Status::Playing => {
                format!(
                    "{}\n{page}{}",
                    daily::boast(session, date, play.table.assisted),
                    play.place.fragment()
                )
            }
            ("replay", _) => format!("{page}#{}", session.code()),
            _ => format!("{page}#{}", code::encode(session.setup(), &[])),
        };
        let title = match (job, play.place) {
            ("replay", _) => "Share replay",
            ("share-result", Place::Daily(..)) => "Share your result",
            _ => "Challenge a friend",
        };
        dom::text("share-title", title);
        dom::set_value("share-text", &text);
        dom::mark("share-replay", "hidden", job == "replay" || session.moves().is_empty());
        self.open_dialog("share");
        let data = Object::new();
        let _ = Reflect::set(&data, &"text".into(), &text.into());
        match call(&navigator(), "share", &data) {
            Some(shared) => shared.then(&callback(|app, _| app.close_dialog()), &callback(|_, _| copy())),
            None => copy(),
        }
    }
}

fn navigator() -> JsValue {
    dom::property(&dom::window(), "navigator")
}

/// Calls a method that may be missing or may throw.
fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<Pending> {
    let result = dom::property(object, method).dyn_into::<Function>().ok()?.call1(object, argument).ok()?;
    Some(Promise::resolve(&result).unchecked_into())
}

pub fn copy() {
    call(&dom::by_id("share-text"), "select", &JsValue::UNDEFINED);
    const BY_HAND: &str = "Copy the text above to share it.";
    match call(&dom::property(&navigator(), "clipboard"), "writeText", &dom::value("share-text").into()) {
        Some(copied) => {
            copied.then(&callback(|_, _| dom::notify("Copied.")), &callback(|_, _| dom::notify(BY_HAND)))
        }
        None => dom::notify(BY_HAND),
    }
}
