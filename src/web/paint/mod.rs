//! Paints one frame: the game's world, the coach's marks, and then the effects.

mod brush;
mod cave;
mod cloth;
mod marks;
mod meadow;

use brush::UPRIGHT;
pub use brush::{Brush, Viewport};

use crate::app::motion::{Effect, EffectKind, Frame, Point, point};
use crate::app::picture::Picture;
use crate::model::action::Ending;
use crate::model::grid::{Dir, Pos};
use crate::model::scene::{Scene, Tile};
use crate::model::spec::World;

/// A picture at one moment of its animation.
pub struct Painting<'a> {
    pub picture: &'a Picture,
    pub scene: &'a Scene,
    pub frame: Frame,
}

fn shifted(at: Point, dx: f64, dy: f64) -> Point {
    (at.0 + dx, at.1 + dy)
}

fn vector(dir: Dir) -> Point {
    (dir.offset().0.into(), dir.offset().1.into())
}

impl Painting<'_> {
    pub fn paint(&self, brush: &mut Brush, viewport: Viewport) {
        brush.begin(viewport);
        match self.picture.world {
            World::Cloth => cloth::paint(self, brush),
            World::Meadow => meadow::paint(self, brush),
            World::Cave => cave::paint(self, brush),
        }
        marks::paint(self, brush);
        if viewport.pans {
            marks::paint_coordinates(self, brush);
        }
        for effect in &self.frame.effects {
            paint_effect(effect, self.picture.feat, brush);
        }
    }

    /// The cells in view, with what is on them.
    fn tiles(&self, brush: &Brush) -> Vec<(Pos, Tile)> {
        let in_view = self.scene.tiles.size().select(&|at| brush.shows(point(at)));
        in_view.into_iter().map(|at| (at, self.scene.tiles[at])).collect()
    }

    fn hero(&self) -> Point {
        self.frame.hero.unwrap_or(point(self.scene.hero))
    }

    /// The ending, once its moment has come.
    fn ending(&self) -> Option<Ending> {
        self.scene.ending.filter(|_| self.frame.finale > 0.0)
    }

    /// How much of a cell's secret the ending has shown, as a ripple out from the hero.
    fn revealed(&self, at: Pos) -> f64 {
        let size = self.scene.tiles.size();
        let reach = self.frame.finale * f64::from(size.width.max(size.height) + 2);
        ((reach - f64::from(at.distance(self.scene.hero))) / 2.0).clamp(0.0, 1.0)
    }
}

fn paint_effect(&Effect { kind, at, progress }: &Effect, feat: u8, brush: &mut Brush) {
    let fade = 1.0 - progress * progress;
    brush.opacity(fade);
    match kind {
        EffectKind::Puff => {
            brush.opacity(1.0 - 1.8 * progress);
            brush.figure("puff", at, 0.9 + 1.2 * progress);
        }
        EffectKind::Mist => brush.figure("puff", at, 1.5 + 2.0 * progress),
        EffectKind::Points(points) => {
            let text = format!("{}{points}", if points > 0 { "+" } else { "" });
            brush.tag(
                &text,
                (at.0, (at.1 - 0.2 - 0.6 * progress).max(-0.2)),
                brush.at_least(30.0, 12.0),
                "outline",
                "sun",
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
        EffectKind::Ending(ending) if ending.is_win() => paint_cheer(at, progress, feat, brush),
        EffectKind::Ending(_) => brush.figure("crash", at, 0.8 + 1.4 * progress),
    }
    brush.opacity(1.0);
}

/// A ring of confetti for each star, each wider and later than the last. The third is of stars, and a run's end brings its cup.
fn paint_cheer(at: Point, progress: f64, feat: u8, brush: &mut Brush) {
    for ring in 0..feat.clamp(1, 3) {
        let progress = (progress * 1.3 - 0.15 * f64::from(ring)).clamp(0.0, 1.0);
        let spread = (1.6 + 1.2 * f64::from(ring)) * progress * (2.0 - progress);
        for (dir, colour) in Dir::ALL.into_iter().zip(["north", "east", "south", "west"].into_iter().cycle())
        {
            let is_long = dir.is_straight() == (ring % 2 == 0);
            let ((dx, dy), reach) = (vector(dir), spread * if is_long { 0.9 } else { 0.55 });
            let place = shifted(at, dx * reach, dy * reach + progress * progress * 0.5);
            match ring {
                2 => brush.turned_figure("star", place, 0.7 * progress.sqrt(), (progress - 0.5, -1.0)),
                _ => brush.disc(place, 13.0 * progress.sqrt(), colour),
            }
        }
    }
    if feat > 3 {
        brush.figure("trophy", at, 4.0 * progress.sqrt());
    }
}
