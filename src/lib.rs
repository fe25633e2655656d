//! Misstep: three grid games where you never have to lose to luck.
//!
//! The crate is a page and a terminal program first. For other programs it offers [`Session`]:
//!
//! ```
//! use misstep::{Session, Status};
//!
//! let mut game = Session::open("bugs\nb.b\n...\n.@.")?;
//! assert!(game.play("s").is_err(), "that is off the board");
//! game.play("stay")?;
//! assert_eq!(game.status(), Status::Won);
//!
//! // A code holds the whole game.
//! let mut copy = Session::open(game.code())?;
//! assert!(copy.undo());
//! assert_eq!(copy.status(), Status::Playing);
//! # Ok::<(), misstep::Error>(())
//! ```
//!
//! `docs/architecture.md` is the map of the code.

// The vocabulary.
mod action;
mod advice;
mod board;
mod error;
mod grid;
mod rng;
mod route;
mod scene;
mod words;

// The games.
mod deal;
mod game;
mod games;
mod record;
mod review;
mod session;

// Playing them.
mod app;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;
#[cfg(target_arch = "wasm32")]
mod web;

// Checking them.
#[cfg(all(any(test, feature = "lab"), not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod lab;

pub use action::Status;
pub use error::Error;
pub use session::Session;

/// Runs Misstep: the page in a browser, and the command line anywhere else.
pub fn run() -> std::process::ExitCode {
    #[cfg(target_arch = "wasm32")]
    return web::run();
    #[cfg(not(target_arch = "wasm32"))]
    return terminal::run();
}
