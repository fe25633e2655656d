//! The three games. Each has the same parts:
//!
//! - `rules`: the secrets, the player's knowledge, and how a move changes both
//! - `deal`: the options, the frozen layout of a seed, and the test of a Fair deal
//! - `scene`: the knowledge as a view wants it
//! - `coach`: hints and grades, over whatever search or counting the game needs

pub mod bugs;
pub mod timmy;
mod toolkit;
pub mod wumpus;
