//! The turn of `chase`, done over again for the search: with no events and no allocation. Tests
//! hold the two together.

use super::chase::{Bug, Chase};
use super::settings::SPRAY;
use crate::games::toolkit::scramble;
use crate::model::action::Action;
use crate::model::grid::{Dir, Pos, Size};

/// A position, whose pieces are stretches of the arena's lists.
#[derive(Clone, Copy)]
pub struct Layout {
    hero: Pos,
    pub spray: bool,
    bugs: (usize, usize),
    /// Less the rubble that never moves.
    heaps: (usize, usize),
}

impl Layout {
    pub fn bug_count(self) -> usize {
        self.bugs.1 - self.bugs.0
    }

    /// A crowded position costs more of the budget, so that its time is bounded on any board.
    pub fn cost(self) -> usize {
        12 + self.bug_count() + self.heaps.1 - self.heaps.0
    }
}

pub struct Arena {
    size: Size,
    can_push: bool,
    has_fast_bugs: bool,
    bugs: Vec<Bug>,
    heaps: Vec<Pos>,
    /// A scratch byte for each cell of the largest board: [`RUBBLE`], or a count of bugs.
    floor: [u8; 64 * 32],
    fixed_heaps: usize,
    fixed_digest: u64,
}

const RUBBLE: u8 = 0x80;

fn slot(at: Pos) -> usize {
    usize::from(at.y & 31) << 6 | usize::from(at.x & 63)
}

fn digest(at: Pos, kind: u64) -> u64 {
    scramble(slot(at) as u64 * 4 + kind)
}

fn digest_of_heaps(heaps: &[Pos]) -> u64 {
    heaps.iter().fold(0, |sum, &at| sum.wrapping_add(digest(at, 3)))
}

impl Arena {
    pub fn new(chase: &Chase) -> (Self, Layout) {
        let rubble = chase.rubble.find(true);
        let (heaps, fixed) = if chase.can_push { (rubble, Vec::new()) } else { (Vec::new(), rubble) };
        let mut floor = [0; _];
        fixed.iter().for_each(|&at| floor[slot(at)] = RUBBLE);
        let start = Layout {
            hero: chase.hero,
            spray: chase.spray,
            bugs: (0, chase.bugs.len()),
            heaps: (0, heaps.len()),
        };
        let arena = Self {
            size: chase.size,
            can_push: chase.can_push,
            has_fast_bugs: chase.bugs.iter().any(|bug| bug.is_fast),
            bugs: chase.bugs.clone(),
            heaps,
            floor,
            fixed_heaps: fixed.len(),
            fixed_digest: digest_of_heaps(&fixed),
        };
        (arena, start)
    }

    fn bugs(&self, layout: Layout) -> &[Bug] {
        &self.bugs[layout.bugs.0..layout.bugs.1]
    }

    pub fn heap_count(&self, layout: Layout) -> usize {
        self.fixed_heaps + layout.heaps.1 - layout.heaps.0
    }

    /// How far off the bugs are, all told.
    pub fn gaps(&self, layout: Layout) -> u64 {
        self.bugs(layout).iter().map(|bug| u64::from(bug.at.distance(layout.hero))).sum()
    }

    /// Two positions of one search sharing this is too rare to matter. It settles ties in the
    /// order, so it must cover the fixed rubble too.
    pub fn digest(&self, layout: Layout) -> u64 {
        let bug = |sum: u64, bug: &Bug| sum.wrapping_add(digest(bug.at, 2 + (u64::from(bug.is_fast) << 20)));
        digest(layout.hero, layout.spray.into())
            ^ self.bugs(layout).iter().fold(0, bug)
            ^ digest_of_heaps(&self.heaps[layout.heaps.0..layout.heaps.1]).wrapping_add(self.fixed_digest)
    }

    /// Puts a layout's heaps on the floor, as the moves from it need, or takes them off again.
    pub fn lay(&mut self, layout: Layout, is_down: bool) {
        for &at in &self.heaps[layout.heaps.0..layout.heaps.1] {
            self.floor[slot(at)] = if is_down { RUBBLE } else { 0 };
        }
    }

    /// The legal moves, less those that a glance shows to lose.
    pub fn candidates(&self, layout: Layout) -> [Option<(Action, Pos)>; 9] {
        const THREE_BY_THREE: u64 = 0x07_07_07;
        let hero = layout.hero;
        // A bit for each cell of the 7×7 square round the hero that is next to a bug.
        let near = self.bugs(layout).iter().map(|bug| bug.at).filter(|at| at.distance(hero) <= 2);
        let danger = near
            .fold(0, |danger, at| danger | THREE_BY_THREE << ((at.y + 2 - hero.y) * 8 + at.x + 2 - hero.x));
        let is_calm = |to: Pos| danger >> ((to.y + 3 - hero.y) * 8 + to.x + 3 - hero.x) & 1 == 0;
        let mut moves = [None; 9];
        moves[0] =
            if is_calm(hero) { Some((Action::Stay, hero)) } else { layout.spray.then_some((SPRAY, hero)) };
        for (place, dir) in moves[1..].iter_mut().zip(Dir::ALL) {
            let is_free = |at: Pos| self.floor[slot(at)] == 0;
            let can_enter = |&to: &Pos| {
                if is_free(to) {
                    is_calm(to)
                } else {
                    self.can_push && self.size.step(to, dir).is_some_and(is_free)
                }
            };
            *place = self.size.step(hero, dir).filter(can_enter).map(|to| (Action::Step(dir), to));
        }
        moves
    }

    /// The position after one of the candidates, unless the hero is caught.
    pub fn after(&mut self, from: Layout, action: Action, hero: Pos) -> Option<Layout> {
        let (bugs, heaps) = (self.bugs.len(), self.heaps.len());
        self.bugs.extend_from_within(from.bugs.0..from.bugs.1);
        self.heaps.extend_from_within(from.heaps.0..from.heaps.1);
        let old_heaps = self.heaps.len();
        let pushed_to = match action {
            Action::Step(dir) if self.floor[slot(hero)] == RUBBLE => self.size.step(hero, dir),
            _ => None,
        };
        if let Some(to) = pushed_to {
            self.heaps[heaps..].iter_mut().filter(|heap| **heap == hero).for_each(|heap| *heap = to);
            self.floor.swap(slot(hero), slot(to));
        }
        if action == SPRAY || pushed_to.is_some() {
            let is_destroyed =
                |bug: &mut Bug| pushed_to.map_or(bug.at.distance(hero) <= 1, |to| bug.at == to);
            self.bugs.extract_if(bugs.., is_destroyed).for_each(drop);
        }
        let is_free = self.step_bugs(bugs, hero, 1) && (!self.has_fast_bugs || self.step_bugs(bugs, hero, 2));
        self.heaps[old_heaps..].iter().for_each(|&at| self.floor[slot(at)] = 0);
        if let Some(to) = pushed_to {
            self.floor.swap(slot(hero), slot(to));
        }
        let layout = Layout {
            hero,
            spray: from.spray && action != SPRAY,
            bugs: (bugs, self.bugs.len()),
            heaps: (heaps, self.heaps.len()),
        };
        if !is_free {
            self.discard(layout);
        }
        is_free.then_some(layout)
    }

    /// Frees the newest layout.
    pub fn discard(&mut self, layout: Layout) {
        self.bugs.truncate(layout.bugs.0);
        self.heaps.truncate(layout.heaps.0);
    }

    /// Moves the bugs from `first` on that have at least some speed, and says whether the hero is still free.
    fn step_bugs(&mut self, first: usize, hero: Pos, speed: u8) -> bool {
        let (bugs, floor) = (&mut self.bugs[first..], &mut self.floor);
        for bug in bugs.iter_mut() {
            bug.at = if bug.speed() >= speed { bug.at.toward(hero) } else { bug.at };
            floor[slot(bug.at)] += 1;
        }
        let (is_free, mut survivors) = (floor[slot(hero)] == 0, 0);
        for index in 0..bugs.len() {
            let (bug, cell) = (bugs[index], &mut floor[slot(bugs[index].at)]);
            if *cell == 1 {
                (bugs[survivors], survivors, *cell) = (bug, survivors + 1, 0);
            } else if std::mem::replace(cell, RUBBLE) < RUBBLE {
                self.heaps.push(bug.at);
            }
        }
        self.bugs.truncate(first + survivors);
        is_free
    }

    /// The chance of surviving a teleport, as if nothing could stop a fast bug.
    pub fn teleport_survival(&mut self, layout: Layout) -> f64 {
        self.lay(layout, true);
        let (size, mut covered) = (self.size, 0);
        for mark in [1, 0] {
            for bug in &self.bugs[layout.bugs.0..layout.bugs.1] {
                let (at, reach) = (bug.at, bug.speed());
                for y in at.y.saturating_sub(reach)..size.height.min(at.y + reach + 1) {
                    for x in at.x.saturating_sub(reach)..size.width.min(at.x + reach + 1) {
                        let cell = &mut self.floor[slot(Pos::new(x, y))];
                        covered += usize::from(*cell == 0 && mark == 1);
                        *cell = *cell & RUBBLE | mark;
                    }
                }
            }
        }
        self.lay(layout, false);
        let open = size.area() - self.heap_count(layout);
        (open - covered) as f64 / (open - layout.bug_count()) as f64
    }
}
