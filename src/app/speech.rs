//! The game in words: what a move did, what a cell holds, and what lies around the hero.

use super::table::Table;
use crate::action::{Action, Ending, Event};
use crate::board::Kind;
use crate::grid::Pos;
use crate::scene::{Figure, Footing, Ground, Meter, Move, Scene, Tile};
use crate::words::{agree, append, count, joined, list, percent};

/// What a cell holds: "2 mines near", "bug", "explored room, moss".
pub fn contents(tile: Tile) -> String {
    let figure = tile.figure.map(|figure| match figure {
        Figure::Bug => "bug",
        Figure::Rubble => "rubble",
        Figure::Flag => "flagged mine",
        Figure::Mine => "mine",
        Figure::Exit => "exit",
        Figure::Wumpus => "the Wumpus",
        Figure::Pit => "pit",
        Figure::Bat => "bat",
    });
    let ground = match tile.ground {
        Ground::Cloth | Ground::Grass if figure.is_some() => None,
        Ground::Cloth if tile.footing == Footing::Fatal => Some("in a bug's reach"),
        Ground::Cloth => Some("clear"),
        Ground::Grass if tile.count.is_some() => Some("unvisited"),
        Ground::Grass => Some("unknown"),
        Ground::Sand => Some("safe"),
        Ground::Trodden => None,
        Ground::DarkRoom => Some("unexplored room"),
        Ground::ExploredRoom if tile.moss || tile.blood || tile.stale => Some("explored room"),
        Ground::ExploredRoom => Some("explored room, no moss or blood"),
        Ground::Bend(_) => Some("bend in a passage"),
        Ground::Uncharted => Some("uncharted"),
    };
    let near = tile.count.map_or(String::new(), |mines| count(mines.into(), "mine") + " near");
    let mark = |present, word| if present { word } else { "" };
    let stale = mark(tile.stale, "not checked since the Wumpus moved");
    joined(
        ", ",
        &[
            ground.unwrap_or(""),
            figure.unwrap_or(""),
            &near,
            mark(tile.moss, "moss"),
            mark(tile.blood, "blood"),
            stale,
        ],
    )
}

/// The spoken name of a cell: "C4, you, 2 mines near".
pub fn cell_name(table: &Table, at: Pos) -> String {
    let scene = table.shown();
    let mut name =
        at.to_string() + if at == scene.hero { ", you, " } else { ", " } + &contents(scene.tiles[at]);
    if let Some(Some(risk)) = table.odds_at(at) {
        name += &format!(", {} risk", percent(risk));
    }
    if table.advice_on_show().is_some_and(|advice| advice.evidence.contains(&at)) {
        name += ", lit";
    }
    name
}

/// What a command's moves did, ending with how things stand.
pub fn narrate(events: &[Event], scene: &Scene) -> String {
    let mut text = String::new();
    let (mut crash_sites, mut crashed) = (Vec::new(), 0);
    for event in events {
        match *event {
            Event::Teleported { .. } => text += "Teleported. ",
            Event::Sprayed { ref bugs, .. } => text += &format!("Sprayed {}. ", count(bugs.len(), "bug")),
            Event::Crashed { at, bugs, .. } => {
                crate::grid::merge(&mut crash_sites, &[at]);
                crashed += bugs;
            }
            Event::Flagged { at, mine: true } => {
                return format!("{at} is a mine. The flag stays: +2 points.");
            }
            Event::Flagged { at, .. } => {
                return format!("No mine there: −1 point. {at} is {}.", contents(scene.tiles[at]));
            }
            Event::BatWoke(at) => {
                text += &format!("You woke a bat in {at}. Come back and it will carry you off. ")
            }
            Event::Carried { from, .. } => text += &format!("The bat in {from} carried you off. "),
            Event::WumpusStirred => text += "Missed! The Wumpus stirs. ",
            _ => {}
        }
    }
    if crashed > 0 {
        text += &format!("{} crashed at {}. ", count(crashed, "bug"), list(&crash_sites));
    }
    if scene.ending.is_none() {
        text += &situation(scene);
    }
    text.trim_end().to_owned()
}

/// Where the hero is, and the one thing that matters there.
pub fn situation(scene: &Scene) -> String {
    let tile = scene.tiles[scene.hero];
    let state = match (scene.kind, tile.moss, tile.blood) {
        (Kind::Bugs, ..) => {
            let close = match scene.last_resort() {
                Some(Action::Spray) => " No step is safe: use the spray!",
                Some(_) => " No step is safe: teleport!",
                None if tile.footing == Footing::Fatal => " You are within reach!",
                None => "",
            };
            format!("{} left.{close}", count(scene.cells_with(Figure::Bug).len(), "bug"))
        }
        (Kind::Timmy, ..) => contents(tile) + ".",
        (_, false, false) => "No moss or blood: every room next door is safe.".to_owned(),
        (_, true, false) => "Moss: a pit is next door.".to_owned(),
        (_, false, true) => "Blood: the Wumpus is one or two rooms away.".to_owned(),
        (_, true, true) => "Moss and blood: a pit is next door, and the Wumpus within two rooms.".to_owned(),
    };
    format!("{}. {state}", scene.hero)
}

/// The choices at hand, for a player who cannot see the board.
pub fn choices(scene: &Scene) -> String {
    let mut ways = String::new();
    for legal in &scene.moves {
        let (Action::Step(_) | Action::Stay, Some(to)) = (legal.action, legal.target()) else { continue };
        match scene.kind {
            Kind::Bugs if scene.tiles[to].footing == Footing::Fatal => {}
            Kind::Bugs => append(&mut ways, ", ", way(legal)),
            _ if to == scene.hero => append(&mut ways, "; ", &format!("{} loops back here", way(legal))),
            _ => append(&mut ways, "; ", &format!("{} {to}, {}", way(legal), contents(scene.tiles[to]))),
        }
    }
    match scene.kind {
        _ if ways.is_empty() => ways,
        Kind::Bugs => format!("Safe: {ways}."),
        _ => format!("Ways: {ways}."),
    }
}

fn way(legal: &Move) -> &'static str {
    if let Action::Step(dir) = legal.action { dir.name() } else { "stay" }
}

/// Everything worth knowing from where the hero stands.
pub fn surroundings(scene: &Scene) -> String {
    const BUGS_NAMED: usize = 5;
    let mut text = situation(scene);
    let mut bugs = scene.cells_with(Figure::Bug);
    for _ in 0..BUGS_NAMED {
        let Some(&nearest) = bugs.iter().min_by_key(|bug| bug.distance(scene.hero)) else { break };
        bugs.retain(|&bug| bug != nearest);
        text += &format!(" Bug at {nearest}, {}.", bearing(scene.hero, nearest));
    }
    for (figure, label) in [(Figure::Rubble, "Rubble"), (Figure::Flag, "Flagged")] {
        let cells = scene.cells_with(figure);
        if !cells.is_empty() {
            text += &format!(" {label}: {}.", list(&cells));
        }
    }
    format!("{text} {}", choices(scene))
}

/// "2 north 1 east".
fn bearing(from: Pos, to: Pos) -> String {
    let axes = [(from.y, to.y, "north", "south"), (from.x, to.x, "west", "east")];
    let mut text = String::new();
    for (from, to, less, more) in axes.into_iter().filter(|(from, to, ..)| from != to) {
        append(
            &mut text,
            " ",
            &format!("{} {}", usize::from(from.abs_diff(to)), if to < from { less } else { more }),
        );
    }
    text
}

pub fn headline(ending: Ending) -> &'static str {
    match ending {
        Ending::Cleared => "Round won!",
        Ending::Caught => "Caught!",
        Ending::Escaped => "You found the exit!",
        Ending::Mine => "That was a mine!",
        Ending::Kill => "You got the Wumpus!",
        Ending::Fell => "You fell into a pit!",
        Ending::Eaten => "The Wumpus ate you!",
    }
}

/// The figures of a finished game.
pub fn result(scene: &Scene, moves: usize, par: Option<usize>) -> String {
    let (score, taken) = (scene.reached, count(moves, "move"));
    match (scene.ending, par) {
        (Some(Ending::Caught), _) => {
            format!("The run reached round {} with {score} points.", scene.meter(Meter::Round))
        }
        (Some(Ending::Cleared), Some(par)) if moves == par => format!("{taken}: exactly par. Score {score}."),
        (Some(Ending::Cleared), Some(par)) => {
            let side = if moves > par { "over" } else { "under" };
            format!("{taken}: {} {side} the par of {par}. Score {score}.", moves.abs_diff(par))
        }
        _ if scene.kind == Kind::Wumpus => {
            let missed = scene.ending == Some(Ending::Eaten) && scene.meter(Meter::Arrows) == 0;
            let cause = if missed { "Your last arrow missed. " } else { "" };
            format!(
                "{cause}The Wumpus was in {}. The hunt took {taken}.",
                list(&scene.cells_with(Figure::Wumpus))
            )
        }
        _ => format!("{score} {} in {taken}.", agree(score.unsigned_abs() as usize, "point", "points")),
    }
}
