//! The search over steps, stays and the spray.
//!
//! A bug never loses ground and the hero must run out of board, so no position recurs and every
//! search ends. Positions are taken in an order that does not depend on where the search began.
//! So from any position on a winning line, the same search does no more work than it did from the
//! start: a win that the coach has found once is never lost to the budget by following it.

use super::arena::{Arena, Layout};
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
    Glance,
    /// For a shorter win than one that is known.
    Polish,
    Full,
}

impl Effort {
    /// In positions, each weighted by the pieces on it: see [`Layout::cost`].
    fn allowance(self, chase: &Chase) -> Budget {
        Budget(match self {
            Self::Glance => 150_000,
            // Pushing makes for far more positions.
            Self::Polish if chase.can_push => 1_000_000,
            // Boards of the standard size are searched to the end.
            _ if chase.size.area() <= STANDARD.area() => 40_000_000,
            _ => 1_500_000,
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
        _ => match (Search::new(chase, Order::FewestMoves).run(Effort::Polish, budget).await, found) {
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
    /// Each move that survives, and the position that it leads to.
    pub moves: Vec<(Action, usize)>,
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
    layout: Layout,
}

struct Search<'a> {
    root: &'a Chase,
    order: Order,
    arena: Arena,
    nodes: Vec<Node>,
    queue: BinaryHeap<Reverse<(u64, usize)>>,
    /// Each position's digest, and its place among the nodes.
    seen: FxHashMap<u64, u32>,
    /// With a map to fill, the search goes on past every win.
    map: Option<Vec<Position>>,
}

impl<'a> Search<'a> {
    fn new(root: &'a Chase, order: Order) -> Self {
        let ((arena, layout), mut queue) = (Arena::new(root), BinaryHeap::new());
        queue.push(Reverse((0, 0)));
        let nodes = vec![Node { parent: 0, action: Action::Stay, depth: 0, layout }];
        Self { root, order, arena, nodes, queue, seen: FxHashMap::default(), map: None }
    }

    /// A winning line, or `Some(None)` when there is none, or `None` past the budget.
    async fn run(&mut self, effort: Effort, budget: &mut Budget) -> Option<Option<Vec<Action>>> {
        let (mut allowance, mut stint) = (effort.allowance(self.root), Budget(BETWEEN_PAUSES));
        while let Some(Reverse((_, index))) = self.queue.pop() {
            let Node { layout, depth, .. } = self.nodes[index];
            self.arena.lay(layout, true);
            let mut cost = layout.cost();
            for (action, hero) in self.arena.candidates(layout).into_iter().flatten() {
                cost += layout.cost();
                let Some(next) = self.arena.after(layout, action, hero) else { continue };
                let child = self.add(Node { parent: index, action, depth: depth + 1, layout: next });
                if let Some(map) = &mut self.map {
                    map.resize_with(self.nodes.len(), Position::default);
                    (map[child].bugs, map[child].depth) = (next.bug_count(), self.nodes[child].depth.into());
                    map[index].moves.push((action, child));
                } else if next.bug_count() == 0 {
                    return Some(Some(self.line_to(child)));
                }
            }
            self.arena.lay(layout, false);
            budget.spend(cost).and(allowance.spend(cost))?;
            if stint.spend(cost).is_none() {
                stint = Budget(BETWEEN_PAUSES);
                pause().await;
            }
        }
        Some(None)
    }

    /// Queues a position unless it has been seen or is won, and says which node it is.
    fn add(&mut self, node: Node) -> usize {
        let digest = self.arena.digest(node.layout);
        let index = *self.seen.entry(digest).or_insert(self.nodes.len() as u32) as usize;
        if index < self.nodes.len() {
            self.arena.discard(node.layout);
            return index;
        }
        let bugs = node.layout.bug_count() as u64;
        let rank = match self.order {
            // Closing in first keeps the line short.
            Order::FewestBugs => bugs << 18 | self.arena.gaps(node.layout),
            Order::FewestMoves => u64::from(node.depth) << 18 | bugs,
        };
        if bugs > 0 {
            self.queue.push(Reverse((rank << 32 | digest >> 32, index)));
        }
        self.nodes.push(node);
        index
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
            let layout = self.nodes[index].layout;
            if (index + 1).is_multiple_of(BETWEEN_PAUSES / (10 * self.nodes[0].layout.cost()) + 1) {
                pause().await;
            }
            let prospects = prospects(layout.bug_count(), self.arena.heap_count(layout), layout.spray);
            // Where all is lost, go on for as long as there is a safe move.
            let beats = |chance: f64| chance > best_chance || best_chance == 0.0;
            if beats(prospects) {
                let chance = prospects * self.arena.teleport_survival(layout);
                if beats(chance) {
                    (best, best_chance) = (index, chance);
                }
            }
        }
        self.line_to(best)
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
