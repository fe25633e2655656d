//! The search over steps, stays and the spray.
//!
//! It keeps a queue of positions, takes out the most promising, and adds each position that a move
//! from there survives to, unless it has been seen. It runs in one of two orders. Fewest bugs first
//! finds some win quickly. Fewest moves first is a breadth-first search, so its first win is a
//! shortest one. No move that survives is left out, so an empty queue proves that there is no win
//! without a teleport. A search that runs out of budget says so, and claims nothing.
//!
//! With no walls, a bug never loses ground and the hero must run out of board, so no position recurs.
//! With walls one can, and only a shortest line is sure to lead anywhere. Positions are taken in an order that does not depend on where the search began.
//! So from any position on a winning line, the same search does no more work than it did from the
//! start: a win that the coach has found once is never lost to the budget by following it.

use super::arena::{Arena, Snapshot};
use super::chase::Chase;
use super::settings::STANDARD;
use crate::model::action::{Action, Ending};
use crate::model::advice::Outlook;
use crate::model::work::{Budget, pause};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A millisecond or two of the budget.
const BETWEEN_PAUSES: usize = 100_000;

#[derive(Clone, Copy)]
pub enum Effort {
    /// Enough to accept most deals. One that needs more is simply passed over.
    Quick,
    /// For a shorter win than one that is known.
    Shorten,
    Full,
}

impl Effort {
    /// In positions, each weighted by the pieces on it: see [`Snapshot::cost`].
    fn allowance(self, chase: &Chase) -> Budget {
        // Boards of the standard size are searched to the end.
        let full = if chase.size.area() <= STANDARD.area() { 40_000_000 } else { 1_500_000 };
        Budget(match self {
            Self::Quick => 150_000,
            // Pushing makes for far more positions.
            Self::Shorten if chase.can_push => 1_000_000,
            Self::Shorten | Self::Full => full,
        })
    }
}

/// The best line found: to a win, or else to the best place to teleport from.
pub struct Plan {
    pub outlook: Outlook,
    pub line: Vec<Action>,
}

impl Plan {
    fn win(line: Vec<Action>, exact: bool) -> Self {
        Self { outlook: Outlook::Win { par: line.len(), exact }, line }
    }
}

/// Whether a win with no teleport exists, or `None` past the budget.
pub async fn winnable(chase: &Chase, effort: Effort, budget: &mut Budget) -> Option<bool> {
    if let Some(ending) = chase.ending {
        return Some(ending == Ending::Cleared);
    }
    match Search::new(chase, Order::FewestBugs).run(effort, budget).await {
        Outcome::Win(_) => Some(true),
        Outcome::Exhausted => Some(false),
        Outcome::OutOfBudget => None,
    }
}

/// Looks for any win, and then for a shortest one.
pub async fn plan(chase: &Chase, budget: &mut Budget) -> Plan {
    let mut greedy = Search::new(chase, Order::FewestBugs);
    let any_win = greedy.run(Effort::Full, budget).await;
    if let Outcome::Exhausted = any_win {
        // A roundabout line could lead back here from its next position, and so never be finished.
        if chase.has_walls() {
            greedy = Search::new(chase, Order::FewestMoves);
            greedy.run(Effort::Full, budget).await;
        }
        return Plan { outlook: Outlook::NeedsLuck, line: greedy.line_to_best_teleport().await };
    }
    let shortest_win = Search::new(chase, Order::FewestMoves).run(Effort::Shorten, budget).await;
    if let Outcome::Win(line) = shortest_win {
        return Plan::win(line, true);
    }
    if let Outcome::Win(line) = any_win {
        return Plan::win(line, false);
    }
    Plan { outlook: Outlook::Unknown, line: greedy.line_to_best_teleport().await }
}

/// A shortest win, or else some win, if the search that is asked for finds one within the budget.
pub async fn winning_line(chase: &Chase, order: Order, budget: &mut Budget) -> Option<Vec<Action>> {
    match Search::new(chase, order).run(Effort::Full, budget).await {
        Outcome::Win(line) => Some(line),
        Outcome::Exhausted | Outcome::OutOfBudget => None,
    }
}

/// A position that can be reached without being caught.
#[derive(Default)]
pub struct Position {
    pub bugs: usize,
    /// The fewest moves that lead to it.
    pub depth: usize,
    /// Each move that survives, and the position that it leads to.
    pub moves: Vec<(Action, usize)>,
}

/// Every such position, from this one outward. `None` past the budget.
pub async fn map(chase: &Chase, budget: &mut Budget) -> Option<Vec<Position>> {
    let mut search = Search::new(chase, Order::FewestMoves);
    search.map = Some(vec![Position { bugs: chase.bugs.len(), ..Position::default() }]);
    match search.run(Effort::Full, budget).await {
        Outcome::OutOfBudget => None,
        Outcome::Win(_) | Outcome::Exhausted => search.map,
    }
}

/// How a search ended.
enum Outcome {
    Win(Vec<Action>),
    /// Every position has been looked at.
    Exhausted,
    OutOfBudget,
}

#[derive(Clone, Copy)]
pub enum Order {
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
    snapshot: Snapshot,
}

struct Search<'a> {
    root: &'a Chase,
    order: Order,
    arena: Arena,
    nodes: Vec<Node>,
    /// The nodes to look at, by priority and then by index, least first.
    queue: BinaryHeap<Reverse<(u64, usize)>>,
    /// Each position's hash, and its place among the nodes.
    seen: FxHashMap<u64, u32>,
    /// With a map to fill, the search goes on past every win.
    map: Option<Vec<Position>>,
}

impl<'a> Search<'a> {
    fn new(root: &'a Chase, order: Order) -> Self {
        let (arena, snapshot) = Arena::new(root);
        let nodes = vec![Node { parent: 0, action: Action::Stay, depth: 0, snapshot }];
        let queue = BinaryHeap::from([Reverse((0, 0))]);
        let seen = FxHashMap::from_iter([(arena.hash(snapshot), 0)]);
        Self { root, order, arena, nodes, queue, seen, map: None }
    }

    async fn run(&mut self, effort: Effort, budget: &mut Budget) -> Outcome {
        let mut allowance = effort.allowance(self.root);
        let mut until_pause = Budget(BETWEEN_PAUSES);
        while let Some(Reverse((_, index))) = self.queue.pop() {
            let Node { snapshot, depth, .. } = self.nodes[index];
            self.arena.place_heaps(snapshot);
            let mut cost = snapshot.cost();
            for (action, hero) in self.arena.candidates(snapshot).into_iter().flatten() {
                cost += snapshot.cost();
                let Some(next) = self.arena.after(snapshot, action, hero) else { continue };
                let child = self.add(Node { parent: index, action, depth: depth + 1, snapshot: next });
                if let Some(map) = &mut self.map {
                    map.resize_with(self.nodes.len(), Position::default);
                    map[child].bugs = next.bug_count();
                    map[child].depth = self.nodes[child].depth.into();
                    map[index].moves.push((action, child));
                } else if next.bug_count() == 0 {
                    return Outcome::Win(self.line_to(child));
                }
            }
            self.arena.lift_heaps(snapshot);
            if budget.spend(cost).is_none() || allowance.spend(cost).is_none() {
                return Outcome::OutOfBudget;
            }
            if until_pause.spend(cost).is_none() {
                until_pause = Budget(BETWEEN_PAUSES);
                pause().await;
            }
        }
        Outcome::Exhausted
    }

    /// Queues a position unless it has been seen or is won, and says which node it is.
    fn add(&mut self, node: Node) -> usize {
        let hash = self.arena.hash(node.snapshot);
        let index = *self.seen.entry(hash).or_insert(self.nodes.len() as u32) as usize;
        let was_seen = index < self.nodes.len();
        if was_seen {
            self.arena.discard(node.snapshot);
            return index;
        }
        if node.snapshot.bug_count() > 0 {
            self.queue.push(Reverse((self.priority(node, hash), index)));
        }
        self.nodes.push(node);
        index
    }

    /// Packs two measures into one number, and then half of the hash to settle ties.
    fn priority(&self, node: Node, hash: u64) -> u64 {
        let bugs = node.snapshot.bug_count() as u64;
        let rank = match self.order {
            // Closing in first keeps the line short.
            Order::FewestBugs => (bugs << 18) | self.arena.total_distance(node.snapshot),
            Order::FewestMoves => (u64::from(node.depth) << 18) | bugs,
        };
        (rank << 32) | (hash >> 32)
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
        let nodes_between_pauses = BETWEEN_PAUSES / (10 * self.nodes[0].snapshot.cost()) + 1;
        // Where all is lost, go on for as long as there is a safe move, unless that could be for ever.
        let runs_out = !self.root.has_walls();
        let mut best = 0;
        let mut best_chance = 0.0;
        for index in 0..self.nodes.len() {
            if (index + 1).is_multiple_of(nodes_between_pauses) {
                pause().await;
            }
            let beats_best = |chance: f64| chance > best_chance || (best_chance == 0.0 && runs_out);
            let snapshot = self.nodes[index].snapshot;
            let prospects = prospects(snapshot.bug_count(), self.arena.heap_count(snapshot), snapshot.spray);
            // Survival is the costly part, and can only lower the chance.
            if !beats_best(prospects) {
                continue;
            }
            let chance = prospects * self.arena.teleport_survival(snapshot);
            if beats_best(chance) {
                best = index;
                best_chance = chance;
            }
        }
        self.line_to(best)
    }
}

/// A rough chance of winning the round once a teleport has been survived. It only has to settle
/// near ties: on the robots benchmark, finer estimates and trial landings gain nothing.
fn prospects(bugs: usize, rubble: usize, spray: bool) -> f64 {
    if spray {
        1.0 / (1.0 + 0.002 * bugs as f64)
    } else if bugs == 1 && rubble == 0 {
        0.0
    } else {
        0.98 / (1.0 + 0.003 * bugs as f64)
    }
}
