//! How a bug gets round a wall.

use crate::model::grid::{Grid, Pos};

/// Where a bug steps on its way to `prey`. If its usual step is onto a wall, it tries the straight steps that
/// still bring it closer, first along the axis on which it has farther to go. With none, it stands still.
pub fn bug_step(from: Pos, prey: Pos, walls: &Grid<bool>) -> Pos {
    let usual = from.toward(prey);
    if !walls[usual] {
        return usual;
    }
    let east_west = Pos::new(usual.x, from.y);
    let north_south = Pos::new(from.x, usual.y);
    let is_farther_east_west = from.x.abs_diff(prey.x) >= from.y.abs_diff(prey.y);
    let tries = if is_farther_east_west { [east_west, north_south] } else { [north_south, east_west] };
    tries.into_iter().find(|&to| to != from && !walls[to]).unwrap_or(from)
}
