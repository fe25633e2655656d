//! The parts of Misstep that have a name in the page's address, after `#`.

use crate::games::game::Kind;
use crate::record::daily::Day;
use crate::record::date::{self, Date};
use crate::record::{board_file, code};

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// `#bugs`: the player's own game.
    Own(Kind),
    /// `#bugs-shared`: the last game from a link or a file that they played in.
    Shared(Kind),
    /// `#bugs-2026-12-25`.
    LegacyDaily(Kind, Date),
    Extra(Spot),
}

/// `#trail`, `#bugs-trail`, `#bugs-trail-7`, `#daily-2026-12-25`, or with a code `#edit/CODE`.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub kind: Option<Kind>,
    pub wing: Wing,
    /// Each wing reads this in its own way.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Wing {
    Daily,
    Trail,
    /// The next board of a game's Trail.
    Lesson,
    Puzzles,
    Missteps,
    Edit,
}

impl Wing {
    pub fn address(self, kind: Option<Kind>, detail: &str) -> String {
        let game = kind.map_or(String::new(), |kind| kind.word().to_owned() + "-");
        let joint = match code::find(detail) {
            _ if detail.is_empty() => "",
            Some(_) => "/",
            None => "-",
        };
        game + self.into() + joint + detail
    }
}

pub fn daily_address(kind: Kind, day: Day) -> String {
    match day.is_legacy {
        true => Place::LegacyDaily(kind, day.date).fragment(),
        false => Wing::Daily.address(Some(kind), &day.date.to_string()),
    }
}

impl Place {
    pub fn parse(fragment: &str) -> Option<Self> {
        // Chat apps append full stops and tracking queries.
        let name = fragment.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').next()?;
        let (first, after_game) = name.split_once('-').unwrap_or((name, ""));
        let kind = Kind::from_word(first);
        let rest = if kind.is_some() { after_game } else { name };
        let (wing, detail) = rest.split_once('-').unwrap_or((rest, ""));
        if let Ok(wing) = wing.parse() {
            let detail = fragment[name.len()..]
                .strip_prefix('/')
                .filter(|_| detail.is_empty())
                .unwrap_or(detail)
                .to_owned();
            return Some(Self::Extra(Spot { kind, wing, detail }));
        }
        Some(match rest {
            "" => Self::Own(kind?),
            "shared" => Self::Shared(kind?),
            date => Self::LegacyDaily(kind?, date::parse(date)?),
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

    pub fn fragment(&self) -> String {
        match self {
            Self::Own(kind) => kind.word().to_owned(),
            Self::Shared(kind) => format!("{}-shared", kind.word()),
            Self::LegacyDaily(kind, date) => format!("{}-{date}", kind.word()),
            Self::Extra(Spot { kind, wing, detail }) => wing.address(*kind, detail),
        }
    }
}
