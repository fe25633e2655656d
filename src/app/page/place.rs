//! Where the page is, as told by the part of its address after `#`.

use super::daily::Date;
use crate::board::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// `#bugs`: the player's own game.
    Own(Kind),
    /// `#bugs-shared`: a game from a link or a file, kept apart from the player's own.
    Shared(Kind),
    /// `#bugs-2026-12-25`, or `#bugs-daily` for today's.
    Daily(Kind, Date),
    /// `#bugs-lesson`.
    Lesson(Kind),
}

impl Place {
    pub fn parse(fragment: &str, today: Date) -> Option<Self> {
        // Chat apps append full stops and tracking queries.
        let name = fragment.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').next()?;
        let (game, rest) = name.split_once('-').unwrap_or((name, ""));
        let kind = Kind::from_word(game)?;
        Some(match rest {
            "" => Self::Own(kind),
            "shared" => Self::Shared(kind),
            "lesson" => Self::Lesson(kind),
            "daily" => Self::Daily(kind, today),
            date => Self::Daily(kind, Date::parse(date)?),
        })
    }

    pub fn kind(self) -> Kind {
        let (Self::Own(kind) | Self::Shared(kind) | Self::Daily(kind, _) | Self::Lesson(kind)) = self;
        kind
    }

    pub fn fragment(self) -> String {
        let game = self.kind().word();
        match self {
            Self::Own(_) => format!("#{game}"),
            Self::Shared(_) => format!("#{game}-shared"),
            Self::Daily(_, date) => format!("#{game}-{date}"),
            Self::Lesson(_) => format!("#{game}-lesson"),
        }
    }

    /// The name that the place's game is saved under. Fair and Classic each keep a game, so that
    /// switching between them loses neither.
    pub fn slot(self, classic: bool) -> Option<String> {
        let name = match self {
            Self::Own(_) => if classic { "classic" } else { "fair" }.to_owned(),
            Self::Shared(_) => "shared".to_owned(),
            Self::Daily(_, date) => date.to_string(),
            Self::Lesson(_) => return None,
        };
        Some(format!("{}{}:{name}", super::saves::GAME, self.kind().word()))
    }
}
