//! The options from the classics, at the table.

use super::*;
use crate::model::grid::Dir;
use crate::model::options::Offer;

#[test]
fn every_twist_is_dealt_from_the_dialog_won_and_counted_in_a_row_of_its_own() {
    for kind in Kind::ALL {
        for twist in kind.spec().options.iter().filter(|option| matches!(option.offer, Offer::Twist(_))) {
            let mut tab = Tab::open(kind.word());
            tab.menu("New game").set(&format!("new-{}", twist.name), "on").press("start");
            assert_eq!(tab.win().reload().panel().status, Status::Won);
            assert_has(&tab.read("statistics"), &format!(", {} 1 1 1 3", say((twist.title)(1))));
            assert_has(&tab.send(Command::Help).text(), &say(twist.wording.unwrap().about));
        }
    }
}

#[test]
fn an_arrow_is_traced_taken_back_and_loosed_only_when_asked() {
    let mut tab = Tab::open(&code_of("wumpus\nrange: 3\narrows: 2\n@p....\n.w....\n......\n......"));
    tab.send(Command::Verb(Control::Aim)).tap("B1").tap("C1");
    assert_has(&tab.spoken, "Shoot east, east, to C1.");
    assert_has(&tab.send(Command::Step(Dir::S)).send(Command::Step(Dir::W)).message(), "3 rooms at most");
    assert_has(
        &tab.send(Command::Undo).send(Command::Undo).send(Command::Step(Dir::W)).message(),
        "loops back",
    );
    assert_eq!(tab.send(Command::Cancel).session().moves(), []);
    tab.play("shoot-w-w").reload().send(Command::Undo).reload().send(Command::Redo);
    assert_eq!(tab.session().moves(), [parse_action("shoot-w-w").unwrap()]);
    tab.send(Command::Undo).send(Command::Aim(Dir::E)).tap("B2").tap("B2");
    assert_eq!(tab.panel().status, Status::Won);
    assert_has(&tab.read("games"), "1 move,");
}

#[test]
fn the_guard_holds_a_spray_that_a_fast_bug_would_punish() {
    let mut tab = Tab::open(&code_of("bugs\n@b\n..\nf."));
    assert_has(&tab.play("spray").message(), "A bug would catch you");
}
