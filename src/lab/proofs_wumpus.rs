//! Holds each step of a Wumpus proof to brute force. It sees only what the player sees, and shares no code
//! with the coach.

use crate::app::session::Session;
use crate::model::advice::{Advice, Purpose};
use crate::model::grid::{Dir, Pos};
use crate::model::known::Known;
use crate::model::proof::{Find, Group, Step};
use crate::model::scene::{Ground, MeterKind, Scene};
use std::collections::BTreeMap;

const MOST_CLUES: usize = 4;

/// A set of rooms, with a bit for each.
type Rooms = u128;

/// Where the dangers might be.
#[derive(Clone, Copy)]
struct Layout {
    pits: Rooms,
    wumpus: Rooms,
}

struct Cave {
    scene: Scene,
    rooms: Vec<Pos>,
    /// For each room, the other rooms that are one passage away.
    next_to: Vec<Rooms>,
    pits: usize,
}

/// What one step may go by.
#[derive(Default)]
struct Premises {
    pit_allowed: Rooms,
    pit_found: Rooms,
    wumpus_allowed: Rooms,
    /// Each of these sets has a pit.
    mosses: Vec<Rooms>,
}

/// Checks that each step's finds follow from its own clues, the explored rooms and the earlier finds.
pub fn check_steps(known: &dyn Known, steps: &[Step]) -> Result<(), String> {
    let cave = Cave::new(known)?;
    let mut earlier = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        cave.check(step, &earlier)
            .map_err(|fault| format!("step {} ({}) {fault}", index + 1, step.technique.id))?;
        earlier.extend(&step.finds);
    }
    Ok(())
}

impl Cave {
    fn new(known: &dyn Known) -> Result<Self, String> {
        let scene = known.scene();
        let is_room = |at| matches!(scene.tiles[at].ground, Ground::DarkRoom | Ground::ExploredRoom);
        let rooms = scene.tiles.size().select(&is_room);
        if rooms.len() > Rooms::BITS as usize {
            return Err("the cave is too large to check".to_owned());
        }
        let total = scene.meters.iter().find(|meter| matches!(meter.kind, MeterKind::Total));
        let pits = total.ok_or("the number of pits is not on show")?.value as usize;
        let mut cave = Self { scene, rooms, next_to: Vec::new(), pits };
        for room in cave.rooms.clone() {
            let exits: Vec<Pos> =
                Dir::STRAIGHT.into_iter().filter_map(|dir| known.ways().step(room, dir)).collect();
            cave.next_to.push(cave.set(&exits) & !cave.set(&[room]));
        }
        Ok(cave)
    }

    fn set(&self, rooms: &[Pos]) -> Rooms {
        let bit = |room| 1 << self.rooms.iter().position(|other| other == room).expect("it is a room");
        rooms.iter().map(bit).fold(0, |set, bit: Rooms| set | bit)
    }

    fn around(&self, rooms: Rooms) -> Rooms {
        each(rooms).fold(0, |set, room| set | self.next_to[room.trailing_zeros() as usize])
    }

    /// The rooms that a clue speaks of: one passage away for moss, and up to two for blood.
    fn reach(&self, clue: Pos, step: &Step) -> Rooms {
        let room = self.set(&[clue]);
        let next_to = self.around(room);
        if reads_blood(step) { (next_to | self.around(next_to)) & !room } else { next_to }
    }

    fn check(&self, step: &Step, earlier: &[Find]) -> Result<(), String> {
        self.check_picture(step)?;
        let premises = self.premises(step, earlier);
        for group in &step.groups {
            self.check_holds(step, group, &premises)?;
        }
        for &(room, fact) in &step.finds {
            let asked = self.set(&[room]);
            let layouts = if step.technique.id == "count" {
                premises.layouts(&subsets(premises.pit_allowed, Some(self.pits)))
            } else {
                premises.layouts_around(asked)
            };
            let agrees = |layout: &Layout| match fact.word {
                "pit" => layout.pits & asked != 0,
                "no-pit" => layout.pits & asked == 0,
                "wumpus" => layout.wumpus == asked,
                "no-wumpus" => layout.wumpus != asked,
                _ => false,
            };
            if layouts.is_empty() || !layouts.iter().all(agrees) {
                return Err(format!("does not prove {} in {room}", fact.word));
            }
        }
        Ok(())
    }

    fn check_picture(&self, step: &Step) -> Result<(), String> {
        let is_count = step.technique.id == "count";
        if !is_count && !step.technique.is_routine && step.clues().len() > MOST_CLUES {
            return Err("has too many clues".to_owned());
        }
        let found: Vec<Pos> = step.finds.iter().map(|&(room, _)| room).collect();
        if self.set(&found).count_ones() as usize != found.len() {
            return Err("finds two things of one room".to_owned());
        }
        for clue in step.clues() {
            let tile = self.scene.tiles[clue];
            if tile.ground != Ground::ExploredRoom || (reads_blood(step) && tile.stale) {
                return Err(format!("has no clue in {clue}"));
            }
        }
        for group in step.groups.iter().filter(|group| !group.clues.is_empty()) {
            let reach = group.clues.iter().fold(0, |set, &clue| set | self.reach(clue, step));
            if group.cells.is_empty() || self.set(&group.cells) & !reach != 0 {
                return Err(format!("shows the wrong rooms for {}", group.clues[0]));
            }
        }
        if is_count {
            let cells: Vec<Pos> = step.groups.iter().flat_map(|group| group.cells.clone()).collect();
            let held: usize = step.groups.iter().filter_map(|group| group.holds).sum();
            if self.set(&cells).count_ones() as usize != cells.len() || held != self.pits {
                return Err("does not share out the pits".to_owned());
            }
        }
        Ok(())
    }

    /// A group holds what it says: the Wumpus, or so many pits by its own moss, with no use of the total.
    fn check_holds(&self, step: &Step, group: &Group, premises: &Premises) -> Result<(), String> {
        let Some(holds) = group.holds else { return Ok(()) };
        let cells = self.set(&group.cells);
        let held: Vec<u32> = if reads_blood(step) {
            premises.layouts_around(0).iter().map(|layout| (layout.wumpus & cells).count_ones()).collect()
        } else {
            let mosses = group.clues.iter().map(|&clue| self.reach(clue, step)).collect();
            let own = Premises { mosses, ..*premises };
            own.layouts_around(0).iter().map(|layout| (layout.pits & cells).count_ones()).collect()
        };
        if held.into_iter().min() == Some(holds as u32) {
            Ok(())
        } else {
            Err(format!("has a group that need not hold {holds}"))
        }
    }

    fn premises(&self, step: &Step, earlier: &[Find]) -> Premises {
        let mut premises = Premises::default();
        for &room in &self.rooms {
            let tile = self.scene.tiles[room];
            if tile.ground == Ground::DarkRoom {
                premises.pit_allowed |= self.set(&[room]);
            }
            if tile.ground == Ground::DarkRoom || tile.stale {
                premises.wumpus_allowed |= self.set(&[room]);
            }
        }
        for &(room, fact) in earlier {
            let room = self.set(&[room]);
            match fact.word {
                "pit" => premises.pit_found |= room,
                "no-pit" => premises.pit_allowed &= !room,
                "wumpus" => premises.wumpus_allowed &= room,
                _ => premises.wumpus_allowed &= !room,
            }
        }
        for clue in step.clues() {
            let tile = self.scene.tiles[clue];
            let reach = self.reach(clue, step);
            if reads_blood(step) {
                premises.wumpus_allowed &= if tile.blood { reach } else { !reach };
            } else if tile.moss {
                premises.mosses.push(reach);
            } else {
                premises.pit_allowed &= !reach;
            }
        }
        premises
    }
}

/// A step may read only the kind of clue that its technique is about.
fn reads_blood(step: &Step) -> bool {
    matches!(step.technique.id, "no-blood" | "cross" | "detour")
}

impl Premises {
    /// Each of some sets of pits that fits, with the Wumpus in each room that it then may be in.
    fn layouts(&self, sets_of_pits: &[Rooms]) -> Vec<Layout> {
        let mut layouts = Vec::new();
        for &pits in sets_of_pits {
            if self.pit_found & !pits == 0 && self.mosses.iter().all(|moss| moss & pits != 0) {
                layouts.extend(each(self.wumpus_allowed & !pits).map(|wumpus| Layout { pits, wumpus }));
            }
        }
        layouts
    }

    /// With no total, a pit matters only where it was found, is asked about, or is next to a moss.
    fn layouts_around(&self, asked: Rooms) -> Vec<Layout> {
        let rooms = self.mosses.iter().fold(asked | self.pit_found, |rooms, moss| rooms | moss);
        self.layouts(&subsets(rooms & self.pit_allowed, None))
    }
}

fn each(rooms: Rooms) -> impl Iterator<Item = Rooms> {
    let bits = Rooms::BITS - rooms.leading_zeros();
    (0..bits).map(|bit| 1 << bit).filter(move |room| rooms & room != 0)
}

/// Every subset, or those of one size.
fn subsets(rooms: Rooms, size: Option<usize>) -> Vec<Rooms> {
    let mut subsets: Vec<Rooms> = vec![0];
    for room in each(rooms) {
        for index in 0..subsets.len() {
            if size.is_none_or(|size| (subsets[index].count_ones() as usize) < size) {
                subsets.push(subsets[index] | room);
            }
        }
    }
    subsets.retain(|subset| size.is_none_or(|size| subset.count_ones() as usize == size));
    subsets
}

/// Whether some steps end in what a certain hint claims: that its goal is safe, or where the Wumpus is.
fn reach_the_claim(advice: &Advice, scene: &Scene, goal: Pos) -> bool {
    let steps = &advice.reason.steps;
    let finds =
        |word| steps.iter().flat_map(|step| &step.finds).any(|&(at, fact)| at == goal && fact.word == word);
    if advice.purpose == Purpose::Shoot {
        let suspects = steps.last().and_then(|step| step.groups.last()).filter(|group| group.holds.is_some());
        finds("wumpus") || suspects.is_some_and(|group| group.cells.contains(&goal))
    } else {
        finds("no-wumpus") && (finds("no-pit") || scene.tiles[goal].ground == Ground::ExploredRoom)
    }
}

/// How many certain hints took each number of steps. A hint counts once, however long the walk to its goal.
#[derive(Default)]
pub struct Spread(BTreeMap<usize, usize>);

impl Spread {
    /// Follows the hints to the end, and checks the steps of each. It panics, with the game's code, on a fault.
    pub fn check_hints(&mut self, mut session: Session) {
        let mut last_steps = None;
        while let Ok(advice) = session.game().hint() {
            let known = session.game().known();
            let steps = &advice.reason.steps;
            if let Some(goal) = advice.goal
                && advice.certain
                && last_steps.as_ref() != Some(steps)
            {
                if let Err(fault) = check_steps(known, steps) {
                    panic!("{}: {fault}", session.code());
                }
                let is_complete = steps.is_empty() || reach_the_claim(&advice, &known.scene(), goal);
                assert!(is_complete, "{}: the steps stop short", session.code());
                *self.0.entry(steps.len()).or_default() += 1;
            }
            session.act(advice.action).expect("the hint is legal");
            last_steps = Some(advice.reason.steps);
        }
    }

    /// The number of steps that a share of the hints keep within.
    pub fn within(&self, share: f64) -> usize {
        let all: Vec<usize> = self.0.iter().flat_map(|(&steps, &hints)| vec![steps; hints]).collect();
        all[((all.len() - 1) as f64 * share) as usize]
    }

    pub fn with_no_steps(&self) -> usize {
        self.0.get(&0).copied().unwrap_or(0)
    }

    pub fn print(&self) {
        if !self.0.is_empty() {
            println!(
                "  steps a hint: median {}, 99% {}; {} with none; hints by steps {:?}",
                self.within(0.5),
                self.within(0.99),
                self.with_no_steps(),
                self.0
            );
        }
    }
}
