//! The minefield as the player sees and hears it.

use super::settings::mark;
use super::survey::{Cell, Source, Survey};
use crate::model::answer::Counterexample;
use crate::model::grid::{Grid, Pos};
use crate::model::message::{Label, Message, msg};
use crate::model::proof::Fact;
use crate::model::scene::{Clue, Figure, Footing, Ghost, Ground, MeterKind, Move, Role, Scene, Tile};

static FLAG: Figure =
    Figure { art: "pennant", glyph: 'F', name: Label("timmy-flagged-mine"), role: Role::Obstacle };
static MINE: Figure = Figure { art: "mine", glyph: '*', name: Label("timmy-mine"), role: Role::Trap };
static EXIT: Figure = Figure { art: "exit", glyph: 'e', name: Label("timmy-exit"), role: Role::Goal };

static SHUT_EXIT: Figure =
    Figure { art: "shut-exit", glyph: 'e', name: Label("timmy-shut-exit"), role: Role::Goal };
static FRIEND: Figure = Figure { art: "friend", glyph: 'r', name: Label("timmy-friend"), role: Role::Goal };

pub static IS_MINE: Fact = Fact { word: "mine", figure: &MINE, is_present: true, makes_safe: false };
pub static IS_SAFE: Fact = Fact { word: "safe", figure: &MINE, is_present: false, makes_safe: true };

pub fn of(survey: &Survey) -> Scene {
    let mut tiles = Grid::new(survey.size, Tile::new(Ground::Grass));
    for at in survey.size.cells() {
        describe(survey, at, &mut tiles[at]);
    }
    let mut meters = vec![
        MeterKind::Score.meter(msg!("meter-score"), survey.score),
        MeterKind::Total
            .meter(msg!("timmy-meter-mines"), survey.mines as i32)
            .phrased(msg!("timmy-mines-title", mines = survey.mines)),
        MeterKind::Supply.meter(msg!("timmy-meter-flags"), survey.flags as i32),
    ];
    if survey.is_rescue {
        let friends = survey.friends().len() as i32;
        meters.push(
            MeterKind::Plain
                .meter(msg!("timmy-meter-friends"), friends)
                .phrased(msg!("timmy-friends-waiting", friends)),
        );
    }
    Scene {
        tiles,
        hero: survey.hero,
        ending: survey.ending,
        meters,
        reached: survey.score,
        moves: survey.legal_moves().into_iter().map(|(action, at)| Move { action, path: vec![at] }).collect(),
        last_resort: None,
    }
}

fn describe(survey: &Survey, at: Pos, tile: &mut Tile) {
    match survey.cells[at] {
        Cell::Flagged => {
            tile.figure = Some(&FLAG);
            return;
        }
        Cell::Friend => {
            *tile = Tile { figure: Some(&FRIEND), footing: Footing::Clear, ..Tile::new(Ground::Sand) };
            return;
        }
        Cell::Safe { number, by } => {
            tile.ground = if by == Source::Foot { Ground::Trodden } else { Ground::Sand };
            tile.footing = Footing::Safe;
            tile.count = Some(number);
        }
        Cell::Unknown if survey.is_plainly_safe(at) => tile.footing = Footing::Clear,
        Cell::Unknown => {}
    }
    match &survey.revealed {
        Some(field) if field.is_mine(at) => tile.figure = Some(&MINE),
        Some(field) => {
            tile.count = Some(field.number(at));
            tile.figure = (field.0[at] == mark::EXIT).then_some(&EXIT);
        }
        None if survey.exit == Some(at) => {
            tile.figure = Some(if survey.friends().is_empty() { &EXIT } else { &SHUT_EXIT })
        }
        None => {}
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn fields(survey: &Survey) -> serde_json::Value {
    let number = |at: Pos| Some((at.to_string(), survey.cells[at].number()?.into()));
    serde_json::json!({
        "score": survey.score,
        "flags": survey.flags,
        "flagged": survey.cells.find(Cell::Flagged),
        "friends": survey.friends(),
        "exit": survey.exit,
        "numbers": survey.size.cells().filter_map(number).collect::<serde_json::Map<_, _>>(),
    })
}

pub fn reach(survey: &Survey, at: Pos) -> Vec<(Pos, Clue)> {
    if survey.cells[at].number().is_none_or(|number| number == 0) {
        return Vec::new();
    }
    let unknown = survey.size.neighbours(at).filter(|&near| survey.cells[near] == Cell::Unknown);
    unknown.map(|near| (near, Clue::Number)).collect()
}

pub fn situation(survey: &Survey) -> Message {
    let mut tile = Tile::new(Ground::Grass);
    describe(survey, survey.hero, &mut tile);
    msg!("timmy-situation", at = survey.hero, contents = tile.contents())
}

pub fn landmarks(survey: &Survey) -> Message {
    let friends = survey.friends();
    let friends = if friends.is_empty() { Message::NONE } else { msg!("timmy-friends-at", cells = &friends) };
    let exit = survey.exit.map(|at| msg!("timmy-exit-at", at));
    let flagged = survey.cells.find(Cell::Flagged);
    let flagged = if flagged.is_empty() { Message::NONE } else { msg!("timmy-flagged-at", cells = &flagged) };
    friends.then(exit).then(flagged)
}

pub fn result(survey: &Survey, moves: usize) -> Message {
    let guess = counterexample(survey)
        .map(|shown| if shown.is_real { msg!("strict-unlucky") } else { msg!("strict-lucky") });
    Message::from(guess).then(msg!("result-points", score = survey.score, moves))
}

pub fn ghosts(mines: &[Pos]) -> Vec<Ghost> {
    mines.iter().map(|&at| (at, &MINE)).collect()
}

pub fn counterexample(survey: &Survey) -> Option<Counterexample> {
    let mines = survey.counterexample.as_ref()?;
    Some(Counterexample { layout: ghosts(mines), is_real: *mines == survey.revealed.as_ref()?.mines() })
}

#[cfg(not(target_arch = "wasm32"))]
pub fn layout_fields(layout: &[Ghost]) -> serde_json::Value {
    serde_json::json!({ "mines": layout.iter().map(|&(at, _)| at).collect::<Vec<_>>() })
}
