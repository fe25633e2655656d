//! The guard holds a doubtful move back until it is made a second time. It goes only by what the
//! player has been shown, so it is no help.

use super::mode::HeldMove;
use super::{Input, Table};
use crate::app::input::command::{Command, Device, Press};
use crate::app::picture::{Remark, Safety};
use crate::model::action::{Action, Refusal};
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};

impl Table {
    pub fn set_guards_reach(&mut self, is_on: bool) {
        self.guards_reach = is_on;
    }

    /// Whatever the picture calls deadly stays guarded after it has gone from the picture.
    pub(super) fn note_dangers_on_show(&mut self) {
        let picture = self.picture(None);
        if let (Some(goal), Safety::Deadly) = (picture.goal, picture.goal_safety) {
            self.shown.note_deadly_cell(goal);
        }
        for (at, risk) in picture.odds {
            if risk == Some(1.0) {
                self.shown.note_deadly_cell(at);
            }
        }
        // Any ghosts but a hint's may be those of a layout that is only possible.
        if self.mode.hint().is_some() {
            for (at, _) in picture.ghosts {
                self.shown.note_deadly_cell(at);
            }
        }
    }

    /// Refuses a doubtful move the first time, and lets it through when it is made again on purpose.
    pub(super) fn check_guard(&mut self, action: Action, press: Press) -> Result<(), Refusal> {
        let held = self.held_move().filter(|held| held.action == action);
        if held.is_some_and(|held| held.keeps_flagging) {
            self.mode.set_input(Input::Flagging);
        }
        let Some((doubt, remark)) = self.doubt(action, press) else { return Ok(()) };
        // A move that was held as a mere guess is held again once it has been shown to be deadly.
        let first_try = held.filter(|held| held.remark == remark).map(|held| held.time);
        let is_confirmed = first_try.is_some_and(|time| !press.repeat && !press.is_soon_after(time));
        if is_confirmed {
            return Ok(());
        }
        let time = if press.repeat { first_try.unwrap_or(press.time) } else { press.time };
        let keeps_flagging = action.is_aimed() && matches!(self.mode.input(), Some(Input::Flagging));
        self.mode.set_input(Input::Confirming(HeldMove { action, remark, time, keeps_flagging }));
        Err(doubt.then(msg!("guard-confirm", device = <&str>::from(press.device))))
    }

    pub(super) fn held_move(&self) -> Option<HeldMove> {
        if let Input::Confirming(held) = self.mode.input()? { Some(*held) } else { None }
    }

    /// A held flag or shot is confirmed by picking its cell again, in any way.
    pub(super) fn held_move_picked_by(&self, command: Command) -> Option<Action> {
        let action = self.held_move()?.action;
        (action.is_aimed() && self.aimed_move_for(command) == Some(action)).then_some(action)
    }

    fn doubt(&self, action: Action, press: Press) -> Option<(Message, Remark)> {
        if let Some(danger) = self.shown_danger(action) {
            return Some((danger, Remark::Faulty));
        }
        if action.is_final() && press.device == Device::Touch && self.scene.legal(action).is_some() {
            return Some((msg!("guard-final"), Remark::Played));
        }
        let tile = self.scene.tiles[self.scene.target(action)?];
        let could_be_a_guess = action.is_aimed() || tile.is_unseen() && !tile.footing.is_safe();
        let is_strict_tap = self.known().is_strict() && press.device == Device::Touch;
        (is_strict_tap && could_be_a_guess).then(|| (msg!("guard-strict"), Remark::Played))
    }

    fn shown_danger(&self, action: Action) -> Option<Message> {
        let is_watched = self.guards_reach || self.shown.is_deadly_move(action);
        if is_watched && self.known().preview(action).is_some_and(|preview| preview.is_fatal) {
            return Some(msg!("guard-fatal"));
        }
        if action.is_final() && self.shown.is_deadly_move(action) {
            return Some(msg!("guard-shown-to-fail"));
        }
        if action.is_aimed() {
            return None;
        }
        let at = self.scene.target(action)?;
        if let Some(advised) = self.advised_aim_through(at) {
            return Some(msg!("guard-advised", order = advised.order()));
        }
        if self.shown.is_deadly_cell(at) {
            return Some(msg!("guard-shown"));
        }
        let mark = self.mark_at(at).filter(|mark| mark.is_deadly)?;
        Some(msg!("guard-marked", mark = mark.name))
    }

    /// The hint's flag or shot, if it goes into or through a cell.
    fn advised_aim_through(&self, at: Pos) -> Option<Action> {
        let advised = self.advised().filter(|advised| advised.is_aimed())?;
        let path = self.known().trace(advised).ok()?.path;
        (path.contains(&at) && self.scene.tiles[at].is_unseen()).then_some(advised)
    }
}
