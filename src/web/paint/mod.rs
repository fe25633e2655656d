//! Paints one frame: the game's world, the marks over it, and then the effects.

mod brush;
mod cave;
mod cloth;
mod clues;
mod colour;
mod effects;
mod exits;
mod marks;
mod meadow;
mod moves;
mod playout;
mod proof;
mod shape;
mod signs;

use brush::UPRIGHT;
pub use brush::{Brush, Viewport};
use colour::Colour;
use shape::{Pen, Shape};

use crate::app::ground_art;
use crate::app::motion::{Frame, Point, point};
use crate::app::picture::{Picture, ProofPicture};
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

fn paint_ground(at: Pos, tile: Tile, brush: &mut Brush) {
    for art in ground_art::of(at, tile) {
        brush.stamp(art, point(at), UPRIGHT);
    }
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
            effects::paint(self, effect, brush);
        }
    }

    /// The cells in view, with what is on them.
    fn tiles(&self, brush: &Brush) -> Vec<(Pos, Tile)> {
        let in_view = self.scene.tiles.size().select(&|at| brush.shows(point(at)));
        in_view.into_iter().map(|at| (at, self.scene.tiles[at])).collect()
    }

    /// Where to draw the hero, who jumps for joy at a win if there is room above.
    fn hero(&self) -> Point {
        let (x, y) = self.frame.hero.unwrap_or(point(self.scene.hero));
        (x, y - self.frame.hop.min(y.max(0.0)))
    }

    fn is_hero_moving(&self) -> bool {
        self.frame.hero.is_some()
    }

    /// The ending, once its moment has come.
    fn ending(&self) -> Option<Ending> {
        if self.frame.finale > 0.0 { self.scene.ending } else { None }
    }

    /// How much of a cell's secret the ending has shown, as a ripple out from the hero.
    fn revealed(&self, at: Pos) -> f64 {
        let size = self.scene.tiles.size();
        let reach = self.frame.finale * f64::from(size.width.max(size.height) + 2);
        ((reach - f64::from(at.distance(self.scene.hero))) / 2.0).clamp(0.0, 1.0)
    }

    /// The proof on show. An armed tool's targets come before it, as they say what the next tap does.
    fn proof(&self) -> Option<&ProofPicture> {
        if self.picture.targets.is_some() { None } else { self.picture.proof.as_ref() }
    }

    /// The proof, if its whole step is drawn. The world's own aids to play then keep out of its way.
    fn whole_step(&self) -> Option<&ProofPicture> {
        self.proof().filter(|proof| !proof.shows_only_clues)
    }

    /// The hero then stands aside, small, for the clue under him.
    fn is_heros_clue_ringed(&self) -> bool {
        let hero = self.scene.hero;
        match self.proof() {
            Some(proof) => proof.step.clues().contains(&hero),
            None => self.picture.lit.contains(&hero),
        }
    }

    fn dim_all_but(&self, cells: &[Pos], brush: &mut Brush) {
        let veil = match self.picture.world {
            World::Cloth => Colour::ClothVeil,
            World::Meadow => Colour::MeadowVeil,
            World::Cave => Colour::CaveVeil,
        };
        brush.fill(&Shape::all_but(cells, self.scene.tiles.size()), veil);
    }
}
