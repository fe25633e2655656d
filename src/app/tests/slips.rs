//! Particular slips that must not end a game. `any_input.rs` looks for others of their kind.

use super::*;
use crate::app::picture::{Remark, Safety};
use crate::model::grid::Dir;

fn moves_made(tab: &Tab) -> usize {
    tab.session().moves().len()
}

fn moves_since(tab: &Tab, before: usize) -> Vec<Action> {
    tab.session().moves()[before..].to_vec()
}

#[test]
fn a_tap_after_a_hold_never_steps_and_the_cards_own_button_flags() {
    let code = "t1-em1s0e28h-5-zq3z93r";
    let mut tab = Tab::open(code);
    assert!(!tab.hold("B3").spoken.contains("again"));
    assert_eq!(tab.tap("B3").code(), code);
    tab.hold("B3").press("card-aim");
    assert!(matches!(moves_since(&tab, 1)[..], [Action::Flag(_)]));
}

#[test]
fn a_cell_that_was_called_deadly_is_drawn_so_and_held_on_the_board_and_on_the_pad() {
    let code = "t1-2bz0x2zs-15-z953vsr";
    let ask = || {
        let mut tab = Tab::open(code);
        tab.change_setting("set-pad", "on").hold("C3").press("card-why");
        assert!(tab.message().starts_with("Deadly."));
        assert_eq!((tab.picture().goal, tab.picture().goal_safety), (Some(tab.cell("C3")), Safety::Deadly));
        tab
    };
    let mut tab = ask();
    assert_eq!(tab.tap("C3").message(), "That cell has been shown to be deadly. Tap again to go ahead.");
    assert_eq!(tab.tap("C3").panel().status, Status::Lost);

    assert_eq!(ask().double_tap_button("pad-s").code(), code);
    let mut tab = ask();
    assert_eq!(tab.menu("menu-why").double_tap_button("pad-s").code(), code);
}

#[test]
fn a_look_or_the_odds_put_the_arrow_away() {
    let link = code_of("wumpus\n@.....\n......\n...w..\n......");
    let mut tab = Tab::open(&link);
    assert!(tab.key("KeyF").key("KeyL").message().starts_with("Arrow put away."));
    assert_eq!(tab.key("ArrowRight").session().moves(), [Action::Step(Dir::E)]);

    let mut tab = Tab::open(&link);
    assert!(tab.press("shoot").menu("menu-odds").message().starts_with("Arrow put away."));
    assert_eq!(tab.tap("B1").session().moves(), [Action::Step(Dir::E)]);
}

#[test]
fn flagging_that_is_kept_on_outlasts_a_hint_and_ends_aloud() {
    let mut tab = Tab::open(&code_of("timmy\n@..\n..*\n..e"));
    assert!(tab.key("KeyF").press("keep-flagging").key("KeyG").picture().aiming);
    assert_eq!(tab.key("KeyF").message(), "Flag put away.");
    assert!(!tab.picture().aiming);
    assert_eq!(tab.key("KeyK").session().moves(), [Action::Step(Dir::E)]);
}

#[test]
fn flagging_that_is_kept_on_outlasts_stricts_second_tap() {
    let mut tab = Tab::open(&code_of("timmy\nstrict: 1\n@*.e\nss..\nss.."));
    tab.key("Shift+KeyF").tap("B1").tap("B1");
    assert_eq!((tab.session().moves(), tab.picture().aiming), (&[Action::Flag(Dir::E)][..], true));
}

#[test]
fn a_step_that_strict_has_held_is_held_again_once_it_is_shown_to_be_deadly() {
    let link = code_of("timmy\nstrict: 1\n@*.e\nss..\nss..");
    let mut tab = Tab::open(&link);
    assert_eq!(tab.tap("B1").menu("menu-odds").tap("B1").code(), link);
    assert_has(&tab.message(), "shown to be deadly");
}

#[test]
fn a_double_tap_teleports_once_and_shoots_with_no_step_after_it() {
    let mut tab = Tab::open("b1-2c0c10z2v918-ze2mzv2");
    assert_eq!(tab.double_tap_button("teleport").session().moves(), [parse_action("teleport").unwrap()]);

    let mut tab = Tab::open("w1-0210z0x2zs-10-za1w648");
    let before = moves_made(&tab);
    tab.change_setting("set-pad", "on").press("shoot").double_tap_button("pad-e");
    assert_eq!(moves_since(&tab, before), [Action::shoot(Dir::E)]);
}

#[test]
fn the_first_room_of_a_hinted_shot_is_guarded_and_the_path_stays_while_the_arrow_is_traced() {
    let code = "w1-j1100edbqxd-011002300-z5qv4mc";
    let mut tab = Tab::open(code);
    let shot = tab.session().game().hint().unwrap().action;
    let first_room = tab.picture().scene.target(Action::Step(shot.dirs()[0])).unwrap().to_string();
    tab.press("hint").command(Command::ShowMove);
    assert_eq!(tab.tap(&first_room).code(), code);
    assert_has(&tab.message(), "Tap again to go ahead.");

    let is_drawn = |tab: &Tab| tab.picture().moves.contains(&(shot, Remark::Advised));
    assert!(is_drawn(tab.press("shoot")));
    assert!(is_drawn(tab.tap(&first_room)));
}

#[test]
fn turning_off_the_guard_against_bugs_leaves_stricts_second_tap() {
    let link = code_of("timmy\nstrict: 1\n@.\n*e");
    let mut tab = Tab::open(&link);
    assert_eq!(tab.change_setting("set-guard", "off").tap("B1").code(), link);
    assert_eq!(tab.message(), "Have you proved it? Tap again to go ahead.");
}

#[test]
fn the_help_says_that_keys_go_by_position() {
    assert_has(&Tab::open("timmy").key("F1").text(), "Keys go by their position.");
}

#[test]
fn enter_after_a_win_starts_the_next_game_whatever_dialog_was_open_before() {
    let mut tab = Tab::open("timmy");
    tab.key("F1").send(Intent::Close).win().key("Enter");
    assert!(tab.page.dialog_view().is_none() && moves_made(&tab) == 0);
}

#[test]
fn nothing_on_a_board_of_the_daily_leads_to_an_unrelated_game() {
    let mut tab = Tab::open("timmy-daily");
    let start = tab.session().setup().clone();
    let mut intents: Vec<Intent> = tab.buttons().into_iter().map(|button| button.intent).collect();
    intents.extend(tab.panel().title_intent);
    intents.extend(tab.send(DialogKind::Menu).buttons().into_iter().map(|button| button.intent));
    for intent in intents {
        tab.visit("timmy-daily").send(intent.clone());
        assert!(tab.page.dialog_view().is_none_or(|dialog| dialog.id != "new"), "{intent:?}");
        assert!(tab.page.table().is_none_or(|table| *table.session().setup() == start), "{intent:?}");
    }
}

#[test]
fn after_a_clue_is_held_a_safe_tap_moves_and_a_risky_one_is_asked_for_again() {
    let mut tab = Tab::open(&code_of("timmy\n@*..\nss.e"));
    assert_has(&tab.hold("A2").message(), "Tap it again to clear this.");
    assert!(tab.tap("A2").picture().reach.is_empty() && tab.hold("A2").session().moves().is_empty());
    assert_has(&tab.tap("B1").message(), "only cleared the tint");
    assert!(tab.session().moves().is_empty());
    assert_eq!(tab.hold("A2").tap("B2").session().moves().len(), 1);
}

#[test]
fn the_card_of_far_grass_says_why_it_has_no_flag() {
    let mut tab = Tab::open(&code_of("timmy\n@*..\nss.e"));
    assert_has(&tab.hold("D1").message(), "To flag it, walk next to it.");
    assert!(!tab.command(Command::Cancel).hold("B1").message().contains("walk next to it"));
}

#[test]
fn a_tap_on_undo_takes_back_all_that_one_tap_did_and_a_key_one_move() {
    let mut tab = Tab::open(&code_of("timmy\n@....*\n.....e"));
    let tap = |tab: &mut Tab, command| moves_made(tab.command_by(Device::Touch, command));
    assert_eq!(moves_made(tab.tap("A2").tap("D2")), 4);
    assert_eq!([Command::Undo, Command::Redo].map(|command| tap(&mut tab, command)), [1, 4]);
    assert_eq!(moves_made(tab.key("Backspace").key("Backspace")), 2);
    // A new move from the middle of the walk stands alone.
    assert_eq!(moves_made(tab.key("ArrowLeft")), 3);
    assert_eq!(tap(&mut tab, Command::Undo), 2);
}
