//! The names in the page's address, after `#`. An address that is none of these may be a game code.

use crate::games::game::Kind;
use crate::record::date::{self, Date};
use crate::record::{board_file, code};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// `#bugs`: the player's own game.
    OwnGame(Kind),
    /// `#bugs-shared`: the last game from a link or a file that they played in.
    SharedGame(Kind),
    /// `#bugs-2026-12-25`: a daily of the first release.
    LegacyDaily(Kind, Date),
    /// `#trail`, `#bugs-trail`, `#bugs-trail-7`, or with a code `#edit/CODE`. Each screen reads the detail in its own way.
    Section { game: Option<Kind>, section: Section, detail: String },
}

/// Each is written in an address as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Section {
    /// A day's next board.
    Daily,
    /// A day's three boards, side by side.
    Day,
    Trail,
    /// The next board of a game's Trail.
    Lesson,
    Puzzles,
    Missteps,
    Edit,
    Statistics,
    Games,
}

impl Section {
    pub fn address(self, game: Option<Kind>, detail: &str) -> String {
        let name: &str = self.into();
        let start = match game {
            Some(kind) => format!("{}-{name}", kind.word()),
            None => name.to_owned(),
        };
        if detail.is_empty() {
            start
        } else if code::find(detail).is_some() {
            format!("{start}/{detail}")
        } else {
            format!("{start}-{detail}")
        }
    }

    /// With no game and no detail.
    pub fn bare_address(self) -> String {
        self.address(None, "")
    }
}

impl Route {
    pub fn parse(address: &str) -> Option<Self> {
        // Chat apps append full stops and tracking queries.
        let name_length = address.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
        let (name, after_name) = address.split_at(name_length.unwrap_or(address.len()));
        let (game, rest) = split_off_game(name);
        let (first_word, other_words) = split_first_word(rest);
        if let Ok(section) = first_word.parse() {
            let code = after_name.strip_prefix('/').unwrap_or_default();
            let detail = if other_words.is_empty() { code } else { other_words };
            return Some(Self::Section { game, section, detail: detail.to_owned() });
        }
        Some(match rest {
            "" => Self::OwnGame(game?),
            "shared" => Self::SharedGame(game?),
            date => Self::LegacyDaily(game?, date::parse(date)?),
        })
    }

    /// Picks a link out of a message, but not out of a board file.
    pub fn find(text: &str) -> Option<Self> {
        if board_file::names_a_game(text) {
            return None;
        }
        text.split_whitespace().find_map(|word| {
            let (page, address) = word.split_once('#').or(word.split_once("%23"))?;
            if code::find(page).is_some() {
                // This is part of a board's title.
                return None;
            }
            let is_hashtag = page.is_empty() && word != text.trim();
            if is_hashtag { None } else { Self::parse(address) }
        })
    }

    pub fn address(&self) -> String {
        match self {
            Self::OwnGame(kind) => kind.word().to_owned(),
            Self::SharedGame(kind) => format!("{}-shared", kind.word()),
            Self::LegacyDaily(kind, date) => format!("{}-{date}", kind.word()),
            Self::Section { game, section, detail } => section.address(*game, detail),
        }
    }
}

fn split_first_word(name: &str) -> (&str, &str) {
    name.split_once('-').unwrap_or((name, ""))
}

/// `bugs-trail-7` is Bugs and `trail-7`. A name with no game is left whole.
fn split_off_game(name: &str) -> (Option<Kind>, &str) {
    let (first_word, rest) = split_first_word(name);
    match Kind::from_word(first_word) {
        Some(kind) => (Some(kind), rest),
        None => (None, name),
    }
}
