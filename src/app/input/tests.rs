use super::command::Command;
use super::keys::{KeyPress, Keymap};
use super::taps::{Tap, TapGuard};
use crate::games::game::Kind;
use crate::model::grid::Dir;

const EAST: Command = Command::Step(Dir::E);

fn key(code: &str, character: &str) -> KeyPress {
    KeyPress { code: code.into(), character: character.into(), ..KeyPress::default() }
}

#[test]
fn keys_go_by_position_and_chords_by_character() {
    let key = |code, character, shift, control| {
        Keymap::default().command(&KeyPress { shift, control, ..key(code, character) }, Kind::Timmy.spec())
    };
    assert_eq!(key("KeyK", "K", false, false), Some(Command::Step(Dir::E)), "Caps Lock");
    assert_eq!(key("KeyW", "z", false, false), Some(Command::Step(Dir::N)), "AZERTY");
    assert_eq!(key("KeyW", "z", false, true), Some(Command::Undo), "AZERTY");
    assert_eq!(key("KeyZ", "w", false, true), None, "the browser's own chord");
    assert_eq!(key("KeyZ", "Я", true, true), Some(Command::Redo), "Russian");
    assert_eq!(key("Comma", ";", true, false), Some(Command::Aim(Dir::SE)), "German");
    assert_eq!(key("KeyM", "?", true, false), Some(Command::Aim(Dir::S)), "AZERTY");
    assert_eq!(key("Slash", "?", true, false), Some(Command::Help));
    assert_eq!(key("Numpad9", "PageUp", true, false), Some(Command::Aim(Dir::NE)));
    let corners = ["Home", "End", "PageUp", "PageDown"].map(|code| key(code, code, false, false));
    assert_eq!(corners, [Dir::NW, Dir::SW, Dir::NE, Dir::SE].map(|dir| Some(Command::Step(dir))));
    assert_eq!(key("Numpad0", "0", false, false), None);
}

#[test]
fn a_rebound_key_replaces_the_letters_and_leaves_its_old_job() {
    let mut keymap = Keymap::default();
    assert!(keymap.rebind("n", "KeyG") && !keymap.rebind("n", "Enter"));
    let command = |keymap: &Keymap, code| keymap.command(&key(code, ""), Kind::Bugs.spec());
    let north = Some(Command::Step(Dir::N));
    assert_eq!(["KeyG", "KeyU", "ArrowUp"].map(|code| command(&keymap, code)), [north, None, north]);
    keymap.letters_off = true;
    assert_eq!(["KeyG", "ArrowUp"].map(|code| command(&keymap, code)), [None, north]);
}

#[test]
fn windows_shift_on_the_numpad_is_told_by_num_lock() {
    let command = |character, num_lock| {
        Keymap::default().command(&KeyPress { num_lock, ..key("Numpad6", character) }, Kind::Timmy.spec())
    };
    assert_eq!(
        [command("ArrowRight", true), command("6", true), command("ArrowRight", false)],
        [Command::Aim(Dir::E), EAST, EAST].map(Some)
    );
}

#[test]
fn a_control_that_has_just_appeared_takes_no_tap_meant_for_another() {
    let admitted = |taps: &[(&'static str, f64, f64)], stays: bool| {
        let mut guard = TapGuard::new();
        let mut tap = |&(control, x, time): &(_, f64, f64)| {
            guard.admits(Tap { control, spot: (x, 0.0), time }, |_| {
                Some(if stays { taps[0].0 } else { control })
            })
        };
        taps.iter().filter(|each| tap(each)).count()
    };
    assert_eq!(admitted(&[("next", 0.0, 0.0), ("teleport", 5.0, 150.0)], false), 1);
    assert_eq!(admitted(&[("next", 0.0, 0.0), ("teleport", 5.0, 450.0)], false), 2, "a deliberate tap");
    assert_eq!(admitted(&[("next", 0.0, 0.0), ("hint", 90.0, 50.0)], false), 2, "another place");
    assert_eq!(admitted(&[("A1", 0.0, 0.0), ("B1", 20.0, 50.0)], true), 2, "quick play");
    let drumming = [("stay", 0.0, 0.0), ("stay", 0.0, 500.0), ("next", 0.0, 1000.0), ("next", 0.0, 1500.0)];
    assert_eq!(admitted(&drumming, false), 2);
}
