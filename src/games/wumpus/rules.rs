//! The rules of Hunt the Wumpus. The secrets are the pits, the bats and the Wumpus.

use super::cave::{Cave, Shape};
use super::journal::{Bat, BloodCheck, Journal, Note, Placement, Secrets};
use super::settings::{Sight, key, mark};
use super::witness::Clues;
use crate::model::action::{Action, Ending, Event, Refusal};
use crate::model::board::{Board, HERO, SEED, STRICT};
use crate::model::grid::{Dir, Grid, Pos, merge};
use crate::model::message::msg;
use crate::model::rng::Rng;
use crate::model::route::Ways;
use crate::model::work::Budget;

#[derive(Clone)]
pub struct Rules {
    journal: Journal,
    secrets: Secrets,
    /// Kept apart from the journal, which a blindfold wipes.
    explored: Vec<Pos>,
    rng: Rng,
}

impl Rules {
    pub fn start(board: &Board) -> Self {
        let marks = &board.marks;
        let size = marks.size();
        let secrets = Secrets {
            cave: Cave::of(board),
            wumpus: board.only(mark::WUMPUS),
            pits: marks.find(mark::PIT),
            bats: marks.find(mark::BAT),
        };
        let sight = Sight::of(board.get(&key::SIGHT));
        let journal = Journal {
            chart: if sight == Sight::Charted { secrets.cave.clone() } else { secrets.cave.blank() },
            sight,
            hero: board.only(HERO),
            notes: Grid::new(size, None),
            misses: Vec::new(),
            arrows: board.get(&key::ARROWS) as usize,
            range: board.get(&key::RANGE) as usize,
            pits: secrets.pits.len(),
            bats: secrets.bats.len(),
            wild_bats: board.get(&key::BATS) == 1,
            strict: board.get(&STRICT) == 1,
            counterexample: None,
            carried_from: None,
            ending: None,
            revealed: None,
            blood_checks: Vec::new(),
        };
        let mut rules = Self { journal, secrets, explored: Vec::new(), rng: Rng::new(board.get(&SEED)) };
        rules.enter(rules.journal.hero, &mut Vec::new());
        rules
    }

    pub fn known(&self) -> &Journal {
        &self.journal
    }

    /// The journal with the whole cave on show, for the one who is making it.
    pub fn with_secrets_shown(self) -> Journal {
        Journal { chart: self.secrets.cave.clone(), revealed: Some(self.secrets), ..self.journal }
    }

    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let hero = self.journal.hero;
        self.journal.trace(action)?;
        let mut path = self.secrets.cave.path(hero, &action.dirs()).ok_or(msg!("wumpus-rock-in-way"))?;
        if action.is_aimed() {
            // Even with no chart, an arrow that can only come straight back is not worth a life.
            if self.journal.range == 1 && path.contains(&hero) {
                return Err(msg!("wumpus-loops-back"));
            }
            if let Some(hit) = path.iter().position(|&at| at == hero || at == self.secrets.wumpus) {
                path.truncate(hit + 1);
            }
        }
        let room = path[path.len() - 1];
        let rooms = self.secrets.cave.rooms_among(&path);
        path.insert(0, hero);
        let mut events = Vec::new();
        self.journal.carried_from = None;
        self.journal.counterexample = self.refute(action, room);
        if action.is_aimed() {
            events.push(Event::Shot(path));
            self.shoot(rooms, &mut events);
        } else {
            for &at in &path {
                self.journal.chart.shapes[at] = self.secrets.cave.shapes[at];
            }
            events.push(Event::Walked(path));
            self.enter(room, &mut events);
        }
        if self.journal.counterexample.is_some() && self.journal.ending.is_none_or(Ending::is_win) {
            self.journal.ending = Some(Ending::Guessed);
        }
        if self.journal.ending.is_some() {
            self.journal.chart = self.secrets.cave.clone();
            self.journal.revealed = Some(self.secrets.clone());
        }
        Ok(events)
    }

    /// In a Strict game, a placement that fits all that is known and in which the move fails.
    fn refute(&self, action: Action, room: Pos) -> Option<Placement> {
        let Self { journal, secrets, .. } = self;
        let is_shot = action.is_aimed();
        if !journal.strict {
            return None;
        }
        if !is_shot && (journal.notes[room].is_some() || journal.is_plainly_safe(room)) {
            return None;
        }
        let fails = if is_shot {
            secrets.wumpus != room
        } else {
            secrets.wumpus == room || secrets.pits.contains(&room)
        };
        if fails {
            return Some(secrets.placement());
        }
        let clues = Clues::new(journal);
        let budget = &mut Budget(usize::MAX);
        let found = if is_shot {
            clues.elsewhere(&journal.rooms_on(action), budget)
        } else {
            clues.deadly(room, budget)
        };
        found.flatten()
    }

    /// Puts the hunter in a room with no walk there, for the measuring of a cave.
    pub(super) fn visit(&mut self, room: Pos) {
        self.enter(room, &mut Vec::new());
    }

    fn enter(&mut self, room: Pos, events: &mut Vec<Event>) {
        let been_here = self.explored.contains(&room);
        merge(&mut self.explored, &[room]);
        self.journal.hero = room;
        self.look_around();
        if !been_here {
            events.push(Event::Opened(room));
        }
        if room == self.secrets.wumpus {
            self.journal.ending = Some(Ending::Eaten);
        } else if self.secrets.pits.contains(&room) {
            self.journal.ending = Some(Ending::Fell);
        } else if self.secrets.bats.contains(&room) {
            if been_here { self.carry_off(room, events) } else { events.push(Event::BatWoke(room)) }
        }
    }

    fn look_around(&mut self) {
        let Self { journal, secrets, .. } = self;
        let room = journal.hero;
        let misses = journal.misses.len() as u8;
        if journal.sight == Sight::Blindfold {
            journal.chart = secrets.cave.blank();
            journal.notes = Grid::new(secrets.cave.size(), None);
            journal.blood_checks.clear();
        }
        let blood = secrets.has_blood(room);
        if journal.fresh_note(room).is_none() {
            journal.blood_checks.push(BloodCheck { room, blood, misses });
        }
        let bat = if secrets.bats.contains(&room) {
            Bat::Awake
        } else {
            journal.notes[room].map_or(Bat::None, |note| note.bat)
        };
        journal.notes[room] = Some(Note { moss: secrets.has_moss(room), blood, misses, bat });
        journal.chart.shapes[room] = Shape::Room;
        // Even with no chart, the hunter can see which ways are shut.
        if journal.sight != Sight::Charted {
            let passages = Dir::STRAIGHT.map(|exit| secrets.cave.passage(room, exit));
            for at in
                passages.into_iter().filter(|passage| passage.meets_rock).flat_map(|passage| passage.cells)
            {
                journal.chart.shapes[at] = secrets.cave.shapes[at];
            }
        }
    }

    fn carry_off(&mut self, from: Pos, events: &mut Vec<Event>) {
        let mut drops =
            if self.journal.wild_bats { self.secrets.cave.rooms() } else { self.explored.clone() };
        drops.retain(|room| !self.secrets.bats.contains(room));
        self.secrets.bats.retain(|&bat| bat != from);
        self.journal.bats -= 1;
        self.journal.carried_from = Some(from);
        if let Some(note) = &mut self.journal.notes[from] {
            note.bat = Bat::Left(note.misses);
        }
        // The start room never holds a bat, so there is always somewhere to go.
        if let Some(to) = self.rng.pick(&drops) {
            events.push(Event::Carried { from, to });
            self.enter(to, events);
        }
    }

    fn shoot(&mut self, rooms: Vec<Pos>, events: &mut Vec<Event>) {
        let Self { journal, secrets, rng, .. } = self;
        journal.arrows -= 1;
        if rooms.contains(&secrets.wumpus) {
            journal.ending = Some(Ending::Kill);
        } else if rooms.contains(&journal.hero) {
            journal.ending = Some(Ending::Shot);
        } else if journal.arrows == 0 {
            journal.ending = Some(Ending::Eaten);
        } else {
            let mut refuges = secrets.cave.next_to(secrets.wumpus);
            refuges.retain(|room| !secrets.pits.contains(room) && !secrets.bats.contains(room));
            secrets.wumpus = rng.pick(&refuges).unwrap_or(secrets.wumpus);
            journal.misses.push(rooms);
            journal.ending = (secrets.wumpus == journal.hero).then_some(Ending::Eaten);
            events.push(Event::WumpusStirred);
            self.look_around();
        }
    }
}
