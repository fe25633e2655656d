//! Records are made of first endings, and of nothing else.

use super::*;

#[test]
fn help_follows_a_run_through_all_its_rounds() {
    let mut tab = Tab::open("bugs");
    tab.send(Command::Hint).win().next().win().next().reload().lose();
    let statistics = tab.read("statistics");
    assert_has(&statistics, "Fair Standard, assisted 3 2 0 2 ");
    assert!(!statistics.contains("| Fair Standard 1"), "{statistics}");
    assert_has(&tab.next().win().read("statistics"), "Fair Standard 1 1 1 3 600 1");
}

#[test]
fn a_borrowed_score_and_a_late_start_make_no_best() {
    let mut friend = Tab::open("bugs");
    let challenge = friend.win().next().code();
    let mut tab = Tab::open(&challenge);
    tab.win().next().win();
    tab.menu("New game").set("new-level", "4").set("new-round", "20").press("start");
    assert_has(&tab.win().next().win().read("statistics"), "Fair Standard 4 4 4 12 – –");
}

#[test]
fn undoing_a_win_does_not_taint_the_rest_of_the_run() {
    let mut tab = Tab::open("bugs");
    tab.win().send(Command::Undo).send(Command::Redo).next().win();
    assert_has(&tab.read("statistics"), "Fair Standard 2 2 2 6 1500 2");
}

#[test]
fn a_dailys_shared_text_is_its_first_ending_whatever_came_after() {
    let mut tab = Tab::open("bugs-2026-12-25");
    let moves = tab.win().session().moves().len();
    let text = tab.press("Share").text();
    assert_has(
        &text,
        &format!(
            "Misstep 25 Dec 2026: Bugs\n{}\nWon in {moves} moves, 0:07 ★★★\nsite#bugs-2026-12-25",
            "🟩".repeat(moves)
        ),
    );
    assert_eq!(tab.send(Command::Undo).send(Command::Redo).press("Share").text(), text);
    tab.send(Command::Watch).send(Intent::Wake).send(Command::Cancel);
    assert_eq!(tab.reload().panel().status, Status::Won);

    tab.visit("wumpus-daily").lose().send(Command::Undo).win();
    assert_has(&tab.press("Share").text(), "Lost after");
}

#[test]
fn a_players_own_challenge_link_counts_once() {
    let mut tab = Tab::open("wumpus");
    let link = tab.code();
    tab.advance(1).visit(&link).win().visit("wumpus").send(Command::StartOver).win();
    assert_has(&tab.read("statistics"), "Fair Easy 1 1 1 3 | Tally");
}

#[test]
fn statistics_give_dailies_their_own_row_and_recent_games_their_details() {
    let mut tab = Tab::open("timmy-daily");
    let session = tab.send(Command::Hint).win().session();
    let (moves, score) = (session.moves().len(), session.game().known().scene().reached);
    let statistics = tab.read("statistics");
    assert_has(&statistics, "Daily, assisted 1 1 1");
    assert_has(
        &statistics,
        &format!("Timmy, Daily 25 Dec 2026: won ★☆☆ 25 Dec 2026, {moves} moves, score {score}, with help"),
    );
    for _ in 0..2 {
        tab.visit("statistics").press("Review");
        assert!(tab.page.dialog_view().is_none() && !tab.panel().controls.timeline.is_empty());
        tab.send(Command::Cancel);
    }
}

#[test]
fn a_win_with_storage_full_is_written_once_room_is_made_and_a_removal_can_be_taken_back() {
    let mut tab = Tab::open("timmy");
    (0..6).for_each(|_| drop(tab.win().next().code()));
    tab.memory.limit.set(Some(tab.memory.bytes()));
    assert_has(&tab.win().notice.clone(), "not letting Misstep save");
    tab.visit("games");
    for _ in 0..4 {
        let oldest = tab.buttons().into_iter().rfind(|button| button.id.starts_with("remove")).unwrap();
        tab.send(oldest.intent);
    }
    assert_has(&tab.read("statistics"), "Fair Easy 7 7 7");
    tab.memory.limit.set(None);
    assert_eq!(tab.press("Put back").reload().read("games").matches(": won").count(), 7);
    assert_has(&tab.read("statistics"), "Fair Easy 7 7 7");
}

#[test]
fn a_second_go_at_a_round_or_at_an_earlier_position_is_help() {
    let mut tab = Tab::open("bugs");
    let first_round = tab.win().code();
    tab.next().lose().visit(&first_round).send(Command::Cancel).next().win();
    assert_has(&tab.read("statistics"), "Fair Standard, assisted 1 1 1 1 1500 2");
    let earlier = tab.visit("wumpus").advance(1).code();
    assert_has(&tab.advance(1).visit(&earlier).win().read("statistics"), "Fair Easy, assisted 1 1");
}

#[test]
fn neither_a_removed_game_nor_a_friends_dead_end_is_counted() {
    let mut tab = Tab::open("wumpus");
    let link = tab.code();
    tab.lose().visit("games").press("Remove").visit(&link).win();
    let mut dead_end = Session::open("b1-040410jem9t0-zr851b1").unwrap();
    dead_end.play("spray").unwrap();
    let statistics = tab.visit(&dead_end.code()).next().read("statistics");
    assert!(statistics.contains("Fair Easy 1 0 0") && !statistics.contains("Bugs"), "{statistics}");
}

#[test]
fn damaged_progress_still_merges_and_opens_every_screen() {
    let (whole, rng) =
        (include_bytes!("../../../tests/fixtures/progress.txt"), &mut crate::model::rng::Rng::new(5));
    for changes in 0..60 {
        let mut bytes = whole.to_vec();
        (0..changes / 4).for_each(|_| bytes[rng.below(whole.len())] = rng.pick(b"0129.-=: ").unwrap());
        crate::lab::fuzz::backups(&bytes);
    }
}

#[test]
fn the_charts_of_the_statistics_have_their_facts_in_words() {
    let mut tab = Tab::open("wumpus");
    tab.win().next().lose().next().send(Command::Hint).win().visit("timmy").win();
    let statistics = tab.read("statistics");
    assert_has(&statistics, "7 stars in all");
    assert_has(&statistics, "Hunt the Wumpus | Won 2 of 3 | ");
    assert_has(&statistics, "Stars in each game: 3, 0, 1.");
}
