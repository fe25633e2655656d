//! The daily: three boards, one result, and the streak.

use super::*;
use crate::lab::samples::first_backups;
use crate::model::message::msg;

#[test]
fn three_boards_in_a_row_lead_to_one_result_with_no_spoiler_in_its_text() {
    let mut tab = Tab::open("daily");
    let par = tab.win().session().moves().len();
    assert_eq!(say(tab.button("next").label), "Next board: Timmy");
    assert_eq!(tab.panel().run, None);
    let walked = tab.next().send(Command::Hint).win().session().moves().len();
    assert_eq!(tab.reload().next().address, "wumpus-daily-2026-12-25");
    let hunted = tab.lose().session().moves().len();
    let result = tab.next().text();
    assert_has(
        &result,
        &format!("4 of 9 stars | Bugs ★★★ {par} moves, par {par} | Timmy ★☆☆ {walked} moves"),
    );
    assert_has(&result, "Daily streak: 1 day. The next daily comes in 12 h 0 min.");
    assert_eq!(tab.reload().address, "daily-2026-12-25");
    let text = tab.press("Share").text();
    assert_has(&text, "Misstep daily, 25 Dec 2026: 4/9★\nBugs: ★★★");
    assert_has(
        &text,
        &format!(
            "Wumpus: lost after {}\nDaily streak: 1 day.\nsite#daily-2026-12-25",
            say(msg!("moves", moves = hunted))
        ),
    );
}

#[test]
fn the_home_screen_turns_over_at_midnight_and_a_board_counts_for_the_day_it_began() {
    let mut tab = Tab::open("");
    assert_eq!(tab.home(), ["3 boards", "0 of 60", "Unrated"]);
    assert_eq!(tab.visit("timmy-daily").win().home()[0], "Streak 1 ✓");
    tab.now.time += DAY;
    assert!(tab.send(Intent::Refresh).effects.contains(&Effect::Redraw));
    assert_eq!(tab.home()[0], "Streak 1");
    tab.visit("timmy-daily").now.time += DAY;
    assert_eq!(tab.reload().win().home()[0], "Streak 2");
    assert_eq!(tab.visit("wumpus-daily").lose().home()[0], "Streak 2", "two boards are left to keep it");
}

#[test]
fn the_calendar_opens_past_days_which_keep_no_streak() {
    let mut tab = Tab::open("");
    tab.visit("day").press("Earlier month").press("30").press("play-day");
    assert_eq!(tab.address, "bugs-daily-2026-11-30");
    assert_eq!(tab.win().home()[0], "3 boards");
    tab.visit("day").press("Earlier month").press("30, 3 of 9 stars");
    assert_has(&tab.visit("daily-2026-12-27").notice.clone(), "has not come yet");
    assert_has(&tab.visit("daily-2026-13-01").notice.clone(), "not a date");
}

#[test]
fn a_streak_from_the_first_release_goes_on_and_its_boards_stay_as_they_were() {
    let mut tab = Tab::on(&Memory::default(), "", START - 2 * DAY);
    let [_, played] = first_backups();
    let today = tab.now.today();
    let before = tab.import(played).library.daily_streak(today);
    assert_eq!(before, 3);
    assert_eq!(tab.visit("wumpus-daily").win().library.daily_streak(today), before + 1);
    assert_eq!(tab.visit("bugs-2026-12-23").code(), "b1-2c0c30njj04p-9-zyz2tp2");
}

#[test]
fn sundays_tenth_round_is_not_a_whole_run() {
    let mut tab = Tab::on(&Memory::default(), "bugs-daily", START + 2 * DAY);
    assert!(tab.win().message().starts_with("Round won!"));
    assert!(!tab.read("statistics").contains("Expert runs won"));
}
