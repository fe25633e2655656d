//! The parts of Misstep that have a name in the page's address, after `#`.

use crate::games::game::Kind;
use crate::record::board_file;
use crate::record::date::{self, Date};

/// After a code, asks for the review. A finished game needs no asking.
pub const REVIEW: &str = "/review";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// `#bugs`: the player's own game.
    Own(Kind),
    /// `#bugs-shared`: the last game from a link or a file that they played in.
    Shared(Kind),
    /// `#bugs-2026-12-25`, or with no date `#bugs-daily`, which is today's.
    Daily(Kind, Option<Date>),
    /// `#bugs-lesson`.
    Lesson(Kind),
}

impl Place {
    pub fn parse(fragment: &str) -> Option<Self> {
        // Chat apps append full stops and tracking queries.
        let name = fragment.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').next()?;
        let (game, rest) = name.split_once('-').unwrap_or((name, ""));
        let kind = Kind::from_word(game)?;
        Some(match rest {
            "" => Self::Own(kind),
            "shared" => Self::Shared(kind),
            "lesson" => Self::Lesson(kind),
            "daily" => Self::Daily(kind, None),
            date => Self::Daily(kind, Some(date::parse(date)?)),
        })
    }

    /// Picks a link to a place out of a message, but not out of a board file. A `#` that starts a word is a hashtag.
    pub fn find(text: &str) -> Option<Self> {
        if board_file::names_a_game(text) {
            return None;
        }
        let mut links =
            text.split_whitespace().filter_map(|word| word.split_once('#').or(word.split_once("%23")));
        links.find_map(|(page, fragment)| {
            Self::parse(fragment).filter(|_| !page.is_empty() || text.trim().len() == fragment.len() + 1)
        })
    }

    pub fn fragment(self) -> String {
        match self {
            Self::Own(kind) => kind.word().to_owned(),
            Self::Shared(kind) => format!("{}-shared", kind.word()),
            Self::Daily(kind, None) => format!("{}-daily", kind.word()),
            Self::Daily(kind, Some(date)) => format!("{}-{date}", kind.word()),
            Self::Lesson(kind) => format!("{}-lesson", kind.word()),
        }
    }
}
