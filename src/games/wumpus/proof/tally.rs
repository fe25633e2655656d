//! Finds mossy rooms that need every pit of the cave between them.
//!
//! The plainest such rooms are as many as the pits, and no two can share one. Failing that, rooms that
//! share ways are taken as one group, which needs as many pits as its thriftiest layout has.

use crate::model::grid::{Pos, merge};
use crate::model::proof::Group;
use crate::model::work::Budget;

/// A mossy room, and the unexplored rooms next to it.
#[derive(Clone)]
pub struct Moss {
    pub room: Pos,
    pub ways: Vec<Pos>,
}

pub struct Tally {
    /// No two share a room, and what they hold adds up to the cave's pits.
    pub groups: Vec<Group>,
    /// The rooms that must first be shown to have no pit.
    pub cleared: Vec<Pos>,
}

/// `clearable` are the rooms that can be shown to have no pit without counting.
pub fn of_every_pit(mosses: &[Moss], clearable: &[Pos], pits: usize, budget: &mut Budget) -> Option<Tally> {
    let needs_every_pit = |mosses: &[Moss], cleared: &[Pos], budget: &mut Budget| {
        Some(pits == 0 || !can_explain(&without(mosses, cleared), &mut Vec::new(), pits - 1, budget)?)
    };
    if !needs_every_pit(mosses, clearable, budget)? {
        return None;
    }

    let mut search = Separate { clearable, pits, chosen: Vec::new(), best: None };
    budget.lend_briefly(budget.0 / 2, |budget| search.choose_from(mosses, budget));
    let mut needed = search.best.unwrap_or_else(|| mosses.to_vec());
    for index in (0..needed.len()).rev() {
        let moss = needed.remove(index);
        if !needs_every_pit(&needed, clearable, budget)? {
            needed.insert(index, moss);
        }
    }

    let mut cleared = clearable.to_vec();
    cleared.retain(|room| needed.iter().any(|moss| moss.ways.contains(room)));
    for index in (0..cleared.len()).rev() {
        let room = cleared.remove(index);
        if !needs_every_pit(&needed, &cleared, budget)? {
            cleared.insert(index, room);
        }
    }
    Some(Tally { groups: groups(&without(&needed, &cleared), budget)?, cleared })
}

fn without(mosses: &[Moss], cleared: &[Pos]) -> Vec<Moss> {
    let mut mosses = mosses.to_vec();
    for moss in &mut mosses {
        moss.ways.retain(|way| !cleared.contains(way));
    }
    mosses
}

/// Whether adding to the pits `placed`, up to `most` in all, can put one next to each moss.
fn can_explain(mosses: &[Moss], placed: &mut Vec<Pos>, most: usize, budget: &mut Budget) -> Option<bool> {
    budget.spend(4 + 2 * mosses.len())?;
    let unexplained = mosses.iter().filter(|moss| !moss.ways.iter().any(|way| placed.contains(way)));
    let Some(moss) = unexplained.min_by_key(|moss| moss.ways.len()) else { return Some(true) };
    if placed.len() == most {
        return Some(false);
    }
    for &way in &moss.ways {
        placed.push(way);
        let is_explained = can_explain(mosses, placed, most, budget)?;
        placed.pop();
        if is_explained {
            return Some(true);
        }
    }
    Some(false)
}

/// Puts mosses that share a way into one group.
fn groups(mosses: &[Moss], budget: &mut Budget) -> Option<Vec<Group>> {
    let mut left = mosses.to_vec();
    let mut groups = Vec::new();
    while !left.is_empty() {
        let mut members = vec![left.remove(0)];
        let mut cells = members[0].ways.clone();
        while let Some(index) = left.iter().position(|moss| moss.ways.iter().any(|way| cells.contains(way))) {
            merge(&mut cells, &left[index].ways);
            members.push(left.remove(index));
        }
        let mut holds = 1;
        while !can_explain(&members, &mut Vec::new(), holds, budget)? {
            holds += 1;
        }
        let mut clues: Vec<Pos> = members.iter().map(|moss| moss.room).collect();
        clues.sort();
        groups.push(Group { clues, cells, holds: Some(holds) });
    }
    Some(groups)
}

/// A search for as many mosses as there are pits, no two of which can share one.
struct Separate<'a> {
    clearable: &'a [Pos],
    pits: usize,
    chosen: Vec<Moss>,
    best: Option<Vec<Moss>>,
}

impl Separate<'_> {
    /// Past the budget, the best so far stands.
    fn choose_from(&mut self, mosses: &[Moss], budget: &mut Budget) -> Option<()> {
        budget.spend(40 + 8 * mosses.len())?;
        if self.chosen.len() == self.pits {
            if self.best.as_ref().is_none_or(|best| clutter(&self.chosen) < clutter(best)) {
                self.best = Some(self.chosen.clone());
            }
            return Some(());
        }
        for (index, moss) in mosses.iter().enumerate() {
            let is_taken = |way: &Pos| self.chosen.iter().any(|other| other.ways.contains(way));
            if moss.ways.iter().all(|way| !is_taken(way) || self.clearable.contains(way)) {
                self.chosen.push(moss.clone());
                self.choose_from(&mosses[index + 1..], budget)?;
                self.chosen.pop();
            }
        }
        Some(())
    }
}

/// The shared ways, which take a step to clear, and then all the ways.
fn clutter(mosses: &[Moss]) -> (usize, usize) {
    let mut rooms = Vec::new();
    for moss in mosses {
        merge(&mut rooms, &moss.ways);
    }
    let ways: usize = mosses.iter().map(|moss| moss.ways.len()).sum();
    (ways - rooms.len(), ways)
}
