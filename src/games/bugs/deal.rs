//! Dealing a round of Bugs.

use super::chase::Chase;
use super::measure::{self, Depth};
use super::rules::Rules;
use super::search::{self, Effort, Order};
use super::settings::{
    CARRIED_SCORE, CARRIED_TELEPORTS, EXPERT_ROUNDS, FAST, FORGIVING_ROUNDS, MOST_SAFE_TELEPORTS,
    POINTS_PER_BUG, PUSH, ROUND, SAFE_TELEPORTS, STANDARD, WALLS, key, mark,
};
use super::stretch;
use crate::model::action::Ending;
use crate::model::board::{Board, EMPTY, HERO};
use crate::model::grid::Grid;
use crate::model::options::Options;
use crate::model::rng::Rng;
use crate::model::work::{Budget, pause};

/// The round that follows this one: the next after a win, and otherwise a new run.
pub fn following(options: &Options, chase: &Chase) -> Options {
    let round = options.get(&ROUND) + 1;
    let score = (chase.score / POINTS_PER_BUG) as u64;
    let goes_on = chase.ending == Some(Ending::Cleared)
        && ROUND.values.allow(round)
        && !(options.expert && round > EXPERT_ROUNDS)
        && CARRIED_SCORE.values.allow(score);
    let (round, score) = if goes_on { (round, score) } else { (1, 0) };
    let earned = u64::from(chase.safe_teleports.unwrap_or(0)) + u64::from(!chase.has_teleported);
    let teleports = if goes_on && options.is_set(&SAFE_TELEPORTS) {
        earned.min(MOST_SAFE_TELEPORTS)
    } else {
        CARRIED_TELEPORTS.default()
    };
    options.clone().with(&ROUND, round).with(&CARRIED_SCORE, score).with(&CARRIED_TELEPORTS, teleports)
}

pub fn lay_out(options: &Options, rng: &mut Rng) -> Board {
    let cells = options.size.area();
    let round = options.get(&ROUND);
    let crowd = (cells / 128).max(3);
    // Walls make a few bugs go a long way, so each round adds only a third as many.
    let (walls, bugs) = if options.is_set(&WALLS) {
        ((cells / 14).max(3), crowd * (round as usize + 5) / 3)
    } else {
        (0, crowd * (round as usize + 1))
    };
    let bugs = bugs.min(cells - 1 - walls);
    let mut marks = Grid::new(options.size, EMPTY);
    let mut free = marks.find(EMPTY);
    marks[rng.take(&mut free)] = HERO;
    let fast = if options.is_set(&FAST) { bugs / 3 } else { 0 };
    for index in 0..bugs {
        marks[rng.take(&mut free)] = if index < fast { mark::FAST_BUG } else { mark::BUG };
    }
    for _ in 0..walls {
        marks[rng.take(&mut free)] = mark::WALL;
    }
    let mut board = Board::new(marks);
    board.set(&key::ROUND, round);
    board.set(&key::PUSH, options.get(&PUSH));
    board.set(&key::SAFE, options.get(&SAFE_TELEPORTS) * options.get(&CARRIED_TELEPORTS));
    board.set(&key::SCORE, options.get(&CARRIED_SCORE) * POINTS_PER_BUG as u64);
    board
}

pub async fn is_fair(board: &Board, options: &Options) -> bool {
    let rules = Rules::start(board);
    let start = rules.known();
    has_win(start).await
        && (!start.has_walls() || is_sound_with_walls(start).await)
        && (start.round > FORGIVING_ROUNDS || is_forgiving(start).await)
        && (!options.expert || is_deep(start).await)
}

async fn has_win(chase: &Chase) -> bool {
    search::winnable(chase, Effort::Quick, &mut { Budget::JOB }).await == Some(true)
}

/// Where positions can recur, the hints must be sure not to go round in circles. A shortest line never does.
async fn is_sound_with_walls(start: &Chase) -> bool {
    /// So that every hint along the line is quick.
    const ALLOWANCE: usize = 1_000_000;
    /// Later rounds are too crowded for a wall to be sure of a part.
    const LAST_OPEN_ROUND: u32 = 20;
    if start.size.area() > STANDARD.area() {
        return first_wins_lead_to_end(start.clone()).await;
    }
    let Some(line) = search::winning_line(start, Order::FewestMoves, &mut Budget(ALLOWANCE)).await else {
        return false;
    };
    let needs_a_wall = start.size == STANDARD && start.round <= LAST_OPEN_ROUND;
    !needs_a_wall || stretch::along(start, &line).iter().any(|stretch| stretch.wall_effect().is_some())
}

/// On a large board the hints follow the first win that the search finds, afresh from each position.
async fn first_wins_lead_to_end(mut chase: Chase) -> bool {
    let budget = &mut Budget(5_000_000);
    while chase.ending.is_none() {
        let line = search::winning_line(&chase, Order::FewestBugs, budget).await;
        let Some((next, _)) = line.and_then(|line| chase.after(line[0])) else { return false };
        chase = next;
        // The search charges nothing for the position from which it wins.
        if budget.spend(chase.size.area()).is_none() {
            return false;
        }
    }
    true
}

/// At least half of the first moves that survive keep a win.
async fn is_forgiving(start: &Chase) -> bool {
    let mut survivable = 0;
    let mut winning = 0;
    for action in start.legal_actions() {
        let Some((next, _)) = start.after(action) else { continue };
        if next.ending == Some(Ending::Caught) {
            continue;
        }
        survivable += 1;
        if has_win(&next).await {
            winning += 1;
        }
        pause().await;
    }
    winning * 2 >= survivable
}

async fn is_deep(start: &Chase) -> bool {
    const LEAST_PAR: usize = 8;
    /// A deal that takes more than this to measure is passed over.
    const ALLOWANCE: usize = 1_000_000;
    let most_drift = if u64::from(start.round) <= EXPERT_ROUNDS / 2 { 0.01 } else { 0.001 };
    let Some(Depth { par, drift, greed_wins }) = measure::depth(start, &mut Budget(ALLOWANCE)).await else {
        return false;
    };
    par.is_some_and(|par| par >= LEAST_PAR) && drift <= most_drift && !greed_wins
}
