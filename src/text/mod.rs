//! Messages into sentences, from the Fluent catalogues in `assets/locales`.

mod catalogue;
mod error;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

#[cfg(target_arch = "wasm32")]
pub use catalogue::Catalogue;
pub use catalogue::english;
pub use error::Error;
