//! The named ways to reason about a minefield.

use crate::model::proof::Technique;

/// The rings of the signposts leave the hatch one cell.
pub static RINGS: Technique = Technique { id: "rings", is_routine: false };
/// They leave it several, and all but one are mines.
pub static MINED_SITE: Technique = Technique { id: "mined-site", is_routine: false };

/// From the easiest up, in the order of [`Level`], and then those of the buried hatch, which may build on any.
pub static TECHNIQUES: [&Technique; 7] = [
    &Technique { id: "one-number", is_routine: true },
    &Technique { id: "inside", is_routine: false },
    &Technique { id: "overlap", is_routine: false },
    &Technique { id: "suppose", is_routine: false },
    &Technique { id: "count", is_routine: false },
    &RINGS,
    &MINED_SITE,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    OneNumber,
    Inside,
    Overlap,
    Suppose,
    Count,
}

impl Level {
    pub fn technique(self) -> &'static Technique {
        TECHNIQUES[self as usize]
    }
}
