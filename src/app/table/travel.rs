//! A walk toward a far cell, over ground that is plainly safe.

use super::{Input, Overlay, Table, Tone};
use crate::app::input::command::{Device, Press};
use crate::model::action::{Action, Refusal};
use crate::model::advice::Purpose;
use crate::model::grid::Pos;
use crate::model::known::Known;
use crate::model::message::msg;
use crate::model::route::Routes;
use crate::model::scene::Scene;
use crate::model::spec::Travel;

struct Walk {
    wanted: Pos,
    travel: Travel,
    /// The cells that the player has marked as deadly.
    shunned: Vec<Pos>,
    /// The cell that the hint on show has proved safe.
    hinted: Option<Pos>,
    /// It does more for a player who taps. Scripts type the names of cells, and rely on where those walks end.
    is_assisted: bool,
}

impl Walk {
    /// As far as it gets with what is known now.
    fn steps(&self, known: &dyn Known) -> Vec<Action> {
        let scene = known.scene();
        let is_cleared =
            |at: Pos| self.is_assisted && (Some(at) == self.hinted || is_cleared_by_flags(&scene, at));
        let is_safe =
            |at: Pos| (scene.tiles[at].footing.is_safe() || is_cleared(at)) && !self.shunned.contains(&at);
        // A player who goes back to a known cell does not expect to open new ones on the way.
        let is_known = |at: Pos| is_safe(at) && !scene.tiles[at].is_unseen();
        let mut routes = Routes::new(known.ways(), scene.hero, &is_known);
        // Nor does one who taps a dark room that a known way leads to.
        let keeps_to_known = is_known(self.wanted) || (self.is_assisted && self.travel == Travel::Reachable);
        if !keeps_to_known || !routes.reaches(self.wanted) {
            routes = Routes::new(known.ways(), scene.hero, &is_safe);
        }
        let mut goal = self.wanted;
        if self.travel == Travel::Nearest {
            let safe_cells = routes.reached.iter().copied().filter(|&at| is_safe(at));
            goal = safe_cells.min_by_key(|at| at.distance(self.wanted)).unwrap_or(goal);
        }
        let mut steps = routes.steps(goal);
        // The last step into the unknown takes a tap of its own.
        if !is_safe(goal) {
            steps.pop();
        }
        steps.into_iter().map(Action::Step).collect()
    }
}

/// Whether a cell is unseen, and beside a number that has a flag on each of its mines.
fn is_cleared_by_flags(scene: &Scene, at: Pos) -> bool {
    let tiles = &scene.tiles;
    let flags_round =
        |at: Pos| tiles.size().neighbours(at).filter(|&near| tiles[near].is_flagged_mine()).count();
    let is_settled = |at: Pos| tiles[at].count.is_some_and(|count| usize::from(count) == flags_round(at));
    tiles[at].is_unseen() && tiles.size().neighbours(at).any(is_settled)
}

impl Table {
    pub(super) fn travel(&mut self, wanted: Pos, press: Press) -> Result<(), Refusal> {
        let travel = self.session.spec().travel;
        if travel == Travel::Nothing {
            return Err(msg!("travel-too-far"));
        }
        let shunned = self.marks.size().select(&|at| self.mark_at(at).is_some_and(|mark| mark.is_deadly));
        let is_assisted = press.device != Device::Keyboard && !self.is_puzzle();
        let hinted = self
            .told_advice()
            .filter(|advice| advice.certain && advice.purpose == Purpose::Visit)
            .and_then(|advice| advice.goal);
        let walk = Walk { wanted, travel, shunned, hinted, is_assisted };
        // A tap that is deeper in the unknown only says which way to go.
        let is_tap_at_edge = is_assisted && self.routes_over_cleared_ground().reaches(wanted);
        let first = self.session.moves().len();
        if is_assisted && travel == Travel::Nearest {
            self.walk_while_safe(&walk)?;
        } else {
            self.make_or_propose(walk.steps(self.known()))?;
        }
        if self.scene.hero == wanted || self.is_over() || self.is_puzzle() {
            return Ok(());
        }
        match self.scene.move_at(wanted, false) {
            Some(last_step) if is_tap_at_edge && !self.walks_pause => {
                self.attempt(last_step, press)?;
                self.note_batch(first);
            }
            Some(_) => {
                self.mode.set_overlay(if is_tap_at_edge {
                    Overlay::Paused(wanted)
                } else {
                    Overlay::Wanted(wanted)
                });
                self.speak_last(msg!("travel-pick-again", at = wanted));
                // It gives the rule, since a bare stop reads as a warning about this cell.
                let is_unproved_grass =
                    travel == Travel::Nearest && !self.scene.tiles[wanted].footing.is_safe();
                self.print_also(msg!("caption-pick-again", meadow = is_unproved_grass));
            }
            None if travel == Travel::Nearest => self.say_also(msg!("caption-ground-ends")),
            None => {}
        }
        Ok(())
    }

    /// What is uncovered on the way may show more safe ground.
    fn walk_while_safe(&mut self, walk: &Walk) -> Result<(), Refusal> {
        let mut steps = Vec::new().into_iter();
        self.play_out(false, |known| {
            if steps.len() == 0 {
                steps = walk.steps(known).into_iter();
            }
            steps.next().ok_or(msg!("travel-no-way"))
        })
    }

    pub fn is_paused(&self) -> bool {
        matches!((self.mode.input(), self.mode.overlay()), (Some(Input::Moving), Some(Overlay::Paused(_))))
    }

    pub fn tell_pausing_is_off(&mut self) {
        if let Some(&Overlay::Paused(at)) = self.mode.overlay() {
            self.mode.set_overlay(Overlay::Wanted(at));
        }
        self.say(msg!("travel-pause-off"), Tone::Plain);
    }
}
