//! Flags on grass that is more than a step away. The hero first walks up to it, over cleared ground.

use super::Table;
use crate::app::input::command::Press;
use crate::model::action::{Action, Refusal};
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::route::Routes;
use crate::model::scene::Footing;

impl Table {
    /// A puzzle judges one move at a time.
    fn flags_from_afar(&self) -> bool {
        self.game_uses_flags() && !self.is_puzzle()
    }

    pub(super) fn routes_over_cleared_ground(&self) -> Routes {
        Routes::new(self.known().ways(), self.scene.hero, &|at| self.scene.tiles[at].footing == Footing::Safe)
    }

    pub(super) fn far_flag_targets(&self) -> Vec<Pos> {
        if !self.flags_from_afar() || self.scene.supply().is_none_or(|flags| flags == 0) {
            return Vec::new();
        }
        let is_far_grass = |at: Pos| self.scene.tiles[at].is_unseen() && at.distance(self.scene.hero) > 1;
        self.routes_over_cleared_ground().select(&is_far_grass)
    }

    /// Whether a cell can be flagged or shot at, from here or after a walk.
    pub(super) fn can_aim_at(&self, at: Pos) -> bool {
        self.scene.move_at(at, true).is_some() || self.far_flag_targets().contains(&at)
    }

    /// In Strict a flag can lose, so a right-click on far grass opens its card first.
    pub(super) fn needs_card_to_flag(&self, at: Pos) -> bool {
        self.known().is_strict() && !self.mode.is_aiming() && self.far_flag_targets().contains(&at)
    }

    pub(super) fn out_of_range(&self) -> Message {
        msg!("aim-out-of-range", walks = self.flags_from_afar())
    }

    pub(super) fn walk_and_flag(&mut self, at: Pos, press: Press) -> Result<(), Refusal> {
        self.check_has_target()?;
        if !self.can_aim_at(at) {
            return Err(self.out_of_range());
        }
        let mut steps = self.routes_over_cleared_ground().steps(at);
        let last = steps.pop().ok_or(self.out_of_range())?;
        let first = self.session.moves().len();
        self.make_moves(steps.into_iter().map(Action::Step).collect())?;
        // The way may have led over the exit.
        if !self.is_over() {
            self.attempt(self.aimed(last)?, press)?;
            self.note_batch(first);
        }
        Ok(())
    }
}
