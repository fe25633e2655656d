//! The map of one game's Trail.

use super::boards::{self, CHAPTER_BOARDS};
use super::{board_address, map_address};
use crate::app::context::Context;
use crate::app::intent::Intent;
use crate::app::library::{Library, TRAIL_BOARDS};
use crate::app::route::Route;
use crate::app::screens::Screen;
use crate::app::view::{Block, Button, Chapter, Place, ScreenView, Stop, Thumbnail};
use crate::games::game::Kind;
use crate::model::message::{Message, msg};

pub struct TrailMap {
    kind: Kind,
    thumbnails: Vec<Thumbnail>,
}

impl TrailMap {
    pub fn new(kind: Kind) -> Self {
        let setups = (0..TRAIL_BOARDS).filter_map(|index| boards::board(kind, index));
        Self { kind, thumbnails: setups.map(|setup| Thumbnail::of(&setup)).collect() }
    }

    fn tab(&self, kind: Kind, library: &Library) -> Button {
        Button::tab(&format!("trail-{}", kind.word()), kind, map_address(kind))
            .badge(msg!("stars-short", stars = total_stars(kind, library)))
            .lit(kind == self.kind)
    }

    fn chapter(&self, chapter: usize, stars: &[u8]) -> Chapter {
        let indexes = (0..self.thumbnails.len()).skip(chapter * CHAPTER_BOARDS).take(CHAPTER_BOARDS);
        Chapter {
            name: msg!("trail-chapter", game = self.kind.word(), chapter = chapter + 1),
            stops: indexes.map(|index| self.stop(index, stars)).collect(),
        }
    }

    fn stop(&self, index: usize, stars: &[u8]) -> Stop {
        let open = boards::open_boards(stars);
        let is_shut = stars[index] == 0 && !open.contains(&index);
        let state = match (stars[index], is_shut) {
            (0, true) => "shut",
            (0, false) => "open",
            _ => "won",
        };
        let number = index + 1;
        let title = boards::title(self.kind, index);
        // A shut board is a button that does nothing, where the others are links.
        let intent = if is_shut { Intent::Refresh } else { Intent::Visit(board_address(self.kind, index)) };
        let label = if is_shut { Message::NONE } else { title.clone() };
        let button = Button::new(&format!("board-{number}"), label, intent)
            .named(msg!("trail-stone", number, title = &title, state, stars = stars[index]))
            .about(title)
            .state(state)
            .enabled(!is_shut)
            .lit(open.first() == Some(&index));
        Stop { button, thumbnail: self.thumbnails[index].clone(), stars: stars[index] }
    }
}

fn total_stars(kind: Kind, library: &Library) -> usize {
    library.trail_stars(kind).into_iter().map(usize::from).sum()
}

impl Screen for TrailMap {
    fn address(&self) -> String {
        map_address(self.kind)
    }

    fn view(&self, context: &Context) -> ScreenView {
        let library = &context.library;
        let stars = library.trail_stars(self.kind);
        let chapters =
            (0..TRAIL_BOARDS.div_ceil(CHAPTER_BOARDS)).map(|chapter| self.chapter(chapter, &stars));
        let full_game = Intent::Visit(Route::OwnGame(self.kind).address());
        let ending = msg!("trail-ending", game = self.kind.word());
        ScreenView::Place(Place {
            id: "trail",
            title: msg!("trail-name"),
            subtitle: msg!("stars-of", stars = total_stars(self.kind, library), of = 3 * TRAIL_BOARDS),
            game: Some(self.kind),
            blocks: vec![
                Block::Trail(self.kind.spec().world, chapters.collect()),
                Block::Banner("trophy", ending).only_if(!stars.contains(&0)),
                Block::button("trail-real-game", msg!("trail-real-game"), full_game).only_if(stars[0] > 0),
                Block::Tabs(Kind::ALL.map(|kind| self.tab(kind, library)).into()),
            ],
        })
    }
}
