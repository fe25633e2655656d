//! A proof before it is put into words.

use crate::model::grid::{Pos, merge};
use crate::model::proof::Group;

/// One use of one technique.
#[derive(Clone, PartialEq)]
pub enum Inference {
    /// Each of these rooms is next to one with no moss.
    NoMoss(Vec<Pos>),
    /// Each of these rooms is within two of one with no blood.
    NoBlood(Vec<Pos>),
    LastWay {
        moss: Pos,
        pit: Pos,
    },
    OutOfRange {
        blood: Pos,
        room: Pos,
    },
    /// No other room is left within two of all the bloods.
    Cross {
        bloods: Vec<Pos>,
        lairs: Vec<Pos>,
    },
    NoWumpusInPits(Vec<Pos>),
    NoPitInLair(Pos),
    /// The groups hold every pit, which leaves none for the rooms.
    Count {
        groups: Vec<Group>,
        rooms: Vec<Pos>,
    },
}

/// Inferences, each after those that it rests on.
#[derive(Clone, Default)]
pub struct Chain(pub Vec<Inference>);

impl Chain {
    /// Routine work rests on nothing, so it joins any of its kind that is there already.
    pub fn add(&mut self, inference: Inference) {
        for earlier in &mut self.0 {
            if let (Inference::NoMoss(rooms), Inference::NoMoss(more))
            | (Inference::NoBlood(rooms), Inference::NoBlood(more)) = (earlier, &inference)
            {
                merge(rooms, more);
                return;
            }
        }
        if !self.0.contains(&inference) {
            self.0.push(inference);
        }
    }

    pub fn extend(&mut self, more: &Self) {
        for inference in &more.0 {
            self.add(inference.clone());
        }
    }

    pub fn counts_pits(&self) -> bool {
        self.0.iter().any(|inference| matches!(inference, Inference::Count { .. }))
    }

    /// The least is the easiest to follow: with no counting, then in the fewest steps, and then with the
    /// fewest rooms to look at.
    pub fn effort(&self) -> (bool, usize, usize) {
        (self.counts_pits(), self.0.len(), self.0.iter().map(Inference::size).sum())
    }
}

impl From<Inference> for Chain {
    fn from(inference: Inference) -> Self {
        Self(vec![inference])
    }
}

impl Inference {
    fn size(&self) -> usize {
        /// Following one more blood's range is about as much work as ruling out so many rooms.
        const ROOMS_FOR_A_BLOOD: usize = 3;
        match self {
            Self::NoMoss(rooms) | Self::NoBlood(rooms) | Self::NoWumpusInPits(rooms) => rooms.len(),
            Self::LastWay { .. } | Self::OutOfRange { .. } | Self::NoPitInLair(_) => 1,
            Self::Cross { bloods, .. } => ROOMS_FOR_A_BLOOD * bloods.len(),
            Self::Count { groups, .. } => groups.iter().map(|group| group.cells.len()).sum(),
        }
    }
}
