//! The minefield as the player sees it.

use super::rules::{Cell, Source, Survey};
use crate::board::{Kind, mark};
use crate::grid::{Grid, Pos};
use crate::scene::{Figure, Footing, Ground, Meter, Move, Scene, Tile};

pub fn of(survey: &Survey) -> Scene {
    let mut tiles = Grid::new(survey.size, Tile::new(Ground::Grass));
    for at in survey.size.cells() {
        describe(survey, at, &mut tiles[at]);
    }
    Scene {
        kind: Kind::Timmy,
        tiles,
        hero: survey.hero,
        ending: survey.ending,
        meters: vec![
            (Meter::Score, survey.score),
            (Meter::Mines, survey.mines as i32),
            (Meter::Flags, survey.flags as i32),
        ],
        reached: survey.score,
        moves: survey.legal_moves().into_iter().map(|(action, at)| Move { action, path: vec![at] }).collect(),
    }
}

fn describe(survey: &Survey, at: Pos, tile: &mut Tile) {
    match survey.cells[at] {
        Cell::Flagged => return tile.figure = Some(Figure::Flag),
        Cell::Safe { number, by } => {
            tile.ground = if by == Source::Foot { Ground::Trodden } else { Ground::Sand };
            tile.footing = Footing::Safe;
            tile.count = Some(number);
        }
        Cell::Unknown if survey.is_plainly_safe(at) => tile.footing = Footing::Clear,
        Cell::Unknown => {}
    }
    match &survey.revealed {
        Some(field) if field.is_mine(at) => tile.figure = Some(Figure::Mine),
        Some(field) => {
            tile.count = Some(field.number(at));
            tile.figure = (field.0[at] == mark::EXIT).then_some(Figure::Exit);
        }
        None => {}
    }
}
