//! The search over steps, stays and the spray.
//!
//! A bug never loses ground and the hero must run out of board, so no position recurs and every
//! search ends. Positions are taken in an order that does not depend on where the search began.
//! So from any position on a winning line, the same search does no more work than it did from the
//! start: a win that the coach has found once is never lost to the budget by following it.

use super::rules::Chase;
use super::settings::{SPRAY, STANDARD};
use crate::games::toolkit::scramble;
use crate::model::action::{Action, Ending};
use crate::model::advice::Outlook;
use crate::model::grid::{Dir, Pos};
use crate::model::work::{Budget, pause};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A millisecond or two of the budget.
const BETWEEN_PAUSES: usize = 100_000;

#[derive(Clone, Copy)]
pub enum Effort {
    /// Enough to accept most deals. One that needs more is simply passed over.
    Glance,
    Full,
}

impl Effort {
    /// In positions, each weighted by the pieces on it: see [`Search::cost`].
    fn allowance(self, chase: &Chase) -> Budget {
        Budget(match self {
            Self::Glance => 150_000,
            // Boards of the standard size are searched to the end.
            Self::Full if chase.size.area() <= STANDARD.area() => 40_000_000,
            Self::Full => 1_500_000,
        })
    }
}

/// The best line found: to a win, or else to the best place to teleport from.
pub struct Plan {
    pub outlook: Outlook,
    pub line: Vec<Action>,
}

/// Whether a win with no teleport exists, or `None` past the budget.
pub async fn winnable(chase: &Chase, effort: Effort, budget: &mut Budget) -> Option<bool> {
    match chase.ending {
        Some(ending) => Some(ending == Ending::Cleared),
        None => Search::new(chase, Order::FewestBugs).run(effort, budget).await.map(|win| win.is_some()),
    }
}

pub async fn plan(chase: &Chase, budget: &mut Budget) -> Plan {
    let mut greedy = Search::new(chase, Order::FewestBugs);
    let found = greedy.run(Effort::Full, budget).await;
    let win = |line: Vec<Action>, exact| Plan { outlook: Outlook::Win { par: line.len(), exact }, line };
    let outlook = match found {
        Some(None) => Outlook::NeedsLuck,
        _ => match (Search::new(chase, Order::FewestMoves).run(Effort::Full, budget).await, found) {
            (Some(Some(shortest)), _) => return win(shortest, true),
            (_, Some(Some(line))) => return win(line, false),
            _ => Outlook::Unknown,
        },
    };
    Plan { outlook, line: greedy.line_to_best_teleport().await }
}

/// A position that can be reached without being caught.
#[derive(Default)]
pub struct Position {
    pub bugs: usize,
    /// The fewest moves that lead to it.
    pub depth: usize,
    /// Each move that survives: whether it is the spray, and the position that it leads to.
    pub moves: Vec<(bool, usize)>,
}

/// Every such position, from this one outward. `None` past the budget.
pub async fn map(chase: &Chase, budget: &mut Budget) -> Option<Vec<Position>> {
    let mut search = Search::new(chase, Order::FewestMoves);
    search.map = Some(vec![Position { bugs: chase.bugs.len(), ..Position::default() }]);
    search.run(Effort::Full, budget).await?;
    search.map
}

#[derive(Clone, Copy)]
enum Order {
    /// Finds some win quickly.
    FewestBugs,
    /// Finds a shortest win.
    FewestMoves,
}

#[derive(Clone, Copy)]
struct Node {
    parent: usize,
    action: Action,
    depth: u16,
    hero: Pos,
    spray: bool,
    /// `pieces[start..split]` are the bugs, and `pieces[split..end]` the rubble made on the way.
    start: usize,
    split: usize,
    end: usize,
}

/// A scratch byte for each cell of the largest board: [`RUBBLE`], or a count of bugs.
type Floor = [u8; 64 * 32];
const RUBBLE: u8 = 0x80;

fn slot(at: Pos) -> usize {
    usize::from(at.y & 31) << 6 | usize::from(at.x & 63)
}

fn digest(cells: &[Pos], kind: u64) -> u64 {
    cells.iter().fold(0, |sum, &at| sum.wrapping_add(scramble(slot(at) as u64 * 4 + kind)))
}

struct Search<'a> {
    root: &'a Chase,
    order: Order,
    nodes: Vec<Node>,
    /// The pieces of every node in one list, which spares an allocation for each.
    pieces: Vec<Pos>,
    queue: BinaryHeap<Reverse<(u64, usize)>>,
    /// Each position's digest, and its place among the nodes.
    seen: FxHashMap<u64, u32>,
    floor: Floor,
    old_rubble: usize,
    old_rubble_digest: u64,
    /// With a map to fill, the search goes on past every win.
    map: Option<Vec<Position>>,
}

impl<'a> Search<'a> {
    fn new(root: &'a Chase, order: Order) -> Self {
        let end = root.bugs.len();
        let (hero, spray) = (root.hero, root.spray);
        let first =
            Node { parent: 0, action: Action::Stay, depth: 0, hero, spray, start: 0, split: end, end };
        let rubble = root.rubble.find(true);
        let mut floor = [0; _];
        for &at in &rubble {
            floor[slot(at)] = RUBBLE;
        }
        let mut queue = BinaryHeap::new();
        queue.push(Reverse((0, 0)));
        let (nodes, pieces) = (vec![first], root.bugs.clone());
        Self {
            root,
            order,
            nodes,
            pieces,
            queue,
            seen: FxHashMap::default(),
            floor,
            map: None,
            old_rubble: rubble.len(),
            old_rubble_digest: digest(&rubble, 3),
        }
    }

    /// A winning line, or `Some(None)` when there is none, or `None` past the budget.
    async fn run(&mut self, effort: Effort, budget: &mut Budget) -> Option<Option<Vec<Action>>> {
        let (mut allowance, mut stint) = (effort.allowance(self.root), Budget(BETWEEN_PAUSES));
        while let Some(Reverse((_, index))) = self.queue.pop() {
            let node = self.nodes[index];
            self.lay_rubble(node, RUBBLE);
            let danger = self.danger_around(node);
            let mut cost = Self::cost(node);
            for (action, hero) in self.safe_moves(node, danger).into_iter().flatten() {
                cost += Self::cost(node);
                let child = self.add_child(index, action, hero);
                let bugs = self.nodes[child].split - self.nodes[child].start;
                if let Some(map) = &mut self.map {
                    map.resize_with(self.nodes.len(), Position::default);
                    (map[child].bugs, map[child].depth) = (bugs, self.nodes[child].depth.into());
                    map[index].moves.push((action == SPRAY, child));
                } else if bugs == 0 {
                    return Some(Some(self.line_to(child)));
                }
            }
            self.lay_rubble(node, 0);
            budget.spend(cost).and(allowance.spend(cost))?;
            if stint.spend(cost).is_none() {
                stint = Budget(BETWEEN_PAUSES);
                pause().await;
            }
        }
        Some(None)
    }

    /// A crowded position costs more of the budget, so that its time is bounded on any board.
    fn cost(node: Node) -> usize {
        12 + node.end - node.start
    }

    fn lay_rubble(&mut self, node: Node, value: u8) {
        for &at in &self.pieces[node.split..node.end] {
            self.floor[slot(at)] = value;
        }
    }

    /// A bit for each cell of the 7×7 square round the hero that a bug can reach.
    fn danger_around(&self, node: Node) -> u64 {
        const THREE_BY_THREE: u64 = 0x07_07_07;
        let near = self.pieces[node.start..node.split].iter().filter(|bug| bug.distance(node.hero) <= 2);
        near.fold(0, |danger, bug| {
            danger | THREE_BY_THREE << ((bug.y + 2 - node.hero.y) * 8 + bug.x + 2 - node.hero.x)
        })
    }

    fn safe_moves(&self, node: Node, danger: u64) -> [Option<(Action, Pos)>; 9] {
        let is_safe = |to: Pos| danger >> ((to.y + 3 - node.hero.y) * 8 + to.x + 3 - node.hero.x) & 1 == 0;
        let mut moves = [None; 9];
        if is_safe(node.hero) {
            moves[0] = Some((Action::Stay, node.hero));
        } else if node.spray {
            moves[0] = Some((SPRAY, node.hero));
        }
        for (place, dir) in moves[1..].iter_mut().zip(Dir::ALL) {
            let to =
                self.root.size.step(node.hero, dir).filter(|&to| is_safe(to) && self.floor[slot(to)] == 0);
            *place = to.map(|to| (Action::Step(dir), to));
        }
        moves
    }

    /// Queues the position after a safe move unless it has been seen or is won, and says which node it is.
    fn add_child(&mut self, parent: usize, action: Action, hero: Pos) -> usize {
        let from = self.nodes[parent];
        let start = self.pieces.len();
        let split = self.push_pieces_after(from, hero);
        let spray = from.spray && action != SPRAY;
        let child =
            Node { parent, action, depth: from.depth + 1, hero, spray, start, split, end: self.pieces.len() };
        let key = self.key(child);
        let index = *self.seen.entry(key).or_insert(self.nodes.len() as u32) as usize;
        if index < self.nodes.len() {
            self.pieces.truncate(start);
            return index;
        }
        let bugs = (split - start) as u64;
        let rank = match self.order {
            // Closing in first keeps the line short.
            Order::FewestBugs => {
                let gaps = self.pieces[start..split].iter().map(|bug| u64::from(bug.distance(hero)));
                bugs << 18 | gaps.sum::<u64>()
            }
            Order::FewestMoves => u64::from(child.depth) << 18 | bugs,
        };
        if bugs > 0 {
            self.queue.push(Reverse((rank << 32 | key >> 32, index)));
        }
        self.nodes.push(child);
        index
    }

    /// Appends the surviving bugs and then the rubble, and returns where the bugs end.
    fn push_pieces_after(&mut self, from: Node, hero: Pos) -> usize {
        let (pieces, floor) = (&mut self.pieces, &mut self.floor);
        let start = pieces.len();
        pieces.extend_from_within(from.start..from.split);
        let moved = &mut pieces[start..];
        for bug in moved.iter_mut() {
            *bug = bug.toward(hero);
            floor[slot(*bug)] += 1;
        }
        // The move is safe, so a bug that would land on the hero is one that was sprayed.
        floor[slot(hero)] = 0;
        // Bugs can only meet in the hero's row or column.
        let mut heaps = [hero; 64 + 32];
        let (mut survivors, mut crashes) = (0, 0);
        for index in 0..moved.len() {
            let at = moved[index];
            match floor[slot(at)] {
                1 => (moved[survivors], survivors) = (at, survivors + 1),
                2..RUBBLE => (heaps[crashes], crashes) = (at, crashes + 1),
                _ => {}
            }
            floor[slot(at)] &= RUBBLE;
        }
        pieces.truncate(start + survivors);
        pieces.extend_from_within(from.split..from.end);
        pieces.extend_from_slice(&heaps[..crashes]);
        start + survivors
    }

    /// A 64-bit digest of a position. Two positions of one search sharing it is too rare to matter.
    /// It settles ties in the order, so it must cover the old rubble too.
    fn key(&self, node: Node) -> u64 {
        digest(&[node.hero], node.spray.into())
            ^ digest(&self.pieces[node.start..node.split], 2)
            ^ digest(&self.pieces[node.split..node.end], 3).wrapping_add(self.old_rubble_digest)
    }

    fn line_to(&self, mut index: usize) -> Vec<Action> {
        let mut line = Vec::new();
        while index > 0 {
            line.insert(0, self.nodes[index].action);
            index = self.nodes[index].parent;
        }
        line
    }

    /// Weighs teleporting now against every way of stalling that the search has met.
    async fn line_to_best_teleport(&mut self) -> Vec<Action> {
        let (mut best, mut best_chance) = (0, 0.0);
        for index in 0..self.nodes.len() {
            let node = self.nodes[index];
            if (index + 1).is_multiple_of(BETWEEN_PAUSES / (10 * Self::cost(self.nodes[0])) + 1) {
                pause().await;
            }
            let rubble = self.old_rubble + node.end - node.split;
            let prospects = prospects(node.split - node.start, rubble, node.spray);
            // Where all is lost, go on for as long as there is a safe move.
            let beats = |chance: f64| chance > best_chance || best_chance == 0.0;
            if beats(prospects) {
                let chance = prospects * self.teleport_survival(node, rubble);
                if beats(chance) {
                    (best, best_chance) = (index, chance);
                }
            }
        }
        self.line_to(best)
    }

    fn teleport_survival(&mut self, node: Node, rubble: usize) -> f64 {
        self.lay_rubble(node, RUBBLE);
        let (size, bugs) = (self.root.size, &self.pieces[node.start..node.split]);
        let mut covered = 0;
        for mark in [1, 0] {
            for &bug in bugs {
                for y in bug.y.saturating_sub(1)..size.height.min(bug.y + 2) {
                    for x in bug.x.saturating_sub(1)..size.width.min(bug.x + 2) {
                        let cell = &mut self.floor[slot(Pos::new(x, y))];
                        covered += usize::from(*cell == 0 && mark == 1);
                        *cell = *cell & RUBBLE | mark;
                    }
                }
            }
        }
        let open = size.area() - rubble;
        let survival = (open - covered) as f64 / (open - bugs.len()) as f64;
        self.lay_rubble(node, 0);
        survival
    }
}

/// A rough chance of winning the round once a teleport has been survived. It only has to settle
/// near ties: on the robots benchmark, finer estimates and trial landings gain nothing.
fn prospects(bugs: usize, rubble: usize, spray: bool) -> f64 {
    match (bugs, rubble, spray) {
        (1, 0, false) => 0.0,
        (.., true) => 1.0 / (1.0 + 0.002 * bugs as f64),
        (.., false) => 0.98 / (1.0 + 0.003 * bugs as f64),
    }
}
