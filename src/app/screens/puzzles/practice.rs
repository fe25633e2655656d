//! One puzzle of a course, and the way to the next.

use super::course::{Course, STREAK, example_address};
use super::find::Posed;
use super::quiz::Quiz;
use crate::app::context::Context;
use crate::app::input::command::{Command, Press};
use crate::app::intent::Intent;
use crate::app::picture::Picture;
use crate::app::route::Section;
use crate::app::screens::parts::telling;
use crate::app::screens::{CurrentScreen, Reply, Request, Screen, ScreenIntent};
use crate::app::table::{Table, Tone};
use crate::app::view::{MenuGroup, ScreenView};
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::puzzle::{Grading, Theme};

pub struct Practice {
    pub(super) course: Course,
    pub(super) quiz: Quiz,
    progress: Progress,
}

enum Progress {
    Untried,
    /// The first try has been counted, and came to this.
    Counted(Message),
    /// The player has been told, and may go on.
    Finished,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PracticeIntent {
    NextPuzzle,
}

impl From<PracticeIntent> for Intent {
    fn from(intent: PracticeIntent) -> Self {
        Self::Screen(ScreenIntent::Practice(intent))
    }
}

impl Practice {
    pub(super) fn show(course: Course, posed: Posed, context: &Context) -> CurrentScreen {
        let stakes = course.stakes(posed.session.setup().kind(), &context.library);
        let mut quiz = Quiz::new(posed, stakes, &context.tasks);
        let mut progress = Progress::Untried;
        if let Course::Example(theme) = course {
            quiz.work_through(theme);
            progress = Progress::Finished;
        }
        if let Some(mode) = course.mode() {
            context.library.hold_puzzle(quiz.kind(), mode, &quiz.code());
        }
        CurrentScreen::Practice(Box::new(Self { course, quiz, progress }))
    }

    pub fn update(&mut self, intent: PracticeIntent, _context: &Context) -> Reply {
        match intent {
            PracticeIntent::NextPuzzle => Ok(Request::Visit(self.next_address())),
        }
    }

    pub(super) fn has_broken_streak(&self) -> bool {
        matches!(self.course, Course::Streak(_)) && self.quiz.misses > 0
    }

    pub(super) fn may_go_on(&self) -> bool {
        self.quiz.is_solved || self.has_broken_streak()
    }

    fn next_address(&self) -> String {
        let game = Some(self.quiz.kind());
        match self.course {
            Course::Linked => Section::Puzzles.address(game, ""),
            Course::Example(theme) => Section::Puzzles.address(game, theme.id()),
            Course::Rated { .. } | Course::Streak(_) | Course::Missteps { .. } => self.address(),
        }
    }

    /// The first answer or hint settles what a puzzle counts for.
    fn record_first_try(&mut self, context: &Context) {
        let is_tried = self.quiz.is_solved || self.quiz.misses > 0 || self.quiz.hints > 0;
        if is_tried && matches!(self.progress, Progress::Untried) {
            self.progress = Progress::Counted(self.course.record_first_try(&self.quiz, context));
        }
    }

    /// Once the player may go on, it says what the puzzle came to, and lets another take its place.
    fn finish_if_over(&mut self, context: &Context) {
        let Progress::Counted(outcome) = &self.progress else { return };
        if !self.may_go_on() {
            return;
        }
        let about = |Grading { theme, rating }| msg!("puzzles-about", name = theme.name(), rating);
        self.quiz.say_outcome(Message::from(self.quiz.puzzle.grading.map(about)).then(outcome));
        if let Some(mode) = self.course.mode() {
            context.library.release_puzzle(self.quiz.kind(), mode, &self.quiz.code());
        }
        self.progress = Progress::Finished;
    }
}

impl Screen for Practice {
    fn address(&self) -> String {
        let game = Some(self.quiz.kind());
        match &self.course {
            Course::Rated { theme, .. } => Section::Puzzles.address(game, theme.map_or("", Theme::id)),
            Course::Example(theme) => example_address(self.quiz.kind(), theme.id()),
            Course::Streak(_) => Section::Puzzles.address(game, STREAK),
            Course::Missteps { .. } => Section::Missteps.bare_address(),
            Course::Linked => Section::Puzzles.address(None, &self.quiz.code()),
        }
    }

    fn view(&self, context: &Context) -> ScreenView {
        ScreenView::Board(Box::new(self.panel(context)))
    }

    fn menu(&self, context: &Context) -> Vec<MenuGroup> {
        self.menu_groups(context)
    }

    fn settle(&mut self, context: &Context) {
        self.quiz.take_results();
        self.record_first_try(context);
        self.finish_if_over(context);
        telling::tell_changes(&mut self.quiz.table, Message::NONE, context);
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.quiz.table)
    }

    fn picture(&self, hovered: Option<Pos>) -> Option<Picture> {
        let mut picture = self.quiz.table.picture(hovered);
        if self.quiz.pick().is_some() {
            // The hero's own ways out would look like the choices.
            picture.scene.moves.clear();
            picture.pointed = None;
        }
        Some(picture)
    }

    fn command(&mut self, command: Command, press: Press, context: &Context) -> Reply {
        if self.may_go_on() && self.quiz.table.leaves_enter_to_owner(command, press) {
            return self.update(PracticeIntent::NextPuzzle, context);
        }
        let is_in_streak = matches!(self.course, Course::Streak(_)) && !self.has_broken_streak();
        if is_in_streak && !self.quiz.is_solved && matches!(command, Command::Hint | Command::ShowMove) {
            self.quiz.table.say(msg!("puzzles-streak-no-hints"), Tone::Refused);
        } else {
            self.quiz.command(command, press);
        }
        Ok(Request::Stay)
    }
}
