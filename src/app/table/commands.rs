//! What each command means in each mode.

use super::{Input, Mode, Table, Tone, Tool};
use crate::app::input::command::{Command, Press};
use crate::model::action::{Action, Refusal};
use crate::model::answer::About;
use crate::model::grid::Dir;
use crate::model::message::msg;
use crate::model::spec::Control;

impl Table {
    /// Carries out a command. One that is refused changes nothing but the words, and puts any tool away.
    pub fn command(&mut self, command: Command, press: Press) {
        if self.is_unwanted_repeat(command, press) {
            return;
        }
        let former_tap = self.note_tap(command, press);
        if self.is_slip(command, press, former_tap) {
            return;
        }
        self.note_dangers_on_show();
        let was_exploring = self.mode.cursor().is_some();
        let tool_put_away = self.put_tool_away_unless_used(command);
        let is_for_aim = self.mode.is_aiming();
        let result = match tool_put_away {
            // A tap that missed the targets must not move the hero instead, and a tool's own button only puts it away.
            Some((tool, _)) if command.picks_a_move() || command == tool.command() => Ok(()),
            _ => self.dispatch(command, press),
        };
        if let Err(refusal) = result {
            self.say(refusal, Tone::Refused);
            if is_for_aim && !self.mode.is_aiming() {
                self.say_first(self.put_away_notice(Tool::Aim));
            }
        }
        if let Some((_, notice)) = tool_put_away {
            if let Some(request) = &mut self.request {
                request.notice = notice.clone();
            }
            self.say_first(notice);
        }
        if was_exploring && matches!(self.mode.input(), Some(Input::Moving) | None) && !self.is_exploring() {
            self.speak_first(msg!("explore-off"));
        }
    }

    /// Whether a command is Enter with nothing for the table to do with it, so that it asks for what comes next.
    pub fn leaves_enter_to_owner(&self, command: Command, press: Press) -> bool {
        command == Command::Next && !press.repeat && !self.is_exploring()
    }

    fn dispatch(&mut self, command: Command, press: Press) -> Result<(), Refusal> {
        if let Mode::Reviewing(reviewing) = &mut self.mode
            && !matches!(command, Command::Replay | Command::Follow)
        {
            reviewing.is_replaying = false;
        }
        let Some(command) = self.explore(command) else { return Ok(()) };
        match &self.mode {
            Mode::Playing { input, .. } => match input {
                Input::Moving | Input::Confirming(_) | Input::Exploring(_) | Input::Flagging => {
                    self.in_play(command, press)
                }
                Input::Armed(Tool::Aim) | Input::AimingAt(_) => self.fire(command, press),
                Input::Armed(tool) => self.use_tool(*tool, command),
                Input::Card { .. } => self.with_card_open(command, press),
                Input::Tracing(traced) => self.while_tracing(traced.clone(), command, press),
            },
            Mode::Ended(_) => self.after_ending(command, press),
            Mode::Reviewing(reviewing) => self.in_review(reviewing.index, command, press),
            Mode::Watching(_) => self.while_watching(command, press),
        }
    }

    pub(super) fn in_play(&mut self, command: Command, press: Press) -> Result<(), Refusal> {
        if let Some(action) = self.held_move_picked_by(command) {
            return self.attempt(action, press);
        }
        match command {
            Command::Step(dir) => self.step(dir, press)?,
            Command::Aim(dir) => self.attempt(self.aimed(dir)?, press)?,
            Command::Point { at, aimed: true } if self.needs_card_to_flag(at) => self.open_card(at),
            Command::Point { at, aimed } => self.point(at, aimed, press)?,
            Command::OpenCard(at) => self.open_card(at),
            Command::Mark { at, mark } => self.toggle_mark(at, mark)?,
            Command::SpaceBar => self.in_play(Command::Verb(self.session.spec().space_bar), press)?,
            Command::Verb(Control::Stay) => self.attempt(Action::Stay, press)?,
            Command::Verb(Control::Use(tool)) => self.attempt(Action::Use(tool), press)?,
            Command::Verb(Control::Hurry) => self.hurry()?,
            Command::Verb(Control::Aim) => self.arm_aim()?,
            Command::Verb(Control::Pencil) => self.arm_pencil()?,
            Command::Verb(Control::Odds) => self.toggle_odds(),
            Command::KeepFlagging => self.keep_flagging()?,
            Command::Hint if self.has_more_of_answer() => self.turn_page(true),
            Command::Hint => self.give_hint()?,
            Command::ShowMove => self.show_hinted_move()?,
            Command::Why => self.arm_why()?,
            Command::Cancel => self.show_position(&[]),
            other => self.in_any_mode(other, press)?,
        }
        Ok(())
    }

    fn after_ending(&mut self, command: Command, press: Press) -> Result<(), Refusal> {
        match command {
            Command::Hint if self.mode.answer().is_some() => self.turn_page(true),
            Command::Hint => self.open_review()?,
            Command::Why => self.flip_counterexample(),
            Command::Cancel => {
                self.mode.set_answer(None);
                self.tell_result();
            }
            other => self.in_any_mode(other, press)?,
        }
        Ok(())
    }

    fn in_review(&mut self, index: usize, command: Command, press: Press) -> Result<(), Refusal> {
        let has_steps_to_turn = self.mode.viewer().is_some_and(|viewer| viewer.length() > 1);
        match command {
            Command::Step(dir @ (Dir::W | Dir::E)) if has_steps_to_turn => self.turn_page(dir == Dir::E),
            Command::Hint => self.show_reviewed_proof(),
            Command::Cancel if self.mode.answer().is_some() => self.close_reviewed_proof(),
            Command::Step(Dir::W) => self.inspect(index.saturating_sub(1)),
            Command::Step(Dir::E) | Command::Follow => self.inspect(index + 1),
            Command::Inspect(index) => self.inspect(index),
            Command::Replay => self.toggle_replay(),
            Command::Retry => self.branch(index, msg!("table-retry")),
            Command::Watch => self.watch(Some(index))?,
            Command::Point { at, .. } | Command::OpenCard(at) => self.ask(About::Cell(at)),
            Command::Verb(Control::Stay) => self.ask(About::Move(Action::Stay)),
            Command::Verb(Control::Use(tool)) => self.ask(About::Move(Action::Use(tool))),
            Command::Why => self.ask_in_review()?,
            Command::Cancel => self.show_position(&[]),
            other => self.in_any_mode(other, press)?,
        }
        Ok(())
    }

    fn while_watching(&mut self, command: Command, press: Press) -> Result<(), Refusal> {
        match command {
            Command::Follow => self.follow_at_own_pace()?,
            Command::Undo | Command::Redo | Command::StartOver | Command::Review | Command::Look => {
                self.in_any_mode(command, press)?
            }
            Command::Watch | Command::Next | Command::Help => {}
            // The board has been changing by itself, so a move now would be a blind one.
            _ => {
                self.show_position(&[]);
                self.say_first(msg!("watch-taken-over"));
            }
        }
        Ok(())
    }

    fn in_any_mode(&mut self, command: Command, press: Press) -> Result<(), Refusal> {
        match command {
            Command::Undo => self.undo(press)?,
            Command::Redo => self.redo(press)?,
            Command::StartOver => self.start_over(),
            Command::Watch => self.watch(None)?,
            Command::Review => self.open_review()?,
            Command::Look => self.look(),
            Command::NextStep => self.turn_page(true),
            Command::PreviousStep => self.turn_page(false),
            // Each of these belongs to another mode, or to the table's owner. What is on show stays.
            Command::Step(_)
            | Command::Aim(_)
            | Command::Point { .. }
            | Command::OpenCard(_)
            | Command::Mark { .. }
            | Command::Verb(_)
            | Command::KeepFlagging
            | Command::SpaceBar
            | Command::Hint
            | Command::ShowMove
            | Command::Why
            | Command::Follow
            | Command::Explore
            | Command::Inspect(_)
            | Command::Replay
            | Command::Retry
            | Command::Cancel
            | Command::Next
            | Command::Help => {}
        }
        Ok(())
    }

    fn has_more_of_answer(&self) -> bool {
        self.mode.answer().is_some() && self.mode.viewer().is_some_and(|viewer| !viewer.is_at_end())
    }
}
