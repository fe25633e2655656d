//! What a line of moves will do to the bugs, with each bug named by the cell where it stands.
//!
//! The line is played by the real rules, so the forecast cannot differ from the game. Bugs have no
//! identity in the rules, so each gets a trail of cells, which grows with every step that starts at
//! its end. When a crash or the spray strikes the end of a trail, its start says which bug that was.
//! Only the first turn with any loss is told.

use super::chase::Chase;
use crate::model::action::{Action, Event, Stride};
use crate::model::advice::Reason;
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};

pub struct Forecast {
    /// Of the first turn on which any bug goes.
    pub first_losses: Reason,
    pub crashes: Vec<Pos>,
    /// The trails of the bugs that go on that turn.
    pub routes: Vec<Vec<Pos>>,
    pub end: Chase,
    /// For each bug that is left, every cell from where it stands now to where it has got to by that turn.
    trails: Vec<Vec<Pos>>,
}

impl Forecast {
    pub fn along(chase: &Chase, line: &[Action]) -> Self {
        let trails = chase.bugs.iter().map(|bug| vec![bug.at]).collect();
        let mut forecast = Self {
            first_losses: Reason::default(),
            crashes: Vec::new(),
            routes: Vec::new(),
            end: chase.clone(),
            trails,
        };
        for (moves, &action) in (1..).zip(line) {
            let Some((next, events)) = forecast.end.after(action) else { break };
            if forecast.first_losses.clauses.is_empty() {
                forecast.follow(&events, moves);
            }
            forecast.end = next;
        }
        forecast
    }

    /// The bugs that a line of one move lets reach the hero.
    pub fn captors(&self) -> Vec<Pos> {
        let reaching_hero = self.trails.iter().filter(|trail| trail.last() == Some(&self.end.hero));
        reaching_hero.map(|trail| trail[0]).collect()
    }

    /// Takes in the events of the turn that is `moves` moves ahead.
    fn follow(&mut self, events: &[Event], moves: usize) {
        let mut have_bugs_moved = false;
        for event in events {
            match *event {
                Event::BugsMoved(ref strides) => {
                    self.extend_trails(strides);
                    have_bugs_moved = true;
                }
                Event::Sprayed { bugs: ref cells, .. } => self.lose_bugs(cells, |bugs| {
                    if moves == 1 {
                        msg!("bugs-spray-now", bugs)
                    } else {
                        msg!("bugs-spray-later", bugs, moves)
                    }
                }),
                Event::Crashed { at, on_rubble, .. } => {
                    self.crashes.push(at);
                    self.lose_bugs(&[at], |bugs| {
                        if !have_bugs_moved {
                            msg!("bugs-will-squash", bugs, moves)
                        } else if on_rubble {
                            msg!("bugs-will-hit-rubble", bugs, at, moves)
                        } else {
                            msg!("bugs-will-crash", bugs, at, moves)
                        }
                    });
                }
                _ => {}
            }
        }
    }

    /// `strides` are in the reading order of where they start.
    fn extend_trails(&mut self, strides: &[Stride]) {
        for trail in &mut self.trails {
            let end = trail[trail.len() - 1];
            if let Ok(index) = strides.binary_search_by_key(&end, |stride| stride.from) {
                trail.push(strides[index].to);
            }
        }
    }

    /// Ends the trails that have got to some cells. `describe` is given the cells where they began.
    fn lose_bugs(&mut self, cells: &[Pos], describe: impl Fn(&[Pos]) -> Message) {
        const MOST_TOLD: usize = 2;
        let ends_there = |trail: &mut Vec<Pos>| trail.last().is_some_and(|end| cells.contains(end));
        let routes: Vec<Vec<Pos>> = self.trails.extract_if(.., ends_there).collect();
        if self.first_losses.clauses.len() < MOST_TOLD {
            let bugs: Vec<Pos> = routes.iter().map(|route| route[0]).collect();
            self.first_losses.add(describe(&bugs), &bugs);
            self.routes.extend(routes);
        }
    }
}
