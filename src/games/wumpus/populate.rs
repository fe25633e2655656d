//! Puts the dangers and the hunter into an empty cave.

use super::cave::Cave;
use super::settings::{Contents, mark};
use crate::model::board::HERO;
use crate::model::grid::{Grid, Pos};
use crate::model::rng::Rng;
use crate::model::route::Routes;

/// `free` are the cave's rooms, and `guards` of the pits lie within two rooms of the Wumpus. `None` when the rooms
/// fall apart, or none is fit to start in.
pub fn populate(
    mut marks: Grid<u8>,
    cave: &Cave,
    mut free: Vec<Pos>,
    &Contents { pits, bats, .. }: &Contents,
    guards: usize,
    rng: &mut Rng,
) -> Option<Grid<u8>> {
    if Routes::new(cave, free[0], &|_| true).reached.len() < free.len() {
        return None;
    }
    let mut with_clues = Vec::new();
    for (mark, count) in [(mark::WUMPUS, 1), (mark::PIT, pits), (mark::BAT, bats)] {
        for placed in 0..count {
            let room = if mark == mark::PIT && placed < guards {
                let near = cave.near(marks.find(mark::WUMPUS)[0]);
                let near_places: Vec<usize> =
                    (0..free.len()).filter(|&place| near.contains(&free[place])).collect();
                free.swap_remove(rng.pick(&near_places)?)
            } else {
                rng.take(&mut free)
            };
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
