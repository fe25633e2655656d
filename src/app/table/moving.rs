//! From a command to moves: steps, taps on cells, and going back.

use super::{Input, Table};
use crate::app::input::command::{Device, Press};
use crate::model::action::{Action, Refusal, Status};
use crate::model::grid::{Dir, Pos};
use crate::model::known::Known;
use crate::model::message::{Message, msg};
use crate::model::scene::Footing;
use std::ops::Range;

impl Table {
    pub(super) fn step(&mut self, dir: Dir, press: Press) -> Result<(), Refusal> {
        let step = Action::Step(dir);
        let action = if self.flags_instead(self.scene.target(step)) { self.aimed(dir)? } else { step };
        self.attempt(action, press)
    }

    pub(super) fn point(&mut self, at: Pos, aimed: bool, press: Press) -> Result<(), Refusal> {
        if aimed && !self.can_aim_at(at) {
            // A right click on what cannot be flagged or shot does what holding it does.
            self.open_card(at);
            return Ok(());
        }
        let aimed = aimed || self.flags_instead(Some(at));
        if let Some(action) = self.scene.move_at(at, aimed) {
            return self.attempt(action, press);
        }
        let hero = self.scene.hero;
        if let Some(dir) = Dir::ALL.into_iter().find(|&dir| self.known().ways().step(hero, dir) == Some(at)) {
            // The move is not legal, and the rules will say why.
            let action = if aimed { self.aimed(dir)? } else { Action::Step(dir) };
            return self.attempt(action, press);
        }
        if aimed {
            return self.walk_and_flag(at, press);
        }
        if at == hero {
            return Err(msg!("travel-there-already"));
        }
        self.travel(at, press)
    }

    /// While flagging is kept on, only ground that is plainly safe is still walked on.
    fn flags_instead(&self, target: Option<Pos>) -> bool {
        let is_safe = target.is_some_and(|at| self.scene.tiles[at].footing.is_safe());
        matches!(self.mode.input(), Some(Input::Flagging)) && !is_safe
    }

    /// Makes one move, unless the guard or a held key should stop it.
    pub(super) fn attempt(&mut self, action: Action, press: Press) -> Result<(), Refusal> {
        if action.is_aimed() && self.known().range() > 1 {
            return self.trace(action);
        }
        self.check_guard(action, press)?;
        let footing = self.scene.target(action).map(|at| self.scene.tiles[at].footing);
        if press.repeat && footing.is_some_and(|footing| footing != Footing::Safe) {
            return Ok(());
        }
        self.make_or_propose(vec![action])
    }

    pub(super) fn make_or_propose(&mut self, moves: Vec<Action>) -> Result<(), Refusal> {
        if !self.is_puzzle() {
            return self.make_moves(moves);
        }
        let first = *moves.first().ok_or(msg!("travel-no-way"))?;
        // Only a move that the rules allow is worth judging.
        self.session.game().clone().play(first)?;
        self.changes.proposed = moves;
        self.mode.set_input(Input::Moving);
        Ok(())
    }

    pub fn make_moves(&mut self, moves: Vec<Action>) -> Result<(), Refusal> {
        let mut moves = moves.into_iter();
        self.play_out(false, |_| moves.next().ok_or(msg!("travel-no-way")))
    }

    /// Makes the moves that need no thought.
    pub(super) fn hurry(&mut self) -> Result<(), Refusal> {
        self.play_out(false, |known| known.auto_step())?;
        if self.words.caption.is_empty() && !self.is_over() {
            self.words.caption = msg!("caption-hurried", game = self.session.spec().word);
        }
        Ok(())
    }

    /// Makes moves until the game ends or one is refused. Only a refusal of the first is an error.
    pub(super) fn play_out(
        &mut self,
        is_by_coach: bool,
        mut next: impl FnMut(&dyn Known) -> Result<Action, Refusal>,
    ) -> Result<(), Refusal> {
        let mut events = Vec::new();
        let first = self.session.moves().len();
        while self.session.status() == Status::Playing {
            match next(self.known()).and_then(|action| self.session.act(action)) {
                Ok(more) => events.extend(more),
                Err(refusal) if events.is_empty() => return Err(refusal),
                Err(_) => break,
            }
        }
        self.note_batch(first);
        self.is_coach_led = is_by_coach;
        self.show_position(&events);
        self.changes.events.extend(events);
        Ok(())
    }

    /// The moves from this index on were made by one input.
    pub(super) fn note_batch(&mut self, first: usize) {
        self.batches.retain(|batch| batch.end <= first);
        let batch = first..self.session.moves().len();
        if batch.len() > 1 {
            self.batches.push(batch);
        }
    }

    /// The moves that Undo or Redo takes together with this one. Keys and the mouse go one move at a time.
    fn batch_of(&self, index: usize, press: Press) -> Range<usize> {
        let batch = self.batches.iter().find(|batch| batch.contains(&index) && press.device == Device::Touch);
        batch.cloned().unwrap_or(index..index + 1)
    }

    pub(super) fn undo(&mut self, press: Press) -> Result<(), Refusal> {
        let last = self.session.moves().len().checked_sub(1).ok_or(msg!("table-nothing-to-undo"))?;
        let moves = self.batch_of(last, press).start;
        let is_first_help = !self.has_had_help;
        self.rewind(moves);
        self.speak_first(msg!("table-undone"));
        if is_first_help {
            self.print_also(msg!("table-undo-is-help"));
        }
        Ok(())
    }

    pub(super) fn redo(&mut self, press: Press) -> Result<(), Refusal> {
        let batch = self.batch_of(self.session.moves().len(), press);
        if !self.session.redo() {
            return Err(msg!("table-nothing-to-redo"));
        }
        while self.session.moves().len() < batch.end && self.session.redo() {}
        self.shown.go_back(matches!(self.session.moves().last(), Some(Action::Shoot(..))));
        self.show_position(&[]);
        self.speak_first(msg!("table-redone"));
        Ok(())
    }

    pub(super) fn start_over(&mut self) {
        if !self.session.moves().is_empty() {
            self.branch(0, msg!("table-start-over"));
        }
    }

    /// Goes back to try another way.
    pub(super) fn branch(&mut self, moves: usize, words: Message) {
        self.changes.has_branched = true;
        self.rewind(moves);
        self.session.forget_future();
        self.say_first(words);
    }

    fn rewind(&mut self, moves: usize) {
        let is_past_a_shot =
            self.session.moves()[moves..].iter().any(|action| matches!(action, Action::Shoot(..)));
        self.shown.go_back(is_past_a_shot);
        self.has_had_help = true;
        self.has_gone_back = true;
        self.session.seek(moves);
        self.show_position(&[]);
    }
}
