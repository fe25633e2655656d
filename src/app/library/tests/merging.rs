//! Play in two browsers, or two tabs, that comes together.

use super::*;
use std::collections::BTreeSet;

fn send(from: &Library, to: &Library) -> Imported {
    finish(to.import(from.export()))
}

fn titles(library: &Library) -> Vec<String> {
    let mut titles: Vec<_> = library.drafts().into_iter().filter_map(|draft| draft.title).collect();
    titles.sort();
    titles
}

#[test]
fn a_draft_edited_in_two_browsers_becomes_two_and_an_older_copy_adds_nothing() {
    let (home, away) = (fresh(1), fresh(2));
    home.save_draft("7", &setup(1), Some("first"));
    let oldest = home.export();
    assert_eq!(send(&home, &away).drafts_added, 1);
    away.save_draft("7", &setup(1), Some("second"));
    assert_eq!((send(&away, &home).drafts_updated, titles(&home)), (1, vec!["second".into()]));

    home.save_draft("7", &setup(1), Some("home"));
    away.save_draft("7", &setup(1), Some("away"));
    assert_eq!(send(&away, &home), Imported { drafts_doubled: 1, ..Imported::default() });
    assert_eq!(titles(&home), ["away", "home"]);
    assert_eq!(home.draft("7").unwrap().title.as_deref(), Some("home"));
    assert_eq!(send(&away, &home), Imported::default());
    assert_eq!(finish(home.import(oldest)), Imported::default());

    away.save_draft("7", &setup(1), Some("away again"));
    send(&away, &home);
    send(&home, &away);
    assert_eq!([titles(&home), titles(&away)], [["away again", "home"]; 2]);
}

#[test]
fn a_released_backup_of_a_draft_that_has_been_edited_since_adds_nothing() {
    let library = started(&released_storage());
    for title in ["edited", "edited again"] {
        library.save_draft("574406098877", &setup(1), Some(title));
    }
    assert_eq!(finish(library.import(released_backup())), Imported::default());
}

#[test]
fn however_drafts_are_edited_and_sent_about_a_merge_loses_only_what_was_edited_over() {
    let rng = &mut Rng::new(4);
    for _ in 0..100 {
        let browsers = [fresh(1), fresh(2), fresh(3)];
        let (mut backups, mut edited_over) = (Vec::new(), BTreeSet::new());
        browsers[0].save_draft("7", &setup(1), Some("first"));
        for step in 0..30 {
            let browser = &browsers[rng.below(3)];
            let drafts = browser.drafts();
            if rng.below(3) == 0 && !drafts.is_empty() {
                let draft = &drafts[rng.below(drafts.len())];
                edited_over.insert(draft.title.clone().unwrap());
                browser.save_draft(&draft.id, &draft.setup, Some(&step.to_string()));
            } else if rng.below(2) == 0 || backups.is_empty() {
                backups.push((browser.export(), titles(browser)));
            } else {
                let (backup, theirs) = &backups[rng.below(backups.len())];
                let ours = titles(browser);
                finish(browser.import(backup.clone()));
                let merged = titles(browser);
                assert!(
                    ours.iter()
                        .chain(theirs)
                        .all(|title| merged.contains(title) || edited_over.contains(title))
                );
                assert!(merged.windows(2).all(|pair| pair[0] != pair[1]));
                assert_eq!(finish(browser.import(backup.clone())), Imported::default());
            }
        }
    }
}

#[test]
fn a_deal_finished_in_two_browsers_counts_once_even_after_it_is_removed() {
    for (away_moves, away_won, listed) in [("11", true, 1), ("12", true, 2), ("13", false, 2)] {
        let (home, away) = (fresh(1), fresh(2));
        home.change_game(&setup(1), |saved| saved.record(&result(20, "11", true, home.device())));
        away.change_game(&setup(1), |saved| saved.record(&result(10, away_moves, away_won, away.device())));
        send(&away, &home);
        send(&home, &away);
        assert_eq!([tally(&home), tally(&away)], [(1, 1, 1); 2]);
        let games = finish(home.history()).games;
        assert_eq!(games.len(), listed);
        finish(home.remove_games(&games));
        assert_eq!((tally(&home), finish(home.history()).games.len()), ((1, 1, 1), 0));
        send(&home, &away);
        assert_eq!(tally(&away), (1, 1, 1));
    }
}

#[test]
fn a_later_miss_in_a_backup_does_not_harm_the_streak_in_hand() {
    let (home, away) = (fresh(1), fresh(2));
    for number in 1..=3 {
        solve_in_streak(&home, number, true);
    }
    home.hold_puzzle(Kind::Timmy, PuzzleMode::Streak, &position(4));
    away.set_clock(NOW + 1000, today());
    for number in 11..=16 {
        solve_in_streak(&away, number, number < 16);
    }
    home.set_clock(NOW + 2000, today());
    assert_eq!(send(&away, &home).streaks, 1);
    assert_eq!(home.count_streak_answer(Kind::Timmy, &position(4), true), Streak { solved: 4, best: 5 });
}

#[test]
fn an_old_puzzle_in_a_second_tab_neither_counts_nor_stops_the_next_from_counting() {
    let memory = Memory::default();
    let (first, second) = (library(&memory, 1), library(&memory, 1));
    let answer = |tab: &Library, number, is_right| {
        let streak = tab.count_streak_answer(Kind::Timmy, &position(number), is_right);
        tab.release_puzzle(Kind::Timmy, PuzzleMode::Streak, &position(number));
        streak.solved
    };
    solve_in_streak(&first, 1, true);
    first.hold_puzzle(Kind::Timmy, PuzzleMode::Streak, &position(2));
    assert_eq!([answer(&second, 1, true), answer(&second, 1, false)], [1, 1]);
    assert_eq!(second.puzzle_in_hand(Kind::Timmy, PuzzleMode::Streak), Some(position(2)));
    second.hold_puzzle(Kind::Timmy, PuzzleMode::Streak, &position(3));
    assert_eq!([answer(&first, 2, true), answer(&first, 2, true), answer(&second, 3, true)], [2, 2, 3]);
    assert_eq!(solve_in_streak(&first, 4, false), Streak { solved: 0, best: 3 });
}

#[test]
fn a_misstep_comes_back_after_one_three_and_seven_days_and_no_backup_revives_it() {
    let library = fresh(1);
    library.add_misstep(&position(1));
    let backup = library.export();
    let mut returns = Vec::new();
    for (days, day) in (0..15).zip(std::iter::successors(Some(today()), |day| day.next_day())) {
        library.set_clock(NOW + days * DAY_MS, day);
        for misstep in library.missteps_due() {
            returns.push((days, library.note_misstep_solved(&misstep).map(|due| due.to_string())));
        }
    }
    assert_eq!(returns, [(1, Some("2026-12-27".into())), (4, Some("2027-01-03".into())), (11, None)]);
    finish(library.import(backup));
    assert_eq!(library.missteps(), []);
}

#[test]
fn the_rating_never_falls_below_the_easiest_puzzle_and_moves_faster_after_an_absence() {
    let library = fresh(1);
    for number in 0..5 {
        library.add_puzzle_try(Kind::Timmy, puzzle_try(NOW, number, false));
    }
    assert_eq!(library.last_rating(Kind::Timmy), Some(600));

    let gain_after = |days: u64| {
        let library = fresh(1);
        for number in 0..40 {
            library.add_puzzle_try(Kind::Timmy, puzzle_try(NOW - days * DAY_MS, number, number % 2 == 0));
        }
        library.add_puzzle_try(Kind::Timmy, puzzle_try(NOW, 40, true)).unwrap()
    };
    assert!(gain_after(200) > 2 * gain_after(0));
}
