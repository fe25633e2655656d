//! Messages into sentences, from the Fluent catalogues in `assets/locales`.

#[cfg(not(target_arch = "wasm32"))]
pub mod built_in;
mod catalogue;
mod error;
mod parts;
#[cfg(any(test, target_arch = "wasm32"))]
pub mod tags;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use catalogue::Catalogue;
#[cfg(all(any(test, feature = "lab"), not(target_arch = "wasm32")))]
pub use catalogue::english;
#[cfg(target_arch = "wasm32")]
pub use catalogue::{GROUP_END, GROUP_MARK};
pub use error::Error;
