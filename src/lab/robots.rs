//! The Bugs coach on the terms of BSD robots: 59×22, ten more robots a level up to forty, no spray.

use crate::app::session::Session;
use crate::games::bugs::settings::{key, mark};
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::action::Status;
use crate::model::board::SEED;
use crate::model::grid::Size;
use crate::model::rng::Rng;

pub fn report(games: usize) {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let mut levels: Vec<usize> = std::thread::scope(|scope| {
        let share = |first| {
            scope.spawn(move || (first..games).step_by(threads).map(level_died_on).collect::<Vec<_>>())
        };
        let workers: Vec<_> = (0..threads).map(share).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("the games finish")).collect()
    });
    levels.sort_unstable();
    let mean = levels.iter().sum::<usize>() as f64 / games as f64;
    let variance =
        levels.iter().map(|&level| (level as f64 - mean).powi(2)).sum::<f64>() / (games - 1) as f64;
    let margin = 1.96 * (variance / games as f64).sqrt();
    println!(
        "Robots' terms, {games} games: died on level {mean:.2} ± {margin:.2} (median {})",
        levels[games / 2]
    );
}

fn level_died_on(seed: usize) -> usize {
    let rng = &mut Rng::new(seed as u64);
    (1..).find(|&level| !survives(level, rng)).expect("every run ends")
}

fn survives(level: usize, rng: &mut Rng) -> bool {
    let mut board = super::samples::board(Size::new(59, 22), &[(mark::BUG, 10 * level.min(4))], rng);
    board.set(&key::SPRAY, 0);
    board.set(&SEED, rng.next());
    let mut session = Session::new(Setup::HandMade(Kind::Bugs, board));
    // A fresh hint for every move, as a player would get.
    while let Ok(advice) = session.game().hint() {
        session.act(advice.action).expect("the hint is legal");
    }
    session.status() == Status::Won
}
