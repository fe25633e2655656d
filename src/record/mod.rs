//! Everything that is written down: codes, board files, saved entries and backups. What one release
//! writes, every later one reads. `docs/formats.md` describes them.

// Only the page saves, so the wasm build is the judge of dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

pub mod backup;
pub mod board_file;
pub mod checker;
pub mod code;
pub mod current;
pub mod daily;
pub mod date;
pub mod device;
pub mod draft;
pub mod entry;
pub mod facts;
pub mod first_release;
pub mod game_result;
pub mod kept;
pub mod missteps;
pub mod preferences;
pub mod puzzles;
pub mod saved_game;
pub mod source;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod tidy;
pub mod title;
pub mod totals;
pub mod trail;
pub mod tries;
