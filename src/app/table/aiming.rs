//! Flags and shots. An arrow with some range is traced room by room before it is loosed.

use super::{Mode, Table, Tone, moving};
use crate::app::command::{Command, Press};
use crate::model::action::{Action, Refusal};
use crate::model::grid::{Dir, Pos};
use crate::model::message::{Joint, Message, msg};
use crate::model::scene::Move;
use crate::model::spec::Aim;

impl Table {
    pub(super) fn aim(&self) -> Result<&'static Aim, Refusal> {
        self.session.spec().aim.as_ref().ok_or(msg!("aim-none"))
    }

    pub(super) fn toggle_aim(&mut self) -> Result<(), Refusal> {
        let aim = self.aim()?;
        if matches!(self.mode, Mode::Aiming | Mode::Tracing(_)) {
            self.settle(&[]);
            return Ok(());
        }
        if !self.scene.moves.iter().any(|legal| legal.action.is_aimed()) {
            // The rules say why.
            let open =
                Dir::ALL.into_iter().find(|&dir| self.known().ways().step(self.scene.hero, dir).is_some());
            self.session.game().clone().play((aim.action)(open.unwrap_or(Dir::N)))?;
        }
        (self.mode, self.request) = (Mode::Aiming, None);
        let range = self.known().range();
        self.say(if range > 1 { msg!("trace-prompt", range) } else { aim.prompt.into() }, Tone::Plain);
        Ok(())
    }

    /// An aim that can lose the game is never locked.
    pub(super) fn lock_aim(&mut self) -> Result<(), Refusal> {
        if !self.aim()?.is_harmless || self.is_aim_locked && matches!(self.mode, Mode::Aiming) {
            return self.toggle_aim();
        }
        (self.mode, self.request, self.is_aim_locked) = (Mode::Aiming, None, true);
        self.say(msg!("aim-locked"), Tone::Plain);
        Ok(())
    }

    /// Whether picking a cell aims at it. With the aim locked, ground that is plainly safe is still walked on.
    pub(super) fn aims_at(&self, at: Option<Pos>) -> bool {
        let is_walked = self.is_aim_locked && at.is_some_and(|at| self.scene.tiles[at].footing.is_safe());
        matches!(self.mode, Mode::Aiming) && !is_walked
    }

    pub(super) fn trace(&mut self, shot: Action) -> Result<(), Refusal> {
        let traced = self.known().trace(shot)?;
        let at = traced.target().unwrap_or(self.scene.hero);
        (self.mode, self.request) = (Mode::Tracing(traced), None);
        let way = |onward: Move| {
            Some(msg!("trace-way", dir = *onward.action.dirs().last()?, to = onward.target()?))
        };
        let ways = Message::list(Joint::Or, self.onward().into_iter().filter_map(way));
        let more = (!ways.is_empty()).then(|| msg!("trace-more", ways));
        self.say(msg!("trace-so-far", order = shot.order(), at).then(more), Tone::Plain);
        Ok(())
    }

    /// The shots that go one room further than the one being traced.
    pub(super) fn onward(&self) -> Vec<Move> {
        let Mode::Tracing(traced) = &self.mode else { return Vec::new() };
        let shots = self.session.spec().steps.iter().filter_map(|&dir| traced.action.then(dir));
        shots.filter_map(|shot| self.known().trace(shot).ok()).collect()
    }

    /// Carries out a command that has a meaning of its own while tracing, if this is one.
    pub(super) fn obey_while_tracing(
        &mut self,
        command: Command,
        press: Press,
    ) -> Option<Result<(), Refusal>> {
        let Mode::Tracing(traced) = &self.mode else { return None };
        let (traced, exits) = (traced.clone(), traced.action.dirs());
        Some(match command {
            _ if press.repeat => Ok(()),
            Command::Step(dir) | Command::Aim(dir) => {
                traced.action.then(dir).ok_or(msg!("trace-too-long")).and_then(|shot| self.trace(shot))
            }
            Command::Point { at, .. } => self.trace_to(at, &traced, press),
            Command::Next => self.follow_plan(vec![traced.action]),
            Command::Undo => match Action::shot(&exits[..exits.len() - 1]) {
                Some(shorter) => self.trace(shorter),
                None => {
                    self.mode = Mode::Moving;
                    self.toggle_aim()
                }
            },
            _ => return None,
        })
    }

    /// The arrow's last room, picked again, looses it.
    fn trace_to(&mut self, at: Pos, traced: &Move, press: Press) -> Result<(), Refusal> {
        let former = self.last_tap.replace(moving::Tap { at, time: press.time, action: None });
        let distance = |onward: &Move| onward.path[traced.path.len()..].iter().position(|&cell| cell == at);
        let nearest =
            self.onward().into_iter().filter(|onward| distance(onward).is_some()).min_by_key(distance);
        match nearest {
            _ if former.is_some_and(|former| former.at == at && press.is_soon_after(former.time)) => Ok(()),
            _ if traced.target() == Some(at) => self.follow_plan(vec![traced.action]),
            Some(onward) => self.trace(onward.action),
            None => Err(msg!("trace-not-next")),
        }
    }
}
