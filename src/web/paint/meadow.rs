//! Timmy's world: tall grass and trodden sand.

use super::{Brush, Painting, UPRIGHT, shifted};
use crate::app::motion::{Point, point};
use crate::model::action::{Action, Ending};
use crate::model::grid::Pos;
use crate::model::scene::{Ground, Role, Tile};

pub fn paint(painting: &Painting, brush: &mut Brush) {
    let scene = painting.scene;
    let tiles = painting.tiles(brush);
    let is_open = |at: Pos| scene.tiles[at].ground != Ground::Grass && !painting.frame.veiled.contains(&at);
    for &(at, tile) in &tiles {
        if is_open(at) {
            brush.stamp("sand", point(at), UPRIGHT);
        } else {
            paint_grass(at, tile.figure.is_none() && tile.count.is_none(), brush);
        }
    }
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

fn paint_grass(at: Pos, is_bare: bool, brush: &mut Brush) {
    if (at.x + at.y) % 2 == 1 {
        brush.stamp("shade", point(at), UPRIGHT);
    }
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
    if tile.ground == Ground::Trodden {
        brush.stamp("footprints", place, UPRIGHT);
    }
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
        (None, Some(_)) if at == painting.scene.hero && painting.frame.hero.is_none() => {}
        (None, Some(0)) => {}
        (None, Some(count)) if tile.ground == Ground::Grass => {
            brush.opacity(0.6 * shown);
            brush.text(&count.to_string(), place, 38.0, "ink");
            brush.opacity(1.0);
        }
        (None, Some(count)) => paint_count(count, place, 62.0, brush),
        (None, None) => {}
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
