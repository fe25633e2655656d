//! Exact odds, by counting the mine layouts that fit the numbers.
//!
//! Every layout that fits is equally likely, so the chance of a mine on a cell is the share of them
//! that have one there. They are far too many to list. Instead the frontier, which is the undecided
//! cells beside numbers, is decided one cell at a time. Partial layouts that have used as many mines
//! in all, and as many round each unfinished number, can be finished in just the same ways, so they
//! merge into one state. A pass forward counts the ways into each state. A pass back counts the ways
//! out of it, where the mines that are left over may lie anywhere off the frontier. Ways in times ways
//! out counts every layout once, and none is sampled or estimated. The same two passes count the pairings
//! of a layout with a buried hatch: see `tally`.

use super::deduce::{Deductions, Fact};
use super::tally::{Tally, Ways};
use crate::games::toolkit::scramble;
use crate::model::grid::{Grid, Pos, merge};
use crate::model::work::{Budget, pause};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// A state's key is the mines used so far in its low bits, then a slot for each unfinished number,
/// which holds the mines put beside that number so far.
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
    Some(tallies(known, clues, &[], budget).await?.map(Tally::chance))
}

/// The ways for each cell to be safe and to be a mine, with the hatch on one of some `sites`, in reading order.
pub async fn tallies(
    known: &Deductions,
    clues: &[Pos],
    sites: &[Pos],
    budget: &mut Budget,
) -> Option<Grid<Tally>> {
    let size = known.facts.size();
    budget.spend(size.area() * STATE_COST)?;
    let is_site = |at: &Pos| sites.binary_search(at).is_ok();
    let frontier = frontier(known, clues);
    let states = StateGraph::build(known, clues, &frontier, sites, budget).await?;
    let rest = off_frontier(known, &frontier);
    let mut tallies = known.facts.map(|fact| Tally::settled(fact == Fact::Mine));

    // The mines that the frontier does not take may lie anywhere on the rest.
    let mut ways_out = vec![Ways::NONE; states.all.len()];
    let sites_in_rest = rest.iter().filter(|at| is_site(at)).count();
    let [mut plain_cell, mut site] = [Tally::default(); 2];
    let mines_left = known.left(Fact::Mine);
    for index in states.layer(frontier.len()) {
        let state = states.all[index];
        if let Some(spare) = state.spare_mines(mines_left, rest.len()) {
            ways_out[index] = Ways::to_scatter(spare, rest.len(), sites_in_rest);
            plain_cell.add_scattered(state.ways_in, spare, rest.len(), sites_in_rest, false);
            if sites_in_rest > 0 {
                site.add_scattered(state.ways_in, spare, rest.len(), sites_in_rest, true);
            }
        }
    }
    for at in &rest {
        tallies[*at] = if is_site(at) { site } else { plain_cell };
    }

    for (layer, at) in frontier.iter().enumerate().rev() {
        let mut tally = Tally::default();
        for index in states.layer(layer) {
            let State { next, ways_in, .. } = states.all[index];
            let ways_after = |next: Option<u32>| next.map_or(Ways::NONE, |next| ways_out[next as usize]);
            let [safe, mine] = next.map(ways_after);
            let safe = safe * Ways::with_free_sites(is_site(at).into());
            ways_out[index] = safe + mine;
            tally.safe = tally.safe + ways_in * safe;
            tally.mine = tally.mine + ways_in * mine;
        }
        tallies[*at] = tally;
    }
    Some(tallies)
}

/// The mines of some layout that fits what is known and has `fact` true of a cell. `None` if there
/// is no such layout, or past the budget.
pub async fn layout_with(
    mut known: Deductions,
    at: Pos,
    fact: Fact,
    budget: &mut Budget,
) -> Option<Vec<Pos>> {
    if known.facts[at] == Fact::Undecided {
        known.suppose(at, fact);
    }
    if known.facts[at] != fact || known.broken_number().is_some() {
        return None;
    }
    let mut mines = known.facts.find(Fact::Mine);
    let mines_left = known.mines.checked_sub(mines.len())?;
    let clues = known.clues();
    let frontier = frontier(&known, &clues);
    let states = StateGraph::build(&known, &clues, &frontier, &[], budget).await?;
    let mut rest = off_frontier(&known, &frontier);

    // Any final state will do whose spare mines fit off the frontier.
    let with_spare = |index: usize| Some((index, states.all[index].spare_mines(mines_left, rest.len())?));
    let (mut state, spare) = states.layer(frontier.len()).find_map(with_spare)?;
    // Scattered, so that the layout looks like one that might have been dealt.
    for pick in 0..spare {
        let index = scramble(pick as u64) % rest.len() as u64;
        merge(&mut mines, &[rest.swap_remove(index as usize)]);
    }

    // Any way back from there to the first state decides the frontier.
    for (layer, &at) in frontier.iter().enumerate().rev() {
        let target = Some(state as u32);
        let before = states.layer(layer).find(|&index| states.all[index].next.contains(&target))?;
        let [if_safe, _] = states.all[before].next;
        if if_safe != target {
            merge(&mut mines, &[at]);
        }
        state = before;
    }
    Some(mines)
}

fn undecided_around(known: &Deductions, clue: Pos) -> Vec<Pos> {
    known.facts.size().neighbours(clue).filter(|&at| known.facts[at] == Fact::Undecided).collect()
}

/// The undecided cells that no clue touches.
fn off_frontier(known: &Deductions, frontier: &[Pos]) -> Vec<Pos> {
    let mut cells = known.facts.find(Fact::Undecided);
    cells.retain(|at| !frontier.contains(at));
    cells
}

/// The undecided cells beside the clues: one linked group after another, and each group column by
/// column, so that few numbers are unfinished at a time. On sixteen rows they always fit a key.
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
            if !unlinked[clue] {
                continue;
            }
            unlinked[clue] = false;
            for at in undecided_around(known, clue) {
                in_group[at] = true;
                pending.extend(size.neighbours(at));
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
    ways_in: Ways,
    /// The state after leaving the next cell empty, and after mining it.
    next: [Option<u32>; 2],
}

impl State {
    fn new(key: u128, ways_in: Ways) -> Self {
        Self { key, ways_in, next: [None; 2] }
    }

    fn mines_used(self) -> usize {
        (self.key % (1 << TOTAL_BITS)) as usize
    }

    /// How many of `mines` are left over for so many other `cells`, if they fit there.
    fn spare_mines(self, mines: usize, cells: usize) -> Option<usize> {
        mines.checked_sub(self.mines_used()).filter(|&spare| spare <= cells)
    }
}

/// A number's part in the count.
struct Clue {
    at: Pos,
    needed: u128,
    cells_left: u128,
    /// Where its slot lies in a state's key, while it is unfinished.
    shift: Option<u32>,
}

/// The states in layers, with one more frontier cell decided in each layer than in the one before.
struct StateGraph {
    all: Vec<State>,
    /// Where the states before each frontier cell begin, and then the final states.
    layers: Vec<usize>,
}

impl StateGraph {
    /// The states in which so many frontier cells are decided.
    fn layer(&self, decided: usize) -> Range<usize> {
        let end = self.layers.get(decided + 1).copied().unwrap_or(self.all.len());
        self.layers[decided]..end
    }

    async fn build(
        known: &Deductions,
        clues: &[Pos],
        frontier: &[Pos],
        sites: &[Pos],
        budget: &mut Budget,
    ) -> Option<Self> {
        let mut clues: Vec<Clue> = clues.iter().map(|&at| Clue::new(known, at)).collect();
        let mut free_slots: Vec<u32> = (0..(u128::BITS - TOTAL_BITS) / SLOT_BITS).collect();
        let safe_sites = sites.iter().filter(|&&site| known.facts[site] == Fact::Safe).count();
        let mut graph = Self { all: vec![State::new(0, Ways::with_free_sites(safe_sites))], layers: vec![0] };
        for &at in frontier {
            let mut touched = Vec::new();
            for clue in clues.iter_mut().filter(|clue| clue.at.distance(at) == 1) {
                if clue.shift.is_none() {
                    clue.shift = Some(TOTAL_BITS + SLOT_BITS * free_slots.pop()?);
                }
                clue.cells_left -= 1;
                touched.push(&*clue);
            }
            graph.add_layer(&touched, known.mines, sites.binary_search(&at).is_ok(), budget)?;
            if graph.all.len() > PAUSE_ABOVE {
                pause().await;
            }
            for finished in touched.iter().filter(|clue| clue.cells_left == 0) {
                free_slots.push((finished.shift? - TOTAL_BITS) / SLOT_BITS);
            }
        }
        Some(graph)
    }

    /// Decides one more cell, both ways, in each state of the last layer. `touched` are the numbers beside it.
    fn add_layer(
        &mut self,
        touched: &[&Clue],
        mines: usize,
        is_site: bool,
        budget: &mut Budget,
    ) -> Option<()> {
        let layer = *self.layers.last()?..self.all.len();
        budget.spend(layer.len() * STATE_COST)?;
        self.layers.push(layer.end);
        let mut seen = FxHashMap::default();
        for index in layer {
            let state = self.all[index];
            let most_mines = if state.mines_used() < mines { 1 } else { 0 };
            for mine in 0..=most_mines {
                let Some(key) = key_after(state.key, mine, touched) else { continue };
                let next = *seen.entry(key).or_insert(self.all.len());
                if next == self.all.len() {
                    self.all.push(State::new(key, Ways::NONE));
                }
                let freed = Ways::with_free_sites((is_site && mine == 0).into());
                self.all[next].ways_in = self.all[next].ways_in + state.ways_in * freed;
                self.all[index].next[mine as usize] = Some(next as u32);
            }
        }
        Some(())
    }
}

/// The key once a cell is given 0 or 1 mines, unless that breaks one of the numbers beside it.
fn key_after(key: u128, mine: u128, touched: &[&Clue]) -> Option<u128> {
    let mut key = key + mine;
    for clue in touched {
        key = clue.after(key, mine)?;
    }
    Some(key)
}

impl Clue {
    fn new(known: &Deductions, at: Pos) -> Self {
        let found = known.facts.size().neighbours(at).filter(|&near| known.facts[near] == Fact::Mine).count();
        let needed = u128::from(known.numbers[at].unwrap_or(0)) - found as u128;
        Self { at, needed, cells_left: undecided_around(known, at).len() as u128, shift: None }
    }

    /// The key once one more neighbour is decided, unless that breaks this number.
    fn after(&self, key: u128, mine: u128) -> Option<u128> {
        let shift = self.shift?;
        let had = (key >> shift) & ((1 << SLOT_BITS) - 1);
        let has = had + mine;
        if has > self.needed || has + self.cells_left < self.needed {
            return None;
        }
        // A finished number empties its slot, so that states merge and another number can use it.
        let kept = if self.cells_left == 0 { 0 } else { has };
        Some(key - (had << shift) + (kept << shift))
    }
}
