//! Where `#puzzles` leads: a game's rating, its themes and its streak, and the missteps that are due.

use super::course::STREAK;
use crate::app::context::Context;
use crate::app::library::{Library, PuzzleRating};
use crate::app::route::Section;
use crate::app::screens::Screen;
use crate::app::view::{Bar, Block, Button, Look, Place, ScreenView};
use crate::games::game::Kind;
use crate::model::message::{Message, msg};

/// The chart shows the latest tries only.
const MOST_CHARTED: usize = 200;

pub struct Overview {
    kind: Kind,
    record: PuzzleRating,
    address: String,
}

impl Overview {
    /// On the game whose puzzles were last tried.
    pub fn new(context: &Context) -> Self {
        let last_try =
            |&kind: &Kind| context.library.puzzle_rating(kind).tries().last().map(|last| last.time);
        // Of equals, `max_by_key` gives the last.
        let kind = Kind::ALL.into_iter().rev().max_by_key(last_try).unwrap_or(Kind::ALL[0]);
        Self { address: Section::Puzzles.bare_address(), ..Self::of(kind, context) }
    }

    pub fn of(kind: Kind, context: &Context) -> Self {
        Self { kind, record: context.library.puzzle_rating(kind), address: tab_address(kind) }
    }

    fn tab(&self, kind: Kind) -> Button {
        Button::tab(&tab_address(kind), kind, tab_address(kind)).lit(kind == self.kind)
    }

    fn chart(&self) -> Block {
        let history = &self.record.history;
        let charted = history[history.len().saturating_sub(MOST_CHARTED)..].to_vec();
        let caption = match charted.len() - 1 {
            0 => msg!("puzzles-first-rating"),
            tries => msg!("puzzles-chart", from = charted[0], to = self.record.rating(), tries),
        };
        Block::Chart(charted, caption)
    }

    fn theme_bar(&self, theme: &'static str) -> Bar {
        let (solved, tried) = self.record.at_theme(theme);
        let weakest = self.record.weakest_theme() == Some(theme);
        let title = msg!("puzzles-theme", theme);
        let practise = self.link(theme, msg!("puzzles-practise"), &title);
        Bar {
            title,
            detail: msg!("puzzles-at-theme", solved, tried, weakest),
            part: solved,
            whole: tried,
            button: Some(practise.look(Look::Link).lit(weakest)),
        }
    }

    /// `subject` tells it from the other links with the same label.
    fn link(&self, detail: &str, label: Message, subject: &Message) -> Button {
        let address = Section::Puzzles.address(Some(self.kind), detail);
        let name = msg!("games-action", action = &label, title = subject);
        Button::visit(&address.clone(), label, address).named(name)
    }
}

impl Screen for Overview {
    fn address(&self) -> String {
        self.address.clone()
    }

    fn view(&self, context: &Context) -> ScreenView {
        let library = &context.library;
        let game = self.kind.spec().short_title();
        let due = library.missteps_due().len();
        let streak = msg!("puzzles-streak-best", best = library.puzzle_streak(self.kind).best);
        let mut links = vec![self.link(STREAK, streak, &game)];
        if due > 0 {
            links.push(Button::visit(
                "missteps",
                msg!("missteps-due", due),
                Section::Missteps.bare_address(),
            ));
        }
        let blocks = vec![
            self.chart(),
            Block::Row(vec![self.link("", msg!("puzzles-solve"), &game).primary()]),
            Block::Row(links.into_iter().map(|link| link.look(Look::Link)).collect()),
            Block::Heading(msg!("puzzles-themes")),
            Block::Bars(self.kind.workshop().themes.iter().map(|theme| self.theme_bar(theme)).collect()),
            Block::Note(next_misstep(library)).only_if(due == 0),
            Block::Tabs(Kind::ALL.map(|kind| self.tab(kind)).into()),
        ];
        let title = msg!("home-puzzles");
        ScreenView::Place(Place { id: "puzzles", title, subtitle: game, game: Some(self.kind), blocks })
    }

    fn refresh(&mut self, context: &Context) -> bool {
        self.record = context.library.puzzle_rating(self.kind);
        true
    }
}

pub(super) fn tab_address(kind: Kind) -> String {
    Section::Puzzles.address(None, kind.word())
}

fn next_misstep(library: &Library) -> Message {
    match library.missteps().iter().map(|misstep| misstep.due).min() {
        Some(date) => msg!("missteps-later", date),
        None => msg!("missteps-none"),
    }
}
