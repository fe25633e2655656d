//! Bugs: lure the pursuers into each other.

mod coach;
mod deal;
mod rules;
mod scene;
mod search;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use deal::{BOARDS, FORGIVING_ROUNDS, Options, STANDARD, is_fair};
pub use rules::{Chase, POINTS_PER_BUG, Rules};

use crate::action::{Action, Ending, Refusal};
use crate::advice::{Advice, Risk, Verdict};
use crate::game::Known;
use crate::grid::Pos;
use crate::route::Ways;
use crate::scene::Scene;

impl Known for Chase {
    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn ways(&self) -> &dyn Ways {
        &self.size
    }

    fn scene(&self) -> Scene {
        scene::of(self)
    }

    fn advise(&self) -> Result<Advice, Refusal> {
        Ok(coach::advise(self))
    }

    fn judge(&self, action: Action) -> Verdict {
        coach::judge(self, action)
    }

    fn odds(&self) -> Vec<(Pos, Risk)> {
        Vec::new()
    }
}
