//! The cave as the player sees it.

use super::cave::Shape;
use super::rules::{Den, Journal};
use crate::action::Action;
use crate::board::Kind;
use crate::grid::{Grid, Pos};
use crate::route::Ways;
use crate::scene::{Figure, Footing, Ground, Meter, Move, Scene, Tile};

pub fn of(journal: &Journal) -> Scene {
    let size = journal.chart.size();
    let mut tiles = Grid::new(size, Tile::new(Ground::Uncharted));
    for at in size.cells() {
        match journal.chart.0[at] {
            Shape::Room => tiles[at] = room(journal, at),
            Shape::Bend(bend) => tiles[at].ground = Ground::Bend(bend),
            Shape::Uncharted => {}
        }
    }
    let mut moves = Vec::new();
    for action in journal.legal_actions() {
        if let Action::Step(dir) | Action::Shoot(dir) = action {
            moves.push(Move { action, path: journal.chart.passage(journal.hero, dir) });
        }
    }
    let meters = [(Meter::Arrows, journal.arrows), (Meter::Pits, journal.pits), (Meter::Bats, journal.bats)];
    Scene {
        kind: Kind::Wumpus,
        tiles,
        hero: journal.hero,
        ending: journal.ending,
        meters: meters.map(|(meter, count)| (meter, count as i32)).to_vec(),
        reached: 0,
        moves,
    }
}

fn room(journal: &Journal, at: Pos) -> Tile {
    let mut tile = Tile::new(Ground::DarkRoom);
    if let Some(note) = journal.notes[at] {
        tile = Tile { moss: note.moss, blood: note.blood, ..Tile::new(Ground::ExploredRoom) };
        tile.stale = journal.fresh_note(at).is_none();
    }
    if journal.has_awake_bat(at) {
        tile.figure = Some(Figure::Bat);
    } else if journal.is_plainly_safe(at) {
        tile.footing = if tile.ground == Ground::ExploredRoom { Footing::Safe } else { Footing::Clear };
    }
    if let Some(den) = &journal.revealed {
        reveal(den, at, &mut tile);
    }
    tile
}

fn reveal(den: &Den, at: Pos, tile: &mut Tile) {
    (tile.moss, tile.blood, tile.stale) = (den.has_moss(at), den.has_blood(at), false);
    let cast = [(Figure::Wumpus, &[den.wumpus][..]), (Figure::Pit, &den.pits), (Figure::Bat, &den.bats)];
    tile.figure = cast.iter().find(|(_, rooms)| rooms.contains(&at)).map(|&(figure, _)| figure);
}
