//! Positions of Bugs that may be puzzles.

use super::puzzle::{appraise, stage_of};
use super::solved::{PARS, Solved};
use crate::games::bugs::chase::Chase;
use crate::games::bugs::rules::Rules;
use crate::games::bugs::settings::mark;
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::{Grid, Size};
use crate::model::puzzle::Stage;
use crate::model::rng::Rng;

const MOST_BUGS: usize = 8;

/// Long single lines are rare at the start of a board, so every position that it can reach is looked at.
/// It gives one for each par, in which the quickest kills are not the way.
pub fn from_random_board(rng: &mut Rng) -> Vec<Stage> {
    let walls = if rng.below(4) == 0 { 2 + rng.below(4) } else { 0 };
    let bugs = if walls > 0 { 3 + rng.below(3) } else { 4 + rng.below(8) };
    let side = 6 + (bugs / 5 + rng.below(2)) as u8;
    let mut marks = Grid::new(Size::new(side, side), EMPTY);
    let mut free = marks.find(EMPTY);
    for (mark, count) in [(HERO, 1), (mark::BUG, bugs), (mark::WALL, walls)] {
        for _ in 0..count {
            marks[rng.take(&mut free)] = mark;
        }
    }
    // With a can, most single lines turn on it.
    let start = Chase { spray: rng.below(5) == 0, ..Rules::start(&Board::new(marks)).known().clone() };
    let Some(solved) = Solved::new(&start) else { return Vec::new() };
    let first_with = |par| {
        (0..solved.map.len()).find(|&index| {
            solved.only_par(index) == Some(par)
                && (2..=MOST_BUGS).contains(&solved.map[index].bugs)
                && !solved.is_greedy(index)
        })
    };
    let positions = PARS.filter_map(first_with).filter_map(|index| solved.chase_at(&start, index));
    positions.map(|chase| stage_of(&chase)).filter(|stage| walls == 0 || is_about_walls(stage)).collect()
}

/// The other themes are served to players who have not met a wall yet.
fn is_about_walls(stage: &Stage) -> bool {
    appraise(stage).and_then(|puzzle| puzzle.grading).is_some_and(|grading| grading.theme.taught_on.is_some())
}
