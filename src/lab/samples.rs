//! Seeded random boards and play, for tests.

use crate::board::{Board, Kind, mark};
use crate::grid::{Grid, Size};
use crate::rng::Rng;
#[cfg(test)]
use crate::{Session, action::Action};

/// A board with a hero and so many of each mark, placed at random.
pub fn board(kind: Kind, size: Size, cast: &[(u8, usize)], rng: &mut Rng) -> Board {
    let mut marks = Grid::new(size, mark::EMPTY);
    let mut free = marks.find(mark::EMPTY);
    for &(mark, count) in [(mark::HERO, 1)].iter().chain(cast) {
        for _ in 0..count {
            marks[rng.take(&mut free)] = mark;
        }
    }
    Board::new(kind, marks)
}

/// Makes up to so many random moves, taking back any that ends the game.
#[cfg(test)]
pub fn stroll(session: &mut Session, moves: usize, rng: &mut Rng) {
    for _ in 0..moves {
        let legal: Vec<Action> =
            session.game().known().scene().moves.iter().map(|legal| legal.action).collect();
        // Steps are drawn twice as often, so that flags and arrows last a while.
        let steps = legal.iter().copied().filter(|action| matches!(action, Action::Step(_)));
        let Some(action) = rng.pick(&steps.chain(legal.iter().copied()).collect::<Vec<_>>()) else { return };
        // With no chart, a shot down a loop looks legal until it is tried.
        if session.act(action).is_ok() && session.game().known().ending().is_some() {
            session.undo();
        }
    }
}

/// The entries of a backup made by the first release.
#[cfg(test)]
pub fn first_backup() -> std::collections::BTreeMap<String, String> {
    let backup: serde_json::Value =
        serde_json::from_str(include_str!("../../tests/fixtures/released/backup-v1.json")).unwrap();
    serde_json::from_value(backup["entries"].clone()).unwrap()
}
