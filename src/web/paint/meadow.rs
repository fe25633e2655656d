//! Timmy's world: tall grass and trodden sand.

use super::{Brush, Colour, Painting, Pen, Shape, UPRIGHT, paint_ground, shifted};
use crate::app::motion::{Point, point};
use crate::app::outline::{partway, without_detours};
use crate::model::action::Ending;
use crate::model::grid::Pos;
use crate::model::scene::{Footing, Ground, Role, Tile};

pub fn paint(painting: &Painting, brush: &mut Brush) {
    let tiles = painting.tiles(brush);
    brush.ground(tiles.iter().map(|&(at, _)| (at, ground(painting, at))).collect(), paint_cell);
    for walk in &painting.picture.walked {
        let line = partway(&without_detours(walk, 1), painting.frame.finale);
        brush.stroke(&Shape::smooth_line(&line), Pen::dotted(Colour::Earth, 16.0));
    }
    for &(at, tile) in &tiles {
        if tile.role() == Some(Role::Obstacle) {
            paint_contents(painting, at, 1.0, brush);
        } else if tile.ground == Ground::Grass {
            // The scene of a finished game holds the secrets too, and the ripple uncovers those.
            paint_contents(painting, at, painting.revealed(at), brush);
        } else if !painting.frame.veiled.contains(&at) {
            paint_contents(painting, at, 1.0, brush);
        }
    }
    if painting.picture.aiming {
        brush.opacity(0.45);
        for &at in painting.picture.targets.iter().flatten() {
            brush.figure("pennant", point(at), 0.55);
        }
        brush.opacity(1.0);
    }
    if !painting.is_heros_clue_ringed() {
        paint_timmy(painting, brush);
    }
}

fn is_won(painting: &Painting) -> bool {
    painting.ending() == Some(Ending::Escaped)
}

/// What the ground of a cell shows. After a win, the numbers and footprints make way for the route.
fn ground(painting: &Painting, at: Pos) -> Tile {
    let tile = painting.scene.tiles[at];
    if painting.frame.veiled.contains(&at) {
        return Tile::new(Ground::Grass);
    }
    if is_won(painting) && tile.ground != Ground::Grass && painting.revealed(at) > 0.0 {
        return Tile::new(Ground::Sand);
    }
    let is_under_timmy = at == painting.scene.hero && !painting.is_hero_moving();
    Tile { count: if is_under_timmy { None } else { tile.count }, footing: Footing::Unknown, ..tile }
}

fn paint_cell(at: Pos, tile: Tile, brush: &mut Brush) {
    paint_ground(at, tile, brush);
    if tile.ground == Ground::Trodden {
        brush.stamp("footprints", point(at), UPRIGHT);
    }
    match (tile.ground, tile.figure, tile.count) {
        (Ground::Grass, None, None) => {
            // A fixed scatter, which says nothing about what lies beneath.
            let scatter = (at.x + 2 * at.y) % 3;
            brush.stamp("tuft", shifted(point(at), f64::from(scatter) * 0.07 - 0.07, 0.0), UPRIGHT);
        }
        (Ground::Grass, ..) => {}
        (_, None, Some(count @ 1..)) => paint_count(count, point(at), 62.0, brush),
        _ => {}
    }
}

/// It shows its distance once it has been read.
pub fn paint_signpost(distance: Option<u8>, at: Point, scale: f64, brush: &mut Brush) {
    brush.figure("signpost", at, scale);
    let words = distance.map_or("?".to_owned(), |steps| steps.to_string());
    brush.text(&words, shifted(at, 0.0, -0.12 * scale), 48.0 * scale, Colour::White);
}

fn paint_contents(painting: &Painting, at: Pos, shown: f64, brush: &mut Brush) {
    let place = point(at);
    let tile = painting.scene.tiles[at];
    match (tile.figure, tile.count) {
        (Some(figure), count) if figure.art == "signpost" => {
            paint_signpost(tile.distance, shifted(place, -0.08, 0.06), 0.9, brush);
            if let Some(count @ 1..) = count {
                paint_bubble(count, shifted(place, -0.03, 0.48), brush);
            }
        }
        // An exit that has been found must not hide its number.
        (Some(figure), Some(count)) if painting.scene.ending.is_none() => {
            brush.figure(figure.art, shifted(place, -0.12, 0.06), 0.8);
            paint_bubble(count, place, brush);
        }
        (Some(figure), _) => {
            let waving = painting.frame.leaning.iter().find(|(cell, _)| *cell == at);
            let lean = waving.map_or(0.0, |&(_, lean)| 1.6 * lean);
            brush.turned_figure(figure.art, place, shown, (lean, -1.0));
            if is_won(painting) && figure.role == Role::Trap {
                brush.figure("flower", shifted(place, 0.14, -0.16), 0.7 * shown);
            }
        }
        (None, Some(count @ 1..)) if tile.ground == Ground::Grass && !is_won(painting) => {
            brush.opacity(0.6 * shown);
            brush.text(&count.to_string(), place, 38.0, Colour::Ink);
            brush.opacity(1.0);
        }
        (None, _) => {}
    }
}

pub fn paint_count(count: u8, at: Point, size: f64, brush: &mut Brush) {
    let colour = match count {
        0 => Colour::CountZero,
        1 => Colour::CountOne,
        2 => Colour::CountTwo,
        3 => Colour::CountThree,
        _ => Colour::CountMany,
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
        Some(Ending::Escaped) => {
            let exit = point(painting.scene.hero);
            brush.figure("glory", exit, 2.0 * painting.frame.finale);
            brush.figure("exit", shifted(exit, 0.0, 0.08), 1.1);
            brush.figure("cheering-scout", shifted(hero, 0.04, -0.1), 0.95);
        }
        Some(Ending::Dug) => {
            brush.figure("hole", shifted(hero, -0.1, 0.2), 0.9 * painting.frame.finale);
            brush.figure("scout", shifted(hero, 0.22, -0.16), 0.62);
        }
        // On a signpost he stands aside, so that it can be read.
        None if painting.scene.tiles[painting.scene.hero].distance.is_some()
            && !painting.is_hero_moving() =>
        {
            brush.figure("scout", shifted(hero, -0.3, 0.24), 0.56);
        }
        Some(_) => brush.figure("scout", shifted(hero, 0.22, -0.16), 0.62),
        None => {
            brush.figure("scout", shifted(hero, -0.12, 0.04), 0.92);
            // His own number rides in a bubble, so that he never hides it.
            if let Some(count) = painting.scene.tiles[painting.scene.hero].count
                && !painting.is_hero_moving()
            {
                paint_bubble(count, hero, brush);
            }
        }
    }
}

fn paint_bubble(count: u8, at: Point, brush: &mut Brush) {
    let bubble = shifted(at, 0.27, -0.24);
    brush.disc(bubble, 26.0, Colour::Outline);
    brush.disc(bubble, 22.0, Colour::White);
    paint_count(count, bubble, 38.0, brush);
}
