//! The puzzles, the Trail and the editor, apart from the page that shows them.

pub mod draft;
pub mod puzzles;
pub mod quiz;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod trail;
