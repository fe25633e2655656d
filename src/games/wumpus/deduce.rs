//! What a person can read straight off the clues, and how to say it.

use super::rules::Journal;
use crate::advice::Reason;
use crate::games::toolkit::fewest_clues;
use crate::grid::{Grid, Pos};
use crate::route::Ways;
use crate::words::{agree, list};

pub struct Deductions<'a> {
    journal: &'a Journal,
    /// The explored rooms whose moss and blood are taken into account.
    clues: Vec<Pos>,
    /// For a room with no pit: a room that shows it, by being it or by having no moss.
    no_pit: Grid<Option<Pos>>,
    /// For a room that cannot hold the Wumpus: a room whose blood, or lack of it, shows that.
    no_wumpus: Grid<Option<Pos>>,
}

impl<'a> Deductions<'a> {
    pub fn new(journal: &'a Journal, clues: &[Pos]) -> Self {
        let (chart, size) = (&journal.chart, journal.chart.size());
        let (mut no_pit, mut no_wumpus) = (Grid::new(size, None), Grid::new(size, None));
        let rooms = chart.rooms();
        for &clue in clues {
            if journal.notes[clue].is_some_and(|note| !note.moss) {
                chart.next_to(clue).into_iter().for_each(|room| no_pit[room] = Some(clue));
            }
            let Some(note) = journal.fresh_note(clue) else { continue };
            let near = chart.near(clue);
            for &room in if note.blood { &rooms } else { &near } {
                // Of two clues, prefer a clean room, and the one that also rules out a pit.
                let better = no_wumpus[room].is_none()
                    || !note.blood && (no_pit[room] == Some(clue) || no_wumpus[room] != no_pit[room]);
                if near.contains(&room) != note.blood && better {
                    no_wumpus[room] = Some(clue);
                }
            }
        }
        for room in journal.explored() {
            no_pit[room] = Some(room);
            if journal.fresh_note(room).is_some() {
                no_wumpus[room] = Some(room);
            }
        }
        Self { journal, clues: clues.to_vec(), no_pit, no_wumpus }
    }

    pub fn is_safe(&self, room: Pos) -> bool {
        self.no_pit[room].is_some() && self.no_wumpus[room].is_some()
    }

    /// The Wumpus's room, if only one is left.
    pub fn lair(&self) -> Option<Pos> {
        let mut rooms = self.journal.chart.rooms();
        rooms.retain(|&room| self.no_wumpus[room].is_none() && self.moss_forcing_pit(room).is_none());
        (rooms.len() == 1).then(|| rooms[0])
    }

    /// A mossy room whose every other exit is free of pits.
    fn moss_forcing_pit(&self, room: Pos) -> Option<Pos> {
        let chart = &self.journal.chart;
        chart.next_to(room).into_iter().find(|&mossy| {
            self.clues.contains(&mossy)
                && self.journal.notes[mossy].is_some_and(|note| note.moss)
                && chart.next_to(mossy).into_iter().all(|next| next == room || self.no_pit[next].is_some())
        })
    }

    /// Whether one clean room next door is the whole argument.
    pub fn is_obvious(&self, room: Pos) -> bool {
        self.is_safe(room) && self.no_pit[room] == self.no_wumpus[room]
    }

    pub fn why_no_pit(&self, room: Pos) -> Option<Reason> {
        let clue = self.no_pit[room]?;
        Some(Reason::new(&format!("{clue} has no moss, so {room}, one passage away, has no pit."), &[clue]))
    }

    pub fn why_no_wumpus(&self, room: Pos) -> Option<Reason> {
        let clue = self.no_wumpus[room]?;
        let why = if self.journal.notes[clue]?.blood {
            format!("The Wumpus is within two rooms of the blood in {clue}, and {room} is farther than that.")
        } else {
            format!("{clue} has no blood and {room} is within two rooms of it, so the Wumpus is not there.")
        };
        Some(Reason::new(&why, &[clue]))
    }

    pub fn why_obvious(&self, room: Pos) -> Option<Reason> {
        let clue = self.no_pit[room].filter(|_| self.is_obvious(room))?;
        Some(Reason::new(
            &format!("{clue} has no moss and no blood, so {room}, one passage away, is safe."),
            &[clue],
        ))
    }

    pub fn why_lair(&self) -> Option<Reason> {
        let (journal, lair) = (self.journal, self.lair()?);
        let clues = fewest_clues(&self.clues, lair, &mut |clues| Self::new(journal, clues).lair().is_some());
        let needed = Self::new(journal, &clues);
        let mut reason = Reason::new("", &clues);
        let mut pits = journal.chart.rooms();
        pits.retain(|&room| room != lair && needed.no_wumpus[room].is_none());
        for &pit in &pits {
            reason.add(
                &format!("The moss in {} can only come from a pit in {pit}.", needed.moss_forcing_pit(pit)?),
                &[],
            );
        }
        let other = if pits.is_empty() { "" } else { "other " };
        let room = if journal.misses.is_empty() { "unexplored room" } else { "unchecked room" };
        reason.add(
            &format!(
                "{lair} is the only {other}{room}{}, so the Wumpus is there.",
                blood_test(journal, &clues)
            ),
            &[],
        );
        Some(reason)
    }
}

/// " within two rooms of the blood in A1 and more than two from B2, which has none".
fn blood_test(journal: &Journal, clues: &[Pos]) -> String {
    let with = |blood: bool| {
        let shows =
            |room| clues.contains(&room) && journal.fresh_note(room).is_some_and(|note| note.blood == blood);
        journal.chart.size().select(&shows)
    };
    let (bloody, clean) = (with(true), with(false));
    let mut test = String::new();
    if !bloody.is_empty() {
        test += &format!(" within two rooms of the blood in {}", list(&bloody));
    }
    if !clean.is_empty() {
        let (but, have) = (if bloody.is_empty() { "" } else { " but" }, agree(clean.len(), "has", "have"));
        test += &format!("{but} more than two rooms from {}, which {have} no blood", list(&clean));
    }
    test
}
