//! One puzzle at the table: takes the player's answers, and shows why each is right or wrong.

use crate::app::command::{Command, Press};
use crate::app::session::Session;
use crate::app::table::{Mode, Table, Tone};
use crate::games::game::Game;
use crate::model::action::{Action, Event, Refusal};
use crate::model::advice::{Grade, Purpose, Reason};
use crate::model::answer::{About, Answer, Finding};
use crate::model::grid::{Pos, merge};
use crate::model::message::{Message, msg};
use crate::model::spec::Control;
use crate::model::work::{Budget, Work, advance};
use crate::model::workshop::{Pick, Puzzle, Task};

pub struct Quiz {
    pub puzzle: Puzzle,
    pub misses: usize,
    pub hints: usize,
    pub is_solved: bool,
    /// The last command, and when it came.
    last: Option<(Command, f64)>,
    ruling: Option<Work<'static, Result<Ruling, Refusal>>>,
}

enum Ruling {
    /// Moves to make, and whether they finish the puzzle.
    Sound(Vec<Action>, bool),
    Right(Answer),
    Wrong(Answer),
    /// How much of the answer to give away depends on the hints so far.
    Hint(Answer),
}

impl Quiz {
    /// The session stands at the puzzle's position.
    pub fn new(puzzle: Puzzle, session: Session) -> (Self, Table) {
        let quiz = Self { puzzle, misses: 0, hints: 0, is_solved: false, last: None, ruling: None };
        let mut table = Table::new(session);
        table.proposed = Some(Vec::new());
        table.say(quiz.question(&table), Tone::Plain);
        (quiz, table)
    }

    fn question(&self, table: &Table) -> Message {
        match &self.puzzle.task {
            Task::Win(line) => msg!("quiz-win", moves = line.len()),
            Task::Pick(pick) => msg!("quiz-pick", ask = pick.ask, game = table.session.spec().word),
            Task::Mend => msg!("quiz-mend"),
        }
    }

    /// The question in a few words, to stay by the board.
    pub fn goal(&self, table: &Table) -> Message {
        let made = table.session.moves().len() - self.puzzle.stage.moves.len();
        match &self.puzzle.task {
            Task::Win(line) if made < line.len() => msg!("quiz-goal-win", moves = line.len() - made),
            Task::Win(_) => msg!("quiz-solved"),
            Task::Pick(pick) => msg!("quiz-goal-pick", ask = pick.ask),
            Task::Mend => msg!("quiz-goal-mend"),
        }
    }

    pub fn pick(&self) -> Option<&Pick> {
        if let Task::Pick(pick) = &self.puzzle.task { Some(pick) } else { None }
    }

    pub fn is_thinking(&self) -> bool {
        self.ruling.is_some()
    }

    /// A command that would give the answer away, or take back a try, does nothing.
    pub fn command(&mut self, table: &mut Table, command: Command, press: Press) {
        let is_marking = matches!(table.mode, Mode::Marking);
        let former = self.last.replace((command, press.time));
        let is_echo = former.is_some_and(|(former, time)| former == command && press.is_soon_after(time));
        match (command, table.cursor()) {
            _ if self.is_thinking() || is_echo && self.is_risked_by(table, command) => {}
            (Command::Point { aimed: true, .. }, _) if self.pick().is_some() => {
                table.say(self.question(table), Tone::Plain)
            }
            (Command::Look | Command::Explore | Command::Cancel, _) => table.command(command, press),
            (Command::Point { at, .. }, _) | (Command::Next, Some(at)) if self.is_solved => {
                table.ask(About::Cell(at))
            }
            (Command::Step(_), Some(_)) => table.command(command, press),
            _ if self.is_solved || press.repeat => {}
            (Command::Verb(Control::Pencil), _) => table.command(command, press),
            (Command::Point { .. } | Command::Step(_) | Command::Next, _) if is_marking => {
                table.command(command, press)
            }
            (Command::Hint | Command::ShowMove, _) => self.hint(table, command, press),
            (Command::Point { at, .. }, _) | (Command::Next | Command::SpaceBar, Some(at))
                if self.pick().is_some() =>
            {
                self.try_cell(table, at);
            }
            // With a cell to pick, the step keys move a cursor.
            (Command::Step(_), None) if self.pick().is_some() => {
                table.command(Command::Explore, press);
                table.command(command, press);
            }
            (Command::Point { .. } | Command::Step(_) | Command::Aim(_) | Command::Next, _)
            | (Command::Verb(Control::Stay | Control::Use(_) | Control::Aim), _)
                if self.pick().is_none() =>
            {
                self.try_move(table, command, press);
            }
            (Command::SpaceBar, _)
                if table.session.spec().space_bar == Control::Stay && self.pick().is_none() =>
            {
                self.try_move(table, command, press);
            }
            (Command::Undo, _) if matches!(table.mode, Mode::Tracing(_)) => table.command(command, press),
            _ => table.say(self.question(table), Tone::Plain),
        }
    }

    /// Whether the second half of a double tap could count as a miss, or hide the result. Where the line
    /// itself repeats a move, quick play must go through.
    fn is_risked_by(&self, table: &Table, command: Command) -> bool {
        let made = table.session.moves().len() - self.puzzle.stage.moves.len();
        match (command, &self.puzzle.task) {
            (Command::Hint | Command::Look | Command::Verb(Control::Pencil), _) => false,
            (Command::Step(_), _) if table.is_exploring() => false,
            (_, Task::Win(line)) => made == 0 || line.get(made) != line.get(made - 1),
            (Command::Step(_), _) => false,
            _ => !matches!(table.mode, Mode::Marking),
        }
    }

    fn hint(&mut self, table: &mut Table, command: Command, press: Press) {
        self.hints += 1;
        let Some(&at) = self.pick().and_then(|pick| pick.answers.first()) else {
            return table.command(command, press);
        };
        let game = table.session.game().clone();
        self.ruling = Some(Box::pin(async move { explain(&game, About::Cell(at)).await.map(Ruling::Hint) }));
    }

    fn try_cell(&mut self, table: &mut Table, at: Pos) {
        let Some(pick) = self.pick() else { return };
        table.studied = Some(at).filter(|at| !pick.choices.contains(at));
        if table.studied.is_some() {
            let mut cells = Vec::new();
            table.known().reach(at).into_iter().for_each(|(cell, _)| merge(&mut cells, &[cell]));
            let words = if cells.is_empty() {
                msg!("quiz-no-choice", at)
            } else {
                msg!("clue-reach", at, cells = &cells)
            };
            return table.say(words.then(self.question(table)), Tone::Plain);
        }
        let objection =
            pick.objections.iter().find(|(cell, _)| *cell == at).map(|(_, reason)| reason.clone());
        let (game, is_right) = (table.session.game().clone(), pick.answers.contains(&at));
        self.ruling = Some(Box::pin(async move {
            match objection {
                Some(reason) => Ok(Ruling::Wrong(Answer::about(at, Finding::Unknown, reason))),
                None => explain(&game, About::Cell(at)).await.map(if is_right {
                    Ruling::Right
                } else {
                    Ruling::Wrong
                }),
            }
        }));
    }

    fn try_move(&mut self, table: &mut Table, command: Command, press: Press) {
        table.command(command, press);
        let Some(plan) = table.proposed.replace(Vec::new()).filter(|plan| !plan.is_empty()) else { return };
        let (game, made) =
            (table.session.game().clone(), table.session.moves().len() - self.puzzle.stage.moves.len());
        self.ruling = Some(match &self.puzzle.task {
            Task::Win(line) => Box::pin(against_line(game, plan[0], line[made..].to_vec())),
            _ => Box::pin(by_review(game, plan)),
        });
    }

    /// Does a little of the ruling in hand, and says whether that finished it.
    pub fn work(&mut self, table: &mut Table) -> bool {
        let Some(ruling) = self.ruling.as_mut().and_then(|work| advance(work.as_mut())) else { return false };
        self.ruling = None;
        if let Err(refusal) = ruling.and_then(|ruling| self.announce(table, ruling)) {
            table.say(refusal, Tone::Refused);
        }
        true
    }

    fn announce(&mut self, table: &mut Table, ruling: Ruling) -> Result<(), Refusal> {
        let headline = match ruling {
            Ruling::Sound(moves, is_last) => {
                table.make_moves(moves)?;
                self.is_solved = is_last;
                if is_last { msg!("quiz-solved") } else { msg!("quiz-go-on") }
            }
            Ruling::Right(answer) => {
                if table.is_exploring() {
                    table.command(Command::Explore, Press::default());
                }
                let counterexample = self.pick().map(|pick| pick.found.clone()).unwrap_or_default();
                table.show_answer(Answer { counterexample, ..answer });
                self.is_solved = true;
                msg!("quiz-solved")
            }
            Ruling::Wrong(answer) => {
                table.show_answer(answer);
                self.misses += 1;
                table.words.tone = Tone::Refused;
                msg!("quiz-wrong")
            }
            Ruling::Hint(answer) if self.hints == 1 => {
                let cells = &answer.reason.evidence();
                table.show_answer(Answer {
                    reason: Reason::new(msg!("hint-nudge", cells), cells),
                    ..Answer::default()
                });
                Message::NONE
            }
            Ruling::Hint(answer) => {
                table.show_answer(answer);
                Message::NONE
            }
        };
        table.words.headline = headline;
        Ok(())
    }
}

async fn explain(game: &Game, about: About) -> Result<Answer, Refusal> {
    game.explain(about, &mut { Budget::JOB }).await
}

async fn against_line(game: Game, action: Action, line: Vec<Action>) -> Result<Ruling, Refusal> {
    if line.first() == Some(&action) {
        return Ok(Ruling::Sound(vec![action], line.len() == 1));
    }
    let mut answer = explain(&game, About::Move(action)).await?;
    if answer.finding == Finding::Wins {
        answer.reason.add(msg!("quiz-too-slow", moves = line.len()), &[]);
    }
    Ok(Ruling::Wrong(answer))
}

/// Walking over known ground settles nothing. The first sound move that does more solves the puzzle.
async fn by_review(mut game: Game, plan: Vec<Action>) -> Result<Ruling, Refusal> {
    let budget = &mut { Budget::JOB };
    for (made, &action) in plan.iter().enumerate() {
        // A flag can never be faulted, so it would solve anything.
        if matches!(action, Action::Flag(_)) && game.advise(budget).await?.purpose != Purpose::Flag {
            return Err(msg!("quiz-no-flag"));
        }
        let verdict = game.known().judge(action, budget).await;
        if verdict.grade.is_fault() || verdict.gave_up_win && verdict.grade != Grade::Unknown {
            let mut answer = explain(&game, About::Move(action)).await?;
            if let Some(risk) = verdict.risk.filter(|_| action.is_aimed()) {
                answer.reason = Reason::new(msg!("quiz-may-miss", risk = Message::percent(risk)), &[]);
            }
            return Ok(Ruling::Wrong(answer));
        }
        if game.play(action)?.iter().any(|event| !matches!(event, Event::Walked(_) | Event::Waved(_))) {
            return Ok(Ruling::Sound(plan[..=made].to_vec(), true));
        }
    }
    Ok(Ruling::Sound(plan, false))
}
