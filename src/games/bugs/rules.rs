//! The rules of Bugs. The only secret is where a teleport will land.

use super::chase::{Bug, Chase};
use super::settings::{key, mark};
use crate::model::action::{Action, Event, Refusal};
use crate::model::board::{Board, HERO, SEED, STRICT};
use crate::model::rng::Rng;

#[derive(Clone)]
pub struct Rules {
    chase: Chase,
    rng: Rng,
}

impl Rules {
    pub fn start(board: &Board) -> Self {
        let marks = &board.marks;
        let size = marks.size();
        let bugs = size.select(&|at| [mark::BUG, mark::FAST_BUG].contains(&marks[at]));
        let chase = Chase {
            size,
            hero: board.only(HERO),
            bugs: bugs.into_iter().map(|at| Bug { at, is_fast: marks[at] == mark::FAST_BUG }).collect(),
            rubble: marks.map(|mark| mark == mark::RUBBLE),
            walls: marks.map(|mark| mark == mark::WALL),
            spray: board.get(&key::SPRAY) == 1,
            can_push: board.get(&key::PUSH) == 1,
            safe_teleports: board.setting(&key::SAFE).map(|count| count as u8),
            has_teleported: false,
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
        if action.is_gamble() {
            to = self.rng.pick(&self.chase.landings(action)).unwrap_or(to);
        }
        Ok(self.chase.take_turn(action, to))
    }
}
