//! Everything that is written down: codes, board files, saved entries and backups. What one release
//! writes, every later one reads. `docs/formats.md` describes them.

// Only the page saves, so the wasm build is the judge of dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

pub mod backup;
pub mod board_file;
pub mod code;
pub mod daily;
pub mod date;
pub mod facts;
pub mod first_release;
pub mod keys;
pub mod saved_game;
pub mod source;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod title;
