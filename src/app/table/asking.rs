//! "Why not here?", and the player's pencil marks: the two things that a cell can be picked for
//! without moving.

use super::{Mode, Table, Tone, moving, sequel};
use crate::app::command::{Command, Press};
use crate::model::action::{Action, Refusal};
use crate::model::answer::{About, Answer};
use crate::model::grid::Pos;
use crate::model::message::msg;
use crate::model::spec::{Control, PencilMark};
use crate::model::work::Budget;

impl Table {
    /// What a command picks, in a mode where it does not move.
    pub(super) fn picked(&self, command: Command) -> Option<About> {
        match (command, &self.mode) {
            (Command::Point { at, .. }, Mode::Asking | Mode::Marking | Mode::Reviewing(_)) => {
                Some(About::Cell(at))
            }
            (Command::Step(dir) | Command::Aim(dir), Mode::Asking | Mode::Marking) => {
                Some(About::Move(Action::Step(dir)))
            }
            (Command::Verb(Control::Stay), Mode::Asking | Mode::Reviewing(_)) => {
                Some(About::Move(Action::Stay))
            }
            (Command::Verb(Control::Use(tool)), Mode::Asking | Mode::Reviewing(_)) => {
                Some(About::Move(Action::Use(tool)))
            }
            _ => None,
        }
    }

    pub(super) fn pick(&mut self, about: About, press: Press) -> Result<(), Refusal> {
        if let About::Cell(at) = about {
            self.last_tap = Some(moving::Tap { at, time: press.time, action: None });
        }
        match (about, &self.mode) {
            _ if press.repeat => {}
            (About::Cell(at), Mode::Marking) => self.mark(at)?,
            (About::Move(action), Mode::Marking) => {
                self.mark(self.scene.target(action).ok_or(msg!("explore-edge"))?)?
            }
            _ => self.ask(about),
        }
        Ok(())
    }

    /// Asks about the cell being explored, or else waits for one to be picked.
    pub(super) fn why(&mut self) -> Result<(), Refusal> {
        self.check_coach()?;
        match (self.cursor, &self.mode) {
            (Some(at), _) => self.ask(About::Cell(at)),
            (None, Mode::Asking) => self.settle(&[]),
            (None, Mode::Reviewing(_)) => self.say(msg!("why-prompt-review"), Tone::Plain),
            (None, _) => {
                (self.mode, self.request) = (Mode::Asking, None);
                self.say(msg!("why-prompt", game = self.session.spec().word), Tone::Plain);
            }
        }
        Ok(())
    }

    pub fn ask(&mut self, about: About) {
        let game = self.reviewing().map_or(self.session.game(), |reviewing| &reviewing.comment.game).clone();
        self.request(Command::Why, async move {
            let answer = game.explain(about, &mut { Budget::JOB }).await;
            sequel(|table| match answer {
                Err(refusal) => table.say(refusal, Tone::Refused),
                Ok(answer) => {
                    table.helped |= !table.is_over();
                    table.show_answer(answer);
                }
            })
        });
    }

    pub fn show_answer(&mut self, answer: Answer) {
        self.say(answer.reason.why(), Tone::Coach);
        self.words.headline = answer.headline();
        match &mut self.mode {
            Mode::Reviewing(reviewing) => reviewing.answer = Some(answer),
            mode => *mode = Mode::Answered(Box::new(answer)),
        }
    }

    /// Between the layout that shows a move to have been a guess, and the real one.
    pub(super) fn flip(&mut self) {
        if self.can_flip() {
            let shows_real = matches!(self.mode, Mode::Counterexample);
            self.mode = if shows_real { Mode::Moving } else { Mode::Counterexample };
            self.say(if shows_real { msg!("strict-showing-real") } else { self.result() }, Tone::Plain);
        }
    }

    pub fn can_flip(&self) -> bool {
        self.known().counterexample().is_some_and(|shown| !shown.is_real)
    }

    /// Marks the cell being explored, or else takes up the pencil or puts it down.
    pub(super) fn pencil(&mut self) -> Result<(), Refusal> {
        match (self.cursor, &self.mode) {
            _ if self.session.spec().pencil_marks.is_empty() => return Err(msg!("pencil-none")),
            (Some(at), _) => self.mark(at)?,
            (None, Mode::Marking) => self.settle(&[]),
            (None, _) => {
                (self.mode, self.request) = (Mode::Marking, None);
                self.say(msg!("pencil-prompt"), Tone::Plain);
            }
        }
        Ok(())
    }

    /// Gives a cell the next mark in turn, and after the last none.
    pub(super) fn mark(&mut self, at: Pos) -> Result<(), Refusal> {
        if !self.scene.tiles[at].is_unseen() {
            return Err(msg!("pencil-seen", at));
        }
        let kinds = self.session.spec().pencil_marks;
        let next = kinds.iter().position(|kind| Some(kind) == self.marks[at]).map_or(0, |place| place + 1);
        self.marks[at] = kinds.get(next);
        self.changed_marks.push(at);
        self.say(
            self.marks[at]
                .map_or(msg!("pencil-cleared", at), |mark| msg!("pencil-set", at, mark = mark.name)),
            Tone::Plain,
        );
        Ok(())
    }

    /// A mark shows only for as long as its cell is unseen.
    pub(super) fn mark_at(&self, at: Pos) -> Option<&'static PencilMark> {
        self.marks[at].filter(|_| self.scene.tiles[at].is_unseen())
    }
}
