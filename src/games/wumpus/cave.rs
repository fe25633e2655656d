//! The shape of a cave: rooms, and the passages that bend and wrap between them, or meet rock.

use super::settings::{key, mark};
use crate::model::board::Board;
use crate::model::grid::{Dir, Grid, Pos, Size, merge};
use crate::model::route::Ways;
use crate::model::scene::Bend;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Room,
    Bend(Bend),
    Rock,
    /// Only on a player's chart.
    Uncharted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cave {
    pub shapes: Grid<Shape>,
    /// The edges join. Where they do not, they are rock.
    pub wraps: bool,
}

/// The cells that a passage enters, up to the next room or to where it can be followed no farther.
pub struct Passage {
    pub cells: Vec<Pos>,
    pub meets_rock: bool,
}

impl Cave {
    pub fn of(board: &Board) -> Self {
        Self::from_marks(&board.marks, board.get(&key::WRAP) == 1)
    }

    pub fn from_marks(marks: &Grid<u8>, wraps: bool) -> Self {
        let shapes = marks.map(|mark| match mark {
            mark::SLASH => Shape::Bend(Bend::Slash),
            mark::BACKSLASH => Shape::Bend(Bend::Backslash),
            mark::ROCK => Shape::Rock,
            _ => Shape::Room,
        });
        Self { shapes, wraps }
    }

    /// A chart of it with nothing filled in.
    pub fn blank(&self) -> Self {
        Self { shapes: Grid::new(self.size(), Shape::Uncharted), wraps: self.wraps }
    }

    pub fn is_room(&self, at: Pos) -> bool {
        self.shapes[at] == Shape::Room
    }

    pub fn rooms(&self) -> Vec<Pos> {
        self.shapes.find(Shape::Room)
    }

    pub fn rooms_among(&self, cells: &[Pos]) -> Vec<Pos> {
        cells.iter().copied().filter(|&at| self.is_room(at)).collect()
    }

    /// The cells entered on leaving a room by one exit, the next room by the next, and so on for as
    /// far as the cave is charted. `None` if the way meets rock.
    pub fn path(&self, mut room: Pos, exits: &[Dir]) -> Option<Vec<Pos>> {
        let mut cells = Vec::new();
        for &exit in exits {
            if self.is_room(room) {
                room = self.follow(room, exit, |at| cells.push(at))?;
            }
        }
        Some(cells)
    }

    pub fn passage(&self, room: Pos, exit: Dir) -> Passage {
        let mut cells = Vec::new();
        let meets_rock = self.follow(room, exit, |at| cells.push(at)).is_none();
        Passage { cells, meets_rock }
    }

    /// For each straight direction, whether a room's passage meets rock.
    pub fn shut_exits(&self, room: Pos) -> [bool; 4] {
        Dir::STRAIGHT.map(|exit| self.follow(room, exit, |_| {}).is_none())
    }

    /// Two rooms would be two steps apart, but for the rock between them.
    pub fn has_rock_between(&self, room: Pos, other: Pos) -> bool {
        let steps = |from: Pos, to: Pos| from.x.abs_diff(to.x) + from.y.abs_diff(to.y);
        let mut between =
            self.size().neighbours(room).filter(|&at| steps(room, at) == 1 && steps(at, other) == 1);
        steps(room, other) == 2
            && between.all(|at| self.shapes[at] == Shape::Rock)
            && !self.near(room).contains(&other)
    }

    /// Bends are reversible, so a passage that starts in a room cannot circle for ever. `None` at rock.
    fn follow(&self, room: Pos, mut dir: Dir, mut enter: impl FnMut(Pos)) -> Option<Pos> {
        let size = self.size();
        let mut at = room;
        loop {
            at = if self.wraps { size.wrap(at, dir) } else { size.step(at, dir)? };
            enter(at);
            match self.shapes[at] {
                Shape::Bend(bend) => dir = bend.turn(dir),
                Shape::Rock => return None,
                Shape::Room | Shape::Uncharted => return Some(at),
            }
        }
    }

    /// The other rooms that are one step away, in reading order.
    pub fn next_to(&self, room: Pos) -> Vec<Pos> {
        let mut rooms = Vec::new();
        for dir in Dir::STRAIGHT {
            if let Some(to) = self.step(room, dir)
                && to != room
            {
                merge(&mut rooms, &[to]);
            }
        }
        rooms
    }

    /// The other rooms within two steps: as far as blood spreads.
    pub fn near(&self, room: Pos) -> Vec<Pos> {
        let mut rooms = self.next_to(room);
        for next in rooms.clone() {
            merge(&mut rooms, &self.next_to(next));
        }
        rooms.retain(|&other| other != room);
        rooms
    }
}

impl Ways for Cave {
    fn size(&self) -> Size {
        self.shapes.size()
    }

    fn step(&self, from: Pos, dir: Dir) -> Option<Pos> {
        if !dir.is_straight() {
            return None;
        }
        let to = self.follow(from, dir, |_| {})?;
        self.is_room(to).then_some(to)
    }
}
