//! What flashes over the board for a moment: a crash, an arrow in flight, the joy of a win.

use super::{Brush, Colour, Painting, shifted};
use crate::app::motion::{Effect, EffectKind, Point, point};
use crate::model::scene::Role;
use crate::model::spec::World;
use std::f64::consts::TAU;

const PIECES_IN_A_RING: u8 = 9;

pub fn paint(painting: &Painting, &Effect { kind, at, progress }: &Effect, brush: &mut Brush) {
    brush.opacity(1.0 - progress * progress);
    match kind {
        EffectKind::Puff => {
            brush.opacity(1.0 - 1.8 * progress);
            brush.figure("puff", at, 0.9 + 1.2 * progress);
        }
        EffectKind::Mist => brush.figure("mist", at, 1.5 + 2.0 * progress),
        EffectKind::Points(points) => {
            let place = (at.0, (at.1 - 0.2 - 0.6 * progress).max(-0.2));
            brush.tag(
                &format!("{points:+}"),
                place,
                brush.at_least(30.0, 12.0),
                Colour::Outline,
                Colour::Sun,
            );
        }
        EffectKind::Arrow(heading) => {
            brush.opacity(1.0);
            brush.turned_figure("arrow", at, 0.9, heading);
        }
        EffectKind::Bat => {
            brush.opacity(1.0);
            brush.figure("bat", shifted(at, 0.0, -0.4), 1.0 + 0.3 * (progress * 5.0).fract());
        }
        EffectKind::Ending(ending) if ending.is_win() => paint_cheer(painting, at, progress, brush),
        EffectKind::Ending(_) => brush.figure("crash", at, 0.8 + 1.4 * progress),
    }
    brush.opacity(1.0);
}

/// Two rings of the world's own confetti and one more for each star, each wider and later than the last.
/// They burst from the quarry, if there is one. The end of a run brings its cup.
fn paint_cheer(painting: &Painting, hero: Point, progress: f64, brush: &mut Brush) {
    let feat = painting.picture.feat;
    let arts = match painting.picture.world {
        World::Cloth => ["sprinkles", "cherry"],
        World::Meadow => ["flower", "butterfly"],
        World::Cave => ["sparkle", "gem"],
    };
    let tiles = &painting.scene.tiles;
    let quarry = tiles.size().cells().find(|&at| tiles[at].role() == Some(Role::Quarry));
    let centre = quarry.map_or(hero, point);
    for ring in 0..2 + feat.min(3) {
        let flown = (progress * 1.4 - 0.1 * f64::from(ring)).clamp(0.0, 1.0);
        let spread = (1.3 + 0.8 * f64::from(ring)) * (1.0 - (1.0 - flown).powi(3));
        brush.opacity(4.0 * (1.0 - flown));
        for piece in 0..PIECES_IN_A_RING {
            let angle = TAU * (f64::from(piece) + 0.4 * f64::from(ring)) / f64::from(PIECES_IN_A_RING);
            let place = shifted(centre, spread * angle.cos(), spread * angle.sin() + 0.7 * flown * flown);
            let lean = 1.5 * flown * angle.cos();
            let art = arts[usize::from(piece + ring) % arts.len()];
            brush.turned_figure(art, place, (3.0 * flown).min(0.7), (lean, -1.0));
        }
    }
    if feat > 3 {
        brush.opacity(4.0 * (1.0 - progress));
        brush.figure("trophy", hero, 4.0 * progress.sqrt());
    }
}
