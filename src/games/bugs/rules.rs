//! The rules of Bugs. The only secret is where a teleport will land.

use crate::action::{Action, Ending, Event, Refusal};
use crate::board::{Board, Key, mark};
use crate::grid::{Grid, Pos, Size};
use crate::rng::Rng;

pub const POINTS_PER_BUG: i32 = 100;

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
            hero: board.only(mark::HERO),
            bugs: board.marks.find(mark::BUG),
            rubble,
            spray: board.get(Key::Spray) == 1,
            round: board.get(Key::Round) as u32,
            score: board.get(Key::Score) as i32,
            ending: None,
        };
        Self { chase, rng: Rng::new(board.get(Key::Seed)) }
    }

    pub fn known(&self) -> &Chase {
        &self.chase
    }

    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let mut to = self.chase.destination(action)?;
        if action == Action::Teleport {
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
                None => Err("That is off the board."),
                Some(to) if self.rubble[to] => Err("Rubble is in the way."),
                Some(to) if self.bugs.contains(&to) => Err("A bug is in the way."),
                Some(to) => Ok(to),
            },
            Action::Spray if !self.spray => Err("The spray can is empty."),
            Action::Spray if !self.threatens(self.hero) => {
                Err("No bug is next to you, so the spray is saved.")
            }
            Action::Stay | Action::Spray | Action::Teleport => Ok(self.hero),
            Action::Flag(_) | Action::Shoot(_) => Err("There are no flags or arrows in Bugs."),
        }
    }

    pub fn legal_actions(&self) -> Vec<Action> {
        Action::all().filter(|&action| self.ending.is_none() && self.destination(action).is_ok()).collect()
    }

    /// The position after a step, stay or spray, and how it comes about.
    pub fn after(&self, action: Action) -> Option<(Self, Vec<Event>)> {
        let to = self.destination(action).ok().filter(|_| action != Action::Teleport)?;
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

    /// One bug with nothing to hit and no spray can never be destroyed.
    pub fn is_hopeless(&self) -> bool {
        self.ending.is_none() && self.bugs.len() == 1 && !self.spray && !self.rubble.values().contains(&true)
    }

    fn take_turn(&mut self, action: Action, to: Pos) -> Vec<Event> {
        let from = std::mem::replace(&mut self.hero, to);
        let mut events = vec![match action {
            Action::Teleport => Event::Teleported { from, to },
            Action::Spray => Event::Sprayed { at: to, bugs: self.use_spray() },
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
        let moves: Vec<(Pos, Pos)> = self.bugs.iter().map(|&bug| (bug, bug.toward(self.hero))).collect();
        let mut landed = Grid::new(self.size, 0_u8);
        for &(_, to) in &moves {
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
                self.score += POINTS_PER_BUG * i32::from(landed[at]);
                events.push(Event::Crashed { at, bugs: landed[at].into(), on_rubble });
            }
        }
        if caught {
            self.ending = Some(Ending::Caught);
        } else if self.bugs.is_empty() {
            self.ending = Some(Ending::Cleared);
        }
    }
}
