//! The table's long work: what it asks for, and what it does with each result.

use super::mode::ThirdStar;
use super::viewer::Page;
use super::{Mode, Table, Tone};
use crate::app::review::{Comment, Review};
use crate::app::tasks::{Priority, Task, take_finished};
use crate::app::verdict::{self, Fairness};
use crate::model::action::Refusal;
use crate::model::advice::{Advice, Outlook, Risk};
use crate::model::answer::Answer;
use crate::model::grid::Pos;
use crate::model::message::Message;
use crate::model::proof::Technique;
use crate::model::work::Budget;

/// Something that the player is waiting for.
pub struct Request {
    task: Option<Task<Result<Reply, Refusal>>>,
    is_for_hint: bool,
    /// What was said when it was asked for, which must not be lost under the reply.
    pub notice: Message,
}

pub enum Reply {
    Hint {
        advice: Advice,
        first_page: Page,
    },
    Answer(Answer),
    Odds(Vec<(Pos, Risk)>),
    Fairness(Fairness),
    Review {
        review: Review,
        index: usize,
        comment: Comment,
    },
    Comment {
        index: usize,
        comment: Comment,
    },
    /// The number of moves to keep.
    WatchFrom(usize),
    CoachMove(Advice),
}

/// What is worked out about a new position, with nobody asking.
pub enum Check {
    InPlay {
        odds: Option<Vec<(Pos, Risk)>>,
        caution: Option<Message>,
    },
    ThirdStar(ThirdStar),
    /// Those that a board which has been won called for.
    Techniques(Vec<&'static Technique>),
}

impl Table {
    pub fn is_thinking(&self) -> bool {
        self.request.is_some()
    }

    pub(super) fn is_waiting_for_hint(&self) -> bool {
        self.request.as_ref().is_some_and(|request| request.is_for_hint)
    }

    /// Starts work in place of any that the player has moved on from.
    pub(super) fn request(&mut self, work: impl Future<Output = Result<Reply, Refusal>> + 'static) {
        self.request = Some(Request {
            task: Some(self.tasks.start(Priority::Awaited, work)),
            is_for_hint: false,
            notice: Message::NONE,
        });
    }

    pub(super) fn request_hint(&mut self, work: impl Future<Output = Result<Reply, Refusal>> + 'static) {
        self.request = Some(Request {
            task: Some(self.tasks.start(Priority::Awaited, work)),
            is_for_hint: true,
            notice: Message::NONE,
        });
    }

    /// Says whether the board can be won without luck, unless the player moves first.
    pub fn judge_board(&mut self) {
        let session = self.session.clone();
        self.request(async move { Ok(Reply::Fairness(verdict::on(&session).await)) });
    }

    /// For a board that is known to be fair.
    pub fn find_par(&mut self) {
        let start = self.session.position(0);
        let search = async move { start.known().outlook(&mut { Budget::JOB }).await };
        self.par_search = Some(self.tasks.start(Priority::Awaited, search));
    }

    pub(super) fn check_position(&mut self) {
        let game = self.session.game().clone();
        let wants_odds = self.shows_odds();
        let is_fair = self.session.setup().is_fair();
        let check = async move {
            let budget = &mut { Budget::JOB };
            let odds = if wants_odds { Some(game.known().odds(budget).await) } else { None };
            let caution = if is_fair { game.known().caution(budget).await } else { None };
            Check::InPlay { odds, caution }
        };
        self.check = Some(self.tasks.start(Priority::Awaited, check));
    }

    /// Takes up the results of whatever has finished.
    pub fn take_results(&mut self) {
        if let Some(Some(Outlook::Win { par, .. })) = take_finished(&mut self.par_search) {
            self.par = Some(par);
            if self.words.tone == Tone::Result {
                self.tell_result();
            }
        }
        if let Some(check) = take_finished(&mut self.check) {
            self.take_check(check);
        }
        let Some(request) = &mut self.request else { return };
        let Some(reply) = take_finished(&mut request.task) else { return };
        let notice = std::mem::take(&mut request.notice);
        self.request = None;
        match reply {
            Ok(reply) => self.take_reply(reply),
            Err(refusal) => self.say(refusal, Tone::Refused),
        }
        // Where one reply leads to another, the words of the second replace those of the first.
        if let Some(next) = &mut self.request {
            next.notice = notice.clone();
        }
        self.say_first(notice);
    }

    /// A table with a queue of its own, and its first work done.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn ready(session: crate::app::session::Session) -> Self {
        let mut table = Self::new(session, super::Purpose::Game, &Default::default());
        table.finish_work();
        table
    }

    /// Does all the work in hand, with no pause.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish_work(&mut self) {
        while self.tasks.priority().is_some() {
            if self.tasks.advance() {
                self.take_results();
            }
        }
    }

    fn take_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Hint { advice, first_page } => self.show_hint(advice, first_page),
            Reply::Answer(answer) => {
                if !self.is_over() {
                    self.has_had_help = true;
                }
                let headline = answer.headline();
                self.show_answer(answer, headline);
            }
            Reply::Odds(odds) => self.show_odds(odds),
            Reply::Fairness(fairness) => self.say(fairness.message(), Tone::Coach),
            Reply::Review { review, index, comment } => self.show_review(review, index, comment),
            Reply::Comment { index, comment } => self.show_comment(index, comment),
            Reply::WatchFrom(moves) => self.start_watching(moves),
            Reply::CoachMove(advice) => self.show_coach_move(advice),
        }
    }

    fn take_check(&mut self, check: Check) {
        match check {
            Check::InPlay { odds, caution } => {
                if self.shows_odds() && odds.is_some() {
                    self.odds = odds;
                }
                if let Some(caution) = caution
                    && self.words.tone == Tone::Moved
                {
                    self.warn(caution);
                }
            }
            Check::ThirdStar(third_star) => {
                if let Mode::Ended(ended) = &mut self.mode {
                    ended.third_star = third_star;
                    self.changes.has_new_words |= self.words.tone == Tone::Result;
                    self.find_techniques();
                }
            }
            Check::Techniques(techniques) => {
                if let Mode::Ended(ended) = &mut self.mode {
                    self.changes.has_new_words |= self.words.tone == Tone::Result && !techniques.is_empty();
                    ended.techniques = techniques;
                }
            }
        }
    }

    /// The account of a cornered hero gives an order, which the warning would contradict.
    fn warn(&mut self, caution: Message) {
        let account = self.words.message.clone();
        self.say(caution, Tone::Refused);
        if self.scene.last_resort.is_none() {
            self.speak_first(account);
        }
    }
}
