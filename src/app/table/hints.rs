//! Hints and the odds.

use super::work::Reply;
use super::{Hint, Mode, Overlay, Table, Tone};
use crate::games::game::Game;
use crate::model::action::Refusal;
use crate::model::advice::{Advice, Reason, Risk};
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::work::Budget;

/// A step past the end of any hint, which shows its move.
pub const LAST_STEP: usize = usize::MAX;

/// The cells that a reason draws a danger on, less those on which it only supposes one.
pub async fn certainly_deadly(game: &Game, reason: &Reason) -> Vec<Pos> {
    let ghosts = reason.clauses.iter().flat_map(|clause| &clause.ghosts);
    let mut cells: Vec<Pos> = ghosts.map(|&(at, _)| at).collect();
    if !cells.is_empty() {
        let odds = game.known().odds(&mut { Budget::JOB }).await;
        cells.retain(|&at| odds.contains(&(at, Some(1.0))));
    }
    cells
}

impl Table {
    pub(super) fn check_has_coach(&self) -> Result<(), Refusal> {
        self.known().lacks_coach().map_or(Ok(()), Err)
    }

    pub(super) fn give_hint(&mut self, skips_to_move: bool) -> Result<(), Refusal> {
        self.check_has_coach()?;
        if let Some(hint) = self.take_hint() {
            // Past the move, it goes through the reasons again.
            let next_step = if hint.is_told() { 1 } else { hint.step + 1 };
            self.show_hint(Hint { step: if skips_to_move { LAST_STEP } else { next_step }, ..*hint });
            return Ok(());
        }
        // A second press while the coach is thinking counts too.
        let step = usize::from(self.is_waiting_for_hint());
        let game = self.session.game().clone();
        self.request_hint(async move {
            let advice = game.advise(&mut { Budget::JOB }).await?;
            let deadly = certainly_deadly(&game, &advice.reason).await;
            Ok(Reply::Hint(Hint { advice, step, deadly }))
        });
        Ok(())
    }

    fn take_hint(&mut self) -> Option<Box<Hint>> {
        let Mode::Playing { overlay, .. } = &mut self.mode else { return None };
        match std::mem::replace(overlay, Overlay::Nothing) {
            Overlay::Hint(hint) => Some(hint),
            _ => None,
        }
    }

    pub(super) fn show_new_hint(&mut self, mut hint: Hint) {
        if self.needs_no_reasons(&hint.advice) {
            hint.step = LAST_STEP;
        }
        self.show_hint(hint);
    }

    fn needs_no_reasons(&self, advice: &Advice) -> bool {
        let was_explained = advice.outlook.is_none() && advice.goal == self.explained_goal;
        was_explained || advice.reason.evidence().is_empty()
    }

    pub(super) fn show_hint(&mut self, mut hint: Hint) {
        hint.step = hint.step.min(hint.advice.steps().len());
        if hint.step == 0 {
            self.say_under(Message::NONE, msg!("hint-nudge", cells = &self.cells_lit_by(&hint)), Tone::Coach);
        } else {
            // The move goes first, where it is in view however long the reason is.
            let mut part = hint.part();
            let order = part.clauses.extract_if(.., |clause| clause.is_order).next();
            self.say_under(order.map(|clause| clause.says).into(), part.why(), Tone::Coach);
            self.guard.note_deadly_cells(&hint.deadly);
        }
        self.explained_goal = if hint.is_told() { hint.advice.goal } else { None };
        self.has_had_help = true;
        self.mode.set_overlay(Overlay::Hint(Box::new(hint)));
    }

    /// Before any reason has been told, a lit cell that is still unseen would look like the way to go.
    pub(super) fn cells_lit_by(&self, hint: &Hint) -> Vec<Pos> {
        let mut cells = hint.part().evidence();
        if hint.step == 0 {
            cells.retain(|&at| !self.scene.tiles[at].is_unseen() || self.scene.tiles[at].stale);
        }
        cells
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
