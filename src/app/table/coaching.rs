//! The coach at the table: hints, odds, the solution and the review.

use super::{Hint, Reviewing, Table, Tone};
use crate::Status;
use crate::action::{Event, Refusal};
use crate::board::Kind;
use crate::review::Review;
use crate::words::list;

impl Table {
    pub(super) fn give_hint(&mut self) -> Result<(), Refusal> {
        let hint = match self.hint.take() {
            Some(hint) => Hint { told: true, ..hint },
            None => self
                .session
                .game()
                .advise()
                .map(|advice| Hint { told: advice.evidence.is_empty(), advice })?,
        };
        self.hopeless |= hint.told && hint.advice.goal.is_none() && self.scene.kind != Kind::Bugs;
        let nudge = format!("Look at {}. Ask again for the move.", list(&hint.advice.evidence));
        self.say(if hint.told { &hint.advice.why } else { &nudge }, Tone::Coach);
        (self.hint, self.assisted) = (Some(hint), true);
        Ok(())
    }

    /// Each move is shown, with its reason, before it is made.
    pub(super) fn follow(&mut self) -> Result<Vec<Event>, Refusal> {
        self.assisted = true;
        let events = match self.hint.take() {
            Some(Hint { advice, .. }) if advice.certain => self.run(&[advice.action])?,
            _ => Vec::new(),
        };
        if self.scene.ending.is_some() {
            self.message += " The coach finished it for you.";
        } else {
            let advice = self.session.game().advise()?;
            self.watching = advice.certain;
            let preface = if advice.certain { "" } else { "From here it takes luck. " };
            self.say(&(preface.to_owned() + &advice.why), Tone::Coach);
            self.hint = Some(Hint { advice, told: true });
        }
        Ok(events)
    }

    pub(super) fn toggle_odds(&mut self) -> Result<(), Refusal> {
        if self.odds.take().is_some() {
            self.say("The odds are hidden.", Tone::Plain);
            return Ok(());
        }
        let odds = self.session.game().known().odds();
        if odds.is_empty() {
            return Err("There are no odds to show in this game.");
        }
        (self.odds, self.assisted) = (Some(odds), true);
        self.say("Each unknown cell shows the chance that it is deadly.", Tone::Coach);
        Ok(())
    }

    pub(super) fn rewind(&mut self, moves: usize, preface: &str) {
        self.assisted = true;
        self.session.seek(moves);
        self.settle(preface, &[]);
    }

    /// A won game is shown from its start, and a spoilt one from the move that spoilt it.
    pub(super) fn last_good_position(&self) -> usize {
        let moves = self.session.moves().len();
        match self.session.status() {
            Status::Won => 0,
            Status::Lost => Review::of(&self.session).highlight(),
            Status::Playing
                if self.session.game().chase().is_none_or(|chase| chase.winnable() == Some(true)) =>
            {
                moves
            }
            Status::Playing => Review::of(&self.session)
                .verdicts
                .iter()
                .rposition(|verdict| verdict.gave_up_win)
                .unwrap_or(moves),
        }
    }

    pub(super) fn open_review(&mut self) {
        let review = Review::of(&self.session);
        let index = review.highlight();
        let comment = review.comment(&self.session, index);
        let summary =
            if review.misstep.is_some() { String::new() } else { review.summary(&self.session) + " " };
        self.say(&(summary + &comment.text), Tone::Coach);
        self.reviewing = Some(Reviewing { review, index, comment });
    }

    pub(super) fn inspect(&mut self, index: usize) {
        if let Some(reviewing) =
            self.reviewing.as_mut().filter(|reviewing| index < reviewing.review.verdicts.len())
        {
            (reviewing.index, reviewing.comment) = (index, reviewing.review.comment(&self.session, index));
            (self.message, self.tone) = (reviewing.comment.text.clone(), Tone::Coach);
        }
    }
}
