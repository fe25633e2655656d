//! The parts of the page that need no browser.

pub mod daily;
pub mod lessons;
pub mod motion;
pub mod place;
pub mod saves;
pub mod stats;
pub mod verdict;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
