//! Exact odds, by counting the placements of pits, bats and Wumpus that fit the clues.
//!
//! Every starting placement is equally likely. After a miss the Wumpus picks among the rooms next
//! to it that hold no pit and no bat, so each trail it may have taken is followed, deciding those
//! rooms blocked or clear along the way, and weighted by the chance of its choices.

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
    suspect: Option<Pos>,
    budget: &'a mut Budget,
) -> Option<Count<'a>> {
    let size = journal.chart.size();
    let pause_at = budget.0.saturating_sub(BETWEEN_PAUSES);
    budget.spend(size.area() * (clues.len() + journal.misses.len()))?;
    let pits = Pits::new(journal, clues, budget)?;
    let awake = size.select(&|room| journal.has_awake_bat(room)).len();
    let mut count = Count {
        journal,
        haunts: haunts(journal, clues, fatal_miss),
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
        suspect,
        example: None,
    };
    for room in count.rooms.clone() {
        if count.haunts[0][room] && !count.had_known_bat(room, 0) {
            count.decided[room] = Some(Use::Clear);
            count.follow(0, room, 1.0).await?;
            count.decided[room] = None;
        }
    }
    Some(count)
}

/// The rooms that the Wumpus may have been in at the start, and after each miss.
fn haunts(journal: &Journal, clues: &[Pos], fatal_miss: Option<&[Pos]>) -> Vec<Grid<bool>> {
    let size = journal.chart.size();
    let mut haunts = vec![Grid::new(size, true); journal.misses.len() + 1];
    for sniff in &journal.sniffs {
        let haunt = &mut haunts[usize::from(sniff.misses)];
        haunt[sniff.room] = false;
        if clues.contains(&sniff.room) {
            let mut near = Grid::new(size, false);
            journal.chart.near(sniff.room).into_iter().for_each(|room| near[room] = true);
            size.cells().for_each(|room| haunt[room] &= near[room] == sniff.blood);
        }
    }
    for (haunt, missed) in haunts.iter_mut().zip(journal.misses.iter().map(Vec::as_slice).chain(fatal_miss)) {
        missed.iter().for_each(|&room| haunt[room] = false);
    }
    if fatal_miss.is_some() {
        let mut pounce = Grid::new(size, false);
        pounce[journal.hero] = true;
        haunts.push(pounce);
    }
    // A trail that cannot go on need not be started.
    for later in (1..haunts.len()).rev() {
        for room in journal.chart.rooms() {
            let goes_on = haunts[later][room]
                || journal.chart.next_to(room).into_iter().any(|next| haunts[later][next]);
            haunts[later - 1][room] &= goes_on;
        }
    }
    haunts
}

/// What a trail takes a room to hold.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Clear,
    /// A pit or a sleeping bat.
    Blocked,
}

struct Count<'a> {
    journal: &'a Journal,
    haunts: Vec<Grid<bool>>,
    rooms: Vec<Pos>,
    unexplored: Vec<Pos>,
    sleeping_bats: usize,
    pits: Pits,
    decided: Grid<Option<Use>>,
    weights: Weights,
    budget: &'a mut Budget,
    /// What will be left of the budget when the next pause is due.
    pause_at: usize,
    /// A room, and the first placement that is met in which it is deadly.
    suspect: Option<Pos>,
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
        if misses + 1 == self.haunts.len() {
            return self.tally(room, chance);
        }
        self.budget.spend(40)?;
        let mut refuges = self.journal.chart.next_to(room);
        if let Some(&next) =
            refuges.iter().find(|&&next| self.decided[next].is_none() && self.journal.notes[next].is_none())
        {
            for choice in [Use::Clear, Use::Blocked] {
                self.decided[next] = Some(choice);
                Box::pin(self.follow(misses, room, chance)).await?;
            }
            self.decided[next] = None;
            return Some(());
        }
        refuges.retain(|&next| {
            self.decided[next] != Some(Use::Blocked) && !self.had_known_bat(next, misses + 1)
        });
        if refuges.is_empty() {
            refuges.push(room);
        }
        for &next in &refuges {
            if self.haunts[misses + 1][next] {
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
                Some(Use::Clear) => census.clear_suspects |= bit,
                Some(Use::Blocked) if site == Site::Remote => census.blocked_remote += 1,
                Some(Use::Blocked) => {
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
        // Weights without and with a pit, for any one remote room that is blocked or undecided.
        let (mut if_blocked, mut if_undecided) = ([0.0; 2], [0.0; 2]);
        let mut if_suspect = vec![[0.0; 2]; self.pits.suspects.len()];
        for &layout in self.pits.layouts.iter().filter(|&layout| layout & census.clear_suspects == 0) {
            self.budget.spend(8 + if_suspect.len())?;
            let spare = self.journal.pits - layout.count_ones() as usize;
            let explained = (layout & census.blocked_suspects).count_ones() as usize;
            let mut weight = 0.0;
            for blocking in 0..=spare.min(census.blocked_remote) {
                let ways = chance * self.ways(&census, explained, blocking, spare - blocking);
                weight += ways;
                if ways > 0.0 && self.example.is_none() {
                    self.example = self
                        .suspect
                        .and_then(|room| self.example_at(room, wumpus, layout, [blocking, spare - blocking]));
                }
                share(&mut if_blocked, ways, blocking, census.blocked_remote);
                share(&mut if_undecided, ways, spare - blocking, census.undecided_remote);
            }
            total += weight;
            for (bit, sums) in if_suspect.iter_mut().enumerate() {
                sums[(layout >> bit & 1) as usize] += weight;
            }
        }
        self.weights.total += total;
        self.weights.wumpus[wumpus] += total;
        for &room in self.rooms.iter().filter(|&&room| room != wumpus) {
            let [harmless, pit] = match (self.pits.site[room], self.decided[room]) {
                (Site::Suspect(bit), _) => if_suspect[usize::from(bit)],
                (Site::Remote, Some(Use::Blocked)) => if_blocked,
                (Site::Remote, None) => if_undecided,
                _ => [total, 0.0],
            };
            self.weights.harmless[room] += harmless;
            self.weights.pit[room] += pit;
        }
        Some(())
    }

    /// Finishes a layout with so many pits in blocked and in undecided remote rooms, if that can make a room deadly.
    fn example_at(&self, room: Pos, wumpus: Pos, layout: u128, remote: [usize; 2]) -> Option<Placement> {
        let mut pits = Vec::new();
        for (bit, &suspect) in self.pits.suspects.iter().enumerate() {
            merge(&mut pits, &[suspect][..(layout >> bit & 1) as usize]);
        }
        for (decision, count) in [Some(Use::Blocked), None].into_iter().zip(remote) {
            let in_turn = self
                .unexplored
                .iter()
                .filter(|&&other| other == room)
                .chain(self.unexplored.iter().filter(|&&other| other != room));
            let sites = in_turn
                .filter(|&&site| self.pits.site[site] == Site::Remote && self.decided[site] == decision);
            merge(&mut pits, &sites.copied().take(count).collect::<Vec<_>>());
        }
        (wumpus == room || pits.contains(&room)).then_some(Placement { pits, wumpus })
    }

    /// The ways to finish a layout whose pits already fill `explained` blocked rooms, by putting
    /// `blocking` pits in blocked remote rooms, `hidden` pits in undecided ones, and then the bats.
    fn ways(&self, census: &Census, explained: usize, blocking: usize, hidden: usize) -> f64 {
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

/// Splits a weight between no pit and a pit, for one of `rooms` rooms that hold `pits` pits.
fn share(sums: &mut [f64; 2], weight: f64, pits: usize, rooms: usize) {
    if weight > 0.0 && rooms > 0 {
        sums[0] += weight * (rooms - pits) as f64 / rooms as f64;
        sums[1] += weight * pits as f64 / rooms as f64;
    }
}
