//! What goes on by itself: the coach's solution, and a review that is being replayed.

use super::mode::Watching;
use super::viewer::{Page, Viewer};
use super::work::Reply;
use super::{Mode, Table, Tone};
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
        self.find_next_move(false);
    }

    fn find_next_move(&mut self, is_paced: bool) {
        self.mode = Mode::Watching(Watching { advice: None, is_paced, viewer: None });
        let game = self.session.game().clone();
        self.request(async move { Ok(Reply::CoachMove(game.advise(&mut { Budget::JOB }).await?)) });
    }

    /// Each move is shown, with its proof, before it is made. Of a line of moves, only the next crash is.
    pub(super) fn show_coach_move(&mut self, advice: Advice) {
        if !advice.certain {
            self.mode = Mode::moving();
            self.show_hint(advice, Page::Step(0));
            return self.say_first(msg!("watch-needs-luck"));
        }
        let mut steps = advice.reason.steps.clone();
        if advice.outlook.is_some() {
            steps.truncate(1);
        }
        let has_steps = !steps.is_empty();
        let viewer = Viewer::new(steps, self.shown.finds(), self.known())
            .filter(|viewer| !viewer.is_all_repeated(self.shown.finds()));
        let order = msg!("advice-order", order = advice.action.order());
        let words = if has_steps { order } else { advice.reason.why() };
        let Mode::Watching(watching) = &mut self.mode else { return };
        watching.advice = Some(advice);
        watching.viewer = viewer;
        self.say(words, Tone::Coach);
        self.tell_page(Message::NONE);
    }

    pub(super) fn follow_at_own_pace(&mut self) -> Result<(), Refusal> {
        self.follow(true)
    }

    /// Shows the next step of the proof, and after the last makes the move.
    fn follow(&mut self, is_paced: bool) -> Result<(), Refusal> {
        let Mode::Watching(watching) = &mut self.mode else { return Ok(()) };
        watching.is_paced = is_paced;
        if watching.viewer.as_mut().is_some_and(Viewer::forward) {
            self.tell_page(Message::NONE);
            return Ok(());
        }
        let Some(advice) = watching.advice.take() else { return Ok(()) };
        let mut action = Some(advice.action);
        self.play_out(true, |_| action.take().ok_or(Message::NONE))?;
        if self.scene.ending.is_none() {
            self.find_next_move(is_paced);
        }
        Ok(())
    }

    /// What must be read before [`Self::go_on`] is called, if anything is going on by itself.
    pub fn next_reading(&self) -> Option<Message> {
        let is_going_on = match &self.mode {
            Mode::Watching(watching) => watching.advice.is_some() && !watching.is_paced,
            Mode::Reviewing(reviewing) => reviewing.is_replaying,
            Mode::Playing { .. } | Mode::Ended(_) => false,
        };
        is_going_on.then(|| self.words.caption.clone())
    }

    /// Takes the next step of whatever is going on by itself.
    pub fn go_on(&mut self) {
        if self.next_reading().is_none() {
            return;
        }
        if let Some(reviewing) = self.mode.reviewing() {
            self.inspect(reviewing.index + 1);
        } else if let Err(refusal) = self.follow(false) {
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
