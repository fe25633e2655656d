//! From keys, fingers and mice to commands.

pub mod command;
pub mod keys;
pub mod pointer;
pub mod taps;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
