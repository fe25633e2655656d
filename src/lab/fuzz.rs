//! What must hold for any bytes given to a reader: no panic, and what it accepts round-trips.
//! The property tests and the fuzz targets both call these.

use crate::app::clock::Now;
use crate::app::context::Site;
use crate::app::dialogs::DialogKind;
use crate::app::intent::Intent;
use crate::app::library::Library;
use crate::app::library::memory::Memory;
use crate::app::page::Page;
use crate::app::posted;
use crate::app::session::Session;
use crate::app::tasks::Priority;
use crate::games::game::Kind;
use crate::model::work::finish;
use crate::record::backup::Backup;
use crate::record::facts::Facts;
use crate::record::saved_game::SavedGame;
use crate::record::{board_file, code, first_release};

/// Reads the bytes as they are, and then as the body of a code with a true checksum, which random
/// bytes would otherwise never get past.
pub fn codes(bytes: &[u8]) {
    sources(bytes);
    sources(code::seal(String::from_utf8_lossy(bytes).into_owned()).as_bytes());
}

/// Reads a board file, a code or a link.
pub fn sources(bytes: &[u8]) {
    let Ok(session) = Session::open(bytes) else { return };
    let from_code = Session::open(session.code()).expect("a game's code opens");
    assert_eq!((from_code.setup(), from_code.moves()), (session.setup(), session.moves()));
    assert_eq!(from_code.game().known().scene(), session.game().known().scene());
    let from_file = Session::open(session.board_file()).expect("a game's board file opens");
    assert_eq!(from_file.setup().board(), session.setup().board());
}

/// Reads each kind of stored entry.
pub fn saved_data(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let keys = ["settings", "game:bugs:fair", "game:timmy:2026-12-25", "result:1-1"];
    let upgraded = keys.into_iter().flat_map(|key| first_release::upgrade(key, &text, 1).unwrap_or_default());
    for facts in upgraded.map(|(_, facts)| facts).chain(Facts::read(&text)) {
        assert_eq!(Facts::read(&facts.write()).as_ref(), Ok(&facts));
        let mut saved = SavedGame(facts);
        if let Some(line) = saved.latest() {
            saved.play(&line, None);
            assert!(saved.lines().iter().any(|kept| kept.moves == line.moves));
        }
    }
}

/// Reads a board in another program's form. Whatever it makes must be a sound board.
pub fn posted_boards(bytes: &[u8]) {
    if let Ok(Some((kind, adopted))) = finish(posted::adopt(bytes)) {
        assert!(kind.spec().check(&adopted.board).is_ok());
        assert_eq!(board_file::parse(&board_file::print(kind, &adopted.board)), Ok((kind, adopted.board)));
    }
}

/// Takes lines of `KEY VALUE` as two backups. They must merge alike in either order, and every screen
/// that reads them must then open.
pub fn backups(bytes: &[u8]) {
    const ADDRESSES: [&str; 12] = [
        "",
        "trail",
        "bugs-trail-1",
        "puzzles",
        "puzzles-timmy",
        "timmy-puzzles",
        "missteps",
        "timmy-puzzles-streak",
        "edit",
        "day",
        "games",
        "statistics",
    ];
    let text = String::from_utf8_lossy(bytes);
    let entries = text
        .lines()
        .filter_map(|line| line.split_once(' '))
        .map(|(key, value)| (key.to_owned(), value.to_owned()));
    let entries: Vec<(String, String)> = entries.collect();
    let (one, other) = entries.split_at(entries.len() / 2);
    let merge = |halves: [&[(String, String)]; 3]| {
        let library = Library::new(Box::new(Memory::default()), 1);
        halves.into_iter().for_each(|half| drop(finish(library.import(Backup { entries: half.to_vec() }))));
        library
    };
    // Settings, bookmarks and the streak in hand are the importer's own. What is kept aside, and a draft
    // that went two ways, are numbered as they come.
    let shared = |library: &Library| {
        let own = ["preferences", "current:", "puzzles:", "kept:", "draft:"];
        let mut entries = library.export().entries;
        entries.retain(|(key, _)| !own.iter().any(|own| key.starts_with(own)));
        let best_streaks = Kind::ALL.map(|kind| library.puzzle_streak(kind).best);
        (entries, best_streaks)
    };
    let library = merge([one, other, one]);
    assert_eq!(shared(&library), shared(&merge([other, one, other])));

    let now = Now { time: 1_798_200_000_000, ..Now::default() };
    let site = Site { address: String::new(), languages: Vec::new };
    let mut page = Page::new(library, site, 1, now);
    for intent in ADDRESSES
        .map(|address| Intent::Address(address.into()))
        .into_iter()
        .chain([DialogKind::Settings.into()])
    {
        page.update(intent, now);
        while page.pending_work() >= Some(Priority::Awaited) {
            page.update(Intent::Work, now);
        }
        drop((page.view(), page.dialog_view(), page.picture(None)));
    }
}
