//! What a line will do to the bugs, told by where they stand now.

use super::chase::Chase;
use crate::model::action::{Action, Event};
use crate::model::advice::Reason;
use crate::model::grid::Pos;
use crate::model::message::msg;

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
        self.trails
            .iter()
            .filter(|trail| trail.last() == Some(&self.end.hero))
            .map(|trail| trail[0])
            .collect()
    }

    fn follow(&mut self, events: &[Event], moves: usize) {
        const MOST_TOLD: usize = 2;
        let mut have_moved = false;
        for event in events {
            let lost = match event {
                Event::Sprayed { bugs, .. } => &bugs[..],
                Event::Crashed { at, .. } => std::slice::from_ref(at),
                Event::BugsMoved(strides) => {
                    for trail in &mut self.trails {
                        let index = strides.binary_search_by_key(&trail.last(), |stride| Some(&stride.from));
                        trail.extend(index.map(|index| strides[index].to));
                    }
                    have_moved = true;
                    continue;
                }
                _ => continue,
            };
            let ends_there = |trail: &mut Vec<Pos>| trail.last().is_some_and(|place| lost.contains(place));
            let routes: Vec<Vec<Pos>> = self.trails.extract_if(.., ends_there).collect();
            let bugs: Vec<Pos> = routes.iter().map(|route| route[0]).collect();
            let sentence = match *event {
                Event::Crashed { .. } if !have_moved => msg!("bugs-will-squash", bugs = &bugs, moves),
                Event::Crashed { at, on_rubble: true, .. } => {
                    msg!("bugs-will-hit-rubble", bugs = &bugs, at, moves)
                }
                Event::Crashed { at, .. } => msg!("bugs-will-crash", bugs = &bugs, at, moves),
                _ if moves == 1 => msg!("bugs-spray-now", bugs = &bugs),
                _ => msg!("bugs-spray-later", bugs = &bugs, moves),
            };
            if let Event::Crashed { at, .. } = *event {
                self.crashes.push(at);
            }
            if self.first_losses.clauses.len() < MOST_TOLD {
                self.first_losses.add(sentence, &bugs);
                self.routes.extend(routes);
            }
        }
    }
}
