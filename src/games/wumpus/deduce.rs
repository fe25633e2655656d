//! What a person can read straight off the clues, and how to say it.
//!
//! A room with no moss has no pit next to it. A room with no blood has no Wumpus within two rooms,
//! and one with blood has no Wumpus any farther off. A mossy room with only one exit left for a pit
//! has its pit there. And where there are as many mossy rooms that cannot share a pit as there are
//! pits, no pit is left for any other room. Each rule holds in every placement that fits, so what is
//! proved here is certain. Each conclusion keeps the room that showed it, for the hint to point at.
//! Some true things take more than this, and `count` finds those.

use super::journal::Journal;
use crate::games::toolkit::fewest_clues;
use crate::model::advice::Reason;
use crate::model::grid::{Grid, Pos};
use crate::model::message::{Joint, Message, msg};
use crate::model::route::Ways;

pub struct Deductions<'a> {
    journal: &'a Journal,
    /// The explored rooms whose moss and blood are taken into account.
    clues: Vec<Pos>,
    /// For a room with no pit: a room that shows it, by being it or by having no moss.
    no_pit: Grid<Option<Pos>>,
    /// For a room that cannot hold the Wumpus: a room whose blood, or lack of it, shows that.
    no_wumpus: Grid<Option<Pos>>,
}

/// A mossy room, and the rooms where its pit may be.
#[derive(Clone)]
struct Moss {
    room: Pos,
    sites: Vec<Pos>,
}

impl<'a> Deductions<'a> {
    pub fn new(journal: &'a Journal, clues: &[Pos]) -> Self {
        let chart = &journal.chart;
        let mut no_pit = Grid::new(chart.size(), None);
        let mut no_wumpus = Grid::new(chart.size(), None);
        let rooms = chart.rooms();
        for &clue in clues {
            if journal.notes[clue].is_some_and(|note| !note.moss) {
                for room in chart.next_to(clue) {
                    no_pit[room] = Some(clue);
                }
            }
            let Some(note) = journal.fresh_note(clue) else { continue };
            let near = chart.near(clue);
            let ruled_out = if note.blood {
                rooms.iter().copied().filter(|room| !near.contains(room)).collect()
            } else {
                near
            };
            for room in ruled_out {
                // Of two clues, prefer a clean room, and the one that also rules out a pit.
                let rules_out_both = no_pit[room] == Some(clue);
                let earlier_rules_out_both = no_wumpus[room] == no_pit[room];
                let is_better = !note.blood && (rules_out_both || !earlier_rules_out_both);
                if no_wumpus[room].is_none() || is_better {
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

    /// Safe by a chain of reasons, which may have to count the pits.
    pub fn can_tell_safe(&self, room: Pos) -> bool {
        self.no_wumpus[room].is_some()
            && (self.no_pit[room].is_some() || self.mosses_using_every_pit(room).is_some())
    }

    /// As many mossy rooms as there are pits, no two of which can share one, and none beside `room`.
    fn mosses_using_every_pit(&self, room: Pos) -> Option<Vec<Moss>> {
        /// A large cave may have too many mossy rooms to try every set of them.
        const MOST_SETS: usize = 2_000;
        let mut sets: Vec<Vec<Moss>> = vec![Vec::new()];
        for &mossy in self.clues.iter().filter(|&&clue| self.journal.has_moss(clue)) {
            let mut sites = self.journal.chart.next_to(mossy);
            sites.retain(|&site| self.no_pit[site].is_none());
            if sites.contains(&room) {
                continue;
            }
            for index in 0..sets.len().min(MOST_SETS) {
                let could_share_a_pit = |other: &Moss| other.sites.iter().any(|site| sites.contains(site));
                if !sets[index].iter().any(could_share_a_pit) {
                    let mut larger = sets[index].clone();
                    larger.push(Moss { room: mossy, sites: sites.clone() });
                    sets.push(larger);
                }
            }
        }
        sets.into_iter().find(|set| set.len() == self.journal.pits)
    }

    pub fn rooms_that_blood_allows(&self) -> Vec<Pos> {
        let mut rooms = self.journal.chart.rooms();
        rooms.retain(|&room| self.no_wumpus[room].is_none());
        rooms
    }

    /// The rooms that are left for the Wumpus.
    pub fn lairs(&self) -> Vec<Pos> {
        let mut rooms = self.rooms_that_blood_allows();
        rooms.retain(|&room| self.moss_forcing_pit(room).is_none());
        rooms
    }

    /// A mossy room whose every other exit is free of pits.
    fn moss_forcing_pit(&self, room: Pos) -> Option<Pos> {
        let chart = &self.journal.chart;
        chart.next_to(room).into_iter().find(|&mossy| {
            self.clues.contains(&mossy)
                && self.journal.has_moss(mossy)
                && chart.next_to(mossy).into_iter().all(|next| next == room || self.no_pit[next].is_some())
        })
    }

    /// Whether one clean room next door is the whole argument.
    pub fn is_obvious(&self, room: Pos) -> bool {
        self.is_safe(room) && self.no_pit[room] == self.no_wumpus[room]
    }

    pub fn why_no_pit(&self, room: Pos) -> Option<Reason> {
        match self.no_pit[room] {
            Some(clue) if clue == room => return Some(Reason::default()),
            Some(clue) => return Some(Reason::new(msg!("wumpus-no-moss", clue, room), &[clue])),
            None => {}
        }
        let mut reason = Reason::default();
        for Moss { room: clue, sites } in self.mosses_using_every_pit(room)? {
            reason.add(msg!("wumpus-pit-among", clue, sites = Message::list(Joint::Or, sites)), &[clue]);
            self.cite_bare_rooms(clue, &mut reason);
        }
        reason.add(msg!("wumpus-every-pit", pits = self.journal.pits, room), &reason.evidence());
        Some(reason)
    }

    /// Cites the rooms that narrow down where a mossy room's pit is.
    fn cite_bare_rooms(&self, mossy: Pos, reason: &mut Reason) {
        for next in self.journal.chart.next_to(mossy) {
            if let Some(clue) = self.no_pit[next]
                && clue != next
            {
                reason.cite(&[clue]);
            }
        }
    }

    pub fn why_pit(&self, pit: Pos) -> Option<Reason> {
        if self.no_pit[pit].is_some() {
            return None;
        }
        let clue = self.moss_forcing_pit(pit)?;
        let mut reason = Reason::new(msg!("wumpus-forced-pit", clue, pit), &[clue]);
        self.cite_bare_rooms(clue, &mut reason);
        Some(reason)
    }

    pub fn why_no_wumpus(&self, room: Pos) -> Option<Reason> {
        let clue = self.no_wumpus[room]?;
        let why = if self.journal.notes[clue]?.blood {
            msg!("wumpus-far-from-blood", clue, room)
        } else {
            msg!("wumpus-no-blood", clue, room)
        };
        Some(Reason::new(why, &[clue]))
    }

    pub fn why_obvious(&self, room: Pos) -> Option<Reason> {
        if !self.is_obvious(room) {
            return None;
        }
        let clue = self.no_pit[room]?;
        Some(Reason::new(msg!("wumpus-no-clue", clue, room), &[clue]))
    }

    /// Why the Wumpus must be in one of some rooms, if that can be read off the clues.
    pub async fn why_lairs(&self, lairs: &[Pos]) -> Option<Reason> {
        let &lair = lairs.first()?;
        if self.lairs() != lairs {
            return None;
        }
        let journal = self.journal;
        let clues =
            fewest_clues(&self.clues, lair, &mut |clues| Self::new(journal, clues).lairs() == lairs).await;
        let needed = Self::new(journal, &clues);
        let mut reason = Reason::default();
        let mut pits = journal.chart.rooms();
        pits.retain(|&room| !lairs.contains(&room) && needed.no_wumpus[room].is_none());
        for &pit in &pits {
            let clue = needed.moss_forcing_pit(pit)?;
            reason.add(msg!("wumpus-forced-pit", clue, pit), &[clue]);
        }
        let room = msg!("wumpus-only-room", other = !pits.is_empty(), moved = !journal.misses.is_empty());
        let says = match lairs {
            [_] => only_room(journal, &clues, lair, room),
            _ => {
                msg!("wumpus-lairs", clues = &clues, rooms = Message::list(Joint::Or, lairs.iter().copied()))
            }
        };
        reason.add(says, &clues);
        Some(reason)
    }
}

/// "C3 is the only room within two rooms of the blood in A1 but more than two from B2".
fn only_room(journal: &Journal, clues: &[Pos], lair: Pos, room: Message) -> Message {
    let with = |blood: bool| {
        let shows =
            |room| clues.contains(&room) && journal.fresh_note(room).is_some_and(|note| note.blood == blood);
        journal.chart.size().select(&shows)
    };
    let bloody = &with(true);
    let clean = &with(false);
    match (bloody.is_empty(), clean.is_empty()) {
        (true, true) => msg!("wumpus-lair", lair, room),
        (false, true) => msg!("wumpus-lair-by-blood", lair, room, bloody),
        (true, false) => msg!("wumpus-lair-by-clean", lair, room, clean),
        (false, false) => msg!("wumpus-lair-by-both", lair, room, bloody, clean),
    }
}
