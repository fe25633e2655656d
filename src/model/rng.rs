//! The frozen random stream. Game codes hold seeds, so no draw here may ever change.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// Raw output of one named generator under our own bounded draw: the library's ranges and
/// shuffles may change value between its releases.
#[derive(Clone, Debug, PartialEq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn next(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. With 64 bits to divide, the bias is far too small to observe.
    pub fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        if choices.is_empty() {
            return None;
        }
        Some(choices[self.below(choices.len())])
    }

    /// Removes a random item from a pool that is not empty.
    pub fn take<T>(&mut self, pool: &mut Vec<T>) -> T {
        pool.swap_remove(self.below(pool.len()))
    }
}

/// A seed from the system. Where it has none to give, a fixed deal beats no game.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_default()
}
