//! A line of moves in Bugs, played out by ghosts.

use super::{Brush, Colour, Painting, Pen, Shape, cloth, shifted};
use crate::app::motion::{Point, between, point};
use crate::app::outline::partway;
use crate::model::action::Action;
use crate::model::grid::Pos;
use crate::model::proof::Playout;

/// A route starts this far from a figure's centre, in cells, so that it does not cross the figure.
const CLEARANCE: f64 = 0.55;

pub fn paint(painting: &Painting, playout: &Playout, brush: &mut Brush) {
    let progress = painting.frame.playout;
    let is_over = progress >= 1.0;
    let hero_line = partway(&playout.hero_route, progress);
    let Some(&hero) = hero_line.last() else { return };
    let ends_in_spray = matches!(playout.moves.last(), Some(Action::Use(_)));
    if is_over && ends_in_spray {
        brush.figure("mist", hero, 3.0);
    }
    for route in &playout.routes {
        paint_route(&partway(route, progress), brush);
    }
    let colour = if playout.is_doomed { Colour::Deadly } else { Colour::Safe };
    brush.edged_stroke(&Shape::line(&clear_of_start(&hero_line)), Pen::solid(colour, 11.0));
    if is_over {
        paint_crashes(painting, &playout.crashes, &playout.hero_route, brush);
    }
    let is_caught = is_over && playout.is_fatal;
    if is_caught || hero != point(playout.start.hero) {
        cloth::paint_ghost_hero(hero, is_caught, brush);
    }
    if !is_over || playout.is_fatal {
        for route in &playout.routes {
            paint_pursuer(playout, route, progress, hero, brush);
        }
    }
    // A last spray has its mist, and needs no number.
    let numbered = playout.moves.len() - usize::from(ends_in_spray);
    if numbered > 1 {
        cloth::paint_turns(&playout.hero_route[1..hero_line.len().min(numbered + 1)], brush);
    }
}

fn distance(from: Point, to: Point) -> f64 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

fn clear_of_start(line: &[Point]) -> Vec<Point> {
    let Some(&start) = line.first() else { return Vec::new() };
    let Some(outside) = line.iter().position(|&place| distance(start, place) > CLEARANCE) else {
        return Vec::new();
    };
    let edge = between(start, line[outside], CLEARANCE / distance(start, line[outside]));
    [&[edge], &line[outside..]].concat()
}

/// The way that a pursuer takes.
pub fn paint_route(line: &[Point], brush: &mut Brush) {
    brush.stroke(&Shape::line(&clear_of_start(line)), Pen::dotted(Colour::Clue, 1.5 * brush.clear_width()));
}

/// What is run into stays in sight, and so does a step that the hero takes there before the crash.
pub fn paint_crashes(painting: &Painting, crashes: &[Pos], hero_route: &[Pos], brush: &mut Brush) {
    for &at in crashes {
        if painting.scene.tiles[at].figure.is_some() || hero_route.contains(&at) {
            brush.figure("crash", shifted(point(at), 0.16, -0.2), 0.7);
        } else {
            brush.figure("crash", point(at), 0.8);
        }
    }
}

/// One that catches the hero stops just short, so that both can be seen.
fn paint_pursuer(playout: &Playout, route: &[Pos], progress: f64, hero: Point, brush: &mut Brush) {
    let Some(bug) = playout.start.tiles[route[0]].figure else { return };
    let catches = playout.is_fatal && route.last() == playout.hero_route.last();
    let steps = (route.len() - 1).max(1) as f64;
    let farthest = if catches { 1.0 - 0.6 / steps } else { 1.0 };
    let Some(&at) = partway(route, progress.min(farthest)).last() else { return };
    brush.opacity(0.8);
    brush.turned_figure(bug.art, at, 0.75, (hero.0 - at.0, hero.1 - at.1));
    brush.opacity(1.0);
}
