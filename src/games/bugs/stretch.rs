//! A line of moves, cut into stretches that each end when a bug is destroyed or the hero is caught.
//!
//! The line is played by the real rules, so a stretch cannot differ from the game. Bugs have no
//! identity in the rules, so each gets a route, which grows with every stride that starts at its end.
//! When a crash or the spray strikes the end of a route, its start says which bug that was.

use super::chase::Chase;
use crate::model::action::{Action, Ending, Event, Stride};
use crate::model::grid::Pos;

/// The cells that a bug passes through, with both ends.
pub type Route = Vec<Pos>;

pub struct Stretch {
    pub start: Chase,
    pub moves: Vec<Action>,
    /// The hero's cell at the start, and after each move.
    pub hero_route: Vec<Pos>,
    /// They all happen on the last move, in this order.
    pub losses: Vec<Loss>,
    /// The routes of the bugs that are left.
    pub survivors: Vec<Route>,
    pub end: Chase,
    /// Each time that a wall changed a bug's step, with the cell where that bug began.
    hindered: Vec<(Pos, WallEffect)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum WallEffect {
    Turned,
    Held,
}

/// The bugs that one crash, squash or spray destroys.
pub struct Loss {
    pub cause: Cause,
    pub routes: Vec<Route>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Collision,
    Rubble,
    /// The hero pushes rubble onto the bug.
    Squash,
    Spray,
}

pub fn end_of(route: &[Pos]) -> Pos {
    route[route.len() - 1]
}

pub fn starts_of(routes: &[Route]) -> Vec<Pos> {
    routes.iter().map(|route| route[0]).collect()
}

/// Only the last stretch of a line can end with nothing having happened.
pub fn along(chase: &Chase, mut line: &[Action]) -> Vec<Stretch> {
    let mut stretches: Vec<Stretch> = Vec::new();
    while !line.is_empty() {
        let start = stretches.last().map_or(chase, |last| &last.end);
        let stretch = Stretch::first(start, line);
        line = &line[stretch.moves.len()..];
        stretches.push(stretch);
    }
    stretches
}

impl Loss {
    /// Where the bugs stand at the start of the stretch.
    pub fn bugs(&self) -> Vec<Pos> {
        starts_of(&self.routes)
    }

    /// Where the first of them is destroyed. Only the spray strikes more than one cell.
    pub fn at(&self) -> Pos {
        end_of(&self.routes[0])
    }
}

impl Stretch {
    /// The first stretch of a line of legal steps, stays and sprays.
    pub fn first(start: &Chase, line: &[Action]) -> Self {
        let mut stretch = Self {
            start: start.clone(),
            moves: Vec::new(),
            hero_route: vec![start.hero],
            losses: Vec::new(),
            survivors: start.bugs.iter().map(|bug| vec![bug.at]).collect(),
            end: start.clone(),
            hindered: Vec::new(),
        };
        for &action in line {
            stretch.play(action);
            if !stretch.losses.is_empty() {
                break;
            }
        }
        stretch
    }

    pub fn is_fatal(&self) -> bool {
        self.end.ending == Some(Ending::Caught)
    }

    /// The routes of the bugs that are destroyed.
    pub fn lost_routes(&self) -> Vec<Route> {
        self.losses.iter().flat_map(|loss| loss.routes.clone()).collect()
    }

    /// The most that a wall did to any bug that is destroyed.
    pub fn wall_effect(&self) -> Option<WallEffect> {
        let lost = starts_of(&self.lost_routes());
        self.hindered.iter().filter(|(bug, _)| lost.contains(bug)).map(|&(_, effect)| effect).max()
    }

    /// The routes of the bugs that reach the hero.
    pub fn captors(&self) -> Vec<Route> {
        self.survivors.iter().filter(|route| end_of(route) == self.end.hero).cloned().collect()
    }

    fn play(&mut self, action: Action) {
        let to = self.end.destination(action).expect("the line is legal");
        let events = self.end.take_turn(action, to);
        self.moves.push(action);
        self.hero_route.push(to);
        let mut have_bugs_moved = false;
        for event in events {
            match event {
                Event::BugsMoved(strides) => {
                    self.extend_routes(&strides, have_bugs_moved);
                    have_bugs_moved = true;
                }
                Event::Sprayed { bugs, .. } => self.lose(Cause::Spray, &bugs),
                Event::Crashed { at, on_rubble, .. } => {
                    let cause = if !have_bugs_moved {
                        Cause::Squash
                    } else if on_rubble {
                        Cause::Rubble
                    } else {
                        Cause::Collision
                    };
                    self.lose(cause, &[at]);
                }
                _ => {}
            }
        }
    }

    /// `strides` are in the reading order of where they start.
    fn extend_routes(&mut self, strides: &[Stride], is_second_step: bool) {
        for route in &mut self.survivors {
            let end = end_of(route);
            let Ok(index) = strides.binary_search_by_key(&end, |stride| stride.from) else { continue };
            let to = strides[index].to;
            if to != end {
                route.push(to);
            }
            // A slow bug stands still while the fast ones take their second step.
            let is_resting = is_second_step && to == end;
            if !is_resting && to != end.toward(self.end.hero) {
                let effect = if to == end { WallEffect::Held } else { WallEffect::Turned };
                self.hindered.push((route[0], effect));
            }
        }
    }

    /// Ends the routes that have got to some cells.
    fn lose(&mut self, cause: Cause, cells: &[Pos]) {
        let routes = self.survivors.extract_if(.., |route| cells.contains(&end_of(route))).collect();
        self.losses.push(Loss { cause, routes });
    }
}
