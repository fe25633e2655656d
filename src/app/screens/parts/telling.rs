//! Passes on what has happened at a table: to the animation, the speaker and the screen reader.

use crate::app::context::Context;
use crate::app::intent::Effect;
use crate::app::speech;
use crate::app::table::{Changes, Table, Tone};
use crate::model::message::{Message, msg};

/// `introduction` is said first on a board where nothing has happened yet.
pub fn tell_changes(table: &mut Table, introduction: Message, context: &Context) -> Changes {
    table.set_guards_reach(context.settings.guard);
    table.walks_pause = context.settings.pause;
    table.take_results();
    let changes = table.take_changes();
    if changes.has_new_words {
        context.emit(Effect::Announce(announcement(table, &changes, introduction)));
        if let Some(reading) = table.next_reading() {
            context.emit(Effect::WakeAfterReading(reading));
        }
    }
    if !changes.events.is_empty() {
        context.emit(Effect::Play { events: changes.events.clone(), sound: context.settings.sound });
    }
    changes
}

fn announcement(table: &Table, changes: &Changes, introduction: Message) -> Message {
    let words = table.words();
    let mut spoken = if table.is_fresh() { introduction } else { Message::NONE };
    // The words of a result do not tell of the move that brought it about.
    if !changes.events.is_empty() && !words.headline.is_empty() {
        spoken = spoken.then(speech::narrate(&changes.events, table.known()));
    }
    spoken = spoken.then(&words.headline).then(&words.message);
    match (words.tone, table.stars()) {
        (Tone::Result, Some(stars)) => spoken.then(msg!("stars", stars)).then(table.remarks_on_win(stars)),
        (Tone::Moved, _) => spoken.then(table.known().choices()),
        _ => spoken,
    }
}
