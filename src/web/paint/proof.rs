//! One step of a proof: its clues, the cells that they speak of, and what it finds there.

use super::shape::Dashes;
use super::signs::{Sign, paint_query};
use super::{Brush, Colour, Painting, Pen, Shape, clues, playout, shifted};
use crate::app::motion::point;
use crate::app::passages::{Leg, ways_to};
use crate::app::picture::{ProofPicture, Safety};
use crate::model::grid::{Pos, merge};
use crate::model::proof::{Fact, Find, Group, Playout, Step};
use crate::model::scene::{Ground, Role};
use crate::model::spec::World;
use std::cmp::Reverse;

/// The colour and line of each group in turn. A caption's words are underlined to match.
const STYLES: [(Colour, Dashes); 4] = [
    (Colour::Clue, Dashes::Solid),
    (Colour::SecondClue, Dashes::Dashed),
    (Colour::ThirdClue, Dashes::Dotted),
    (Colour::FourthClue, Dashes::DashDotted),
];
/// How many outlines fit round a cell, one inside another.
const MOST_LAYERS: usize = 3;
/// The rings of a room that is in two groups. The second goes outside, where a find does not hide it.
const RING_RADII: [f64; 2] = [38.0, 50.0];

pub fn paint(painting: &Painting, proof: &ProofPicture, brush: &mut Brush) {
    let step = &proof.step;
    let groups = groups_to_draw(step);
    let needed = needed_cells(painting, proof);
    painting.dim_all_but(&needed, brush);
    if !proof.shows_only_clues {
        match painting.picture.world {
            World::Cloth => {}
            World::Meadow => paint_areas(&groups, brush),
            World::Cave => paint_rooms(painting, &groups, brush),
        }
    }
    for (index, group) in groups.iter().enumerate().rev() {
        for &at in &group.clues {
            clues::paint(painting, at, pen(index, brush.clear_width()), brush);
        }
    }
    paint_finds(painting, proof, &needed, brush);
    if proof.shows_only_clues {
        return;
    }
    paint_supposition(step, brush);
    for (index, group) in groups.iter().enumerate() {
        paint_holds(group, pen(index, 0.0).colour, brush);
    }
    if let Some(playout) = &step.playout {
        playout::paint(painting, playout, brush);
    }
}

fn pen(group: usize, width: f64) -> Pen {
    let (colour, dashes) = STYLES[group % STYLES.len()];
    Pen { colour, width, dashes }
}

/// Routine work and long suppositions use many clues alike, and are calmer with those drawn as one group.
/// Where the others lead up to the first clue, the caption names it, so it stays apart.
fn groups_to_draw(step: &Step) -> Vec<Group> {
    let finds_one_kind = step.finds.windows(2).all(|pair| pair[0].1 == pair[1].1);
    let most = if step.technique.is_routine && finds_one_kind {
        1
    } else if step.technique.is_routine || (step.broken.is_some() && step.groups.len() > 3) {
        2
    } else {
        step.groups.len()
    };
    let mut groups: Vec<Group> = step.groups.iter().take(most).cloned().collect();
    for other in step.groups.iter().skip(most) {
        merge(&mut groups[most - 1].clues, &other.clues);
        merge(&mut groups[most - 1].cells, &other.cells);
    }
    groups
}

/// The cells that are not dimmed.
fn needed_cells(painting: &Painting, proof: &ProofPicture) -> Vec<Pos> {
    let step = &proof.step;
    let mut cells = step.clues();
    if proof.shows_only_clues {
        if step.playout.is_some() {
            cells.push(painting.scene.hero);
        }
        return cells;
    }
    cells.extend(step.groups.iter().flat_map(|group| &group.cells));
    cells.extend(step.finds.iter().chain(&step.supposed).map(|&(at, _)| at));
    let tiles = &painting.scene.tiles;
    if let Some(playout) = &step.playout {
        cells.extend(&playout.hero_route);
        // The walls along a route explain its turns.
        let beside_routes = playout.routes.iter().flatten().flat_map(|&at| tiles.size().neighbours(at));
        cells.extend(beside_routes.filter(|&at| tiles[at].ground == Ground::Wall));
    }
    // A number also counts the flags round it, and what has been found there.
    let is_settled = |at: &Pos| {
        tiles[*at].role() == Some(Role::Obstacle) || proof.earlier.iter().any(|(found, _)| found == at)
    };
    for number in step.clues().into_iter().filter(|&at| tiles[at].count.is_some()) {
        cells.extend(tiles.size().neighbours(number).filter(is_settled));
    }
    // A crash where the hero set out must not look as if it hit him.
    let is_left_behind = |playout: &Playout| playout.crashes.contains(&painting.scene.hero);
    if step.playout.as_ref().is_some_and(is_left_behind) {
        cells.retain(|&at| at != painting.scene.hero);
    }
    cells
}

/// How many outlines lie outside each group's. Of two groups that share a cell, the smaller is drawn inside.
fn layers(groups: &[Group]) -> Vec<usize> {
    let mut largest_first: Vec<usize> = (0..groups.len()).collect();
    largest_first.sort_by_key(|&index| Reverse(groups[index].cells.len()));
    let mut layers = vec![0; groups.len()];
    for (placed, &index) in largest_first.iter().enumerate() {
        let overlaps = |other: usize| groups[other].cells.iter().any(|at| groups[index].cells.contains(at));
        let is_taken =
            |layer| largest_first[..placed].iter().any(|&other| layers[other] == layer && overlaps(other));
        layers[index] = (0..MOST_LAYERS).find(|&layer| !is_taken(layer)).unwrap_or(MOST_LAYERS - 1);
    }
    layers
}

fn paint_areas(groups: &[Group], brush: &mut Brush) {
    let width = brush.clear_width();
    let inset = |layer: usize| width / 2.0 + (width + 3.0) * layer as f64;
    let shape = |(group, layer): (&Group, usize)| Shape::cells(&group.cells, inset(layer));
    let shapes: Vec<Shape> = groups.iter().zip(layers(groups)).map(shape).collect();
    for (index, shape) in shapes.iter().enumerate() {
        brush.opacity(0.35);
        brush.fill(shape, Colour::White);
        brush.opacity(0.2);
        brush.fill(shape, pen(index, 0.0).colour);
    }
    brush.opacity(1.0);
    for (index, shape) in shapes.iter().enumerate() {
        brush.edged_stroke(shape, pen(index, width));
    }
}

/// Rings each group's rooms, and lights the passages that lead to them from its clues.
fn paint_rooms(painting: &Painting, groups: &[Group], brush: &mut Brush) {
    let width = brush.clear_width();
    let groups_with = |room: Pos| groups.iter().filter(move |group| group.cells.contains(&room)).count();
    let is_crowded =
        groups.iter().flat_map(|group| &group.cells).any(|&room| groups_with(room) > RING_RADII.len());
    if is_crowded {
        return paint_shares(groups, brush);
    }
    for (index, group) in groups.iter().enumerate() {
        paint_passages(painting, group, pen(index, width + 2.0), brush);
    }
    for (index, group) in groups.iter().enumerate() {
        for &room in &group.cells {
            let earlier_rings = groups[..index].iter().filter(|other| other.cells.contains(&room)).count();
            brush.edged_stroke(&Shape::circle(point(room), RING_RADII[earlier_rings]), pen(index, width));
        }
    }
}

/// Where many groups overlap, each has its own part of one ring. Only a room in them all gets the whole ring.
fn paint_shares(groups: &[Group], brush: &mut Brush) {
    /// As a part of the whole ring.
    const GAP: f64 = 0.03;
    let share = 1.0 / groups.len() as f64;
    for (index, group) in groups.iter().enumerate() {
        let start = share * index as f64;
        let pen = pen(index, 1.3 * brush.clear_width());
        for &room in &group.cells {
            brush.edged_stroke(&Shape::arc(point(room), 44.0, start + GAP, start + share - GAP), pen);
        }
    }
}

fn paint_passages(painting: &Painting, group: &Group, pen: Pen, brush: &mut Brush) {
    let mut legs: Vec<Leg> = Vec::new();
    let mut crossings = Vec::new();
    for way in group.cells.iter().flat_map(|&room| ways_to(painting.scene, &group.clues, room)) {
        let mut course = way[0].legs.clone();
        if let [first, second] = &way[..] {
            // A room that has no ring is only passed through.
            if !group.cells.contains(&first.end) {
                course.push(first.link_to(second));
            }
            course.extend(&second.legs);
        }
        course.retain(|leg| !legs.contains(leg));
        legs.extend(course);
        crossings.extend(way.into_iter().flat_map(|passage| passage.crossings));
    }
    brush.edged_stroke(&Shape::legs(&legs), pen);
    for crossing in crossings {
        brush.disc(crossing, 17.0, Colour::White);
        brush.disc(crossing, 14.0, pen.colour);
    }
}

fn paint_holds(group: &Group, colour: Colour, brush: &mut Brush) {
    let (Some(holds), Some(&first)) = (group.holds, group.cells.first()) else { return };
    let size = brush.at_least(32.0, 11.0);
    let corner = brush.within_view(shifted(point(first), -0.24, -0.24));
    brush.disc(corner, 0.75 * size, Colour::White);
    brush.disc(corner, 0.64 * size, colour);
    brush.text(&holds.to_string(), corner, size, Colour::White);
}

fn sign_of(fact: &Fact) -> Sign {
    if fact.figure.role == Role::Goal {
        Sign::Found(fact.figure.art)
    } else if fact.is_present {
        Sign::Deadly(fact.figure.art)
    } else if fact.makes_safe {
        Sign::Safe
    } else {
        Sign::RuledOut(fact.figure.art)
    }
}

/// The earlier finds, and then the step's own once they are shown.
fn shown_finds(proof: &ProofPicture) -> impl Iterator<Item = &Find> {
    let own: &[Find] = if proof.shows_only_clues { &[] } else { &proof.step.finds };
    proof.earlier.iter().chain(own)
}

/// The one sign for all that has been found of a cell. A room with both its dangers ruled out is safe, and so is
/// one that the coach has just called safe.
pub fn sign_at(painting: &Painting, proof: &ProofPicture, at: Pos) -> Option<Sign> {
    let facts: Vec<&Fact> = shown_finds(proof).filter(|find| find.0 == at).map(|find| find.1).collect();
    let first = facts.first()?;
    let is_called_safe = painting.picture.goal == Some(at) && painting.picture.goal_safety == Safety::Safe;
    if let Some(danger) = facts.iter().find(|fact| fact.is_present || fact.figure.role == Role::Goal) {
        Some(sign_of(danger))
    } else if is_called_safe || facts.iter().any(|fact| fact.figure != first.figure) {
        Some(Sign::Safe)
    } else {
        Some(sign_of(first))
    }
}

fn paint_finds(painting: &Painting, proof: &ProofPicture, needed: &[Pos], brush: &mut Brush) {
    let step = &proof.step;
    for &(at, _) in &proof.earlier {
        let Some(sign) = sign_at(painting, proof, at) else { continue };
        brush.opacity(if needed.contains(&at) { 1.0 } else { 0.5 });
        sign.paint(point(at), 0.7, brush);
    }
    brush.opacity(1.0);
    if proof.shows_only_clues {
        return;
    }
    for &(at, fact) in &step.finds {
        let is_supposed = step.supposed.iter().any(|&(cell, _)| cell == at);
        if let Some(sign) = sign_at(painting, proof, at)
            && !is_supposed
        {
            sign.paint(point(at), 0.8, brush);
            if sign != sign_of(fact) && sign != Sign::Safe {
                sign_of(fact).paint_as_badge(point(at), brush);
            }
        }
    }
}

/// The assumption has a question mark, and beside it, small, the truth that the step finds instead.
fn paint_supposition(step: &Step, brush: &mut Brush) {
    for &(at, fact) in &step.supposed {
        let art = if fact.is_present { fact.figure.art } else { "tick" };
        Sign::Perhaps(art).paint(point(at), 0.84, brush);
    }
    if let Some(&(assumed, _)) = step.supposed.first() {
        paint_query(point(assumed), 1.1, brush);
        for &(_, fact) in step.finds.iter().filter(|&&(at, _)| at == assumed) {
            sign_of(fact).paint_as_badge(point(assumed), brush);
        }
    }
    if let Some(broken) = step.broken {
        brush.figure("broken", shifted(point(broken), 0.32, -0.3), 0.66);
    }
}
