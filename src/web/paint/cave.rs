//! The Wumpus's world: a chart of chambers and passages, lit by a lantern.

use super::{Brush, Colour, Painting, Pen, Shape, exits, paint_ground, shifted};
use crate::app::motion::{Point, point};
use crate::app::passages;
use crate::model::action::Ending;
use crate::model::grid::Pos;
use crate::model::scene::{Ground, Role, Tile};

const ROOM_RADIUS: f64 = 36.0;

pub fn paint(painting: &Painting, brush: &mut Brush) {
    let tiles = painting.tiles(brush);
    let ground = |&(at, tile): &(Pos, Tile)| {
        let ground = if painting.frame.veiled.contains(&at) { Ground::DarkRoom } else { tile.ground };
        (at, Tile { shut: tile.shut, ..Tile::new(ground) })
    };
    brush.ground(tiles.iter().map(ground).collect(), paint_ground);
    brush.disc(painting.hero(), 58.0, Colour::Lantern);
    paint_route(painting, brush);
    for &(at, tile) in &tiles {
        if matches!(tile.ground, Ground::DarkRoom | Ground::ExploredRoom) {
            paint_room(painting, at, tile, brush);
        }
    }
    if painting.picture.aiming {
        dim_all_but_targets(painting, brush);
    }
    exits::paint(painting, brush);
    if !painting.is_heros_clue_ringed() {
        paint_hunter(painting, brush);
    }
    if painting.ending() == Some(Ending::Kill) {
        for &(at, _) in tiles.iter().filter(|(_, tile)| tile.role() == Some(Role::Quarry)) {
            let grown = painting.frame.finale;
            brush.figure("glory", point(at), 1.6 * grown);
            brush.figure("beaten-wumpus", point(at), 0.8 + 0.3 * grown);
        }
    }
}

/// A cell with a bend is dimmed too, since it also holds a passage that the arrow does not take.
fn dim_all_but_targets(painting: &Painting, brush: &mut Brush) {
    let mut rooms = painting.picture.targets.clone().unwrap_or_default();
    rooms.retain(|&at| !matches!(painting.scene.tiles[at].ground, Ground::Bend(_)));
    rooms.push(painting.scene.hero);
    painting.dim_all_but(&rooms, brush);
}

/// The way that a winner went, as a golden thread.
fn paint_route(painting: &Painting, brush: &mut Brush) {
    let walks = painting.picture.walked.iter();
    let mut route: Vec<_> = walks.flat_map(|walk| passages::walked(painting.scene, walk)).collect();
    route.truncate((painting.frame.finale * route.len() as f64) as usize);
    brush.stroke(&Shape::passages(&route), Pen::solid(Colour::Sun, 13.0));
    for passage in &route {
        for room in [passage.start, passage.end] {
            brush.stroke(&Shape::circle(point(room), ROOM_RADIUS + 2.0), Pen::solid(Colour::Sun, 8.0));
        }
    }
}

fn paint_room(painting: &Painting, at: Pos, tile: Tile, brush: &mut Brush) {
    let place = point(at);
    let is_over = painting.scene.ending.is_some();
    let is_lit = tile.ground == Ground::ExploredRoom && !painting.frame.veiled.contains(&at);
    let Some(figure) = tile.figure else {
        if is_lit && at != painting.scene.hero {
            paint_clues(tile, place, brush);
        } else if !is_lit && is_over {
            // The clues that were never seen are faint, so that the dangers stand out.
            brush.opacity(0.45 * painting.revealed(at));
            paint_clues(tile, place, brush);
            brush.opacity(1.0);
        }
        return;
    };
    if is_over {
        let shown = painting.revealed(at);
        if !is_lit {
            brush.disc(place, ROOM_RADIUS * shown, Colour::FoundRoom);
        }
        brush.figure(figure.art, place, 0.95 * shown);
    } else if is_lit && at != painting.scene.hero {
        brush.figure(figure.art, shifted(place, 0.0, -0.08), 0.95);
        paint_clue_badges(tile, place, brush);
    }
}

/// The clues of a room, which fill it.
pub fn paint_clues(tile: Tile, at: Point, brush: &mut Brush) {
    let blood = if tile.stale { "old-blood" } else { "blood" };
    if tile.moss && tile.blood {
        brush.figure("moss", shifted(at, -0.16, 0.0), 0.78);
        brush.figure(blood, shifted(at, 0.17, 0.0), 0.78);
    } else if tile.moss {
        brush.figure("moss", at, 1.0);
    } else if tile.blood {
        brush.figure(blood, at, 1.0);
    }
    paint_staleness(tile, at, brush);
}

/// In a room that something else fills, the clues are badges at its foot.
fn paint_clue_badges(tile: Tile, at: Point, brush: &mut Brush) {
    let blood = if tile.stale { "old-blood" } else { "blood" };
    for (art, is_present, dx) in [("moss", tile.moss, -0.24), (blood, tile.blood, 0.24)] {
        if is_present {
            let place = shifted(at, dx, 0.24);
            brush.disc(place, 25.0, Colour::Outline);
            brush.disc(place, 22.0, Colour::White);
            brush.figure(art, place, 0.62);
        }
    }
    paint_staleness(tile, at, brush);
}

fn paint_staleness(tile: Tile, at: Point, brush: &mut Brush) {
    if tile.stale {
        brush.figure("query", shifted(at, 0.27, -0.27), 0.45);
    }
}

fn paint_hunter(painting: &Painting, brush: &mut Brush) {
    let hero = painting.hero();
    let tile = painting.scene.tiles[painting.scene.hero];
    match painting.ending() {
        Some(Ending::Fell) => brush.figure("hunter", hero, 1.0 - 0.6 * painting.frame.finale),
        Some(Ending::Eaten) if tile.role() == Some(Role::Quarry) => brush.figure("wumpus", hero, 1.25),
        Some(Ending::Eaten | Ending::Shot) => brush.turned_figure("hunter", hero, 0.9, (1.0, 0.2)),
        Some(Ending::Kill) => brush.figure("cheering-hunter", hero, 1.05),
        _ => {
            let has_clues = (tile.moss || tile.blood) && !painting.is_hero_moving();
            brush.figure("hunter", shifted(hero, 0.0, if has_clues { -0.12 } else { 0.0 }), 0.95);
            if !painting.is_hero_moving() {
                paint_clue_badges(tile, hero, brush);
            }
            if tile.role() == Some(Role::Carrier) {
                brush.figure("bat", shifted(hero, 0.26, -0.32), 0.6);
            }
        }
    }
}
