//! How often a puzzle of Timmy falls to a tap that is chosen by the look of the field.

use super::puzzle::position;
use crate::games::timmy::deduce::{Deductions, Fact};
use crate::model::grid::Pos;
use crate::model::puzzle::{Guesses, Puzzle};
use std::cmp::Reverse;

pub fn at(puzzle: &Puzzle) -> Guesses {
    let (Some(pick), Some(survey)) = (puzzle.pick(), position(&puzzle.stage)) else {
        return Guesses::default();
    };
    let known = Deductions::new(&survey);
    let numbers = |at| known.numbers_around(at).len();
    // In thousandths, what each number beside a cell makes of it alone.
    let local_odds = |at| {
        let odds = |number| {
            1000 * known.still_needs(number, Fact::Mine) / known.count_around(number, Fact::Undecided).max(1)
        };
        known.numbers_around(at).into_iter().map(odds).collect::<Vec<_>>()
    };
    let neighbours = |at: Pos| survey.size.neighbours(at).count();
    let by_rules_of_thumb = vec![
        ("fewest numbers", pick.chance_at_least(|at| Some(numbers(at)).filter(|&count| count > 0))),
        ("no numbers", pick.chance_at_least(|at| Some(numbers(at)))),
        ("most numbers", pick.chance_at_least(|at| Some(Reverse(numbers(at))))),
        ("lowest odds", pick.chance_at_least(|at| local_odds(at).into_iter().max())),
        ("a corner", pick.chance_at_least(|at| Some(neighbours(at)))),
        ("nearest", pick.chance_at_least(|at| Some(at.distance(survey.hero)))),
        ("farthest", pick.chance_at_least(|at| Some(Reverse(at.distance(survey.hero))))),
    ];
    Guesses { at_random: pick.chance_among(&pick.choices), by_rules_of_thumb }
}
