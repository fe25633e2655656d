//! What must hold of the catalogues in `assets/locales`. `docs/languages.md` gives the rules in words.
#![cfg(not(target_arch = "wasm32"))]

mod checks;
mod language;
mod program;
#[path = "../common/source_text.rs"]
mod source_text;
mod translations;
