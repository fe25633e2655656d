//! The course of a cave's passages, for drawing them.

use super::motion::{Point, point};
use crate::model::grid::{Dir, Pos};
use crate::model::scene::{Ground, Scene};

/// How far from a room's centre a passage starts, in cells.
const DOORWAY: f64 = 0.43;

/// The part of a passage in one cell: a curve that bows toward `bow`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub from: Point,
    pub bow: Point,
    pub to: Point,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub start: Pos,
    pub exit: Dir,
    pub legs: Vec<Leg>,
    /// Where it leaves by an edge of the board, and comes back by the other.
    pub crossings: Vec<Point>,
    /// The next room, or the first cell that is not charted.
    pub end: Pos,
    /// The way that it is heading there.
    pub arrival: Dir,
}

/// The place `distance` cells from a cell's centre.
pub fn beside(at: Pos, dir: Dir, distance: f64) -> Point {
    let (x, y) = point(at);
    let (dx, dy) = dir.offset();
    (x + f64::from(dx) * distance, y + f64::from(dy) * distance)
}

fn straight(from: Point, to: Point) -> Leg {
    Leg { from, bow: from, to }
}

impl Passage {
    pub fn new(scene: &Scene, start: Pos, exit: Dir) -> Self {
        let size = scene.tiles.size();
        let mut legs = vec![straight(beside(start, exit, DOORWAY), beside(start, exit, 0.5))];
        let mut crossings = Vec::new();
        let mut at = start;
        let mut heading = exit;
        loop {
            let next = size.wrap(at, heading);
            let entrance = beside(next, heading, -0.5);
            if size.step(at, heading).is_none() {
                crossings.extend([beside(at, heading, 0.5), entrance]);
            }
            at = next;
            let Ground::Bend(bend) = scene.tiles[at].ground else {
                legs.push(straight(entrance, beside(at, heading, -DOORWAY)));
                return Self { start, exit, legs, crossings, end: at, arrival: heading };
            };
            heading = bend.turn(heading);
            legs.push(Leg { from: entrance, bow: point(at), to: beside(at, heading, 0.5) });
        }
    }

    /// The way across the room at its end, to the passage that goes on from there.
    pub fn link_to(&self, next: &Self) -> Leg {
        Leg { from: beside(self.end, self.arrival, -DOORWAY), bow: point(self.end), to: next.legs[0].from }
    }
}

fn is_room(scene: &Scene, at: Pos) -> bool {
    matches!(scene.tiles[at].ground, Ground::DarkRoom | Ground::ExploredRoom)
}

/// From the hero's room by one exit, from the next room by the next, and so on for as far as the cave is charted.
pub fn taken(scene: &Scene, exits: &[Dir]) -> Vec<Passage> {
    let mut passages = Vec::new();
    let mut room = scene.hero;
    for &exit in exits {
        if is_room(scene, room) {
            let passage = Passage::new(scene, room, exit);
            room = passage.end;
            passages.push(passage);
        }
    }
    passages
}

/// The passages of a walk, which lists every cell that it enters.
pub fn walked(scene: &Scene, walk: &[Pos]) -> Vec<Passage> {
    let size = scene.tiles.size();
    let passage = |pair: &[Pos]| {
        let exit = scene.tiles[pair[0]].exits().find(|&dir| size.wrap(pair[0], dir) == pair[1])?;
        Some(Passage::new(scene, pair[0], exit))
    };
    walk.windows(2).filter(|pair| is_room(scene, pair[0])).filter_map(passage).collect()
}

/// How some clues reach a room. That is by a passage from each clue that is next to it, or else by the
/// plainest way of two passages.
pub fn ways_to(scene: &Scene, clues: &[Pos], room: Pos) -> Vec<Vec<Passage>> {
    let exits = |room: Pos| scene.tiles[room].exits().map(move |exit| Passage::new(scene, room, exit));
    let mut ways = Vec::new();
    let mut longer_ways = Vec::new();
    for &clue in clues {
        let (direct, others): (Vec<Passage>, Vec<Passage>) =
            exits(clue).partition(|passage| passage.end == room);
        ways.extend(direct.into_iter().map(|passage| vec![passage]).min_by_key(|way| windings(way)));
        for first in others.iter().filter(|first| is_room(scene, first.end)) {
            let onward = exits(first.end).filter(|second| second.end == room);
            longer_ways.extend(onward.map(|second| vec![first.clone(), second]));
        }
    }
    if ways.is_empty() {
        ways.extend(longer_ways.into_iter().min_by_key(|way| windings(way)));
    }
    ways
}

/// How hard a way is to follow by eye.
fn windings(way: &[Passage]) -> usize {
    way.iter().map(|passage| passage.legs.len() + 2 * passage.crossings.len()).sum()
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::model::grid::{Grid, Size};
    use crate::model::scene::{Bend, Tile};

    /// Five rooms square, but for a bend at B1.
    fn cave() -> Scene {
        let mut tiles = Grid::new(Size::new(5, 5), Tile::new(Ground::DarkRoom));
        tiles[Pos::new(1, 0)].ground = Ground::Bend(Bend::Slash);
        let hero = Pos::new(0, 0);
        Scene {
            tiles,
            hero,
            ending: None,
            meters: Vec::new(),
            reached: 0,
            moves: Vec::new(),
            last_resort: None,
        }
    }

    #[test]
    fn a_passage_bends_and_wraps() {
        let passage = Passage::new(&cave(), Pos::new(0, 0), Dir::E);
        assert_eq!((passage.end, passage.arrival), (Pos::new(1, 4), Dir::N));
        assert_eq!(passage.crossings, [(1.0, -0.5), (1.0, 4.5)]);
    }

    #[test]
    fn a_clue_reaches_a_room_by_the_fewest_passages_up_to_two() {
        let ends = |room| -> Vec<Pos> {
            ways_to(&cave(), &[Pos::new(0, 0)], room).concat().iter().map(|passage| passage.end).collect()
        };
        assert_eq!(ends(Pos::new(1, 4)), [Pos::new(1, 4)]);
        assert_eq!(ends(Pos::new(0, 2)), [Pos::new(0, 1), Pos::new(0, 2)]);
        assert_eq!(ends(Pos::new(2, 2)), []);
    }
}
