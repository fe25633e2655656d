//! The Trail's map, its stars and its ending.

use super::*;

#[test]
fn the_lessons_address_leads_to_the_next_board_which_keeps_its_task_in_view() {
    let mut tab = Tab::open("timmy-lesson");
    let task = tab.message();
    assert_eq!(tab.address, "timmy-trail-1");
    let code = tab.advance(1).code();
    assert_eq!(tab.reload().code(), code);
    assert_has(&tab.message(), &task);
    tab.win().next().win();
    assert_eq!(tab.visit("timmy-lesson").address, "timmy-trail-3");
    assert_eq!(tab.home()[1], "2 of 60");
    assert_has(&tab.read("games"), "Make a move in any game");
}

#[test]
fn three_boards_are_open_at_a_time() {
    let mut tab = Tab::open("bugs-trail-2");
    let map = tab.win().visit("trail").text();
    let states: Vec<&str> = map
        .split(" | ")
        .filter(|stone| stone.starts_with("Board"))
        .map(|stone| stone.rsplit(": ").next().unwrap())
        .collect();
    assert_eq!(states[..5], ["open", "3 stars of 3.", "open", "open", "not open yet"]);
    assert_has(&tab.visit("bugs-trail-21").notice.clone(), "boards 1 to 20");
}

#[test]
fn a_new_try_can_earn_the_stars_that_help_cost_and_never_loses_any() {
    let mut tab = Tab::open("wumpus-trail-1");
    let stars = |tab: &Tab| tab.library.trail_stars(tab.panel().kind)[0];
    assert_eq!(stars(tab.send(Command::Hint).reload().win()), 1);
    assert_eq!(stars(tab.send(Command::StartOver).win()), 3);
    assert_eq!(stars(tab.send(Command::StartOver).send(Command::Hint).win()), 3);

    let mut other = Tab::open("wumpus-trail-2");
    other.win().import(tab.backup());
    assert_eq!(other.home()[1], "2 of 60");
}

#[test]
fn the_last_board_leads_to_the_games_ending() {
    let mut tab = Tab::open("bugs-lesson");
    for _ in 0..20 {
        tab.win().next();
    }
    assert_eq!(tab.address, "bugs-trail");
    assert_has(&tab.text(), &say(crate::model::message::msg!("trail-ending", game = "bugs")));

    let wants_backup =
        |tab: &Tab| matches!(tab.page.view().screen, ScreenView::Home(home) if home.wants_backup);
    assert!(wants_backup(tab.visit("")) && !wants_backup(tab.send(Intent::Export)));
}
