//! The three games. Each folder has the same parts:
//!
//! - `spec`: its marks, keys, options and verbs, which all shared code goes by
//! - `rules`: the secrets, the player's knowledge, and how a move changes both
//! - `deal`: the frozen layout of a seed, and the test of a Fair deal
//! - `scene`: the knowledge as a picture and in words
//! - `coach`: hints and grades, over whatever search or counting the game needs
//! - `workshop`: its puzzles, its Trail, and what the editor needs

pub mod bugs;
pub mod deal;
pub mod game;
mod posted;
pub mod timmy;
mod toolkit;
pub mod wumpus;
