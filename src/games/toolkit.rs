//! Tools that the three coaches share.

use crate::model::grid::Pos;
use crate::model::work::pause;

/// Drops every clue that a proof can do without, trying those farthest from `goal` first.
pub async fn fewest_clues(clues: &[Pos], goal: Pos, proves: &mut dyn FnMut(&[Pos]) -> bool) -> Vec<Pos> {
    let mut kept = clues.to_vec();
    let farthest = clues.iter().map(|clue| clue.distance(goal)).max().unwrap_or(0);
    for distance in (0..=farthest).rev() {
        for &clue in clues.iter().filter(|clue| clue.distance(goal) == distance) {
            let mut without = kept.clone();
            without.retain(|&other| other != clue);
            if proves(&without) {
                kept = without;
            }
            pause().await;
        }
    }
    kept
}

/// The ways to choose `k` of `n`.
pub fn choose(n: usize, k: usize) -> f64 {
    if k > n {
        return 0.0;
    }
    (0..k).fold(1.0, |ways, taken| ways * (n - taken) as f64 / (taken + 1) as f64)
}

/// Spreads a small number over 64 bits, with SplitMix64's constants.
pub fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ (mixed >> 27)
}
