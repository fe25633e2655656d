//! The page's language. English is built in, and any other catalogue is fetched when it is wanted.

use super::dom;
use crate::model::message::Message;
use crate::text::{Catalogue, english};
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::Response;

thread_local! {
    static CATALOGUE: Cell<&'static Catalogue> = Cell::new(english());
}

pub fn say(message: &Message) -> String {
    CATALOGUE.get().render(message)
}

/// The first of the browser's languages that `index.html` lists.
fn wanted() -> Option<String> {
    let listed = dom::select(":root").get_attribute("data-languages")?;
    let preferred =
        dom::window().navigator().languages().to_vec().into_iter().filter_map(|tag| tag.as_string());
    let mut languages = preferred.filter_map(|tag| tag.split('-').next().map(str::to_owned));
    languages.find(|language| listed.split(' ').any(|known| known == language))
}

/// Puts the page's own text into the player's language, or English if that cannot be had, and goes on.
pub fn load(then: fn()) {
    let finish = move || {
        translate_markup();
        then();
    };
    let Some(language) = wanted().filter(|language| language != "en") else { return finish() };
    dom::after(Ok(dom::window().fetch_with_str(&format!("locales/{language}.ftl"))), move |response| {
        let response = response.map(JsCast::unchecked_into::<Response>);
        dom::after(
            response.and_then(|response| if response.ok() { response.text() } else { Err(response.into()) }),
            move |text| {
                if let Some(source) = text.ok().and_then(|text| text.as_string()) {
                    dom::attribute(&dom::select(":root"), "lang", Some(&language));
                    // It is wanted for as long as the page lives.
                    CATALOGUE.set(Box::leak(Box::new(Catalogue::new(language.leak(), source.leak()))));
                }
                finish();
            },
        );
    });
}

fn translate_markup() {
    let entry =
        |element: &web_sys::Element, name| Some(CATALOGUE.get().entry(&element.get_attribute(name)?, &[]));
    for element in dom::all("[data-text], [data-label]") {
        if let Some(text) = entry(&element, "data-text") {
            dom::text(&element, &text);
        }
        if let Some(label) = entry(&element, "data-label") {
            dom::attribute(&element, "aria-label", Some(&label));
        }
    }
}
