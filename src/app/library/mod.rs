//! The player's games, results and settings, as they are kept from one visit to the next.
//!
//! Each kind of entry has a typed record in `record`, and a few methods of [`Library`] here. Every write
//! reads the entry afresh first, so two tabs add to each other's work.

mod dailies;
mod digest;
mod drafts;
mod games;
mod history;
mod importing;
mod kept;
#[cfg(not(target_arch = "wasm32"))]
pub mod memory;
mod merging;
mod missteps;
mod puzzles;
mod rating;
mod repair;
mod report;
mod settings;
mod statistics;
mod store;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trail;

pub use crate::record::current::Bookmark;
pub use crate::record::draft::SavedDraft;
pub use crate::record::missteps::Misstep;
pub use crate::record::preferences::{Setting, Theme};
pub use crate::record::puzzles::{Pitch, PuzzleMode, Streak};
pub use crate::record::trail::{TRAIL_BOARDS, TrailTry};
pub use crate::record::tries::PuzzleTry;
pub use digest::ListedGame;
pub use history::History;
pub use rating::PuzzleRating;
pub use report::Imported;
pub use settings::Settings;
pub use statistics::Row;
pub use store::{Library, Storage};
