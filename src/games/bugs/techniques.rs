//! The ways to destroy a bug, as proofs and puzzles name them.

use crate::model::proof::Technique;

pub static COLLIDE: Technique = Technique { id: "collide", is_routine: false };
pub static RUBBLE: Technique = Technique { id: "rubble", is_routine: false };
pub static WAIT: Technique = Technique { id: "wait", is_routine: false };
pub static SAVE_THE_SPRAY: Technique = Technique { id: "save-the-spray", is_routine: false };
pub static RETREAT: Technique = Technique { id: "retreat", is_routine: false };
/// A wall turns a bug onto the path that ends it.
pub static STEER: Technique = Technique { id: "steer", is_routine: false };
/// A wall keeps a bug standing until the time is right.
pub static HOLD: Technique = Technique { id: "hold", is_routine: false };

/// From the easiest up.
pub static ALL: [&Technique; 7] = [&COLLIDE, &RUBBLE, &WAIT, &SAVE_THE_SPRAY, &RETREAT, &STEER, &HOLD];
