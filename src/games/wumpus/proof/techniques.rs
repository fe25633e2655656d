//! The ways to reason in a cave, and what they can prove of a room.

use crate::games::wumpus::scene;
use crate::model::proof::{Fact, Technique};

/// A room with no moss has no pit next to it.
pub static NO_MOSS: Technique = Technique { id: "no-moss", is_routine: true };
/// A room with no blood has no Wumpus within two rooms.
pub static NO_BLOOD: Technique = Technique { id: "no-blood", is_routine: true };
/// Moss with only one way left shows a pit.
pub static LAST_WAY: Technique = Technique { id: "last-way", is_routine: false };
/// Rock shuts some of a moss's ways, and one is left.
pub static DEAD_END: Technique = Technique { id: "dead-end", is_routine: false };
/// The Wumpus is within two rooms of every blood.
pub static CROSS: Technique = Technique { id: "cross", is_routine: false };
/// A room that looks close to a blood is out of its range, since the way goes round rock.
pub static DETOUR: Technique = Technique { id: "detour", is_routine: false };
/// A pit's room holds no Wumpus, and the other way round.
pub static NOT_BOTH: Technique = Technique { id: "not-both", is_routine: false };
/// The moss needs every pit that the cave has.
pub static COUNT: Technique = Technique { id: "count", is_routine: false };

pub static PIT: Fact = Fact { word: "pit", figure: &scene::PIT, is_present: true, makes_safe: false };
pub static NO_PIT: Fact = Fact { word: "no-pit", figure: &scene::PIT, is_present: false, makes_safe: false };
pub static WUMPUS: Fact =
    Fact { word: "wumpus", figure: &scene::WUMPUS, is_present: true, makes_safe: false };
pub static NO_WUMPUS: Fact =
    Fact { word: "no-wumpus", figure: &scene::WUMPUS, is_present: false, makes_safe: false };
