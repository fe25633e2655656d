//! The rules of Hunt the Wumpus. The secrets are the pits, the bats and the Wumpus.

use super::cave::{Cave, Shape};
use super::settings::{Sight, key, mark};
use crate::model::action::{Action, Ending, Event, Refusal};
use crate::model::board::{Board, HERO, SEED};
use crate::model::grid::{Dir, Grid, Pos, merge};
use crate::model::message::msg;
use crate::model::rng::Rng;
use crate::model::route::Ways;

#[derive(Clone)]
pub struct Rules {
    journal: Journal,
    den: Den,
    /// Kept apart from the journal, which a blindfold wipes.
    explored: Vec<Pos>,
    rng: Rng,
}

/// The cave, and all that lives in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Den {
    pub cave: Cave,
    pub wumpus: Pos,
    pub pits: Vec<Pos>,
    pub bats: Vec<Pos>,
}

impl Den {
    pub fn has_moss(&self, room: Pos) -> bool {
        self.cave.next_to(room).iter().any(|next| self.pits.contains(next))
    }

    pub fn has_blood(&self, room: Pos) -> bool {
        self.cave.near(room).contains(&self.wumpus)
    }
}

/// What the hunter knows.
#[derive(Clone, Debug, PartialEq)]
pub struct Journal {
    pub chart: Cave,
    pub sight: Sight,
    pub hero: Pos,
    pub notes: Grid<Option<Note>>,
    /// The arrows that missed, in order. The Wumpus moved after each.
    pub misses: Vec<Pos>,
    pub arrows: usize,
    pub pits: usize,
    /// The bats still in the cave.
    pub bats: usize,
    pub wild_bats: bool,
    /// The room of the bat that carried the hunter off on the latest move.
    pub carried_from: Option<Pos>,
    pub ending: Option<Ending>,
    /// The whole cave, once the game has ended.
    pub revealed: Option<Den>,
    /// Every check for blood, as the Wumpus may have moved between them.
    pub sniffs: Vec<Sniff>,
}

/// What was seen in an explored room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub moss: bool,
    pub blood: bool,
    /// The number of misses before the latest visit.
    pub misses: u8,
    pub bat: Bat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bat {
    None,
    Awake,
    /// It left the cave after this many misses.
    Left(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sniff {
    pub room: Pos,
    pub blood: bool,
    /// The number of misses before it.
    pub misses: u8,
}

impl Journal {
    pub fn explored(&self) -> Vec<Pos> {
        self.notes.size().select(&|room| self.notes[room].is_some())
    }

    pub fn has_awake_bat(&self, room: Pos) -> bool {
        self.notes[room].is_some_and(|note| note.bat == Bat::Awake)
    }

    /// The room's note, unless the Wumpus has moved since it was taken.
    pub fn fresh_note(&self, room: Pos) -> Option<Note> {
        self.notes[room].filter(|note| usize::from(note.misses) == self.misses.len())
    }

    /// Checked since the Wumpus last moved, or next to such a room with no clue; and no woken bat.
    pub fn is_plainly_safe(&self, room: Pos) -> bool {
        let is_clean = |&next: &Pos| self.fresh_note(next).is_some_and(|note| !note.moss && !note.blood);
        !self.has_awake_bat(room)
            && (self.fresh_note(room).is_some() || self.chart.next_to(room).iter().any(is_clean))
    }

    /// The moves that the chart does not rule out.
    pub fn legal_actions(&self) -> Vec<Action> {
        Action::all(std::iter::empty())
            .filter(|&action| self.ending.is_none() && aim(&self.chart, self.hero, action).is_ok())
            .collect()
    }
}

/// The direction of a legal move.
fn aim(cave: &Cave, hero: Pos, action: Action) -> Result<Dir, Refusal> {
    match action {
        Action::Step(dir) | Action::Shoot(dir) if !dir.is_straight() => Err(msg!("wumpus-no-diagonals")),
        Action::Shoot(dir) if cave.step(hero, dir) == Some(hero) => Err(msg!("wumpus-loops-back")),
        Action::Step(dir) | Action::Shoot(dir) => Ok(dir),
        _ => Err(msg!("wumpus-no-such-move")),
    }
}

impl Rules {
    pub fn start(board: &Board) -> Self {
        let (marks, size) = (&board.marks, board.marks.size());
        let den = Den {
            cave: Cave::from_marks(marks),
            wumpus: board.only(mark::WUMPUS),
            pits: marks.find(mark::PIT),
            bats: marks.find(mark::BAT),
        };
        let sight = Sight::of(board.get(&key::SIGHT));
        let journal = Journal {
            chart: if sight == Sight::Charted {
                den.cave.clone()
            } else {
                Cave(Grid::new(size, Shape::Uncharted))
            },
            sight,
            hero: board.only(HERO),
            notes: Grid::new(size, None),
            misses: Vec::new(),
            arrows: board.get(&key::ARROWS) as usize,
            pits: den.pits.len(),
            bats: den.bats.len(),
            wild_bats: board.get(&key::BATS) == 1,
            carried_from: None,
            ending: None,
            revealed: None,
            sniffs: Vec::new(),
        };
        let mut rules = Self { journal, den, explored: Vec::new(), rng: Rng::new(board.get(&SEED)) };
        rules.enter(rules.journal.hero, &mut Vec::new());
        rules
    }

    pub fn known(&self) -> &Journal {
        &self.journal
    }

    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let hero = self.journal.hero;
        let mut path = self.den.cave.passage(hero, aim(&self.den.cave, hero, action)?);
        let room = path[path.len() - 1];
        path.insert(0, hero);
        let mut events = Vec::new();
        self.journal.carried_from = None;
        if matches!(action, Action::Shoot(_)) {
            events.push(Event::Shot(path));
            self.shoot(room, &mut events);
        } else {
            for &at in &path {
                self.journal.chart.0[at] = self.den.cave.0[at];
            }
            events.push(Event::Walked(path));
            self.enter(room, &mut events);
        }
        if self.journal.ending.is_some() {
            self.journal.chart = self.den.cave.clone();
            self.journal.revealed = Some(self.den.clone());
        }
        Ok(events)
    }

    fn enter(&mut self, room: Pos, events: &mut Vec<Event>) {
        let been_here = self.explored.contains(&room);
        merge(&mut self.explored, &[room]);
        self.journal.hero = room;
        self.look_around();
        if !been_here {
            events.push(Event::Opened(room));
        }
        if room == self.den.wumpus {
            self.journal.ending = Some(Ending::Eaten);
        } else if self.den.pits.contains(&room) {
            self.journal.ending = Some(Ending::Fell);
        } else if self.den.bats.contains(&room) {
            if been_here { self.carry_off(room, events) } else { events.push(Event::BatWoke(room)) }
        }
    }

    fn look_around(&mut self) {
        let Self { journal, den, .. } = self;
        let (room, misses) = (journal.hero, journal.misses.len() as u8);
        if journal.sight == Sight::Blindfold {
            journal.chart = Cave(Grid::new(den.cave.size(), Shape::Uncharted));
            journal.notes = Grid::new(den.cave.size(), None);
            journal.sniffs.clear();
        }
        let blood = den.has_blood(room);
        if journal.fresh_note(room).is_none() {
            journal.sniffs.push(Sniff { room, blood, misses });
        }
        let bat = if den.bats.contains(&room) {
            Bat::Awake
        } else {
            journal.notes[room].map_or(Bat::None, |note| note.bat)
        };
        journal.notes[room] = Some(Note { moss: den.has_moss(room), blood, misses, bat });
        journal.chart.0[room] = Shape::Room;
    }

    fn carry_off(&mut self, from: Pos, events: &mut Vec<Event>) {
        let mut drops = if self.journal.wild_bats { self.den.cave.rooms() } else { self.explored.clone() };
        drops.retain(|room| !self.den.bats.contains(room));
        self.den.bats.retain(|&bat| bat != from);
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

    fn shoot(&mut self, target: Pos, events: &mut Vec<Event>) {
        let Self { journal, den, rng, .. } = self;
        journal.arrows -= 1;
        if target == den.wumpus {
            journal.ending = Some(Ending::Kill);
        } else if journal.arrows == 0 {
            journal.ending = Some(Ending::Eaten);
        } else {
            let mut refuges = den.cave.next_to(den.wumpus);
            refuges.retain(|room| !den.pits.contains(room) && !den.bats.contains(room));
            den.wumpus = rng.pick(&refuges).unwrap_or(den.wumpus);
            journal.misses.push(target);
            journal.ending = (den.wumpus == journal.hero).then_some(Ending::Eaten);
            events.push(Event::WumpusStirred);
            self.look_around();
        }
    }
}
