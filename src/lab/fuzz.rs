//! What must hold for any bytes given to a reader: no panic, and what it accepts round-trips.
//! The property tests and the fuzz targets both call these.

use crate::app::session::Session;
use crate::record::facts::Facts;
use crate::record::saved_game::SavedGame;
use crate::record::{code, first_release};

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
