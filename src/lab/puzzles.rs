//! Holds the puzzles to their aims: no rule of thumb does much better than a random answer, and no theme prevails.

use crate::app::screens::puzzles::supply::Supply;
use crate::games::game::Kind;
use crate::model::puzzle::{MOST_EDGE, Puzzle, Theme};
use crate::model::rng::Rng;
use crate::model::work::finish;
use std::collections::BTreeMap;

/// The techniques that read nothing but blood.
const OF_BLOOD: [&str; 3] = ["no-blood", "cross", "detour"];

/// Looks at `count` puzzles at each rating, without the themes of the extra rules and then with them.
/// It panics where an aim is missed.
pub fn report(count: usize) {
    for kind in Kind::ALL {
        for themes in [Supply::plain_themes(kind), kind.workshop().themes.iter().collect()] {
            println!("{}, {} themes", kind.word(), themes.len());
            for rating in (1200..=2400).step_by(300) {
                println!("  {rating}: {}", check(kind, themes.clone(), rating, count));
            }
        }
    }
}

fn check(kind: Kind, themes: Vec<&'static Theme>, rating: u32, count: usize) -> String {
    let rng = &mut Rng::new(rating.into());
    let mut supply = Supply::new(kind, themes, 0);
    let puzzles: Vec<Puzzle> = (0..count).map(|_| finish(supply.next(rating, rng))).collect();
    let share = 1.0 / count as f64;
    let mut at_random = 0.0;
    let mut rules = BTreeMap::<&str, f64>::new();
    let mut themes = BTreeMap::<&str, usize>::new();
    for puzzle in &puzzles {
        let guesses = (kind.workshop().guesses)(puzzle);
        at_random += share * guesses.at_random;
        for (rule, chance) in guesses.by_rules_of_thumb {
            *rules.entry(rule).or_default() += share * chance;
        }
        *themes.entry(puzzle.grading.expect("a puzzle is graded").theme.id()).or_default() += 1;
    }
    let by_blood = puzzles.iter().filter(|puzzle| is_solved_by_blood(puzzle)).count();
    let scores: Vec<String> =
        rules.iter().map(|(rule, chance)| format!("{rule} {:.0}%", 100.0 * chance)).collect();
    let line = format!(
        "random {:.0}%, {}; by blood alone {by_blood}; {themes:?}",
        100.0 * at_random,
        scores.join(", ")
    );
    assert!(rules.values().all(|&chance| chance <= at_random + MOST_EDGE), "{line}");
    assert!(themes.values().chain([&by_blood]).all(|&puzzles| puzzles <= count.div_ceil(2)), "{line}");
    line
}

/// No moss is read, or it only clears the pit from a room that the blood has cleared.
fn is_solved_by_blood(puzzle: &Puzzle) -> bool {
    puzzle
        .proof
        .steps
        .iter()
        .all(|step| OF_BLOOD.contains(&step.technique.id) || step.technique.id == "no-moss")
}

#[test]
fn a_slice_of_the_puzzles_meets_the_aims() {
    report(30);
}
