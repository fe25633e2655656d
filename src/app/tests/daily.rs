//! The daily: three boards, one result, and the streak.

use super::*;
use crate::app::view::{Block, Thumbnail};
use crate::lab::samples::first_backups;
use crate::model::message::msg;
use crate::record::daily::Day;

#[test]
fn three_boards_in_a_row_lead_to_one_result_with_no_spoiler_in_its_text() {
    let mut tab = Tab::open("daily");
    tab.change_setting("set-times", "off");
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
    assert_has(&result, "Daily streak: 1 day. | The next daily comes in 12 h 0 min.");
    assert_eq!(tab.reload().address, "daily-2026-12-25");
    let text = tab.press("Share").text();
    assert_has(&text, "Misstep daily, 25 Dec 2026: 4/9★\n🐞 Bugs: ★★★");
    assert_has(
        &text,
        &format!(
            "🏹 Wumpus: lost after {}\n🔥 Daily streak: 1 day.\nsite#daily-2026-12-25",
            say(msg!("moves", moves = hunted))
        ),
    );
}

#[test]
fn the_home_screen_turns_over_at_midnight_and_a_board_counts_for_the_day_it_began() {
    let mut tab = Tab::open("");
    assert_eq!(tab.home(), ["3 boards", "90 boards", "No rating yet"]);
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

fn thumbnails(tab: &Tab) -> Vec<Thumbnail> {
    let Block::Cards(cards) = tab.blocks().remove(1) else { panic!("the boards come second") };
    cards.into_iter().filter_map(|card| card.thumbnail).collect()
}

#[test]
fn the_day_shows_its_boards_without_beginning_them_and_turns_over_at_midnight() {
    let mut tab = Tab::open("day");
    let shown = thumbnails(&tab);
    assert_has(&tab.text(), "Bugs Expert, round 4 | Timmy Hard | Wumpus Hard | Play Bugs");
    for (index, kind) in Kind::ALL.into_iter().enumerate() {
        assert!(!tab.library.daily(kind, Day::of(tab.now.today())).is_on_time());
        let board = Tab::open(&format!("{}-daily", kind.word()));
        assert_eq!(shown[index], Thumbnail::of(board.session().setup()));
    }
    tab.now.time += 3 * DAY;
    assert_has(&tab.send(Intent::Refresh).text(), "Timmy Easy");
    assert_ne!(thumbnails(&tab)[1], shown[1]);
}

#[test]
fn the_week_ticks_the_days_that_kept_the_streak() {
    let mut tab = Tab::open("wumpus-daily");
    tab.win().now.time += DAY;
    let Block::Week(days, _) = tab.visit("day").blocks().remove(3) else { panic!("the week comes fourth") };
    let days: Vec<(String, bool)> = days.into_iter().map(|(name, is_kept)| (say(name), is_kept)).collect();
    assert_eq!(days[4..], [("Thu".into(), false), ("Fri".into(), true), ("Sat".into(), false)]);
}

#[test]
fn a_dailys_time_counts_only_while_it_is_in_view_and_is_shown_only_afterwards() {
    fn wait(tab: &mut Tab, seconds: u64) {
        for _ in 0..seconds / 10 {
            tab.now.time += 10_000;
            tab.send(Intent::Refresh);
        }
    }
    let mut tab = Tab::open("daily");
    wait(&mut tab, 60);
    tab.now.is_hidden = true;
    tab.send(Intent::Refresh);
    wait(&mut tab, 600);
    tab.now.is_hidden = false;
    wait(tab.reload(), 60);
    assert!(!tab.subtitle().contains("2:0"));
    let began_to_win = tab.now.time;
    let winning = (tab.win().now.time - began_to_win) / 1000;
    let seconds = tab.library.daily(Kind::Bugs, Day::of(tab.now.today())).seconds().unwrap();
    assert!((120..=140 + winning).contains(&seconds), "{seconds}");
    let time = say(crate::app::daily::duration(seconds));
    wait(&mut tab, 60);
    assert_has(&tab.subtitle(), &time);
    assert_has(&tab.press("share-result").text(), &time);
    let mut other = Tab::open("");
    other.import(tab.backup());
    for address in ["day", "statistics"] {
        assert_has(&other.visit(address).text(), &time);
        assert!(!other.change_setting("set-times", "off").text().contains(&time));
        other.change_setting("set-times", "on");
    }
}
