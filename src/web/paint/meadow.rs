//! Timmy's world: tall grass and trodden sand.

use super::{Brush, Colour, Painting, Pen, Shape, UPRIGHT, shifted};
use crate::app::motion::{Point, point};
use crate::app::outline::{partway, without_detours};
use crate::model::action::{Action, Ending};
use crate::model::grid::Pos;
use crate::model::scene::{Footing, Ground, Role, Tile};

pub fn paint(painting: &Painting, brush: &mut Brush) {
    let tiles = painting.tiles(brush);
    brush.ground(tiles.iter().map(|&(at, _)| (at, ground(painting, at))).collect(), paint_ground);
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
        let flags = painting.scene.moves.iter().filter(|legal| matches!(legal.action, Action::Flag(_)));
        for at in flags.filter_map(|legal| legal.target()) {
            brush.figure("haze", point(at), 0.85);
            brush.figure("pennant", point(at), 0.55);
        }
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

fn paint_contents(painting: &Painting, at: Pos, shown: f64, brush: &mut Brush) {
    let place = point(at);
    let tile = painting.scene.tiles[at];
    match (tile.figure, tile.count) {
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
