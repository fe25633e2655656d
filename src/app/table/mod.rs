//! A game as a person plays it: commands in, and a picture and words out. The page and the terminal
//! both drive one of these, so the guard, hints and the review work alike in both.

mod aiming;
mod asking;
mod coaching;
mod exploring;
mod moving;
mod showing;

use super::command::{Command, Press};
use super::review::{Comment, Review};
use super::session::Session;
use super::speech;
use crate::games::deal::Deal;
use crate::model::action::{Action, Event, Refusal};
use crate::model::advice::{Advice, Outlook, Reason, Risk};
use crate::model::answer::Answer;
use crate::model::grid::{Dir, Grid, Pos};
use crate::model::known::Known;
use crate::model::message::{Message, msg};
use crate::model::scene::{Move, Scene};
use crate::model::spec::{Control, PencilMark};
use crate::model::work::{Budget, Work, advance};
use crate::record::game_result::stars;

/// What the player is doing.
pub enum Mode {
    Moving,
    /// The next step is a flag or a shot.
    Aiming,
    /// An arrow has been aimed this far.
    Tracing(Move),
    /// The next cell that is picked gets a pencil mark, and so on until the pencil is put down.
    Marking,
    /// The next cell or move that is picked is asked about, not played.
    Asking,
    Answered(Box<Answer>),
    Hint(Hint),
    /// A Strict loss shows the layout in which the move fails.
    Counterexample,
    Reviewing(Box<Reviewing>),
    /// The coach is playing, and its next move is on show once it has been worked out.
    Watching(Option<Advice>),
}

/// The first press only lights the evidence. Each one after it tells a part of the reason, and the
/// last part has the move.
pub struct Hint {
    pub advice: Advice,
    /// How many parts have been told.
    pub step: usize,
}

impl Hint {
    pub fn is_told(&self) -> bool {
        self.step >= self.advice.steps().len()
    }

    /// The part on show, or before the first all of them.
    fn part(&self) -> Reason {
        let part = self.step.checked_sub(1).and_then(|index| self.advice.steps().into_iter().nth(index));
        part.unwrap_or_else(|| self.advice.reason.clone())
    }
}

pub struct Reviewing {
    pub review: Review,
    pub index: usize,
    pub comment: Comment,
    /// To a question about this position.
    pub answer: Option<Answer>,
}

/// What the table last said.
#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub headline: Message,
    pub message: Message,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    Plain,
    Moved,
    Result,
    Refused,
    Coach,
}

/// What to do with the result of long work.
type Sequel = Box<dyn FnOnce(&mut Table)>;

pub struct Table {
    pub session: Session,
    pub scene: Scene,
    pub mode: Mode,
    pub words: Words,
    /// Counts what has been said, so that a host can tell new words from old.
    pub utterances: usize,
    pub helped: bool,
    pub guard: bool,
    /// The fewest moves that win a Fair deal with nothing hidden.
    pub par: Option<usize>,
    /// The latest moves were the coach's.
    pub coach_led: bool,
    /// Play has gone back to try another way, so the way before is worth keeping. Hosts reset this.
    pub branched: bool,
    /// What has happened on the board. Hosts take these.
    pub events: Vec<Event>,
    pub marks: Grid<Option<&'static PencilMark>>,
    /// The cells whose marks have changed. Hosts take these.
    pub changed_marks: Vec<Pos>,
    /// Its run, if it has one, has been played from the first round.
    pub is_whole_run: bool,
    /// With this, moves are only proposed: they are put here for the host to judge.
    pub proposed: Option<Vec<Action>>,
    /// A cell whose clue stays tinted until the next move.
    pub studied: Option<Pos>,
    pub is_aim_locked: bool,
    /// The review is going on by itself.
    pub is_replaying: bool,
    /// Whether the win on the table is flawless, once that is known.
    is_flawless: bool,
    /// The goal of the last hint that was told in full, whose reasons need no telling again.
    explained: Option<Pos>,
    /// The cell being read out, while exploring.
    cursor: Option<Pos>,
    odds: Option<Vec<(Pos, Risk)>>,
    held: Option<moving::Held>,
    last_tap: Option<moving::Tap>,
    /// What the player is waiting for, and the command that asked for it.
    request: Option<(Command, Work<'static, Sequel>)>,
    /// The search for par, and the check on the position after a move. Nobody waits for these.
    par_search: Option<Work<'static, Sequel>>,
    checkup: Option<Work<'static, Sequel>>,
}

impl Table {
    pub fn new(session: Session) -> Self {
        let mut table = Self {
            marks: Grid::new(session.game().known().ways().size(), None),
            changed_marks: Vec::new(),
            is_whole_run: true,
            studied: None,
            is_aim_locked: false,
            is_replaying: false,
            proposed: None,
            is_flawless: false,
            explained: None,
            scene: session.game().known().scene(),
            session,
            mode: Mode::Moving,
            words: Words { headline: Message::NONE, message: Message::NONE, tone: Tone::Plain },
            utterances: 0,
            helped: false,
            guard: true,
            par: None,
            coach_led: false,
            branched: false,
            events: Vec::new(),
            cursor: None,
            odds: None,
            held: None,
            last_tap: None,
            request: None,
            par_search: None,
            checkup: None,
        };
        table.settle(&[]);
        if table.session.setup().is_fair() {
            table.find_par();
        }
        table
    }

    /// For a board that is known to be fair.
    pub fn find_par(&mut self) {
        let start = self.session.position(0);
        self.par_search = Some(Box::pin(async move {
            let outlook = start.known().outlook(&mut { Budget::JOB }).await;
            sequel(move |table| table.learn_par(outlook))
        }));
    }

    pub fn known(&self) -> &dyn Known {
        self.session.game().known()
    }

    /// Whether there is nothing left to play for.
    pub fn is_over(&self) -> bool {
        self.scene.ending.is_some() || self.known().dead_end().is_some()
    }

    pub fn reviewing(&self) -> Option<&Reviewing> {
        if let Mode::Reviewing(reviewing) = &self.mode { Some(reviewing) } else { None }
    }

    pub fn is_exploring(&self) -> bool {
        self.cursor.is_some()
    }

    /// False in a puzzle and in the editor, where a move is not simply made.
    pub fn takes_moves(&self) -> bool {
        self.proposed.is_none()
    }

    pub fn cursor(&self) -> Option<Pos> {
        self.cursor
    }

    /// The deal that follows this game. A hand-made board has none.
    pub fn next_deal(&self) -> Option<Deal> {
        let deal = self.session.setup().deal()?;
        Some(Deal { kind: deal.kind, options: self.known().following(&deal.options) })
    }

    /// `None` unless the game is won.
    pub fn stars(&self) -> Option<u8> {
        self.scene.ending.filter(|ending| ending.is_win()).map(|_| stars(true, self.helped, self.is_flawless))
    }

    /// Whether this win ends a run that has an end.
    pub fn completes_run(&self) -> bool {
        let deal = self.session.setup().deal().filter(|_| self.is_whole_run && self.stars().is_some());
        deal.is_some_and(|deal| deal.last_round().is_some() && deal.round() == deal.last_round())
    }

    /// Whether the next key or tap does something other than move.
    fn is_picking(&self) -> bool {
        matches!(self.mode, Mode::Aiming | Mode::Tracing(_) | Mode::Marking | Mode::Asking)
    }

    pub fn is_thinking(&self) -> bool {
        self.request.is_some()
    }

    pub fn has_work(&self) -> bool {
        self.is_thinking() || self.par_search.is_some() || self.checkup.is_some()
    }

    /// Does a little of the work in hand, and says whether that finished a job.
    pub fn work(&mut self) -> bool {
        let sequel = if let Some((_, work)) = &mut self.request {
            advance(work.as_mut()).inspect(|_| self.request = None)
        } else {
            let job = if self.par_search.is_some() { &mut self.par_search } else { &mut self.checkup };
            job.as_mut().and_then(|work| advance(work.as_mut())).inspect(|_| *job = None)
        };
        sequel.map(|sequel| sequel(self)).is_some()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish_work(&mut self) {
        while self.has_work() {
            self.work();
        }
    }

    /// Carries out a command. One that is refused changes nothing but the words.
    pub fn command(&mut self, command: Command, press: Press) {
        let repeatable = matches!(
            command,
            Command::Step(_)
                | Command::Verb(Control::Stay)
                | Command::SpaceBar
                | Command::Undo
                | Command::Redo
        );
        if press.repeat && !repeatable {
            return;
        }
        self.is_replaying &= matches!(command, Command::Replay | Command::Follow);
        let (was_picking, was_exploring) = (self.is_picking(), self.is_exploring());
        let result = self.explore(command).map_or(Ok(()), |command| self.obey(command, press));
        if let Err(refusal) = result {
            let reminder = match self.mode {
                Mode::Aiming | Mode::Tracing(_) => msg!("aim-still-on"),
                Mode::Marking => msg!("pencil-still-on"),
                Mode::Asking => msg!("why-still-on"),
                _ => Message::NONE,
            };
            self.say(refusal.then(reminder), Tone::Refused);
        } else if was_exploring && !self.is_exploring() {
            self.preface(msg!("explore-off"));
        } else if was_picking && !self.is_picking() && self.events.is_empty() {
            self.preface(msg!("aim-off"));
        }
    }

    fn obey(&mut self, command: Command, press: Press) -> Result<(), Refusal> {
        if let Some(about) = self.picked(command) {
            return self.pick(about, press);
        }
        if let Some(result) = self.obey_while_tracing(command, press) {
            return result;
        }
        let spec = self.session.spec();
        let reviewed = self.reviewing().map(|reviewing| reviewing.index);
        let is_watching = matches!(self.mode, Mode::Watching(_));
        match (command, reviewed) {
            (Command::Step(Dir::W), Some(index)) => self.inspect(index.saturating_sub(1)),
            (Command::Step(Dir::E), Some(index)) => self.inspect(index + 1),
            (Command::Inspect(index), _) => self.inspect(index),
            (Command::Retry, Some(index)) => self.branch(index, msg!("table-retry")),
            (Command::StartOver, _) if !self.session.moves().is_empty() => {
                self.branch(0, msg!("table-start-over"))
            }
            (Command::Watch, _) => self.watch(reviewed)?,
            (Command::Follow, Some(index)) => self.inspect(index + 1),
            (Command::Follow, _) => self.follow()?,
            (Command::Replay, _) => self.toggle_replay(),
            (Command::Review, _) => self.open_review()?,
            (Command::Hint, None) if self.scene.ending.is_some() => self.open_review()?,
            (Command::Why, None) if self.scene.ending.is_some() => self.flip(),
            (Command::Why, _) if !is_watching => self.why()?,
            (Command::Undo, _) => {
                let moves = self.session.moves().len().checked_sub(1).ok_or(msg!("table-nothing-to-undo"))?;
                self.rewind(moves, msg!("table-undone"));
            }
            (Command::Redo, _) if self.session.redo() => {
                self.settle(&[]);
                self.preface(msg!("table-redone"));
            }
            (Command::Redo, _) => return Err(msg!("table-nothing-to-redo")),
            (Command::Look, _) => self.look(),
            (Command::Retry | Command::StartOver | Command::Next | Command::Help | Command::Explore, _) => {}
            // The board has been changing by itself, so a move now would be a blind one.
            _ if is_watching => {
                self.settle(&[]);
                self.preface(msg!("watch-taken-over"));
            }
            (Command::Cancel, _) => self.settle(&[]),
            // The result, or the review, stays on show.
            _ if reviewed.is_some() || self.scene.ending.is_some() => {}
            (Command::Hint | Command::ShowMove, _) => self.give_hint(command == Command::ShowMove)?,
            (Command::Why, _) => self.why()?,
            (Command::Verb(Control::Pencil), _) => self.pencil()?,
            (Command::LockAim, _) => self.lock_aim()?,
            (Command::Point { at, aimed }, _) => self.point(at, aimed || self.aims_at(Some(at)), press)?,
            (Command::Step(dir), _) if !self.aims_at(self.scene.target(Action::Step(dir))) => {
                self.attempt(Action::Step(dir), press)?
            }
            (Command::Step(_), _) if press.repeat => {}
            (Command::Step(dir) | Command::Aim(dir), _) => self.attempt((self.aim()?.action)(dir), press)?,
            (Command::SpaceBar, _) => self.obey(Command::Verb(spec.space_bar), press)?,
            (Command::Verb(Control::Stay), _) => self.attempt(Action::Stay, press)?,
            (Command::Verb(Control::Use(tool)), _) => self.attempt(Action::Use(tool), press)?,
            (Command::Verb(Control::Hurry), _) => self.hurry()?,
            (Command::Verb(Control::Aim), _) => self.toggle_aim()?,
            (Command::Verb(Control::Odds), _) => self.toggle_odds(),
        }
        Ok(())
    }

    pub fn say(&mut self, message: Message, tone: Tone) {
        let headline = match (self.reviewing(), self.scene.ending) {
            (None, Some(ending)) if self.coach_led && ending.is_win() => msg!("watch-coach-won"),
            (None, Some(_)) if self.completes_run() => msg!("run-won"),
            (None, Some(ending)) => msg!("ending", ending = ending.word()),
            _ => Message::NONE,
        };
        self.words = Words { headline, message, tone };
        self.utterances += 1;
    }

    pub fn preface(&mut self, preface: Message) {
        self.words.message = preface.then(std::mem::take(&mut self.words.message));
        self.utterances += 1;
    }

    /// Brings everything in line with the session's position, and drops the work meant for the last.
    fn settle(&mut self, events: &[Event]) {
        self.scene = self.known().scene();
        self.odds.iter_mut().for_each(Vec::clear);
        self.is_aim_locked &=
            matches!(self.mode, Mode::Aiming) && self.scene.ending.is_none() && !events.is_empty();
        self.mode = if self.is_aim_locked { Mode::Aiming } else { Mode::Moving };
        (self.held, self.request, self.checkup, self.studied) = (None, None, None, None);
        let news = speech::narrate(events, self.known());
        match (self.scene.ending, self.known().dead_end()) {
            (Some(_), _) => {
                self.say(self.result(), Tone::Result);
                self.wind_up();
            }
            (None, Some(dead_end)) => self.say(news.then(dead_end.why), Tone::Refused),
            (None, None) => {
                self.say(news, Tone::Moved);
                self.check_up();
            }
        }
    }

    fn result(&self) -> Message {
        let result = self.known().result(self.session.moves().len(), self.par);
        Message::from(self.completes_run().then(|| msg!("run-won-about"))).then(result)
    }

    /// Shows why a Strict game was lost, or works out the stars of a win.
    fn wind_up(&mut self) {
        self.is_flawless = false;
        if self.can_flip() {
            self.mode = Mode::Counterexample;
        } else if self.stars() == Some(2) {
            let session = self.session.clone();
            self.checkup = Some(Box::pin(async move {
                let is_flawless = Review::of(&session).await.is_flawless;
                sequel(move |table| {
                    table.is_flawless = is_flawless;
                    table.utterances += usize::from(is_flawless && table.words.tone == Tone::Result);
                })
            }));
        }
    }

    fn learn_par(&mut self, outlook: Option<Outlook>) {
        if let Some(Outlook::Win { par, .. }) = outlook {
            self.par = Some(par);
            if self.words.tone == Tone::Result {
                self.say(self.result(), Tone::Result);
            }
        }
    }

    fn check_up(&mut self) {
        let (game, wants_odds, is_fair) =
            (self.session.game().clone(), self.odds.is_some(), self.session.setup().is_fair());
        self.checkup = Some(Box::pin(async move {
            let budget = &mut { Budget::JOB };
            let odds = if wants_odds { Some(game.known().odds(budget).await) } else { None };
            let caution = if is_fair { game.known().caution(budget).await } else { None };
            sequel(|table| {
                if let Some((shown, odds)) = table.odds.as_mut().zip(odds) {
                    *shown = odds;
                }
                if let Some(caution) = caution.filter(|_| table.words.tone == Tone::Moved) {
                    table.say(table.words.message.clone().then(caution), Tone::Refused);
                }
            })
        }));
    }
}

fn sequel(then: impl FnOnce(&mut Table) + 'static) -> Sequel {
    Box::new(then)
}
