//! The coach's try at a draft, after each change.

use super::draft::Draft;
use crate::app::picture::Picture;
use crate::app::session::Session;
use crate::app::tasks::{Priority, Queue, Task, take_finished};
use crate::app::verdict::{self, Fairness};
use crate::model::message::{Message, msg};
use crate::model::work::Budget;

pub struct Check {
    task: Option<Task<Finding>>,
    finding: Option<Finding>,
}

struct Finding {
    verdict: Message,
    /// The position at which sure moves run out.
    guess: Option<Picture>,
}

impl Check {
    pub fn start(draft: &Draft, tasks: &Queue) -> Self {
        Self { task: Some(tasks.start(Priority::Background, examine(draft.clone()))), finding: None }
    }

    /// Says whether it has just finished.
    pub fn take_result(&mut self) -> bool {
        let Some(finding) = take_finished(&mut self.task) else { return false };
        self.finding = Some(finding);
        true
    }

    pub fn is_running(&self) -> bool {
        self.finding.is_none()
    }

    pub fn verdict(&self) -> Message {
        self.finding.as_ref().map(|finding| finding.verdict.clone()).into()
    }

    pub fn guess(&self) -> Option<&Picture> {
        self.finding.as_ref()?.guess.as_ref()
    }
}

async fn examine(draft: Draft) -> Finding {
    let spec = draft.kind.spec();
    let (fairness, stuck_at) = verdict::examine(&Session::new(draft.setup())).await;
    let mut verdict = msg!("edit-verdict", fairness = <&str>::from(fairness), game = spec.word);
    if fairness == Fairness::Fair {
        verdict = verdict.then((draft.kind.workshop().measure)(&draft.board).await);
    }
    let Some(game) = stuck_at else { return Finding { verdict, guess: None } };
    let mut guess = Picture::plain(spec.world, game.known().scene());
    guess.odds = game.known().odds(&mut { Budget::JOB }).await;
    Finding { verdict, guess: Some(guess) }
}
