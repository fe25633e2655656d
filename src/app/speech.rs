//! What a move did, in words.

use crate::model::action::Event;
use crate::model::grid::merge;
use crate::model::known::Known;
use crate::model::message::{Joint, Message, msg};

/// What a command's moves did, ending with how things stand.
pub fn narrate(events: &[Event], known: &dyn Known) -> Message {
    let mut told = Vec::new();
    let mut crash_sites = Vec::new();
    let mut crashed = 0;
    for event in events {
        match *event {
            Event::Teleported { .. } => told.push(msg!("event-teleported")),
            Event::Sprayed { ref bugs, .. } => told.push(msg!("event-sprayed", bugs = bugs.len())),
            Event::Crashed { at, bugs, .. } => {
                merge(&mut crash_sites, &[at]);
                crashed += bugs;
            }
            Event::Flagged { at, mine: true } => return msg!("event-flagged-mine", at),
            Event::Flagged { at, .. } => {
                return msg!("event-flagged-safe", at, contents = known.scene().tiles[at].contents());
            }
            Event::Pushed(stride) => told.push(msg!("event-pushed", to = stride.to)),
            Event::News(ref news) => told.push(news.clone()),
            Event::BatWoke(at) => told.push(msg!("event-bat-woke", at)),
            Event::Carried { from, .. } if known.ending().is_none() => told.push(msg!("event-carried", from)),
            Event::WumpusStirred => told.push(msg!("event-missed")),
            _ => {}
        }
    }
    let opened = events.iter().filter(|event| matches!(event, Event::Opened(_))).count();
    if opened > 2 {
        told.insert(0, msg!("event-opened", opened));
    }
    if crashed > 0 {
        told.push(msg!("event-crashed", bugs = crashed, cells = &crash_sites));
    }
    if known.ending().is_none() {
        told.push(known.situation());
    }
    Message::list(Joint::Spaces, told)
}

/// In milliseconds: a beat, and then about four words a second.
pub fn reading_time(text: &str) -> u32 {
    500 + 240 * text.split_whitespace().count() as u32
}

/// Stars in a text: none for a loss.
pub fn star_signs(stars: u8) -> Message {
    if stars == 0 {
        return Message::NONE;
    }
    let signs: String = (1..=3).map(|star| if star <= stars { '★' } else { '☆' }).collect();
    signs.into()
}
