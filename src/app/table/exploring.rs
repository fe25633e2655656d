//! The board by ear: a cursor that reads out cells, and a description of the surroundings.

use super::{Input, Mode, Table, Tone};
use crate::app::input::command::Command;
use crate::model::action::Action;
use crate::model::grid::Pos;
use crate::model::message::{Joint, Message, msg};

impl Table {
    pub fn is_exploring(&self) -> bool {
        self.mode.cursor().is_some()
    }

    /// While exploring, step keys move the cursor, Enter acts as a tap there, and Space as a hold.
    /// Returns the command that is left for the table, if any.
    pub(super) fn explore(&mut self, command: Command) -> Option<Command> {
        let Some(at) = self.mode.cursor() else {
            let can_explore = !matches!(self.mode, Mode::Watching(_))
                && !matches!(self.mode.input(), Some(Input::Tracing(_)));
            if command != Command::Explore || !can_explore {
                return Some(command);
            }
            self.read_out(self.shown().scene().hero);
            self.say_first(msg!("explore-on"));
            return None;
        };
        match command {
            Command::Explore | Command::Cancel => {
                self.mode.set_cursor(None);
                self.speak(self.shown().situation());
            }
            Command::Step(dir) | Command::Aim(dir) => match self.scene.tiles.size().step(at, dir) {
                Some(next) => self.read_out(next),
                None => {
                    self.read_out(at);
                    self.say_first(msg!("explore-edge"));
                }
            },
            Command::Next => return Some(Command::Point { at, aimed: false }),
            Command::SpaceBar => return Some(Command::OpenCard(at)),
            _ => return Some(command),
        }
        None
    }

    fn read_out(&mut self, at: Pos) {
        self.mode.set_cursor(Some(at));
        self.say(msg!("explore-cell", name = self.picture(None).cell(at).name()), Tone::Plain);
    }

    pub(super) fn look(&mut self) {
        let picture = self.picture(None);
        let steps = picture.scene.moves.iter().filter(|legal| matches!(legal.action, Action::Step(_)));
        let risks = steps.filter_map(|legal| {
            let at = legal.target()?;
            Some(msg!("look-risk", at, risk = Message::percent(picture.odds_at(at)??)))
        });
        let odds = Message::list(Joint::Commas, risks);
        let odds = (!odds.is_empty()).then(|| msg!("look-odds", odds));
        let known = self.shown();
        let description = known.situation().then(known.landmarks()).then(known.choices()).then(odds);
        self.say(description, Tone::Plain);
    }
}
