//! Where `#puzzles` leads: a game's rating, its techniques, its recent puzzles, and what to do next.

use super::course::{STREAK, example_address};
use super::recent::{self, Recent};
use super::stock;
use crate::app::context::Context;
use crate::app::intent::Intent;
use crate::app::library::{Library, Pitch, PuzzleRating};
use crate::app::route::Section;
use crate::app::screens::{Reply, Request, Screen, ScreenIntent};
use crate::app::view::{Bar, Block, Button, Entry, Handler, Look, Place, ScreenView, Thumbnail};
use crate::games::game::Kind;
use crate::model::message::{Message, msg};
use crate::model::puzzle::Theme;
use strum::VariantArray;

/// The chart shows the latest tries only.
const MOST_CHARTED: usize = 200;

pub struct Overview {
    kind: Kind,
    record: PuzzleRating,
    address: String,
    /// Of each theme's worked example.
    examples: Vec<Option<Thumbnail>>,
    recent: Vec<Recent>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OverviewIntent {
    SetPitch(Pitch),
}

impl From<OverviewIntent> for Intent {
    fn from(intent: OverviewIntent) -> Self {
        Self::Screen(ScreenIntent::Puzzles(intent))
    }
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
        let record = context.library.puzzle_rating(kind);
        let example = |theme| recent::thumbnail(stock::example_code(kind, theme));
        Self {
            kind,
            address: tab_address(kind),
            examples: kind.workshop().themes.iter().map(example).collect(),
            recent: recent::list(kind, &record, &context.library),
            record,
        }
    }

    pub fn update(&mut self, intent: OverviewIntent, context: &Context) -> Reply {
        match intent {
            OverviewIntent::SetPitch(pitch) => context.library.set_puzzle_pitch(self.kind, pitch),
        }
        Ok(Request::Stay)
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

    /// A technique that is yet to be tried opens on its worked example.
    fn theme_bar(&self, theme: &'static Theme, example: Option<Thumbnail>) -> Bar {
        let (solved, tried) = self.record.at_theme(theme);
        let weakest = self.record.weakest_theme() == Some(theme);
        let title = theme.name();
        let (action, address) = match tried {
            0 => (msg!("puzzles-learn"), example_address(self.kind, theme.id())),
            _ => (msg!("puzzles-practise"), Section::Puzzles.address(Some(self.kind), theme.id())),
        };
        let name = msg!("games-action", action = &action, title = &title);
        let button = Button::visit(&format!("theme-{}", theme.id()), action, address).named(name);
        Bar {
            title,
            detail: msg!("puzzles-at-theme", solved, tried, weakest),
            part: solved,
            whole: tried,
            thumbnail: example,
            button: Some(button.look(Look::Link).lit(weakest)),
        }
    }

    /// The first is what to do next, and the others are quiet links.
    fn ways_on(&self, library: &Library) -> Vec<Button> {
        let game = self.kind.spec().short_title();
        let mut ways = Vec::new();
        if let due @ 1.. = library.missteps_due().len() {
            ways.push(Button::visit("missteps", msg!("missteps-due", due), Section::Missteps.bare_address()));
        }
        if let Some(theme) = self.record.weakest_theme() {
            ways.push(self.link(theme.id(), msg!("puzzles-practise-theme", name = theme.name()), &game));
        }
        ways.push(self.link("", msg!("puzzles-solve"), &game));
        let best = library.puzzle_streak(self.kind).best;
        ways.push(self.link(STREAK, msg!("puzzles-streak-best", best), &game));
        ways
    }

    fn pitch_field(&self, library: &Library) -> Block {
        let names =
            Pitch::VARIANTS.iter().map(|pitch| msg!("puzzles-pitch-name", pitch = <&str>::from(pitch)));
        let handler = Handler::new(|place: usize| OverviewIntent::SetPitch(Pitch::VARIANTS[place]));
        let entry = Entry::Choice(names.collect(), library.puzzle_pitch(self.kind) as usize, handler);
        Block::field("puzzle-pitch", msg!("puzzles-pitch"), entry)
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
        let mut links = self.ways_on(library);
        let next = links.remove(0);
        let themes = self.kind.workshop().themes.iter().zip(self.examples.clone());
        let recent = self.recent.iter().enumerate().map(|(index, recent)| recent.card(self.kind, index));
        let blocks = vec![
            self.chart(),
            Block::Row(vec![next.primary()]),
            Block::Row(links.into_iter().map(|link| link.look(Look::Link)).collect()),
            Block::Heading(msg!("puzzles-themes")),
            Block::Bars(themes.map(|(theme, example)| self.theme_bar(theme, example)).collect()),
            Block::Heading(msg!("puzzles-recent")).only_if(!self.recent.is_empty()),
            Block::Cards(recent.collect()).only_if(!self.recent.is_empty()),
            self.pitch_field(library),
            Block::Note(next_misstep(library)).only_if(library.missteps_due().is_empty()),
            Block::Tabs(Kind::ALL.map(|kind| self.tab(kind)).into()),
        ];
        let title = msg!("home-puzzles");
        ScreenView::Place(Place { id: "puzzles", title, subtitle: game, game: Some(self.kind), blocks })
    }

    fn refresh(&mut self, context: &Context) -> bool {
        self.record = context.library.puzzle_rating(self.kind);
        self.recent = recent::list(self.kind, &self.record, &context.library);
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
