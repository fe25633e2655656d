//! Going through a game's review, a move at a time.

use super::viewer::Page;
use super::work::Reply;
use super::{Mode, Reviewing, Table, Tone};
use crate::app::review::{Comment, Review};
use crate::model::action::Refusal;
use crate::model::advice::Reason;
use crate::model::message::{Message, msg};

impl Table {
    pub(super) fn open_review(&mut self) -> Result<(), Refusal> {
        if self.session.moves().is_empty() {
            return Err(msg!("review-no-moves"));
        }
        let session = self.session.clone();
        self.request(async move {
            let review = Review::of(&session).await;
            let index = review.highlight();
            let comment = review.comment(&session, index).await;
            Ok(Reply::Review { review, index, comment })
        });
        Ok(())
    }

    pub(super) fn show_review(&mut self, review: Review, index: usize, comment: Comment) {
        let summary = if self.has_gone_back && review.is_flawless {
            Some(msg!("review-flawless-after-undo"))
        } else {
            review.summary()
        };
        let cursor = self.mode.cursor();
        let reviewing = Reviewing { review, index, comment, answer: None, is_replaying: false, cursor };
        self.mode = Mode::Reviewing(Box::new(reviewing));
        self.tell_reviewed_move(summary);
    }

    pub(super) fn inspect(&mut self, index: usize) {
        let Some(reviewing) = self.mode.reviewing() else { return };
        if index >= reviewing.review.verdicts.len() {
            return;
        }
        let review = reviewing.review.clone();
        let session = self.session.clone();
        self.request(
            async move { Ok(Reply::Comment { index, comment: review.comment(&session, index).await }) },
        );
    }

    pub(super) fn show_comment(&mut self, index: usize, comment: Comment) {
        let Mode::Reviewing(reviewing) = &mut self.mode else { return };
        reviewing.index = index;
        reviewing.comment = comment;
        reviewing.answer = None;
        if index + 1 == self.session.moves().len() {
            reviewing.is_replaying = false;
        }
        self.tell_reviewed_move(None);
    }

    /// From the move on show, or from the start if that is the last.
    pub(super) fn toggle_replay(&mut self) {
        let Mode::Reviewing(reviewing) = &mut self.mode else { return };
        reviewing.is_replaying = !reviewing.is_replaying;
        if reviewing.is_replaying {
            let next = (reviewing.index + 1) % self.session.moves().len();
            self.inspect(next);
        }
    }

    fn tell_reviewed_move(&mut self, summary: Option<Message>) {
        let Some(Reviewing { comment, .. }) = self.mode.reviewing() else { return };
        let verdict = comment.verdict.clone();
        let proof = comment.proof.clone();
        // A proof in steps is drawn when it is asked for, so only the terminal and screen readers get its words here.
        let printed_proof = match (comment.steps.is_empty(), comment.missed) {
            (true, _) => proof.clone(),
            (false, Some(technique)) => msg!("review-missed", name = technique.name()),
            (false, None) => Message::NONE,
        };
        // A review of a game that goes on shows what the coach would do.
        if comment.better.is_some() && !self.is_over() {
            self.has_had_help = true;
        }
        let (headline, opening) = match summary {
            Some(summary) => (summary, verdict),
            None => (verdict, Message::NONE),
        };
        self.say_under(headline, opening.clone().then(proof), Tone::Coach);
        self.words.caption = opening.then(printed_proof);
    }

    /// Opens the proof of the move on show, or goes on in the one that is open.
    pub(super) fn show_reviewed_proof(&mut self) {
        let Some(reviewing) = self.mode.reviewing() else { return };
        if reviewing.answer.is_some() {
            self.turn_page(true);
        } else if !reviewing.comment.steps.is_empty() {
            self.show_proof(
                Reason { steps: reviewing.comment.steps.clone(), ..Reason::default() },
                Page::Step(0),
            );
        }
    }

    /// Back from a proof or an answer, to the move itself.
    pub(super) fn close_reviewed_proof(&mut self) {
        self.mode.set_answer(None);
        self.tell_reviewed_move(None);
    }
}
