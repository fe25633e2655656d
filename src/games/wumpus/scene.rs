//! The cave as the player sees and hears it.

use super::cave::Shape;
use super::journal::{Journal, Placement, Secrets};
use crate::model::action::Ending;
use crate::model::answer::Counterexample;
use crate::model::grid::{Grid, Pos};
use crate::model::message::{Joint, Label, Message, msg};
use crate::model::route::Ways;
use crate::model::scene::{Clue, Figure, Footing, Ghost, Ground, MeterKind, Move, Role, Scene, Tile};

pub static WUMPUS: Figure =
    Figure { art: "wumpus", glyph: 'w', name: Label("wumpus-wumpus"), role: Role::Quarry };
pub static PIT: Figure = Figure { art: "pit", glyph: 'p', name: Label("wumpus-pit"), role: Role::Trap };
static BAT: Figure = Figure { art: "bat", glyph: 'b', name: Label("wumpus-bat"), role: Role::Carrier };

pub fn of(journal: &Journal) -> Scene {
    let size = journal.chart.size();
    let mut tiles = Grid::new(size, Tile::new(Ground::Uncharted));
    for at in size.cells() {
        match journal.chart.shapes[at] {
            Shape::Room => tiles[at] = room(journal, at),
            Shape::Bend(bend) => tiles[at].ground = Ground::Bend(bend),
            Shape::Rock => tiles[at].ground = Ground::Rock,
            Shape::Uncharted => {}
        }
    }
    let moves = journal
        .legal_actions()
        .into_iter()
        .map(|action| Move { action, path: journal.trace(action).unwrap_or_default() })
        .collect();
    let mut meters = vec![
        MeterKind::Supply.meter(msg!("wumpus-meter-arrows"), journal.arrows as i32),
        MeterKind::Total
            .meter(msg!("wumpus-meter-pits"), journal.pits as i32)
            .phrased(msg!("wumpus-cave-title", pits = journal.pits)),
        MeterKind::Plain
            .meter(msg!("wumpus-meter-bats"), journal.bats as i32)
            .phrased(msg!("wumpus-bats", bats = journal.bats)),
    ];
    if journal.range > 1 {
        meters.push(
            MeterKind::Plain
                .meter(msg!("wumpus-meter-range"), journal.range as i32)
                .phrased(msg!("wumpus-range", range = journal.range)),
        );
    }
    Scene { tiles, hero: journal.hero, ending: journal.ending, meters, reached: 0, moves, last_resort: None }
}

fn room(journal: &Journal, at: Pos) -> Tile {
    let mut tile = Tile::new(Ground::DarkRoom);
    if let Some(note) = journal.notes[at] {
        tile = Tile { moss: note.moss, blood: note.blood, ..Tile::new(Ground::ExploredRoom) };
        tile.stale = journal.fresh_note(at).is_none();
    }
    tile.shut = journal.chart.shut_exits(at);
    if journal.has_awake_bat(at) {
        tile.figure = Some(&BAT);
    } else if journal.is_plainly_safe(at) {
        tile.footing = if tile.ground == Ground::ExploredRoom { Footing::Safe } else { Footing::Clear };
    }
    if let Some(secrets) = &journal.revealed {
        reveal(secrets, at, &mut tile);
    }
    tile
}

fn reveal(secrets: &Secrets, at: Pos, tile: &mut Tile) {
    tile.moss = secrets.has_moss(at);
    tile.blood = secrets.has_blood(at);
    tile.stale = false;
    tile.figure = if at == secrets.wumpus {
        Some(&WUMPUS)
    } else if secrets.pits.contains(&at) {
        Some(&PIT)
    } else if secrets.bats.contains(&at) {
        Some(&BAT)
    } else {
        None
    };
}

#[cfg(not(target_arch = "wasm32"))]
pub fn fields(journal: &Journal) -> serde_json::Value {
    let explored = |test: fn(Tile) -> bool| -> Vec<Pos> {
        journal.explored().into_iter().filter(|&at| test(room(journal, at))).collect()
    };
    serde_json::json!({
        "arrows": journal.arrows,
        "explored": journal.explored(),
        "moss": explored(|tile| tile.moss),
        "blood": explored(|tile| tile.blood),
        "stale": explored(|tile| tile.stale),
    })
}

/// It goes by that one room alone: putting clues together is the game.
pub fn reach(journal: &Journal, at: Pos) -> Vec<(Pos, Clue)> {
    let mut reach = Vec::new();
    if let Some(note) = journal.fresh_note(at).filter(|note| note.blood || !note.moss) {
        let unchecked = journal.unchecked_near(at).into_iter();
        reach.extend(unchecked.map(|room| (room, if note.blood { Clue::Blood } else { Clue::NoBlood })));
    }
    if journal.has_moss(at) {
        let unexplored = journal.unexplored_next_to(at).into_iter();
        reach.extend(unexplored.map(|room| (room, Clue::Moss)));
    }
    reach
}

pub fn situation(journal: &Journal) -> Message {
    let at = journal.hero;
    let tile = room(journal, at);
    match (tile.moss, tile.blood) {
        (false, false) => msg!("wumpus-here-clean", at),
        (true, false) => msg!("wumpus-here-moss", at),
        (false, true) => msg!("wumpus-here-blood", at),
        (true, true) => msg!("wumpus-here-both", at),
    }
}

pub fn result(journal: &Journal, moves: usize) -> Message {
    let missed = journal.ending == Some(Ending::Eaten) && journal.arrows == 0;
    let parts = [
        counterexample(journal)
            .map(|shown| if shown.is_real { msg!("strict-unlucky") } else { msg!("strict-lucky") }),
        journal.carried_from.map(|from| msg!("wumpus-dropped", from, to = journal.hero)),
        missed.then_some(msg!("wumpus-last-arrow")),
        journal.revealed.as_ref().map(|secrets| msg!("wumpus-result", lair = secrets.wumpus, moves)),
    ];
    Message::list(Joint::Spaces, parts)
}

pub fn ghosts(Placement { pits, wumpus }: &Placement) -> Vec<Ghost> {
    pits.iter().map(|&pit| (pit, &PIT)).chain([(*wumpus, &WUMPUS)]).collect()
}

pub fn describe(Placement { pits, wumpus }: &Placement) -> Message {
    msg!("wumpus-placement", pits, wumpus = *wumpus)
}

pub fn counterexample(journal: &Journal) -> Option<Counterexample> {
    let placement = journal.counterexample.as_ref()?;
    Some(Counterexample {
        layout: ghosts(placement),
        is_real: *placement == journal.revealed.as_ref()?.placement(),
    })
}

#[cfg(not(target_arch = "wasm32"))]
pub fn layout_fields(layout: &[Ghost]) -> serde_json::Value {
    let rooms = |wanted| layout.iter().filter(move |&&(_, figure)| figure == wanted).map(|&(at, _)| at);
    serde_json::json!({ "pits": rooms(&PIT).collect::<Vec<_>>(), "wumpus": rooms(&WUMPUS).next() })
}
