//! Storage that is full or forbidden.

use super::*;

const HUGE: usize = 5_000_000;

#[test]
fn what_does_not_fit_is_unsaved_until_room_is_made_and_is_in_an_export_meanwhile() {
    let memory = released_storage();
    memory.limit.set(Some(memory.bytes()));
    let library = started(&memory);
    assert!(!library.has_unsaved());
    assert!(!library.save_draft("new", &setup(1), Some("Kept")));
    library.note_trail_stars(Kind::Wumpus, 0, 2);
    assert!(say(library.take_warning()).contains("not letting Misstep save"));
    library.retry();
    assert!(library.has_unsaved());

    let elsewhere = fresh(2);
    finish(elsewhere.import(library.export()));
    finish(library.remove_games(&finish(library.history()).games));
    assert!(!library.has_unsaved());
    for library in [elsewhere, started(&memory)] {
        assert_eq!(library.draft("new").unwrap().title.as_deref(), Some("Kept"));
        assert_eq!(library.trail_stars(Kind::Wumpus)[0], 2);
    }
}

#[test]
fn one_entry_that_does_not_fit_holds_up_no_other() {
    let memory = Memory::default();
    memory.limit.set(Some(0));
    let library = library(&memory, 1);
    library.save_draft("long", &setup(1), Some("A title that takes a good deal of room"));
    library.note_trail_stars(Kind::Bugs, 0, 3);
    memory.limit.set(Some(30));
    library.retry();
    assert_eq!((memory.keys(), library.has_unsaved()), (vec!["trail:bugs".into()], true));
}

#[test]
fn a_huge_unreadable_entry_can_be_removed_however_little_room_is_left() {
    // It has room for its new key, has none, or is in storage that takes no write at all.
    for limit in [HUGE + 1000, HUGE + "trail:bugs".len(), 0] {
        let memory = Memory::default();
        memory.set("trail:bugs", &"x".repeat(HUGE));
        memory.limit.set(Some(limit));
        let library = started(&memory);
        library.note_trail_stars(Kind::Bugs, 0, 3);
        assert_eq!(library.has_unsaved(), limit < HUGE + 1000);
        assert_eq!(memory.entries.borrow().values().filter(|text| text.len() == HUGE).count(), 1);

        let kept = finish(library.history()).kept;
        assert_eq!(kept, ["kept:trail:bugs:1"]);
        library.remove_kept(&kept[0]);
        assert!(memory.bytes() < 100 && finish(library.history()).kept.is_empty());
        assert_eq!((library.has_unsaved(), library.trail_stars(Kind::Bugs)[0]), (limit == 0, 3));
    }
}

#[test]
fn a_huge_unreadable_entry_in_a_backup_takes_no_room_from_the_rest() {
    let mut backup = released_backup();
    backup.entries.insert(0, ("kept:missteps:1".into(), "x".repeat(HUGE)));
    let memory = Memory::default();
    memory.limit.set(Some(HUGE + 100));
    let library = library(&memory, 1);
    let imported = finish(library.import(backup));
    assert_eq!((imported.added, imported.left_out, library.has_unsaved()), (16, 1, false));
}
