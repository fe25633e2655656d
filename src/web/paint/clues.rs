//! A clue that is pointed out, and the cells that it speaks of.

use super::signs::{Sign, paint_query};
use super::{Brush, Colour, Painting, Pen, Shape, cave, meadow, shifted};
use crate::app::motion::point;
use crate::model::grid::Pos;
use crate::model::scene::{Clue, Ground, Role};
use crate::model::spec::World;

/// Rings a clue. It is drawn afresh, since the hero or the exit may stand on it.
pub fn paint(painting: &Painting, at: Pos, pen: Pen, brush: &mut Brush) {
    let tile = painting.scene.tiles[at];
    let place = point(at);
    let mut hero_art = None;
    let is_about_ring = painting
        .proof()
        .is_none_or(|proof| proof.step.finds.iter().any(|(_, fact)| fact.figure.role == Role::Goal));
    if tile.distance.is_some() && is_about_ring {
        brush.disc(place, 44.0, Colour::Sand);
        meadow::paint_signpost(tile.distance, shifted(place, 0.0, 0.06), 0.8, brush);
        hero_art = Some("scout");
    } else if let Some(count) = tile.count {
        brush.disc(place, 44.0, Colour::Sand);
        meadow::paint_count(count, place, 58.0, brush);
        hero_art = Some("scout");
    } else if tile.ground == Ground::ExploredRoom {
        brush.disc(place, 44.0, Colour::LitRoom);
        cave::paint_clues(tile, place, brush);
        hero_art = Some("hunter");
    }
    let radius = if painting.picture.world == World::Cloth { 46.0 } else { 42.0 };
    brush.edged_stroke(&Shape::circle(place, radius), pen);
    if let Some(art) = hero_art
        && at == painting.scene.hero
    {
        brush.figure(art, shifted(place, -0.33, -0.27), 0.5);
    }
}

/// Tints what a held clue covers. In the cave, each room also shows what the clue says of it.
pub fn paint_reach(painting: &Painting, brush: &mut Brush) {
    let reach = &painting.picture.reach;
    let pen = Pen::solid(Colour::Clue, brush.clear_width());
    if painting.picture.world != World::Cave {
        let cells: Vec<Pos> = reach.iter().map(|&(at, _)| at).collect();
        let shape = Shape::cells(&cells, 6.0);
        brush.fill(&shape, Colour::ClueTint);
        brush.edged_stroke(&shape, pen);
        return;
    }
    for &(at, _) in reach {
        brush.disc(point(at), 44.0, Colour::Clue);
    }
    for &(at, clue) in reach {
        let is_shared = reach.iter().any(|&(room, other)| room == at && other != clue);
        let (sign, lean) = match clue {
            Clue::Moss => (Sign::Perhaps("pit"), -0.17),
            Clue::Blood => (Sign::Perhaps("wumpus"), 0.17),
            Clue::NoBlood => (Sign::RuledOut("wumpus"), 0.0),
            Clue::Number | Clue::Ring => continue,
        };
        if is_shared {
            sign.paint(shifted(point(at), lean, -lean / 2.0), 0.66, brush);
        } else {
            sign.paint(point(at), 0.88, brush);
        }
        if clue != Clue::NoBlood {
            paint_query(point(at), 1.0, brush);
        }
    }
}
