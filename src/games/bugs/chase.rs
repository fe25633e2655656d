//! A position of Bugs, all of it in plain sight, and how a turn changes it.
//!
//! The hero moves first. Then every bug takes one step toward him, and the fast ones take a second.
//! After each step, bugs that share a cell or stand on rubble are destroyed and leave rubble. Only a
//! teleport is left to chance, so the risk of any other move is found by playing it, and is 0 or 1.
//! A teleport lands evenly among its cells, so its risk is the share of them that a bug can reach.

use super::settings::{POINTS_PER_BUG, SAFE_TELEPORT, SPRAY, TELEPORT, TOOLS};
use super::walls::bug_step;
use crate::model::action::{Action, Ending, Event, Refusal, Stride};
use crate::model::grid::{Dir, Grid, Pos, Size, merge};
use crate::model::message::{Label, msg};
use crate::model::scene::{Figure, Role};

static BUG: Figure = Figure { art: "bug", glyph: 'b', name: Label("bugs-bug"), role: Role::Pursuer };
static FAST_BUG: Figure =
    Figure { art: "fast-bug", glyph: 'f', name: Label("bugs-fast-bug"), role: Role::Pursuer };
pub static RUBBLE: Figure =
    Figure { art: "rubble", glyph: 'x', name: Label("bugs-rubble"), role: Role::Obstacle };

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bug {
    pub at: Pos,
    pub is_fast: bool,
}

impl Bug {
    pub fn figure(self) -> &'static Figure {
        if self.is_fast { &FAST_BUG } else { &BUG }
    }

    /// The steps that it takes in a turn.
    pub fn speed(self) -> u8 {
        1 + u8::from(self.is_fast)
    }

    fn points(self) -> i32 {
        POINTS_PER_BUG * i32::from(self.speed())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chase {
    pub size: Size,
    pub hero: Pos,
    /// In reading order.
    pub bugs: Vec<Bug>,
    pub rubble: Grid<bool>,
    pub walls: Grid<bool>,
    pub spray: bool,
    pub can_push: bool,
    /// `None` in a round that began with none.
    pub safe_teleports: Option<u8>,
    pub has_teleported: bool,
    pub strict: bool,
    pub round: u32,
    /// A capture leaves this as it was, for the result to show.
    pub score: i32,
    pub ending: Option<Ending>,
}

/// The bugs that end a step on one cell.
#[derive(Clone, Copy, Default)]
struct Arrivals {
    bugs: u8,
    points: i32,
}

impl Chase {
    /// The cells of the bugs that pass a test.
    pub fn bugs_where(&self, test: &dyn Fn(Bug) -> bool) -> Vec<Pos> {
        self.bugs.iter().filter(|&&bug| test(bug)).map(|bug| bug.at).collect()
    }

    /// How many are left, in a game where they have a part. Strict allows no teleport.
    pub fn usable_safe_teleports(&self) -> Option<u8> {
        if self.strict { None } else { self.safe_teleports }
    }

    /// Where a move leaves the hero, if it is legal. A teleport has yet to be drawn.
    pub fn destination(&self, action: Action) -> Result<Pos, Refusal> {
        match action {
            Action::Step(dir) => self.step_destination(dir),
            SPRAY if !self.spray => Err(msg!("bugs-no-spray")),
            SPRAY if self.bugs.iter().all(|bug| bug.at.distance(self.hero) > 1) => {
                Err(msg!("bugs-spray-saved"))
            }
            TELEPORT | SAFE_TELEPORT if self.strict => Err(msg!("bugs-strict-teleport")),
            SAFE_TELEPORT if self.safe_teleports.unwrap_or(0) == 0 => Err(msg!("bugs-no-safe-teleport")),
            SAFE_TELEPORT if self.landings(action).is_empty() => Err(msg!("bugs-nowhere-safe")),
            Action::Stay | SPRAY | TELEPORT | SAFE_TELEPORT => Ok(self.hero),
            _ => Err(msg!("bugs-no-such-move")),
        }
    }

    fn step_destination(&self, dir: Dir) -> Result<Pos, Refusal> {
        let Some(to) = self.size.step(self.hero, dir) else { return Err(msg!("bugs-off-board")) };
        if self.walls[to] {
            return Err(msg!("bugs-wall-in-way"));
        }
        if self.rubble[to] && !self.can_push {
            return Err(msg!("bugs-rubble-in-way"));
        }
        if self.rubble[to] && self.room_behind(to, dir).is_none() {
            return Err(msg!("bugs-cannot-push"));
        }
        if self.bugs.iter().any(|bug| bug.at == to) {
            return Err(msg!("bugs-bug-in-way"));
        }
        Ok(to)
    }

    fn room_behind(&self, heap: Pos, dir: Dir) -> Option<Pos> {
        self.size.step(heap, dir).filter(|&behind| !self.rubble[behind] && !self.walls[behind])
    }

    /// The cell that a legal step or stay is aimed at.
    pub fn target(&self, action: Action) -> Option<Pos> {
        match action {
            Action::Step(_) | Action::Stay => self.destination(action).ok(),
            _ => None,
        }
    }

    pub fn legal_actions(&self) -> Vec<Action> {
        if self.ending.is_some() {
            return Vec::new();
        }
        Action::all(TOOLS.into_iter()).filter(|&action| self.destination(action).is_ok()).collect()
    }

    /// The position after a step, stay or spray, and how it comes about.
    pub fn after(&self, action: Action) -> Option<(Self, Vec<Event>)> {
        if action.is_gamble() {
            return None;
        }
        let to = self.destination(action).ok()?;
        let mut next = self.clone();
        let events = next.take_turn(action, to);
        Some((next, events))
    }

    /// The chance that a legal move ends in a capture.
    pub fn risk(&self, action: Action) -> f64 {
        if let Some((next, _)) = self.after(action) {
            return f64::from(next.ending == Some(Ending::Caught));
        }
        let reach = self.reach();
        let landings = self.landings(action);
        let fatal = landings.iter().filter(|&&at| reach[at]).count();
        fatal as f64 / landings.len().max(1) as f64
    }

    /// The cells where the hero would be caught, with the bugs and the rubble as they stand.
    pub fn reach(&self) -> Grid<bool> {
        let mut reach = Grid::new(self.size, false);
        let mut has_bug = Grid::new(self.size, false);
        for bug in &self.bugs {
            has_bug[bug.at] = true;
            for at in self.size.neighbours(bug.at) {
                reach[at] = !self.walls[at];
            }
        }
        // A fast bug takes its second step only if no other bug steps onto the same cell in the first.
        let arrives_alone = |via: Pos, prey: Pos| {
            let arriving =
                self.size.neighbours(via).filter(|&from| has_bug[from] && self.step_of(from, prey) == via);
            arriving.count() == 1
        };
        for bug in self.bugs.iter().filter(|bug| bug.is_fast) {
            for via in self.size.neighbours(bug.at).filter(|&via| !self.rubble[via]) {
                for prey in self.size.neighbours(via).filter(|&prey| !self.walls[prey]) {
                    if self.step_of(bug.at, prey) == via && arrives_alone(via, prey) {
                        reach[prey] = true;
                    }
                }
            }
        }
        reach
    }

    /// The cells that a teleport of either kind may land on.
    pub fn landings(&self, teleport: Action) -> Vec<Pos> {
        let mut barred = if teleport == SAFE_TELEPORT { self.reach() } else { Grid::new(self.size, false) };
        for bug in &self.bugs {
            barred[bug.at] = true;
        }
        self.size.select(&|at| !barred[at] && !self.rubble[at] && !self.walls[at])
    }

    fn step_of(&self, bug: Pos, prey: Pos) -> Pos {
        bug_step(bug, prey, &self.walls)
    }

    pub fn has_walls(&self) -> bool {
        self.walls.values().contains(&true)
    }

    /// Walls hold every bug, so that staying would change nothing.
    pub fn is_at_standstill(&self) -> bool {
        self.bugs.iter().all(|bug| self.step_of(bug.at, self.hero) == bug.at)
    }

    /// One bug with nothing to hit and no spray can never be destroyed.
    pub fn is_hopeless(&self) -> bool {
        self.ending.is_none() && self.bugs.len() == 1 && !self.spray && !self.rubble.values().contains(&true)
    }

    pub fn take_turn(&mut self, action: Action, to: Pos) -> Vec<Event> {
        let from = self.hero;
        self.hero = to;
        let mut events = Vec::new();
        match action {
            TELEPORT | SAFE_TELEPORT => {
                self.has_teleported = true;
                if action == SAFE_TELEPORT
                    && let Some(left) = &mut self.safe_teleports
                {
                    *left -= 1;
                }
                events.push(Event::Teleported { from, to });
            }
            SPRAY => events.push(Event::Sprayed { at: to, bugs: self.use_spray() }),
            Action::Step(dir) if self.rubble[to] => self.push(from, dir, &mut events),
            _ => events.push(Event::Walked(vec![from, to])),
        }
        self.step_bugs(1, &mut events);
        if self.ending.is_none() && self.bugs.iter().any(|bug| bug.is_fast) {
            self.step_bugs(2, &mut events);
        }
        events
    }

    fn use_spray(&mut self) -> Vec<Pos> {
        let hero = self.hero;
        let hit: Vec<Bug> = self.bugs.extract_if(.., |bug| bug.at.distance(hero) <= 1).collect();
        self.spray = false;
        self.score += hit.iter().map(|bug| bug.points()).sum::<i32>();
        hit.iter().map(|bug| bug.at).collect()
    }

    fn push(&mut self, from: Pos, dir: Dir, events: &mut Vec<Event>) {
        let at = self.room_behind(self.hero, dir).expect("the push is legal");
        self.rubble[self.hero] = false;
        self.rubble[at] = true;
        events.push(Event::Pushed(Stride { art: RUBBLE.art, from: self.hero, to: at }));
        events.push(Event::Walked(vec![from, self.hero]));
        if let Some(index) = self.bugs.iter().position(|bug| bug.at == at) {
            let points = 2 * self.bugs.remove(index).points();
            self.score += points;
            events.extend([Event::Crashed { at, bugs: 1, on_rubble: true }, Event::Scored { at, points }]);
        }
    }

    /// Moves the bugs that have at least some speed, and settles their collisions.
    fn step_bugs(&mut self, speed: u8, events: &mut Vec<Event>) {
        let mut strides = Vec::new();
        let mut arrivals = Grid::new(self.size, Arrivals::default());
        let mut cells = Vec::new();
        for &bug in &self.bugs {
            let to = if bug.speed() >= speed { self.step_of(bug.at, self.hero) } else { bug.at };
            strides.push(Stride { art: bug.figure().art, from: bug.at, to });
            arrivals[to].bugs += 1;
            arrivals[to].points += bug.points();
            merge(&mut cells, &[to]);
        }
        events.push(Event::BugsMoved(strides));
        // A capture outranks every collision of the step, so none of them happens.
        let caught = arrivals[self.hero].bugs > 0;
        self.bugs.clear();
        for at in cells {
            let Arrivals { bugs, points } = arrivals[at];
            if !self.rubble[at] && (caught || bugs == 1) {
                self.bugs.push(Bug { at, is_fast: points > POINTS_PER_BUG * i32::from(bugs) });
            } else if !caught {
                let on_rubble = self.rubble[at];
                self.rubble[at] = true;
                self.score += points;
                events.extend([
                    Event::Crashed { at, bugs: bugs.into(), on_rubble },
                    Event::Scored { at, points },
                ]);
            }
        }
        if caught {
            self.ending = Some(Ending::Caught);
        } else if self.bugs.is_empty() {
            self.ending = Some(Ending::Cleared);
        }
    }
}
