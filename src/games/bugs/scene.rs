//! Bugs as the player sees it.

use super::rules::Chase;
use crate::action::{Action, Ending};
use crate::board::Kind;
use crate::grid::Grid;
use crate::scene::{Figure, Footing, Ground, Meter, Move, Scene, Tile};

pub fn of(chase: &Chase) -> Scene {
    let mut tiles = Grid::new(chase.size, Tile { footing: Footing::Safe, ..Tile::new(Ground::Cloth) });
    for at in chase.rubble.find(true) {
        tiles[at].figure = Some(Figure::Rubble);
    }
    for &bug in &chase.bugs {
        tiles[bug].figure = Some(Figure::Bug);
        for at in chase.size.neighbours(bug) {
            tiles[at].footing = Footing::Fatal;
        }
    }
    let mut moves = Vec::new();
    for action in chase.legal_actions() {
        let aimed = matches!(action, Action::Step(_) | Action::Stay);
        moves.push(Move { action, path: chase.destination(action).into_iter().filter(|_| aimed).collect() });
    }
    let score = if chase.ending == Some(Ending::Caught) { 0 } else { chase.score };
    Scene {
        kind: Kind::Bugs,
        tiles,
        hero: chase.hero,
        ending: chase.ending,
        meters: vec![
            (Meter::Score, score),
            (Meter::Round, chase.round as i32),
            (Meter::Spray, chase.spray.into()),
        ],
        reached: chase.score,
        moves,
    }
}
