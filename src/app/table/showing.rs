//! The table as a picture.

use super::{Mode, Table};
use crate::app::picture::{Picture, Remark};
use crate::model::action::Action;
use crate::model::advice::{Advice, Purpose};
use crate::model::grid::Pos;
use crate::model::known::Known;

impl Table {
    /// The position on show, which in a review is an earlier one.
    pub fn shown(&self) -> &dyn Known {
        self.reviewing().map_or(self.known(), |reviewing| reviewing.comment.game.known())
    }

    pub fn shows_odds(&self) -> bool {
        self.odds.is_some()
    }

    /// The advice whose evidence is lit, and whether its move has been told.
    fn advice(&self) -> Option<(&Advice, bool)> {
        match &self.mode {
            Mode::Moving | Mode::Aiming => None,
            Mode::Hint { advice, told } => Some((advice, *told)),
            Mode::Reviewing(reviewing) => reviewing.comment.better.as_ref().map(|advice| (advice, true)),
            Mode::Watching(advice) => advice.as_ref().map(|advice| (advice, true)),
        }
    }

    /// The move to draw the eye to: the coach's, or the only one left.
    pub fn advised(&self) -> Option<Action> {
        self.advice().filter(|&(_, told)| told).map(|(advice, _)| advice.action).or(self.scene.last_resort)
    }

    pub fn picture(&self, hovered: Option<Pos>) -> Picture {
        let scene = self.reviewing().map_or_else(|| self.scene.clone(), |_| self.shown().scene());
        let invites_a_move = scene.ending.is_none() && self.reviewing().is_none();
        let hovered = hovered.filter(|_| invites_a_move);
        let pointed = hovered.and_then(|at| scene.move_at(at, false));
        let lit = self.advice().map(|(advice, _)| advice.reason.evidence()).unwrap_or_default();
        let told = self.advice().filter(|&(_, told)| told).map(|(advice, _)| advice);
        let spoken_goal =
            told.filter(|advice| advice.purpose != Purpose::Lure).and_then(|advice| advice.goal);
        let played = self.reviewing().map(|reviewing| {
            let remark = if reviewing.comment.better.is_some() { Remark::Faulty } else { Remark::Played };
            (self.session.moves()[reviewing.index], remark)
        });
        let moves = [
            told.map(|advice| (advice.action, Remark::Advised)),
            self.held.map(|(action, _)| (action, Remark::Faulty)),
            played,
        ];
        Picture {
            world: self.session.spec().world,
            invites_a_move,
            aiming: matches!(self.mode, Mode::Aiming),
            odds: self.odds.clone().filter(|_| invites_a_move).unwrap_or_default(),
            named: lit.iter().copied().chain(spoken_goal).collect(),
            lit,
            goal: told.and_then(|advice| advice.goal),
            crashes: told.map(|advice| advice.crashes.clone()).unwrap_or_default(),
            moves: moves.into_iter().flatten().collect(),
            cursor: self.cursor,
            hovered,
            pointed,
            preview: pointed.and_then(|action| self.known().preview(action)),
            scene,
        }
    }
}
