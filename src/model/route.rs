//! Shortest walks from one cell, for the coach's directions and the player's travel.
//!
//! This is a breadth-first search. Every step costs the same and the nearest cells are taken first, so
//! the first way that is found to a cell is a shortest one. Each cell keeps the step that reached it,
//! and a route is read backward from its goal.

use super::grid::{Dir, Grid, Pos, Size};

/// How a board's cells join: where a step leads, if anywhere.
pub trait Ways {
    fn size(&self) -> Size;
    fn step(&self, from: Pos, dir: Dir) -> Option<Pos>;
}

impl Ways for Size {
    fn size(&self) -> Size {
        *self
    }

    fn step(&self, from: Pos, dir: Dir) -> Option<Pos> {
        Size::step(*self, from, dir)
    }
}

pub struct Routes {
    /// Nearest first, from the start. A cell that cannot be crossed is still reached, as a dead end.
    pub reached: Vec<Pos>,
    arrival: Grid<Option<(Pos, Dir)>>,
    crossed: Grid<bool>,
}

impl Routes {
    pub fn new(ways: &dyn Ways, start: Pos, can_cross: &dyn Fn(Pos) -> bool) -> Self {
        let mut routes = Self {
            reached: vec![start],
            arrival: Grid::new(ways.size(), None),
            crossed: Grid::new(ways.size(), false),
        };
        let mut next = 0;
        while let Some(&from) = routes.reached.get(next) {
            next += 1;
            if from != start && !can_cross(from) {
                continue;
            }
            routes.crossed[from] = true;
            for dir in Dir::ALL {
                if let Some(to) = ways.step(from, dir)
                    && !routes.reaches(to)
                {
                    routes.arrival[to] = Some((from, dir));
                    routes.reached.push(to);
                }
            }
        }
        routes
    }

    pub fn reaches(&self, goal: Pos) -> bool {
        goal == self.reached[0] || self.arrival[goal].is_some()
    }

    /// Reached, and not as a dead end.
    pub fn crosses(&self, at: Pos) -> bool {
        self.crossed[at]
    }

    /// The reached cells that pass `test`, nearest first.
    pub fn select(&self, test: &dyn Fn(Pos) -> bool) -> Vec<Pos> {
        self.reached.iter().copied().filter(|&at| test(at)).collect()
    }

    /// The steps to `goal`: none if it is the start, or out of reach.
    pub fn steps(&self, mut goal: Pos) -> Vec<Dir> {
        let mut steps = Vec::new();
        while let Some((from, dir)) = self.arrival[goal] {
            steps.insert(0, dir);
            goal = from;
        }
        steps
    }
}
