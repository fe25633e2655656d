//! The world of Bugs: a cupcake on a picnic cloth.

use super::{Brush, Colour, Painting, Pen, Shape, UPRIGHT, paint_ground, shifted};
use crate::app::motion::{Point, point};
use crate::app::outline::{partway, without_detours};
use crate::model::action::Ending;
use crate::model::answer::Preview;
use crate::model::grid::Pos;
use crate::model::scene::{Footing, Role, Tile};

/// A pursuer's drawing, and its place.
type Bug = (&'static str, Point);

pub fn paint(painting: &Painting, brush: &mut Brush) {
    let tiles = painting.tiles(brush);
    brush.ground(tiles.iter().map(|&(at, tile)| (at, Tile::new(tile.ground))).collect(), paint_ground);
    if painting.scene.ending.is_none() && painting.whole_step().is_none() {
        paint_footing(painting, &tiles, brush);
    }
    for walk in &painting.picture.walked {
        let line = partway(&without_detours(walk, 0), painting.frame.finale);
        brush.stroke(&Shape::smooth_line(&line), Pen::dotted(Colour::ClothRoute, 16.0));
    }
    for &(at, tile) in &tiles {
        if let Some(figure) = tile.figure
            && figure.role != Role::Pursuer
            && !painting.frame.veiled.contains(&at)
        {
            brush.stamp(figure.art, point(at), UPRIGHT);
        }
    }
    let hero = painting.hero();
    let bugs = painting.frame.bugs.clone().unwrap_or_else(|| standing_bugs(painting));
    for &(art, at) in &bugs {
        if brush.shows(at) {
            paint_bug(art, at, hero, brush);
        } else {
            // On a board that pans, a pointer at the edge stands for each bug out of view.
            let edge = brush.within_view(at);
            brush.turned_figure("far-bug", edge, 1.0, (at.0 - edge.0, at.1 - edge.1));
        }
    }
    if let Some((art, at)) = painting.frame.pushed {
        brush.stamp(art, at, UPRIGHT);
    }
    if painting.ending() == Some(Ending::Cleared) {
        brush.figure("glory", point(painting.scene.hero), 2.0 * painting.frame.finale);
    }
    paint_hero(mood(painting, &bugs), hero, 1.1 * painting.frame.hero_scale, brush);
    if painting.ending() == Some(Ending::Caught) {
        brush.turned_figure("bug", shifted(hero, 0.36, -0.38), 0.8, (-1.0, 1.0));
    }
    if let Some(preview) = &painting.picture.preview
        && painting.whole_step().is_none()
    {
        paint_preview(preview, brush);
    }
}

/// Hatches the cells that a bug can reach, and dots the steps that none can.
fn paint_footing(painting: &Painting, tiles: &[(Pos, Tile)], brush: &mut Brush) {
    let scene = painting.scene;
    for &(at, tile) in tiles.iter().filter(|(_, tile)| tile.footing == Footing::Fatal) {
        if tile.figure.is_none() || scene.move_at(at, false).is_some() {
            brush.stamp("hatching", point(at), UPRIGHT);
        }
    }
    if painting.picture.invites_a_move {
        let steps = scene.moves.iter().filter_map(|legal| legal.target());
        for to in steps.filter(|&to| scene.tiles[to].footing == Footing::Safe) {
            brush.disc(point(to), 14.0, Colour::Good);
        }
    }
}

fn standing_bugs(painting: &Painting) -> Vec<Bug> {
    let tiles = &painting.scene.tiles;
    let bug_at = |at: Pos| {
        let bug = tiles[at].figure.filter(|figure| figure.role == Role::Pursuer)?;
        Some((bug.art, point(at)))
    };
    tiles.size().cells().filter_map(bug_at).collect()
}

/// A bug faces the way that it will step.
fn paint_bug(art: &'static str, at: Point, hero: Point, brush: &mut Brush) {
    let way = |gap: f64| if gap.abs() < 0.5 { 0.0 } else { gap.signum() };
    brush.stamp(art, at, (way(hero.0 - at.0), way(hero.1 - at.1)));
}

pub fn paint_hero(mood: &'static str, at: Point, scale: f64, brush: &mut Brush) {
    brush.figure("face", at, scale);
    brush.figure(mood, at, scale);
}

fn mood(painting: &Painting, bugs: &[Bug]) -> &'static str {
    let hero = painting.hero();
    let within = |cells: f64| {
        bugs.iter().any(|(_, bug)| (bug.0 - hero.0).abs().max((bug.1 - hero.1).abs()) < cells + 0.5)
    };
    match painting.ending() {
        Some(Ending::Cleared) => "happy",
        Some(_) => "dazed",
        None if within(1.0) => "scared",
        None if within(2.0) => "worried",
        None => "calm",
    }
}

/// Where the bugs would go, and crash, after a move to the cell pointed at.
fn paint_preview(preview: &Preview, brush: &mut Brush) {
    let Some(hero) = preview.route.last().copied().map(point) else { return };
    brush.opacity(0.35);
    for stride in &preview.strides {
        paint_bug(stride.art, point(stride.to), hero, brush);
    }
    brush.opacity(1.0);
    for &at in &preview.crashes {
        brush.figure("crash", point(at), 0.95);
    }
    paint_ghost_hero(hero, preview.is_fatal, brush);
    if preview.route.len() > 1 {
        paint_turns(&preview.route, brush);
    }
}

/// The hero as he would be after some moves.
pub fn paint_ghost_hero(at: Point, is_caught: bool, brush: &mut Brush) {
    if is_caught {
        brush.figure("deadly", at, 1.25);
        paint_hero("dazed", at, 0.8, brush);
    } else {
        brush.figure("haze", at, 1.15);
        paint_hero("calm", at, 0.72, brush);
    }
}

/// Numbers the moves, on the cells where they end. A stay makes a range, and a return a list.
pub fn paint_turns(stops: &[Pos], brush: &mut Brush) {
    let mut labels: Vec<(Pos, String)> = Vec::new();
    let mut made = 0;
    for stay in stops.chunk_by(|first, next| first == next) {
        let first = made + 1;
        made += stay.len();
        let turns = if made == first { first.to_string() } else { format!("{first}–{made}") };
        match labels.iter_mut().find(|(at, _)| *at == stay[0]) {
            Some((_, label)) => *label = format!("{label},{turns}"),
            None => labels.push((stay[0], turns)),
        }
    }
    for (at, label) in labels {
        // The last cell holds the hero's ghost, so its label keeps farther off.
        let (dx, dy) = if stops.last() == Some(&at) { (0.4, 0.58) } else { (0.3, 0.36) };
        let size = brush.at_least(26.0, 10.0);
        let place = brush.tag_within_view(&label, shifted(point(at), dx, dy), size);
        brush.tag(&label, place, size, Colour::Page, Colour::Ink);
    }
}
