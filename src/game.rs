//! The seam between the rules, which hold the secrets, and everything else, which may not.

use crate::action::{Action, Ending, Event, Refusal};
use crate::advice::{Advice, Reason, Risk, Verdict};
use crate::board::{Board, Kind};
use crate::games::{bugs, timmy, wumpus};
use crate::grid::Pos;
use crate::route::Ways;
use crate::scene::Scene;

/// What the player knows. Views and coaches are functions of this alone, so they cannot cheat.
pub trait Known {
    fn ending(&self) -> Option<Ending>;
    fn ways(&self) -> &dyn Ways;
    fn scene(&self) -> Scene;
    /// The coach's hint, in a game that has not ended.
    fn advise(&self) -> Result<Advice, Refusal>;
    /// Grades a legal move.
    fn judge(&self, action: Action) -> Verdict;
    /// Why a move was certain to lose, where that takes more than a look at the board.
    fn warning(&self, _action: Action) -> Option<Reason> {
        None
    }
    /// The risk of entering each cell that might hide a danger, in reading order.
    fn odds(&self) -> Vec<(Pos, Risk)>;
}

pub const GAME_OVER: Refusal = "The game has ended.";

/// A game in progress. Each variant keeps its secrets in private fields of its `rules` module.
#[derive(Clone)]
pub enum Game {
    Bugs(bugs::Rules),
    Timmy(timmy::Rules),
    Wumpus(Box<wumpus::Rules>),
}

impl Game {
    pub fn start(board: &Board) -> Self {
        match board.kind {
            Kind::Bugs => Self::Bugs(bugs::Rules::start(board)),
            Kind::Timmy => Self::Timmy(timmy::Rules::start(board)),
            Kind::Wumpus => Self::Wumpus(Box::new(wumpus::Rules::start(board))),
        }
    }

    /// Makes a move. A refusal changes nothing and draws no random number.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        if self.known().ending().is_some() {
            return Err(GAME_OVER);
        }
        let mut events = match self {
            Self::Bugs(rules) => rules.play(action),
            Self::Timmy(rules) => rules.play(action),
            Self::Wumpus(rules) => rules.play(action),
        }?;
        events.extend(self.known().ending().map(Event::Ended));
        Ok(events)
    }

    pub fn known(&self) -> &dyn Known {
        match self {
            Self::Bugs(rules) => rules.known(),
            Self::Timmy(rules) => rules.known(),
            Self::Wumpus(rules) => rules.known(),
        }
    }

    /// Bugs hides nothing, so it can answer more: par, previews and the odds of a teleport.
    pub fn chase(&self) -> Option<&bugs::Chase> {
        match self {
            Self::Bugs(rules) => Some(rules.known()),
            _ => None,
        }
    }

    pub fn advise(&self) -> Result<Advice, Refusal> {
        match self.known().ending() {
            None => self.known().advise(),
            Some(_) => Err(GAME_OVER),
        }
    }
}
