//! The words fit what is on show.

use super::*;
use crate::app::dialogs::settings::SettingsIntent;
use crate::app::table::Table;
use crate::games::deal::Deal;
use crate::lab::samples;
use crate::model::options::Level;
use crate::model::rng::Rng;
use regex::Regex;

#[track_caller]
fn assert_never_says(tab: &Tab, part: &str) {
    for words in [tab.message(), tab.spoken.clone()] {
        assert!(!words.contains(part), "{part:?} is in {words:?}");
    }
}

#[test]
fn a_cornered_player_is_given_one_piece_of_advice() {
    let rng = &mut Rng::new(1);
    let (mut ordered, mut warned) = (0, 0);
    for _ in 0..60 {
        let mut session = samples::dealt(&Deal::new(Kind::Bugs, Level::Moderate), rng);
        for _ in 0..20 {
            if session.game().known().scene().last_resort.is_none() {
                samples::stroll(&mut session, 1, rng);
            }
        }
        let tab = Tab::open(&session.code());
        for words in [tab.message(), tab.spoken] {
            let (has_order, has_warning) = (words.contains("No step is safe"), words.contains("win is gone"));
            assert!(!(has_order && has_warning), "{words}");
            if session.game().known().scene().last_resort.is_some() {
                ordered += usize::from(has_order);
                warned += usize::from(has_warning);
            }
        }
    }
    assert!(ordered > 0 && warned > 0, "{ordered} and {warned}");
}

#[test]
fn a_lost_board_that_stands_alone_says_nothing_of_a_run() {
    for address in ["bugs-trail-12", "bugs-daily"] {
        let mut tab = Tab::open(address);
        tab.change_setting("set-guard", "off").lose();
        assert_never_says(&tab, "run");
        assert_never_says(tab.reload(), "run");
    }
}

#[test]
fn a_hinted_puzzle_says_nothing_of_stars() {
    for kind in Kind::ALL {
        let mut tab = Tab::open(&format!("{}-puzzles", kind.word()));
        assert_never_says(tab.press("hint").solve(), "star");
        assert_eq!(tab.panel().stars, None);
    }
}

#[test]
fn a_two_star_win_says_why() {
    let cases = [
        ("timmy\n@.e\n*..", "e e", "Move 1 was not certain"),
        ("timmy\n@.e\n*..", "flag-e e e", "A flag on a safe cell"),
        ("bugs\nb@....", "e spray", "which you missed on move 1"),
    ];
    for (board, moves, reason) in cases {
        let mut tab = Tab::open(&code_of(board));
        assert_eq!(tab.play(moves).panel().stars, Some(2), "{board}");
        assert_has(&tab.message(), reason);
        assert_has(&tab.spoken, reason);
        assert_has(&tab.reload().message(), reason);
    }
}

#[test]
fn the_words_after_a_strict_loss_are_about_the_layout_on_show() {
    let mut tab = Tab::open("w1-6100z0x2zs-22-zhyd92b");
    let shot = tab.picture().scene.move_at(tab.cell("D7"), true).unwrap();
    assert!(tab.act(shot).picture().proof.is_some());
    assert_has(&tab.message(), "The faint pieces");
    assert_never_says(&tab, "The Wumpus was in");

    // The terminal prints a table that has just been laid.
    let shown = Table::ready(tab.session());
    assert_eq!(shown.picture(None).proof, tab.picture().proof);
    assert_eq!(say(&shown.words().message), say(tab.panel().caption.text));

    assert!(tab.press("flip").picture().proof.is_none());
    assert_never_says(&tab, "ghosts");
    assert_never_says(tab.key("Escape"), "ghosts");
}

#[test]
fn the_boards_spoken_help_names_the_players_own_keys() {
    let mut tab = Tab::open("timmy");
    tab.send(DialogKind::Settings).press("key-hint").send(SettingsIntent::TakeKey("KeyL".into()));
    let help = say(tab.send(Intent::Close).panel().instructions);
    assert!(help.contains("L gives a hint") && !help.contains("describes your surroundings"), "{help}");
    assert!(!say(tab.change_setting("set-letters", "off").panel().instructions).contains("hint"));
}

#[test]
fn holding_a_far_clue_tells_what_it_covers() {
    let mut tab = Tab::open(&code_of("timmy\n@sss*\n....e"));
    let right_click = Command::Point { at: tab.cell("D1"), aimed: true };
    for command in [Command::OpenCard(tab.cell("D1")), right_click] {
        assert_has(
            &tab.key("Escape").command_by(Device::Mouse, command).message(),
            "1 mine touches this cell.",
        );
        assert_never_says(&tab, "out of range");
    }
}

/// Whether it takes "a" or "an" depends on the number: "a 10% risk", but "an 11% risk".
#[test]
fn no_english_sentence_has_an_article_before_a_variable() {
    let article = Regex::new(r"\b[Aa]n? \{ \$").unwrap();
    for file in std::fs::read_dir("assets/locales/en").unwrap() {
        for line in std::fs::read_to_string(file.unwrap().path()).unwrap().lines() {
            assert!(!article.is_match(line), "{line}");
        }
    }
}

#[test]
fn the_editor_says_that_an_unfair_board_of_bugs_takes_a_teleport() {
    assert_has(&Tab::edit_board("bugs\nspray: 0\n@b\nb.").message(), "cannot be won without a teleport");
}

#[test]
fn strict_has_no_teleport_to_offer() {
    let mut tab = Tab::open("bugs");
    assert_has(&tab.menu("New game").set("new-safe-teleports", "on").text(), "Safe teleports");
    assert!(!tab.set("new-strict", "on").text().contains("Safe teleports"));
    assert!(!tab.press("start").subtitle().contains("Safe teleports"));
    for ids in [tab.button_ids(), Tab::open(&code_of("bugs\nsafe: 1\nstrict: 1\n@..b\n...b")).button_ids()] {
        assert!(ids.iter().all(|id| !id.contains("teleport")), "{ids:?}");
    }
}
