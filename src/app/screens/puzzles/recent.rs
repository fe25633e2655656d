//! The puzzles that were tried last, to open again.

use crate::app::library::{Library, PuzzleRating};
use crate::app::route::Section;
use crate::app::session::Session;
use crate::app::view::{Button, Card, Look, Thumbnail};
use crate::games::game::Kind;
use crate::model::message::{Message, msg};
use crate::model::work::finish;
use crate::record::code;

pub struct Recent {
    code: String,
    thumbnail: Thumbnail,
    title: Message,
    detail: Message,
}

/// The latest first.
pub fn list(kind: Kind, record: &PuzzleRating, library: &Library) -> Vec<Recent> {
    let recent = |code: String| {
        let (setup, moves) = code::decode(&code).ok()?;
        let fingerprint = code::fingerprint(&setup, &moves);
        let first_try = record.tries().iter().rfind(|each| each.fingerprint == fingerprint)?;
        let result = match first_try.is_solved {
            Some(true) => "right",
            Some(false) => "wrong",
            None => "unrated",
        };
        Some(Recent {
            thumbnail: thumbnail(&code)?,
            title: kind.workshop().theme(&first_try.theme)?.name(),
            detail: msg!("puzzles-recent-try", rating = first_try.rating, result),
            code,
        })
    };
    library.recent_puzzles(kind).into_iter().filter_map(recent).collect()
}

/// Of the position in a puzzle's code.
pub fn thumbnail(code: &str) -> Option<Thumbnail> {
    let (setup, moves) = code::decode(code).ok()?;
    let session = finish(Session::replay(setup, &moves)).ok()?;
    Some(Thumbnail::of_scene(&session.game().known().scene(), session.spec().world))
}

impl Recent {
    pub fn card(&self, kind: Kind, index: usize) -> Card {
        let address = Section::Puzzles.address(None, &self.code);
        let name = msg!("games-action", action = msg!("puzzles-open-again"), title = &self.title);
        let open = Button::visit(&format!("recent-{index}"), Message::NONE, address).named(name);
        Card {
            kind,
            thumbnail: Some(self.thumbnail.clone()),
            title: self.title.clone(),
            stars: 0,
            detail: self.detail.clone(),
            buttons: vec![open.look(Look::Plain)],
        }
    }
}
