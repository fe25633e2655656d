//! Messages into sentences, from the Fluent catalogues in `assets/locales`.

mod catalogue;
mod error;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use catalogue::Catalogue;
#[cfg(not(target_arch = "wasm32"))]
pub use catalogue::built_in;
#[cfg(all(any(test, feature = "lab"), not(target_arch = "wasm32")))]
pub use catalogue::english;
#[cfg(target_arch = "wasm32")]
pub use catalogue::{EXTRAS, GAME, Part, TRAIL};
pub use error::Error;
