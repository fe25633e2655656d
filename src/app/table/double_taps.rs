//! Input that was not meant: a key that is held down, and the second half of a double tap.

use super::{Input, Mode, Table};
use crate::app::input::command::{Command, Device, Press};
use crate::model::action::Action;
use crate::model::spec::Control;

/// A tap or a click, and the plain move that it stood for.
#[derive(Clone, Copy)]
pub struct Tap {
    command: Command,
    time: f64,
    action: Option<Action>,
}

impl Table {
    /// Holding a key down only walks, waits, moves the cursor or goes through the history.
    pub(super) fn is_unwanted_repeat(&self, command: Command, press: Press) -> bool {
        let can_repeat = match command {
            Command::Undo | Command::Redo => !self.mode.is_aiming(),
            Command::Step(_) | Command::Verb(Control::Stay) | Command::SpaceBar => {
                !self.mode.is_aiming() && !self.mode.awaits_a_pick()
            }
            _ => false,
        };
        press.repeat && !can_repeat
    }

    /// Remembers a tap, and gives back the one before it.
    pub(super) fn note_tap(&mut self, command: Command, press: Press) -> Option<Tap> {
        if press.device == Device::Keyboard {
            return self.last_tap.take();
        }
        let tap = Tap { command, time: press.time, action: self.plain_move(command) };
        self.last_tap.replace(tap)
    }

    /// Whether a tap is the second half of a double tap, and would do anything but repeat the first with no risk.
    pub(super) fn is_slip(&mut self, command: Command, press: Press, former: Option<Tap>) -> bool {
        let Some(former) = former else { return false };
        let is_second_half = press.device != Device::Keyboard
            && former.command.is_same_control(command)
            && press.is_soon_after(former.time);
        if !is_second_half || self.repeats_harmlessly(command, former) {
            return false;
        }
        // A third tap is no more meant than the second.
        self.last_tap = Some(Tap { time: press.time, ..former });
        true
    }

    fn repeats_harmlessly(&self, command: Command, former: Tap) -> bool {
        match command {
            Command::Undo | Command::Redo | Command::Hint | Command::Follow => true,
            Command::NextStep | Command::PreviousStep => true,
            Command::Step(_) if matches!(self.mode, Mode::Reviewing(_)) || self.is_exploring() => true,
            _ => self.plain_move(command).is_some_and(|action| {
                let is_same_move = former.action == Some(action);
                is_same_move && self.is_plainly_safe(action)
            }),
        }
    }

    /// The step or stay that a command would make just now.
    fn plain_move(&self, command: Command) -> Option<Action> {
        if !matches!(self.mode.input()?, Input::Moving) {
            return None;
        }
        match command {
            Command::Step(dir) => Some(Action::Step(dir)),
            Command::Verb(Control::Stay) => Some(Action::Stay),
            Command::Point { at, aimed: false } => self.scene.move_at(at, false),
            _ => None,
        }
    }

    fn is_plainly_safe(&self, action: Action) -> bool {
        self.scene.target(action).is_some_and(|at| self.scene.tiles[at].footing.is_safe())
    }
}
