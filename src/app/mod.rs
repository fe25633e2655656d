//! The application, with no browser or terminal in it, so that all of it is tested natively.

// The page uses all of this and the terminal only part, so the wasm build is the judge of dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

pub mod keys;
pub mod page;
pub mod speech;
pub mod table;
pub mod travel;

#[cfg(test)]
mod tests;
