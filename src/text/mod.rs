//! Messages into sentences, from the Fluent catalogues in `assets/locales`.

mod catalogue;
mod error;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use catalogue::Catalogue;
#[cfg(target_arch = "wasm32")]
pub use catalogue::PAGE_PARTS;
#[cfg(not(target_arch = "wasm32"))]
pub use catalogue::built_in;
#[cfg(all(any(test, feature = "lab"), not(target_arch = "wasm32")))]
pub use catalogue::english;
pub use error::Error;
