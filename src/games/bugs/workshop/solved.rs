//! The shortest wins from every position that a small board can reach.
//!
//! The search maps the positions. Working back from the wins, a move at a time, each then gets its par and its
//! number of shortest lines, which is the sum over the moves that lead to a par of one less. The map leaves out
//! no move that survives, so a count of one proves that a puzzle has one answer.

use crate::games::bugs::chase::Chase;
use crate::games::bugs::search::{self, Position};
use crate::model::action::Action;
use crate::model::work::{Budget, finish};
use std::ops::RangeInclusive;

/// Of a puzzle. Longer wins are not looked for.
pub const PARS: RangeInclusive<usize> = 2..=7;
/// A few milliseconds. A position with more ways on than this covers is passed over.
const ALLOWANCE: usize = 200_000;

/// The fewest moves that win from a position, and how many lines do it in so few.
#[derive(Clone, Copy)]
struct Shortest {
    par: usize,
    lines: usize,
}

/// Every position that can be reached, and how each can be won.
pub struct Solved {
    pub map: Vec<Position>,
    wins: Vec<Option<Shortest>>,
}

impl Solved {
    pub fn new(chase: &Chase) -> Option<Self> {
        let map = finish(search::map(chase, &mut Budget(ALLOWANCE)))?;
        let won = Shortest { par: 0, lines: 1 };
        let mut wins: Vec<_> = map.iter().map(|position| (position.bugs == 0).then_some(won)).collect();
        for par in 1..=*PARS.end() {
            for (index, position) in map.iter().enumerate() {
                let onward = position.moves.iter().filter_map(|&(_, next)| wins[next]);
                let lines = onward.filter(|win| win.par == par - 1).map(|win| win.lines).sum();
                if wins[index].is_none() && lines > 0 {
                    wins[index] = Some(Shortest { par, lines });
                }
            }
        }
        Some(Self { map, wins })
    }

    /// The one shortest win from a position, as each move and where it leads.
    pub fn only_line(&self, mut index: usize) -> Option<Vec<(Action, usize)>> {
        let mut line = Vec::new();
        for left in (0..self.only_par(index)?).rev() {
            let &best = self.map[index].moves.iter().find(|&&(_, next)| self.only_par(next) == Some(left))?;
            line.push(best);
            index = best.1;
        }
        Some(line)
    }

    /// Whether each move of the one shortest win leaves as few bugs as any move does.
    pub fn is_greedy(&self, mut index: usize) -> bool {
        self.only_line(index).unwrap_or_default().into_iter().all(|(_, next)| {
            let others = &self.map[std::mem::replace(&mut index, next)].moves;
            others.iter().all(|&(_, other)| self.map[other].bugs >= self.map[next].bugs)
        })
    }

    /// The par of a position that has just one shortest win.
    pub fn only_par(&self, index: usize) -> Option<usize> {
        self.wins[index].filter(|win| win.lines == 1).map(|win| win.par)
    }

    /// The moves by which the search first came to a position.
    fn line_to(&self, index: usize) -> Vec<Action> {
        for (parent, position) in self.map[..index].iter().enumerate() {
            if let Some(&(action, _)) = position.moves.iter().find(|&&(_, next)| next == index) {
                let mut line = self.line_to(parent);
                line.push(action);
                return line;
            }
        }
        Vec::new()
    }

    /// Replays the way from the start of the map to one of its positions.
    pub fn chase_at(&self, start: &Chase, index: usize) -> Option<Chase> {
        let mut chase = start.clone();
        for action in self.line_to(index) {
            chase = chase.after(action)?.0;
        }
        Some(chase)
    }
}
