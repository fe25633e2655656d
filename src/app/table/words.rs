//! What the table last said.

use super::Table;
use crate::app::speech;
use crate::model::action::Event;
use crate::model::message::{Message, msg};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    pub headline: Message,
    /// All that there is to say. Screen readers and the terminal get this.
    pub message: Message,
    /// The part of it that the picture does not show, which is all that the page prints.
    pub caption: Message,
    pub tone: Tone,
    /// Where the words are those of a proof's step.
    pub step: Option<StepLabel>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StepLabel {
    pub technique: Message,
    /// From 1, or 0 before the first.
    pub number: usize,
    pub of: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    #[default]
    Plain,
    /// An account of the position, and of the move that led to it.
    Moved,
    Result,
    Refused,
    Coach,
}

impl Table {
    pub fn say(&mut self, message: Message, tone: Tone) {
        self.say_under(self.ending_headline(), message, tone);
    }

    pub fn say_under(&mut self, headline: Message, message: Message, tone: Tone) {
        self.words = Words { headline, caption: message.clone(), message, tone, step: None };
        self.changes.has_new_words = true;
    }

    /// Says what the picture shows already, so that the page need not print it.
    pub(super) fn speak(&mut self, message: Message) {
        self.say(message, Tone::Plain);
        self.words.caption = Message::NONE;
    }

    /// Puts a sentence before what has just been said.
    pub fn say_first(&mut self, sentence: Message) {
        self.words.caption = sentence.clone().then(&self.words.caption);
        self.speak_first(sentence);
    }

    /// Puts a sentence after what has just been said.
    pub fn say_also(&mut self, sentence: Message) {
        self.print_also(sentence.clone());
        self.speak_last(sentence);
    }

    /// Adds to the caption alone, where the spoken words have their own way to say it.
    pub(super) fn print_also(&mut self, sentence: Message) {
        self.words.caption = self.words.caption.clone().then(sentence);
    }

    /// The same as `say_first`, for what the picture shows already.
    pub(super) fn speak_first(&mut self, sentence: Message) {
        self.words.message = sentence.then(&self.words.message);
        self.changes.has_new_words = true;
    }

    /// The same as `say_also`, for what the picture shows already.
    pub(super) fn speak_last(&mut self, sentence: Message) {
        self.words.message = self.words.message.clone().then(sentence);
        self.changes.has_new_words = true;
    }

    /// Tells of a position in which the game goes on.
    pub(super) fn tell_position(&mut self, events: &[Event]) {
        let account = speech::narrate(events, self.known());
        if let Some(dead_end) = self.known().dead_end() {
            self.say(dead_end.why, Tone::Refused);
            self.speak_first(account);
            return;
        }
        self.say(account, Tone::Moved);
        let cornered = self.scene.last_resort.map(|action| msg!("table-cornered", order = action.order()));
        self.words.caption = surprises(events).then(cornered);
    }
}

/// What happened that a player could miss or misread in the picture.
fn surprises(events: &[Event]) -> Message {
    let surprise = |event: &Event| match event {
        Event::News(news) => Some(news.clone()),
        Event::BatWoke(_) => Some(msg!("caption-bat-woke")),
        Event::Carried { .. } => Some(msg!("caption-carried")),
        Event::WumpusStirred => Some(msg!("event-missed")),
        Event::Flagged { mine: false, .. } => Some(msg!("caption-flagged-safe")),
        _ => None,
    };
    events.iter().filter_map(surprise).fold(Message::NONE, Message::then)
}
