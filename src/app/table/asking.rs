//! Why? and the player's pencil marks: the two things that a cell can be picked for without moving.

use super::mode::ShownAnswer;
use super::viewer::{Page, Viewer};
use super::work::Reply;
use super::{Input, Overlay, Table, Tone, Tool};
use crate::app::input::command::Command;
use crate::model::action::{Action, Refusal};
use crate::model::advice::Reason;
use crate::model::answer::{About, Answer, Finding};
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::spec::{Control, PencilMark};
use crate::model::work::Budget;

impl Table {
    /// Asks about the cell being explored, or else waits for one to be picked.
    pub(super) fn arm_why(&mut self) -> Result<(), Refusal> {
        self.check_has_coach()?;
        match self.mode.cursor() {
            Some(at) => self.ask(About::Cell(at)),
            None => {
                self.request = None;
                self.mode.set_input(Input::Armed(Tool::Why));
                self.say(msg!("why-prompt", game = self.session.spec().word), Tone::Plain);
            }
        }
        Ok(())
    }

    pub(super) fn ask_in_review(&mut self) -> Result<(), Refusal> {
        self.check_has_coach()?;
        match self.mode.cursor() {
            Some(at) => self.ask(About::Cell(at)),
            None => self.say(msg!("why-prompt-review"), Tone::Plain),
        }
        Ok(())
    }

    /// Marks the cell being explored, or else waits for one to be picked.
    pub(super) fn arm_pencil(&mut self) -> Result<(), Refusal> {
        if self.session.spec().pencil_marks.is_empty() {
            return Err(msg!("pencil-none"));
        }
        if let Some(at) = self.mode.cursor() {
            return self.cycle_mark(at);
        }
        self.request = None;
        self.mode.set_input(Input::Armed(Tool::Pencil));
        self.say(msg!("pencil-prompt"), Tone::Plain);
        Ok(())
    }

    /// What a command picks for Why? or the pencil.
    pub(super) fn target_of(&self, tool: Tool, command: Command) -> Option<About> {
        let action = match command {
            Command::Point { at, .. } => return Some(About::Cell(at)),
            Command::Step(dir) | Command::Aim(dir) => Action::Step(dir),
            Command::Verb(Control::Stay) => Action::Stay,
            Command::Verb(Control::Use(tool)) => Action::Use(tool),
            _ => return None,
        };
        match tool {
            Tool::Why => Some(About::Move(action)),
            Tool::Pencil | Tool::Aim => self.scene.target(action).map(About::Cell),
        }
    }

    /// The one input of Why? or the pencil, which is known to be a target.
    pub(super) fn use_tool(&mut self, tool: Tool, command: Command) -> Result<(), Refusal> {
        self.mode.set_input(Input::Moving);
        match self.target_of(tool, command) {
            Some(About::Cell(at)) if tool == Tool::Pencil => self.cycle_mark(at)?,
            Some(about) => self.ask(about),
            None => {}
        }
        Ok(())
    }

    pub fn ask(&mut self, about: About) {
        let game = self.shown_game().clone();
        self.request(async move { Ok(Reply::Answer(game.explain(about, &mut { Budget::JOB }).await?)) });
    }

    /// Opens its proof at the first step. The player's own finds are not proved again, but a review's are.
    pub fn show_answer(&mut self, answer: Answer, headline: Message) {
        let is_in_play = self.mode.input().is_some();
        let already_shown = if is_in_play { self.shown.finds() } else { &[] };
        let mut viewer = Viewer::new(answer.reason.steps.clone(), already_shown, self.known());
        if answer.finding == Finding::Unproved && !answer.counterexample.is_empty() {
            let spec = self.session.spec();
            let spoken = answer.reason.why();
            viewer = Some(Viewer::of_counterexample(
                &answer.counterexample,
                answer.cell,
                spoken,
                self.shown(),
                spec,
            ));
        }
        if let (Finding::Deadly, Some(at)) = (answer.finding, answer.cell) {
            self.shown.note_deadly_cell(at);
        }
        if let ([action], true) = (&answer.line[..], is_in_play) {
            self.shown.note_deadly_move(*action);
        }
        self.mode.set_answer(Some(ShownAnswer { answer, headline, viewer }));
        self.tell_answer();
    }

    /// A proof with nothing said of where it leads, opened at any page.
    pub fn show_proof(&mut self, reason: Reason, page: Page) {
        let mut viewer = Viewer::new(reason.steps.clone(), &[], self.known());
        if let Some(viewer) = &mut viewer {
            viewer.turn_to(page);
        }
        let answer = Answer { reason, ..Answer::default() };
        self.mode.set_answer(Some(ShownAnswer { answer, headline: Message::NONE, viewer }));
        self.tell_answer();
    }

    pub(super) fn tell_answer(&mut self) {
        let Some(ShownAnswer { answer, headline, viewer }) = self.mode.answer() else { return };
        let headline = headline.clone();
        if viewer.is_none() {
            return self.say_under(headline, answer.reason.why(), Tone::Coach);
        }
        let risk = if answer.finding == Finding::Unproved { answer.risk } else { None };
        self.tell_page(headline);
        if let Some(risk) = risk {
            self.words.caption = msg!("proof-risk", risk = Message::percent(risk)).then(&self.words.caption);
        }
    }

    /// Keeps what a clue covers tinted until the next move.
    pub fn show_clue(&mut self, at: Pos) {
        self.mode.set_overlay(Overlay::Clue(at));
    }

    /// Gives a cell the next mark in turn, and after the last none.
    pub(super) fn cycle_mark(&mut self, at: Pos) -> Result<(), Refusal> {
        let kinds = self.session.spec().pencil_marks;
        let place = kinds.iter().position(|kind| Some(kind) == self.marks[at]);
        self.set_mark(at, kinds.get(place.map_or(0, |place| place + 1)))
    }

    /// Gives a cell a mark, or rubs it out if the cell has it already.
    pub(super) fn toggle_mark(&mut self, at: Pos, mark: &'static PencilMark) -> Result<(), Refusal> {
        let has_it = self.marks[at] == Some(mark);
        self.set_mark(at, if has_it { None } else { Some(mark) })
    }

    fn set_mark(&mut self, at: Pos, mark: Option<&'static PencilMark>) -> Result<(), Refusal> {
        if !self.scene.tiles[at].is_unseen() {
            return Err(msg!("pencil-seen", at));
        }
        self.marks[at] = mark;
        self.changes.marked.push(at);
        let words = match mark {
            Some(mark) => msg!("pencil-set", at, mark = mark.name),
            None => msg!("pencil-cleared", at),
        };
        self.speak(words);
        Ok(())
    }

    /// Takes up a mark that was saved, by the names of its cell and its kind.
    pub fn restore_mark(&mut self, cell: &str, word: &str) {
        if let Some(at) = self.marks.size().named(cell) {
            self.marks[at] = self.session.spec().pencil_marks.iter().find(|kind| kind.word == word);
        }
    }

    /// A mark counts only for as long as its cell is unseen.
    pub fn mark_at(&self, at: Pos) -> Option<&'static PencilMark> {
        if self.scene.tiles[at].is_unseen() { self.marks[at] } else { None }
    }
}
