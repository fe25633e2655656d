//! What there is to tell the player, as a value. `text` turns it into a sentence at the last moment.

use super::grid::{Dir, Pos, Size};
use std::rc::Rc;

/// One pointer wide, since messages are made and passed on all over the program.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message(Option<Rc<Content>>);

/// An entry of the catalogue that takes no arguments, in a form that a `static` can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub &'static str);

#[derive(Debug, PartialEq)]
pub enum Content {
    /// An entry of the catalogue, with its arguments.
    Entry(&'static str, Vec<(&'static str, Message)>),
    /// An entry may choose its plural form by this.
    Number(i64),
    Cell(Pos),
    /// A word that an entry chooses by, or one that is the same in every language.
    Word(&'static str),
    /// Never translated: a user's own text, a code, a date.
    Verbatim(String),
    /// Words that take the colour of one of a proof step's groups, by its place among them.
    OfGroup(usize, Message),
    /// An entry may choose its plural form by the length.
    List(Joint, Vec<Message>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Joint {
    /// A long list of this kind is cut short.
    And,
    Or,
    Commas,
    Semicolons,
    Spaces,
    Lines,
}

/// Makes an entry of the catalogue: `msg!("id", count, cell = at)` has the arguments `count` and `cell`.
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::model::message::Message::entry($id)
            $(.with(stringify!($name), $crate::model::message::msg!(@value $name $($value)?).into()))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use msg;

impl Message {
    pub const NONE: Self = Self(None);

    fn new(content: Content) -> Self {
        Self(Some(Rc::new(content)))
    }

    pub fn content(&self) -> Option<&Content> {
        self.0.as_deref()
    }

    pub fn entry(id: &'static str) -> Self {
        Self::new(Content::Entry(id, Vec::new()))
    }

    /// Gives an argument to an entry that has just been made.
    pub fn with(mut self, name: &'static str, value: Self) -> Self {
        if let Some(Content::Entry(_, arguments)) = self.0.as_mut().and_then(Rc::get_mut) {
            arguments.push((name, value));
        }
        self
    }

    /// Empty items are left out.
    pub fn list<T: Into<Self>>(joint: Joint, items: impl IntoIterator<Item = T>) -> Self {
        let mut list = Self::NONE;
        for item in items {
            list.push(joint, item.into());
        }
        list
    }

    fn push(&mut self, joint: Joint, item: Self) {
        if item.is_empty() {
            return;
        }
        match self.0.as_mut().and_then(Rc::get_mut) {
            Some(Content::List(_, items)) => items.push(item),
            _ => *self = Self::new(Content::List(joint, vec![item])),
        }
    }

    /// These words, in the colour of one of a proof step's groups.
    pub fn of_group(group: usize, words: impl Into<Self>) -> Self {
        Self::new(Content::OfGroup(group, words.into()))
    }

    /// This, and after it another sentence.
    pub fn then(self, next: impl Into<Self>) -> Self {
        Self::list(Joint::Spaces, [self, next.into()])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Whether an entry of the catalogue is any part of this.
    #[cfg(any(test, feature = "lab"))]
    pub fn uses(&self, wanted: &str) -> bool {
        match self.content() {
            Some(Content::Entry(id, arguments)) => {
                *id == wanted || arguments.iter().any(|(_, part)| part.uses(wanted))
            }
            Some(Content::List(_, items)) => items.iter().any(|item| item.uses(wanted)),
            _ => false,
        }
    }

    /// A chance as a whole percentage that shows 0 or 100 only for a certainty.
    pub fn percent(chance: f64) -> Self {
        let rounded = (chance * 100.0).round() as i64;
        msg!("percent", number = if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded })
    }

    /// A user's text, made short and harmless enough to repeat.
    pub fn quoted(text: &str) -> Self {
        const MOST_LETTERS: usize = 24;
        let harmless = |letter: char| if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter };
        let mut shown: String = text.chars().take(MOST_LETTERS).map(harmless).collect();
        if text.chars().nth(MOST_LETTERS).is_some() {
            shown.push('…');
        }
        msg!("quoted", text = shown)
    }
}

macro_rules! from {
    ($($type:ty => |$value:ident| $message:expr,)*) => {
        $(impl From<$type> for Message {
            fn from($value: $type) -> Self {
                $message
            }
        })*
    };
}

from! {
    i64 => |number| Self::new(Content::Number(number)),
    i32 => |number| Self::new(Content::Number(number.into())),
    u8 => |number| Self::new(Content::Number(number.into())),
    u32 => |number| Self::new(Content::Number(number.into())),
    usize => |number| Self::new(Content::Number(number as i64)),
    bool => |holds| Self::new(Content::Word(if holds { "yes" } else { "no" })),
    &'static str => |word| Self::new(Content::Word(word)),
    Label => |label| Self::entry(label.0),
    String => |text| Self::new(Content::Verbatim(text)),
    &Message => |message| message.clone(),
    Option<Message> => |message| message.unwrap_or_default(),
    Pos => |at| Self::new(Content::Cell(at)),
    &[Pos] => |cells| Self::list(Joint::And, cells.iter().copied()),
    &Vec<Pos> => |cells| cells.as_slice().into(),
    time::Date => |date| msg!("date", day = date.day(), month = u8::from(date.month()), year = date.year()),
    Dir => |dir| msg!("direction", dir = dir.word()),
    Size => |size| msg!("size", width = size.width, height = size.height),
}
