//! One puzzle after another on the page, and what each try counts for.

use super::Contents;
use super::course::{Course, Found, STREAK, read_link, recall, streak_of};
use crate::app::command::Command;
use crate::app::extras::puzzles;
use crate::app::extras::quiz::Quiz;
use crate::app::library::PuzzleTry;
use crate::app::page::activity::{Activity, Desk};
use crate::app::page::intent::{Door, Intent, Sharing};
use crate::app::page::play::Play;
use crate::app::page::view::{Button, Look, Panel, Phase};
use crate::app::page::{Page, Waiting, Workload, sequel};
use crate::app::picture::Picture;
use crate::app::place::Wing;

use crate::app::table::{Table, Tone};
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::rng::Rng;
use crate::model::scene::MeterKind;
use crate::model::spec::Control;
use crate::model::work::Ahead;
use crate::model::workshop::{Puzzle, RATINGS, Task};
use crate::record::code;

/// A puzzle that was found ahead of time still serves unless the rating has moved by more.
const DRIFT: u32 = 50;

impl Page {
    pub(super) fn go_to_puzzles(&mut self, kind: Option<Kind>, detail: &str) -> Result<(), Refusal> {
        let library = &self.library;
        let Some(kind) = kind else {
            if !detail.is_empty() {
                return self.practise(Course::Linked, read_link(detail.to_owned()));
            }
            let records = Kind::ALL.map(|kind| library.puzzle_rating(kind));
            return self.show_as_place(Contents::Puzzles(records.into()));
        };
        let (solved, best) = streak_of(library, kind);
        let course = match detail {
            STREAK => Course::Streak(solved, best),
            _ => Course::Rated(
                library.puzzle_rating(kind),
                kind.workshop().themes.iter().copied().find(|&theme| theme == detail),
            ),
        };
        let first = match course.in_hand(library, kind) {
            Some(code) => read_link(code),
            None => course.search(kind, course.rating(0).unwrap_or_default(), self.seeds.next()),
        };
        self.practise(course, first)
    }

    pub(super) fn go_to_missteps(&mut self) -> Result<(), Refusal> {
        let mut due = self.library.missteps_due();
        due.retain(|misstep| code::decode(&misstep.code).is_ok());
        match due.last().cloned() {
            Some(first) => self.practise(Course::Missteps(due), recall(first)),
            None => self.go_to_puzzles(None, ""),
        }
    }

    fn practise(&mut self, course: Course, first: Ahead<Found>) -> Result<(), Refusal> {
        self.start(Waiting::Address, async move {
            let found = first.result().await;
            sequel(move |page| {
                let (puzzle, session) = found.inspect_err(|_| page.restore_address())?;
                let (kind, (quiz, table)) = (session.setup().kind(), Quiz::new(puzzle, session));
                let seeds = Rng::new(page.seeds.next());
                let practice = Practice { kind, course, quiz, seeds, next: None, tally: Tally::default() };
                page.begin(Play::of(practice, table));
                Ok(())
            })
        });
        Ok(())
    }
}

struct Practice {
    kind: Kind,
    course: Course,
    quiz: Quiz,
    seeds: Rng,
    /// The next puzzle, and the rating that it was sought at.
    next: Option<(Ahead<Found>, u32)>,
    tally: Tally,
}

/// What the puzzle on the table has come to.
#[derive(Default)]
struct Tally {
    is_held: bool,
    /// Its first try has been counted.
    is_counted: bool,
    rating_change: Option<i64>,
    is_closed: bool,
    /// The player has asked for the next.
    is_left: bool,
}

impl Practice {
    fn code(&self) -> String {
        puzzles::code_of(self.kind, &self.quiz.puzzle.stage)
    }

    fn has_broken_streak(&self) -> bool {
        matches!(self.course, Course::Streak(..)) && self.quiz.misses > 0
    }

    fn may_go_on(&self) -> bool {
        self.quiz.is_solved || self.has_broken_streak()
    }

    fn count(&mut self, desk: &Desk) {
        let (quiz, now, fingerprint) = (
            &self.quiz,
            desk.now,
            code::fingerprint(desk.table.session.setup(), &self.quiz.puzzle.stage.moves),
        );
        let is_solved = (quiz.hints == 0).then_some(quiz.misses == 0);
        let Puzzle { rating, theme, .. } = quiz.puzzle;
        let new = PuzzleTry { time: now.time, fingerprint, rating, theme: theme.to_owned(), is_solved };
        let code = self.code();
        match &mut self.course {
            Course::Rated(record, _) => {
                self.tally.rating_change = desk.library.add_puzzle_try(self.kind, new);
                *record = desk.library.puzzle_rating(self.kind);
            }
            Course::Streak(solved, best) => {
                let streak = desk.library.count_streak_answer(self.kind, &code, quiz.misses == 0);
                if quiz.misses == 0 {
                    *solved = streak.solved;
                }
                *best = streak.best;
            }
            Course::Missteps(due) => {
                if let Some(misstep) = due.pop() {
                    if is_solved == Some(true) {
                        desk.library.note_misstep_solved(&misstep);
                    } else {
                        desk.library.put_off_misstep(&misstep);
                    }
                }
            }
            // It may be the player's own, looked at from the side.
            Course::Linked if quiz.puzzle.task != Task::Mend => {
                desk.library.add_puzzle_try(self.kind, PuzzleTry { is_solved: None, ..new });
            }
            Course::Linked => {}
        }
    }

    fn look_ahead(&mut self) {
        let rating = match &self.course {
            _ if self.has_broken_streak() => Some(*RATINGS.start()),
            course => course.rating((!self.tally.is_counted).into()),
        };
        match (rating, &self.course) {
            (Some(rating), course)
                if self.next.as_ref().is_none_or(|(_, sought)| sought.abs_diff(rating) > DRIFT) =>
            {
                self.next = Some((course.search(self.kind, rating, self.seeds.next()), rating));
            }
            (_, Course::Missteps(due)) if self.tally.is_counted && self.next.is_none() => {
                self.next = due.last().map(|misstep| (recall(misstep.clone()), 0));
            }
            _ => {}
        }
    }

    /// The theme, and what the puzzle did to the rating or the streak.
    fn result(&self) -> Message {
        let Puzzle { theme, rating, .. } = self.quiz.puzzle;
        let standing = match (&self.course, self.tally.rating_change) {
            (Course::Rated(record, _), Some(change)) => {
                msg!(
                    "puzzles-new-rating",
                    rating = record.rating(),
                    change = format!("{change:+}").replace('-', "−")
                )
            }
            (Course::Rated(..), None) => msg!("puzzles-unrated"),
            (&Course::Streak(solved, best), _) if self.has_broken_streak() => {
                msg!("puzzles-streak-over", solved, best)
            }
            _ => Message::NONE,
        };
        let about = msg!("puzzles-about", name = msg!("puzzles-theme", theme), rating);
        Message::from((self.quiz.puzzle.task != Task::Mend).then_some(about)).then(standing)
    }
}

impl Activity for Practice {
    fn address(&self) -> String {
        match &self.course {
            Course::Missteps(_) => Wing::Missteps.address(None, ""),
            Course::Linked => Wing::Puzzles.address(None, &self.code()),
            course => Wing::Puzzles.address(Some(self.kind), course.detail()),
        }
    }

    fn obey(&mut self, desk: Desk, intent: Intent) -> Result<Option<Intent>, Refusal> {
        match intent {
            _ if intent.goes_on(desk.table) && self.may_go_on() || intent == Intent::Next => {
                self.tally.is_left = self.may_go_on() && self.next.is_some();
                let kind = matches!(self.course, Course::Linked).then_some(self.kind);
                return Ok(self.next.is_none().then(|| Intent::Visit(Wing::Puzzles.address(kind, ""))));
            }
            Intent::Command(Command::Hint, _)
                if matches!(self.course, Course::Streak(..)) && self.quiz.misses == 0 =>
            {
                desk.table.say(msg!("puzzles-streak-no-hints"), Tone::Refused);
            }
            Intent::Command(command, press) if command != Command::Help => {
                self.quiz.command(desk.table, command, press)
            }
            other => return Ok(Some(other)),
        }
        Ok(None)
    }

    fn keep(&mut self, desk: Desk) {
        if !std::mem::replace(&mut self.tally.is_held, true)
            && let Some(mode) = self.course.mode()
        {
            desk.library.hold_puzzle(self.kind, mode, &self.code());
        }
        let is_tried = self.quiz.is_solved || self.quiz.misses + self.quiz.hints > 0;
        if is_tried && !std::mem::replace(&mut self.tally.is_counted, true) {
            self.count(&desk);
        }
        if self.may_go_on() && !std::mem::replace(&mut self.tally.is_closed, true) {
            if let Some(mode) = self.course.mode() {
                desk.library.release_puzzle(self.kind, mode, &self.code());
            }
            desk.table.words.message = desk.table.words.message.clone().then(self.result());
            desk.table.utterances += 1;
        }
        self.look_ahead();
    }

    fn dress(&self, table: &Table, panel: &mut Panel) {
        let (level, meters) = match &self.course {
            Course::Rated(record, theme) => (
                theme.map_or(msg!("home-puzzles"), |theme| msg!("puzzles-theme", theme)),
                vec![(msg!("puzzles-meter-rating"), record.rating())],
            ),
            &Course::Streak(solved, best) => (
                msg!("stats-streak"),
                vec![(msg!("stats-streak"), solved), (msg!("puzzles-meter-best"), best)],
            ),
            Course::Missteps(due) => {
                (msg!("missteps-title"), vec![(msg!("missteps-meter"), due.len() as u32)])
            }
            Course::Linked => (msg!("puzzles-shared"), Vec::new()),
        };
        let totals = table.scene.meters.iter().filter(|meter| meter.kind == MeterKind::Total);
        let totals = totals.map(|meter| (meter.label.clone(), meter.value.into()));
        panel.meters = meters.into_iter().map(|(label, value)| (label, value.into())).chain(totals).collect();
        (panel.level, panel.stars, panel.goal) = (level, None, self.quiz.goal(table));
        panel.offers.retain(|offer| offer.intent == Command::ShowMove.into());
        panel.log.clear();
        panel.pad.retain(|_| self.quiz.pick().is_none());
        panel.busy = self.tally.is_left.then(|| msg!("page-dealing")).or(panel.busy.take());

        let hall =
            Button::new("to-puzzles", msg!("home-puzzles"), Intent::Visit(Wing::Puzzles.address(None, "")));
        let share =
            Button::new("share-result", msg!("page-share"), Intent::Open(Door::Share(Sharing::Result)));
        let is_a = |button: &Button, command: Command| button.intent == command.into();
        if self.may_go_on() {
            let label = match &self.course {
                _ if self.has_broken_streak() => msg!("puzzles-new-streak"),
                Course::Missteps(due) if due.is_empty() => msg!("page-done"),
                _ => msg!("puzzles-next"),
            };
            (panel.phase, panel.lower) = (Phase::Over, vec![hall, share]);
            panel.upper = vec![Button::new("next", label, Intent::Next).look(Look::Primary)];
            panel.portrait = if self.quiz.is_solved { &["tick"] } else { panel.portrait };
        } else if panel.lower.iter().any(|button| is_a(button, Command::Hint)) {
            let is_for_moves = |button: &Button| {
                let Intent::Command(Command::Verb(control), _) = button.intent else { return false };
                match (control, &self.quiz.puzzle.task) {
                    (Control::Pencil, _) => true,
                    (Control::Hurry | Control::Odds, _) | (_, Task::Pick(_)) => false,
                    (Control::Use(tool), Task::Win(_)) => !tool.is_gamble,
                    _ => true,
                }
            };
            panel.upper.retain(is_for_moves);
            panel
                .lower
                .retain(|button| is_a(button, Command::Hint) && !matches!(self.course, Course::Streak(..)));
            panel.lower.splice(..0, [hall.icon("i-puzzle"), share.icon("i-share")]);
        }
    }

    fn picture(&self, table: &Table, hovered: Option<Pos>) -> Picture {
        let mut picture = table.picture(hovered);
        if self.quiz.pick().is_some() {
            // The hero's own ways out would look like the choices.
            (picture.scene.moves, picture.pointed) = (Vec::new(), None);
        }
        picture
    }

    fn to_share(&self) -> Option<(Message, String)> {
        let game = self.kind.spec().short_title();
        Some(match self.course {
            Course::Streak(solved, best) if self.has_broken_streak() => {
                (msg!("puzzles-streak-boast", game, solved, best), self.address())
            }
            _ => (msg!("puzzles-boast", game), Wing::Puzzles.address(None, &self.code())),
        })
    }

    fn workload(&self) -> Workload {
        match &self.next {
            _ if self.quiz.is_thinking() || self.tally.is_left => Workload::Awaited,
            Some((search, _)) if !search.is_done() => Workload::Background,
            _ => Workload::Idle,
        }
    }

    fn work(&mut self, mut desk: Desk) -> bool {
        if self.quiz.is_thinking() {
            return self.quiz.work(desk.table);
        }
        self.next.iter_mut().for_each(|(search, _)| search.advance());
        let Some((Ahead::Done(found), _)) =
            self.next.take_if(|(search, _)| self.tally.is_left && search.is_done())
        else {
            return false;
        };
        self.tally.is_left = false;
        match (found, &mut self.course) {
            (Ok((puzzle, session)), course) => {
                if let Course::Streak(solved, _) = course {
                    *solved *= u32::from(self.quiz.misses == 0);
                }
                let (quiz, table) = Quiz::new(puzzle, session);
                (self.kind, self.quiz, self.tally) = (table.session.setup().kind(), quiz, Tally::default());
                desk.lay(table);
            }
            (Err(refusal), course) => {
                if let Course::Missteps(due) = course {
                    due.pop();
                }
                desk.table.say(refusal, Tone::Refused);
            }
        }
        true
    }
}
