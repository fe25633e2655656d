//! Hints and the odds.
//!
//! A hint first gives only the technique and where to look. Each further press shows a step of its
//! proof, and the last leaves just the move on the board.

use super::viewer::{Page, Viewer};
use super::work::Reply;
use super::{Hint, Mode, Overlay, Table, Tone};
use crate::model::action::Refusal;
use crate::model::advice::{Advice, Clause, Purpose, Risk};
use crate::model::grid::Pos;
use crate::model::message::{Joint, Message, msg};
use crate::model::work::Budget;

impl Table {
    pub(super) fn check_has_coach(&self) -> Result<(), Refusal> {
        self.known().lacks_coach().map_or(Ok(()), Err)
    }

    pub(super) fn give_hint(&mut self) -> Result<(), Refusal> {
        self.check_has_coach()?;
        if self.mode.hint().is_some() {
            self.turn_hint(true);
            return Ok(());
        }
        // A second press while the coach is thinking counts too.
        let first_page = if self.is_waiting_for_hint() { Page::Step(0) } else { Page::Glimpse };
        let game = self.session.game().clone();
        self.request_hint(async move {
            Ok(Reply::Hint { advice: game.advise(&mut { Budget::JOB }).await?, first_page })
        });
        Ok(())
    }

    /// Skips the rest of the proof.
    pub(super) fn show_hinted_move(&mut self) -> Result<(), Refusal> {
        let Some(hint) = self.hint_mut() else { return self.give_hint() };
        hint.shows_move = true;
        self.tell_hint();
        Ok(())
    }

    pub(super) fn show_hint(&mut self, advice: Advice, first_page: Page) {
        let mut viewer = Viewer::new(advice.reason.steps.clone(), self.shown.finds(), self.known());
        if let Some(viewer) = &mut viewer {
            viewer.turn_to(first_page);
        }
        let shows_move = viewer.as_ref().is_none_or(|viewer| viewer.is_all_repeated(self.shown.finds()));
        self.has_had_help = true;
        self.mode.set_overlay(Overlay::Hint(Box::new(Hint { advice, viewer, shows_move })));
        self.tell_hint();
    }

    /// After the move, it goes through the proof again.
    pub(super) fn turn_hint(&mut self, is_forward: bool) {
        let Some(hint) = self.hint_mut() else { return };
        if let Some(viewer) = &mut hint.viewer {
            match (hint.shows_move, is_forward) {
                (true, true) => viewer.turn_to(Page::Step(0)),
                (true, false) => viewer.turn_to(Page::Step(viewer.length() - 1)),
                (false, false) => viewer.back(),
                (false, true) => {
                    hint.shows_move = !viewer.forward();
                    return self.tell_hint();
                }
            }
            hint.shows_move = false;
        }
        self.tell_hint();
    }

    fn hint_mut(&mut self) -> Option<&mut Hint> {
        if let Mode::Playing { overlay: Overlay::Hint(hint), .. } = &mut self.mode {
            Some(hint)
        } else {
            None
        }
    }

    fn tell_hint(&mut self) {
        let Some(hint) = self.mode.hint() else { return };
        let advice = &hint.advice;
        let order = clauses_of(advice, |clause| clause.is_order);
        if !hint.shows_move {
            let ends_in_move =
                hint.is_told() && !advice.reason.steps.iter().any(|step| step.playout.is_some());
            self.tell_page(Message::NONE);
            if ends_in_move {
                self.speak_last(order);
            }
            return;
        }
        let reason = clauses_of(advice, |clause| !clause.is_order);
        if hint.viewer.is_none() {
            return self.say_under(order, reason, Tone::Coach);
        }
        // Its steps have been drawn or skipped, so only what they do not cover is added to the move.
        let is_on_the_way =
            advice.purpose == Purpose::Visit && advice.goal != self.scene.target(advice.action);
        let short_order = if is_on_the_way {
            msg!("advice-to-marked", order = advice.action.order())
        } else {
            msg!("advice-order", order = advice.action.order())
        };
        // The steps of a line give their own orders, so its reason has no other.
        let order = if order.is_empty() { short_order.clone() } else { order };
        let is_step = |says: &Message| advice.reason.steps.iter().any(|step| step.spoken == *says);
        let has_line = advice.outlook.is_some();
        let rest = clauses_of(advice, |clause| !clause.is_order && !has_line && !is_step(&clause.says));
        self.say_under(Message::NONE, order.then(&rest), Tone::Coach);
        self.words.caption = short_order.then(rest);
    }

    pub fn shows_odds(&self) -> bool {
        self.odds.is_some()
    }

    pub(super) fn toggle_odds(&mut self) {
        if self.odds.take().is_some() {
            return self.speak(msg!("odds-off"));
        }
        let game = self.session.game().clone();
        self.request(async move { Ok(Reply::Odds(game.known().odds(&mut { Budget::JOB }).await)) });
    }

    /// A game with nothing hidden has odds only for its gambles, and those show on their buttons.
    pub(super) fn show_odds(&mut self, odds: Vec<(Pos, Risk)>) {
        let has_gamble = self.scene.moves.iter().any(|legal| legal.action.is_gamble());
        if !odds.is_empty() {
            self.has_had_help = true;
            self.say(msg!("odds-on"), Tone::Coach);
        } else if has_gamble {
            self.say(msg!("odds-of-gamble"), Tone::Coach);
        } else {
            return self.say(msg!("odds-none"), Tone::Refused);
        }
        self.odds = Some(odds);
    }
}

fn clauses_of(advice: &Advice, is_wanted: impl Fn(&Clause) -> bool) -> Message {
    let wanted = advice.reason.clauses.iter().filter(|clause| is_wanted(clause));
    Message::list(Joint::Spaces, wanted.map(|clause| &clause.says))
}
