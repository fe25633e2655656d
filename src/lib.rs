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

// Each of these uses only those above it. `terminal` and `web` do not know each other.
mod platform;

mod model;

mod games;

mod record;

mod text;

mod app;

#[cfg(not(target_arch = "wasm32"))]
mod terminal;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(all(any(test, feature = "lab"), not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod lab;

pub use app::session::Session;
pub use model::action::Status;
pub use text::Error;

/// Runs Misstep: the page in a browser, and the command line anywhere else.
pub fn run() -> std::process::ExitCode {
    #[cfg(target_arch = "wasm32")]
    return web::run();
    #[cfg(not(target_arch = "wasm32"))]
    return terminal::run();
}
