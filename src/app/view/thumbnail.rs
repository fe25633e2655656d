//! A board in small. It is made from a scene, so it holds no secret.

use crate::app::session::Session;
use crate::games::deal::Setup;
use crate::model::grid::{Pos, Size};
use crate::model::scene::{Bend, Ground, Tile};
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
        let scene = Session::new(setup.clone()).game().known().scene();
        let size = scene.tiles.size();
        let mut drawings = Vec::new();
        let mut counts = Vec::new();
        for at in size.cells() {
            drawings.extend(ground_art(at, scene.tiles[at]).iter().map(|&art| (at, art)));
        }
        for at in size.cells() {
            let tile = scene.tiles[at];
            if at == scene.hero {
                drawings.push((at, hero_art(setup.kind().spec().world)));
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

fn ground_art(at: Pos, tile: Tile) -> &'static [&'static str] {
    let is_shaded = (at.x + at.y) % 2 == 1;
    match (tile.ground, is_shaded) {
        (Ground::Cloth, false) => &["cloth"],
        (Ground::Cloth, true) => &["cloth", "check"],
        (Ground::Grass, false) => &["grass"],
        (Ground::Grass, true) => &["shade"],
        (Ground::Sand | Ground::Trodden, _) => &["sand"],
        (Ground::DarkRoom, _) => &["rock", "doorways", "dark-room"],
        (Ground::ExploredRoom, _) => &["rock", "doorways", "lit-room"],
        (Ground::Bend(Bend::Slash), _) => &["rock", "bend"],
        (Ground::Bend(Bend::Backslash), _) => &["rock", "other-bend"],
        (Ground::Uncharted, _) => &["rock", "uncharted"],
    }
}
