//! How often a puzzle of Wumpus falls to a tap that is chosen by the look of the cave.

use super::puzzle::position;
use crate::model::grid::Pos;
use crate::model::puzzle::{Guesses, Puzzle};
use std::cmp::Reverse;

pub fn at(puzzle: &Puzzle) -> Guesses {
    let (Some(pick), Some(journal)) = (puzzle.pick(), position(&puzzle.stage)) else {
        return Guesses::default();
    };
    let signs_beside = |room: Pos| {
        let notes = journal.chart.next_to(room).into_iter().filter_map(|next| journal.notes[next]);
        notes.map(|note| usize::from(note.moss) + usize::from(note.blood)).sum::<usize>()
    };
    let by_rules_of_thumb = vec![
        ("fewest clues", pick.chance_at_least(|room| Some(signs_beside(room)))),
        ("most clues", pick.chance_at_least(|room| Some(Reverse(signs_beside(room))))),
        ("a corner", pick.chance_at_least(|room| Some(journal.chart.next_to(room).len()))),
        ("nearest", pick.chance_at_least(|room| Some(room.distance(journal.hero)))),
        ("farthest", pick.chance_at_least(|room| Some(Reverse(room.distance(journal.hero))))),
    ];
    Guesses { at_random: pick.chance_among(&pick.choices), by_rules_of_thumb }
}
