//! Missteps that come back as puzzles.

use super::*;
use crate::lab::samples::odds;
use crate::model::grid::Dir;

/// B1 is proved to be a mine, and stepping on it loses.
const PROVED_MINE: &str = "timmy\n@*.e\nss..\nss..";

impl Tab {
    /// Solves a misstep with the coach's moves.
    #[track_caller]
    pub fn mend(&mut self) -> &mut Self {
        while self.panel().phase == Phase::Play {
            let before = self.code();
            self.advance(1);
            assert_ne!(self.code(), before, "{}", self.message());
        }
        assert!(self.message().starts_with("Solved!"), "{}: {}", self.code(), self.message());
        self
    }

    fn lose_by_waiting(&mut self) -> &mut Self {
        for _ in 0..20 {
            self.play("stay");
        }
        assert_eq!(self.panel().status, Status::Lost);
        self
    }
}

fn next_day_after_stepping_on_a_proved_mine() -> Tab {
    let mut tab = Tab::open(&code_of(PROVED_MINE));
    tab.play("e").now.time += DAY;
    tab.visit("missteps");
    tab
}

#[test]
fn a_lost_strict_cave_comes_back_and_one_that_makes_no_puzzle_blocks_nothing() {
    let lost = "w1-62000jqc8g-11201032-z8gjrpw";
    let mut tab = Tab::open("");
    assert_eq!(tab.play_through(lost).panel().status, Status::Lost);
    let codes: Vec<String> = tab.library.missteps().into_iter().map(|misstep| misstep.code).collect();
    assert_eq!(codes, ["w1-62000jqc8g-1120103-z29xrcc"]);
    tab.library.add_misstep(lost);
    tab.now.time += DAY;
    tab.visit("missteps").mend().next();
    assert_eq!(tab.library.missteps_due(), []);
    assert_eq!(tab.library.missteps()[0].times_solved, 1);
}

#[test]
fn a_position_with_no_sure_answer_never_comes_back_and_a_stored_one_is_dropped_with_a_word() {
    let start = "b1-0c0c50cmnv9v-z0w7y3p";
    let mut tab = Tab::open(start);
    assert_eq!(tab.insist(Action::Step(Dir::N)).panel().status, Status::Lost);
    assert_eq!(tab.library.missteps(), []);

    tab.library.add_misstep(start);
    tab.now.time += DAY;
    assert_eq!(tab.visit("missteps").address, "puzzles");
    assert_has(&tab.notice, "has no sure answer");
    assert_eq!(tab.library.missteps(), []);
}

#[test]
fn a_teleport_solves_no_misstep() {
    let mut tab = Tab::open("bugs");
    tab.change_setting("set-guard", "off").lose_by_waiting().now.time += DAY;
    let code = tab.visit("missteps").code();
    assert!(tab.play("teleport").message().starts_with("Not that one."), "{}", tab.message());
    assert_eq!(tab.code(), code);
}

#[test]
fn flagging_the_proved_mine_is_progress_and_puts_the_flag_away() {
    let mut tab = next_day_after_stepping_on_a_proved_mine();
    let risks = odds(tab.session().game().known());
    let (mine, _) = risks.into_iter().find(|&(_, risk)| risk == Some(1.0)).unwrap();
    tab.press("flag").tap(&mine.to_string());
    assert_has(&tab.message(), "Right, that is a mine.");
    assert!(!tab.picture().aiming && tab.picture().scene.tiles[mine].figure.is_some());
    assert_has(&tab.mend().message(), "It comes back on 29 Dec 2026.");
}

#[test]
fn a_misstep_is_still_to_do_after_a_walk_over_known_ground_and_is_solved_with_its_reason_and_its_date() {
    let mut tab = next_day_after_stepping_on_a_proved_mine();
    assert_has(&tab.subtitle(), "1 to put right");
    assert!(tab.play("s").message().starts_with("You already knew that was safe"), "{}", tab.message());
    assert_has(&tab.subtitle(), "1 to put right");

    let solved = tab.mend().message();
    assert_eq!(solved, "Solved! Technique: One number. It comes back on 29 Dec 2026.");
    assert_has(&tab.subtitle(), "All done");
    assert!(tab.press("show-proof").picture().proof.is_some());
}
