//! Hunt the Wumpus: track a beast through a looping cave.

mod cave;
mod coach;
mod count;
mod deal;
mod deduce;
mod flight;
mod grotto;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod grotto_tests;
mod journal;
mod measure;
mod pits;
mod populate;
mod proof;
mod rules;
mod scene;
mod settings;
mod spec;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod why;
mod witness;

mod workshop;

pub use rules::Rules;
pub use spec::SPEC;
pub use workshop::WORKSHOP;

use crate::model::action::{Action, Ending, Refusal};
use crate::model::advice::{Advice, Reason, Risk, Verdict};
use crate::model::answer::{About, Answer, Counterexample};
use crate::model::grid::Pos;
use crate::model::known::Known;
use crate::model::message::{Message, msg};
use crate::model::proof::Step;
use crate::model::route::Ways;
use crate::model::scene::{Clue, Move, Scene};
use crate::model::work::{Budget, Work, pause};
use coach::Coach;
use journal::Journal;
use settings::Sight;

impl Known for Journal {
    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn is_strict(&self) -> bool {
        self.strict
    }

    fn ways(&self) -> &dyn Ways {
        &self.chart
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

    fn result(&self, moves: usize, _par: Option<usize>) -> Message {
        scene::result(self, moves)
    }

    fn reach(&self, at: Pos) -> Vec<(Pos, Clue)> {
        scene::reach(self, at)
    }

    fn goes_without_saying(&self, step: &Step) -> bool {
        self.pits == 0 && step.finds.iter().all(|&(_, fact)| fact == &proof::techniques::NO_PIT)
    }

    fn range(&self) -> usize {
        self.range
    }

    fn trace(&self, action: Action) -> Result<Move, Refusal> {
        self.trace(action).map(|path| Move { action, path })
    }

    fn auto_step(&self) -> Result<Action, Refusal> {
        Err(msg!("wumpus-no-such-move"))
    }

    fn lacks_coach(&self) -> Option<Refusal> {
        (self.sight != Sight::Charted).then_some(msg!("wumpus-no-coach"))
    }

    fn advise<'a>(&'a self, budget: &'a mut Budget) -> Work<'a, Result<Advice, Refusal>> {
        Box::pin(async {
            if let Some(refusal) = self.lacks_coach() {
                return Err(refusal);
            }
            let coach = Coach::new(self, budget).await;
            pause().await;
            coach.advise(budget).await
        })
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
        Box::pin(async {
            if self.lacks_coach().is_some() { Vec::new() } else { Coach::new(self, budget).await.odds() }
        })
    }
}
