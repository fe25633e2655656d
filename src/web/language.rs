//! The page's language. English is built in, and any other catalogue is fetched when it is wanted.

use super::catalogue_files::Sources;
use super::dom;
use crate::model::message::Message;
use crate::text::Catalogue;
use js_sys::{Array, Object, Reflect};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type DisplayNames;
    #[wasm_bindgen(constructor)]
    fn new(languages: &Array, options: &Object) -> DisplayNames;
    #[wasm_bindgen(method)]
    fn of(this: &DisplayNames, language: &str) -> String;
}

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(Catalogue::new("en", &[]));
}

pub fn say(message: &Message) -> String {
    CATALOGUE.with_borrow(|catalogue| catalogue.render(message))
}

/// The languages that `index.html` lists.
fn listed() -> Vec<String> {
    dom::select(":root")
        .get_attribute("data-languages")
        .unwrap_or_default()
        .split(' ')
        .map(str::to_owned)
        .collect()
}

/// Each language's tag, and its name for itself.
pub fn names() -> Vec<(String, String)> {
    let options = Object::new();
    let _ = Reflect::set(&options, &"type".into(), &"language".into());
    let name = |tag: &str| DisplayNames::new(&Array::of1(&tag.into()), &options).of(tag);
    listed().into_iter().map(|tag| (tag.clone(), name(&tag))).collect()
}

/// The player's own choice, or else the first of the browser's languages that there is a catalogue for.
pub fn wanted(chosen: &str) -> String {
    let preferred =
        dom::window().navigator().languages().to_vec().into_iter().filter_map(|tag| tag.as_string());
    let preferred = preferred.filter_map(|tag| tag.split('-').next().map(str::to_owned));
    [chosen.to_owned()]
        .into_iter()
        .chain(preferred)
        .find(|tag| listed().contains(tag))
        .unwrap_or("en".to_owned())
}

/// Puts the page's own text into a language, or English if that could not be had, and says which.
pub fn speak(language: String, sources: Sources) -> bool {
    let language = if sources.is_ok() { language.leak() } else { "en" };
    dom::attribute(&dom::select(":root"), "lang", Some(language));
    CATALOGUE.set(Catalogue::new(language, sources.as_deref().unwrap_or_default()));
    translate_markup();
    sources.is_ok()
}

fn translate_markup() {
    let entry = |element: &web_sys::Element, name| {
        element.get_attribute(name).map(|id| CATALOGUE.with_borrow(|catalogue| catalogue.entry(&id, &[])))
    };
    for element in dom::all("[data-text], [data-label]") {
        if let Some(text) = entry(&element, "data-text") {
            dom::text(&element, &text);
        }
        if let Some(label) = entry(&element, "data-label") {
            dom::attribute(&element, "aria-label", Some(&label));
        }
    }
}
