//! What the page shows, as values.

use super::intent::{Input, Intent};
use crate::app::library::Theme;
use crate::app::table::Words;
use crate::games::game::Kind;
use crate::model::action::Status;
use crate::model::message::Message;
use crate::model::spec::Legend;

pub struct View {
    pub theme: Theme,
    pub screen: Screen,
}

pub enum Screen {
    Loading,
    Home(Home),
    Game(Box<Panel>),
}

#[derive(Debug, PartialEq)]
pub struct Home {
    pub cards: Vec<Card>,
    /// The progress that each of the three doors shows.
    pub daily: Message,
    pub trail: Message,
    pub puzzles: Message,
    pub wants_backup: bool,
}

/// A game's card on the home screen.
#[derive(Debug, PartialEq)]
pub struct Card {
    pub kind: Kind,
    pub play: Message,
    pub has_shared_game: bool,
}

/// Everything round the board.
#[derive(Debug, PartialEq)]
pub struct Panel {
    pub kind: Kind,
    pub code: String,
    pub status: Status,
    pub phase: Phase,
    pub level: Message,
    pub goal: Message,
    /// `None` for a hand-made board.
    pub is_fair: Option<bool>,
    pub is_muted: bool,
    /// Labels and values.
    pub meters: Vec<(Message, Message)>,
    /// Drawings, one over another.
    pub portrait: &'static [&'static str],
    pub words: Words,
    /// For a win.
    pub stars: Option<u8>,
    /// The rounds won, out of those in a run that has an end.
    pub run: Option<(u64, u64)>,
    /// What the player is waiting for.
    pub busy: Option<Message>,
    /// Links under the words.
    pub offers: Vec<Button>,
    pub log: Vec<Message>,
    /// The two rows of controls. Undo is always first in the lower one, wherever it shows at all.
    pub upper: Vec<Button>,
    pub lower: Vec<Button>,
    /// It shows only in play, but keeps its room so that the other buttons stay put.
    pub pad: Vec<Button>,
    pub timeline: Vec<Button>,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Play,
    Watch,
    Over,
    Review,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub id: String,
    pub label: Message,
    pub intent: Intent,
    pub look: Look,
    pub icon: &'static str,
    /// What a screen reader calls it, where the label alone will not do.
    pub name: Message,
    pub about: Message,
    pub badge: Message,
    /// The key that presses it.
    pub cap: String,
    pub is_pressed: Option<bool>,
    pub is_enabled: bool,
    /// The eye should be drawn to it.
    pub is_lit: bool,
    /// A word for the style sheet: a grade, a direction or a result.
    pub state: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Look {
    Button,
    Primary,
    Plain,
    Link,
}

impl Button {
    pub fn new(id: &str, label: Message, intent: impl Into<Intent>) -> Self {
        Self {
            id: id.to_owned(),
            label,
            intent: intent.into(),
            look: Look::Button,
            icon: "",
            name: Message::NONE,
            about: Message::NONE,
            badge: Message::NONE,
            cap: String::new(),
            is_pressed: None,
            is_enabled: true,
            is_lit: false,
            state: "",
        }
    }

    pub fn look(mut self, look: Look) -> Self {
        self.look = look;
        self
    }

    pub fn icon(mut self, icon: &'static str) -> Self {
        self.icon = icon;
        self
    }

    pub fn badge(mut self, badge: Message) -> Self {
        self.badge = badge;
        self
    }

    pub fn lit(mut self, is_lit: bool) -> Self {
        self.is_lit = is_lit;
        self
    }

    pub fn named(mut self, name: Message) -> Self {
        self.name = name;
        self
    }

    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.is_enabled = is_enabled;
        self
    }

    pub fn state(mut self, state: &'static str) -> Self {
        self.state = state;
        self
    }
}

/// A dialog.
#[derive(Debug, PartialEq)]
pub struct Sheet {
    pub id: &'static str,
    pub title: Message,
    pub blocks: Vec<Block>,
}

#[derive(Debug, PartialEq)]
pub enum Block {
    /// Holds the place of a block that is not wanted just now.
    Nothing,
    Heading(Message),
    Text(Message),
    /// In small print.
    Note(Message),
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

#[derive(Debug, PartialEq)]
pub struct Field {
    pub id: String,
    pub label: Message,
    pub entry: Entry,
    /// The id of a drawing to go beside it, or empty.
    pub art: &'static str,
}

#[derive(Debug, PartialEq)]
pub enum Entry {
    Switch(Input, bool),
    Choice(Input, Vec<Message>, usize),
    Number(Input, String),
    Line(Input, String),
    Text(Input, String),
    /// For copying.
    Output(Message),
    /// Takes a board, a code or a backup, and tells them apart by their contents.
    File,
    BackupFile,
}

impl Block {
    pub fn field(id: &str, label: Message, entry: Entry) -> Self {
        Self::Field(Field { id: id.to_owned(), label, entry, art: "" })
    }

    pub fn button(id: &str, label: Message, intent: Intent) -> Self {
        Self::Row(vec![Button::new(id, label, intent)])
    }

    pub fn only_if(self, is_wanted: bool) -> Self {
        if is_wanted { self } else { Self::Nothing }
    }
}
