//! Timmy Finds the Exit: cross a minefield to a hidden exit.

mod coach;
mod count;
mod deal;
mod deduce;
mod explain;
mod rules;
mod scene;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use deal::{Options, is_fair};
pub use rules::{Rules, Survey};

use crate::action::{Action, Ending, Refusal};
use crate::advice::{Advice, Reason, Risk, Verdict};
use crate::game::Known;
use crate::grid::Pos;
use crate::route::Ways;
use crate::scene::Scene;

impl Known for Survey {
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
        coach::Coach::new(self).advise()
    }

    fn judge(&self, action: Action) -> Verdict {
        coach::judge(self, action)
    }

    fn warning(&self, action: Action) -> Option<Reason> {
        coach::warning(self, action)
    }

    fn odds(&self) -> Vec<(Pos, Risk)> {
        coach::Coach::new(self).odds()
    }
}
