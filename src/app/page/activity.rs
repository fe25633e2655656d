//! A use of the table that is not a plain game: a puzzle, a board of the Trail, or the editor.

use super::Workload;
use super::intent::{Intent, Now};
use super::view::{Panel, Sheet};
use crate::app::keys::KeyPress;
use crate::app::library::Library;
use crate::app::picture::Picture;
use crate::app::table::Table;
use crate::model::action::Refusal;
use crate::model::grid::Pos;
use crate::model::message::Message;

/// All that an activity may change.
pub struct Desk<'a> {
    pub table: &'a mut Table,
    pub library: &'a Library,
    pub now: Now,
}

impl Desk<'_> {
    /// Puts another table in this one's place, as news.
    pub fn lay(&mut self, mut table: Table) {
        table.utterances += self.table.utterances + 1;
        *self.table = table;
    }
}

/// The page saves and counts nothing of it, so each keeps its own progress.
pub trait Activity {
    fn address(&self) -> String;

    /// Sees every intent first, and gives back the one that is left for the page, if any.
    fn obey(&mut self, desk: Desk, intent: Intent) -> Result<Option<Intent>, Refusal>;

    /// Saves whatever has happened.
    fn keep(&mut self, desk: Desk);

    /// Makes the panel of a plain game into its own.
    fn dress(&self, table: &Table, panel: &mut Panel);

    fn picture(&self, table: &Table, hovered: Option<Pos>) -> Picture {
        table.picture(hovered)
    }

    /// What the board says before anything has happened on it.
    fn task(&self) -> Message {
        Message::NONE
    }

    /// What a key means here, where that is not what it means in a game.
    fn intent_for(&self, _key: &KeyPress) -> Option<Intent> {
        None
    }

    /// Its own dialog.
    fn sheet(&self, _library: &Library, _now: Now) -> Option<Sheet> {
        None
    }

    /// What to tell a friend, and the address to send them to.
    fn to_share(&self) -> Option<(Message, String)> {
        None
    }

    fn workload(&self) -> Workload {
        Workload::Idle
    }

    /// Does a little of the work in hand, and says whether that changed anything on show.
    fn work(&mut self, _desk: Desk) -> bool {
        false
    }
}
