//! The seam between the rules, which hold the secrets, and everything else, which may not.

use super::action::{Action, Ending, Refusal, Tool};
use super::advice::{Advice, Outlook, Reason, Risk, Verdict};
use super::answer::{About, Answer, Counterexample, Preview};
use super::grid::Pos;
use super::message::Message;
use super::options::Options;
use super::proof::Step;
use super::route::Ways;
use super::scene::{Clue, Move, Scene};
use super::work::{Budget, Work, done};

/// What the player knows. Views and coaches are functions of this alone, so they cannot cheat.
pub trait Known {
    fn ending(&self) -> Option<Ending>;
    fn is_strict(&self) -> bool;
    fn ways(&self) -> &dyn Ways;
    fn scene(&self) -> Scene;
    /// The game's own fields of `show --json`.
    #[cfg(not(target_arch = "wasm32"))]
    fn fields(&self) -> serde_json::Value;
    /// A counterexample in JSON.
    #[cfg(not(target_arch = "wasm32"))]
    fn layout_fields(&self, _layout: &[super::scene::Ghost]) -> serde_json::Value {
        serde_json::Value::Null
    }

    /// Where the hero is, and the one thing that matters there.
    fn situation(&self) -> Message;
    /// What else is worth knowing from where the hero stands.
    fn landmarks(&self) -> Message {
        Message::NONE
    }
    /// The choices at hand, for a player who cannot see the board.
    fn choices(&self) -> Message {
        self.scene().ways()
    }
    /// The figures of a finished game.
    fn result(&self, moves: usize, par: Option<usize>) -> Message;
    /// The unseen cells that the clues on a cell speak of.
    fn reach(&self, _at: Pos) -> Vec<(Pos, Clue)> {
        Vec::new()
    }

    /// A figure to show on a move's button.
    fn badge(&self, _action: Action) -> Message {
        Message::NONE
    }

    /// Whether a proof's step only rules out a danger that this board does not have.
    fn goes_without_saying(&self, _step: &Step) -> bool {
        false
    }

    /// Whether a tool has any part in this game.
    fn has(&self, _tool: &Tool) -> bool {
        true
    }

    /// How many rooms or cells an aimed move may pass through.
    fn range(&self) -> usize {
        1
    }

    /// Where a move is seen to go. A scene lists only those that take one direction.
    fn trace(&self, action: Action) -> Result<Move, Refusal> {
        self.scene().legal(action).cloned().ok_or(Message::NONE)
    }

    /// The next move that needs no thought.
    fn auto_step(&self) -> Result<Action, Refusal>;
    /// What a move would set off, where that is plain to see.
    fn preview(&self, _action: Action) -> Option<Preview> {
        None
    }
    /// Why no move can win any more, where that is plain to see.
    fn dead_end(&self) -> Option<DeadEnd> {
        None
    }
    /// The options of the game that follows this one.
    fn following(&self, options: &Options) -> Options {
        options.clone()
    }

    /// Why the coach has nothing to say in this game.
    fn lacks_coach(&self) -> Option<Refusal> {
        None
    }
    /// The coach's hint, in a game that has not ended.
    fn advise<'a>(&'a self, budget: &'a mut Budget) -> Work<'a, Result<Advice, Refusal>>;
    fn explain<'a>(&'a self, about: About, budget: &'a mut Budget) -> Work<'a, Result<Answer, Refusal>>;
    /// Why a Strict game was lost.
    fn counterexample(&self) -> Option<Counterexample> {
        None
    }
    /// Grades a legal move.
    fn judge<'a>(&'a self, action: Action, budget: &'a mut Budget) -> Work<'a, Verdict>;
    /// What made a move deadly, where that takes more than a look at the board.
    fn warning(&self, _action: Action) -> Option<Reason> {
        None
    }
    /// The risk of entering each cell that might hide a danger, in reading order.
    fn odds<'a>(&'a self, _budget: &'a mut Budget) -> Work<'a, Vec<(Pos, Risk)>> {
        done(Vec::new())
    }
    /// The shortest win that needs no luck. Only a game with nothing hidden has an outlook.
    fn outlook<'a>(&'a self, _budget: &'a mut Budget) -> Work<'a, Option<Outlook>> {
        done(None)
    }
    /// A warning that the win which a Fair deal began with has been let go.
    fn caution<'a>(&'a self, _budget: &'a mut Budget) -> Work<'a, Option<Message>> {
        done(None)
    }
}

pub struct DeadEnd {
    pub why: Message,
    /// What giving up there is recorded as.
    pub counts_as: Ending,
}
