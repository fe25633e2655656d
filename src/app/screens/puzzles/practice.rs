//! One puzzle of a course, and the way to the next.

use super::course::{Course, STREAK};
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
use crate::app::tasks::{Priority, Task};
use crate::app::view::{MenuGroup, ScreenView};
use crate::model::action::Refusal;
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::workshop::{self, RATINGS};

/// A puzzle that was found ahead of time still serves unless the rating has moved by more.
const MOST_DRIFT: u32 = 50;

pub struct Practice {
    pub(super) course: Course,
    pub(super) quiz: Quiz,
    progress: Progress,
    upcoming: Option<Upcoming>,
}

enum Progress {
    Untried,
    /// The first try has been counted, and came to this.
    Counted(Message),
    /// The player has been told, and may go on.
    Finished,
}

/// The next puzzle, and the rating that it is sought at.
struct Upcoming {
    search: Task<Result<Posed, Refusal>>,
    rating: u32,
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
        let quiz = Quiz::new(posed, &context.tasks);
        if let Some(mode) = course.mode() {
            context.library.hold_puzzle(quiz.kind(), mode, &quiz.code());
        }
        CurrentScreen::Practice(Box::new(Self { course, quiz, progress: Progress::Untried, upcoming: None }))
    }

    pub fn update(&mut self, intent: PracticeIntent, context: &Context) -> Reply {
        match intent {
            PracticeIntent::NextPuzzle => Ok(self.next_puzzle(context)),
        }
    }

    pub(super) fn has_broken_streak(&self) -> bool {
        matches!(self.course, Course::Streak(_)) && self.quiz.misses > 0
    }

    pub(super) fn may_go_on(&self) -> bool {
        self.quiz.is_solved || self.has_broken_streak()
    }

    fn next_puzzle(&mut self, context: &Context) -> Request {
        let kind = self.quiz.kind();
        let Some(upcoming) = self.upcoming.take() else {
            let is_linked = matches!(self.course, Course::Linked);
            return Request::Visit(if is_linked {
                Section::Puzzles.address(Some(kind), "")
            } else {
                self.address()
            });
        };
        let course = match &self.course {
            Course::Streak(_) => Course::Streak(context.library.puzzle_streak(kind)),
            other => other.clone(),
        };
        let context = context.clone();
        Request::Load(Box::pin(async move {
            // Another tab may have gone on already.
            let posed = match course.in_hand(kind, &context.library).await {
                Some(posed) => posed,
                None => upcoming.search.result().await?,
            };
            Ok(Self::show(course, posed, &context))
        }))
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
        let puzzle = &self.quiz.puzzle;
        let about = if puzzle.task == workshop::Task::Mend {
            Message::NONE
        } else {
            msg!("puzzles-about", name = msg!("puzzles-theme", theme = puzzle.theme), rating = puzzle.rating)
        };
        self.quiz.say_outcome(about.then(outcome));
        if let Some(mode) = self.course.mode() {
            context.library.release_puzzle(self.quiz.kind(), mode, &self.quiz.code());
        }
        self.progress = Progress::Finished;
    }

    fn look_ahead(&mut self, context: &Context) {
        let ahead = u32::from(matches!(self.progress, Progress::Untried));
        let Some(mut rating) = self.course.rating_to_serve(ahead) else { return };
        if self.has_broken_streak() {
            rating = *RATINGS.start();
        }
        if self.upcoming.as_ref().is_none_or(|upcoming| upcoming.rating.abs_diff(rating) > MOST_DRIFT) {
            let search = self.course.search(self.quiz.kind(), rating, context);
            self.upcoming =
                Some(Upcoming { search: context.tasks.start(Priority::Background, search), rating });
        }
    }
}

impl Screen for Practice {
    fn address(&self) -> String {
        let game = Some(self.quiz.kind());
        match &self.course {
            Course::Rated { theme, .. } => Section::Puzzles.address(game, theme.unwrap_or_default()),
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
        self.look_ahead(context);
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
