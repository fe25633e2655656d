//! A board in small. It is made from a scene, so it holds no secret.

use crate::app::ground_art;
use crate::app::session::Session;
use crate::games::deal::Setup;
use crate::model::grid::{Pos, Size};
use crate::model::scene::Scene;
use crate::model::spec::World;

#[derive(Clone, Debug, PartialEq)]
pub struct Thumbnail {
    pub size: Size,
    /// Ids from `assets/art.svg`, the lowest first.
    pub drawings: Vec<(Pos, &'static str)>,
    pub counts: Vec<(Pos, u8)>,
}

impl Thumbnail {
    /// The board as the player first sees it.
    pub fn of(setup: &Setup) -> Self {
        Self::of_scene(&Session::new(setup.clone()).game().known().scene(), setup.kind().spec().world)
    }

    pub fn of_scene(scene: &Scene, world: World) -> Self {
        let size = scene.tiles.size();
        let mut drawings = Vec::new();
        let mut counts = Vec::new();
        for at in size.cells() {
            drawings.extend(ground_art::of(at, scene.tiles[at]).into_iter().map(|art| (at, art)));
        }
        for at in size.cells() {
            let tile = scene.tiles[at];
            if at == scene.hero {
                drawings.push((at, hero_art(world)));
            } else if let Some(figure) = tile.figure {
                drawings.push((at, figure.art));
            } else if let Some(count @ 1..) = tile.count {
                counts.push((at, count));
            }
        }
        Self { size, drawings, counts }
    }
}

pub fn hero_art(world: World) -> &'static str {
    match world {
        World::Cloth => "hero",
        World::Meadow => "scout",
        World::Cave => "hunter",
    }
}
