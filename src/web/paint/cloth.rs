//! The world of Bugs: a checked picnic cloth.

use super::{Brush, Picture, UPRIGHT};
use crate::action::{Ending, Event};
use crate::app::page::motion::{Point, point};
use crate::app::travel;
use crate::scene::{Figure, Footing};

pub fn paint(picture: &Picture, brush: &mut Brush) {
    let (scene, size) = (picture.scene, picture.scene.tiles.size());
    for x in (0..size.width).step_by(2) {
        brush.tile((x.into(), 0.0), (100.0, 20_000.0), 0.0, "check");
    }
    for y in (0..size.height).step_by(2) {
        brush.tile((0.0, y.into()), (20_000.0, 100.0), 0.0, "check");
    }
    let (mut bugs, mut far_bugs) = (Vec::new(), Vec::new());
    for at in size.cells() {
        let (tile, in_view) = (scene.tiles[at], brush.shows(point(at)));
        match tile.figure {
            Some(Figure::Bug) if in_view => bugs.push(point(at)),
            Some(Figure::Bug) => far_bugs.push(point(at)),
            _ if !in_view => {}
            Some(_) if !picture.frame.veiled.contains(&at) => brush.stamp("rubble", point(at), UPRIGHT),
            None if tile.footing == Footing::Fatal && scene.ending.is_none() => {
                brush.stamp("hatching", point(at), UPRIGHT)
            }
            _ => {}
        }
    }
    for to in scene.moves.iter().filter_map(|legal| legal.target()).filter(|_| picture.invites_a_move()) {
        if scene.tiles[to].footing == Footing::Safe {
            brush.disc(point(to), 14.0, "good");
        }
    }
    let (hero, bugs) = (picture.hero(), picture.frame.bugs.as_ref().unwrap_or(&bugs));
    for &bug in bugs {
        paint_bug(bug, hero, brush);
    }
    // On a board that pans, a pointer at the edge stands for each bug out of view.
    for bug in far_bugs {
        let edge = brush.within_view(bug);
        brush.turned_figure("far-bug", edge, 1.0, (bug.0 - edge.0, bug.1 - edge.1));
    }
    brush.figure("face", hero, 1.05 * picture.frame.hero_scale);
    brush.figure(mood(picture, bugs), hero, 1.05 * picture.frame.hero_scale);
    if picture.ending() == Some(Ending::Caught) {
        brush.turned_figure("bug", super::shifted(hero, 0.3, -0.34), 0.8, (-1.0, 1.0));
    }
    if picture.invites_a_move() {
        preview(picture, brush);
    }
}

/// A bug faces the way that it will step.
fn paint_bug(at: Point, hero: Point, brush: &mut Brush) {
    let way = |gap: f64| if gap.abs() < 0.5 { 0.0 } else { gap.signum() };
    brush.stamp("bug", at, (way(hero.0 - at.0), way(hero.1 - at.1)));
}

fn mood(picture: &Picture, bugs: &[Point]) -> &'static str {
    let hero = picture.hero();
    let within =
        |cells: f64| bugs.iter().any(|bug| (bug.0 - hero.0).abs().max((bug.1 - hero.1).abs()) < cells + 0.5);
    match picture.ending() {
        Some(Ending::Cleared) => "happy",
        Some(_) => "dazed",
        None if within(1.0) => "scared",
        None if within(2.0) => "worried",
        None => "calm",
    }
}

/// Where the bugs would go, and crash, after a move to the cell pointed at.
fn preview(picture: &Picture, brush: &mut Brush) -> Option<()> {
    let action = travel::move_at(picture.scene, picture.hovered?, false)?;
    let (next, events) = picture.table.session.game().chase()?.after(action)?;
    let hero = point(next.hero);
    for event in events {
        match event {
            Event::BugsMoved(moves) => {
                brush.opacity(0.35);
                for to in moves.into_iter().map(|(_, to)| point(to)) {
                    paint_bug(to, hero, brush);
                }
                brush.opacity(1.0);
            }
            Event::Crashed { at, .. } => brush.figure("crash", point(at), 0.95),
            _ => {}
        }
    }
    brush.opacity(0.8);
    brush.figure("face", hero, 0.8);
    brush.figure(if next.ending == Some(Ending::Caught) { "dazed" } else { "calm" }, hero, 0.8);
    brush.opacity(1.0);
    Some(())
}
