//! Bugs as the player sees and hears it.

use super::rules::{BUG, Chase};
use super::settings::{SPRAY, TELEPORT};
use crate::model::action::{Action, Ending, Event};
use crate::model::answer::Preview;
use crate::model::grid::{Dir, Grid, Pos};
use crate::model::message::Label;
use crate::model::message::{Joint, Message, msg};
use crate::model::scene::{Figure, Footing, Ground, MeterKind, Move, Role, Scene, Tile};

static RUBBLE: Figure =
    Figure { art: "rubble", glyph: 'x', name: Label("bugs-rubble"), role: Role::Obstacle };

pub fn of(chase: &Chase) -> Scene {
    let mut tiles = Grid::new(chase.size, Tile { footing: Footing::Safe, ..Tile::new(Ground::Cloth) });
    for at in chase.rubble.find(true) {
        tiles[at].figure = Some(&RUBBLE);
    }
    for &bug in &chase.bugs {
        tiles[bug].figure = Some(&BUG);
        for at in chase.size.neighbours(bug) {
            tiles[at].footing = Footing::Fatal;
        }
    }
    let path = |action| chase.target(action).into_iter().collect();
    Scene {
        tiles,
        hero: chase.hero,
        ending: chase.ending,
        meters: vec![
            MeterKind::Score.meter(msg!("meter-score"), shown_score(chase)),
            MeterKind::Round.meter(msg!("meter-round"), chase.round as i32),
            MeterKind::Supply.meter(msg!("bugs-spray"), chase.spray.into()),
        ],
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
        "bugs": chase.bugs,
        "rubble": chase.rubble.find(true),
        "spray": chase.spray,
    })
}

/// The steps and the stay that do not lose at once.
fn safe_moves(chase: &Chase) -> Vec<Action> {
    let mut moves = chase.legal_actions();
    moves.retain(|&action| chase.target(action).is_some_and(|to| !chase.threatens(to)));
    moves
}

fn last_resort(chase: &Chase) -> Option<Action> {
    let tool = [SPRAY, TELEPORT].into_iter().find(|&tool| chase.destination(tool).is_ok());
    tool.filter(|_| chase.ending.is_none() && safe_moves(chase).is_empty())
}

pub fn situation(chase: &Chase) -> Message {
    let warning = match last_resort(chase) {
        Some(SPRAY) => msg!("bugs-must-spray"),
        Some(_) => msg!("bugs-must-teleport"),
        None if chase.ending.is_none() && safe_moves(chase).is_empty() => msg!("bugs-no-way-out"),
        None if chase.threatens(chase.hero) => msg!("bugs-within-reach"),
        None => Message::NONE,
    };
    msg!("bugs-situation", at = chase.hero, bugs = chase.bugs.len()).then(warning)
}

pub fn landmarks(chase: &Chase) -> Message {
    const BUGS_NAMED: usize = 5;
    let (mut parts, mut bugs) = (Vec::new(), chase.bugs.clone());
    for _ in 0..BUGS_NAMED {
        let Some(&at) = bugs.iter().min_by_key(|bug| bug.distance(chase.hero)) else { break };
        bugs.retain(|&bug| bug != at);
        parts.push(msg!("bugs-bug-at", at, bearing = bearing(chase.hero, at)));
    }
    let cells = &chase.rubble.find(true);
    parts.extend((!cells.is_empty()).then(|| msg!("bugs-rubble-at", cells)));
    Message::list(Joint::Spaces, parts)
}

/// "2 north 1 east".
fn bearing(from: Pos, to: Pos) -> Message {
    let leg = |from: u8, to: u8, less: Dir, more: Dir| {
        (from != to)
            .then(|| msg!("bearing", cells = from.abs_diff(to), dir = if to < from { less } else { more }))
    };
    Message::list(Joint::Spaces, [leg(from.y, to.y, Dir::N, Dir::S), leg(from.x, to.x, Dir::W, Dir::E)])
}

pub fn choices(chase: &Chase) -> Message {
    let way = |action| if let Action::Step(dir) = action { dir.into() } else { msg!("way-stay") };
    let ways = Message::list(Joint::Commas, safe_moves(chase).into_iter().map(way));
    if ways.is_empty() { ways } else { msg!("bugs-safe-ways", ways) }
}

pub fn result(chase: &Chase, moves: usize, par: Option<usize>) -> Message {
    let score = chase.score;
    match par {
        _ if chase.ending == Some(Ending::Caught) => msg!("bugs-result-caught", round = chase.round, score),
        Some(par) if moves == par => msg!("bugs-result-par", moves, score),
        Some(par) if moves > par => msg!("bugs-result-over-par", moves, gap = moves - par, par, score),
        Some(par) => msg!("bugs-result-under-par", moves, gap = par - moves, par, score),
        None => msg!("result-points", score, moves),
    }
}

pub fn badge(chase: &Chase, action: Action) -> Message {
    match action {
        SPRAY => i32::from(chase.spray).into(),
        TELEPORT if !chase.strict => {
            msg!("bugs-teleport-badge", chance = Message::percent(1.0 - chase.teleport_risk()))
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
