//! Exact odds, by counting the placements of pits, bats and Wumpus that fit the clues.
//!
//! Every starting placement is equally likely, so a room's risk is the weight of the placements in
//! which it is deadly, over the weight of them all. The count tries each room that the Wumpus may have
//! started in. After a miss the Wumpus picks among the rooms next to it that hold no pit and no bat,
//! so each trail that it may have taken is followed, deciding those rooms blocked or clear along the
//! way, and weighted by the chance of its choices. At the end of a trail, each layout of pits beside
//! the moss (see `pits`) is taken in turn. No clue tells the remaining rooms apart, so the ways to put
//! the other pits and the sleeping bats there are binomial coefficients. That counts every placement
//! once, and none is sampled.

use super::journal::{Bat, Journal, Placement};
use super::pits::{Pits, Site};
use crate::games::toolkit::choose;
use crate::model::grid::{Grid, Pos, merge};
use crate::model::route::Ways;
use crate::model::work::{Budget, pause};

/// For the count that all the odds come from.
pub const MAIN_ALLOWANCE: usize = 3_000_000;
/// For each of the lesser counts that a hint may need: a shot's risk, or the fewest clues.
pub const SIDE_ALLOWANCE: usize = 600_000;
/// How much of its budget a count spends between pauses.
const BETWEEN_PAUSES: usize = 100_000;

/// The weight of the placements that fit: in all, and with a pit or the Wumpus in each room.
pub struct Weights {
    pub total: f64,
    pub pit: Grid<f64>,
    pub wumpus: Grid<f64>,
    /// With neither. Summing this apart keeps a certain death at exactly 1.
    pub harmless: Grid<f64>,
}

impl Weights {
    pub fn danger(&self, room: Pos) -> f64 {
        let deadly = self.pit[room] + self.wumpus[room];
        deadly / (deadly + self.harmless[room])
    }

    /// The chance that the Wumpus is in one of some rooms. Both sums go in one order, so that a certainty is exactly 1.
    pub fn hit_chance(&self, rooms: &[Pos]) -> f64 {
        let among = self.wumpus.size().cells().filter(|room| rooms.contains(room));
        among.map(|room| self.wumpus[room]).sum::<f64>() / self.wumpus.values().iter().sum::<f64>()
    }

    pub fn lairs(&self) -> Vec<Pos> {
        self.wumpus.size().select(&|room| self.wumpus[room] > 0.0)
    }
}

/// Counts with the moss and blood of the explored rooms in `clues`. With a `fatal_miss`, counts
/// only the cases where one more arrow misses those rooms and brings the Wumpus to the hunter.
pub async fn weigh(
    journal: &Journal,
    clues: &[Pos],
    fatal_miss: Option<&[Pos]>,
    budget: &mut Budget,
) -> Option<Weights> {
    Some(count(journal, clues, fatal_miss, None, budget).await?.weights)
}

/// One of the placements that are counted, with a pit or the Wumpus in a room.
pub async fn placement_deadly_at(journal: &Journal, room: Pos, budget: &mut Budget) -> Option<Placement> {
    count(journal, &journal.explored(), None, Some(room), budget).await?.example
}

async fn count<'a>(
    journal: &'a Journal,
    clues: &[Pos],
    fatal_miss: Option<&[Pos]>,
    asked_about: Option<Pos>,
    budget: &'a mut Budget,
) -> Option<Count<'a>> {
    let size = journal.chart.size();
    let pause_at = budget.0.saturating_sub(BETWEEN_PAUSES);
    budget.spend(size.area() * (clues.len() + journal.misses.len()))?;
    let pits = Pits::new(journal, clues, budget)?;
    let awake = size.select(&|room| journal.has_awake_bat(room)).len();
    let mut count = Count {
        journal,
        allowed: allowed_rooms(journal, clues, fatal_miss),
        rooms: journal.chart.rooms(),
        unexplored: size.select(&|room| journal.notes[room].is_none() && journal.chart.is_room(room)),
        sleeping_bats: journal.bats - awake,
        pits,
        decided: Grid::new(size, None),
        weights: Weights {
            total: 0.0,
            pit: Grid::new(size, 0.0),
            wumpus: Grid::new(size, 0.0),
            harmless: Grid::new(size, 0.0),
        },
        pause_at,
        budget,
        asked_about,
        example: None,
    };
    for room in count.rooms.clone() {
        if count.allowed[0][room] && !count.had_known_bat(room, 0) {
            count.decided[room] = Some(Decision::Clear);
            count.follow(0, room, 1.0).await?;
            count.decided[room] = None;
        }
    }
    Some(count)
}

/// The rooms that the Wumpus may have been in at the start, and after each miss.
fn allowed_rooms(journal: &Journal, clues: &[Pos], fatal_miss: Option<&[Pos]>) -> Vec<Grid<bool>> {
    let size = journal.chart.size();
    let mut by_misses = vec![Grid::new(size, true); journal.misses.len() + 1];
    for check in &journal.blood_checks {
        let allowed = &mut by_misses[usize::from(check.misses)];
        allowed[check.room] = false;
        if clues.contains(&check.room) {
            let mut is_near = Grid::new(size, false);
            for room in journal.chart.near(check.room) {
                is_near[room] = true;
            }
            for room in size.cells() {
                allowed[room] &= is_near[room] == check.blood;
            }
        }
    }
    let arrows = journal.misses.iter().map(Vec::as_slice).chain(fatal_miss);
    for (allowed, missed) in by_misses.iter_mut().zip(arrows) {
        for &room in missed {
            allowed[room] = false;
        }
    }
    if fatal_miss.is_some() {
        let mut with_hunter = Grid::new(size, false);
        with_hunter[journal.hero] = true;
        by_misses.push(with_hunter);
    }
    // A trail that cannot go on need not be started.
    for later in (1..by_misses.len()).rev() {
        for room in journal.chart.rooms() {
            let allowed = &by_misses[later];
            let goes_on = allowed[room] || journal.chart.next_to(room).into_iter().any(|next| allowed[next]);
            by_misses[later - 1][room] &= goes_on;
        }
    }
    by_misses
}

/// What a trail takes a room to hold.
#[derive(Clone, Copy, PartialEq)]
enum Decision {
    Clear,
    /// A pit or a sleeping bat.
    Blocked,
}

struct Count<'a> {
    journal: &'a Journal,
    /// Where the clues allow the Wumpus, after each number of misses.
    allowed: Vec<Grid<bool>>,
    rooms: Vec<Pos>,
    unexplored: Vec<Pos>,
    sleeping_bats: usize,
    pits: Pits,
    decided: Grid<Option<Decision>>,
    weights: Weights,
    budget: &'a mut Budget,
    /// What will be left of the budget when the next pause is due.
    pause_at: usize,
    /// A room, and the first placement that is met in which it is deadly.
    asked_about: Option<Pos>,
    example: Option<Placement>,
}

/// The unexplored rooms, sorted by what a trail has decided about them.
#[derive(Default)]
struct Census {
    clear_suspects: u128,
    blocked_suspects: u128,
    /// Blocked rooms that are not remote: bats, unless a layout puts a pit there.
    blocked_near: usize,
    blocked_remote: usize,
    undecided_remote: usize,
    undecided: usize,
}

/// How many pits lie in the remote rooms that a trail has blocked, and in those that it has not decided.
#[derive(Clone, Copy)]
struct RemotePits {
    blocking: usize,
    hidden: usize,
}

/// A room's weight, split by whether it holds a pit.
#[derive(Clone, Copy, Default)]
struct Split {
    no_pit: f64,
    pit: f64,
}

impl Split {
    /// Adds a weight, for any one of `rooms` rooms that hold `pits` pits between them.
    fn add_share(&mut self, weight: f64, pits: usize, rooms: usize) {
        if weight > 0.0 && rooms > 0 {
            self.no_pit += weight * (rooms - pits) as f64 / rooms as f64;
            self.pit += weight * pits as f64 / rooms as f64;
        }
    }
}

impl Count<'_> {
    fn had_known_bat(&self, room: Pos, misses: usize) -> bool {
        match self.journal.notes[room].map(|note| note.bat) {
            Some(Bat::Awake) => true,
            Some(Bat::Left(after)) => usize::from(after) >= misses,
            _ => false,
        }
    }

    /// Follows every trail on from a Wumpus that is in `room` after `misses` misses.
    async fn follow(&mut self, misses: usize, room: Pos, chance: f64) -> Option<()> {
        if self.budget.0 < self.pause_at {
            self.pause_at = self.budget.0.saturating_sub(BETWEEN_PAUSES);
            pause().await;
        }
        if misses + 1 == self.allowed.len() {
            return self.tally(room, chance);
        }
        self.budget.spend(40)?;
        let mut refuges = self.journal.chart.next_to(room);
        // The Wumpus's choice depends on which of these are blocked, so each is first tried both ways.
        let is_undecided = |room: Pos| self.decided[room].is_none() && self.journal.notes[room].is_none();
        if let Some(next) = refuges.iter().copied().find(|&next| is_undecided(next)) {
            for choice in [Decision::Clear, Decision::Blocked] {
                self.decided[next] = Some(choice);
                Box::pin(self.follow(misses, room, chance)).await?;
            }
            self.decided[next] = None;
            return Some(());
        }
        refuges.retain(|&next| {
            self.decided[next] != Some(Decision::Blocked) && !self.had_known_bat(next, misses + 1)
        });
        if refuges.is_empty() {
            refuges.push(room);
        }
        for &next in &refuges {
            if self.allowed[misses + 1][next] {
                Box::pin(self.follow(misses + 1, next, chance / refuges.len() as f64)).await?;
            }
        }
        Some(())
    }

    fn census(&self) -> Census {
        let mut census = Census::default();
        for &room in &self.unexplored {
            let site = self.pits.site[room];
            let bit = if let Site::Suspect(bit) = site { 1 << bit } else { 0 };
            match self.decided[room] {
                Some(Decision::Clear) => census.clear_suspects |= bit,
                Some(Decision::Blocked) if site == Site::Remote => census.blocked_remote += 1,
                Some(Decision::Blocked) => {
                    census.blocked_suspects |= bit;
                    census.blocked_near += 1;
                }
                None => {
                    census.undecided += 1;
                    census.undecided_remote += usize::from(site == Site::Remote);
                }
            }
        }
        census
    }

    /// Adds every placement of pits and bats that agrees with a finished trail.
    fn tally(&mut self, wumpus: Pos, chance: f64) -> Option<()> {
        self.budget.spend(self.rooms.len())?;
        let census = self.census();
        let mut total = 0.0;
        // For any one remote room that is blocked, for any one that is undecided, and for each suspect.
        let mut if_blocked = Split::default();
        let mut if_undecided = Split::default();
        let mut if_suspect = vec![Split::default(); self.pits.suspects.len()];
        for &layout in self.pits.layouts.iter().filter(|&layout| layout & census.clear_suspects == 0) {
            self.budget.spend(8 + if_suspect.len())?;
            let spare = self.journal.pits - layout.count_ones() as usize;
            let explained = (layout & census.blocked_suspects).count_ones() as usize;
            let mut weight = 0.0;
            for blocking in 0..=spare.min(census.blocked_remote) {
                let remote = RemotePits { blocking, hidden: spare - blocking };
                let ways = chance * self.ways(&census, explained, remote);
                weight += ways;
                if let Some(room) = self.asked_about
                    && ways > 0.0
                    && self.example.is_none()
                {
                    self.example = self.example_at(room, wumpus, layout, remote);
                }
                if_blocked.add_share(ways, remote.blocking, census.blocked_remote);
                if_undecided.add_share(ways, remote.hidden, census.undecided_remote);
            }
            total += weight;
            for (bit, split) in if_suspect.iter_mut().enumerate() {
                if has_pit(layout, bit) {
                    split.pit += weight;
                } else {
                    split.no_pit += weight;
                }
            }
        }
        self.weights.total += total;
        self.weights.wumpus[wumpus] += total;
        for &room in self.rooms.iter().filter(|&&room| room != wumpus) {
            let split = match (self.pits.site[room], self.decided[room]) {
                (Site::Suspect(bit), _) => if_suspect[usize::from(bit)],
                (Site::Remote, Some(Decision::Blocked)) => if_blocked,
                (Site::Remote, None) => if_undecided,
                _ => Split { no_pit: total, pit: 0.0 },
            };
            self.weights.harmless[room] += split.no_pit;
            self.weights.pit[room] += split.pit;
        }
        Some(())
    }

    /// Finishes a layout with its remote pits, if that can make a room deadly.
    fn example_at(&self, room: Pos, wumpus: Pos, layout: u128, remote: RemotePits) -> Option<Placement> {
        let mut pits = Vec::new();
        for (bit, &suspect) in self.pits.suspects.iter().enumerate() {
            if has_pit(layout, bit) {
                merge(&mut pits, &[suspect]);
            }
        }
        for (decision, count) in [(Some(Decision::Blocked), remote.blocking), (None, remote.hidden)] {
            let mut sites = self.unexplored.clone();
            sites.retain(|&site| self.pits.site[site] == Site::Remote && self.decided[site] == decision);
            // The room itself comes first, so that it gets a pit if it can.
            sites.sort_by_key(|&site| site != room);
            sites.truncate(count);
            merge(&mut pits, &sites);
        }
        (wumpus == room || pits.contains(&room)).then_some(Placement { pits, wumpus })
    }

    /// The ways to finish a layout whose pits already fill `explained` blocked rooms, by placing the
    /// remote pits and then the bats. Each blocked room with no pit needs a bat.
    fn ways(&self, census: &Census, explained: usize, RemotePits { blocking, hidden }: RemotePits) -> f64 {
        let blocking_bats = census.blocked_near - explained + census.blocked_remote - blocking;
        let undecided_pits = self.journal.pits - explained - blocking;
        match (self.sleeping_bats.checked_sub(blocking_bats), census.undecided.checked_sub(undecided_pits)) {
            (Some(bats), Some(rooms)) => {
                choose(census.blocked_remote, blocking)
                    * choose(census.undecided_remote, hidden)
                    * choose(rooms, bats)
            }
            _ => 0.0,
        }
    }
}

/// Whether a layout has a pit in the suspect room with some bit.
fn has_pit(layout: u128, bit: usize) -> bool {
    (layout >> bit) & 1 == 1
}
