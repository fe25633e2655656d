//! Fetches the files of a language other than English.

use super::dom;
use crate::text::PAGE_PARTS;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

pub type Sources = Result<Vec<&'static str>, JsValue>;

pub async fn fetch(language: &str) -> Sources {
    let ask =
        |file: &str| JsFuture::from(dom::window().fetch_with_str(&format!("locales/{language}/{file}")));
    let mut sources = Vec::new();
    for request in
        PAGE_PARTS.iter().filter(|_| language != "en").map(|part| ask(part.file)).collect::<Vec<_>>()
    {
        let response: Response = request.await?.unchecked_into();
        let text =
            if response.ok() { JsFuture::from(response.text()?).await? } else { return Err(response.into()) };
        // The catalogue borrows it, and players do not change language often enough for that to add up.
        sources.push(&*text.as_string().unwrap_or_default().leak());
    }
    Ok(sources)
}
