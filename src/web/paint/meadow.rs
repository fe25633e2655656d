//! Timmy's world: tall grass and trodden sand.

use super::{Brush, Picture, UPRIGHT, shifted};
use crate::action::{Action, Ending};
use crate::app::page::motion::{Point, point};
use crate::grid::Pos;
use crate::scene::{Figure, Ground, Tile};

pub fn paint(picture: &Picture, brush: &mut Brush) {
    let scene = picture.scene;
    let tiles = picture.tiles(brush);
    let is_open = |at: Pos| scene.tiles[at].ground != Ground::Grass && !picture.frame.veiled.contains(&at);
    for &(at, tile) in &tiles {
        if is_open(at) {
            brush.stamp("sand", point(at), UPRIGHT);
        } else {
            paint_grass(at, tile.figure.is_none() && tile.count.is_none(), brush);
        }
    }
    for &(at, tile) in &tiles {
        // The scene of a finished game holds the secrets too, and the ripple uncovers those.
        let is_secret = tile.ground == Ground::Grass && tile.figure != Some(Figure::Flag);
        if is_secret || is_open(at) || tile.figure == Some(Figure::Flag) {
            paint_contents(picture, at, tile, if is_secret { picture.revealed(at) } else { 1.0 }, brush);
        }
    }
    for legal in scene.moves.iter().filter(|_| picture.table.aiming) {
        if let (Action::Flag(_), Some(at)) = (legal.action, legal.target()) {
            brush.ring(point(at), 84.0, 16.0, 6.0, "white");
            brush.figure("pennant", point(at), 0.55);
        }
    }
    paint_timmy(picture, brush);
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

fn paint_contents(picture: &Picture, at: Pos, tile: Tile, shown: f64, brush: &mut Brush) {
    let place = point(at);
    if tile.ground == Ground::Trodden {
        brush.stamp("footprints", place, UPRIGHT);
    }
    match (tile.figure, tile.count) {
        (Some(Figure::Flag), _) => brush.figure("pennant", place, 1.0),
        (Some(Figure::Exit), _) => brush.figure("exit", place, shown),
        (Some(_), _) => brush.figure("mine", place, shown),
        (None, Some(_)) if at == picture.scene.hero && picture.frame.hero.is_none() => {}
        (None, Some(count)) if tile.ground == Ground::Grass => {
            brush.opacity(0.6 * shown);
            brush.text(&usize::from(count).to_string(), place, 38.0, "ink");
            brush.opacity(1.0);
        }
        (None, Some(count)) => paint_count(count, place, if count == 0 { 38.0 } else { 62.0 }, brush),
        (None, None) => {}
    }
}

fn paint_count(count: u8, at: Point, size: f64, brush: &mut Brush) {
    let colour = ["count-0", "count-1", "count-2", "count-3", "count-4"][usize::from(count).min(4)];
    brush.text(&usize::from(count).to_string(), at, size, colour);
}

fn paint_timmy(picture: &Picture, brush: &mut Brush) {
    let hero = picture.hero();
    match picture.ending() {
        Some(Ending::Mine) => {
            brush.figure("crash", hero, 1.25);
            brush.figure("mine", hero, 0.7);
        }
        Some(_) => brush.figure("scout", shifted(hero, 0.22, -0.16), 0.62),
        None => {
            brush.figure("scout", shifted(hero, -0.12, 0.04), 0.92);
            // His own number rides in a bubble, so that he never hides it.
            if let Some(count) =
                picture.scene.tiles[picture.scene.hero].count.filter(|_| picture.frame.hero.is_none())
            {
                let bubble = shifted(hero, 0.27, -0.24);
                brush.disc(bubble, 26.0, "outline");
                brush.disc(bubble, 22.0, "white");
                paint_count(count, bubble, 38.0, brush);
            }
        }
    }
}
