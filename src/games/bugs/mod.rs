//! Bugs: lure the pursuers into each other.

mod arena;
mod chase;
mod coach;
mod deal;
mod measure;
mod proof;
mod rules;
mod scene;
mod search;
pub mod settings;
mod spec;
mod stretch;
mod techniques;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod walls;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod walls_tests;
mod why;

mod workshop;

pub use rules::Rules;
pub use spec::SPEC;
pub use workshop::WORKSHOP;

use crate::model::action::{Action, Ending, Refusal, Tool};
use crate::model::advice::{Advice, Outlook, Reason, Verdict};
use crate::model::answer::{About, Answer, Preview};
use crate::model::known::{DeadEnd, Known};
use crate::model::message::{Message, msg};
use crate::model::options::Options;
use crate::model::route::Ways;
use crate::model::scene::Scene;
use crate::model::work::{Budget, Work};
use chase::Chase;

impl Known for Chase {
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

    fn choices(&self) -> Message {
        scene::choices(self)
    }

    fn result(&self, moves: usize, par: Option<usize>) -> Message {
        scene::result(self, moves, par)
    }

    fn badge(&self, action: Action) -> Message {
        scene::badge(self, action)
    }

    fn has(&self, tool: &Tool) -> bool {
        tool != settings::SAFE_TELEPORTER || self.usable_safe_teleports().is_some()
    }

    fn auto_step(&self) -> Result<Action, Refusal> {
        if self.risk(Action::Stay) > 0.0 {
            Err(msg!("bugs-cannot-wait"))
        } else if self.is_at_standstill() {
            Err(msg!("bugs-nothing-moves"))
        } else {
            Ok(Action::Stay)
        }
    }

    fn preview(&self, action: Action) -> Option<Preview> {
        scene::preview(self, &[action])
    }

    fn dead_end(&self) -> Option<DeadEnd> {
        self.is_hopeless().then_some(DeadEnd { why: msg!("bugs-hopeless"), counts_as: Ending::Caught })
    }

    fn following(&self, options: &Options) -> Options {
        deal::following(options, self)
    }

    fn advise<'a>(&'a self, budget: &'a mut Budget) -> Work<'a, Result<Advice, Refusal>> {
        Box::pin(async { Ok(coach::advise(self, search::plan(self, budget).await)) })
    }

    fn explain<'a>(&'a self, about: About, budget: &'a mut Budget) -> Work<'a, Result<Answer, Refusal>> {
        Box::pin(why::explain(self, about, budget))
    }

    fn judge<'a>(&'a self, action: Action, budget: &'a mut Budget) -> Work<'a, Verdict> {
        Box::pin(coach::judge(self, action, budget))
    }

    fn warning(&self, action: Action) -> Option<Reason> {
        why::warning(self, action)
    }

    fn outlook<'a>(&'a self, budget: &'a mut Budget) -> Work<'a, Option<Outlook>> {
        Box::pin(async { Some(search::plan(self, budget).await.outlook) })
    }

    fn caution<'a>(&'a self, budget: &'a mut Budget) -> Work<'a, Option<Message>> {
        Box::pin(coach::caution(self, budget))
    }
}
