//! The world of Bugs: a checked picnic cloth.

use super::{Brush, Painting, UPRIGHT};
use crate::app::motion::{Point, point};
use crate::model::action::Ending;
use crate::model::answer::Preview;
use crate::model::scene::{Footing, Role, Tile};

pub fn paint(painting: &Painting, brush: &mut Brush) {
    let (scene, size) = (painting.scene, painting.scene.tiles.size());
    let ground = painting.tiles(brush).into_iter().map(|(at, tile)| (at, Tile::new(tile.ground))).collect();
    brush.ground(ground, |at, _, brush| {
        brush.stamp("cloth", point(at), UPRIGHT);
        [at.x, at.y]
            .iter()
            .filter(|&&line| line % 2 == 0)
            .for_each(|_| brush.stamp("check", point(at), UPRIGHT));
    });
    let (mut bugs, mut far_bugs) = (Vec::new(), Vec::new());
    for at in size.cells() {
        let (tile, in_view) = (scene.tiles[at], brush.shows(point(at)));
        match tile.figure {
            Some(bug) if bug.role == Role::Pursuer && in_view => bugs.push((bug.art, point(at))),
            Some(bug) if bug.role == Role::Pursuer => far_bugs.push(point(at)),
            _ if !in_view => {}
            Some(figure) if !painting.frame.veiled.contains(&at) => {
                if tile.footing == Footing::Fatal && scene.move_at(at, false).is_some() {
                    brush.stamp("hatching", point(at), UPRIGHT);
                }
                brush.stamp(figure.art, point(at), UPRIGHT);
            }
            None if tile.footing == Footing::Fatal && scene.ending.is_none() => {
                brush.stamp("hatching", point(at), UPRIGHT)
            }
            _ => {}
        }
    }
    for to in
        scene.moves.iter().filter_map(|legal| legal.target()).filter(|_| painting.picture.invites_a_move)
    {
        if scene.tiles[to].footing == Footing::Safe {
            brush.disc(point(to), 14.0, "good");
        }
    }
    let (hero, bugs) = (painting.hero(), painting.frame.bugs.as_ref().unwrap_or(&bugs));
    for &(art, bug) in bugs {
        paint_bug(art, bug, hero, brush);
    }
    if let Some((art, at)) = painting.frame.pushed {
        brush.stamp(art, at, UPRIGHT);
    }
    // On a board that pans, a pointer at the edge stands for each bug out of view.
    for bug in far_bugs {
        let edge = brush.within_view(bug);
        brush.turned_figure("far-bug", edge, 1.0, (bug.0 - edge.0, bug.1 - edge.1));
    }
    brush.figure("face", hero, 1.05 * painting.frame.hero_scale);
    brush.figure(mood(painting, bugs), hero, 1.05 * painting.frame.hero_scale);
    if painting.ending() == Some(Ending::Caught) {
        brush.turned_figure("bug", super::shifted(hero, 0.3, -0.34), 0.8, (-1.0, 1.0));
    }
    if let Some(preview) = &painting.picture.preview {
        paint_preview(preview, brush);
    }
}

/// A bug faces the way that it will step.
fn paint_bug(art: &'static str, at: Point, hero: Point, brush: &mut Brush) {
    let way = |gap: f64| if gap.abs() < 0.5 { 0.0 } else { gap.signum() };
    brush.stamp(art, at, (way(hero.0 - at.0), way(hero.1 - at.1)));
}

fn mood(painting: &Painting, bugs: &[(&str, Point)]) -> &'static str {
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
    brush.opacity(0.8);
    brush.figure("face", hero, 0.8);
    brush.figure(if preview.is_fatal { "dazed" } else { "calm" }, hero, 0.8);
    brush.opacity(1.0);
    // A cell that a line stays on, or comes back to, shows its first move there.
    for (index, &at) in preview.route.iter().enumerate().rev().filter(|_| preview.route.len() > 1) {
        let lean = if index + 1 == preview.route.len() { 0.3 } else { 0.0 };
        brush.tag(
            &(index + 1).to_string(),
            super::shifted(point(at), lean, -lean),
            brush.at_least(40.0, 11.0),
            "page",
            "lit",
        );
    }
}
