//! Flags on grass that Timmy must first walk up to.

use super::*;
use crate::model::grid::Dir;

const FIELD: &str = "timmy\n@ss*.\nsss.e";

fn flags_the_mine(tab: &Tab) -> bool {
    tab.picture().scene.tiles[tab.cell("D1")].is_flagged_mine()
}

#[test]
fn an_armed_flag_lights_the_edge_of_the_cleared_ground_and_walks_to_the_cell_that_is_picked() {
    let mut tab = Tab::open(&code_of(FIELD));
    assert_eq!(tab.press("flag").picture().targets, Some(vec![tab.cell("D1"), tab.cell("D2")]));
    let moves = tab.tap("D1").session().moves().to_vec();
    assert!(matches!(moves[..], [Action::Step(_), Action::Step(_), Action::Flag(_)]), "{moves:?}");
    assert!(flags_the_mine(&tab) && !tab.picture().aiming);
    assert!(tab.command_by(Device::Touch, Command::Undo).session().moves().is_empty());
}

#[test]
fn the_card_a_right_click_and_the_cursor_flag_from_afar_too() {
    let open = || Tab::open(&code_of(FIELD));
    assert!(flags_the_mine(open().hold("D1").press("card-aim")));
    let right_click = Command::Point { at: open().cell("D1"), aimed: true };
    assert!(flags_the_mine(open().command_by(Device::Mouse, right_click)));

    let mut tab = open();
    tab.key("KeyP").key("ArrowRight").key("ArrowRight").key("ArrowRight").key("KeyF");
    assert_has(&tab.message(), "Walk over and flag D1?");
    assert!(flags_the_mine(tab.key("Enter")));
}

#[test]
fn grass_that_no_cleared_ground_touches_puts_the_flag_away_and_moves_nobody() {
    let mut tab = Tab::open(&code_of(FIELD));
    let message = tab.press("flag").tap("E1").message();
    assert_eq!(message, "Flag put away. A flag goes on grass at the edge of the cleared ground.");
    assert!(tab.session().moves().is_empty());
}

#[test]
fn in_strict_the_walk_is_made_and_the_flag_waits_for_a_second_tap() {
    let mut tab = Tab::open(&code_of("timmy\nstrict: 1\n@ss*.\nsss.e"));
    assert_has(&tab.press("flag").tap("D1").message(), "Have you proved it?");
    assert_eq!(tab.session().moves().len(), 2);
    assert!(matches!(tab.tap("D1").session().moves().last(), Some(Action::Flag(_))));
}

#[test]
fn flagging_that_is_kept_on_outlasts_the_walk() {
    let mut tab = Tab::open(&code_of("timmy\n@ss*.\nsss*e"));
    assert!(flags_the_mine(tab.key("Shift+KeyF").tap("D1")) && tab.picture().aiming);
}

#[test]
fn with_no_flag_left_nobody_walks() {
    let mut tab = Tab::open(&code_of("timmy\nflags: 1\n@*s*.\nsss.e"));
    assert_eq!(tab.act(Action::Flag(Dir::E)).press("flag").message(), "No flags are left.");
    assert!(!tab.hold("D1").button_ids().contains(&"card-aim".to_owned()));
}

#[test]
fn flagging_that_has_spent_the_last_flag_says_so() {
    let mut tab = Tab::open(&code_of("timmy\nflags: 1\n@*s*.\nsss.e"));
    assert_has(&tab.key("Shift+KeyF").tap("B1").tap("D1").message(), "No flags are left.");
}

#[test]
fn in_strict_a_right_click_on_far_grass_opens_its_card() {
    let mut tab = Tab::open(&code_of("timmy\nstrict: 1\n@ss*.\nsss.e"));
    tab.command_by(Device::Mouse, Command::Point { at: tab.cell("D1"), aimed: true });
    assert!(tab.session().moves().is_empty() && tab.panel().card.is_some());
}
