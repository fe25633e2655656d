//! The one viewer of proofs, from each place that opens it.

use super::*;
use crate::model::proof::Step;

/// The 1 on B1 proves a mine on C1, and that mine then satisfies another number.
const TWO_STEPS: &str = "timmy\n@s*.e\nsss..\nsss*.";

impl Tab {
    #[track_caller]
    pub fn step(&self) -> Step {
        self.picture().proof.expect("no proof is on show").step
    }

    fn hinted_steps(&self) -> Vec<Step> {
        self.session().game().hint().unwrap().reason.steps
    }
}

#[test]
fn a_hint_gives_a_glimpse_then_each_step_and_then_the_move() {
    let mut tab = Tab::open(&code_of(TWO_STEPS));
    let steps = tab.hinted_steps();
    assert!(steps.len() > 1);
    assert!(tab.press("hint").picture().proof.unwrap().shows_only_clues);
    assert_eq!((tab.ghosts().as_str(), tab.picture().moves), ("", vec![]));

    for (index, step) in steps.iter().enumerate() {
        assert_eq!(tab.press("proof-next").step(), *step);
        assert_eq!(tab.message(), say(&step.caption));
        assert_has(&tab.spoken, &format!("Step {} of {}.", index + 1, steps.len()));
        assert_has(&tab.spoken, &say(&step.spoken));
        assert_has(&tab.ghosts(), "C1");
    }
    assert_eq!(tab.press("proof-back").step(), steps[steps.len() - 2]);

    let picture = tab.press("proof-next").press("proof-next").picture();
    assert!(picture.proof.is_none() && picture.moves.len() == 1);
    assert_has(&tab.ghosts(), "C1");
}

#[test]
fn a_proof_leaves_out_what_was_flagged_or_has_just_been_shown() {
    let mut tab = Tab::open(&code_of(TWO_STEPS));
    let first = tab.hinted_steps().remove(0);
    tab.hold("C1").press("card-why");
    assert_eq!(tab.step().finds, first.finds);
    assert_ne!(tab.send(Command::Cancel).press("hint").press("proof-next").step().finds, first.finds);
    assert_has(&tab.ghosts(), "C1");

    let mut tab = Tab::open(&code_of(TWO_STEPS));
    let steps = tab.play("e flag-e").hinted_steps();
    assert!(!steps.is_empty() && steps.iter().all(|step| step.finds != first.finds));
}

#[test]
fn a_review_draws_the_mine_that_was_stepped_on() {
    let mut tab = Tab::open(&code_of("timmy\n@*.e\nss..\nss.."));
    tab.play("e").press("review");
    assert_has(&tab.message(), "You could have seen it with the technique “One number”.");
    assert_eq!(tab.press("show-proof").ghosts(), "B1");
    assert!(tab.send(Command::Cancel).picture().proof.is_none());
    assert_has(&tab.message(), "the step to B1");
}

#[test]
fn the_solution_shows_each_step_before_it_moves() {
    let mut tab = Tab::open(&code_of(TWO_STEPS));
    let steps = tab.hinted_steps();
    tab.send(Command::Watch);
    for step in steps {
        assert_eq!((tab.step(), tab.session().moves().len()), (step, 0));
        tab.press("follow");
    }
    assert_eq!(tab.session().moves().len(), 1);
}

#[test]
fn a_line_of_bugs_is_played_out_a_crash_at_a_time() {
    let mut tab = Tab::open("bugs");
    let steps = tab.hinted_steps();
    assert!(steps.len() > 1);
    tab.press("hint");
    for step in steps {
        let playout = step.playout.unwrap();
        assert!(!playout.crashes.is_empty());
        assert_eq!(tab.press("proof-next").picture().scene, playout.start);
    }
    assert_eq!(tab.session().moves(), []);
}

#[test]
fn a_cave_with_no_pits_is_explained_with_no_word_of_moss() {
    let mut tab = Tab::open(&code_of("wumpus\n......\n.@..w.\n......"));
    assert_eq!(tab.hinted_steps()[0].technique.id, "no-moss");
    assert_eq!(tab.press("hint").press("proof-next").step().technique.id, "no-blood");
}

#[test]
fn a_slower_win_in_a_puzzle_is_called_so_and_not_drawn() {
    let mut tab = Tab::open("puzzles/b1-1707j2zf3d2183g10-z5c2an7");
    assert_has(
        &tab.play("ne").message(),
        "Not that one. Try again. That way wins in 4 moves, but there is a win in 3.",
    );
    assert!(tab.picture().proof.is_none());
}

#[test]
fn escape_twice_in_a_hurry_closes_both_the_cursor_and_a_puzzles_proof() {
    let mut tab = Tab::open("puzzles/b1-1707j2zf3d2183g10-z5c2an7");
    assert!(tab.command(Command::Hint).command(Command::Explore).picture().proof.is_some());
    let press = Press { time: tab.now.time as f64, repeat: false, device: Device::Keyboard };
    let escape = || Intent::Command(Command::Cancel, press);
    let picture = tab.send(escape()).send(escape()).picture();
    assert!(picture.cursor.is_none() && picture.proof.is_none());
}
