//! Invalid values and times from the future, in a backup and in storage.

use super::*;
use crate::model::options::Level;
use crate::record::facts::Facts;
use crate::record::saved_game;

const YEARS_AHEAD: u64 = NOW + 3650 * DAY_MS;

fn edit(memory: &Memory, key: &str, from: &str, to: &str) {
    let text = memory.get(key).unwrap();
    assert!(text.contains(from));
    memory.set(key, &text.replace(from, to));
}

fn kept_texts(library: &Library) -> Vec<String> {
    finish(library.history()).kept.iter().map(|key| library.kept(key).unwrap().0).collect()
}

#[test]
fn an_edited_backup_takes_nothing_away_and_its_invalid_values_are_named() {
    let library = started(&released_storage());
    let day = date::parse("2026-12-28").unwrap();
    library.set_clock(NOW + 5 * DAY_MS, day);
    library.change_daily(Kind::Bugs, Day::of(day), |daily| {
        daily.note_begun(true);
        daily.note_ending(true, library.device());
    });
    let imported =
        finish(library.import(backup_in(include_str!("../../../../tests/fixtures/edited-backup.json"))));
    assert_eq!(library.daily_streak(day), 1);
    assert_eq!(library.trail_stars(Kind::Bugs)[..2], [3, 3]);
    assert_eq!(library.puzzle_streak(Kind::Bugs), Streak { solved: 3, best: 3 });
    assert_eq!(
        say(imported.report()),
        "Your backup has been imported. Games added: 0. Games updated: 0. Daily boards added or \
         improved: 1. Trail stars gained: 2. Invalid values were not used, and are kept aside in Your games: \
         \"streak\" in \"day:bugs:2026-12-28\", \"best-streak\" in \"puzzles:bugs\" and \"stars-1\" in \"trail:bugs\"."
    );
    assert_eq!(kept_texts(&library), ["2 streak=10", "2 best-streak=99999", "2 stars-1=3,"]);
    assert_eq!(library.kept("kept:trail:bugs:1").map(|(_, can_restore)| can_restore), Some(false));
}

#[test]
fn a_backup_with_a_damaged_game_brings_the_rest_and_says_so() {
    let library = fresh(1);
    let imported =
        finish(library.import(backup_in(include_str!("../../../../tests/fixtures/german-backup.json"))));
    assert_eq!((imported.unreadable, imported.trail_stars, imported.took_settings), (1, 3, true));
    assert_eq!((library.settings().language, kept_texts(&library)), ("de".into(), vec!["damaged".into()]));
}

#[test]
fn storage_that_is_already_damaged_gets_back_what_its_other_values_tell() {
    let memory = released_storage();
    edit(&memory, "day:bugs:2026-12-21", "streak=1", "streak=10");
    edit(&memory, "day:wumpus:2026-12-22", "score=3.13.0", "score=many");
    edit(&memory, "day:bugs:2026-12-20", "won=1", "won=yes");
    edit(&memory, "day:timmy:2026-12-21", "2 ", "broken ");
    edit(&memory, "trail:bugs", "stars-1=3 stars-2=1", "stars-1=3, stars-2=10");
    edit(&memory, "puzzles:bugs", "best-streak=3", "best-streak=99999");
    edit(&memory, "puzzles:bugs", ".998", ".high");
    let library = started(&memory);
    let daily = |kind, day| library.daily(kind, Day::of(date::of(2026, 12, day).unwrap()));
    assert_eq!(library.daily_streak(today()), 2);
    assert_eq!(daily(Kind::Wumpus, 22).score().map(|score| (score.stars, score.moves)), Some((3, 13)));
    assert_eq!((daily(Kind::Bugs, 20).result(), daily(Kind::Timmy, 21).result()), (Some(true), Some(false)));
    assert_eq!(library.trail_stars(Kind::Bugs)[..3], [3, 1, 0]);
    assert_eq!((library.puzzle_streak(Kind::Bugs).best, library.last_rating(Kind::Bugs)), (3, Some(998)));
    assert!(say(library.take_warning()).contains("kept aside"));
    assert_eq!(kept_texts(&library).len(), 6);
    assert!(started(&memory).take_warning().is_none(), "it is mended for good");
}

#[test]
fn a_late_win_and_a_loss_on_time_make_no_streak() {
    let library = fresh(1);
    let day = ["2 on-time=1 played-1=1", "2 played-2=1 won=1"].map(|text| ("day:bugs:2026-12-22", text));
    finish(library.import(backup_of(&day)));
    assert_eq!(library.daily_streak(today()), 0);
}

#[test]
fn both_spellings_of_true_are_read() {
    let memory = Memory::default();
    memory.set("day:bugs:2026-12-22", "2 played-1=true streak=true won=true");
    memory.set("trail:bugs", "2 try-1=5.1.7");
    memory.set("preferences", "2 sound=5.false");
    let library = started(&memory);
    assert!(library.daily_streak(today()) == 1 && library.trail_try(Kind::Bugs, 0).helped);
    assert!(!library.settings().sound && library.take_warning().is_none());
}

#[test]
fn a_line_that_does_not_replay_is_set_aside_alone() {
    let library = started(&released_storage());
    let setup = setup_in("t1-2bss7rcg-z7jp9xv");
    let good = library.game(&setup);
    finish(library.import(backup_of(&[(&saved_game::key(&setup), "2 line-2233=9.4.5.0.")])));
    library.set_game_aside(&setup);
    assert_eq!((library.game(&setup), kept_texts(&library)), (good, vec!["2 line-2233=9.4.5.0.".into()]));
}

fn play_years_ahead(memory: &Memory) {
    let library = library(memory, 1);
    library.set_clock(YEARS_AHEAD, date::parse("2036-12-20").unwrap());
    library.change_game(&setup(1), |saved| saved.record(&result(YEARS_AHEAD, "1", false, library.device())));
    let line = Line { moves: "1".into(), at: 1, time: YEARS_AHEAD, score: 0, ending: None };
    library.change_game(&setup(2), |saved| saved.play(&line, None));
    library.set_wins_in_a_row(Kind::Timmy, Level::Easy, 0);
    library.add_misstep(&position(1));
    library.add_puzzle_try(Kind::Timmy, puzzle_try(YEARS_AHEAD, 1, false));
    library.save_trail_try(Kind::Timmy, 0, &TrailTry { helped: true, moves: Vec::new() });
    library.save_draft("old", &setup(1), None);
    library.note_exported();
}

#[test]
fn once_the_clock_is_corrected_what_was_saved_in_the_future_counts_as_now() {
    let ahead = Memory::default();
    play_years_ahead(&ahead);
    let imported = fresh(2);
    finish(imported.import(Backup { entries: ahead.entries.borrow().clone().into_iter().collect() }));
    let in_place = started(&ahead);
    assert_eq!(in_place.last_exported(), NOW);
    for library in [in_place, imported] {
        let later = NOW + 1000;
        library.set_clock(later, today());
        library.change_game(&setup(3), |saved| saved.record(&result(later, "1", true, library.device())));
        library.save_draft("new", &setup(2), None);
        library.add_puzzle_try(Kind::Timmy, puzzle_try(later, 2, true));
        library.set_wins_in_a_row(Kind::Timmy, Level::Easy, 1);

        assert_eq!((tally(&library), library.wins_in_a_row(Kind::Timmy, Level::Easy)), ((2, 1, 1), 1));
        assert_eq!(library.missteps_due().len(), 1);
        let games = finish(library.history()).games;
        assert_eq!(games.iter().map(|game| game.line.time).collect::<Vec<_>>(), [later, NOW, NOW]);
        assert_eq!(library.drafts().iter().map(|draft| draft.time).collect::<Vec<_>>(), [later, NOW]);
        let rating = library.puzzle_rating(Kind::Timmy);
        assert_eq!(rating.tries().iter().map(|each| each.time).collect::<Vec<_>>(), [NOW, later]);
        assert!(library.take_warning().is_none());
    }
}

#[test]
fn a_backup_from_the_future_replaces_no_choice_and_adds_nothing_the_second_time() {
    let ahead = Memory::default();
    play_years_ahead(&ahead);
    let backup = Backup { entries: ahead.entries.take().into_iter().collect() };
    let library = fresh(2);
    let own = TrailTry { helped: false, moves: code::decode_moves("1").unwrap() };
    library.save_trail_try(Kind::Timmy, 0, &own);
    library.set_clock(NOW + 1000, today());
    finish(library.import(backup.clone()));
    assert_eq!(library.trail_try(Kind::Timmy, 0), own);
    library.set_clock(NOW + 2000, today());
    // The game in progress is dated anew.
    assert_eq!(finish(library.import(backup)), Imported { others: 1, ..Imported::default() });
}

#[test]
fn a_clock_that_has_been_reset_redates_nothing() {
    let memory = released_storage();
    let library = library(&memory, 1);
    library.set_clock(DAY_MS, date::parse("1970-01-02").unwrap());
    finish(library.upgrade_all());
    assert_eq!(memory.entries, released_storage().entries);
}

/// A value that no release writes, and that a bare merge would most often prefer to the one given.
fn spoiled(value: &str, rng: &mut Rng) -> String {
    match rng.below(4) {
        0 => format!("{value}!"),
        1 => format!("{value}.x.x"),
        2 => format!("99999999999999999999999{value}"),
        _ => "unreadable-and-long".to_owned(),
    }
}

/// The released play in two browsers. Each fact is good in at least one, and in the other may be good,
/// missing or spoiled. With them come the spoiled facts' names.
fn two_damaged_copies(rng: &mut Rng) -> [(Backup, Vec<(String, String)>); 2] {
    let mut copies: [(Backup, Vec<(String, String)>); 2] = Default::default();
    for (key, text) in released_backup().entries {
        let mut sides = [Facts::default(), Facts::default()];
        for (name, value) in Facts::read(&text).unwrap().iter() {
            let good = rng.below(2);
            sides[good].raise(name, value);
            // Any text is a title.
            let is_titled = name == "title" || value.contains("/title=");
            match rng.below(3) {
                0 => sides[1 - good].raise(name, value),
                1 if !is_titled => {
                    sides[1 - good].raise(name, &spoiled(value, rng));
                    copies[1 - good].1.push((key.clone(), name.to_owned()));
                }
                _ => {}
            }
        }
        for ((backup, _), facts) in copies.iter_mut().zip(sides) {
            backup.entries.push((key.clone(), facts.write()));
        }
    }
    copies
}

#[test]
fn whichever_side_is_damaged_a_merge_keeps_every_good_value_and_names_every_bad_one() {
    let rng = &mut Rng::new(3);
    for _ in 0..100 {
        let [one, other] = two_damaged_copies(rng);
        for ((stored, _), (backup, spoiled)) in [(&one, &other), (&other, &one)] {
            let memory = Memory::default();
            memory.entries.borrow_mut().extend(stored.entries.clone());
            let library = library(&memory, 1);
            let imported = finish(library.import(backup.clone()));
            assert_eq!(&imported.invalid, spoiled);
            if let Some(theirs) = &imported.settings {
                library.adopt_settings(theirs);
            }
            assert_eq!(library.settings(), super::library(&released_storage(), 1).settings());
            assert_eq!(library.last_rating(Kind::Bugs), Some(998));
            for (key, text) in released_backup().entries.iter().filter(|(key, _)| key != "preferences") {
                let merged = library.read(key);
                // The rating is worked out afresh, and so has a new time.
                for (name, value) in Facts::read(text).unwrap().iter().filter(|(name, _)| *name != "rating") {
                    assert_eq!(merged.get(name), Some(value), "{name} in {key}");
                }
            }
        }
    }
}

#[test]
fn a_misstep_that_is_invalid_or_makes_no_puzzle_does_not_block_the_rest() {
    let memory = released_storage();
    edit(&memory, "missteps", "t1-06z0x2zs-15-zqr5kje", "t1-06z0x2zs-15");
    let library = started(&memory);
    library.retire_misstep(&library.missteps_due()[0]);
    let due: Vec<_> = library.missteps_due().into_iter().map(|misstep| misstep.code).collect();
    assert_eq!(due, ["w1-62000jqc8g-1120103-z29xrcc"]);
}

#[test]
fn damaged_backups_merge_alike_in_either_order_and_every_screen_opens() {
    let rng = &mut Rng::new(5);
    for _ in 0..3 {
        let entries = two_damaged_copies(rng).into_iter().flat_map(|(backup, _)| backup.entries);
        let lines: Vec<String> = entries.map(|(key, text)| format!("{key} {text}")).collect();
        crate::lab::fuzz::backups(lines.join("\n").as_bytes());
    }
}
