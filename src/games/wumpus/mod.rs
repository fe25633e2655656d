//! Hunt the Wumpus: track a beast through a looping cave.

mod cave;
mod coach;
mod count;
mod deal;
mod deduce;
mod pits;
mod rules;
mod scene;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use deal::{Options, is_fair};
pub use rules::{Journal, Rules, Sight};

use crate::action::{Action, Ending, Refusal};
use crate::advice::{Advice, Risk, Verdict};
use crate::game::Known;
use crate::grid::Pos;
use crate::route::Ways;
use crate::scene::Scene;

impl Known for Journal {
    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn ways(&self) -> &dyn Ways {
        &self.chart
    }

    fn scene(&self) -> Scene {
        scene::of(self)
    }

    fn advise(&self) -> Result<Advice, Refusal> {
        coach::Coach::new(self).ok_or("There are no hints in a cave with no chart.")?.advise()
    }

    fn judge(&self, action: Action) -> Verdict {
        coach::judge(self, action)
    }

    fn odds(&self) -> Vec<(Pos, Risk)> {
        coach::Coach::new(self).map_or_else(Vec::new, |coach| coach.odds())
    }
}
