//! The parts that dialogs, and screens with no board, are made of.

use super::button::Button;
use super::field::{Entry, Field};
use super::thumbnail::Thumbnail;
use crate::app::intent::Intent;
use crate::games::game::Kind;
use crate::model::message::Message;
use crate::model::spec::{Legend, World};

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
    /// Links that stay at the foot of the screen. The lit one is on show.
    Tabs(Vec<Button>),
    /// Boards along a road.
    Trail(World, Vec<Chapter>),
    Cards(Vec<Card>),
    /// A line through some figures, and what it shows in words.
    Chart(Vec<u32>, Message),
    Bars(Vec<Bar>),
    /// A column of stars for each game, and `None` for one that is yet to be played. Screen readers are told `in_words`.
    StarColumns {
        stars: Vec<Option<u8>>,
        caption: Message,
        in_words: Message,
    },
    /// Each day's name and whether it is ticked, and what that comes to.
    Week(Vec<(Message, bool)>, Message),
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

#[derive(Debug, PartialEq)]
pub struct Chapter {
    pub name: Message,
    pub stops: Vec<Stop>,
}

/// The hero stands at the stop whose button is lit.
#[derive(Debug, PartialEq)]
pub struct Stop {
    pub button: Button,
    pub thumbnail: Thumbnail,
    pub stars: u8,
}

/// One board, in its game's colours.
#[derive(Debug, PartialEq)]
pub struct Card {
    pub kind: Kind,
    /// With none, the game's hero is shown.
    pub thumbnail: Option<Thumbnail>,
    pub title: Message,
    pub stars: u8,
    pub detail: Message,
    pub buttons: Vec<Button>,
}

/// It is filled by `part` out of `whole`, as `detail` says.
#[derive(Debug, PartialEq)]
pub struct Bar {
    pub title: Message,
    pub detail: Message,
    pub part: usize,
    pub whole: usize,
    pub thumbnail: Option<Thumbnail>,
    pub button: Option<Button>,
}

impl Card {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_words(&self) -> Message {
        self.title.clone().then(crate::app::speech::star_signs(self.stars)).then(&self.detail)
    }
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
