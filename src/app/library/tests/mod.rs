mod damage;
mod merging;
mod released;
mod room;

use super::memory::Memory;
use super::*;
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::lab::samples::{self, say};
use crate::model::action::Ending;
use crate::model::rng::Rng;
use crate::model::work::finish;
use crate::record::backup::Backup;
use crate::record::code;
use crate::record::daily::Day;
use crate::record::date::{self, Date};
use crate::record::game_result::{Assistance, GameResult};
use crate::record::saved_game::Line;
use std::collections::BTreeMap;

/// Late on the day that [`today`] gives.
const NOW: u64 = 1_798_070_000_000;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// The entries of a backup file.
fn backup_in(json: &str) -> Backup {
    let file: serde_json::Value = serde_json::from_str(json).unwrap();
    let entries: BTreeMap<String, String> = serde_json::from_value(file["entries"].clone()).unwrap();
    Backup { entries: entries.into_iter().collect() }
}

fn backup_of(entries: &[(&str, &str)]) -> Backup {
    Backup { entries: entries.iter().map(|&(key, text)| (key.to_owned(), text.to_owned())).collect() }
}

/// Three days' play in the release that first wrote version 2, as it exported them.
fn released_backup() -> Backup {
    backup_in(include_str!("../../../../tests/fixtures/released/backup-v2.json"))
}

/// The same play, as it lay in local storage.
fn released_storage() -> Memory {
    let json = include_str!("../../../../tests/fixtures/released/storage-v2.json");
    let memory = Memory::default();
    for (key, text) in serde_json::from_str::<BTreeMap<String, String>>(json).unwrap() {
        memory.set(key.strip_prefix("misstep:").unwrap(), &text);
    }
    memory
}

fn fresh(device: u64) -> Library {
    library(&Memory::default(), device)
}

/// A library as it is once the page has started.
fn started(memory: &Memory) -> Library {
    let library = library(memory, 1);
    finish(library.upgrade_all());
    library
}

fn setup_in(text: &str) -> Setup {
    code::decode(text).unwrap().0
}

/// The code of a position, to stand for a puzzle or a misstep.
fn position(number: u32) -> String {
    code::encode(&setup(number), &[])
}

fn solve_in_streak(library: &Library, number: u32, is_right: bool) -> Streak {
    library.hold_puzzle(Kind::Timmy, PuzzleMode::Streak, &position(number));
    library.count_streak_answer(Kind::Timmy, &position(number), is_right)
}

fn puzzle_try(time: u64, number: u32, is_solved: bool) -> PuzzleTry {
    let fingerprint = code::fingerprint(&setup(number), &[]);
    PuzzleTry { time, fingerprint, rating: 800, theme: "count".into(), is_solved: Some(is_solved) }
}

/// Games played, games won and wins in a row, in the first row of the statistics.
fn tally(library: &Library) -> (usize, usize, usize) {
    let rows = finish(library.history()).rows(library.device());
    (rows[0].played, rows[0].won, rows[0].streak)
}

fn library(memory: &Memory, device: u64) -> Library {
    let library = Library::new(Box::new(memory.clone()), device);
    library.set_clock(NOW, today());
    library
}

fn setup(seed: u32) -> Setup {
    Setup::Dealt { deal: samples::deal(Kind::Timmy, &[]), seed }
}

fn today() -> Date {
    date::parse("2026-12-23").unwrap()
}

fn result(time: u64, moves: &str, won: bool, device: u64) -> GameResult {
    let ending = if won { Ending::Escaped } else { Ending::Mine };
    GameResult {
        time,
        moves: moves.into(),
        ending,
        score: 7,
        round: 0,
        assistance: Assistance::default(),
        is_daily: false,
        device,
        is_flawless: false,
    }
}

/// A browser in which a few games, out of a pool that others share, have been played at random.
fn played(rng: &mut Rng) -> Library {
    let library = library(&Memory::default(), rng.next());
    for _ in 0..rng.below(14) {
        let (time, won) = (1 + rng.next() % 1_000_000, rng.below(3) > 0);
        let moves: String = (0..rng.below(5)).map(|_| ['0', '1'][rng.below(2)]).collect();
        library.change_game(&setup(rng.below(5) as u32), |saved| {
            if rng.below(2) == 0 && saved.results().is_empty() {
                saved.record(&result(time, &moves, won, library.device()));
            }
            saved.note_assistance(Assistance { helped: rng.below(9) == 0, borrowed: false });
            let replaced = saved.latest().filter(|_| rng.below(2) == 0).map(|line| line.moves);
            saved.play(
                &Line { at: rng.below(moves.len() + 1), moves, time, score: 0, ending: None },
                replaced.as_deref(),
            );
        });
        let day = date::back_from(today()).nth(rng.below(4)).unwrap();
        library.change_daily(Kind::Timmy, Day::of(day), |daily| {
            if daily.result().is_none() {
                daily.note_begun(rng.below(5) > 0);
                daily.note_ending(won, library.device());
            }
        });
    }
    library
}

fn merged(backups: &[&Backup]) -> BTreeMap<String, String> {
    let library = library(&Memory::default(), 0);
    backups.iter().for_each(|&backup| drop(finish(library.import(backup.clone()))));
    library.export().entries.into_iter().collect()
}

#[test]
fn merging_is_the_same_in_any_order_and_changes_nothing_when_repeated() {
    let rng = &mut Rng::new(1);
    let [_, released] = samples::first_backups();
    for _ in 0..150 {
        let [a, b, c] = [(); 3].map(|()| played(rng).export());
        let whole = merged(&[&a, &b, &c, &released]);
        assert_eq!(merged(&[&released, &c, &a, &b]), whole);
        assert_eq!(merged(&[&b, &a, &b, &released, &c, &a, &released]), whole);
    }
}

#[test]
fn merging_never_loses_a_move_a_win_or_a_streak() {
    let rng = &mut Rng::new(2);
    for _ in 0..600 {
        let (ours, theirs) = (played(rng), played(rng));
        let record = |library: &Library| {
            let rows = finish(library.history()).rows(library.device());
            let row = rows.first().map_or((0, 0), |row| (row.won, row.streak));
            (row.0, row.1, library.daily_streak(today()))
        };
        let lines =
            |library: &Library| (0..5).map(|seed| library.game(&setup(seed)).lines()).collect::<Vec<_>>();
        let (before, other, old_lines) = (record(&ours), record(&theirs), [lines(&ours), lines(&theirs)]);
        finish(ours.import(theirs.export()));
        let after = record(&ours);
        let is_won =
            |&seed: &u32| ours.game(&setup(seed)).results().iter().any(|result| result.ending.is_win());
        assert_eq!(after.0, (0..5).filter(is_won).count());
        assert!(after.0 >= before.0.max(other.0) && after.1 >= before.1 && after.2 >= before.2);
        for (old, kept) in old_lines.iter().flat_map(|side| side.iter().zip(lines(&ours))) {
            assert!(old.iter().all(|line| kept.iter().any(|longer| longer.moves.starts_with(&line.moves))));
        }
        assert_eq!(finish(ours.import(theirs.export())), Imported::default());
    }
}

#[test]
fn what_the_first_release_saved_opens_whole_in_place_and_by_import() {
    let [_, backup] = samples::first_backups();
    let stored = Memory::default();
    stored.entries.borrow_mut().extend(backup.entries.clone());
    let (in_place, imported) = (library(&stored, 1), library(&Memory::default(), 2));
    finish(in_place.upgrade_all());
    assert_eq!(finish(imported.import(backup.clone())).added, 16);
    for library in [&in_place, &imported] {
        let history = finish(library.history());
        let rows: Vec<String> = (history.rows(library.device()).iter())
            .map(|row| {
                format!(
                    "{} {} {} {}/{} {} {:?}",
                    row.setup.kind().word(),
                    row.is_daily,
                    row.helped,
                    row.won,
                    row.played,
                    row.streak,
                    row.best_score
                )
            })
            .collect();
        let expected = [
            "bugs false false 2/2 2 Some(1500)",
            "bugs true false 1/1 1 Some(1200)",
            "timmy false true 1/1 1 Some(62)",
            "timmy true false 3/3 3 Some(45)",
            "wumpus false false 2/2 2 Some(0)",
            "wumpus true false 0/1 0 Some(0)",
        ];
        assert_eq!(rows, expected);
        assert_eq!((history.games.len(), library.daily_streak(today())), (16, 3));
        let game = library.game(&library.bookmarked(Kind::Timmy, Bookmark::Fair).unwrap());
        assert_eq!(
            (game.latest().map(|line| (line.moves, line.at)), game.assistance().helped),
            (Some(("11111".into(), 4)), true)
        );
        let settings = library.settings();
        assert_eq!(
            (settings.theme, settings.guard, settings.keymap.custom["teleport"].as_str()),
            (Theme::Dark, false, "KeyB")
        );
        assert!(
            !library.prefers_fair(Kind::Timmy)
                && library.is_taught(Kind::Wumpus)
                && library.take_warning().is_none()
        );
    }
    assert!(stored.keys().iter().all(|key| !crate::record::first_release::owns(key)));
    assert_eq!(finish(in_place.import(backup)), Imported::default(), "its own old backup adds nothing");
}

#[test]
fn an_upgrade_with_storage_full_loses_nothing() {
    let [_, backup] = samples::first_backups();
    for spare in [0, 10, 100] {
        let stored = Memory::default();
        stored.entries.borrow_mut().extend(backup.entries.clone());
        stored.limit.set(Some(stored.bytes() + spare));
        assert_eq!(finish(library(&stored, 1).history()).games.len(), 16);
        stored.limit.set(None);
        let later = library(&stored, 1);
        let history = finish(later.history());
        assert_eq!((history.games.len(), history.results.len(), later.daily_streak(today())), (16, 10, 3));
        assert_eq!(later.settings().theme, Theme::Dark);
    }
}

#[test]
fn an_import_into_full_storage_keeps_the_newest_and_counts_the_rest() {
    let source = library(&Memory::default(), 1);
    for seed in 1..=500 {
        source.change_game(&setup(seed), |saved| saved.record(&result(seed.into(), "11", true, 1)));
    }
    for limit in [0, 5_000] {
        let small = Memory::default();
        small.limit.set(Some(limit));
        let Imported { added, left_out, .. } = finish(library(&small, 2).import(source.export()));
        let times: Vec<u64> =
            finish(library(&small, 2).history()).games.iter().map(|listing| listing.line.time).collect();
        assert_eq!((added + left_out, added > 0), (500, limit > 0));
        assert_eq!(times, (1..=500).rev().take(added).collect::<Vec<_>>());
    }
}

#[test]
fn removing_games_makes_room_and_keeps_the_totals_even_if_they_come_back() {
    let memory = Memory::default();
    let library = library(&memory, 1);
    for seed in 1..=200 {
        library.change_game(&setup(seed), |saved| {
            saved.record(&result(seed.into(), &"1".repeat(40), seed % 7 > 0, library.device()))
        });
    }
    let (backup, full) = (library.export(), memory.bytes());
    let rows = || finish(library.history()).rows(library.device());
    let before = rows();
    memory.limit.set(Some(full));
    finish(library.history()).games.iter().for_each(|listing| library.remove_line(listing));
    assert!(memory.bytes() < full / 2 && finish(library.history()).games.is_empty());
    assert_eq!(rows(), before);
    memory.limit.set(None);
    assert_eq!((finish(library.import(backup)).added, rows()), (200, before));
}

#[test]
fn a_damaged_or_newer_entry_is_kept_aside_and_never_written_over() {
    for (text, cause) in [("2 broken", "damaged"), ("3 shiny=1", "newer"), ("", "damaged")] {
        for is_full in [false, true] {
            let memory = Memory::default();
            memory.set("preferences", text);
            memory.limit.set(is_full.then_some(memory.bytes() + 4));
            let library = library(&memory, 1);
            library.switch(Setting::Sound, false);
            assert!(say(library.take_warning()).contains(cause) && !library.settings().sound);
            assert_eq!(memory.entries.borrow().values().filter(|kept| *kept == text).count(), 1);
            assert!(library.export().entries.iter().any(|(_, kept)| kept == text));
        }
    }
}
