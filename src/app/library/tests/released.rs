//! What released builds saved must open with the same values for ever.

use super::*;
use crate::app::session::Session;
use crate::model::options::Level;

/// The released play, in place and by import.
fn both() -> [Library; 2] {
    let imported = fresh(2);
    finish(imported.import(released_backup()));
    [started(&released_storage()), imported]
}

#[test]
fn opening_released_storage_changes_none_of_it() {
    let memory = released_storage();
    let library = started(&memory);
    assert_eq!(finish(library.import(released_backup())), Imported::default());
    assert!(library.take_warning().is_none());
    for (key, text) in released_storage().entries.borrow().iter() {
        // A draft notes the version that came in the backup.
        let stored = memory.get(key).unwrap();
        assert_eq!(stored.split(" version-").next(), Some(text.as_str()));
    }
    assert_eq!((library.device(), library.last_exported()), (260_536, 1_798_027_205_837));
}

#[test]
fn an_import_says_all_that_it_changed() {
    assert_eq!(
        say(finish(fresh(2).import(released_backup())).report()),
        "Your backup has been imported. Games added: 16. Games updated: 0. Results of removed games \
         added: 1. Daily boards added or improved: 6. Trail stars gained: 7. Puzzle tries added: 4. Longer \
         puzzle streaks: 1. Missteps added or updated: 3. Drafts added: 2. Smaller updates, such as pencil \
         marks or the game to continue: 3. The backup’s settings are now in use."
    );
}

#[test]
fn released_games_are_listed_and_replay() {
    let expected = [
        "t1-2bss7rcg-z7jp9xv 22 at 2: None, 1 points, 0 stars",
        "t1-120112a3-z6m69tv 2 at 1: None, 1 points, 0 stars",
        "w1-62000jqc8g-z3j0sg5 11201032 at 8: Some(Eaten), 0 points, 0 stars",
        "t1-06z0x2zs-zndy3m4 152 at 3: Some(Mine), 1 points, 0 stars",
        "b1-ec0c10jcqhjb-z92kehg 938545208 at 9: Some(Cleared), 600 points, 3 stars",
        "w1-j1000z0x2zs-zz4vfxq 2132w0m at 7: Some(Kill), 0 points, 3 stars",
        "t1-j16ntqh63-z3brjrg 2225533004410221012102257332123211012 at 37: Some(Escaped), 47 points, 1 stars",
        "b1-j7c0c10ntqh63-zjyt9a9 9155 at 4: Some(Cleared), 800 points, 3 stars",
        "b1-2c0c300zcw69-zzxg0re 5988136418 at 10: Some(Cleared), 1200 points, 3 stars",
        "b1-ec0ca0318n26-z49sz7e 009784885 at 9: Some(Cleared), 3300 points, 3 stars",
        "w1-2100saw0wm-zj5ejs8 032100300001m at 13: Some(Kill), 0 points, 3 stars",
        "t1-26psweqn-zm897dz 115 at 2: None, 0 points, 0 stars",
        "b1-2c0c26h3xms4-z5zxme4 3 at 1: None, 600 points, 0 stars",
        "b1-2c0c10ky0k31-z1wwj41 191447812 at 9: Some(Cleared), 600 points, 3 stars",
        "t1-269j8yqj-zftweps 1122321100 at 10: Some(Mine), 8 points, 0 stars",
        "b1-2c0c10yjny5c-zztdj37 7328269 at 7: Some(Cleared), 600 points, 3 stars",
    ];
    for library in both() {
        let mut listed = Vec::new();
        for ListedGame { setup, line, stars, .. } in finish(library.history()).games {
            let scene = finish(Session::replay(setup.clone(), &line.made())).unwrap().game().known().scene();
            assert_eq!((scene.ending, scene.reached), (line.ending, line.score));
            let Line { moves, at, ending, score, .. } = line;
            let start = code::encode(&setup, &[]);
            listed.push(format!("{start} {moves} at {at}: {ending:?}, {score} points, {stars} stars"));
        }
        assert_eq!(listed, expected);

        let hand_made = library.game(&library.bookmarked(Kind::Timmy, Bookmark::Shared).unwrap());
        assert_eq!(hand_made.title().as_deref(), Some("Café ☕"));
        assert_eq!(hand_made.marks().collect::<Vec<_>>(), [("B1", "mine")]);
        assert!(hand_made.is_shared());
        assert_eq!(library.bookmarked(Kind::Bugs, Bookmark::Fair), Some(setup_in("b1-2c0c26h3xms4-z5zxme4")));
        assert!(library.game(&library.bookmarked(Kind::Timmy, Bookmark::Fair).unwrap()).assistance().helped);
        assert!(library.game(&setup_in("b1-2c0c10ky0k31-z1wwj41")).note_continued());
        assert_eq!(library.game(&setup_in("t1-2bss7rcg-z7jp9xv")).daily(), Some(Day::of(today())));
        assert_eq!(Kind::ALL.map(|kind| library.wins_in_a_row(kind, Level::Easy)), [3, 0, 2]);
        assert!(Kind::ALL.into_iter().all(|kind| library.is_taught(kind) && library.prefers_fair(kind)));
    }
}

#[test]
fn released_results_make_the_same_statistics() {
    let expected = [
        "bugs Fair Standard: 1/1, 3 stars, best 600",
        "bugs daily: 3/3, 9 stars, best 3300",
        "bugs Expert: 1/1, 3 stars, best 600",
        "bugs Fair Standard, Fast bugs, Pushing, Safe teleports: 1/1, 3 stars, best 800",
        "timmy Classic Easy: 0/1, 0 stars, best 1",
        "timmy daily: 0/1, 0 stars, best 8",
        "timmy Fair Easy, Rescue: 1/1, 1 stars, best 47",
        "wumpus Fair Easy: 1/1, 3 stars, best 0",
        "wumpus daily: 1/1, 3 stars, best 0",
        "wumpus Fair Hard, Strict: 0/1, 0 stars, best 0",
        "wumpus Fair Easy, Crooked arrows: 1/1, 3 stars, best 0",
    ];
    let describe = |Row { setup, is_daily, won, played, stars, best_score, .. }| {
        let name = if is_daily { "daily".to_owned() } else { say(setup.name()) };
        format!("{} {name}: {won}/{played}, {stars} stars, best {}", setup.kind().word(), best_score.unwrap())
    };
    for library in both() {
        let rows = finish(library.history()).rows(library.device());
        assert_eq!(rows.into_iter().map(describe).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn released_dailies_and_trail_progress_are_kept() {
    let day = |number| date::of(2026, 12, number).unwrap();
    for library in both() {
        let score =
            |kind, day| library.daily(kind, day).score().map(|score| (score.stars, score.moves, score.par));
        assert_eq!(score(Kind::Bugs, Day::of(day(20))), Some((3, 9, Some(9))));
        assert_eq!(score(Kind::Bugs, Day::of(day(21))), Some((3, 7, Some(7))));
        assert_eq!(score(Kind::Timmy, Day::of(day(21))), Some((0, 10, None)));
        assert_eq!(score(Kind::Wumpus, Day::of(day(22))), Some((3, 13, None)));
        assert_eq!(score(Kind::Bugs, Day::legacy(day(22))), Some((3, 10, Some(10))));
        assert_eq!(
            [21, 23].map(|number| library.daily(Kind::Timmy, Day::of(day(number))).result()),
            [Some(false), None]
        );
        assert_eq!(library.daily_streak(today()), 2, "the board of the 20th was won late");

        assert_eq!(
            Kind::ALL.map(|kind| library.trail_stars(kind)[..3].to_vec()),
            [[3, 1, 0], [3, 0, 0], [0; 3]]
        );
        let attempt = |helped, moves| TrailTry { helped, moves: code::decode_moves(moves).unwrap() };
        assert_eq!(library.trail_try(Kind::Bugs, 1), attempt(true, "075"));
        assert_eq!(library.trail_try(Kind::Timmy, 1), attempt(false, "15"));
    }
}

#[test]
fn released_puzzles_and_missteps_are_kept() {
    for library in both() {
        let rating = library.puzzle_rating(Kind::Bugs);
        let tries: Vec<_> =
            rating.tries().iter().map(|each| (each.rating, &*each.theme, each.is_solved)).collect();
        assert_eq!(
            tries,
            [
                (890, "rubble", Some(true)),
                (940, "rubble", Some(true)),
                (1090, "save-the-spray", None),
                (1080, "save-the-spray", Some(false))
            ]
        );
        assert_eq!((rating.rating(), library.last_rating(Kind::Bugs)), (998, Some(998)));
        assert_eq!(library.puzzle_streak(Kind::Bugs), Streak { solved: 3, best: 3 });
        assert_eq!(
            [PuzzleMode::Rated(None), PuzzleMode::Streak]
                .map(|mode| library.puzzle_in_hand(Kind::Bugs, mode).unwrap()),
            ["b1-160692922c2b2c1j2b2f-zk62rba", "b1-1606f2m2a1922s10-z5whwyk"]
        );
        let describe =
            |misstep: &Misstep| format!("{} {} {}", misstep.code, misstep.times_solved, misstep.due);
        assert_eq!(
            library.missteps_due().iter().map(describe).collect::<Vec<_>>(),
            [
                "t1-06z0x2zs-15-zqr5kje 0 2026-12-23",
                "t1-269j8yqj-112232110-zjbnmk9 0 2026-12-22",
                "w1-62000jqc8g-1120103-z29xrcc 0 2026-12-23"
            ]
        );
    }
}

#[test]
fn released_drafts_and_settings_are_kept() {
    let draft = |id: &str, time, code, title: Option<&str>| SavedDraft {
        id: id.into(),
        time,
        setup: setup_in(code),
        title: title.map(Into::into),
    };
    for library in both() {
        assert_eq!(
            library.drafts(),
            [
                draft("510372715698", 1_797_940_878_766, "t1-1202182c3-zykg61a", None),
                draft("574406098877", 1_797_940_876_592, "b1-130213g2-zjg8bt4", Some("Two corners"))
            ]
        );
        let settings = library.settings();
        assert_eq!(
            (settings.theme, settings.sound, settings.guard, settings.pad),
            (Theme::Dark, false, false, false)
        );
        assert_eq!((settings.language.as_str(), settings.keymap.letters_off), ("en", false));
        assert_eq!(settings.keymap.custom.into_iter().collect::<Vec<_>>(), [("e", "KeyB".to_owned())]);
    }
}

#[test]
fn released_codes_and_board_files_of_twists_strict_and_expert_give_the_same_games() {
    let file = include_str!("../../../../tests/fixtures/released/twist-codes.txt");
    let entries: Vec<&str> = file.split("== ").skip(1).collect();
    assert_eq!(entries.len(), 27);
    for entry in entries {
        let session = Session::open(entry.lines().next().unwrap()).unwrap();
        assert_eq!(format!("{}\n{:?}\n{}", session.code(), session.status(), session.board_file()), entry);
        let from_file = Session::open(entry.splitn(3, '\n').nth(2).unwrap()).unwrap();
        assert_eq!(from_file.setup().board(), session.setup().board());
    }
}
