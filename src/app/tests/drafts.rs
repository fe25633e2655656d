//! The editor acts only on finished input, and its fields show the draft as it is.

use super::*;
use crate::app::intent::Drag;
use crate::app::view::{Entry, Typed};

fn mines(tab: &Tab) -> Vec<String> {
    tab.session().setup().board().marks.find(b'*').iter().map(ToString::to_string).collect()
}

fn drag(tab: &mut Tab, from: &str, to: &str, starts_stroke: bool) {
    tab.send(Intent::Drag(Drag { from: tab.cell(from), to: tab.cell(to), starts_stroke }));
}

#[track_caller]
fn finished_number(tab: &Tab, id: &str) -> String {
    let Entry::Typed(Typed::FinishedNumber, value, _) = tab.field(id).entry else {
        panic!("{id} would be sent before it is finished")
    };
    value
}

#[test]
fn a_size_applies_when_it_is_finished_and_cuts_only_what_lies_outside_it() {
    let mut tab = Tab::edit_board(include_str!("../../../tests/fixtures/drafts/resize-22-wide.txt"));
    assert_eq!(finished_number(tab.press("to-board"), "edit-width"), "22");
    assert_eq!(mines(tab.set("edit-width", "16")), ["I1", "E2", "M2", "B3", "H3", "P3"]);
    assert_eq!(mines(tab.send(Intent::Close).press("undo")).len(), 8);
}

#[test]
fn a_quick_stroke_has_no_gaps_and_is_one_edit() {
    let mut tab = Tab::edit_board(include_str!("../../../tests/fixtures/drafts/drag-blank.txt"));
    tab.press(&format!("brush-{}", b'*'));
    drag(&mut tab, "A3", "D3", true);
    drag(&mut tab, "D3", "J3", false);
    let first_stroke = mines(&tab);
    assert_eq!(first_stroke, ["A3", "B3", "C3", "D3", "E3", "F3", "G3", "H3", "I3", "J3", "J5"]);

    // This one starts on cells that it does not change.
    drag(&mut tab, "A3", "B3", true);
    drag(&mut tab, "B3", "D5", false);
    drag(&mut tab, "D5", "E5", false);
    assert_eq!(mines(&tab).len(), first_stroke.len() + 3);
    assert_eq!(mines(tab.press("undo")), first_stroke);
    assert_eq!(mines(tab.press("undo")), ["J5"]);
    assert!(!tab.button("undo").is_enabled);
    assert_eq!(mines(tab.press("redo")), first_stroke);
}

#[test]
fn a_refused_change_is_told_in_a_sentence_and_leaves_its_field_as_the_draft_is() {
    let mut tab = Tab::edit_board("wumpus\narrows: 3\n@...\n...w");
    tab.press("to-board").set("edit-strict", "on");
    assert!(tab.notice.starts_with("That change was not made. Strict takes"), "{}", tab.notice);
    assert!(matches!(tab.field("edit-strict").entry, Entry::Switch(false, _)));
    assert!(tab.effects.contains(&Effect::Redraw));

    let mut tab = Tab::edit_board("timmy\n@.\n.e");
    tab.press("to-board").set("edit-width", "1").set("edit-height", "1");
    assert!(tab.notice.starts_with("That change was not made, since after it the board has no exit"));
    for refused in ["1", "0", "", "two", "999"] {
        assert!(tab.set("edit-height", refused).notice.ends_with('.'));
        assert_eq!(finished_number(&tab, "edit-height"), "2");
    }
    assert_eq!(tab.set("edit-height", "3").notice, "");
}

#[test]
fn a_title_in_any_script_outlasts_a_file_a_link_a_replay_and_the_editor() {
    for title in ["👩\u{200d}🚀 on the moon", "می\u{200c}خواهم"] {
        let mut tab = Tab::open("timmy-edit");
        let file = tab.press("to-board").set("edit-title", title).press("edit-download").downloaded();
        let challenge = tab.press("edit-send").text();

        let mut friend = Tab::open("");
        friend.send(Intent::OpenFile(file.clone().into())).advance(1);
        let replay = friend.menu("menu-replay").text();
        let finished_replay = friend.send(Intent::Close).win().menu("menu-replay").text();
        assert_eq!(friend.menu("menu-edit").press("to-board").press("edit-download").downloaded(), file);

        for shared in [&file, &challenge, &replay, &finished_replay] {
            let text = shared.split(" | ").next().unwrap();
            let mut other = Tab::open("");
            assert_eq!(
                say(other.send(Intent::OpenFile(text.into())).reload().panel().title),
                title,
                "{text}"
            );
        }
    }
}
