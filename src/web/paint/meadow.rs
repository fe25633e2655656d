//! Timmy's world: tall grass and trodden sand.

use super::{Brush, Painting, UPRIGHT, shifted};
use crate::app::motion::{Point, point};
use crate::model::action::{Action, Ending};
use crate::model::grid::Pos;
use crate::model::scene::{Footing, Ground, Role, Tile};

pub fn paint(painting: &Painting, brush: &mut Brush) {
    let scene = painting.scene;
    let tiles = painting.tiles(brush);
    let is_open = |at: Pos| scene.tiles[at].ground != Ground::Grass && !painting.frame.veiled.contains(&at);
    let is_under_timmy = |at| at == scene.hero && painting.frame.hero.is_none();
    let ground = |&(at, tile): &(Pos, Tile)| match tile.ground {
        _ if painting.frame.veiled.contains(&at) => (at, Tile::new(Ground::Grass)),
        _ => (
            at,
            Tile { count: tile.count.filter(|_| !is_under_timmy(at)), footing: Footing::Unknown, ..tile },
        ),
    };
    brush.ground(tiles.iter().map(ground).collect(), paint_ground);
    for &(at, _) in painting.picture.reach.iter().filter(|_| painting.frame.hero.is_none()) {
        brush.stamp("spoken-of", point(at), UPRIGHT);
    }
    for &(at, tile) in &tiles {
        // The scene of a finished game holds the secrets too, and the ripple uncovers those.
        let is_secret = tile.ground == Ground::Grass && tile.role() != Some(Role::Obstacle);
        if is_secret || is_open(at) || tile.role() == Some(Role::Obstacle) {
            paint_contents(painting, at, tile, if is_secret { painting.revealed(at) } else { 1.0 }, brush);
        }
    }
    for legal in scene.moves.iter().filter(|_| painting.picture.aiming) {
        if let (Action::Flag(_), Some(at)) = (legal.action, legal.target()) {
            brush.ring(point(at), 84.0, 16.0, 6.0, "white");
            brush.figure("pennant", point(at), 0.55);
        }
    }
    paint_timmy(painting, brush);
}

fn paint_ground(at: Pos, tile: Tile, brush: &mut Brush) {
    if tile.ground == Ground::Grass {
        return paint_grass(at, tile.figure.is_none() && tile.count.is_none(), brush);
    }
    brush.stamp("sand", point(at), UPRIGHT);
    if tile.ground == Ground::Trodden {
        brush.stamp("footprints", point(at), UPRIGHT);
    }
    if let (None, Some(count @ 1..)) = (tile.figure, tile.count) {
        paint_count(count, point(at), 62.0, brush);
    }
}

fn paint_grass(at: Pos, is_bare: bool, brush: &mut Brush) {
    brush.stamp(if (at.x + at.y) % 2 == 1 { "shade" } else { "grass" }, point(at), UPRIGHT);
    // A fixed scatter, which says nothing about what lies beneath.
    let scatter =
        (usize::from(at.x) * 7 + usize::from(at.y) * 5 + usize::from(at.x) * usize::from(at.y)) % 11;
    if is_bare {
        brush.stamp("tuft", shifted(point(at), (scatter % 3) as f64 * 0.07 - 0.07, 0.0), UPRIGHT);
    }
    if is_bare && scatter == 5 {
        brush.stamp("daisy", point(at), UPRIGHT);
    }
}

fn paint_contents(painting: &Painting, at: Pos, tile: Tile, shown: f64, brush: &mut Brush) {
    let place = point(at);
    match (tile.figure, tile.count) {
        // An exit that has been found must not hide its number.
        (Some(figure), Some(count)) if painting.scene.ending.is_none() => {
            brush.figure(figure.art, shifted(place, -0.12, 0.06), 0.8);
            paint_bubble(count, place, brush);
        }
        (Some(figure), _) => {
            let lean = painting
                .frame
                .leaning
                .iter()
                .find(|(cell, _)| *cell == at)
                .map_or(0.0, |&(_, lean)| 1.6 * lean);
            brush.turned_figure(figure.art, place, shown, (lean, -1.0));
        }
        (None, Some(count @ 1..)) if tile.ground == Ground::Grass => {
            brush.opacity(0.6 * shown);
            brush.text(&count.to_string(), place, 38.0, "ink");
            brush.opacity(1.0);
        }
        (None, _) => {}
    }
}

fn paint_count(count: u8, at: Point, size: f64, brush: &mut Brush) {
    let colour = match count {
        0 => "count-0",
        1 => "count-1",
        2 => "count-2",
        3 => "count-3",
        _ => "count-4",
    };
    brush.text(&count.to_string(), at, size, colour);
}

fn paint_timmy(painting: &Painting, brush: &mut Brush) {
    let hero = painting.hero();
    match painting.ending() {
        Some(Ending::Mine) => {
            brush.figure("crash", hero, 1.25);
            brush.figure("mine", hero, 0.7);
        }
        Some(_) => brush.figure("scout", shifted(hero, 0.22, -0.16), 0.62),
        None => {
            brush.figure("scout", shifted(hero, -0.12, 0.04), 0.92);
            // His own number rides in a bubble, so that he never hides it.
            if let Some(count) =
                painting.scene.tiles[painting.scene.hero].count.filter(|_| painting.frame.hero.is_none())
            {
                paint_bubble(count, hero, brush);
            }
        }
    }
}

fn paint_bubble(count: u8, at: Point, brush: &mut Brush) {
    let bubble = shifted(at, 0.27, -0.24);
    brush.disc(bubble, 26.0, "outline");
    brush.disc(bubble, 22.0, "white");
    paint_count(count, bubble, 38.0, brush);
}
