//! Two tabs, and two devices.

use super::*;
use crate::app::library::Theme;

#[test]
fn an_import_keeps_both_sides_and_the_further_copy_and_changes_settings_only_if_asked() {
    let mut other = Tab::on(&Memory::default(), "timmy", START - 5000);
    let theirs = other.advance(2).code();
    other.change_setting("set-theme", "2").visit("wumpus-daily").advance(3);

    let mut tab = Tab::open("timmy");
    let own = tab.advance(1).code();
    let daily = tab.change_setting("set-theme", "1").visit("wumpus-daily").advance(7).code();
    assert_has(
        &tab.import(other.backup()).text(),
        "Your backup has been imported. Games added: 1. Games updated: 0.",
    );
    assert_eq!((tab.code(), tab.page.view().theme), (daily.clone(), Theme::Light));
    assert_eq!(tab.press("Use its settings").page.view().theme, Theme::Dark);
    assert_eq!(tab.visit("timmy").code(), own);
    assert_eq!(
        tab.visit(&Session::new(Session::open(&theirs).unwrap().setup().clone()).code()).code(),
        theirs
    );
    assert_eq!(other.import(tab.backup()).code(), daily);
}

#[test]
fn an_import_says_what_did_not_fit_even_after_an_earlier_warning() {
    let mut other = Tab::open("timmy");
    other.win();
    let blocked = Memory::default();
    blocked.limit.set(Some(0));
    let mut tab = Tab::on(&blocked, "bugs", START);
    assert_has(&tab.notice, "not letting Misstep save");
    assert!(tab.import(other.backup()).text().starts_with("There was no room for"));
}

#[test]
fn another_devices_earlier_loss_does_not_shorten_a_streak() {
    let mut tab = Tab::open("");
    for _ in 0..3 {
        tab.now.time += DAY;
        tab.visit("wumpus-daily").win();
    }
    let mut other = Tab::on(&Memory::default(), "wumpus-daily", START + 2 * DAY - 60_000);
    other.lose();
    let statistics = tab.import(other.backup()).read("statistics");
    assert_has(&statistics, "Daily streak: 3 days.");
    assert_has(&statistics, "Daily 3 3 3 9 | Tally: 3 kills, 0 falls, eaten 0 times.");
}

#[test]
fn each_of_two_tabs_can_change_a_setting() {
    let mut first = Tab::open("");
    let mut second = Tab::on(&first.memory, "", START);
    first.change_setting("set-theme", "2");
    second.change_setting("set-sound", "off");
    let settings = first.send(Intent::Refresh).library.settings();
    assert_eq!((settings.theme, settings.sound), (Theme::Dark, false));
}

#[test]
fn a_tab_that_was_left_behind_catches_up_aloud_or_else_loses_nothing() {
    let link = code_of("timmy\n@....\n.....\n....e");
    let mut ahead = Tab::open(&link);
    let [mut behind, mut stale] = [(); 2].map(|()| Tab::on(&ahead.memory, &link, START));
    let further = ahead.play("e e e").code();
    behind.send(DialogKind::Settings).send(Intent::Refresh);
    assert!(
        behind.code() == further
            && behind.message().contains("caught up")
            && behind.page.dialog_view().is_some()
    );
    let listed = stale.play("s").read("games");
    assert!(listed.contains(" 3 moves") && listed.contains(" 1 move"), "{listed}");
}

#[test]
fn two_tabs_each_finish_a_game_and_both_count() {
    let mut first = Tab::open("wumpus");
    let mut second = Tab::on(&first.memory, "wumpus", START + 77);
    first.advance(1);
    second.menu("New game").press("start").lose();
    assert_has(&first.win().read("statistics"), "Tally: 1 kill, 0 falls, eaten 1 time.");
}

#[test]
fn the_records_follow_a_game_that_another_tab_has_finished_since_they_were_read() {
    let mut first = Tab::open("timmy");
    let link = first.advance(1).code();
    assert!(first.results().is_empty());
    Tab::on(&first.memory, &link, START + 1000).win();
    assert_eq!(first.results().len(), 1);
}
