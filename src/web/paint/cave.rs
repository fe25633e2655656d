//! The Wumpus's world: a chart of chambers and passages, lit by a lantern.

use super::{Brush, Painting, UPRIGHT, shifted, vector};
use crate::app::motion::{Point, heading, point};
use crate::model::action::{Action, Ending};
use crate::model::grid::{Dir, Pos};
use crate::model::scene::{Bend, Clue, Ground, Move, Role, Scene, Tile};

const ROOM_RADIUS: f64 = 35.0;
/// How far from a room's centre a trail stops.
const DOORWAY: f64 = 43.0;

/// From a cell's centre to the middle of one of its sides.
fn side(dir: Dir, distance: f64) -> Point {
    (vector(dir).0 * distance, vector(dir).1 * distance)
}

pub fn paint(painting: &Painting, brush: &mut Brush) {
    let tiles = painting.tiles(brush);
    let ground = |&(at, tile): &(Pos, Tile)| {
        (at, Tile::new(if painting.frame.veiled.contains(&at) { Ground::DarkRoom } else { tile.ground }))
    };
    brush.ground(tiles.iter().map(ground).collect(), paint_ground);
    brush.disc(painting.hero(), 58.0, "lantern");
    let exits = exits(painting);
    for exit in &exits {
        exit.paint_trail(painting.scene, brush);
    }
    for &(at, tile) in
        tiles.iter().filter(|(_, tile)| matches!(tile.ground, Ground::DarkRoom | Ground::ExploredRoom))
    {
        paint_room(painting, at, tile, brush);
    }
    for &(at, clue) in painting.picture.reach.iter().filter(|_| painting.frame.hero.is_none()) {
        let art = match clue {
            Clue::Moss => "moss-reach",
            Clue::Blood => "blood-reach",
            _ => "clean-reach",
        };
        brush.stamp(art, point(at), UPRIGHT);
    }
    // Two exits may share a room, and one's ring must not cross the other's sign.
    for exit in &exits {
        exit.paint_ring(painting.scene, brush);
        exit.paint_crossings(painting.scene, brush);
    }
    for exit in &exits {
        exit.paint_sign(painting, brush);
    }
    paint_hunter(painting, brush);
}

fn paint_ground(at: Pos, tile: Tile, brush: &mut Brush) {
    let arts: &[_] = match tile.ground {
        Ground::Bend(Bend::Slash) => &["rock", "bend"],
        Ground::Bend(Bend::Backslash) => &["rock", "other-bend"],
        Ground::Uncharted => &["rock", "uncharted"],
        Ground::ExploredRoom => &["rock", "doorways", "lit-room"],
        _ => &["rock", "doorways", "dark-room"],
    };
    arts.iter().for_each(|art| brush.stamp(art, point(at), UPRIGHT));
}

fn paint_room(painting: &Painting, at: Pos, tile: Tile, brush: &mut Brush) {
    let place = point(at);
    let is_lit = tile.ground == Ground::ExploredRoom && !painting.frame.veiled.contains(&at);

    let shown = match painting.scene.ending {
        Some(_) if !is_lit || tile.figure.is_some() => painting.revealed(at),
        _ => f64::from(u8::from(is_lit)),
    };
    let figure = tile.figure.map(|figure| figure.art);
    if !is_lit && shown > 0.0 && (figure.is_some() || tile.moss || tile.blood) {
        brush.disc(place, ROOM_RADIUS * shown, "found-room");
    }
    if let Some(figure) = figure {
        brush.figure(figure, place, 0.95 * shown);
    }
    if shown > 0.0 && at != painting.scene.hero && (figure.is_none() || painting.scene.ending.is_none()) {
        paint_clues(tile, place, figure.is_some(), brush);
    }
    if tile.role() == Some(Role::Quarry) && painting.ending() == Some(Ending::Kill) {
        brush.turned_figure("arrow", shifted(place, 0.3, -0.3), 0.7, (-1.0, 1.0));
    }
}

/// In a room that something else fills, the clues shrink to badges at its foot.
fn paint_clues(tile: Tile, at: Point, as_badges: bool, brush: &mut Brush) {
    for (figure, present, lean) in [("moss", tile.moss, -1.0), ("blood", tile.blood, 1.0)] {
        if !present {
            continue;
        }
        let (place, scale) = match (as_badges, tile.moss && tile.blood) {
            (true, _) => (shifted(at, 0.3 * lean, 0.28), 0.55),
            (false, true) => (shifted(at, 0.16 * lean, 0.0), 0.72),
            (false, false) => (at, 0.95),
        };
        if as_badges {
            brush.disc(place, 21.0, "outline");
            brush.disc(place, 18.0, "lit-room");
        }
        brush.opacity(if tile.stale && figure == "blood" { 0.65 } else { 1.0 });
        brush.figure(figure, place, scale);
        brush.opacity(1.0);
    }
    if tile.stale {
        brush.tag("?", shifted(at, 0.26, -0.26), 26.0, "white", "stone-shade");
    }
}

/// The clues of the hunter's own room, once he is in it.
pub fn paint_own_clues(painting: &Painting, brush: &mut Brush) {
    if painting.frame.hero.is_none() {
        paint_clues(painting.scene.tiles[painting.scene.hero], painting.hero(), true, brush);
    }
}

fn paint_hunter(painting: &Painting, brush: &mut Brush) {
    let (hero, tile) = (painting.hero(), painting.scene.tiles[painting.scene.hero]);
    match painting.ending() {
        Some(Ending::Fell) => brush.figure("hunter", hero, 1.0 - 0.6 * painting.frame.finale),
        Some(Ending::Eaten) if tile.role() == Some(Role::Quarry) => brush.figure("wumpus", hero, 1.25),
        Some(Ending::Eaten | Ending::Shot) => brush.turned_figure("hunter", hero, 0.9, (1.0, 0.2)),
        _ => {
            brush.figure("hunter", hero, 0.95);
            paint_own_clues(painting, brush);
            if tile.role() == Some(Role::Carrier) {
                brush.figure("bat", shifted(hero, 0.26, -0.32), 0.6);
            }
        }
    }
}

/// One of the four ways out of the hero's room, or of the last room of an arrow that is being traced.
struct Exit<'a> {
    dir: Dir,
    way: &'a Move,
    is_pointed_at: bool,
}

fn exits<'a>(painting: &Painting<'a>) -> Vec<Exit<'a>> {
    let picture = painting.picture;
    let is_exit = |way: &&Move| match way.action {
        Action::Step(_) => !picture.aiming,
        shot => picture.aiming && picture.moves.iter().all(|&(drawn, _)| drawn != shot),
    };
    let exit = |way: &'a Move| {
        Some(Exit {
            dir: *way.action.dirs().last()?,
            way,
            is_pointed_at: picture.pointed == Some(way.action),
        })
    };
    painting
        .scene
        .moves
        .iter()
        .filter(|_| painting.frame.hero.is_none())
        .filter(is_exit)
        .filter_map(exit)
        .collect()
}

/// Traces the passages of a move from the hero, and returns the heading at its end.
pub fn trace(scene: &Scene, way: &Move, mut segment: impl FnMut(Point, Point, Point)) -> Dir {
    let (mut exits, mut heading, mut room) = (way.action.dirs().into_iter(), Dir::N, Some(scene.hero));
    for &at in &way.path {
        if let Some(room) = room.take() {
            heading = exits.next().unwrap_or(heading);
            segment(point(room), side(heading, DOORWAY), side(heading, 50.0));
        }
        let entrance = side(heading, -50.0);
        if let Ground::Bend(bend) = scene.tiles[at].ground {
            heading = bend.turn(heading);
            segment(point(at), entrance, side(heading, 50.0));
        } else {
            segment(point(at), entrance, side(heading, -DOORWAY));
            room = Some(at);
        }
    }
    heading
}

impl Exit<'_> {
    fn colour(&self) -> &'static str {
        match self.dir {
            Dir::N => "north",
            Dir::E => "east",
            Dir::S => "south",
            _ => "west",
        }
    }

    fn paint_trail(&self, scene: &Scene, brush: &mut Brush) {
        let width = if self.is_pointed_at { 24.0 } else { 15.0 };
        trace(scene, self.way, |at, from, to| brush.curve(at, from, to, width, self.colour()));
    }

    /// Where the passage leaves by one edge and comes in by the other, both stubs end in the same knob.
    fn paint_crossings(&self, scene: &Scene, brush: &mut Brush) {
        let cells = [&[scene.hero], &self.way.path[..]].concat();
        for pair in cells.windows(2).filter(|pair| pair[0].distance(pair[1]) > 1) {
            let (dx, dy) = heading(pair[0], pair[1]);
            for (at, lean) in [(pair[0], 0.5), (pair[1], -0.5)] {
                brush.disc(shifted(point(at), dx * lean, dy * lean), 16.0, self.colour());
            }
        }
    }

    /// The room at the far end, unless the passage loops back.
    fn room(&self, scene: &Scene) -> Option<Pos> {
        self.way.target().filter(|&room| room != scene.hero)
    }

    fn paint_ring(&self, scene: &Scene, brush: &mut Brush) {
        if let Some(room) = self.room(scene) {
            let width = if self.is_pointed_at { 13.0 } else { 7.0 };
            brush.ring(point(room), 2.0 * ROOM_RADIUS + 4.0, 50.0, width, self.colour());
        }
    }

    /// Marks the room with the key that leads there.
    fn paint_sign(&self, painting: &Painting, brush: &mut Brush) {
        let Some(room) = self.room(painting.scene) else { return };
        let (place, tile) = (point(room), painting.scene.tiles[room]);
        let shares_room = painting
            .scene
            .moves
            .iter()
            .any(|other| other.action.dirs() != self.way.action.dirs() && other.target() == Some(room));
        let is_busy = shares_room
            || tile.moss
            || tile.blood
            || tile.figure.is_some()
            || painting.picture.reach.iter().any(|&(at, _)| at == room)
            || painting.picture.odds_at(room).is_some();
        let (dx, dy) = side(trace(painting.scene, self.way, |_, _, _| ()), if is_busy { -0.42 } else { 0.0 });
        let (sign, scale) = (shifted(place, dx, dy), if is_busy { 0.7 } else { 1.0 });
        if painting.picture.aiming {
            brush.turned_figure("sight", sign, 0.58 * scale, vector(self.dir));
        } else {
            brush.disc(sign, 21.0 * scale, self.colour());
            brush.turned_figure("pointer", sign, 0.4 * scale, vector(self.dir));
        }
    }
}
