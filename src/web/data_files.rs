//! Fetches the files that the site keeps in `data/`, always from the release that this tab runs.

use super::dom;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestInit, Response};

/// The text of a file, given its name within `data/`, such as `locales/de.ftl`.
pub async fn fetch(name: &str) -> Result<String, JsValue> {
    let mut address = format!("data/{name}");
    let options = RequestInit::new();
    // `make dist` names each file after its contents, and lists it in the page. Trunk alone does neither.
    if let Some(listed) = dom::find(&format!("meta[data-file='{address}']")) {
        address = listed.get_attribute("data-address").unwrap_or_default();
        options.set_integrity(&listed.get_attribute("data-integrity").unwrap_or_default());
    }
    let request = dom::window().fetch_with_str_and_init(&address, &options);
    let response: Response = JsFuture::from(request).await?.unchecked_into();
    if !response.ok() {
        return Err(response.into());
    }
    let text = JsFuture::from(response.text()?).await?;
    Ok(text.as_string().unwrap_or_default())
}
