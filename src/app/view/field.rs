//! A labelled control that holds a value.

use crate::app::intent::Intent;
use crate::model::message::Message;
use std::fmt;
use std::rc::Rc;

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
    Switch(bool, Handler<bool>),
    /// The choices, and the place of the chosen one.
    Choice(Vec<Message>, usize, Handler<usize>),
    Typed(Typed, String, Handler<String>),
    /// For copying.
    Output(Message),
    File(Handler<Vec<u8>>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typed {
    /// Sent at every key. Enter presses the dialog's main button.
    Number,
    /// Sent only once it is finished, by Enter or by leaving the field.
    FinishedNumber,
    Line,
    Lines,
}

/// Makes the intent that a new value stands for.
pub struct Handler<T>(Rc<dyn Fn(T) -> Intent>);

impl<T> Handler<T> {
    pub fn new<I: Into<Intent>>(make: impl Fn(T) -> I + 'static) -> Self {
        Self(Rc::new(move |value| make(value).into()))
    }

    pub fn intent(&self, value: T) -> Intent {
        (self.0)(value)
    }
}

impl<T> Clone for Handler<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

/// A field's id settles what its handler does, so handlers need no comparing.
impl<T> PartialEq for Handler<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> fmt::Debug for Handler<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Handler")
    }
}
