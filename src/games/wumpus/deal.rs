//! Dealing a cave.

use super::cave::Cave;
use super::deduce::Deductions;
use super::rules::{Journal, Rules};
use super::settings::{CAVE, Cast, RESTLESS, SIGHT, SIZE, cast, key, mark};
use crate::model::action::Action;
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::{Grid, Pos};
use crate::model::options::Options;
use crate::model::rng::Rng;
use crate::model::route::Routes;

const RESTLESS_ARROWS: u64 = 3;

pub fn lay_out(options: &Options, rng: &mut Rng) -> Board {
    let marks = loop {
        if let Some(marks) = try_cave(cast(options.get(&CAVE)), rng) {
            break marks;
        }
    };
    let mut board = Board::new(marks);
    board.set(&key::ARROWS, if options.is_set(&RESTLESS) { RESTLESS_ARROWS } else { 1 });
    board.set(&key::BATS, (!options.fair).into());
    board.set(&key::SIGHT, options.get(&SIGHT));
    board
}

/// `None` when the rooms fall apart, or none is fit to start in.
fn try_cave(Cast { rooms, pits, bats }: Cast, rng: &mut Rng) -> Option<Grid<u8>> {
    let mut marks = Grid::new(SIZE, EMPTY);
    let mut free = marks.find(EMPTY);
    while free.len() > rooms {
        let at = rng.take(&mut free);
        marks[at] = [mark::SLASH, mark::BACKSLASH][rng.below(2)];
    }
    let cave = Cave::from_marks(&marks);
    if Routes::new(&cave, free[0], &|_| true).reached.len() < rooms {
        return None;
    }
    let mut with_clues = Vec::new();
    for (mark, count) in [(mark::WUMPUS, 1), (mark::PIT, pits), (mark::BAT, bats)] {
        for _ in 0..count {
            let room = rng.take(&mut free);
            marks[room] = mark;
            match mark {
                mark::WUMPUS => with_clues.extend(cave.near(room)),
                mark::PIT => with_clues.extend(cave.next_to(room)),
                _ => {}
            }
        }
    }
    free.retain(|room| !with_clues.contains(room));
    marks[rng.pick(&free)?] = HERO;
    Some(marks)
}

/// A wild bat may drop the hunter anywhere. Pits wall in even a restless Wumpus.
pub fn can_be_won(board: &Board) -> bool {
    let (marks, cave) = (&board.marks, Cave::from_marks(&board.marks));
    let routes = Routes::new(&cave, board.only(HERO), &|room| marks[room] != mark::PIT);
    let wild_bats = board.get(&key::BATS) == 1;
    routes.reached.iter().any(|&room| marks[room] == mark::WUMPUS || wild_bats && marks[room] == mark::BAT)
}

/// Knowing more never undoes a proof, and a tame bat only ever delays the hunter, so what one
/// order of safe moves proves, every order does.
pub fn is_fair(board: &Board, _: &Options) -> bool {
    // Bats give no clue, and without them the walk below needs no detours.
    let mut board = board.clone();
    for bat in board.marks.find(mark::BAT) {
        board.marks[bat] = EMPTY;
    }
    let mut rules = Rules::start(&board);
    loop {
        let journal = rules.known();
        let known = Deductions::new(journal, &journal.explored());
        let routes = |journal: &Journal| {
            Routes::new(&journal.chart, journal.hero, &|room| journal.notes[room].is_some())
        };
        let in_reach = routes(journal);
        if known.lair().is_some_and(|lair| in_reach.reaches(lair)) {
            return true;
        }
        let goals: Vec<Pos> = in_reach.select(&|room| journal.notes[room].is_none() && known.is_safe(room));
        if goals.is_empty() {
            return false;
        }
        for goal in goals {
            for dir in routes(rules.known()).steps(goal) {
                if rules.play(Action::Step(dir)).is_err() {
                    return false;
                }
            }
        }
    }
}
