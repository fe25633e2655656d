//! How often a puzzle's line is found by playing with no plan.

use super::puzzle::position;
use crate::games::bugs::chase::Chase;
use crate::model::action::{Action, Ending};
use crate::model::puzzle::{Guesses, Puzzle, Task};

/// Ranks a move by the position that it leads to. The lowest is played.
type Rule = fn(Action, &Chase) -> isize;

const RULES_OF_THUMB: [(&str, Rule); 4] = [
    ("fewest bugs", |_, after| after.bugs.len() as isize),
    ("run away", |_, after| -distance_to_bugs(after)),
    ("close in", |_, after| distance_to_bugs(after)),
    ("stay if safe", |action, _| isize::from(action != Action::Stay)),
];

pub fn at(puzzle: &Puzzle) -> Guesses {
    let (Task::Win(line), Some(start)) = (&puzzle.task, position(&puzzle.stage)) else {
        return Guesses::default();
    };
    Guesses {
        at_random: chance_of_line(&start, line, |_, _| 0),
        by_rules_of_thumb: RULES_OF_THUMB
            .map(|(name, rule)| (name, chance_of_line(&start, line, rule)))
            .into(),
    }
}

fn distance_to_bugs(chase: &Chase) -> isize {
    chase.bugs.iter().map(|bug| isize::from(bug.at.distance(chase.hero))).sum()
}

/// Only moves that survive are played, and a tie is settled at random.
fn chance_of_line(start: &Chase, line: &[Action], rule: Rule) -> f64 {
    let Some((&right, rest)) = line.split_first() else { return 1.0 };
    let rank = |action| {
        let (after, _) = start.after(action)?;
        (after.ending != Some(Ending::Caught)).then(|| rule(action, &after))
    };
    let ranks: Vec<isize> = start.legal_actions().into_iter().filter_map(rank).collect();
    let best = ranks.iter().copied().min();
    match start.after(right) {
        Some((after, _)) if rank(right) == best => {
            chance_of_line(&after, rest, rule)
                / ranks.iter().filter(|&&rank| Some(rank) == best).count() as f64
        }
        _ => 0.0,
    }
}
