//! What must hold for any bytes given to a reader: no panic, and what it accepts round-trips.
//! The property tests and the fuzz targets both call these.

use crate::Session;
use crate::app::page::saves::{self, Outcome, Settings};
use crate::record::code;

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
    if let Ok((session, standing)) = saves::read_game(&text) {
        let (again, same_standing) =
            saves::read_game(&saves::write_game(&session, standing)).expect("a save loads");
        assert_eq!(
            (again.code(), again.history(), same_standing),
            (session.code(), session.history(), standing)
        );
    }
    if let Ok(outcome) = Outcome::read(&text) {
        assert_eq!(Outcome::read(&outcome.write()), Ok(outcome));
    }
    if let Ok(settings) = Settings::read(&text) {
        assert_eq!(Settings::read(&settings.write()), Ok(settings));
    }
}
