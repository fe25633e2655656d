//! One puzzle at the table: takes the player's answers, and shows why each is right or wrong.

use super::find::{self, Posed};
use super::judging::{self, Judgement};
use crate::app::input::command::{Command, Device, Press};
use crate::app::table::{Input, ProofPage, Purpose, Table, Tone, Tool};
use crate::app::tasks::{self, Priority, Queue, take_finished};
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::advice::Reason;
use crate::model::answer::About;
use crate::model::grid::{Pos, merge};
use crate::model::message::{Message, msg};
use crate::model::proof;
use crate::model::puzzle::{Pick, Puzzle, Task, Theme};
use crate::model::spec::Control;

pub struct Quiz {
    pub puzzle: Puzzle,
    pub table: Table,
    pub misses: usize,
    pub hints: usize,
    pub is_solved: bool,
    stakes: Stakes,
    /// Why the answer is right, once it has been found.
    solution: Reason,
    /// What stays on show once it is solved, whenever nothing else is.
    result: Message,
    headline: Message,
    /// The last command, and when it came.
    last: Option<(Command, f64)>,
    tasks: Queue,
    judging: Option<tasks::Task<Result<Judgement, Refusal>>>,
}

/// What the player is told about a wrong answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Stakes {
    TryAgain,
    /// The same, with a warning beforehand that only the first try is rated.
    NewRating,
    EndsStreak,
}

impl Quiz {
    pub fn new(Posed { puzzle, session }: Posed, stakes: Stakes, tasks: &Queue) -> Self {
        let mut quiz = Self {
            puzzle,
            table: Table::new(session, Purpose::Puzzle, tasks),
            misses: 0,
            hints: 0,
            is_solved: false,
            stakes,
            solution: Reason::default(),
            result: Message::NONE,
            headline: msg!("quiz-solved"),
            last: None,
            tasks: tasks.clone(),
            judging: None,
        };
        quiz.ask_question();
        if stakes == Stakes::NewRating {
            quiz.table.say_also(msg!("puzzles-first-try-counts"));
        }
        quiz
    }

    pub fn kind(&self) -> Kind {
        self.table.session().setup().kind()
    }

    /// Of its first position.
    pub fn code(&self) -> String {
        find::code_of(self.kind(), &self.puzzle.stage)
    }

    pub fn pick(&self) -> Option<&Pick> {
        self.puzzle.pick()
    }

    pub fn is_judging(&self) -> bool {
        self.judging.is_some()
    }

    pub fn question(&self) -> Message {
        match &self.puzzle.task {
            Task::Win(line) => msg!("quiz-win", moves = line.len() - self.moves_made()),
            Task::Pick(pick) => msg!("quiz-pick", ask = pick.ask, game = self.kind().word()),
            Task::Mend => msg!("quiz-mend"),
        }
    }

    pub fn has_proof(&self) -> bool {
        !self.solution.steps.is_empty()
    }

    fn show_solution(&mut self) {
        if self.has_proof() {
            self.table.show_proof(self.solution.clone(), ProofPage::Step(0));
        }
    }

    /// Shows the proof straight away, and sums its technique up when that is closed.
    pub fn work_through(&mut self, theme: &Theme) {
        self.solution = self.puzzle.proof.clone();
        self.headline = theme.name();
        self.result = msg!("technique-about", technique = theme.id());
        self.is_solved = true;
        self.show_solution();
    }

    /// Adds to what has been said of the answer.
    pub fn say_outcome(&mut self, outcome: Message) {
        self.result = self.result.clone().then(&outcome);
        self.table.say_also(outcome);
    }

    fn ask_question(&mut self) {
        self.table.say(self.question(), Tone::Plain);
    }

    fn moves_made(&self) -> usize {
        self.table.session().moves().len() - self.puzzle.stage.moves.len()
    }

    pub fn command(&mut self, command: Command, press: Press) {
        let is_double_tap = self.note_press(command, press);
        if self.is_judging() || (is_double_tap && self.could_harm_twice(command, press)) {
            return;
        }
        if self.is_solved {
            self.command_when_solved(command, press);
        } else {
            self.command_when_unsolved(command, press);
        }
    }

    fn command_when_solved(&mut self, command: Command, press: Press) {
        if command == Command::Cancel && !self.table.is_exploring() {
            self.table.command(command, press);
            self.table.say_under(self.headline.clone(), self.result.clone(), Tone::Plain);
        } else if command == Command::Hint && self.table.mode().viewer().is_none() {
            self.show_solution();
        } else if self.is_for_table(command) {
            self.pass_to_table(command, press);
        } else if let Some(at) = self.cell_picked_by(command) {
            self.table.ask(About::Cell(at));
        }
    }

    /// A command that would give the answer away, or take back a try, only repeats the question.
    fn command_when_unsolved(&mut self, command: Command, press: Press) {
        if self.is_for_table(command) {
            return self.pass_to_table(command, press);
        }
        // A key that is held down is no answer.
        if press.repeat {
            return;
        }
        if matches!(command, Command::Hint | Command::ShowMove) {
            self.give_hint(command, press);
        } else if self.pick().is_some() {
            self.answer_with_cell(command, press);
        } else if self.makes_a_move(command) {
            self.pass_to_table(command, press);
        } else {
            self.ask_question();
        }
    }

    /// Looking, exploring and the pencil work as in any game.
    fn is_for_table(&self, command: Command) -> bool {
        let takes_next_input =
            matches!(self.table.mode().input(), Some(Input::Armed(Tool::Pencil) | Input::Card { .. }));
        match command {
            Command::Look
            | Command::Explore
            | Command::Cancel
            | Command::OpenCard(_)
            | Command::Mark { .. } => true,
            Command::NextStep | Command::PreviousStep => true,
            Command::Hint if self.table.mode().viewer().is_some_and(|viewer| !viewer.is_at_end()) => true,
            Command::Verb(Control::Pencil) => !self.is_solved,
            Command::Step(_) if self.table.is_exploring() => true,
            _ => takes_next_input && command.picks_a_move(),
        }
    }

    fn makes_a_move(&self, command: Command) -> bool {
        match command {
            Command::Point { .. } | Command::Step(_) | Command::Aim(_) | Command::Next => true,
            Command::Verb(Control::Stay | Control::Use(_) | Control::Aim) => true,
            Command::SpaceBar => self.table.session().spec().space_bar == Control::Stay,
            Command::Undo => matches!(self.table.mode().input(), Some(Input::Tracing(_))),
            _ => false,
        }
    }

    fn cell_picked_by(&self, command: Command) -> Option<Pos> {
        match command {
            Command::Point { at, aimed: false } => Some(at),
            Command::Next | Command::SpaceBar => self.table.mode().cursor(),
            _ => None,
        }
    }

    /// Says whether it is the second half of a double tap.
    fn note_press(&mut self, command: Command, press: Press) -> bool {
        let former = self.last.replace((command, press.time));
        former.is_some_and(|(former, time)| former == command && press.is_soon_after(time))
    }

    /// Whether a command that is given twice could count as a miss, or hide the result. Where the line
    /// itself repeats a move, quick play must go through.
    fn could_harm_twice(&self, command: Command, press: Press) -> bool {
        let is_step_key = matches!(command, Command::Step(_)) && press.device == Device::Keyboard;
        let turns_a_page = matches!(command, Command::Hint | Command::NextStep | Command::PreviousStep);
        let moves_the_cursor = is_step_key && self.table.is_exploring();
        if turns_a_page || moves_the_cursor || command == Command::Cancel {
            return false;
        }
        match &self.puzzle.task {
            Task::Win(line) => {
                let made = self.moves_made();
                made == 0 || line.get(made) != line.get(made - 1)
            }
            Task::Pick(_) | Task::Mend => !is_step_key,
        }
    }

    /// Any move that the command stands for is judged before it is made.
    fn pass_to_table(&mut self, command: Command, press: Press) {
        self.table.command(command, press);
        let moves = self.table.take_proposed_moves();
        let Some(&first) = moves.first() else { return };
        let game = self.table.session().game().clone();
        match &self.puzzle.task {
            Task::Win(line) => self.judge(judging::against_line(
                self.table.session().position(self.puzzle.stage.moves.len()),
                game,
                first,
                line[self.moves_made()..].to_vec(),
            )),
            Task::Mend => self.judge(judging::as_way_on(game, moves)),
            Task::Pick(_) => self.ask_question(),
        }
    }

    fn give_hint(&mut self, command: Command, press: Press) {
        self.hints += 1;
        if self.pick().is_none() {
            return self.table.command(command, press);
        }
        // The first hint only says where to look.
        let page = if self.hints == 1 { ProofPage::Glimpse } else { ProofPage::Step(0) };
        self.table.show_proof(self.puzzle.proof.clone(), page);
    }

    fn answer_with_cell(&mut self, command: Command, press: Press) {
        let Some(pick) = self.pick() else { return };
        match self.cell_picked_by(command) {
            Some(at) if pick.choices.contains(&at) => {
                self.judge(judging::picked_cell(self.table.session().game().clone(), pick.clone(), at));
            }
            Some(at) => self.show_clue(at),
            // The step keys move a cursor.
            None if matches!(command, Command::Step(_)) => {
                self.table.command(Command::Explore, Press::default());
                self.table.command(command, press);
            }
            None => self.ask_question(),
        }
    }

    /// For a cell that is not one of the choices.
    fn show_clue(&mut self, at: Pos) {
        let mut cells = Vec::new();
        for (cell, _) in self.table.known().reach(at) {
            merge(&mut cells, &[cell]);
        }
        self.table.show_clue(at);
        self.ask_question();
        let words = if cells.is_empty() {
            msg!("quiz-no-choice", at)
        } else {
            msg!("clue-reach", at, cells = &cells)
        };
        self.table.say_first(words);
    }

    fn judge(&mut self, work: impl Future<Output = Result<Judgement, Refusal>> + 'static) {
        self.judging = Some(self.tasks.start(Priority::Awaited, work));
    }

    pub fn take_results(&mut self) {
        let Some(judgement) = take_finished(&mut self.judging) else { return };
        if let Err(refusal) = judgement.and_then(|judgement| self.announce(judgement)) {
            self.table.say(refusal, Tone::Refused);
        }
    }

    fn announce(&mut self, judgement: Judgement) -> Result<(), Refusal> {
        match judgement {
            Judgement::OnTheWay { moves, remark } => {
                self.table.make_moves(moves)?;
                self.table.say_first(remark.then(self.question()));
            }
            Judgement::SolvedByMoves { moves, reason } => {
                self.table.make_moves(moves)?;
                self.note_solved(reason);
            }
            Judgement::SolvedByCell(mut answer) => {
                if self.table.is_exploring() {
                    self.table.command(Command::Explore, Press::default());
                }
                // Only the cell is drawn, until the player asks for its proof.
                let reason = std::mem::take(&mut answer.reason);
                self.table.show_answer(answer, Message::NONE);
                self.note_solved(reason);
            }
            Judgement::Wrong(answer) => {
                let try_again = (self.stakes != Stakes::EndsStreak).then(|| msg!("quiz-try-again"));
                self.table.show_answer(answer, msg!("quiz-wrong").then(try_again));
                self.misses += 1;
            }
        }
        Ok(())
    }

    /// A proof in steps is there to be opened, and any other is simply told. A graded puzzle's technique is
    /// named along with its rating.
    fn note_solved(&mut self, reason: Reason) {
        let hardest = proof::hardest(&reason.steps, self.table.session().spec().techniques);
        self.result = match hardest {
            Some(_) if self.puzzle.grading.is_some() => Message::NONE,
            Some(technique) => msg!("quiz-technique", name = technique.name()),
            None => reason.why(),
        };
        self.table.say_under(self.headline.clone(), self.result.clone(), Tone::Plain);
        self.solution = reason;
        self.is_solved = true;
    }
}
