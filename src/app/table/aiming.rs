//! Flags and shots. Either is armed for exactly one input. Only two things last longer: flagging
//! that is kept on, and a crooked arrow, which is traced room by room before it is loosed.

use super::{Input, Table, Tone, Tool};
use crate::app::input::command::{Command, Press};
use crate::model::action::{Action, Refusal};
use crate::model::grid::{Dir, Pos};
use crate::model::message::{Joint, Message, msg};
use crate::model::scene::Move;
use crate::model::spec::{Aim, Control};

impl Table {
    pub(super) fn aim(&self) -> Result<&'static Aim, Refusal> {
        self.session.spec().aim.as_ref().ok_or(msg!("aim-none"))
    }

    pub fn game_uses_flags(&self) -> bool {
        self.aim().is_ok_and(|aim| aim.is_harmless)
    }

    /// The game's flag or shot in a direction.
    pub(super) fn aimed(&self, dir: Dir) -> Result<Action, Refusal> {
        Ok((self.aim()?.action)(dir))
    }

    /// The legal flag or shot that a command picks.
    pub(super) fn aimed_move_for(&self, command: Command) -> Option<Action> {
        match command {
            Command::Point { at, .. } => self.scene.move_at(at, true),
            Command::Step(dir) | Command::Aim(dir) => Some(self.scene.legal(self.aimed(dir).ok()?)?.action),
            _ => None,
        }
    }

    fn picks_a_target(&self, command: Command) -> bool {
        match command {
            Command::Point { at, .. } => self.can_aim_at(at),
            _ => self.aimed_move_for(command).is_some(),
        }
    }

    pub(super) fn arm_aim(&mut self) -> Result<(), Refusal> {
        if matches!(self.mode.input(), Some(Input::Flagging)) {
            self.stop_aiming();
            return Ok(());
        }
        self.check_has_target()?;
        self.request = None;
        if let Some(at) = self.mode.cursor() {
            if !self.can_aim_at(at) {
                return Err(self.out_of_range());
            }
            let order = self.scene.move_at(at, true).map_or(msg!("aim-walk-and-flag", at), Action::order);
            self.mode.set_input(Input::AimingAt(at));
            self.say(msg!("aim-at-cursor", order), Tone::Plain);
            return Ok(());
        }
        self.mode.set_input(Input::Armed(Tool::Aim));
        let range = self.known().range();
        let prompt = if range > 1 { msg!("trace-prompt", range) } else { self.aim()?.prompt.into() };
        self.say(prompt, Tone::Plain);
        Ok(())
    }

    /// With nothing to aim at, it says why.
    pub(super) fn check_has_target(&self) -> Result<(), Refusal> {
        let has_near_target = self.scene.moves.iter().any(|legal| legal.action.is_aimed());
        if has_near_target || !self.far_flag_targets().is_empty() {
            return Ok(());
        }
        if self.game_uses_flags() && self.scene.supply().is_some_and(|flags| flags > 0) {
            return Err(msg!("aim-nothing-near"));
        }
        let is_open = |&dir: &Dir| self.known().ways().step(self.scene.hero, dir).is_some();
        let dir = Dir::ALL.into_iter().find(is_open).unwrap_or(Dir::N);
        self.session.game().clone().play(self.aimed(dir)?).map(drop)
    }

    /// An aim that can lose the game is never kept on.
    pub(super) fn keep_flagging(&mut self) -> Result<(), Refusal> {
        if !self.game_uses_flags() || matches!(self.mode.input(), Some(Input::Flagging)) {
            return self.arm_aim();
        }
        self.check_has_target()?;
        self.request = None;
        self.mode.set_input(Input::Flagging);
        self.say(msg!("aim-locked"), Tone::Plain);
        Ok(())
    }

    fn stop_aiming(&mut self) {
        self.mode.set_input(Input::Moving);
        self.tell_position(&[]);
        self.say_first(self.put_away_notice(Tool::Aim));
    }

    /// An armed tool is put away by anything but one of its targets. Gives the tool, and words that say so.
    pub(super) fn put_tool_away_unless_used(&mut self, command: Command) -> Option<(Tool, Message)> {
        let (tool, is_used, cursor) = match self.mode.input()? {
            Input::Armed(Tool::Aim) => {
                (Tool::Aim, command == Command::KeepFlagging || self.picks_a_target(command), None)
            }
            Input::Armed(tool) => (*tool, self.target_of(*tool, command).is_some(), None),
            Input::AimingAt(at) => (Tool::Aim, command == Command::Next, Some(*at)),
            Input::Flagging => (Tool::Aim, self.goes_with_flagging(command), None),
            Input::Confirming(held) if held.action.is_aimed() => {
                (Tool::Aim, self.held_move_picked_by(command).is_some(), None)
            }
            _ => return None,
        };
        if is_used {
            return None;
        }
        let is_too_far = tool == Tool::Aim
            && matches!(self.mode.input(), Some(Input::Armed(_)))
            && matches!(command, Command::Point { at, .. } if at.distance(self.scene.hero) > 1);
        self.mode.set_cursor(cursor);
        self.tell_position(&[]);
        let notice = self.put_away_notice(tool);
        Some((tool, if is_too_far { notice.then(self.out_of_range()) } else { notice }))
    }

    fn goes_with_flagging(&self, command: Command) -> bool {
        match command {
            // On anything but a target, this would open the cell's card.
            Command::Point { aimed: true, .. } => self.picks_a_target(command),
            Command::KeepFlagging | Command::Next => true,
            _ => command.picks_a_move() || only_informs(command),
        }
    }

    pub(super) fn put_away_notice(&self, tool: Tool) -> Message {
        match tool {
            Tool::Aim => msg!("aim-off", harmless = self.game_uses_flags()),
            Tool::Why | Tool::Pencil => msg!("tool-off"),
        }
    }

    /// The one input of an armed aim, which is known to be a target.
    pub(super) fn fire(&mut self, command: Command, press: Press) -> Result<(), Refusal> {
        let cursor = if let Some(&Input::AimingAt(at)) = self.mode.input() { Some(at) } else { None };
        self.mode.set_input(Input::Moving);
        match (cursor, command) {
            (Some(at), _) | (_, Command::Point { at, .. }) => self.point(at, true, press),
            (_, Command::Step(dir) | Command::Aim(dir)) => self.attempt(self.aimed(dir)?, press),
            _ => self.keep_flagging(),
        }
    }

    pub(super) fn trace(&mut self, shot: Action) -> Result<(), Refusal> {
        let traced = self.known().trace(shot)?;
        let at = traced.target().unwrap_or(self.scene.hero);
        self.request = None;
        self.mode.set_input(Input::Tracing(traced));
        let way = |onward: Move| {
            Some(msg!("trace-way", dir = *onward.action.dirs().last()?, to = onward.target()?))
        };
        let ways = Message::list(Joint::Or, self.onward_shots().into_iter().filter_map(way));
        let more = (!ways.is_empty()).then(|| msg!("trace-more", ways));
        let caption = msg!("caption-tracing", more = more.is_some());
        self.say(msg!("trace-so-far", order = shot.order(), at).then(more), Tone::Plain);
        self.words.caption = caption;
        Ok(())
    }

    /// The shots that go one room further than the one being traced.
    pub(super) fn onward_shots(&self) -> Vec<Move> {
        let Some(Input::Tracing(traced)) = self.mode.input() else { return Vec::new() };
        let shots = self.session.spec().steps.iter().filter_map(|&dir| traced.action.then(dir));
        shots.filter_map(|shot| self.known().trace(shot).ok()).collect()
    }

    pub(super) fn while_tracing(
        &mut self,
        traced: Move,
        command: Command,
        press: Press,
    ) -> Result<(), Refusal> {
        match command {
            Command::Step(dir) | Command::Aim(dir) => {
                self.trace(traced.action.then(dir).ok_or(msg!("trace-too-long"))?)
            }
            Command::Point { at, .. } => self.trace_to(at, &traced),
            Command::Next => self.make_or_propose(vec![traced.action]),
            Command::Undo => self.take_back_room(traced.action),
            _ => {
                if only_informs(command) {
                    return self.in_play(command, press);
                }
                self.stop_aiming();
                Ok(())
            }
        }
    }

    /// The arrow's last room, picked again, looses it.
    fn trace_to(&mut self, at: Pos, traced: &Move) -> Result<(), Refusal> {
        if traced.target() == Some(at) {
            return self.make_or_propose(vec![traced.action]);
        }
        let distance = |onward: &Move| onward.path[traced.path.len()..].iter().position(|&cell| cell == at);
        let through_cell = self.onward_shots().into_iter().filter(|onward| distance(onward).is_some());
        let nearest = through_cell.min_by_key(distance).ok_or(msg!("trace-not-next"))?;
        self.trace(nearest.action)
    }

    fn take_back_room(&mut self, shot: Action) -> Result<(), Refusal> {
        let exits = shot.dirs();
        match Action::shot(&exits[..exits.len() - 1]) {
            Some(shorter) => self.trace(shorter),
            None => self.arm_aim(),
        }
    }
}

/// These leave a traced arrow as it is, and flagging that is kept on.
fn only_informs(command: Command) -> bool {
    matches!(
        command,
        Command::Look
            | Command::Hint
            | Command::ShowMove
            | Command::NextStep
            | Command::PreviousStep
            | Command::Verb(Control::Odds)
    )
}
