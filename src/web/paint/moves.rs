//! A move as a badge on its target: an arrow for a step, and the thing itself for the others.

use super::{Brush, Colour, Painting, Pen, Shape, UPRIGHT, shifted, vector};
use crate::app::motion::{Point, point};
use crate::app::passages;
use crate::app::picture::Remark;
use crate::model::action::Action;
use crate::model::grid::Pos;
use crate::model::spec::World;
use crate::web::language::say;

pub fn paint(painting: &Painting, brush: &mut Brush) {
    for &(action, remark) in &painting.picture.moves {
        paint_move(painting, action, remark, brush);
    }
}

/// Whether the middle of a cell shows something that a badge must not hide.
pub fn is_occupied(painting: &Painting, at: Pos) -> bool {
    let picture = painting.picture;
    let tile = painting.scene.tiles[at];
    let has_clue = tile.count.is_some_and(|count| count > 0) || tile.moss || tile.blood;
    let is_in_proof = painting.whole_step().is_some_and(|proof| {
        let is_on_route = proof.step.playout.iter().any(|playout| playout.hero_route.last() == Some(&at));
        is_on_route || proof.earlier.iter().chain(&proof.step.finds).any(|&(found, _)| found == at)
    });
    let has_ghost = picture.ghosts.iter().any(|&(ghost, _)| ghost == at);
    has_clue || is_in_proof || has_ghost || tile.figure.is_some() || at == painting.scene.hero
}

/// Advice is not green, since the best move may be a gamble.
fn colour_of(remark: Remark) -> Colour {
    match remark {
        Remark::Advised => Colour::Sun,
        Remark::Played => Colour::Sky,
        Remark::Faulty => Colour::Deadly,
    }
}

fn paint_move(painting: &Painting, action: Action, remark: Remark, brush: &mut Brush) {
    let picture = painting.picture;
    let scene = painting.scene;
    let (art, facing) = match action {
        Action::Step(dir) => ("pointer", vector(dir)),
        Action::Shoot(dir, _) => ("sight", vector(action.dirs().pop().unwrap_or(dir))),
        Action::Flag(_) => ("pennant", UPRIGHT),
        Action::Stay | Action::Use(_) => return paint_order(painting, action, remark, brush),
    };
    let target = scene.target(action).unwrap_or(scene.hero);
    let is_rival = |&(other, its_remark): &(Action, Remark)| {
        its_remark == Remark::Advised && scene.target(other) == Some(target)
    };
    let shares_target = remark == Remark::Faulty && picture.moves.iter().any(is_rival);
    let mut arrival = action.dirs().pop().map_or(facing, vector);
    if shares_target {
        arrival = (-1.0, -0.8);
    } else if picture.world == World::Cave {
        arrival = paint_passages(painting, action, colour_of(remark), brush).unwrap_or(arrival);
    }
    let mut at = point(target);
    let mut scale = 1.0;
    if shares_target || is_occupied(painting, target) || picture.goal == Some(target) {
        at = brush.within_view(shifted(at, -0.5 * arrival.0, -0.5 * arrival.1));
        scale = 0.68;
    }
    brush.disc(at, 34.0 * scale, Colour::Outline);
    brush.disc(at, 30.0 * scale, colour_of(remark));
    // A faulty move is crossed out, so that it is not told by colour alone.
    if remark == Remark::Faulty {
        brush.figure("cross", at, 0.55 * scale);
    } else {
        brush.turned_figure(art, at, 0.55 * scale, facing);
    }
}

/// Lights a move's way through the cave, and returns its heading at the end.
fn paint_passages(painting: &Painting, action: Action, colour: Colour, brush: &mut Brush) -> Option<Point> {
    let way = passages::taken(painting.scene, &action.dirs());
    brush.stroke(&Shape::passages(&way), Pen::solid(colour, 16.0));
    for passage in way.iter().skip(1) {
        brush.stroke(&Shape::circle(point(passage.start), 39.0), Pen::solid(colour, 12.0));
    }
    way.last().map(|passage| vector(passage.arrival))
}

/// A move that goes nowhere is named over the hero's head.
fn paint_order(painting: &Painting, action: Action, remark: Remark, brush: &mut Brush) {
    let hero = painting.scene.hero;
    let rightmost = f64::from(painting.scene.tiles.size().width) - 1.4;
    let x = f64::from(hero.x).min(rightmost).max(0.4);
    let mut y = f64::from(hero.y) + if hero.y == 0 { 0.3 } else { -0.6 };
    let mut ink = Colour::Outline;
    if remark == Remark::Faulty {
        y += 0.7;
        ink = Colour::White;
    }
    brush.tag(&say(&action.order()), (x, y), brush.at_least(22.0, 9.0), ink, colour_of(remark));
}
