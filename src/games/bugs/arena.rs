//! The turn of `chase`, written a second time for the search: with no events and no allocation.
//!
//! A search meets a great many positions, so the arena keeps the bugs and heaps of them all in two
//! long lists, and a position (a [`Snapshot`]) only says which part of each list is its own. A move
//! copies that part to the end of the list and changes the copy. Collisions are found on one scratch
//! board, which each move leaves as it found it. The steps are those of `chase` in the same order,
//! and tests compare the search with the real rules.

use super::chase::{Bug, Chase};
use super::settings::SPRAY;
use super::walls::bug_step;
use crate::games::toolkit::scramble;
use crate::model::action::Action;
use crate::model::grid::{Dir, Grid, Pos, Size};
use std::ops::Range;

/// A part of one of the arena's lists. Unlike a `Range`, it can be copied.
#[derive(Clone, Copy)]
struct Span {
    start: usize,
    end: usize,
}

impl Span {
    fn range(self) -> Range<usize> {
        self.start..self.end
    }

    fn len(self) -> usize {
        self.end - self.start
    }
}

/// A position, whose pieces are kept in the arena.
#[derive(Clone, Copy)]
pub struct Snapshot {
    hero: Pos,
    pub spray: bool,
    bugs: Span,
    /// Less the rubble that never moves.
    heaps: Span,
}

impl Snapshot {
    pub fn bug_count(self) -> usize {
        self.bugs.len()
    }

    /// A crowded position costs more of the budget, so that its time is bounded on any board.
    pub fn cost(self) -> usize {
        12 + self.bugs.len() + self.heaps.len()
    }
}

pub struct Arena {
    size: Size,
    can_push: bool,
    has_fast_bugs: bool,
    /// `None` on a board with no wall. The floor has each as rubble, which no bug steps onto.
    walls: Option<Grid<bool>>,
    bugs: Vec<Bug>,
    heaps: Vec<Pos>,
    /// A scratch byte for each cell of the largest board: [`RUBBLE`], or a count of bugs.
    floor: [u8; 64 * 32],
    /// Rubble that is there from the start and cannot be pushed stays on the floor for good.
    fixed_heaps: usize,
    fixed_hash: u64,
}

const RUBBLE: u8 = 0x80;

/// A cell's place on the floor.
fn slot(at: Pos) -> usize {
    usize::from(at.y & 31) << 6 | usize::from(at.x & 63)
}

/// `kind` tells apart the things that may stand on one cell.
fn hash_piece(at: Pos, kind: u64) -> u64 {
    scramble(slot(at) as u64 * 4 + kind)
}

/// A sum, so that the order of the list does not matter.
fn hash_bugs(bugs: &[Bug]) -> u64 {
    let kind = |bug: &Bug| 2 + (u64::from(bug.is_fast) << 20);
    bugs.iter().map(|bug| hash_piece(bug.at, kind(bug))).fold(0, u64::wrapping_add)
}

fn hash_heaps(heaps: &[Pos]) -> u64 {
    heaps.iter().map(|&at| hash_piece(at, 3)).fold(0, u64::wrapping_add)
}

/// The cells of the 7×7 square round the hero that hold a bug or are next to one: a bit for each
/// cell, and eight bits to a row.
struct DangerZone {
    hero: Pos,
    bits: u64,
}

impl DangerZone {
    fn around(hero: Pos, bugs: &[Bug]) -> Self {
        const THREE_BY_THREE: u64 = 0x07_07_07;
        let mut bits = 0;
        for bug in bugs {
            if bug.at.distance(hero) <= 2 {
                let top = bug.at.y + 2 - hero.y;
                let left = bug.at.x + 2 - hero.x;
                bits |= THREE_BY_THREE << (top * 8 + left);
            }
        }
        Self { hero, bits }
    }

    fn contains(&self, at: Pos) -> bool {
        let row = at.y + 3 - self.hero.y;
        let column = at.x + 3 - self.hero.x;
        (self.bits >> (row * 8 + column)) & 1 == 1
    }
}

impl Arena {
    pub fn new(chase: &Chase) -> (Self, Snapshot) {
        let rubble = chase.rubble.find(true);
        let (heaps, fixed) = if chase.can_push { (rubble, Vec::new()) } else { (Vec::new(), rubble) };
        let mut floor = [0; _];
        for &at in fixed.iter().chain(&chase.walls.find(true)) {
            floor[slot(at)] = RUBBLE;
        }
        let start = Snapshot {
            hero: chase.hero,
            spray: chase.spray,
            bugs: Span { start: 0, end: chase.bugs.len() },
            heaps: Span { start: 0, end: heaps.len() },
        };
        let arena = Self {
            size: chase.size,
            can_push: chase.can_push,
            has_fast_bugs: chase.bugs.iter().any(|bug| bug.is_fast),
            walls: chase.has_walls().then(|| chase.walls.clone()),
            bugs: chase.bugs.clone(),
            heaps,
            floor,
            fixed_heaps: fixed.len(),
            fixed_hash: hash_heaps(&fixed),
        };
        (arena, start)
    }

    fn bugs(&self, snapshot: Snapshot) -> &[Bug] {
        &self.bugs[snapshot.bugs.range()]
    }

    pub fn heap_count(&self, snapshot: Snapshot) -> usize {
        self.fixed_heaps + snapshot.heaps.len()
    }

    /// The sum of the bugs' distances from the hero.
    pub fn total_distance(&self, snapshot: Snapshot) -> u64 {
        self.bugs(snapshot).iter().map(|bug| u64::from(bug.at.distance(snapshot.hero))).sum()
    }

    /// Two positions of one search sharing this is too rare to matter. It settles ties in the
    /// order, so it must cover the fixed rubble too.
    pub fn hash(&self, snapshot: Snapshot) -> u64 {
        let hero = hash_piece(snapshot.hero, snapshot.spray.into());
        let bugs = hash_bugs(self.bugs(snapshot));
        let heaps = hash_heaps(&self.heaps[snapshot.heaps.range()]).wrapping_add(self.fixed_hash);
        hero ^ bugs ^ heaps
    }

    /// Puts a position's heaps on the floor. `candidates` and `after` need them there.
    pub fn place_heaps(&mut self, snapshot: Snapshot) {
        for &at in &self.heaps[snapshot.heaps.range()] {
            self.floor[slot(at)] = RUBBLE;
        }
    }

    pub fn lift_heaps(&mut self, snapshot: Snapshot) {
        for &at in &self.heaps[snapshot.heaps.range()] {
            self.floor[slot(at)] = 0;
        }
    }

    fn is_empty(&self, at: Pos) -> bool {
        self.floor[slot(at)] == 0
    }

    /// The legal moves, each with the cell where it leaves the hero, less those that plainly lose.
    pub fn candidates(&self, snapshot: Snapshot) -> [Option<(Action, Pos)>; 9] {
        let hero = snapshot.hero;
        let danger = DangerZone::around(hero, self.bugs(snapshot));
        let mut moves = [None; 9];
        if !danger.contains(hero) {
            moves[0] = Some((Action::Stay, hero));
        } else if snapshot.spray {
            moves[0] = Some((SPRAY, hero));
        }
        for (candidate, dir) in moves[1..].iter_mut().zip(Dir::ALL) {
            let Some(to) = self.size.step(hero, dir) else { continue };
            let is_worth_trying = if self.is_empty(to) {
                !danger.contains(to)
            } else {
                let is_wall = self.walls.as_ref().is_some_and(|walls| walls[to]);
                self.can_push
                    && !is_wall
                    && self.size.step(to, dir).is_some_and(|behind| self.is_empty(behind))
            };
            if is_worth_trying {
                *candidate = Some((Action::Step(dir), to));
            }
        }
        moves
    }

    /// The position after one of the candidates, unless the hero is caught.
    pub fn after(&mut self, from: Snapshot, action: Action, hero: Pos) -> Option<Snapshot> {
        let first_bug = self.bugs.len();
        let first_heap = self.heaps.len();
        self.bugs.extend_from_within(from.bugs.range());
        self.heaps.extend_from_within(from.heaps.range());
        let first_new_heap = self.heaps.len();

        // The hero's move.
        let pushed_to = match action {
            Action::Step(dir) if self.floor[slot(hero)] == RUBBLE => self.size.step(hero, dir),
            _ => None,
        };
        if let Some(to) = pushed_to {
            for heap in &mut self.heaps[first_heap..] {
                if *heap == hero {
                    *heap = to;
                }
            }
            self.floor.swap(slot(hero), slot(to));
            self.destroy_bugs(first_bug, |at| at == to);
        } else if action == SPRAY {
            self.destroy_bugs(first_bug, |at| at.distance(hero) <= 1);
        }

        // The bugs' move.
        let mut survives = self.step_bugs(first_bug, hero, 1);
        if survives && self.has_fast_bugs {
            survives = self.step_bugs(first_bug, hero, 2);
        }

        // The floor goes back to how it was, for the next candidate.
        for &at in &self.heaps[first_new_heap..] {
            self.floor[slot(at)] = 0;
        }
        if let Some(to) = pushed_to {
            self.floor.swap(slot(hero), slot(to));
        }

        let next = Snapshot {
            hero,
            spray: from.spray && action != SPRAY,
            bugs: Span { start: first_bug, end: self.bugs.len() },
            heaps: Span { start: first_heap, end: self.heaps.len() },
        };
        if !survives {
            self.discard(next);
            return None;
        }
        Some(next)
    }

    /// Frees the newest snapshot.
    pub fn discard(&mut self, snapshot: Snapshot) {
        self.bugs.truncate(snapshot.bugs.start);
        self.heaps.truncate(snapshot.heaps.start);
    }

    /// Removes the bugs from `first` on whose cells are hit.
    fn destroy_bugs(&mut self, first: usize, is_hit: impl Fn(Pos) -> bool) {
        let mut kept = first;
        for index in first..self.bugs.len() {
            if !is_hit(self.bugs[index].at) {
                self.bugs[kept] = self.bugs[index];
                kept += 1;
            }
        }
        self.bugs.truncate(kept);
    }

    /// Moves the bugs from `first` on that have at least some speed, and says whether the hero survives.
    fn step_bugs(&mut self, first: usize, hero: Pos, speed: u8) -> bool {
        let bugs = &mut self.bugs[first..];
        let floor = &mut self.floor;
        for bug in bugs.iter_mut() {
            if bug.speed() >= speed {
                bug.at = match &self.walls {
                    Some(walls) => bug_step(bug.at, hero, walls),
                    None => bug.at.toward(hero),
                };
            }
            floor[slot(bug.at)] += 1;
        }
        let survives = floor[slot(hero)] == 0;

        let mut kept = 0;
        for index in 0..bugs.len() {
            let bug = bugs[index];
            let cell = &mut floor[slot(bug.at)];
            let is_alone = *cell == 1;
            if is_alone {
                *cell = 0;
                bugs[kept] = bug;
                kept += 1;
            } else {
                let is_new_heap = *cell < RUBBLE;
                if is_new_heap {
                    self.heaps.push(bug.at);
                }
                *cell = RUBBLE;
            }
        }
        self.bugs.truncate(first + kept);
        survives
    }

    /// The chance of surviving a teleport, as if nothing could stop a fast bug.
    pub fn teleport_survival(&mut self, snapshot: Snapshot) -> f64 {
        self.place_heaps(snapshot);
        let mut in_reach = 0;
        self.visit_reach(snapshot, |cell| {
            in_reach += usize::from(*cell == 0);
            // Marked, so that it is counted once.
            *cell |= 1;
        });
        self.visit_reach(snapshot, |cell| *cell &= RUBBLE);
        self.lift_heaps(snapshot);
        let walls = self.walls.iter().flat_map(Grid::values).filter(|&&is_wall| is_wall).count();
        let open = self.size.area() - self.heap_count(snapshot) - walls;
        (open - in_reach) as f64 / (open - snapshot.bug_count()) as f64
    }

    /// Visits the floor under each bug, and as far round it as it can go in a turn.
    fn visit_reach(&mut self, snapshot: Snapshot, mut visit: impl FnMut(&mut u8)) {
        for bug in &self.bugs[snapshot.bugs.range()] {
            let at = bug.at;
            let reach = bug.speed();
            for y in at.y.saturating_sub(reach)..self.size.height.min(at.y + reach + 1) {
                for x in at.x.saturating_sub(reach)..self.size.width.min(at.x + reach + 1) {
                    visit(&mut self.floor[slot(Pos::new(x, y))]);
                }
            }
        }
    }
}
