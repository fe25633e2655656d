//! Where `#puzzles` leads: each game's rating, its streak and its themes, and the missteps that are due.

use super::course::STREAK;
use crate::app::context::Context;
use crate::app::library::{Library, PuzzleRating};
use crate::app::route::Section;
use crate::app::screens::Screen;
use crate::app::view::{Block, Button, Item, Place, ScreenView};
use crate::games::game::Kind;
use crate::model::message::{Message, msg};

/// The chart shows the latest tries only.
const MOST_CHARTED: usize = 200;

pub struct Overview {
    ratings: Vec<(Kind, PuzzleRating)>,
}

impl Overview {
    pub fn new(context: &Context) -> Self {
        Self { ratings: Kind::ALL.map(|kind| (kind, context.library.puzzle_rating(kind))).into() }
    }
}

impl Screen for Overview {
    fn address(&self) -> String {
        Section::Puzzles.front()
    }

    fn view(&self, context: &Context) -> ScreenView {
        let library = &context.library;
        let due = library.missteps_due().len();
        let mend = Button::visit("missteps", msg!("missteps-due", due), Section::Missteps.front());
        let later = match library.missteps().iter().map(|misstep| misstep.due).min() {
            Some(date) => msg!("missteps-later", date),
            None => msg!("missteps-none"),
        };
        let mut blocks = vec![Block::Row(vec![mend.primary()]).only_if(due > 0)];
        blocks.extend(self.ratings.iter().map(|(kind, rating)| game_section(*kind, rating, library)));
        blocks.push(Block::Text(later).only_if(due == 0));
        let title = msg!("home-puzzles");
        ScreenView::Place(Place { id: "puzzles", title, subtitle: Message::NONE, game: None, blocks })
    }

    fn refresh(&mut self, context: &Context) -> bool {
        *self = Self::new(context);
        true
    }
}

fn game_section(kind: Kind, record: &PuzzleRating, library: &Library) -> Block {
    let game = kind.spec().short_title();
    let rating = record.rating();
    let charted = record.history[record.history.len().saturating_sub(MOST_CHARTED)..].to_vec();
    let tries = charted.len() - 1;
    let heading = if tries > 0 { msg!("puzzles-rating", game = &game, rating) } else { game.clone() };
    let trend = msg!("puzzles-chart", from = charted[0], to = rating, tries);
    let streak = msg!("puzzles-streak-best", best = library.puzzle_streak(kind).best);
    let themes_title = match record.weakest_theme() {
        Some(theme) => msg!("puzzles-weakest", name = msg!("puzzles-theme", theme)),
        None => msg!("puzzles-themes"),
    };
    let themes = kind.workshop().themes.iter().map(|theme| theme_item(kind, theme, record)).collect();
    let blocks = vec![
        Block::Heading(heading),
        Block::Chart(charted, trend).only_if(tries > 0),
        Block::Row(vec![
            link(kind, "", msg!("puzzles-solve"), &game).primary(),
            link(kind, STREAK, streak, &game),
        ]),
        Block::Details(themes_title, vec![Block::List(themes)]),
    ];
    Block::Section(kind, blocks)
}

fn theme_item(kind: Kind, theme: &'static str, record: &PuzzleRating) -> Item {
    let (solved, tried) = record.at_theme(theme);
    let title = msg!("puzzles-theme", theme);
    Item {
        buttons: vec![link(kind, theme, msg!("puzzles-practise"), &title)],
        detail: msg!("puzzles-at-theme", solved, tried, weakest = record.weakest_theme() == Some(theme)),
        title,
    }
}

/// `subject` tells it from the other links with the same label.
fn link(kind: Kind, detail: &str, label: Message, subject: &Message) -> Button {
    let address = Section::Puzzles.address(Some(kind), detail);
    let name = msg!("games-action", action = &label, title = subject);
    Button::visit(&address.clone(), label, address).named(name)
}
