//! Painting cells, and taking that back.

use super::check::Check;
use super::draft::Draft;
use super::{Editor, Showing};
use crate::app::context::Context;
use crate::app::input::command::Command;
use crate::app::intent::Drag;
use crate::app::table::Tone;
use crate::model::board::{EMPTY, HERO};
use crate::model::grid::{Dir, Pos};
use crate::model::message::{Message, msg};

const MOST_UNDOS: usize = 500;

#[derive(Default)]
pub struct History {
    /// The drafts before this one.
    done: Vec<Draft>,
    /// Those after it that were taken back.
    undone: Vec<Draft>,
    /// The latest edit is a stroke that is still being drawn.
    is_in_stroke: bool,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }
}

impl Editor {
    pub(super) fn command_on_plan(&mut self, command: Command, context: &Context) {
        match (command, self.cursor) {
            (Command::Point { at, aimed: true }, _) => self.paint(&[at], EMPTY, true, context),
            (Command::Point { at, aimed: false } | Command::OpenCard(at), _)
            | (Command::Next | Command::SpaceBar, Some(at)) => {
                self.paint(&[at], self.brush, true, context);
            }
            (Command::Step(dir) | Command::Aim(dir), _) => self.move_cursor(dir),
            (Command::Undo, _) => self.undo(context),
            (Command::Redo, _) => self.redo(context),
            _ => self.say(msg!("edit-welcome").then(msg!("edit-keys")), Tone::Plain),
        }
    }

    pub(super) fn take_brush(&mut self, mark: u8) {
        self.brush = mark;
        self.showing = Showing::Plan;
        self.say(msg!("edit-brush", mark = self.name_of(mark)), Tone::Plain);
    }

    fn move_cursor(&mut self, dir: Dir) {
        let from = self.cursor.unwrap_or(self.draft.board.only(HERO));
        let (at, edge) = match self.draft.board.marks.size().step(from, dir) {
            Some(to) => (to, Message::NONE),
            None => (from, msg!("explore-edge")),
        };
        self.cursor = Some(at);
        self.say(edge.then(self.describe(at)), Tone::Plain);
    }

    /// A whole stroke is one edit, and has no gaps however fast the mouse moves.
    pub(super) fn paint_stroke(&mut self, drag: Drag, context: &Context) {
        let before = self.draft.clone();
        let continues_edit = self.history.is_in_stroke && !drag.starts_stroke;
        self.paint(&cells_between(drag.from, drag.to), self.brush, !continues_edit, context);
        self.history.is_in_stroke = continues_edit || self.draft != before;
    }

    /// Skips any cell that the board cannot do without, and says so.
    pub(super) fn paint(&mut self, cells: &[Pos], mark: u8, is_new_edit: bool, context: &Context) {
        let former = self.draft.board.marks.clone();
        let mut draft = self.draft.clone();
        let mut refusal = None;
        for &at in cells {
            match draft.painted(at, mark) {
                Ok(painted) => draft = painted,
                Err(cause) => refusal = Some(cause),
            }
        }
        self.change(draft, is_new_edit, context);
        if let Some(refusal) = refusal {
            return self.say(refusal, Tone::Refused);
        }
        // A piece that a board has just one of may have changed places with another.
        let marks = &self.draft.board.marks;
        let moved =
            former.size().select(&|at| !cells.contains(&at) && ![former[at], EMPTY].contains(&marks[at]));
        let told = cells.last().into_iter().chain(moved.first());
        let words = told.fold(Message::NONE, |words, &at| words.then(self.describe(at)));
        self.say(words, Tone::Plain);
    }

    /// A change to the title alone is nothing to undo.
    pub(super) fn change(&mut self, draft: Draft, is_new_edit: bool, context: &Context) {
        if is_new_edit && draft.board != self.draft.board {
            let history = &mut self.history;
            history.done.drain(..history.done.len().saturating_sub(MOST_UNDOS));
            history.done.push(self.draft.clone());
            history.undone.clear();
        }
        self.replace_draft(draft, context);
    }

    fn undo(&mut self, context: &Context) {
        let Some(earlier) = self.history.done.pop() else {
            return self.say(msg!("table-nothing-to-undo"), Tone::Refused);
        };
        self.history.undone.push(self.draft.clone());
        self.replace_draft(Draft { title: self.draft.title.clone(), ..earlier }, context);
        self.say(msg!("table-undone"), Tone::Plain);
    }

    fn redo(&mut self, context: &Context) {
        let Some(later) = self.history.undone.pop() else {
            return self.say(msg!("table-nothing-to-redo"), Tone::Refused);
        };
        self.history.done.push(self.draft.clone());
        self.replace_draft(Draft { title: self.draft.title.clone(), ..later }, context);
        self.say(msg!("table-redone"), Tone::Plain);
    }

    fn replace_draft(&mut self, draft: Draft, context: &Context) {
        if draft.board != self.draft.board {
            self.check = Check::start(&draft, &context.tasks);
        }
        let size = draft.board.marks.size();
        self.cursor = self.cursor.filter(|at| at.x < size.width && at.y < size.height);
        self.history.is_in_stroke = false;
        self.showing = Showing::Plan;
        self.draft = draft;
    }

    pub(super) fn name_of(&self, mark: u8) -> Message {
        let brush = self.draft.kind.workshop().brushes.iter().find(|brush| brush.0 == mark);
        brush.map_or(msg!("edit-empty"), |&(.., name)| name.into())
    }

    fn describe(&self, at: Pos) -> Message {
        msg!("edit-cell", at, mark = self.name_of(self.draft.board.marks[at]))
    }
}

/// The cells nearest to a straight line, with both ends.
fn cells_between(from: Pos, to: Pos) -> Vec<Pos> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1);
    let along = |from: u8, to: u8, step: u8| {
        let share = f64::from(step) / f64::from(steps);
        (f64::from(from) + (f64::from(to) - f64::from(from)) * share).round() as u8
    };
    (0..=steps).map(|step| Pos::new(along(from.x, to.x, step), along(from.y, to.y, step))).collect()
}
