//! What is drawn over any world: the player's notes, the odds, an armed tool's targets and the coach's marks.

use super::signs::Sign;
use super::{Brush, Colour, Painting, Pen, Shape, clues, moves, playout, proof, shifted};
use crate::app::motion::{Point, point};
use crate::app::picture::{Remark, Safety};
use crate::model::grid::Pos;
use crate::model::message::Message;
use crate::model::proof::Step;
use crate::model::scene::Ground;
use crate::model::spec::World;
use crate::web::language::say;

pub fn paint(painting: &Painting, brush: &mut Brush) {
    let picture = painting.picture;
    if let Some(targets) = &picture.targets {
        paint_targets(painting, targets, brush);
    } else if painting.whole_step().is_none() && !painting.is_hero_moving() {
        clues::paint_reach(painting, brush);
    }
    if painting.whole_step().is_none() {
        paint_notes(painting, brush);
        paint_odds(painting, brush);
    }
    match painting.proof() {
        Some(step) => proof::paint(painting, step, brush),
        None => paint_evidence(painting, brush),
    }
    paint_ghosts(painting, brush);
    if let Some(goal) = picture.goal {
        paint_goal(painting, goal, brush);
    }
    moves::paint(painting, brush);
    let hovered = if picture.world == World::Meadow { picture.hovered } else { None };
    if let Some(at) = picture.cursor.or(hovered) {
        brush.edged_stroke(&Shape::cells(&[at], 4.0), Pen::solid(Colour::Outline, 6.0));
    }
}

fn paint_targets(painting: &Painting, targets: &[Pos], brush: &mut Brush) {
    let scene = painting.scene;
    if painting.picture.world == World::Cave && painting.picture.aiming {
        // The cave has drawn the ways that an arrow can take.
        return;
    }
    // The player picks by the numbers, so those that touch a target stay easy to read.
    let is_clue = |at: Pos| {
        scene.tiles[at].count.is_some_and(|count| count > 0)
            && targets.iter().any(|target| target.distance(at) == 1)
    };
    let clues = scene.tiles.size().select(&is_clue);
    painting.dim_all_but(&[targets, &clues, &[scene.hero]].concat(), brush);
    match painting.picture.world {
        World::Cloth => brush.stroke(&Shape::cells(targets, 3.0), Pen::solid(Colour::Ink, 6.0)),
        World::Meadow => brush.stroke(&Shape::cells(targets, 3.0), Pen::solid(Colour::White, 6.0)),
        World::Cave => {
            for &room in targets
                .iter()
                .filter(|&&at| !matches!(scene.tiles[at].ground, Ground::Bend(_) | Ground::Rock))
            {
                brush.stroke(&Shape::circle(point(room), 35.0), Pen::solid(Colour::White, 5.0));
            }
        }
    }
}

fn paint_notes(painting: &Painting, brush: &mut Brush) {
    for &(at, mark) in &painting.picture.marks {
        let mut place = point(at);
        let mut scale = 1.0;
        if painting.picture.odds_at(at).is_some() {
            place = shifted(place, 0.28, -0.28);
            scale = 0.6;
        }
        brush.figure("note", place, scale);
        brush.figure(mark.art, place, 0.6 * scale);
    }
}

fn paint_odds(painting: &Painting, brush: &mut Brush) {
    for &(at, risk) in &painting.picture.odds {
        let ground = match risk {
            Some(0.0) => Colour::Safe,
            Some(1.0) => Colour::Deadly,
            _ => Colour::StoneShade,
        };
        let text = risk.map_or("?".to_owned(), |risk| say(&Message::percent(risk)));
        brush.tag(&text, point(at), brush.at_least(27.0, 10.0), Colour::White, ground);
    }
}

/// What the coach's words rest on, where they come with no proof.
fn paint_evidence(painting: &Painting, brush: &mut Brush) {
    let picture = painting.picture;
    for &at in &picture.lit {
        clues::paint(painting, at, Pen::solid(Colour::Clue, brush.clear_width()), brush);
    }
    for route in &picture.routes {
        let line: Vec<Point> = route.iter().copied().map(point).collect();
        playout::paint_route(&line, brush);
    }
    playout::paint_crashes(painting, &picture.crashes, &[], brush);
}

fn found_at(painting: &Painting, at: Pos) -> Option<Sign> {
    proof::sign_at(painting, painting.proof()?, at)
}

/// Beside advice, ghosts are dangers that it has proved. Otherwise they are a layout that could be.
fn paint_ghosts(painting: &Painting, brush: &mut Brush) {
    let are_proved = painting.picture.moves.iter().any(|&(_, remark)| remark == Remark::Advised);
    for &(at, ghost) in &painting.picture.ghosts {
        if painting.scene.tiles[at].figure.is_some() || found_at(painting, at).is_some() {
            continue;
        }
        let sign = if are_proved { Sign::Deadly(ghost.art) } else { Sign::Perhaps(ghost.art) };
        if at == painting.scene.hero {
            sign.paint(shifted(point(at), -0.24, 0.24), 0.65, brush);
        } else {
            sign.paint(point(at), 0.9, brush);
        }
    }
}

/// Brackets pick out the cell, and a sign says what it is, unless a proof has said so.
fn paint_goal(painting: &Painting, goal: Pos, brush: &mut Brush) {
    let picture = painting.picture;
    let place = point(goal);
    let is_settled = matches!(found_at(painting, goal), Some(Sign::Safe | Sign::Deadly(_) | Sign::Found(_)));
    let step = painting.whole_step().map(|proof| &proof.step);
    let is_only_find = |step: &Step| matches!(step.finds[..], [(at, _)] if at == goal);
    // A step that is about just this cell has picked it out already.
    if step.is_some_and(|step| step.playout.is_some() || (is_settled && is_only_find(step))) {
        return;
    }
    let (colour, art) = match picture.goal_safety {
        Safety::Safe => (Colour::Safe, "safe"),
        Safety::Deadly => (Colour::Deadly, "danger"),
        Safety::Unproved => (Colour::Unproved, "query"),
    };
    for (dx, dy) in [(-0.45, -0.45), (0.45, -0.45), (0.45, 0.45), (-0.45, 0.45)] {
        let bracket = [shifted(place, dx, 0.5 * dy), shifted(place, dx, dy), shifted(place, 0.5 * dx, dy)];
        brush.edged_stroke(&Shape::line(&bracket), Pen::solid(colour, 9.0));
    }
    if is_settled {
        return;
    }
    if moves::is_occupied(painting, goal) {
        brush.figure(art, shifted(place, 0.28, -0.28), 0.55);
    } else {
        brush.figure(art, place, 0.8);
    }
}

/// On a board that pans, the letters and numbers stay at the edges of the view.
pub fn paint_coordinates(painting: &Painting, brush: &mut Brush) {
    let size = painting.scene.tiles.size();
    let (left, top) = brush.within_view((-1.0, -1.0));
    let colour = if painting.picture.world == World::Cave { Colour::White } else { Colour::Ink };
    let columns = (0..size.width).map(|x| (Pos::new(x, 0).column(), (x.into(), top - 0.12)));
    let rows = (0..size.height).map(|y| ((u32::from(y) + 1).to_string(), (left - 0.04, y.into())));
    for (name, place) in columns.chain(rows) {
        if brush.shows(place) {
            brush.text(&name, place, 33.0, colour);
        }
    }
}
