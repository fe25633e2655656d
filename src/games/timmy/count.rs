//! Exact odds, by counting the mine layouts that fit the numbers.
//!
//! The open cells beside numbers are decided one at a time. Partial layouts that have used the
//! same mines in all, and the same round each unfinished number, have the same futures, so they
//! merge into one state. A pass forward counts the ways into each state, and a pass back the ways
//! out of it.

use super::deduce::{Deductions, Fact};
use crate::games::toolkit::{choose, scramble};
use crate::model::grid::{Grid, Pos, merge};
use crate::model::work::{Budget, pause};
use rustc_hash::FxHashMap;

/// A state is the mines used so far in its low bits, then a slot for each unfinished number.
const TOTAL_BITS: u32 = 10;
const SLOT_BITS: u32 = 3;

/// What a state costs of the budget, and the most that one count may spend.
const STATE_COST: usize = 16;
pub const ALLOWANCE: usize = 400_000 * STATE_COST;
/// For all the counts that pick the fewest clues for a proof.
pub const SIDE_ALLOWANCE: usize = ALLOWANCE / 5;
/// A count with fewer states than this is over too soon to pause.
const PAUSE_ABOVE: usize = 10_000;

/// The chance of a mine on each cell, given the settled cells, the numbers at `clues` and the mine
/// total. `None` past the budget.
pub async fn chances(known: &Deductions, clues: &[Pos], budget: &mut Budget) -> Option<Grid<f64>> {
    let size = known.facts.size();
    budget.spend(size.area() * STATE_COST)?;
    let frontier = frontier(known, clues);
    let states = Lattice::build(known, clues, &frontier, budget).await?;
    let mut rest = known.facts.find(Fact::Open);
    rest.retain(|at| !frontier.contains(at));
    let mut chances = Grid::new(size, 0.0);
    let found = known.facts.find(Fact::Mine);
    for &at in &found {
        chances[at] = 1.0;
    }

    // The mines that the frontier does not take may lie anywhere on the rest.
    let mut ways_out = vec![0.0; states.all.len()];
    let mut in_rest = Tally::default();
    for (index, &State { key, ways_in, .. }) in
        states.all.iter().enumerate().skip(states.layers[frontier.len()])
    {
        let spare = (known.mines - found.len()).checked_sub(key as usize);
        if let Some(spare) = spare.filter(|&spare| spare <= rest.len()) {
            ways_out[index] = choose(rest.len(), spare);
            let ways = ways_in * ways_out[index];
            in_rest.add([ways * (rest.len() - spare) as f64, ways * spare as f64]);
        }
    }
    for &at in &rest {
        chances[at] = in_rest.chance();
    }

    for (layer, &at) in frontier.iter().enumerate().rev() {
        let mut tally = Tally::default();
        for index in states.layers[layer]..states.layers[layer + 1] {
            let State { next, ways_in, .. } = states.all[index];
            let [safe, mine] = next.map(|next| next.map_or(0.0, |next| ways_out[next as usize]));
            ways_out[index] = safe + mine;
            tally.add([ways_in * safe, ways_in * mine]);
        }
        chances[at] = tally.chance();
    }
    Some(chances)
}

/// The mines of some layout that fits what is known and has `fact` true of a cell. `None` past the budget.
pub async fn layout_with(
    mut known: Deductions,
    at: Pos,
    fact: Fact,
    budget: &mut Budget,
) -> Option<Option<Vec<Pos>>> {
    if known.facts[at] == Fact::Open {
        known.suppose(at, fact);
    }
    let mut mines = known.facts.find(Fact::Mine);
    let is_possible = known.facts[at] == fact && known.broken_number().is_none();
    let Some(left) = known.mines.checked_sub(mines.len()).filter(|_| is_possible) else { return Some(None) };
    let clues = known.clues();
    let frontier = frontier(&known, &clues);
    let states = Lattice::build(&known, &clues, &frontier, budget).await?;
    let mut rest = known.facts.find(Fact::Open);
    rest.retain(|at| !frontier.contains(at));
    let spare =
        |index: usize| left.checked_sub(states.all[index].key as usize).filter(|&spare| spare <= rest.len());
    let mut ends = states.layers[frontier.len()]..states.all.len();
    let Some((mut state, spare)) = ends.find_map(|index| Some((index, spare(index)?))) else {
        return Some(None);
    };
    // Scattered, so that the layout looks like one that might have been dealt.
    for pick in 0..spare {
        merge(&mut mines, &[rest.swap_remove((scramble(pick as u64) % rest.len() as u64) as usize)]);
    }
    for (layer, &at) in frontier.iter().enumerate().rev() {
        let way_in = |index: usize| {
            Some((index, states.all[index].next.iter().position(|&next| next == Some(state as u32))?))
        };
        let (before, mine) = (states.layers[layer]..states.layers[layer + 1]).find_map(way_in)?;
        merge(&mut mines, &[at][..mine]);
        state = before;
    }
    Some(Some(mines))
}

/// Layouts without and with a mine on a cell. Summing the two apart keeps 0 and 1 exact.
#[derive(Default)]
struct Tally([f64; 2]);

impl Tally {
    fn add(&mut self, [safe, mine]: [f64; 2]) {
        self.0 = [self.0[0] + safe, self.0[1] + mine];
    }

    fn chance(&self) -> f64 {
        self.0[1] / (self.0[0] + self.0[1])
    }
}

fn open_around(known: &Deductions, clue: Pos) -> Vec<Pos> {
    known.facts.size().neighbours(clue).filter(|&at| known.facts[at] == Fact::Open).collect()
}

/// The open cells beside the clues: one linked group after another, and each group column by
/// column, so that few numbers are unfinished at a time. On sixteen rows they always fit a state.
fn frontier(known: &Deductions, clues: &[Pos]) -> Vec<Pos> {
    let size = known.facts.size();
    let mut unlinked = Grid::new(size, false);
    for &clue in clues {
        unlinked[clue] = true;
    }
    let mut order = Vec::new();
    for &first in clues {
        if !unlinked[first] {
            continue;
        }
        let mut in_group = Grid::new(size, false);
        let mut pending = vec![first];
        while let Some(clue) = pending.pop() {
            if std::mem::take(&mut unlinked[clue]) {
                for at in open_around(known, clue) {
                    in_group[at] = true;
                    pending.extend(size.neighbours(at));
                }
            }
        }
        for x in 0..size.width {
            order.extend((0..size.height).map(|y| Pos::new(x, y)).filter(|&at| in_group[at]));
        }
    }
    order
}

#[derive(Clone, Copy)]
struct State {
    key: u128,
    ways_in: f64,
    /// The state after leaving the next cell empty, and after mining it.
    next: [Option<u32>; 2],
}

/// A number's part in the count.
struct Clue {
    at: Pos,
    needed: u128,
    cells_left: u128,
    /// Where its slot lies in a state's key, while it is unfinished.
    shift: Option<u32>,
}

struct Lattice {
    all: Vec<State>,
    /// Where the states before each frontier cell begin, and then the final states.
    layers: Vec<usize>,
}

impl Lattice {
    async fn build(known: &Deductions, clues: &[Pos], frontier: &[Pos], budget: &mut Budget) -> Option<Self> {
        let mut clues: Vec<Clue> = clues.iter().map(|&at| Clue::new(known, at)).collect();
        let mut free_slots: Vec<u32> = (0..(u128::BITS - TOTAL_BITS) / SLOT_BITS).collect();
        let mut lattice =
            Self { all: vec![State { key: 0, ways_in: 1.0, next: [None; 2] }], layers: vec![0] };
        for &at in frontier {
            let mut touched = Vec::new();
            for clue in clues.iter_mut().filter(|clue| clue.at.distance(at) == 1) {
                if clue.shift.is_none() {
                    clue.shift = Some(TOTAL_BITS + SLOT_BITS * free_slots.pop()?);
                }
                clue.cells_left -= 1;
                touched.push(&*clue);
            }
            lattice.add_layer(&touched, known.mines as u128, budget)?;
            if lattice.all.len() > PAUSE_ABOVE {
                pause().await;
            }
            let finished = touched.iter().filter(|clue| clue.cells_left == 0);
            free_slots.extend(finished.filter_map(|clue| Some((clue.shift? - TOTAL_BITS) / SLOT_BITS)));
        }
        Some(lattice)
    }

    fn add_layer(&mut self, touched: &[&Clue], mines: u128, budget: &mut Budget) -> Option<()> {
        let layer = *self.layers.last()?..self.all.len();
        budget.spend(layer.len() * STATE_COST)?;
        self.layers.push(layer.end);
        let mut seen = FxHashMap::default();
        for index in layer {
            let State { key, ways_in, .. } = self.all[index];
            for mine in 0..=u128::from(key % (1 << TOTAL_BITS) < mines) {
                let Some(key) = touched.iter().try_fold(key + mine, |key, clue| clue.after(key, mine)) else {
                    continue;
                };
                let next = *seen.entry(key).or_insert_with(|| {
                    self.all.push(State { key, ways_in: 0.0, next: [None; 2] });
                    self.all.len() - 1
                });
                self.all[next].ways_in += ways_in;
                self.all[index].next[mine as usize] = Some(next as u32);
            }
        }
        Some(())
    }
}

impl Clue {
    fn new(known: &Deductions, at: Pos) -> Self {
        let found = known.facts.size().neighbours(at).filter(|&near| known.facts[near] == Fact::Mine).count();
        let needed = u128::from(known.numbers[at].unwrap_or(0)) - found as u128;
        Self { at, needed, cells_left: open_around(known, at).len() as u128, shift: None }
    }

    /// The key once one more neighbour is decided, unless that breaks this number.
    fn after(&self, key: u128, mine: u128) -> Option<u128> {
        let shift = self.shift?;
        let had = key >> shift & ((1 << SLOT_BITS) - 1);
        let has = had + mine;
        let kept = if self.cells_left == 0 { 0 } else { has };
        (has <= self.needed && has + self.cells_left >= self.needed).then(|| key ^ (had ^ kept) << shift)
    }
}
