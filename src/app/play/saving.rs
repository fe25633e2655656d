//! Saving a game's moves and marks as they are made.

use super::Play;
use crate::app::context::Context;
use crate::app::library::Bookmark;
use crate::app::table::Changes;
use crate::record::saved_game::{Line, SavedGame};
use crate::record::{code, source};

/// All of a table that is saved, but for its marks.
#[derive(PartialEq)]
pub struct Position {
    moves: String,
    at: usize,
    helped: bool,
}

impl Play {
    pub(super) fn position(&self) -> Position {
        let session = self.table.session();
        Position {
            moves: code::encode_moves(session.history()),
            at: code::encode_moves(session.moves()).len(),
            helped: self.table.has_had_help(),
        }
    }

    pub(super) fn save(&mut self, changes: &Changes, is_demonstration: bool, context: &Context) {
        if changes.has_branched {
            self.replaceable_line = None;
        }
        let position = self.position();
        if self.saved_position.as_ref() == Some(&position) && changes.marked.is_empty() {
            return;
        }
        let library = &context.library;
        let setup = self.setup().clone();
        let time = context.now.time;
        let is_stored = library.change_game(&setup, |saved| {
            if !is_demonstration {
                self.write_line(saved, &position, time);
            }
            self.write_notes(saved, changes, time);
            self.latest_seen = saved.latest();
        });
        self.saved_position = Some(position);
        self.newer_copy = None;
        if is_demonstration {
            return;
        }
        if self.is_shared && self.day.is_none() {
            library.bookmark(&setup, Bookmark::Shared);
        }
        if !changes.events.is_empty() {
            library.note_taught(setup.kind());
        }
        // A reload resumes the latest stored line. Where this is not that, its link is all there is.
        let needs_link = self.own_line.is_some() || !is_stored && self.is_shared;
        let moves = self.table.session().moves();
        self.position_link = needs_link.then(|| source::link(&setup, moves, self.title(), false));
    }

    fn write_line(&mut self, saved: &mut SavedGame, position: &Position, time: u64) {
        let scene = self.table.scene();
        let moves = position.moves.clone();
        let line = Line { moves, at: position.at, time, score: scene.reached, ending: scene.ending };
        saved.play(&line, self.replaceable_line.as_deref());
        // Continue must still lead to where the player was.
        if let Some(own_line) = &self.own_line {
            saved.play(own_line, None);
        }
        self.replaceable_line = Some(line.moves);
    }

    fn write_notes(&self, saved: &mut SavedGame, changes: &Changes, time: u64) {
        for &at in &changes.marked {
            saved.mark(&at.to_string(), self.table.mark_at(at).map_or("", |mark| mark.word), time);
        }
        saved.note_assistance(self.assistance());
        saved.note_shared(self.is_shared);
        if let Some(day) = self.day {
            saved.note_daily(day);
        }
        if let Some(title) = &self.title {
            saved.set_title(title, time);
        }
    }
}
