//! How deep a round is: its par, how often aimless play wins it, and whether greedy play does.
//!
//! All three are read off the map of every position that the hero can reach alive, so nothing is
//! sampled. The map lists the nearest positions first, so its first win gives the par. The chance of
//! an aimless win from a position is the mean of that chance over its moves, and each position is
//! worked out once. Greedy play is followed down every tie.

use super::chase::Chase;
use super::search::{self, Position};
use super::settings::SPRAY;
use crate::model::action::Action;
use crate::model::work::Budget;

#[derive(Debug, PartialEq)]
pub struct Depth {
    pub par: Option<usize>,
    /// The chance of winning by picking evenly among the moves that do not lose at once.
    pub drift: f64,
    /// Some line wins that always leaves the fewest bugs, and sprays only when it must.
    pub greed_wins: bool,
}

/// For a board on which no position recurs. `None` past the budget.
pub async fn depth(chase: &Chase, budget: &mut Budget) -> Option<Depth> {
    let map = search::map(chase, budget).await?;
    let par = map.iter().find(|position| position.bugs == 0).map(|won| won.depth);
    Some(Depth {
        par,
        drift: drift(&map, 0, &mut vec![None; map.len()]),
        greed_wins: greed_wins(&map, 0, &mut vec![false; map.len()]),
    })
}

/// The chance of an aimless win from one position of the map.
fn drift(map: &[Position], index: usize, cache: &mut [Option<f64>]) -> f64 {
    if let Some(chance) = cache[index] {
        return chance;
    }
    let Position { bugs, moves, .. } = &map[index];
    if *bugs == 0 {
        return 1.0;
    }
    let mut chance = 0.0;
    for &(_, next) in moves {
        chance += drift(map, next, cache) / moves.len() as f64;
    }
    cache[index] = Some(chance);
    chance
}

fn greed_wins(map: &[Position], index: usize, tried: &mut [bool]) -> bool {
    let Position { bugs, moves, .. } = &map[index];
    if *bugs == 0 {
        return true;
    }
    if tried[index] {
        return false;
    }
    tried[index] = true;
    let rank = |&(action, next): &(Action, usize)| (action == SPRAY, map[next].bugs);
    let best = moves.iter().map(rank).min();
    let mut greediest = moves.iter().filter(|&choice| Some(rank(choice)) == best);
    greediest.any(|&(_, next)| greed_wins(map, next, tried))
}

#[cfg(not(target_arch = "wasm32"))]
pub fn rate(board: &crate::model::board::Board) -> serde_json::Value {
    use crate::model::advice::Outlook;
    use crate::model::work::finish;
    let rules = super::rules::Rules::start(board);
    let budget = &mut { Budget::JOB };
    let par = match finish(search::plan(rules.known(), budget)).outlook {
        Outlook::Win { par, exact } if exact || rules.known().can_push => Some(par),
        _ => None,
    };
    let depth = if rules.known().can_push || rules.known().has_walls() {
        None
    } else {
        finish(depth(rules.known(), budget))
    };
    serde_json::json!({
        "par": par,
        "drift": depth.as_ref().map(|depth| depth.drift),
        "greed_wins": depth.map(|depth| depth.greed_wins),
    })
}
