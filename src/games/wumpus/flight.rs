//! Where an arrow can fly.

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
    let first = |exit| {
        Some(Flight {
            shot: Action::shoot(exit),
            rooms: vec![cave.step(from, exit).filter(|&room| room != from)?],
        })
    };
    let mut flights: Vec<Flight> = Dir::STRAIGHT.into_iter().filter_map(first).collect();
    let mut next = 0;
    while flights.get(next).is_some_and(|flight| flight.rooms.len() < range) {
        let Flight { shot, rooms } = &flights[next];
        let onward = |exit| {
            let room =
                cave.step(*rooms.last()?, exit).filter(|room| *room != from && !rooms.contains(room))?;
            Some(Flight { shot: shot.then(exit)?, rooms: [&rooms[..], &[room]].concat() })
        };
        let longer = Dir::STRAIGHT.map(onward);
        flights.extend(longer.into_iter().flatten());
        next += 1;
    }
    flights
}

/// The first of the `stands` from which one arrow passes through every suspect, and its flight.
pub fn covering(cave: &Cave, stands: &[Pos], range: usize, suspects: &[Pos]) -> Option<(Pos, Flight)> {
    let covers = |flight: &Flight| suspects.iter().all(|suspect| flight.rooms.contains(suspect));
    let mut stands = stands.iter().filter(|_| (1..=range).contains(&suspects.len()));
    stands.find_map(|&stand| Some((stand, all(cave, stand, range).into_iter().find(covers)?)))
}
