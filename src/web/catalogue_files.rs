//! Fetches a language's catalogue, which `scripts/join-catalogues.sh` has made into one file.

use super::{data_files, dom};
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

pub type Sources = Result<Vec<&'static str>, JsValue>;

/// A catalogue on its way, which can be waited for more than once.
pub struct Download {
    text: Promise,
}

impl Download {
    pub fn start(language: &str) -> Self {
        // English is built in.
        if language == "en" {
            return Self { text: Promise::resolve(&JsValue::from("")) };
        }
        let name = format!("locales/{language}.ftl");
        Self { text: future_to_promise(async move { Ok(data_files::fetch(&name).await?.into()) }) }
    }

    pub async fn finished(&self) -> Sources {
        sources_from(self.text.clone()).await
    }

    /// Fails if the catalogue takes longer than this. The download goes on.
    pub async fn within(&self, milliseconds: i32) -> Sources {
        let timeout = Promise::new(&mut |_, reject| {
            let _ =
                dom::window().set_timeout_with_callback_and_timeout_and_arguments_0(&reject, milliseconds);
        });
        sources_from(Promise::race(&Array::of2(&self.text, &timeout))).await
    }
}

async fn sources_from(text: Promise) -> Sources {
    let text = JsFuture::from(text).await?.as_string().unwrap_or_default();
    // The catalogue borrows it, and players do not change language often enough for that to add up.
    Ok(vec![text.leak()])
}
