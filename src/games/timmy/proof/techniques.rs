//! The named ways to reason about a minefield.

use crate::model::proof::Technique;

/// From the easiest up, in the order of [`Level`].
pub static TECHNIQUES: [&Technique; 5] = [
    &Technique { id: "one-number", is_routine: true },
    &Technique { id: "inside", is_routine: false },
    &Technique { id: "overlap", is_routine: false },
    &Technique { id: "suppose", is_routine: false },
    &Technique { id: "count", is_routine: false },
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
