//! The vocabulary that every game shares. Nothing here knows which games exist.

// The page uses all of this and the terminal only part, so the wasm build is the judge of dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

pub mod action;
pub mod advice;
pub mod answer;
pub mod board;
pub mod grid;
pub mod known;
pub mod message;
pub mod options;
pub mod proof;
pub mod puzzle;
pub mod rng;
pub mod route;
pub mod scene;
pub mod spec;
pub mod work;
pub mod workshop;
