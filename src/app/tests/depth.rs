//! Expert, Strict, stars, questions, pencil marks and hints in steps.

use super::*;
use crate::app::screens::home::HomeIntent;
use crate::model::grid::Pos;

const PENCIL: Command = Command::Verb(Control::Pencil);

impl Tab {
    pub fn ghosts(&self) -> String {
        let picture = self.picture();
        say(&picture.scene.tiles.size().select(&|at| picture.ghost_at(at).is_some()))
    }

    fn start_expert(&mut self) -> &mut Self {
        self.menu("New game").set("new-level", "3").press("start")
    }
}

#[test]
fn an_expert_run_shows_its_progress_has_each_round_ready_and_ends_after_ten() {
    let mut tab = Tab::open("bugs");
    assert_has(&tab.start_expert().message(), "Make the bugs collide.");
    for round in 1..=10 {
        assert_eq!(tab.panel().run, Some((round - 1, 10)));
        assert_has(&tab.subtitle(), &format!("Round {round};"));
        assert_eq!(tab.win().message().starts_with("Expert run won!"), round == 10);
        tab.page.update(tab.button("next").intent, tab.now);
        tab.page.update(Intent::Work, tab.now);
        assert_eq!(tab.panel().status, Status::Playing, "the next deal was found ahead of time");
        tab.send(Intent::Refresh);
    }
    let statistics = tab.read("statistics");
    assert!(
        statistics.contains("Expert 10 10 10 30 19500 10") && statistics.contains("Expert runs won: 1."),
        "{statistics}"
    );
    assert_eq!(tab.panel().run, Some((0, 10)));
}

#[test]
fn a_strict_guess_is_held_for_a_thumb_and_then_loses_to_a_layout_that_can_be_flipped() {
    let mut tab = Tab::open(&code_of("timmy\nstrict: 1\n@*\n.e"));
    assert_has(&tab.send(Command::Cancel).message(), "Strict: a step or flag");
    assert_eq!(tab.tap("A2").panel().status, Status::Playing);
    assert_has(&tab.tap("A2").message(), "That was a guess!");
    assert_eq!(tab.ghosts(), "A2");
    assert_eq!(tab.press("flip").ghosts(), "");
    assert!(tab.picture().scene.tiles[Pos::new(1, 0)].figure.is_some());
    assert_eq!(tab.press("flip").reload().ghosts(), "A2");
    assert_has(&tab.send(Command::Review).message(), "Move 1 was the misstep: the step to A2 was a guess");
}

#[test]
fn a_question_moves_nothing_and_is_help_in_play_but_not_in_a_review() {
    let mut tab = Tab::open(&code_of("timmy\n@..*\n....\n...e"));
    tab.play("e e").send(Command::Why).click("D2");
    assert!(tab.message().starts_with("Not proved. Risk: 50%.") && tab.ghosts() == "D2", "{}", tab.message());
    assert_eq!((tab.session().moves().len(), tab.win().panel().stars), (2, Some(1)));

    tab.visit(&code_of("bugs\nb.b\n...\n.@.")).play("stay").send(Command::Review).click("B2");
    assert_has(&tab.spoken, "The bugs from A1 and C1 catch you on B2.");
    assert!(tab.step().playout.unwrap().is_fatal);
    assert_eq!(tab.press("Close").press("Done").panel().stars, Some(3));
}

#[test]
fn stars_are_on_the_result_in_the_statistics_and_in_shared_text_and_outlast_an_undo() {
    let stars = |board, moves| Tab::open(&code_of(board)).play(moves).panel().stars;
    assert_eq!(stars("timmy\n@.e\n..*", "flag-e e flag-se e"), Some(2), "a wrong flag");
    assert_eq!(stars("timmy\n@*\n.e", "se"), Some(2), "a risk");
    assert_eq!(stars("timmy\n@*\n.e", "flag-e se"), Some(3));
    assert_eq!(stars("bugs\nb@....", "e spray"), Some(2), "over par");
    let mut tab = Tab::open("wumpus");
    assert_eq!(tab.win().send(Command::Undo).send(Command::Redo).reload().panel().stars, Some(3));
    assert_has(&tab.read("statistics"), "Fair Easy 1 1 1 3");
    assert_has(&tab.press("Share").text(), "Misstep: Wumpus, Fair Easy ★★★\nsite#w1-");
}

#[test]
fn pencil_marks_are_free_saved_and_guarded_and_stay_out_of_the_code() {
    let link = code_of("timmy\n@*.\n..e");
    let marks = |tab: &Tab| {
        tab.page
            .picture(None)
            .unwrap()
            .marks
            .iter()
            .map(|(at, mark)| format!("{at} {}", mark.word))
            .collect::<Vec<_>>()
    };
    let mut tab = Tab::open(&link);
    tab.send(PENCIL).click("B1").hold("C1").press("Safe").hold("A2").press("Safe").hold("A2").press("Safe");
    assert_eq!((marks(tab.reload()), tab.code()), (vec!["B1 mine".into(), "C1 safe".into()], link.clone()));
    assert_eq!(marks(Tab::open("").import(tab.backup()).visit(&link)).len(), 2);
    assert_has(&tab.play("e").message(), "You marked that cell: mine.");
    assert_eq!(tab.play("flag-e se e").panel().stars, Some(3), "marks are no help");
    assert_has(&tab.visit("bugs").send(PENCIL).message(), "nothing to mark");
}

#[test]
fn the_next_level_is_offered_after_three_unaided_wins() {
    let mut tab = Tab::open("wumpus");
    for _ in 0..2 {
        assert!(!tab.win().button_ids().contains(&"next-level".to_owned()));
        tab.visit("").send(HomeIntent::Play(Kind::Wumpus));
    }
    assert_has(&tab.win().press("Too easy? Try Moderate").subtitle(), "Moderate");
}

#[test]
fn a_locked_flag_mode_flags_unknown_cells_and_walks_on_known_ones_until_it_is_turned_off() {
    let board = "timmy\n@s*.\n*s*.\n...e";
    let mut tab = Tab::open(&code_of(board));
    tab.press("flag")
        .press("Keep flagging")
        .click("A2")
        .click("B1")
        .play("e se")
        .send(Command::Verb(Control::Aim))
        .play("s");
    assert_eq!(tab.code(), Tab::open(&code_of(board)).play("flag-s e flag-e flag-se s").code());
}

#[test]
fn a_clue_tints_the_unseen_cells_that_it_speaks_of() {
    let reach = |tab: &Tab, hovered| {
        let reach = tab.page.picture(hovered).unwrap().reach;
        reach.iter().map(|(at, clue)| format!("{at} {clue:?}")).collect::<Vec<_>>().join(", ")
    };
    let field = Tab::open(&code_of("timmy\n@s*\nss.\nsse"));
    assert_eq!(
        [reach(&field, None), reach(&field, Some(crate::model::grid::Pos::new(1, 0)))],
        ["", "C1 Number, C2 Number"]
    );
    let cave = Tab::open(&code_of("wumpus\n@pw...."));
    assert_eq!(
        reach(&cave, Some(Pos::new(0, 0))),
        "B1 Blood, C1 Blood, F1 Blood, G1 Blood, B1 Moss, G1 Moss"
    );
}

#[test]
fn a_bugs_hint_draws_the_routes_of_the_bugs_that_it_names() {
    let routes = Tab::open(&code_of("bugs\nb.b\n...\n...\n.@."))
        .send(Command::Hint)
        .send(Command::ShowMove)
        .page
        .picture(None)
        .unwrap()
        .routes;
    assert_eq!(routes.iter().map(say).collect::<Vec<_>>(), ["A1 and B2", "C1 and B2"]);
}

#[test]
fn a_hints_move_comes_first_and_a_tap_on_the_room_to_shoot_into_is_held_back() {
    let mut tab = Tab::open("w1-22006kvark-01120201102121322311000022320-zmwyr11");
    let code = tab.send(Command::Hint).send(Command::ShowMove).code();
    assert!(tab.message().starts_with("Shoot ") && tab.button("shoot").is_lit);
    let lair = tab.picture().goal.unwrap().to_string();
    assert!(tab.click(&lair).message().contains("The hint said: Shoot ") && tab.code() == code);
}

#[test]
fn the_review_of_a_slow_move_draws_the_better_one_and_leaves_its_crashes_to_the_proof() {
    let mut tab = Tab::open(&code_of("bugs\nb.b\n...\n...\n.@.\n..."));
    let picture = tab.play("w").win().press("review").picture();
    assert_has(&tab.message(), "instead, and you can win");
    assert_eq!((picture.moves.len(), picture.crashes.len(), picture.routes.len()), (2, 0, 0));
    assert!(!tab.press("show-proof").picture().proof.unwrap().step.playout.unwrap().crashes.is_empty());
}

#[test]
fn the_review_of_a_win_says_that_it_leaves_out_what_was_undone() {
    let mut tab = Tab::open(&code_of("bugs\nb.b\n...\n...\n.@.\n..."));
    assert_has(
        &tab.play("w").command(Command::Undo).win().press("review").message(),
        "Not counting what you undid",
    );
}
