//! Bugs as the player sees and hears it.

use super::chase::{Chase, RUBBLE};
use super::settings::{SAFE_TELEPORT, SPRAY, TELEPORT};
use crate::model::action::{Action, Ending, Event};
use crate::model::answer::Preview;
use crate::model::grid::{Dir, Grid, Pos};
use crate::model::message::{Joint, Message, msg};
use crate::model::scene::{Footing, Ground, MeterKind, Move, Scene, Tile};

pub fn of(chase: &Chase) -> Scene {
    let mut tiles = Grid::new(chase.size, Tile { footing: Footing::Safe, ..Tile::new(Ground::Cloth) });
    for at in chase.rubble.find(true) {
        tiles[at].figure = Some(&RUBBLE);
    }
    for at in chase.walls.find(true) {
        tiles[at] = Tile::new(Ground::Wall);
    }
    for bug in &chase.bugs {
        tiles[bug.at].figure = Some(bug.figure());
    }
    for at in chase.reach().find(true) {
        tiles[at].footing = Footing::Fatal;
    }
    // A push moves a heap, and so changes what the bugs can reach.
    for action in chase.legal_actions() {
        if let Some(heap) = chase.target(action).filter(|&to| chase.rubble[to]) {
            tiles[heap].footing = if chase.risk(action) > 0.0 { Footing::Fatal } else { Footing::Safe };
        }
    }
    let mut meters = vec![
        MeterKind::Score.meter(msg!("meter-score"), shown_score(chase)),
        MeterKind::Round
            .meter(msg!("meter-round"), chase.round as i32)
            .phrased(msg!("bugs-round", round = chase.round)),
        MeterKind::Supply.meter(msg!("bugs-spray"), chase.spray.into()),
    ];
    if let Some(left) = chase.usable_safe_teleports() {
        meters.push(MeterKind::Supply.meter(msg!("bugs-safe-teleports"), left.into()));
    }
    let path = |action| chase.target(action).into_iter().collect();
    Scene {
        tiles,
        hero: chase.hero,
        ending: chase.ending,
        meters,
        reached: chase.score,
        moves: chase.legal_actions().into_iter().map(|action| Move { action, path: path(action) }).collect(),
        last_resort: last_resort(chase),
    }
}

fn shown_score(chase: &Chase) -> i32 {
    if chase.ending == Some(Ending::Caught) { 0 } else { chase.score }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn fields(chase: &Chase) -> serde_json::Value {
    serde_json::json!({
        "score": shown_score(chase),
        "round": chase.round,
        "bugs": chase.bugs_where(&|_| true),
        "fast": chase.bugs_where(&|bug| bug.is_fast),
        "safe_teleports": chase.safe_teleports.unwrap_or(0),
        "rubble": chase.rubble.find(true),
        "walls": chase.walls.find(true),
        "spray": chase.spray,
    })
}

/// The steps and the stay that do not lose at once.
fn safe_moves(chase: &Chase) -> Vec<Action> {
    let reach = chase.reach();
    let mut moves = chase.legal_actions();
    moves.retain(|&action| match chase.target(action) {
        Some(to) if chase.rubble[to] => chase.risk(action) == 0.0,
        Some(to) => !reach[to],
        None => false,
    });
    moves
}

fn is_cornered(chase: &Chase) -> bool {
    chase.ending.is_none() && safe_moves(chase).is_empty()
}

fn last_resort(chase: &Chase) -> Option<Action> {
    if !is_cornered(chase) {
        return None;
    }
    let helps =
        |&tool: &Action| chase.destination(tool).is_ok() && (tool.is_gamble() || chase.risk(tool) == 0.0);
    [SPRAY, SAFE_TELEPORT, TELEPORT].into_iter().find(helps)
}

pub fn situation(chase: &Chase) -> Message {
    let warning = match last_resort(chase) {
        Some(SPRAY) => msg!("bugs-must-spray"),
        Some(_) => msg!("bugs-must-teleport"),
        None if is_cornered(chase) => msg!("bugs-no-way-out"),
        None if chase.reach()[chase.hero] => msg!("bugs-within-reach"),
        None => Message::NONE,
    };
    msg!("bugs-situation", at = chase.hero, bugs = chase.bugs.len()).then(warning)
}

pub fn landmarks(chase: &Chase) -> Message {
    const BUGS_NAMED: usize = 5;
    let mut nearest_first = chase.bugs.clone();
    nearest_first.sort_by_key(|bug| bug.at.distance(chase.hero));
    let mut parts = Vec::new();
    for bug in nearest_first.into_iter().take(BUGS_NAMED) {
        parts.push(msg!(
            "bugs-bug-at",
            fast = bug.is_fast,
            at = bug.at,
            bearing = bearing(chase.hero, bug.at)
        ));
    }
    let cells = &chase.rubble.find(true);
    if !cells.is_empty() {
        parts.push(msg!("bugs-rubble-at", cells));
    }
    if chase.has_walls() {
        parts.push(msg!("bugs-walls-at", cells = &chase.walls.find(true)));
    }
    Message::list(Joint::Spaces, parts)
}

/// "2 north, 1 east".
fn bearing(from: Pos, to: Pos) -> Message {
    let leg = |from: u8, to: u8, less: Dir, more: Dir| {
        if from == to {
            return Message::NONE;
        }
        msg!("bearing", cells = from.abs_diff(to), dir = if to < from { less } else { more })
    };
    Message::list(Joint::Commas, [leg(from.y, to.y, Dir::N, Dir::S), leg(from.x, to.x, Dir::W, Dir::E)])
}

pub fn choices(chase: &Chase) -> Message {
    let way = |action| if let Action::Step(dir) = action { dir.into() } else { msg!("way-stay") };
    let ways = Message::list(Joint::Commas, safe_moves(chase).into_iter().map(way));
    if ways.is_empty() { ways } else { msg!("bugs-safe-ways", ways) }
}

pub fn result(chase: &Chase, moves: usize, par: Option<usize>) -> Message {
    let score = chase.score;
    if chase.ending == Some(Ending::Caught) {
        return msg!("bugs-result-caught", round = chase.round, score);
    }
    match par {
        Some(par) if moves == par => msg!("bugs-result-par", moves, score),
        Some(par) if moves > par => msg!("bugs-result-over-par", moves, gap = moves - par, par, score),
        Some(par) => msg!("bugs-result-under-par", moves, gap = par - moves, par, score),
        None => msg!("result-points", score, moves),
    }
}

pub fn badge(chase: &Chase, action: Action) -> Message {
    match action {
        SPRAY => i32::from(chase.spray).into(),
        SAFE_TELEPORT => chase.safe_teleports.unwrap_or(0).into(),
        TELEPORT if !chase.strict => {
            msg!("bugs-teleport-badge", chance = Message::percent(1.0 - chase.risk(TELEPORT)))
        }
        _ => Message::NONE,
    }
}

pub fn preview(chase: &Chase, line: &[Action]) -> Option<Preview> {
    let mut preview =
        Preview { route: Vec::new(), strides: Vec::new(), crashes: Vec::new(), is_fatal: false };
    let mut chase = chase.clone();
    for &action in line {
        let (next, events) = chase.after(action)?;
        for event in events {
            match event {
                Event::BugsMoved(strides) => preview.strides = strides,
                Event::Crashed { at, .. } => preview.crashes.push(at),
                _ => {}
            }
        }
        preview.route.push(next.hero);
        preview.is_fatal = next.ending == Some(Ending::Caught);
        chase = next;
    }
    Some(preview)
}
