//! The coach at the table: hints, odds, the solution and the review.

use super::{Hint, Mode, Reviewing, Sequel, Table, Tone, sequel};
use crate::app::command::Command;
use crate::app::review::Review;
use crate::app::session::Session;
use crate::app::verdict;
use crate::model::action::{Refusal, Status};
use crate::model::advice::{Advice, Outlook};
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::spec::Control;
use crate::model::work::Budget;

impl Table {
    /// Starts long work, in place of any that the player has moved on from.
    pub(super) fn request(&mut self, command: Command, work: impl Future<Output = Sequel> + 'static) {
        self.request = Some((command, Box::pin(work)));
    }

    fn request_advice(&mut self, command: Command, then: impl FnOnce(&mut Self, Advice) + 'static) {
        let game = self.session.game().clone();
        self.request(command, async move {
            let advice = game.advise(&mut { Budget::JOB }).await;
            sequel(|table| match advice {
                Ok(advice) => then(table, advice),
                Err(refusal) => table.say(refusal, Tone::Refused),
            })
        });
    }

    pub(super) fn check_coach(&self) -> Result<(), Refusal> {
        self.known().lacks_coach().map_or(Ok(()), Err)
    }

    /// Says whether the board can be won without luck, unless the player moves first.
    pub fn judge_board(&mut self) {
        let session = self.session.clone();
        self.request(Command::Look, async move {
            let fairness = verdict::on(&session).await;
            sequel(move |table| table.say(fairness.message(), Tone::Coach))
        });
    }

    pub(super) fn give_hint(&mut self, skips_to_move: bool) -> Result<(), Refusal> {
        self.check_coach()?;
        let was_picking = self.is_picking();
        if let Mode::Hint(hint) = std::mem::replace(&mut self.mode, Mode::Moving) {
            // Past the move, it goes through the reasons again.
            let step = if hint.is_told() { 1 } else { hint.step + 1 };
            self.show_hint(hint.advice, if skips_to_move { usize::MAX } else { step });
            return Ok(());
        }
        let asked_twice = matches!(self.request, Some((Command::Hint, _)));
        self.request_advice(Command::Hint, move |table, advice| {
            let is_known = advice.reason.evidence().is_empty()
                || advice.outlook.is_none() && advice.goal == table.explained;
            table.show_hint(advice, if is_known { usize::MAX } else { asked_twice.into() });
            table.preface(was_picking.then_some(msg!("aim-off")).into());
        });
        Ok(())
    }

    /// Before any reason has been told, a lit cell that is still unseen would look like the way to go.
    pub(super) fn lit_by(&self, hint: &Hint) -> Vec<Pos> {
        let mut cells = hint.part().evidence();
        cells.retain(|&at| hint.step > 0 || !self.scene.tiles[at].is_unseen() || self.scene.tiles[at].stale);
        cells
    }

    fn show_hint(&mut self, advice: Advice, step: usize) {
        let hint = Hint { step: step.min(advice.steps().len()), advice };
        let mut part = hint.part();
        // The move goes first, where it is in view however long the reason is.
        let order = part
            .clauses
            .extract_if(.., |clause| clause.is_order && step > 0)
            .next()
            .map(|clause| clause.says);
        self.say(
            if step == 0 { msg!("hint-nudge", cells = &self.lit_by(&hint)) } else { part.why() },
            Tone::Coach,
        );
        self.words.headline = order.into();
        self.explained = hint.advice.goal.filter(|_| hint.is_told());
        (self.mode, self.helped) = (Mode::Hint(hint), true);
    }

    pub(super) fn toggle_odds(&mut self) {
        if self.odds.take().is_some() {
            return self.say(msg!("odds-off"), Tone::Plain);
        }
        let game = self.session.game().clone();
        self.request(Command::Verb(Control::Odds), async move {
            let odds = game.known().odds(&mut { Budget::JOB }).await;
            sequel(|table| {
                if odds.is_empty() {
                    return table.say(msg!("odds-none"), Tone::Refused);
                }
                (table.odds, table.helped) = (Some(odds), true);
                table.say(msg!("odds-on"), Tone::Coach);
            })
        });
    }

    pub(super) fn rewind(&mut self, moves: usize, preface: Message) {
        (self.helped, self.explained) = (true, None);
        self.session.seek(moves);
        self.settle(&[]);
        self.preface(preface);
    }

    pub(super) fn branch(&mut self, moves: usize, preface: Message) {
        self.branched = true;
        self.rewind(moves, preface);
        self.session.forget_future();
    }

    pub(super) fn watch(&mut self, from: Option<usize>) -> Result<(), Refusal> {
        self.check_coach()?;
        let session = self.session.clone();
        self.request(Command::Watch, async move {
            let moves = match from {
                Some(moves) => moves,
                None => last_good_position(&session).await,
            };
            sequel(move |table| {
                table.branch(moves, Message::NONE);
                table.coach_led = true;
                table.show_next_move();
            })
        });
        Ok(())
    }

    /// Each move is shown, with its reason, before it is made.
    pub(super) fn follow(&mut self) -> Result<(), Refusal> {
        if let Mode::Watching(Some(advice)) = &self.mode {
            let mut plan = Some(advice.action);
            self.run(true, &mut |_| plan.take().ok_or(Message::NONE))?;
            if self.scene.ending.is_none() {
                self.show_next_move();
            }
        }
        Ok(())
    }

    fn show_next_move(&mut self) {
        self.mode = Mode::Watching(None);
        self.request_advice(Command::Watch, |table, advice| {
            if advice.certain {
                table.say(advice.reason.why(), Tone::Coach);
                table.mode = Mode::Watching(Some(advice));
            } else {
                table.show_hint(advice, usize::MAX);
                table.preface(msg!("watch-needs-luck"));
            }
        });
    }

    pub(super) fn open_review(&mut self) -> Result<(), Refusal> {
        if self.session.moves().is_empty() {
            return Err(msg!("review-no-moves"));
        }
        let session = self.session.clone();
        self.request(Command::Review, async move {
            let review = Review::of(&session).await;
            let (index, summary) = (review.highlight(), review.summary());
            let comment = review.comment(&session, index).await;
            sequel(move |table| {
                table.show_review(Reviewing { review, index, comment, answer: None }, summary)
            })
        });
        Ok(())
    }

    pub(super) fn inspect(&mut self, index: usize) {
        let Some(Reviewing { review, .. }) =
            self.reviewing().filter(|shown| index < shown.review.verdicts.len())
        else {
            return;
        };
        let (review, session) = (review.clone(), self.session.clone());
        self.request(Command::Review, async move {
            let comment = review.comment(&session, index).await;
            sequel(move |table| table.show_review(Reviewing { review, index, comment, answer: None }, None))
        });
    }

    /// From the move on show, or from the start if that is the last.
    pub(super) fn toggle_replay(&mut self) {
        let Some(index) = self.reviewing().map(|reviewing| reviewing.index) else { return };
        self.is_replaying = !self.is_replaying;
        if self.is_replaying {
            self.inspect((index + 1) % self.session.moves().len());
        }
    }

    fn show_review(&mut self, reviewing: Reviewing, summary: Option<Message>) {
        let (verdict, proof) = (reviewing.comment.verdict.clone(), reviewing.comment.proof.clone());
        let (headline, message) = match summary {
            Some(summary) => (summary, verdict.then(proof)),
            None => (verdict, proof),
        };
        // A review of a game that goes on shows what the coach would do.
        self.helped |= !self.is_over() && reviewing.comment.better.is_some();
        self.is_replaying &= reviewing.index + 1 < self.session.moves().len();
        self.mode = Mode::Reviewing(Box::new(reviewing));
        self.say(message, Tone::Coach);
        self.words.headline = headline;
    }
}

/// A won game is shown from its start, and a spoilt one from the move that spoilt it.
async fn last_good_position(session: &Session) -> usize {
    let moves = session.moves().len();
    match session.status() {
        Status::Won => 0,
        Status::Lost => Review::of(session).await.highlight(),
        Status::Playing => match session.game().known().outlook(&mut { Budget::JOB }).await {
            None | Some(Outlook::Win { .. }) => moves,
            Some(_) => Review::of(session)
                .await
                .verdicts
                .iter()
                .rposition(|verdict| verdict.gave_up_win)
                .unwrap_or(moves),
        },
    }
}
