//! Puzzles on the page: what is rated, streaks, links and missteps.

use super::*;
use crate::app::screens::puzzles::find;
use crate::app::view::Look;
use crate::model::answer::{About, Finding};
use crate::model::puzzle::{Grading, Puzzle, Task};
use crate::model::work::{Budget, finish};

impl Tab {
    pub fn puzzle(&self) -> Puzzle {
        finish(find::posed_in(&self.code())).unwrap().puzzle
    }

    pub fn grading(&self) -> Grading {
        self.puzzle().grading.unwrap()
    }

    pub fn solve(&mut self) -> &mut Self {
        match self.puzzle().task {
            Task::Win(line) => line.into_iter().fold(&mut *self, Self::act),
            Task::Pick(pick) => self.click(&pick.answers[0].to_string()),
            Task::Mend => {
                while self.panel().phase == Phase::Play {
                    self.advance(1);
                }
                &mut *self
            }
        };
        assert!(self.message().starts_with("Solved!"), "{}", self.message());
        self
    }

    /// Gives a wrong answer to a puzzle that has one.
    pub fn miss(&mut self) -> &mut Self {
        let Task::Pick(pick) = self.puzzle().task else { panic!("there is no cell to pick") };
        self.click(&pick.choices.iter().find(|at| !pick.answers.contains(at)).unwrap().to_string())
    }

    fn ratings(&self, kind: Kind) -> Vec<u32> {
        self.library.puzzle_rating(kind).history
    }
}

#[test]
fn right_answers_raise_the_rating_and_bring_harder_puzzles_in_every_game() {
    for kind in Kind::ALL {
        let mut tab = Tab::open(&format!("{}-puzzles", kind.word()));
        for _ in 0..6 {
            let (rating, puzzle) = (*tab.ratings(kind).last().unwrap(), tab.grading());
            assert!(puzzle.rating.abs_diff(rating) <= 150, "{} for {rating}", puzzle.rating);
            assert_has(&tab.solve().message(), "Technique: ");
            let next = tab.next().grading();
            assert!(next.theme != puzzle.theme || next.rating < 1100, "{next:?}");
        }
        let ratings = tab.ratings(kind);
        assert!(ratings.len() == 7 && ratings.is_sorted() && ratings[6] > 1200, "{ratings:?}");
        assert_eq!(tab.home()[2], format!("Rating {}", ratings[6]));
    }
}

#[test]
fn a_wrong_answer_is_refuted_on_the_board_and_only_the_first_unaided_try_is_rated() {
    let mut tab = Tab::open("timmy-puzzles");
    let code = tab.code();
    assert!(tab.miss().message().starts_with("Not that one. Try again."));
    let picture = tab.picture();
    assert!(picture.goal.is_some() && picture.proof.is_some());
    assert_eq!(tab.reload().code(), code);
    tab.solve().next().send(Command::Hint).solve();
    assert_has(&tab.message(), "Only a first try with no hint is rated.");
    assert!(matches!(tab.ratings(Kind::Timmy)[..], [800, ..800]));
}

#[test]
fn a_solved_puzzle_offers_its_proof() {
    let mut tab = Tab::open("timmy-puzzles");
    let Task::Pick(pick) = tab.puzzle().task else { panic!("it asks for a cell") };
    tab.solve().press("show-proof");
    while tab.button_ids().contains(&"proof-next".to_owned()) && say(tab.button("proof-next").label) != "Done"
    {
        tab.press("proof-next");
    }
    assert!(tab.step().finds.iter().any(|(at, _)| *at == pick.answers[0]));
}

#[test]
fn a_wrong_move_in_bugs_is_shown_out_and_never_played() {
    let mut tab = Tab::open("bugs-puzzles");
    let (code, Task::Win(line)) = (tab.code(), tab.puzzle().task) else { panic!("it asks for a win") };
    let game = tab.session().game().clone();
    let loses = |&action: &Action| {
        finish(game.explain(About::Move(action), &mut { Budget::JOB })).unwrap().finding == Finding::Loses
    };
    let wrong = game.known().scene().moves.into_iter().map(|legal| legal.action).find(loses).unwrap();
    assert_ne!(wrong, line[0]);
    tab.change_setting("set-guard", "off").act(wrong);
    assert!(tab.code() == code && tab.picture().proof.is_some());
    for command in [Command::Why, Command::Watch, Command::Undo, Command::Review] {
        assert_has(&tab.send(command).message(), "Only one way is that short");
    }
    tab.solve();
}

#[test]
fn a_crash_on_the_way_to_a_loss_is_no_advice_and_closing_its_proof_is_trying_again() {
    let mut tab = Tab::open("puzzles/b1-1808k2f2h2f2c183d2b2a3p10-zp5cd58");
    assert_has(&tab.play("n").message(), "That move loses: these two go down, but you cannot get them all.");
    assert_has(&tab.press("proof-next").message(), "Then: ");
    assert_eq!(tab.button_ids(), ["proof-back", "proof-next"]);
    assert!(tab.press("Try again").picture().proof.is_none());
}

#[test]
fn a_cell_is_picked_by_keys_alone() {
    use crate::model::grid::Dir;
    let mut tab = Tab::open("wumpus-puzzles");
    let Task::Pick(pick) = tab.puzzle().task else { panic!("it asks for a room") };
    let (code, at) = (tab.code(), pick.answers[0]);
    let steps = [(Dir::N, 8), (Dir::W, 8), (Dir::E, at.x), (Dir::S, at.y)];
    for dir in steps.into_iter().flat_map(|(dir, times)| std::iter::repeat_n(dir, times.into())) {
        tab.command(Command::Step(dir));
    }
    assert!(tab.command(Command::Next).message().starts_with("Solved!") && tab.code() == code);
    assert_ne!(tab.command(Command::Next).code(), code);
}

#[test]
fn a_technique_can_be_practised_under_its_former_name_too_and_the_weakest_comes_next() {
    let mut tab = Tab::open("timmy-puzzles-total");
    for _ in 0..3 {
        assert_eq!(tab.grading().theme.id(), "count");
        tab.miss().solve().next();
    }
    tab.visit("timmy-puzzles-pair").solve();
    let overview = tab.visit("puzzles").text();
    assert_has(&overview, "Inside 1 of 1 right | Overlap Not tried yet");
    assert_has(&overview, "Count 0 of 3 right, your weakest");
    assert_has(&overview, "From 800 to ");
    let next = tab.buttons().into_iter().find(|button| button.look == Look::Primary).unwrap();
    assert_eq!(tab.send(next.intent).address, "timmy-puzzles-count");
}

#[test]
fn every_technique_opens_on_a_worked_example_and_then_climbs_from_its_easiest_puzzles() {
    for kind in Kind::ALL {
        for theme in kind.workshop().themes {
            let mut tab = Tab::open(&format!("puzzles-{}", kind.word()));
            assert!(tab.press(&format!("theme-{}", theme.id())).reload().picture().proof.is_some());
            let example = tab.grading();
            let first = tab.command(Command::Cancel).press("Try one yourself").grading();
            assert!(first.theme == theme && first.rating <= example.rating + 100, "{first:?}");
            assert_eq!(tab.ratings(kind).len(), 1);
            let third = tab.solve().next().solve().next().grading();
            assert!(
                theme.technique.is_routine || theme.id() == "rings" || third.rating > first.rating,
                "{third:?}"
            );
        }
    }
}

#[test]
fn the_techniques_of_an_extra_rule_join_the_mix_once_the_trail_has_taught_them() {
    let mut tab = Tab::open("timmy-puzzles-streak");
    let meets_the_hatch =
        |tab: &mut Tab| (0..12).any(|_| tab.solve().next().grading().theme.taught_on.is_some());
    assert!(!meets_the_hatch(&mut tab));
    tab.library.note_trail_stars(Kind::Timmy, 22, 1);
    assert!(meets_the_hatch(&mut tab));
}

#[test]
fn recent_puzzles_open_again_and_harder_ones_can_be_asked_for_and_both_survive_a_backup() {
    let mut tab = Tab::open("timmy-puzzles");
    let code = tab.code();
    tab.solve().visit("puzzles").set("puzzle-pitch", "2");
    let mut other = Tab::open("");
    assert_eq!(other.import(tab.backup()).visit("puzzles-timmy").press("recent-0").code(), code);
    let rating = other.library.puzzle_rating(Kind::Timmy).rating();
    assert!(other.visit("timmy-puzzles").grading().rating >= rating + 200);
}

#[test]
fn a_review_leads_to_the_technique_that_was_missed_and_a_win_names_those_of_its_board() {
    let mut tab = Tab::open("timmy-trail-1");
    tab.visit(&Session::open("timmy\nsss@\nssss\n*e.*").unwrap().code()).play("s w s").command(Command::Undo);
    assert_has(&tab.play("sw").message(), "This board calls for the technique Inside.");
    assert_eq!(tab.press("Practise Inside").address, "timmy-puzzles-example-inside");
    let mut tab = Tab::open(&Session::open("timmy\nsss@\nssss\n*e.*").unwrap().code());
    tab.play("s s").press("review");
    assert_eq!(say(tab.button("practise").label), "Practise Inside");
    assert_eq!(tab.press("practise").address, "timmy-puzzles-example-inside");
}

#[test]
fn a_streak_climbs_until_the_first_miss_and_keeps_its_best() {
    let mut tab = Tab::open("timmy-puzzles-streak");
    for _ in 0..8 {
        tab.solve().next();
    }
    assert!(tab.reload().grading().rating > 900);
    assert_has(&tab.send(Command::Hint).message(), "no hints");
    assert_has(&tab.miss().message(), "Your streak ends at 8. Your best is 8.");
    assert!(!tab.message().contains("Try again"));
    assert_has(&tab.press("Share").text(), "Timmy: 8 in a row (best 8)\nsite#timmy-puzzles-streak");
    assert!(tab.send(Intent::Close).next().grading().rating <= 700);
    assert_has(&tab.solve().press("All puzzles").text(), "Streak (best 8)");
    assert_eq!(tab.ratings(Kind::Timmy).len(), 1);
}

#[test]
fn a_puzzle_goes_by_link_and_ratings_merge_in_either_order() {
    let (mut tab, mut other) =
        (Tab::open("wumpus-puzzles"), Tab::on(&Memory::default(), "wumpus-puzzles", START + 1));
    let (code, text) = (tab.code(), tab.menu("Share").text().replace(" | ", "\n"));
    tab.solve();
    other.miss().send(Intent::OpenFile(text.into_bytes()));
    assert_eq!((other.code(), other.address.as_str()), (code.clone(), &*format!("puzzles/{code}")));
    other.solve();
    let (ours, theirs) = (tab.backup(), other.backup());
    let merged = tab.import(theirs.clone()).import(theirs).ratings(Kind::Wumpus);
    assert_eq!((merged.len(), other.import(ours).ratings(Kind::Wumpus)), (3, merged));
}

#[test]
fn a_misstep_comes_back_flipped_after_one_three_and_seven_days() {
    for game in ["bugs", "timmy", "wumpus"] {
        let mut tab = Tab::open(game);
        tab.change_setting("set-guard", "off");
        while tab.lose().library.missteps().is_empty() {
            tab.next();
        }
        let mut boards = vec![tab.session().board_file()];
        for gap in [1, 3, 7] {
            tab.now.time += (gap - 1) * DAY;
            assert_eq!(tab.visit("missteps").home()[2], "No rating yet");
            tab.now.time += DAY;
            assert_eq!(tab.home()[2], "1 misstep");
            if gap == 3 {
                tab.visit("missteps").send(Command::Hint).now.time += DAY;
            }
            let board = tab.visit("missteps").session().board_file();
            assert!(!boards.contains(&board), "{board}");
            boards.push(board);
            while tab.panel().phase == Phase::Play {
                tab.advance(1);
            }
            assert!(tab.message().starts_with("Solved!"), "{game}: {}", tab.message());
        }
        assert_eq!(tab.import(tab.backup()).library.missteps(), []);
    }
}

#[test]
fn neither_a_double_tap_nor_the_flag_gesture_is_an_answer() {
    let twice = |tab: &mut Tab, command| {
        let press = Press { time: tab.now.time as f64, ..Press::default() };
        tab.send(Intent::Command(command, press)).send(Intent::Command(command, press)).message()
    };
    let mut tab = Tab::open("timmy-puzzles");
    let Task::Pick(pick) = tab.puzzle().task else { panic!("it asks for a cell") };
    pick.choices.iter().for_each(|&at| drop(tab.command(Command::Point { at, aimed: true }).message()));
    assert_has(
        &twice(&mut tab, Command::Point { at: pick.answers[0], aimed: false }),
        "Your first try puts you at 9",
    );

    tab.visit("bugs-puzzles-wait").change_setting("set-guard", "off");
    let Task::Win(line) = tab.puzzle().task else { panic!("it asks for a win") };
    assert_ne!(line[1], Action::Stay);
    assert!(twice(&mut tab, Command::SpaceBar).starts_with("Right. Win in"));
}

#[test]
fn a_puzzle_counts_once_whichever_tab_or_link_it_is_tried_in() {
    let mut tab = Tab::open("timmy-puzzles-streak");
    tab.solve().next();
    let mut other = Tab::on(&tab.memory, "timmy-puzzles-streak", tab.now.time);
    tab.miss();
    assert_has(&other.solve().press("All puzzles").text(), "Streak (best 1)");

    let code = tab.visit("timmy-puzzles").code();
    other.visit(&format!("puzzles/{code}")).send(Command::Hint);
    assert_has(&tab.solve().message(), "Only a first try with no hint is rated.");
}

#[test]
fn the_overview_opens_on_the_game_last_tried_and_has_a_tab_for_each() {
    let mut tab = Tab::open("puzzles");
    assert!(tab.button("puzzles-bugs").is_lit);
    tab.press("puzzles-wumpus").reload().press("Solve").solve();
    assert_has(&tab.visit("puzzles").text(), "over 1 puzzle");
    assert!(tab.button("puzzles-wumpus").is_lit);
    assert_has(&tab.press("Timmy").text(), "Your rating starts here");
}

#[test]
fn only_a_new_player_is_told_that_the_first_try_counts_and_that_the_rating_moves_fast() {
    let mut tab = Tab::open("timmy-puzzles");
    for is_new in [true, true, true, false] {
        assert_eq!(tab.message().ends_with("Only your first try is rated."), is_new);
        assert_eq!(tab.miss().solve().message().ends_with("A new rating moves fast."), is_new);
        tab.next();
    }
}
