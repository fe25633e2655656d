//! The pause before the last step of a walk, and the setting that turns it off.

use super::*;

const FIELD: &str = "timmy\n@ss*..\nsss...\nsss*.e";

fn place(tab: &Tab) -> String {
    tab.picture().scene.hero.to_string()
}

fn without_pause(board: &str) -> Tab {
    let mut tab = Tab::open(&code_of(board));
    tab.change_setting("set-pause", "off");
    tab
}

#[test]
fn a_pause_offers_to_be_the_last_and_the_choice_outlasts_a_reload_and_a_backup() {
    let mut tab = Tab::open(&code_of(FIELD));
    assert_has(&tab.tap("D2").message(), "On a long walk");
    let paused = tab.code();
    assert_has(&tab.press("Don’t pause next time").message(), "You can change this in Settings.");
    assert_eq!(tab.code(), paused);
    assert_eq!(place(tab.reload().tap("A1").tap("D2")), "D2");
    assert_eq!(place(tab.command_by(Device::Touch, Command::Undo)), "A1");

    let mut other = Tab::open("");
    assert!(!other.import(tab.backup()).library.settings().pause);
}

#[test]
fn with_no_pause_a_walk_still_stops_for_a_mark_for_strict_and_for_a_tap_deep_in_the_grass() {
    let mut tab = without_pause(FIELD);
    assert_has(&tab.hold("D1").press("card-mine").tap("D1").message(), "You marked that cell");
    let mut tab = without_pause(&FIELD.replace("timmy", "timmy\nstrict: 1"));
    assert_has(&tab.tap("D1").message(), "Have you proved it?");
    let mut tab = without_pause("timmy\n@..*e");
    assert_eq!(place(tab.tap("D1")), "C1");
    assert!(!tab.button_ids().contains(&"stop-pausing".to_owned()));
}

#[test]
fn with_no_pause_the_hunter_enters_a_dark_room_and_keys_still_stop_outside() {
    let enter = |device| {
        let mut tab = without_pause("wumpus\n@.......\n........\n..w.....\n........\n........\n........");
        let at = tab.play("e e w w").cell("D1");
        place(tab.command_by(device, Command::Point { at, aimed: false }))
    };
    assert_eq!([Device::Touch, Device::Keyboard].map(enter), ["D1", "C1"]);
}
