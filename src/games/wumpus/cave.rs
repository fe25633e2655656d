//! The shape of a cave: rooms, and the passages that bend and wrap between them.

use super::settings::mark;
use crate::model::grid::{Dir, Grid, Pos, Size, merge};
use crate::model::route::Ways;
use crate::model::scene::Bend;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Room,
    Bend(Bend),
    /// Only on a player's chart.
    Uncharted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cave(pub Grid<Shape>);

impl Cave {
    pub fn from_marks(marks: &Grid<u8>) -> Self {
        let mut shapes = Grid::new(marks.size(), Shape::Room);
        for (mark, bend) in [(mark::SLASH, Bend::Slash), (mark::BACKSLASH, Bend::Backslash)] {
            for at in marks.find(mark) {
                shapes[at] = Shape::Bend(bend);
            }
        }
        Self(shapes)
    }

    pub fn is_room(&self, at: Pos) -> bool {
        self.0[at] == Shape::Room
    }

    pub fn rooms(&self) -> Vec<Pos> {
        self.0.find(Shape::Room)
    }

    pub fn rooms_among(&self, cells: &[Pos]) -> Vec<Pos> {
        cells.iter().copied().filter(|&at| self.is_room(at)).collect()
    }

    /// The cells entered on leaving a room by one exit, the next room by the next, and so on for as
    /// far as the cave is charted.
    pub fn path(&self, mut room: Pos, exits: &[Dir]) -> Vec<Pos> {
        let mut cells = Vec::new();
        for &exit in exits {
            if self.is_room(room) {
                room = self.follow(room, exit, |at| cells.push(at));
            }
        }
        cells
    }

    /// Bends are reversible, so a passage that starts in a room cannot circle for ever.
    fn follow(&self, room: Pos, mut dir: Dir, mut enter: impl FnMut(Pos)) -> Pos {
        let mut at = room;
        loop {
            at = self.0.size().wrap(at, dir);
            enter(at);
            match self.0[at] {
                Shape::Bend(bend) => dir = bend.turn(dir),
                _ => return at,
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
        self.0.size()
    }

    fn step(&self, from: Pos, dir: Dir) -> Option<Pos> {
        if !dir.is_straight() {
            return None;
        }
        let to = self.follow(from, dir, |_| {});
        self.is_room(to).then_some(to)
    }
}
