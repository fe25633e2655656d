//! The board by ear: a cursor that reads out cells, and a description of the surroundings.

use super::{Table, Tone};
use crate::app::command::Command;
use crate::model::action::Action;
use crate::model::message::{Joint, Message, msg};

impl Table {
    /// While exploring, step keys move the cursor and Enter acts as a click there. Returns the
    /// command that is left for the table, if any.
    pub(super) fn explore(&mut self, command: Command) -> Option<Command> {
        let (at, preface) = match (command, self.cursor) {
            (Command::Explore, None) => (self.shown().scene().hero, msg!("explore-on")),
            (Command::Explore | Command::Cancel, Some(_)) => {
                self.cursor = None;
                return Some(Command::Look);
            }
            (Command::Step(dir) | Command::Aim(dir), Some(at)) => self
                .scene
                .tiles
                .size()
                .step(at, dir)
                .map_or((at, msg!("explore-edge")), |to| (to, Message::NONE)),
            (Command::Next, Some(at)) => return Some(Command::Point { at, aimed: false }),
            _ => return Some(command),
        };
        self.cursor = Some(at);
        self.say(preface.then(msg!("explore-cell", name = self.picture(None).cell(at).name())), Tone::Plain);
        None
    }

    pub(super) fn look(&mut self) {
        let (known, picture) = (self.shown(), self.picture(None));
        let steps = picture.scene.moves.iter().filter(|legal| matches!(legal.action, Action::Step(_)));
        let odds = steps.filter_map(|legal| {
            let at = legal.target()?;
            Some(msg!("look-risk", at, risk = Message::percent(picture.odds_at(at)??)))
        });
        let odds = Message::list(Joint::Commas, odds);
        let odds = (!odds.is_empty()).then(|| msg!("look-odds", odds));
        let parts = vec![known.situation(), known.landmarks(), known.choices(), odds.into()];
        self.say(Message::list(Joint::Spaces, parts), Tone::Plain);
    }
}
