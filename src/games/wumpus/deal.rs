//! Dealing a cave.

use super::cave::Cave;
use super::deduce::Deductions;
use super::rules::{Rules, Sight};
use crate::action::{Action, Refusal};
use crate::board::{Board, Key, Kind, mark};
use crate::deal::Level;
use crate::grid::{Grid, Pos, Size};
use crate::rng::Rng;
use crate::route::Routes;

const SIZE: Size = Size::new(8, 8);
const RESTLESS_ARROWS: u64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub level: Level,
    pub restless: bool,
    pub sight: Sight,
}

impl Options {
    pub fn new(level: Level) -> Self {
        Self { level, restless: false, sight: Sight::Charted }
    }

    pub fn name(self) -> String {
        let restless = if self.restless { "Restless" } else { "" };
        crate::words::joined(
            ", ",
            &[self.level.name(), restless, ["", "Uncharted", "Blindfold"][self.sight as usize]],
        )
    }

    pub fn check(self, fair: bool) -> Result<(), Refusal> {
        if fair && self != Self::new(self.level) {
            return Err("Restless, Uncharted and Blindfold are for Classic caves only.");
        }
        Ok(())
    }

    pub fn lay_out(self, fair: bool, rng: &mut Rng) -> Board {
        let marks = loop {
            if let Some(marks) = self.try_cave(rng) {
                break marks;
            }
        };
        let mut board = Board::new(Kind::Wumpus, marks);
        board.set(Key::Arrows, if self.restless { RESTLESS_ARROWS } else { 1 });
        board.set(Key::Bats, (!fair).into());
        board.set(Key::Sight, self.sight as u64);
        board
    }

    /// `None` when the rooms fall apart, or none is fit to start in.
    fn try_cave(self, rng: &mut Rng) -> Option<Grid<u8>> {
        let (rooms, pits, bats) = [(48, 2, 1), (40, 3, 2), (32, 4, 2)][self.level as usize];
        let mut marks = Grid::new(SIZE, mark::EMPTY);
        let mut free = marks.find(mark::EMPTY);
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
        marks[rng.pick(&free)?] = mark::HERO;
        Some(marks)
    }
}

/// Knowing more never undoes a proof, and a tame bat only ever delays the hunter, so what one
/// order of safe moves proves, every order does.
pub fn is_fair(board: &Board) -> bool {
    // Bats give no clue, and without them the walk below needs no detours.
    let mut board = board.clone();
    for bat in board.marks.find(mark::BAT) {
        board.marks[bat] = mark::EMPTY;
    }
    let mut rules = Rules::start(&board);
    loop {
        let journal = rules.known();
        let known = Deductions::new(journal, &journal.explored());
        let routes = |journal: &super::Journal| {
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
