//! The one error type: a sentence for the player.

use super::catalogue::english;
use crate::model::message::Message;
use std::fmt;

/// Why a move was refused or a text could not be read. It prints as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    pub(crate) fn new(message: Message) -> Self {
        Self(english().render(&message))
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self(message.to_owned())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
