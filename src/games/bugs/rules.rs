//! The rules of Bugs. The only secret is where a teleport will land.

use super::settings::{POINTS_PER_BUG, SPRAY, TELEPORT, TOOLS, key, mark};
use crate::model::action::{Action, Ending, Event, Refusal, Stride};
use crate::model::board::{Board, HERO, SEED, STRICT};
use crate::model::grid::{Grid, Pos, Size};
use crate::model::message::Label;
use crate::model::message::msg;
use crate::model::rng::Rng;
use crate::model::scene::{Figure, Role};

pub static BUG: Figure = Figure { art: "bug", glyph: 'b', name: Label("bugs-bug"), role: Role::Pursuer };

#[derive(Clone)]
pub struct Rules {
    chase: Chase,
    rng: Rng,
}

/// The whole position, all of it in plain sight.
#[derive(Clone, Debug, PartialEq)]
pub struct Chase {
    pub size: Size,
    pub hero: Pos,
    pub bugs: Vec<Pos>,
    pub rubble: Grid<bool>,
    pub spray: bool,
    pub strict: bool,
    pub round: u32,
    /// A capture leaves this as it was, for the result to show.
    pub score: i32,
    pub ending: Option<Ending>,
}

impl Rules {
    pub fn start(board: &Board) -> Self {
        let size = board.marks.size();
        let mut rubble = Grid::new(size, false);
        for at in board.marks.find(mark::RUBBLE) {
            rubble[at] = true;
        }
        let chase = Chase {
            size,
            hero: board.only(HERO),
            bugs: board.marks.find(mark::BUG),
            rubble,
            spray: board.get(&key::SPRAY) == 1,
            strict: board.get(&STRICT) == 1,
            round: board.get(&key::ROUND) as u32,
            score: board.get(&key::SCORE) as i32,
            ending: None,
        };
        Self { chase, rng: Rng::new(board.get(&SEED)) }
    }

    pub fn known(&self) -> &Chase {
        &self.chase
    }

    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let mut to = self.chase.destination(action)?;
        if action == TELEPORT {
            to = self.rng.pick(&self.chase.landings()).unwrap_or(to);
        }
        Ok(self.chase.take_turn(action, to))
    }
}

impl Chase {
    /// Where a move leaves the hero, if it is legal. A teleport has yet to be drawn.
    pub fn destination(&self, action: Action) -> Result<Pos, Refusal> {
        match action {
            Action::Step(dir) => match self.size.step(self.hero, dir) {
                None => Err(msg!("bugs-off-board")),
                Some(to) if self.rubble[to] => Err(msg!("bugs-rubble-in-way")),
                Some(to) if self.bugs.contains(&to) => Err(msg!("bugs-bug-in-way")),
                Some(to) => Ok(to),
            },
            SPRAY if !self.spray => Err(msg!("bugs-no-spray")),
            SPRAY if !self.threatens(self.hero) => Err(msg!("bugs-spray-saved")),
            TELEPORT if self.strict => Err(msg!("bugs-strict-teleport")),
            Action::Stay | SPRAY | TELEPORT => Ok(self.hero),
            _ => Err(msg!("bugs-no-such-move")),
        }
    }

    /// The cell that a legal step or stay is aimed at.
    pub fn target(&self, action: Action) -> Option<Pos> {
        self.destination(action).ok().filter(|_| matches!(action, Action::Step(_) | Action::Stay))
    }

    pub fn legal_actions(&self) -> Vec<Action> {
        Action::all(TOOLS.into_iter())
            .filter(|&action| self.ending.is_none() && self.destination(action).is_ok())
            .collect()
    }

    /// The position after a step, stay or spray, and how it comes about.
    pub fn after(&self, action: Action) -> Option<(Self, Vec<Event>)> {
        let to = self.destination(action).ok().filter(|_| !action.is_gamble())?;
        let mut next = self.clone();
        let events = next.take_turn(action, to);
        Some((next, events))
    }

    /// Whether a bug can reach the cell in one move.
    pub fn threatens(&self, at: Pos) -> bool {
        self.bugs.iter().any(|bug| bug.distance(at) <= 1)
    }

    /// The cells that a teleport may land on.
    pub fn landings(&self) -> Vec<Pos> {
        let mut taken = self.rubble.clone();
        for &bug in &self.bugs {
            taken[bug] = true;
        }
        taken.find(false)
    }

    /// The share of landing cells that a bug would reach.
    pub fn teleport_risk(&self) -> f64 {
        let mut reached = Grid::new(self.size, false);
        for &bug in &self.bugs {
            self.size.neighbours(bug).for_each(|at| reached[at] = true);
        }
        let landings = self.landings();
        landings.iter().filter(|&&at| reached[at]).count() as f64 / landings.len() as f64
    }

    /// One bug with nothing to hit and no spray can never be destroyed.
    pub fn is_hopeless(&self) -> bool {
        self.ending.is_none() && self.bugs.len() == 1 && !self.spray && !self.rubble.values().contains(&true)
    }

    fn take_turn(&mut self, action: Action, to: Pos) -> Vec<Event> {
        let from = std::mem::replace(&mut self.hero, to);
        let mut events = vec![match action {
            TELEPORT => Event::Teleported { from, to },
            SPRAY => Event::Sprayed { at: to, bugs: self.use_spray() },
            _ => Event::Walked(vec![from, to]),
        }];
        self.move_bugs(&mut events);
        events
    }

    fn use_spray(&mut self) -> Vec<Pos> {
        let hero = self.hero;
        let hit: Vec<Pos> = self.size.neighbours(hero).filter(|at| self.bugs.contains(at)).collect();
        self.bugs.retain(|bug| bug.distance(hero) > 1);
        self.spray = false;
        self.score += POINTS_PER_BUG * hit.len() as i32;
        hit
    }

    fn move_bugs(&mut self, events: &mut Vec<Event>) {
        let stride = |&from: &Pos| Stride { art: BUG.art, from, to: from.toward(self.hero) };
        let moves: Vec<Stride> = self.bugs.iter().map(stride).collect();
        let mut landed = Grid::new(self.size, 0_u8);
        for &Stride { to, .. } in &moves {
            landed[to] += 1;
        }
        events.push(Event::BugsMoved(moves));
        // A capture outranks every collision of the turn, so none of them happens.
        let caught = landed[self.hero] > 0;
        self.bugs.clear();
        for at in self.size.select(&|at| landed[at] > 0) {
            if !self.rubble[at] && (caught || landed[at] == 1) {
                self.bugs.push(at);
            } else if !caught {
                let on_rubble = std::mem::replace(&mut self.rubble[at], true);
                let points = POINTS_PER_BUG * i32::from(landed[at]);
                self.score += points;
                events.push(Event::Crashed { at, bugs: landed[at].into(), on_rubble });
                events.push(Event::Scored { at, points });
            }
        }
        if caught {
            self.ending = Some(Ending::Caught);
        } else if self.bugs.is_empty() {
            self.ending = Some(Ending::Cleared);
        }
    }
}
