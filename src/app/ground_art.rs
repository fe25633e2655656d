//! The drawings that each kind of ground is made of, for the board and for its thumbnail.

use crate::model::grid::{Dir, Pos};
use crate::model::scene::{Bend, Ground, Tile};

/// Ids from `assets/art.svg`, the lowest first.
pub fn of(at: Pos, tile: Tile) -> Vec<&'static str> {
    let is_shaded = (at.x + at.y) % 2 == 1;
    match (tile.ground, is_shaded) {
        (Ground::Cloth, false) => vec!["cloth"],
        (Ground::Cloth, true) => vec!["cloth", "check"],
        (Ground::Wall, _) => vec!["cloth", "wall"],
        (Ground::Grass, false) => vec!["grass"],
        (Ground::Grass, true) => vec!["shade"],
        (Ground::Sand | Ground::Trodden, _) => vec!["sand"],
        (Ground::Paved, _) => vec!["paving"],
        (Ground::DarkRoom, _) => room(tile, "dark-room"),
        (Ground::ExploredRoom, _) => room(tile, "lit-room"),
        (Ground::Bend(Bend::Slash), _) => vec!["cave-floor", "bend"],
        (Ground::Bend(Bend::Backslash), _) => vec!["cave-floor", "other-bend"],
        (Ground::Rock, _) => vec!["bedrock", "pebbles"],
        (Ground::Uncharted, _) => vec!["cave-floor", "uncharted"],
    }
}

/// A room beside rock is a rounded hollow in it, open toward each exit.
fn room(tile: Tile, chamber: &'static str) -> Vec<&'static str> {
    if !tile.shut.contains(&true) {
        return vec!["cave-floor", "doorways", chamber];
    }
    let (openings, doorways): (Vec<&str>, Vec<&str>) = tile.exits().map(exit).unzip();
    [vec!["bedrock", "hollow"], openings, doorways, vec![chamber]].concat()
}

fn exit(dir: Dir) -> (&'static str, &'static str) {
    match dir {
        Dir::N => ("open-n", "doorway-n"),
        Dir::E => ("open-e", "doorway-e"),
        Dir::S => ("open-s", "doorway-s"),
        _ => ("open-w", "doorway-w"),
    }
}
