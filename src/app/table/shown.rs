//! What the player has been shown. A proof does not tell it again, and the guard goes by it.

use crate::model::action::{Action, Event};
use crate::model::grid::{Pos, merge};
use crate::model::proof::Find;
use crate::model::scene::{Role, Scene};

#[derive(Default)]
pub struct Shown {
    finds: Vec<Find>,
    /// By a proof, an answer or an ending.
    deadly_cells: Vec<Pos>,
    /// From this position.
    deadly_moves: Vec<Action>,
}

impl Shown {
    pub fn finds(&self) -> &[Find] {
        &self.finds
    }

    pub fn is_deadly_cell(&self, at: Pos) -> bool {
        self.deadly_cells.contains(&at)
    }

    pub fn is_deadly_move(&self, action: Action) -> bool {
        self.deadly_moves.contains(&action)
    }

    pub fn note_finds(&mut self, finds: &[Find]) {
        for &(at, fact) in finds {
            if !self.finds.contains(&(at, fact)) {
                self.finds.push((at, fact));
            }
            if fact.is_present {
                self.note_deadly_cell(at);
            }
        }
    }

    pub fn note_deadly_cell(&mut self, at: Pos) {
        merge(&mut self.deadly_cells, &[at]);
    }

    pub fn note_deadly_move(&mut self, action: Action) {
        self.deadly_moves.push(action);
    }

    /// Keeps what still holds in a new position.
    pub fn follow(&mut self, events: &[Event], scene: &Scene) {
        self.deadly_moves.clear();
        if events.contains(&Event::WumpusStirred) {
            *self = Self::default();
        }
        if scene.ending.is_some() && scene.tiles[scene.hero].role() == Some(Role::Trap) {
            self.note_deadly_cell(scene.hero);
        }
    }

    /// In an earlier position the finds must be proved again, from what was known then. Mines and pits
    /// stay where they were, but a restless Wumpus is somewhere else before a shot.
    pub fn go_back(&mut self, is_past_a_shot: bool) {
        self.finds.clear();
        if is_past_a_shot {
            self.deadly_cells.clear();
        }
    }
}
