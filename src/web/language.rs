//! The page's language. English is built in, and any other catalogue is fetched when it is wanted.

use super::catalogue_files::Sources;
use super::dom;
use crate::model::message::Message;
use crate::text::{Catalogue, tags};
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

    type Locale;
    #[wasm_bindgen(constructor, catch)]
    fn new(tag: &str) -> Result<Locale, JsValue>;
    #[wasm_bindgen(method)]
    fn maximize(this: &Locale) -> Locale;
    #[wasm_bindgen(method, getter)]
    fn script(this: &Locale) -> Option<String>;
}

/// The scripts of living languages that run from right to left. Firefox cannot be asked for a direction.
const RIGHT_TO_LEFT: [&str; 7] = ["Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(Catalogue::new("en", &[]));
}

/// With marks round the words that take the colour of a proof step's group.
pub fn say_marked(message: &Message) -> String {
    CATALOGUE.with_borrow(|catalogue| catalogue.render_marked(message))
}

pub fn say(message: &Message) -> String {
    CATALOGUE.with_borrow(|catalogue| catalogue.render(message))
}

/// The languages that `index.html` lists. A malformed tag is left out, since `Intl` throws on it.
fn listed() -> Vec<String> {
    let tags = dom::select(":root").get_attribute("data-languages").unwrap_or_default();
    tags.split(' ').filter(|tag| Locale::new(tag).is_ok()).map(str::to_owned).collect()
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
    let listed = listed();
    let mut preferred = vec![chosen.to_owned()];
    preferred.extend(dom::window().navigator().languages().iter().filter_map(|tag| tag.as_string()));
    let found = preferred.iter().find_map(|tag| tags::closest(tag, &listed));
    found.map_or("en", String::as_str).to_owned()
}

fn direction(language: &str) -> &'static str {
    let script = Locale::new(language).ok().and_then(|locale| locale.maximize().script());
    if RIGHT_TO_LEFT.contains(&script.unwrap_or_default().as_str()) { "rtl" } else { "ltr" }
}

/// Puts the page's own text into a language, or English if that could not be had, and says which.
pub fn set_language(language: String, sources: Sources) -> bool {
    let language = if sources.is_ok() { language.leak() } else { "en" };
    let root = dom::select(":root");
    dom::attribute(&root, "lang", Some(language));
    dom::attribute(&root, "dir", Some(direction(language)));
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
