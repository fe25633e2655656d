//! What is drawn over any world: the odds and the coach's marks.

use super::{Brush, Painting, cave, shifted, vector};
use crate::app::motion::{between, point};
use crate::app::picture::Remark;
use crate::model::action::Action;
use crate::model::grid::Pos;
use crate::model::message::Message;
use crate::model::scene::Ground;
use crate::model::spec::World;
use crate::web::language::say;

pub fn paint(painting: &Painting, brush: &mut Brush) {
    let picture = painting.picture;
    for &(at, mark) in &picture.marks {
        // In the corner, where the odds have the middle.
        let (place, scale) = if picture.odds_at(at).is_some() {
            (shifted(point(at), 0.28, -0.28), 0.6)
        } else {
            (point(at), 1.0)
        };
        brush.figure("note", place, scale);
        brush.figure(mark.art, place, 0.6 * scale);
    }
    for &(at, ghost) in picture.ghosts.iter().filter(|(at, _)| picture.scene.tiles[*at].figure.is_none()) {
        let (place, scale) =
            if at == picture.scene.hero { (shifted(point(at), -0.24, 0.24), 0.6) } else { (point(at), 1.0) };
        brush.figure("haze", place, scale);
        brush.opacity(0.7);
        brush.figure(ghost.art, place, 0.8 * scale);
        brush.opacity(1.0);
    }
    for &(at, risk) in &picture.odds {
        let (colour, ground) = match risk {
            Some(0.0) => ("outline", "safe"),
            Some(1.0) => ("white", "blood"),
            _ => ("white", "stone-shade"),
        };
        brush.tag(
            &risk.map_or("?".to_owned(), |risk| say(&Message::percent(risk))),
            point(at),
            brush.at_least(27.0, 10.0),
            colour,
            ground,
        );
    }
    paint_advice(painting, brush);
    if let Some(at) = picture.cursor.or(picture.hovered.filter(|_| picture.world == World::Meadow)) {
        brush.ring(point(at), 92.0, 14.0, 7.0, "ink");
    }
}

fn paint_advice(painting: &Painting, brush: &mut Brush) {
    let picture = painting.picture;
    let (corner, edge, lit, better) = match picture.world {
        // In the cave, green already means south.
        World::Cave => (50.0, "outline", "sun", "white"),
        World::Cloth | World::Meadow => (16.0, "page", "lit", "south"),
    };
    for &at in &picture.lit {
        brush.ring(point(at), 93.0, corner, 16.0, edge);
        brush.ring(point(at), 93.0, corner, 9.0, lit);
    }
    if !picture.lit.is_empty() {
        // A ring must not hide the clue that it points to.
        cave::paint_own_clues(painting, brush);
    }
    for route in &picture.routes {
        // It starts at the edge of the bug's own cell.
        let start = route.get(..2).map(|pair| between(point(pair[0]), point(pair[1]), 0.45));
        brush.line(start.into_iter().chain(route.iter().skip(1).copied().map(point)), 9.0, lit);
    }
    for &at in &picture.crashes {
        brush.figure("crash", point(at), 0.85);
    }
    if let Some(goal) = picture.goal {
        brush.ring(point(goal), 93.0, corner, 14.0, "outline");
        brush.ring(point(goal), 93.0, corner, 8.0, better);
    }
    for &(action, remark) in &picture.moves {
        let colour = match remark {
            Remark::Advised => better,
            Remark::Played if picture.world == World::Cave => "sun",
            Remark::Played => "sky",
            Remark::Faulty => "red",
        };
        paint_move(painting, action, remark == Remark::Faulty, colour, brush);
    }
    // A piece needs no tag to be found, and a tag stays inside its own cell.
    let (size, scene) = (brush.at_least(19.0, 8.0), painting.scene);
    for &at in picture.named.iter().filter(|&&at| scene.tiles[at].figure.is_none() && at != scene.hero) {
        brush.tag(&at.to_string(), shifted(point(at), 0.0, size / 160.0 - 0.52), size, "page", "ink");
    }
}

/// On a board that pans, the letters and numbers stay at the edges of the view.
pub fn paint_coordinates(painting: &Painting, brush: &mut Brush) {
    let (size, (left, top)) = (painting.scene.tiles.size(), brush.within_view((-1.0, -1.0)));
    let columns = (0..size.width).map(|x| (Pos::new(x, 0).column(), (x.into(), top - 0.12)));
    let rows = (0..size.height).map(|y| ((u32::from(y) + 1).to_string(), (left - 0.04, y.into())));
    for (name, place) in columns.chain(rows).filter(|(_, place)| brush.shows(*place)).collect::<Vec<_>>() {
        brush.text(&name, place, 33.0, if painting.picture.world == World::Cave { "white" } else { "ink" });
    }
}

/// A move as a badge on its target: an arrow for a step, and the thing itself for the others. A
/// faulty move is crossed out, so that it is not told by colour alone.
fn paint_move(painting: &Painting, action: Action, is_faulty: bool, colour: &'static str, brush: &mut Brush) {
    let (scene, legal) = (painting.scene, painting.scene.legal(action));
    let target = scene.target(action).unwrap_or(scene.hero);
    let is_rival = |&(other, remark): &(Action, Remark)| {
        remark == Remark::Advised && scene.target(other) == Some(target)
    };
    let shares_target = is_faulty && painting.picture.moves.iter().any(is_rival);
    let (mut at, tile) = (point(target), scene.tiles[target]);
    let mut arrival = None;
    if let Some(way) = legal.filter(|_| painting.picture.world == World::Cave && !shares_target) {
        arrival = Some(cave::trace(scene, way, |at, from, to| brush.curve(at, from, to, 16.0, colour)));
        let on_the_way =
            way.path.iter().filter(|&&at| at != target && !matches!(scene.tiles[at].ground, Ground::Bend(_)));
        on_the_way.for_each(|&room| brush.ring(point(room), 78.0, 50.0, 12.0, colour));
    }
    let (figure, facing) = match action {
        Action::Step(dir) => ("pointer", vector(dir)),
        Action::Shoot(dir, _) => ("sight", vector(action.dirs().pop().unwrap_or(dir))),
        Action::Flag(_) => ("pennant", super::UPRIGHT),
        Action::Stay | Action::Use(_) => {
            let lift = if scene.hero.y == 0 { 0.3 } else { -0.5 };
            let widest = f64::from(scene.tiles.size().width) - 1.4;
            let place = (at.0.min(widest).max(0.4), at.1 + if is_faulty { lift + 0.6 } else { lift });
            return brush.tag(&say(&action.order()), place, brush.at_least(22.0, 9.0), "outline", colour);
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
    if is_faulty {
        brush.figure("cross", at, 0.55 * scale);
    } else {
        brush.turned_figure(figure, at, 0.55 * scale, facing);
    }
}
