//! Where an arrow can fly.
//!
//! The list of flights starts with one for each exit. Each flight in the list that is short of the
//! range then adds one more for each exit of its last room. That lists every flight, shortest first,
//! except those that enter a room twice or come back to the hunter. A shot is certain to hit just when
//! its flight passes through every room that the Wumpus may be in.

use super::cave::Cave;
use crate::model::action::Action;
use crate::model::grid::{Dir, Pos};
use crate::model::route::Ways;

pub struct Flight {
    pub shot: Action,
    pub rooms: Vec<Pos>,
}

/// Every shot from a room that enters no room twice, shortest first.
pub fn all(cave: &Cave, from: Pos, range: usize) -> Vec<Flight> {
    let mut flights = Vec::new();
    for exit in Dir::STRAIGHT {
        if let Some(room) = cave.step(from, exit)
            && room != from
        {
            flights.push(Flight { shot: Action::shoot(exit), rooms: vec![room] });
        }
    }
    let mut next = 0;
    while flights.get(next).is_some_and(|flight| flight.rooms.len() < range) {
        for exit in Dir::STRAIGHT {
            if let Some(longer) = extended(cave, from, &flights[next], exit) {
                flights.push(longer);
            }
        }
        next += 1;
    }
    flights
}

/// A flight that goes on by one more exit, if that leads to a new room.
fn extended(cave: &Cave, from: Pos, flight: &Flight, exit: Dir) -> Option<Flight> {
    let room = cave.step(*flight.rooms.last()?, exit)?;
    if room == from || flight.rooms.contains(&room) {
        return None;
    }
    Some(Flight { shot: flight.shot.then(exit)?, rooms: [&flight.rooms[..], &[room]].concat() })
}

/// The first of the `stands` from which one arrow passes through every suspect, and its flight.
pub fn covering(cave: &Cave, stands: &[Pos], range: usize, suspects: &[Pos]) -> Option<(Pos, Flight)> {
    if suspects.is_empty() || suspects.len() > range {
        return None;
    }
    let covers = |flight: &Flight| suspects.iter().all(|suspect| flight.rooms.contains(suspect));
    for &stand in stands {
        if let Some(flight) = all(cave, stand, range).into_iter().find(covers) {
            return Some((stand, flight));
        }
    }
    None
}
