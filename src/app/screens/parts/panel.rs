//! What every panel round a table has in common.

use super::buttons;
use crate::app::context::Context;
use crate::app::input::command::Command;
use crate::app::input::keys::Keymap;
use crate::app::table::{Mode, Table, Tone};
use crate::app::view::{Caption, Controls, Panel, Phase};
use crate::model::message::{Content, Message, msg};
use crate::model::scene::Ground;
use crate::model::scene::MeterKind;

/// A panel with the game's title, and no subtitle or controls.
pub fn bare(table: &Table, caption: Caption, context: &Context) -> Panel {
    let session = table.session();
    let names_cells = names_a_cell(&caption.headline) || names_a_cell(&caption.text);
    Panel {
        kind: session.setup().kind(),
        code: session.code(),
        status: session.status(),
        phase: phase(table),
        title: session.spec().short_title(),
        subtitle: Vec::new(),
        title_intent: None,
        run: None,
        shows_coordinates: names_cells || context.settings.coordinates,
        instructions: session.spec().goal().then(key_instructions(&context.settings.keymap)),
        card: buttons::card(table),
        caption,
        stars: None,
        busy: table.is_thinking().then(|| msg!("page-thinking")),
        controls: Controls::default(),
    }
}

pub fn phase(table: &Table) -> Phase {
    match table.mode() {
        Mode::Reviewing(_) => Phase::Review,
        Mode::Watching(_) => Phase::Watch,
        Mode::Ended(_) => Phase::Over,
        Mode::Playing { .. } if table.is_over() => Phase::Over,
        Mode::Playing { .. } => Phase::Play,
    }
}

/// The table's own words, or `at_rest` while it has none to print. A win says why it has only so many `stars`.
pub fn caption(table: &Table, at_rest: Message, stars: Option<u8>) -> Caption {
    let words = table.words();
    let mut text = words.caption.clone();
    if text.is_empty() && words.headline.is_empty() && phase(table) == Phase::Play {
        return Caption { text: at_rest, ..Caption::default() };
    }
    if let (Tone::Result, Some(stars)) = (words.tone, stars) {
        text = text.then(table.remarks_on_win(stars));
    }
    Caption { headline: words.headline.clone(), text, tone: words.tone, step: words.step.clone() }
}

/// What a full game says before its first move.
pub fn first_tip(table: &Table) -> Message {
    let spec = table.session().spec();
    if !table.is_fresh() {
        Message::NONE
    } else if table.known().is_strict() && !spec.hidden.is_empty() {
        // Only where a guess can lose. Elsewhere Strict just takes a button away.
        spec.strictness()
    } else {
        let has = |ground| table.scene().tiles.values().iter().any(|tile| tile.ground == ground);
        let rule = [(Ground::Wall, "walls"), (Ground::Paved, "buried"), (Ground::Rock, "grotto")];
        let rule = rule.into_iter().find(|&(ground, _)| has(ground)).map(|(_, rule)| rule);
        msg!("game-first-tip", game = rule.unwrap_or(spec.word))
    }
}

/// The figures of the position on show that are of the wanted kinds, for the line under the title.
pub fn figures(table: &Table, kinds: &[MeterKind]) -> Vec<Message> {
    let reviewed = table.mode().reviewing().map(|_| table.shown().scene());
    let scene = reviewed.as_ref().unwrap_or(table.scene());
    let mut figures = Vec::new();
    for meter in scene.meters.iter().filter(|meter| kinds.contains(&meter.kind)) {
        if meter.kind == MeterKind::Plain && meter.value == 0 {
            continue;
        }
        figures.push(match meter.kind {
            // A loss wipes the score, which beside the result would look like a fault.
            MeterKind::Score => msg!("figure-points", score = scene.reached),
            _ => meter.phrase.clone(),
        });
    }
    figures
}

pub fn moves_and_par(table: &Table) -> Option<Message> {
    let made = table.session().moves().len();
    let moves = table.mode().reviewing().map_or(made, |reviewing| reviewing.index);
    Some(msg!("figure-par", made = moves, par = table.par()?))
}

pub fn key_instructions(keymap: &Keymap) -> Message {
    let key = |command, words: fn(String) -> Message| keymap.key_name(command).map(words);
    msg!("page-board-steps")
        .then(key(Command::Look, |key| msg!("page-board-look", key)))
        .then(key(Command::Explore, |key| msg!("page-board-explore", key)))
        .then(key(Command::Hint, |key| msg!("page-board-hint", key)))
        .then(msg!("page-board-help"))
}

fn names_a_cell(message: &Message) -> bool {
    match message.content() {
        Some(Content::Cell(_)) => true,
        Some(Content::Entry(_, arguments)) => arguments.iter().any(|(_, value)| names_a_cell(value)),
        Some(Content::OfGroup(_, words)) => names_a_cell(words),
        Some(Content::List(_, items)) => items.iter().any(names_a_cell),
        Some(Content::Number(_) | Content::Word(_) | Content::Verbatim(_)) | None => false,
    }
}
