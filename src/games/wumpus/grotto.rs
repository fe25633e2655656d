//! Dealing a grotto: a cave with a shape, and no way round the edges.

use super::cave::Cave;
use super::measure::Hunter;
use super::populate::populate;
use super::settings::{Contents, key, mark};
use crate::model::board::{Board, EMPTY};
use crate::model::grid::{Dir, Grid, Pos, Size};
use crate::model::rng::Rng;
use crate::model::work::Budget;

const SIZE: Size = Size::new(7, 6);
const ROOMS: usize = 33;
/// For an Easy, a Moderate and a Hard cave.
const LEAST_INSIGHTS: [usize; 3] = [1, 3, 4];

pub fn try_standard(&Contents { pits, bats, .. }: &Contents, rng: &mut Rng) -> Option<Board> {
    try_grotto(SIZE, &Contents { rooms: ROOMS, pits, bats }, rng)
}

/// Most of the rock grows in from the outside, which gives the grotto an outline. A third of it stands as pillars.
/// `None` when the rooms fall apart, or none is fit to start in.
pub fn try_grotto(size: Size, contents: &Contents, rng: &mut Rng) -> Option<Board> {
    let mut marks = Grid::new(size, EMPTY);
    for placed in 0..size.area() - contents.rooms {
        let is_solid = |at: Pos, dir| size.step(at, dir).is_none_or(|next| marks[next] == mark::ROCK);
        let solid_sides = |at: Pos| Dir::STRAIGHT.into_iter().filter(|&dir| is_solid(at, dir)).count();
        let wanted_sides = if placed % 3 == 2 { 0..=1 } else { 2..=4 };
        let places = size.select(&|at| marks[at] == EMPTY && wanted_sides.contains(&solid_sides(at)));
        marks[rng.pick(&places)?] = mark::ROCK;
    }
    let cave = Cave::from_marks(&marks, false);
    let mut board = Board::new(populate(marks, &cave, cave.rooms(), contents, 0, rng)?);
    board.set(&key::WRAP, 0);
    Some(board)
}

/// A grotto takes no tracing, so it must ask for more thought than a cave of its level does.
pub fn is_fair(board: &Board, level: u64) -> bool {
    let least = LEAST_INSIGHTS[(level as usize).min(LEAST_INSIGHTS.len() - 1)];
    let is_deep_enough =
        Hunter::new(board).depth(&mut { Budget::JOB }).is_some_and(|depth| depth.insights >= least);
    is_deep_enough
        && Hunter::new(board).finds_lair(if level == 0 {
            |known, room| known.is_safe(room)
        } else {
            |known, room| known.can_tell_safe(room)
        })
}
