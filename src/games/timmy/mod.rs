//! Timmy Finds the Exit: cross a minefield to a hidden exit.

mod coach;
mod count;
mod deal;
mod deduce;
mod hatch;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod hatch_tests;
mod measure;
mod proof;
mod rules;
mod scene;
mod settings;
mod spec;
mod survey;
mod tally;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod why;

mod workshop;

pub use rules::Rules;
pub use spec::SPEC;
pub use workshop::WORKSHOP;

use crate::model::action::{Action, Ending, Refusal, Tool};
use crate::model::advice::{Advice, Reason, Risk, Verdict};
use crate::model::answer::{About, Answer, Counterexample};
use crate::model::grid::Pos;
use crate::model::known::Known;
use crate::model::message::{Message, msg};
use crate::model::route::Ways;
use crate::model::scene::{Clue, Scene};
use crate::model::work::{Budget, Work};
use coach::Coach;
use survey::Survey;

impl Known for Survey {
    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn is_strict(&self) -> bool {
        self.strict
    }

    fn ways(&self) -> &dyn Ways {
        &self.size
    }

    fn scene(&self) -> Scene {
        scene::of(self)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn fields(&self) -> serde_json::Value {
        scene::fields(self)
    }

    fn situation(&self) -> Message {
        scene::situation(self)
    }

    fn landmarks(&self) -> Message {
        scene::landmarks(self)
    }

    fn result(&self, moves: usize, _par: Option<usize>) -> Message {
        scene::result(self, moves)
    }

    fn reach(&self, at: Pos) -> Vec<(Pos, Clue)> {
        scene::reach(self, at)
    }

    fn has(&self, _spade: &Tool) -> bool {
        self.is_buried()
    }

    fn auto_step(&self) -> Result<Action, Refusal> {
        coach::sweep_step(self).ok_or(msg!("timmy-nothing-to-sweep"))
    }

    fn advise<'a>(&'a self, budget: &'a mut Budget) -> Work<'a, Result<Advice, Refusal>> {
        Box::pin(async { Coach::new(self, budget).await.advise(budget).await })
    }

    fn explain<'a>(&'a self, about: About, budget: &'a mut Budget) -> Work<'a, Result<Answer, Refusal>> {
        Box::pin(why::explain(self, about, budget))
    }

    fn counterexample(&self) -> Option<Counterexample> {
        scene::counterexample(self)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn layout_fields(&self, layout: &[crate::model::scene::Ghost]) -> serde_json::Value {
        scene::layout_fields(layout)
    }

    fn judge<'a>(&'a self, action: Action, budget: &'a mut Budget) -> Work<'a, Verdict> {
        Box::pin(coach::judge(self, action, budget))
    }

    fn warning(&self, action: Action) -> Option<Reason> {
        coach::warning(self, action)
    }

    fn odds<'a>(&'a self, budget: &'a mut Budget) -> Work<'a, Vec<(Pos, Risk)>> {
        Box::pin(async { Coach::new(self, budget).await.odds() })
    }
}
