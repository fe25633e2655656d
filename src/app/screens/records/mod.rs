//! The player's records: the statistics, and every game in the library.

mod games;
mod statistics;

use super::{CurrentScreen, Reply, Request, Screen, ScreenIntent};
use crate::app::context::Context;
use crate::app::dialogs::import;
use crate::app::intent::{Effect, Intent};
use crate::app::library::{Bookmark, History, ListedGame};
use crate::app::route::{Route, Section};
use crate::app::tasks::{Priority, Task, take_finished};
use crate::app::view::{Block, Place, ScreenView};
use crate::model::message::{Message, msg};
use crate::record::backup::Backup;
use crate::record::code;
use crate::record::saved_game::Line;

pub struct RecordsScreen {
    tab: Tab,
    /// `None` until the library has been read.
    history: Option<History>,
    /// How many pages of a long list are on show.
    pages: usize,
    /// The games that have just been removed.
    removed: Backup,
    /// The latest reading of the library, after any change to it.
    reading: Option<Task<Reading>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Statistics,
    Games,
}

struct Reading {
    history: History,
    /// What can now be put back.
    removed: Backup,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RecordsIntent {
    ShowMore,
    Resume(Box<ListedGame>),
    Remove(Box<ListedGame>),
    RemoveOld,
    PutBack,
    /// These three take the key of an entry that was kept aside.
    RestoreKept(String),
    DownloadKept(String),
    RemoveKept(String),
}

impl From<RecordsIntent> for Intent {
    fn from(intent: RecordsIntent) -> Self {
        Self::Screen(ScreenIntent::Records(intent))
    }
}

pub fn open(tab: Tab, context: &Context) -> CurrentScreen {
    let mut screen =
        RecordsScreen { tab, history: None, pages: 1, removed: Backup::default(), reading: None };
    screen.read(context);
    CurrentScreen::Records(screen)
}

impl RecordsScreen {
    pub fn update(&mut self, intent: RecordsIntent, context: &Context) -> Reply {
        let library = &context.library;
        match intent {
            RecordsIntent::ShowMore => self.pages += 1,
            RecordsIntent::Resume(game) => return Ok(Request::Visit(make_latest(*game, context))),
            RecordsIntent::Remove(game) => self.remove(vec![*game], context),
            RecordsIntent::RemoveOld => {
                let history = self.history.take().unwrap_or_default();
                self.remove(games::older(&history).cloned().collect(), context);
            }
            RecordsIntent::PutBack => self.put_back(context),
            RecordsIntent::RestoreKept(key) => return Ok(Request::Open(import::of_kept_entry(key, context))),
            RecordsIntent::DownloadKept(key) => {
                let name = format!(
                    "misstep-{}.txt",
                    key.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-")
                );
                if let Some((text, _)) = library.kept(&key) {
                    context.emit(Effect::DownloadText { name, text });
                }
            }
            RecordsIntent::RemoveKept(key) => {
                library.remove_kept(&key);
                self.read(context);
            }
        }
        Ok(Request::Stay)
    }

    fn read(&mut self, context: &Context) {
        self.change_and_read(context, async |removed| removed);
    }

    /// `change` is given what can be put back so far, and returns what can be put back after it.
    fn change_and_read(&mut self, context: &Context, change: impl AsyncFnOnce(Backup) -> Backup + 'static) {
        let earlier = self.reading.take();
        let mut removed = self.removed.clone();
        let library = context.library.clone();
        let work = async move {
            if let Some(earlier) = earlier {
                removed = earlier.result().await.removed;
            }
            let removed = change(removed).await;
            Reading { history: library.history().await, removed }
        };
        self.reading = Some(context.tasks.run_to_end(Priority::Awaited, work));
    }

    fn remove(&mut self, games: Vec<ListedGame>, context: &Context) {
        let own_context = context.clone();
        self.change_and_read(context, async move |mut removed| {
            removed.entries.extend(own_context.library.remove_games(&games).await.entries);
            own_context.notify(msg!("games-removed", games = games.len()));
            removed
        });
    }

    fn put_back(&mut self, context: &Context) {
        let own_context = context.clone();
        self.change_and_read(context, async move |removed| {
            let left_out = own_context.library.import(removed.clone()).await.left_out;
            if left_out > 0 {
                own_context.notify(msg!("import-left-out", left_out));
                return removed;
            }
            own_context.notify(Message::NONE);
            Backup::default()
        });
    }
}

/// Makes a line the one that its game resumes, and gives the game's address.
fn make_latest(ListedGame { setup, line, .. }: ListedGame, context: &Context) -> String {
    let library = &context.library;
    library.change_game(&setup, |saved| saved.play(&Line { time: context.now.time, ..line }, None));
    let saved = library.game(&setup);
    match setup.deal() {
        Some(deal) if !saved.is_shared() && saved.daily().is_none() => {
            library.bookmark(&setup, Bookmark::own(deal.options.fair));
            Route::OwnGame(deal.kind).address()
        }
        _ => code::encode(&setup, &[]),
    }
}

impl Screen for RecordsScreen {
    fn address(&self) -> String {
        match self.tab {
            Tab::Statistics => Section::Statistics.bare_address(),
            Tab::Games => Section::Games.bare_address(),
        }
    }

    fn view(&self, context: &Context) -> ScreenView {
        let blocks = match (&self.history, self.tab) {
            (None, _) => vec![Block::Progress(msg!("records-reading"))],
            (Some(history), Tab::Statistics) => statistics::blocks(history, context),
            (Some(history), Tab::Games) => {
                games::blocks(history, self.pages, !self.removed.entries.is_empty(), context)
            }
        };
        let (id, title) = match self.tab {
            Tab::Statistics => ("stats", msg!("stats-title")),
            Tab::Games => ("games", msg!("games-title")),
        };
        ScreenView::Place(Place { id, title, subtitle: Message::NONE, game: None, blocks })
    }

    fn settle(&mut self, _context: &Context) {
        if let Some(reading) = take_finished(&mut self.reading) {
            self.history = Some(reading.history);
            self.removed = reading.removed;
        }
    }

    fn after_import(&mut self, context: &Context) {
        self.read(context);
    }
}
