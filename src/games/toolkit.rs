//! Tools that the three coaches share.

use crate::grid::Pos;

/// Drops every clue that a proof can do without, trying those farthest from `goal` first.
pub fn fewest_clues(clues: &[Pos], goal: Pos, proves: &mut dyn FnMut(&[Pos]) -> bool) -> Vec<Pos> {
    let mut kept = clues.to_vec();
    let farthest = clues.iter().map(|clue| clue.distance(goal)).max().unwrap_or(0);
    for distance in (0..=farthest).rev() {
        for &clue in clues.iter().filter(|clue| clue.distance(goal) == distance) {
            let mut without = kept.clone();
            without.retain(|&other| other != clue);
            if proves(&without) {
                kept = without;
            }
        }
    }
    kept
}

/// The work that a search may still do. It counts positions, never time, so that every machine
/// gives the same answer.
pub struct Budget(pub usize);

impl Budget {
    /// `None` once the budget is spent.
    pub fn spend(&mut self, positions: usize) -> Option<()> {
        let left = self.0.checked_sub(positions);
        self.0 = left.unwrap_or(0);
        left.map(drop)
    }
}

/// The ways to choose `k` of `n`.
pub fn choose(n: usize, k: usize) -> f64 {
    if k > n {
        return 0.0;
    }
    (0..k).fold(1.0, |ways, taken| ways * (n - taken) as f64 / (taken + 1) as f64)
}

/// The positions that a search has met, numbered in order of arrival. It takes a fraction of the
/// wasm that a `HashMap` would, and is faster when built for size.
#[derive(Default)]
pub struct Seen {
    keys: Vec<u64>,
    /// An open-addressed table of numbers, each plus one so that zero is free.
    slots: Vec<u32>,
}

impl Seen {
    /// The key's number, and whether it is new.
    pub fn number(&mut self, key: u64) -> (usize, bool) {
        if self.keys.len() * 2 >= self.slots.len() {
            self.slots = vec![0; (self.slots.len() * 4).max(16)];
            for index in 0..self.keys.len() {
                let slot = self.slot(self.keys[index]);
                self.slots[slot] = index as u32 + 1;
            }
        }
        let slot = self.slot(key);
        let is_new = self.slots[slot] == 0;
        if is_new {
            self.keys.push(key);
            self.slots[slot] = self.keys.len() as u32;
        }
        (self.slots[slot] as usize - 1, is_new)
    }

    fn slot(&self, key: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (scramble(key) >> 32) as usize & mask;
        while self.slots[slot] != 0 && self.keys[self.slots[slot] as usize - 1] != key {
            slot = (slot + 1) & mask;
        }
        slot
    }
}

/// Spreads a small number over 64 bits, with SplitMix64's constants.
pub fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ (mixed >> 27)
}
