//! What is drawn over any world: the odds and the coach's marks.

use super::{Brush, Picture, cave, shifted, vector};
use crate::action::Action;
use crate::advice::Advice;
use crate::app::page::motion::point;
use crate::board::Kind;
use crate::words::percent;

pub fn paint(picture: &Picture, brush: &mut Brush) {
    let table = picture.table;
    for &(at, risk) in table.odds.iter().flatten() {
        let (colour, ground) = match risk {
            Some(0.0) => ("outline", "safe"),
            Some(1.0) => ("white", "blood"),
            _ => ("white", "stone-shade"),
        };
        brush.tag(
            &risk.map_or("?".to_owned(), percent),
            point(at),
            brush.at_least(27.0, 10.0),
            colour,
            ground,
        );
    }
    if let Some(advice) = table.advice_on_show() {
        paint_advice(picture, advice, table.hint.as_ref().is_none_or(|hint| hint.told), brush);
    }
    if let Some((action, _)) = table.held {
        paint_move(picture, action, "red", brush);
    }
    if let Some(reviewing) = &table.reviewing {
        let is_fault = reviewing.comment.better.is_some();
        paint_move(
            picture,
            table.session.moves()[reviewing.index],
            if is_fault { "red" } else { "sky" },
            brush,
        );
    }
    if let Some(at) = picture
        .cursor
        .or(picture.hovered.filter(|_| picture.scene.kind == Kind::Timmy && picture.invites_a_move()))
    {
        brush.ring(point(at), 92.0, 14.0, 7.0, "ink");
    }
}

fn paint_advice(picture: &Picture, advice: &Advice, told: bool, brush: &mut Brush) {
    // In the cave, green already means south.
    let (corner, edge, lit, better) = if picture.scene.kind == Kind::Wumpus {
        (50.0, "outline", "sun", "white")
    } else {
        (16.0, "page", "lit", "south")
    };
    for &at in &advice.evidence {
        brush.ring(point(at), 93.0, corner, 16.0, edge);
        brush.ring(point(at), 93.0, corner, 9.0, lit);
    }
    // A ring must not hide the clue that it points to.
    cave::paint_own_clues(picture, brush);
    let mut named = advice.evidence.clone();
    if told {
        for &at in &advice.crashes {
            brush.figure("crash", point(at), 0.85);
        }
        if let Some(goal) = advice.goal {
            brush.ring(point(goal), 93.0, corner, 14.0, "outline");
            brush.ring(point(goal), 93.0, corner, 8.0, better);
        }
        paint_move(picture, advice.action, better, brush);
        named.extend(advice.goal.filter(|_| picture.scene.kind != Kind::Bugs));
    }
    let size = brush.at_least(19.0, 8.0);
    for at in named {
        let lift = if at.y == 0 { -0.36 } else { -0.5 };
        brush.tag(&at.to_string(), shifted(point(at), 0.0, lift), size, "page", "ink");
    }
}

/// A move as a badge on its target: an arrow for a step, and the thing itself for the others. A
/// faulty move is crossed out, so that it is not told by colour alone.
fn paint_move(picture: &Picture, action: Action, colour: &'static str, brush: &mut Brush) {
    let (scene, legal) = (picture.scene, picture.scene.legal(action));
    let target = scene.target(action).unwrap_or(scene.hero);
    let better = picture.table.advice_on_show().filter(|_| colour == "red");
    let shares_target = better.is_some_and(|advice| scene.target(advice.action) == Some(target));
    let (mut at, tile) = (point(target), scene.tiles[target]);
    let mut arrival = None;
    if let (Kind::Wumpus, Action::Step(dir) | Action::Shoot(dir), Some(legal)) = (scene.kind, action, legal)
        && !shares_target
    {
        arrival = Some(cave::trace(scene, dir, &legal.path, |at, from, to| {
            brush.curve(at, from, to, 16.0, colour)
        }));
    }
    let (figure, facing) = match action {
        Action::Step(dir) => ("pointer", vector(dir)),
        Action::Shoot(dir) => ("sight", vector(dir)),
        Action::Flag(_) => ("pennant", super::UPRIGHT),
        Action::Stay | Action::Spray | Action::Teleport => {
            let lift = if scene.hero.y == 0 { 0.3 } else { -0.5 };
            let widest = f64::from(scene.tiles.size().width) - 1.4;
            let place = (at.0.min(widest).max(0.4), at.1 + if colour == "red" { lift + 0.6 } else { lift });
            return brush.tag(&action.phrase(), place, brush.at_least(22.0, 9.0), "outline", colour);
        }
    };
    // Stand clear of a clue that the cell shows, and of the better move's badge.
    let scale = if shares_target || tile.count.is_some() || tile.moss || tile.blood {
        let (dx, dy) = match arrival.map_or(facing, vector) {
            _ if shares_target => (-1.0, -0.8),
            // The top edge is where the cell's name goes.
            (0.0, 1.0) => (if target.x == 0 { -1.1 } else { 1.1 }, 0.5),
            heading => heading,
        };
        at = shifted(at, -0.42 * dx, -0.42 * dy);
        0.7
    } else {
        1.0
    };
    brush.disc(at, 34.0 * scale, "outline");
    brush.disc(at, 30.0 * scale, colour);
    if colour == "red" {
        brush.figure("cross", at, 0.55 * scale);
    } else {
        brush.turned_figure(figure, at, 0.55 * scale, facing);
    }
}
