//! The map of one game's Trail.

use super::boards::{self, CHAPTER_BOARDS};
use super::{board_address, map_address};
use crate::app::context::Context;
use crate::app::intent::Intent;
use crate::app::library::{Library, TRAIL_BOARDS};
use crate::app::route::Route;
use crate::app::screens::Screen;
use crate::app::speech::star_signs;
use crate::app::view::{Block, Button, Place, ScreenView};
use crate::games::game::Kind;
use crate::model::message::msg;

pub struct TrailMap {
    kind: Kind,
}

impl TrailMap {
    pub fn new(kind: Kind) -> Self {
        Self { kind }
    }

    fn tab(&self, kind: Kind, library: &Library) -> Button {
        let tab =
            Button::visit(&format!("trail-{}", kind.word()), kind.spec().short_title(), map_address(kind))
                .badge(msg!("stars-short", stars = total_stars(kind, library)));
        if kind == self.kind { tab.primary() } else { tab }
    }

    fn stone(&self, index: usize, stars: &[u8]) -> Button {
        let open = boards::open_boards(stars);
        let is_shut = stars[index] == 0 && !open.contains(&index);
        let state = match (stars[index], is_shut) {
            (0, true) => "shut",
            (0, false) => "open",
            _ => "won",
        };
        let number = index + 1;
        let title = boards::title(self.kind, index);
        // A shut stone is a button that does nothing, where the others are links.
        let intent = if is_shut { Intent::Refresh } else { Intent::Visit(board_address(self.kind, index)) };
        Button::new(&format!("board-{number}"), number.into(), intent)
            .named(msg!("trail-stone", number, title = &title, state, stars = stars[index]))
            .about(title)
            .badge(star_signs(stars[index]))
            .state(state)
            .enabled(!is_shut)
            .lit(open.first() == Some(&index))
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
        let game = self.kind.word();
        let stars = library.trail_stars(self.kind);
        let mut path = Vec::new();
        for chapter in 0..TRAIL_BOARDS / CHAPTER_BOARDS {
            let indexes = chapter * CHAPTER_BOARDS..(chapter + 1) * CHAPTER_BOARDS;
            path.push(Block::Heading(msg!("trail-chapter", game, chapter = chapter + 1)));
            path.push(Block::Path(indexes.map(|index| self.stone(index, &stars)).collect()));
        }
        let full_game = Intent::Visit(Route::OwnGame(self.kind).address());
        ScreenView::Place(Place {
            id: "trail",
            title: msg!("trail-name"),
            subtitle: msg!("stars-of", stars = total_stars(self.kind, library), of = 3 * TRAIL_BOARDS),
            game: Some(self.kind),
            blocks: vec![
                Block::Row(Kind::ALL.map(|kind| self.tab(kind, library)).into()),
                Block::Banner("trophy", msg!("trail-ending", game)).only_if(!stars.contains(&0)),
                Block::Section(self.kind, path),
                Block::button("trail-real-game", msg!("trail-real-game"), full_game).only_if(stars[0] > 0),
            ],
        })
    }
}
