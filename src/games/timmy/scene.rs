//! The minefield as the player sees and hears it.

use super::settings::{DIG, mark};
use super::survey::{Cell, Layout, Source, Survey};
use crate::model::answer::Counterexample;
use crate::model::grid::{Grid, Pos};
use crate::model::message::{Joint, Label, Message, msg};
use crate::model::proof::Fact;
use crate::model::scene::{Clue, Figure, Footing, Ghost, Ground, MeterKind, Move, Role, Scene, Tile};

static FLAG: Figure =
    Figure { art: "pennant", glyph: 'F', name: Label("timmy-flagged-mine"), role: Role::Obstacle };
static MINE: Figure = Figure { art: "mine", glyph: '*', name: Label("timmy-mine"), role: Role::Trap };
static EXIT: Figure = Figure { art: "exit", glyph: 'e', name: Label("timmy-exit"), role: Role::Goal };

static SHUT_EXIT: Figure =
    Figure { art: "shut-exit", glyph: 'e', name: Label("timmy-shut-exit"), role: Role::Goal };
static FRIEND: Figure = Figure { art: "friend", glyph: 'r', name: Label("timmy-friend"), role: Role::Goal };
static SIGNPOST: Figure =
    Figure { art: "signpost", glyph: 'p', name: Label("timmy-signpost"), role: Role::Goal };

pub static IS_MINE: Fact = Fact { word: "mine", figure: &MINE, is_present: true, makes_safe: false };
pub static IS_SAFE: Fact = Fact { word: "safe", figure: &MINE, is_present: false, makes_safe: true };
/// The hatch is proved to be here, which makes the cell safe.
pub static IS_HATCH: Fact = Fact { word: "safe", figure: &EXIT, is_present: false, makes_safe: true };
/// The hatch is here in a layout that is only possible.
pub static HAS_HATCH: Fact = Fact { word: "hatch", figure: &EXIT, is_present: true, makes_safe: false };

pub fn of(survey: &Survey) -> Scene {
    let mut tiles = Grid::new(survey.size, Tile::new(Ground::Grass));
    for at in survey.size.cells() {
        describe(survey, at, &mut tiles[at]);
    }
    for &at in &survey.paved {
        tiles[at].ground = Ground::Paved;
    }
    for sign in &survey.signs {
        tiles[sign.at].figure = Some(&SIGNPOST);
        tiles[sign.at].distance = sign.distance;
    }
    let flagged = survey.cells.find(Cell::Flagged).len();
    let mines = if flagged == 0 {
        msg!("timmy-mines-title", mines = survey.mines)
    } else {
        msg!("timmy-mines-to-find", mines = survey.mines - flagged)
    };
    // A dig goes nowhere, so no tap on a cell can stand for it.
    let to_move = |(action, at)| Move { action, path: if action == DIG { Vec::new() } else { vec![at] } };
    let mut meters = vec![
        MeterKind::Score.meter(msg!("meter-score"), survey.score),
        MeterKind::Total.meter(msg!("timmy-meter-mines"), survey.mines as i32).phrased(mines),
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
        moves: survey.legal_moves().into_iter().map(to_move).collect(),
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
        Cell::Signpost => {
            tile.footing = Footing::Clear;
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
    let signs = survey.signs.iter().map(|sign| (sign.at.to_string(), sign.distance.into()));
    serde_json::json!({
        "signs": signs.collect::<serde_json::Map<_, _>>(),
        "score": survey.score,
        "flags": survey.flags,
        "flagged": survey.cells.find(Cell::Flagged),
        "friends": survey.friends(),
        "exit": survey.exit,
        "numbers": survey.size.cells().filter_map(number).collect::<serde_json::Map<_, _>>(),
    })
}

pub fn reach(survey: &Survey, at: Pos) -> Vec<(Pos, Clue)> {
    if let Some(sign) = survey.sign_at(at).filter(|sign| sign.distance.is_some()) {
        return survey.sites_by(&[sign]).into_iter().map(|site| (site, Clue::Ring)).collect();
    }
    if survey.cells[at].number().is_none_or(|number| number == 0) {
        return Vec::new();
    }
    let unknown = survey.size.neighbours(at).filter(|&near| survey.cells[near] == Cell::Unknown);
    unknown.map(|near| (near, Clue::Number)).collect()
}

pub fn situation(survey: &Survey) -> Message {
    let mut tile = Tile::new(Ground::Grass);
    describe(survey, survey.hero, &mut tile);
    if survey.paved.contains(&survey.hero) {
        tile.ground = Ground::Paved;
    }
    msg!("timmy-situation", at = survey.hero, contents = tile.contents())
}

pub fn landmarks(survey: &Survey) -> Message {
    let friends = survey.friends();
    let friends = if friends.is_empty() { Message::NONE } else { msg!("timmy-friends-at", cells = &friends) };
    let exit = survey.exit.map(|at| msg!("timmy-exit-at", at));
    let flagged = survey.cells.find(Cell::Flagged);
    let flagged = if flagged.is_empty() { Message::NONE } else { msg!("timmy-flagged-at", cells = &flagged) };
    let signs = survey.signs.iter().map(|sign| match sign.distance {
        Some(steps) => msg!("timmy-read-sign-at", at = sign.at, steps),
        None => msg!("timmy-unread-sign-at", at = sign.at),
    });
    friends.then(Message::list(Joint::Spaces, signs)).then(exit).then(flagged)
}

pub fn result(survey: &Survey, moves: usize) -> Message {
    let guess = counterexample(survey)
        .map(|shown| if shown.is_real { msg!("strict-unlucky") } else { msg!("strict-lucky") });
    Message::from(guess).then(msg!("result-points", score = survey.score, moves))
}

pub fn ghosts(Layout { mines, hatch }: &Layout) -> Vec<Ghost> {
    mines.iter().map(|&at| (at, &MINE)).chain(hatch.map(|at| (at, &EXIT))).collect()
}

pub fn counterexample(survey: &Survey) -> Option<Counterexample> {
    let layout = survey.counterexample.as_ref()?;
    let is_real = *layout == survey.real_layout(survey.revealed.as_ref()?);
    Some(Counterexample { layout: ghosts(layout), is_real })
}

#[cfg(not(target_arch = "wasm32"))]
pub fn layout_fields(layout: &[Ghost]) -> serde_json::Value {
    let cells = |wanted| layout.iter().filter(move |&&(_, figure)| figure == wanted).map(|&(at, _)| at);
    let mut fields = serde_json::json!({ "mines": cells(&MINE).collect::<Vec<_>>() });
    if let Some(hatch) = cells(&EXIT).next() {
        fields["hatch"] = serde_json::json!(hatch);
    }
    fields
}
