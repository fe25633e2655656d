//! A walker who takes every step that he can prove safe, and so measures what a field asks.
//!
//! He is told a cell's number only once he has proved the cell safe and can walk to it, so he knows
//! what a careful player would. Knowing more never undoes a proof, so the order of his steps does not
//! matter: if he reaches the exit with some skill, then so does anyone who has that skill. Each time
//! that single numbers prove nothing more and he must count layouts to go on is one "insight".

use super::count;
use super::deduce::{Deductions, Fact, Skill};
use super::rules::Rules;
use super::settings::mark;
use super::survey::Field;
use super::tally::Tally;
use crate::model::board::{Board, HERO};
use crate::model::grid::{Grid, Pos};
use crate::model::work::Budget;

pub struct Walker {
    field: Field,
    /// The exit and the friends, less those that he has reached.
    goals: Vec<Pos>,
    /// The cells that the signposts which he has read leave a buried hatch. With an open exit there are none.
    sites: Vec<Pos>,
    deductions: Deductions,
    /// The unvisited cells beside those visited.
    frontier: Vec<Pos>,
    /// The cells that are on the frontier, or have been.
    met: Grid<bool>,
}

impl Walker {
    pub fn new(board: &Board) -> Self {
        let start = board.only(HERO);
        let mut met = Grid::new(board.marks.size(), false);
        met[start] = true;
        let rules = Rules::start(board);
        Self {
            field: Field(board.marks.clone()),
            goals: Field(board.marks.clone()).goals(),
            sites: rules.known().sites(),
            deductions: Deductions::new(rules.known()),
            frontier: vec![start],
            met,
        }
    }

    /// The cells whose numbers he has read.
    pub fn ground(&self) -> Vec<Pos> {
        self.met.size().select(&|at| self.deductions.numbers[at].is_some())
    }

    /// Shows him that a cell is safe.
    pub fn tell_safe(&mut self, at: Pos) {
        self.deductions.facts[at] = Fact::Safe;
    }

    /// Goes on from wherever a lesser skill left off. In a field with no exit, he walks as far as he can.
    pub fn reaches_exit(&mut self, skill: Skill) -> bool {
        loop {
            while let Some(at) = self.take_safe_cell() {
                if self.goals == [at] && self.sites.is_empty() {
                    return true;
                }
                self.visit(at);
            }
            if let Some(hatch) = self.hatch() {
                if self.goals.is_empty() {
                    return true;
                }
                if self.deductions.facts[hatch] == Fact::Undecided {
                    self.tell_safe(hatch);
                    continue;
                }
            }
            if !self.deductions.advance(skill) {
                return false;
            }
        }
    }

    /// The one site that he has not proved to be a mine.
    fn hatch(&self) -> Option<Pos> {
        let mut left = self.sites.iter().copied().filter(|&site| self.deductions.facts[site] != Fact::Mine);
        left.next().filter(|_| left.next().is_none())
    }

    /// Takes a cell that is proved safe off the frontier.
    fn take_safe_cell(&mut self) -> Option<Pos> {
        let index = self.frontier.iter().position(|&at| self.deductions.facts[at] == Fact::Safe)?;
        Some(self.frontier.swap_remove(index))
    }

    fn visit(&mut self, at: Pos) {
        self.goals.retain(|&goal| goal != at);
        self.deductions.learn(at, self.field.number(at));
        if self.field.0[at] == mark::SIGNPOST
            && let Some(hatch) = self.field.exit()
        {
            self.sites.retain(|site| site.distance(at) == hatch.distance(at));
        }
        for near in self.met.size().neighbours(at) {
            if !self.met[near] {
                self.met[near] = true;
                self.frontier.push(near);
            }
        }
    }

    /// How often one number at a time runs dry before the exit, so that all the numbers and the total
    /// must be taken together. `None` if that too runs dry, or past the budget.
    pub async fn insights(mut self, budget: &mut Budget) -> Option<usize> {
        let mut insights = 0;
        while !self.reaches_exit(Skill::OneNumber) {
            let known = &mut self.deductions;
            let is_buried = !self.sites.is_empty();
            let tallies = count::tallies(known, &known.clues(), &self.sites, budget).await?;
            let chances = tallies.map(if is_buried { Tally::chance_with_hatch } else { Tally::chance });
            let before = known.facts.clone();
            for at in before.find(Fact::Undecided) {
                match chances[at] {
                    0.0 => known.facts[at] = Fact::Safe,
                    1.0 => known.facts[at] = Fact::Mine,
                    _ => {}
                }
            }
            // A mine alone is a way on only where it may rule out a site.
            let has_way_on = self.frontier.iter().any(|&at| known.facts[at] == Fact::Safe)
                || self.sites.iter().any(|&site| known.facts[site] != before[site]);
            if !has_way_on {
                return None;
            }
            insights += 1;
        }
        Some(insights)
    }

    /// Whether a chain of reasons that the coach can tell leads all the way, with no counting of layouts.
    pub fn can_be_taught(mut self) -> bool {
        while !self.reaches_exit(Skill::TwoNumbers) {
            let known = &mut self.deductions;
            let is_refuted =
                |at: Pos| known.facts[at] == Fact::Undecided && known.refute(at, Fact::Mine).is_some();
            let Some(safe) = self.frontier.iter().copied().find(|&at| is_refuted(at)) else { return false };
            known.facts[safe] = Fact::Safe;
        }
        true
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn rate(board: &Board) -> serde_json::Value {
    let insights = crate::model::work::finish(Walker::new(board).insights(&mut { Budget::JOB }));
    serde_json::json!({ "insights": insights })
}
