//! The application, with no browser or terminal in it, so that all of it is tested natively.

// The page uses all of this and the terminal only part, so the wasm build is the judge of dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

pub mod command;
pub mod daily;
pub mod extras;
pub mod keys;
pub mod library;
pub mod motion;
pub mod page;
pub mod picture;
pub mod place;
pub mod pointer;
pub mod posted;
pub mod review;
pub mod session;
pub mod speech;
pub mod table;
pub mod taps;
pub mod verdict;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
