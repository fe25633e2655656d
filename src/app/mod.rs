//! The application, with no browser or terminal in it, so that all of it is tested natively.
//!
//! [`page::Page`] takes intents, and routes them to the current screen or the open dialog. Each of those
//! has a folder or a file of its own, with its state, its intents and its view.

// The page uses all of this and the terminal only part, so the wasm build is the judge of dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

// The page, and what it is made of.
pub mod dialogs;
pub mod page;
pub mod screens;

// What goes in and comes out.
pub mod ground_art;
pub mod input;
pub mod intent;
pub mod motion;
pub mod outline;
pub mod passages;
pub mod picture;
pub mod route;
pub mod speech;
pub mod view;

// What the screens share.
pub mod clock;
pub mod context;
pub mod library;
pub mod play;
pub mod table;
pub mod tasks;
mod techniques;

// One game, with no page.
pub mod daily;
pub mod posted;
pub mod review;
pub mod session;
pub mod verdict;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
