//! What goes on by itself: the coach's solution, and a review that is being replayed.

use super::hints::LAST_STEP;
use super::mode::Watching;
use super::work::Reply;
use super::{Hint, Mode, Table, Tone};
use crate::app::review::Review;
use crate::app::session::Session;
use crate::model::action::{Refusal, Status};
use crate::model::advice::{Advice, Outlook};
use crate::model::message::{Message, msg};
use crate::model::work::Budget;

impl Table {
    /// Lets the coach play, from after so many moves or else from where it can win.
    pub(super) fn watch(&mut self, from: Option<usize>) -> Result<(), Refusal> {
        self.check_has_coach()?;
        let session = self.session.clone();
        self.request(async move {
            let moves = match from {
                Some(moves) => moves,
                None => last_good_position(&session).await,
            };
            Ok(Reply::WatchFrom(moves))
        });
        Ok(())
    }

    pub(super) fn start_watching(&mut self, moves: usize) {
        self.branch(moves, Message::NONE);
        self.is_coach_led = true;
        self.find_next_move(false, None);
    }

    fn find_next_move(&mut self, is_paced: bool, last: Option<Advice>) {
        self.mode = Mode::Watching(Watching { advice: None, is_paced, is_explained: false });
        let game = self.session.game().clone();
        self.request(async move {
            let advice = game.advise(&mut { Budget::JOB }).await?;
            let is_explained = advice.outlook.is_none() && last.is_some_and(|last| last.goal == advice.goal);
            Ok(Reply::CoachMove { advice, is_explained })
        });
    }

    /// Each move is shown, with its reason, before it is made.
    pub(super) fn show_coach_move(&mut self, advice: Advice, is_explained: bool) {
        if !advice.certain {
            self.mode = Mode::moving();
            self.show_hint(Hint { advice, step: LAST_STEP, deadly: Vec::new() });
            return self.say_first(msg!("watch-needs-luck"));
        }
        self.say(advice.reason.why(), Tone::Coach);
        if let Mode::Watching(watching) = &mut self.mode {
            watching.advice = Some(advice);
            watching.is_explained = is_explained;
        }
    }

    pub(super) fn follow_at_own_pace(&mut self) -> Result<(), Refusal> {
        self.make_coach_move(true)
    }

    fn make_coach_move(&mut self, is_paced: bool) -> Result<(), Refusal> {
        let Mode::Watching(watching) = &mut self.mode else { return Ok(()) };
        watching.is_paced = is_paced;
        let Some(advice) = watching.advice.take() else { return Ok(()) };
        let mut action = Some(advice.action);
        self.play_out(true, |_| action.take().ok_or(Message::NONE))?;
        if self.scene.ending.is_none() {
            self.find_next_move(is_paced, Some(advice));
        }
        Ok(())
    }

    /// What must be read before [`Self::go_on`] is called, if anything is going on by itself.
    pub fn next_reading(&self) -> Option<Message> {
        match &self.mode {
            Mode::Watching(Watching { advice: Some(_), is_paced: false, is_explained }) => {
                Some(if *is_explained { Message::NONE } else { self.words.message.clone() })
            }
            Mode::Reviewing(reviewing) => reviewing.is_replaying.then(|| reviewing.comment.proof.clone()),
            Mode::Watching(_) | Mode::Playing { .. } | Mode::Ended(_) => None,
        }
    }

    /// Takes the next step of whatever is going on by itself.
    pub fn go_on(&mut self) {
        if self.next_reading().is_none() {
            return;
        }
        if let Some(reviewing) = self.mode.reviewing() {
            self.inspect(reviewing.index + 1);
        } else if let Err(refusal) = self.make_coach_move(false) {
            self.say(refusal, Tone::Refused);
        }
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
            Some(Outlook::NeedsLuck | Outlook::Unknown) => {
                let verdicts = Review::of(session).await.verdicts;
                verdicts.iter().rposition(|verdict| verdict.gave_up_win).unwrap_or(moves)
            }
        },
    }
}
