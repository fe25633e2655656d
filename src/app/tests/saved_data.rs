//! Saved work, where storage is full, the clock is wrong, or something comes in from elsewhere.

use super::*;
use crate::app::screens::home::HomeIntent;
use crate::record::backup::Backup;
use std::collections::BTreeMap;

fn backup_in(json: &str) -> Backup {
    let backup: serde_json::Value = serde_json::from_str(json).unwrap();
    let entries: BTreeMap<String, String> = serde_json::from_value(backup["entries"].clone()).unwrap();
    Backup { entries: entries.into_iter().collect() }
}

fn fill_storage(tab: &Tab) {
    tab.memory.limit.set(Some(tab.memory.bytes()));
}

#[test]
fn the_not_saved_mark_lasts_on_every_screen_and_leads_to_an_export_and_to_making_room() {
    let mut tab = Tab::open("timmy");
    for _ in 0..12 {
        tab.win().next();
    }
    fill_storage(&tab);
    assert!(!tab.page.view().has_unsaved);
    tab.visit("bugs-trail-1").win().visit("timmy-puzzles").solve();
    let rows = tab.visit("timmy-edit").paint(b'*', "G1").rows();
    for address in ["", "wumpus", "day", "daily", "trail", "puzzles", "edit", "statistics", "games"] {
        assert!(tab.visit(address).send(Intent::Refresh).page.view().has_unsaved, "#{address}");
    }

    tab.send(DialogKind::Unsaved).press("export");
    let Some(Effect::DownloadBackup { backup, .. }) = tab.effects.first().cloned() else {
        panic!("nothing was exported")
    };
    let mut elsewhere = Tab::open("");
    elsewhere.import(backup);

    tab.press("make-room");
    while tab.page.view().has_unsaved {
        let oldest = tab.buttons().into_iter().rfind(|button| button.id.starts_with("remove"));
        tab.send(oldest.expect("there is a game left to remove").intent);
    }
    for tab in [tab.reload(), &mut elsewhere] {
        assert_eq!(tab.library.trail_stars(Kind::Bugs)[0], 3);
        assert_eq!(tab.library.puzzle_rating(Kind::Timmy).tries().len(), 1);
        assert_eq!(tab.visit("edit").rows(), rows);
    }
}

#[test]
fn the_address_holds_the_board_of_a_draft_for_as_long_as_it_is_not_stored() {
    let mut tab = Tab::open("timmy-edit");
    let stored_address = tab.paint(b'*', "G1").address.clone();
    fill_storage(&tab);
    tab.press("to-board").set("edit-title", "No room for me").send(Intent::Close);
    let rows = tab.paint(b'*', "G2").rows();
    let reloaded = Tab::on(&tab.memory, &tab.address, tab.now.time);
    assert_eq!((reloaded.rows(), say(reloaded.panel().title)), (rows.clone(), "No room for me".into()));

    // It is the same after a visit to another screen.
    tab.visit("").visit("edit");
    assert_eq!(Tab::on(&tab.memory, &tab.address, tab.now.time).rows(), rows);

    tab.memory.limit.set(None);
    assert_eq!(tab.send(Intent::Refresh).address, stored_address);
    assert_eq!(tab.reload().rows(), rows);
}

#[test]
fn a_draft_that_was_edited_on_two_devices_can_be_opened_in_both_versions() {
    let mut home = Tab::open("timmy-edit");
    let mut away = Tab::on(&Memory::default(), "", START + 60_000);
    away.import(home.paint(b'*', "G1").backup()).visit("edit");
    let ours = home.paint(b'*', "G2").rows();
    let theirs = away.paint(b'*', "G3").rows();
    home.now = away.now;
    assert_has(&home.import(away.backup()).text(), "kept in both versions: 1.");
    assert_eq!(home.send(Intent::Close).rows(), ours);
    assert_eq!(home.press("to-board").press("Open: Untitled").rows(), theirs);
    assert_eq!(home.reload().rows(), theirs);
}

#[test]
fn an_editor_that_is_open_shows_what_an_import_has_made_of_its_draft() {
    let mut home = Tab::open("timmy-edit");
    let mut away = Tab::on(&Memory::default(), "", START + 60_000);
    away.import(home.paint(b'*', "G1").backup()).visit("edit");
    let theirs = away.paint(b'*', "G3").rows();
    home.now = away.now;
    assert_has(&home.import(away.backup()).text(), "Drafts brought up to date: 1.");
    assert_eq!(home.send(Intent::Close).rows(), theirs);
}

#[test]
fn a_deal_that_was_won_on_two_devices_counts_once() {
    let mut home = Tab::open("wumpus");
    let mut away = Tab::on(&Memory::default(), &home.code(), START + 7);
    home.win().import(away.win().backup());
    assert_eq!(home.results().len(), 1);
}

#[test]
fn a_friends_replay_of_the_players_own_deal_is_help_and_never_displaces_their_game() {
    for tries_again in [false, true] {
        let mut tab = Tab::open("timmy");
        let mut friend = Tab::on(&Memory::default(), &tab.code(), START + 7);
        // The friend's game parts from the player's at its first move.
        let own = tab.advance(1).code();
        let other_way = friend.picture().scene.moves.into_iter().map(|legal| legal.action);
        let mut other_way =
            other_way.filter(|action| !action.is_aimed() && tab.session().moves() != [*action]);
        let replay = friend.act(other_way.next_back().unwrap()).win().code();

        assert_eq!(tab.visit(&replay).panel().phase, Phase::Review);
        if tries_again {
            tab.send(Command::Inspect(2)).press("retry").advance(1);
            let tried = tab.code();
            assert_eq!(tab.reload().code(), tried);
        }
        assert_eq!(tab.visit("").send(HomeIntent::Play(Kind::Timmy)).code(), own);
        assert_eq!(tab.win().panel().stars, Some(1));
        assert!(tab.results().iter().all(|result| result.assistance.helped));
    }
}

#[test]
fn a_friends_replay_in_a_second_tab_is_help_in_the_first() {
    let mut tab = Tab::open("wumpus");
    let replay = Tab::on(&Memory::default(), &tab.code(), START + 7).win().code();
    Tab::on(&tab.memory, &replay, tab.now.time);
    assert_eq!(tab.send(Intent::Refresh).win().panel().stars, Some(1));
}

#[test]
fn a_pasted_minefield_is_played_unseen_and_saved_like_any_game() {
    let field = include_str!("../../../tests/fixtures/posted/size-line-blank.txt");
    let mut tab = Tab::open("");
    tab.menu("menu-open").set("open-text", field).press("open-pasted");
    assert!(tab.picture().scene.tiles.values().iter().all(|tile| tile.figure.is_none()));
    assert_eq!(tab.session().setup().board().marks.find(b'*').len(), 3);
    assert_has(&tab.message(), "can be won without luck");

    let played = tab.advance(2).code();
    assert_eq!(tab.reload().code(), played);
    assert_eq!(tab.visit("").visit("timmy-shared").code(), played);
    assert_eq!(tab.visit("").send(Intent::OpenFile(field.into())).code(), played);
    assert_eq!(tab.win().panel().stars, Some(3));
}

#[test]
fn the_report_of_an_import_stays_when_the_import_changes_the_language() {
    let mut tab = Tab::open("");
    tab.import(backup_in(include_str!("../../../tests/fixtures/german-backup.json")));
    assert_eq!(tab.page.language(), "de");
    let report = tab.send(Intent::Refresh).text();
    assert_has(&report, "Trail stars gained: 3.");
    assert_has(&report, "Entries that could not be read, and are kept aside in Your games: 1.");
}

#[test]
fn an_import_of_invalid_values_names_them_and_takes_no_progress_away() {
    let mut tab = Tab::on(&Memory::default(), "bugs-daily", START + 3 * DAY);
    tab.win().visit("bugs-trail-1").win().visit("bugs-puzzles-streak").solve();
    let report = tab.import(backup_in(include_str!("../../../tests/fixtures/edited-backup.json"))).text();
    for name in ["\"streak\"", "\"stars-1\"", "\"best-streak\""] {
        assert_has(&report, name);
    }
    assert_eq!(tab.library.daily_streak(tab.now.today()), 1);
    assert_eq!(tab.library.trail_stars(Kind::Bugs)[0], 3);
    assert_eq!(tab.library.puzzle_streak(Kind::Bugs).best, 1);
}

#[test]
fn what_was_saved_with_the_clock_years_ahead_does_not_outrank_what_comes_after() {
    let mut ahead = Tab::on(&Memory::default(), "timmy-edit", START + 3650 * DAY);
    ahead.paint(b'*', "G1").visit("wumpus").lose();

    let mut tab = Tab::on(&ahead.memory, "bugs-edit", START);
    let rows = tab.paint(b'x', "A1").rows();
    assert_eq!(tab.visit("").visit("edit").rows(), rows);
    tab.visit("wumpus").next().win().next().win().next().win();
    assert!(tab.button_ids().contains(&"next-level".into()), "three wins in a row");
    assert_eq!(tab.library.missteps_due().len(), 1);
}

#[test]
fn a_huge_unreadable_entry_is_removed_from_your_games() {
    let memory = Memory::default();
    memory.entries.borrow_mut().insert("trail:bugs".into(), "x".repeat(5_000_000));
    memory.limit.set(Some(memory.bytes()));
    let mut tab = Tab::on(&memory, "", START);
    tab.visit("games").press("remove-kept:trail:bugs:1");
    assert!(memory.bytes() < 1000 && !tab.page.view().has_unsaved);
}
