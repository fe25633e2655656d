//! The parts that dialogs, and screens with no board, are made of.

use super::button::Button;
use super::field::{Entry, Field};
use crate::app::intent::Intent;
use crate::games::game::Kind;
use crate::model::message::Message;
use crate::model::spec::Legend;

#[derive(Debug, PartialEq)]
pub enum Block {
    /// Holds the place of a block that is not wanted just now.
    Nothing,
    Heading(Message),
    Text(Message),
    /// In small print.
    Note(Message),
    /// What has just happened, which a screen reader is told at once.
    Report(Message),
    Progress(Message),
    Legend(&'static [Legend]),
    Row(Vec<Button>),
    /// Buttons in two columns.
    Menu(Vec<Button>),
    /// Buttons as stones along a path.
    Path(Vec<Button>),
    /// A line through some figures, and what it shows in words.
    Chart(Vec<u32>, Message),
    /// A drawing and a few words, for a moment worth marking.
    Banner(&'static str, Message),
    Field(Field),
    /// Folded away until it is opened.
    Details(Message, Vec<Block>),
    /// In a game's own colour.
    Section(Kind, Vec<Block>),
    /// The first row and the first column are headings.
    Table(Vec<Vec<Cell>>),
    /// Only the first row is.
    Calendar(Vec<Vec<Cell>>),
    List(Vec<Item>),
    /// Rows of keys: what is printed on each, and its job.
    Keyboard(Vec<Vec<(String, Message)>>),
}

#[derive(Debug, PartialEq)]
pub enum Cell {
    Text(Message),
    Button(Box<Button>),
}

#[derive(Debug, PartialEq)]
pub struct Item {
    pub title: Message,
    pub detail: Message,
    pub buttons: Vec<Button>,
}

impl Block {
    pub fn field(id: &str, label: Message, entry: Entry) -> Self {
        Self::Field(Field { id: id.to_owned(), label, entry, art: "" })
    }

    pub fn button(id: &str, label: Message, intent: impl Into<Intent>) -> Self {
        Self::Row(vec![Button::new(id, label, intent)])
    }

    pub fn only_if(self, is_wanted: bool) -> Self {
        if is_wanted { self } else { Self::Nothing }
    }
}
