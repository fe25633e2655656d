//! The closed list of games. A new game is added here, and nowhere else in the shared code.

use super::{bugs, timmy, wumpus};
use crate::model::action::{Action, Event, Refusal};
use crate::model::advice::Advice;
use crate::model::answer::{About, Answer};
use crate::model::board::Board;
use crate::model::known::Known;
use crate::model::message::{Message, msg};
use crate::model::spec::Spec;
use crate::model::work::Budget;
use crate::model::workshop::Workshop;

/// Daily puzzles depend on the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Bugs = 0,
    Timmy = 1,
    Wumpus = 2,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Bugs, Self::Timmy, Self::Wumpus];

    pub fn spec(self) -> &'static Spec {
        match self {
            Self::Bugs => &bugs::SPEC,
            Self::Timmy => &timmy::SPEC,
            Self::Wumpus => &wumpus::SPEC,
        }
    }

    pub fn workshop(self) -> &'static Workshop {
        match self {
            Self::Bugs => &bugs::WORKSHOP,
            Self::Timmy => &timmy::WORKSHOP,
            Self::Wumpus => &wumpus::WORKSHOP,
        }
    }

    pub fn word(self) -> &'static str {
        self.spec().word
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.word().eq_ignore_ascii_case(word))
    }
}

/// The moves of every game, so that one game's move in another is refused by that game's rules.
pub fn all_actions() -> impl Iterator<Item = Action> {
    Action::all(Kind::ALL.into_iter().flat_map(|kind| kind.spec().tools()))
}

pub fn parse_action(word: &str) -> Result<Action, Refusal> {
    // Crooked shots are too many to list, so the only one that could match is made from the word.
    let parse_exit = |exit: &str| exit.to_ascii_lowercase().parse().ok();
    let exits: Option<Vec<_>> = word.split('-').skip(1).map(parse_exit).collect();
    let crooked = exits.and_then(|exits| Action::shot(&exits));
    let found = all_actions().chain(crooked).find(|action| action.to_string().eq_ignore_ascii_case(word));
    found.ok_or_else(|| msg!("not-a-move", word = Message::quoted(word)))
}

/// A game in progress. Each variant keeps its secrets in private fields of its `rules` module.
#[derive(Clone)]
pub enum Game {
    Bugs(bugs::Rules),
    Timmy(timmy::Rules),
    Wumpus(Box<wumpus::Rules>),
}

impl Game {
    pub fn start(kind: Kind, board: &Board) -> Self {
        match kind {
            Kind::Bugs => Self::Bugs(bugs::Rules::start(board)),
            Kind::Timmy => Self::Timmy(timmy::Rules::start(board)),
            Kind::Wumpus => Self::Wumpus(Box::new(wumpus::Rules::start(board))),
        }
    }

    /// Makes a move. A refusal changes nothing and draws no random number.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        self.check_playing()?;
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

    pub async fn advise(&self, budget: &mut Budget) -> Result<Advice, Refusal> {
        self.check_playing()?;
        self.known().advise(budget).await
    }

    pub async fn explain(&self, about: About, budget: &mut Budget) -> Result<Answer, Refusal> {
        self.check_playing()?;
        self.known().explain(about, budget).await
    }

    /// The advice, worked out with no pause.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn hint(&self) -> Result<Advice, Refusal> {
        crate::model::work::finish(self.advise(&mut { Budget::JOB }))
    }

    fn check_playing(&self) -> Result<(), Refusal> {
        if self.known().ending().is_some() { Err(msg!("game-over")) } else { Ok(()) }
    }
}
