//! The screens. Each has its own state, intents and view, and those of one part of the site share a folder.
//!
//! To add one, make a folder with a type that implements [`Screen`], list it in this file, and give it
//! an address in `route.rs`.

pub mod daily;
pub mod editor;
pub mod game;
pub mod home;
mod parts;
pub mod puzzles;
pub mod records;
pub mod trail;

use super::context::Context;
use super::dialogs::Dialog;
use super::input::command::{Command, Press};
use super::input::keys::{KeyPress, Keymap};
use super::intent::{Drag, Intent};
use super::picture::Picture;
use super::play::Play;
use super::route::{Route, Section};
use super::table::Table;
use super::view::{DialogView, MenuGroup, ScreenView};
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::grid::Pos;
use crate::model::work::Work;
use crate::record::daily::Day;
use crate::record::source::{self, Source};

pub trait Screen {
    /// What follows the `#` while it is on show.
    fn address(&self) -> String;

    fn view(&self, context: &Context) -> ScreenView;

    /// Its part of the menu.
    fn menu(&self, _context: &Context) -> Vec<MenuGroup> {
        Vec::new()
    }

    /// Its own dialog, if it has one.
    fn dialog(&self, _context: &Context) -> Option<DialogView> {
        None
    }

    /// Takes up finished work, saves and speaks. It is called after every change.
    fn settle(&mut self, _context: &Context) {}

    /// Catches up with the clock and with other tabs, and says whether its view may have changed.
    /// A screen with no board reads the library as it draws, so by default its view may have.
    fn refresh(&mut self, _context: &Context) -> bool {
        self.game().is_none()
    }

    /// Reads afresh what is too slow to read at every refresh. It is called after an import.
    fn after_import(&mut self, _context: &Context) {}

    /// The clock has moved on. This comes before anything else is done about an intent.
    fn note_time(&mut self, _context: &Context) {}

    // The rest is for screens with a board.

    fn table(&self) -> Option<&Table> {
        None
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        None
    }

    fn game(&self) -> Option<Kind> {
        Some(self.table()?.session().setup().kind())
    }

    fn picture(&self, hovered: Option<Pos>) -> Option<Picture> {
        Some(self.table()?.picture(hovered))
    }

    fn intent_for(&self, key: &KeyPress, press: Press, keymap: &Keymap) -> Option<Intent> {
        Some(Intent::Command(keymap.command(key, self.game()?.spec())?, press))
    }

    fn command(&mut self, _command: Command, _press: Press, _context: &Context) -> Reply {
        Ok(Request::Stay)
    }

    fn drag(&mut self, _drag: Drag, _context: &Context) -> Reply {
        Ok(Request::Stay)
    }
}

/// What a screen or a dialog asks of the page.
pub enum Request {
    Stay,
    Visit(String),
    /// Goes to a screen that is not simply what its address opens, such as a new deal.
    Load(Opening),
    Open(Dialog),
    Close,
}

/// A refusal is shown as a notice.
pub type Reply = Result<Request, Refusal>;

/// The work of making a screen ready.
pub type Opening = Work<'static, Result<CurrentScreen, Refusal>>;

pub enum CurrentScreen {
    Home(home::HomeScreen),
    Game(Box<game::GameScreen>),
    Day(daily::DayScreen),
    DailyBoard(Box<daily::DailyBoard>),
    TrailMap(trail::TrailMap),
    TrailBoard(Box<trail::TrailBoard>),
    Puzzles(puzzles::Overview),
    Practice(Box<puzzles::Practice>),
    Editor(Box<editor::Editor>),
    Records(records::RecordsScreen),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ScreenIntent {
    Home(home::HomeIntent),
    Game(game::GameIntent),
    Day(daily::DayIntent),
    DailyBoard(daily::DailyBoardIntent),
    TrailBoard(trail::TrailIntent),
    Puzzles(puzzles::OverviewIntent),
    Practice(puzzles::PracticeIntent),
    Editor(editor::EditorIntent),
    Records(records::RecordsIntent),
}

/// Calls a method of the one variant that is wanted. An intent for a screen that has gone does nothing.
macro_rules! send {
    ($screen:ident as $variant:ident, $intent:ident, $context:ident) => {
        if let CurrentScreen::$variant(screen) = $screen {
            screen.update($intent, $context)
        } else {
            Ok(Request::Stay)
        }
    };
}

impl CurrentScreen {
    pub fn home() -> Self {
        Self::Home(home::HomeScreen)
    }

    pub fn update(&mut self, intent: ScreenIntent, context: &Context) -> Reply {
        match intent {
            ScreenIntent::Home(intent) => send!(self as Home, intent, context),
            ScreenIntent::Game(intent) => send!(self as Game, intent, context),
            ScreenIntent::Day(intent) => send!(self as Day, intent, context),
            ScreenIntent::DailyBoard(intent) => send!(self as DailyBoard, intent, context),
            ScreenIntent::TrailBoard(intent) => send!(self as TrailBoard, intent, context),
            ScreenIntent::Puzzles(intent) => send!(self as Puzzles, intent, context),
            ScreenIntent::Practice(intent) => send!(self as Practice, intent, context),
            ScreenIntent::Editor(intent) => send!(self as Editor, intent, context),
            ScreenIntent::Records(intent) => send!(self as Records, intent, context),
        }
    }

    pub fn get(&self) -> &dyn Screen {
        match self {
            Self::Home(screen) => screen,
            Self::Game(screen) => &**screen,
            Self::Day(screen) => screen,
            Self::DailyBoard(screen) => &**screen,
            Self::TrailMap(screen) => screen,
            Self::TrailBoard(screen) => &**screen,
            Self::Puzzles(screen) => screen,
            Self::Practice(screen) => &**screen,
            Self::Editor(screen) => &**screen,
            Self::Records(screen) => screen,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Home(screen) => screen,
            Self::Game(screen) => &mut **screen,
            Self::Day(screen) => screen,
            Self::DailyBoard(screen) => &mut **screen,
            Self::TrailMap(screen) => screen,
            Self::TrailBoard(screen) => &mut **screen,
            Self::Puzzles(screen) => screen,
            Self::Practice(screen) => &mut **screen,
            Self::Editor(screen) => &mut **screen,
            Self::Records(screen) => screen,
        }
    }
}

/// Makes ready whatever an address names.
pub fn open(address: &str, context: &Context) -> Opening {
    let address = address.to_owned();
    let context = context.clone();
    Box::pin(async move {
        match Route::parse(&address) {
            Some(route) => open_route(route, &context).await,
            None if address.is_empty() => Ok(CurrentScreen::home()),
            None => open_source(source::read_link(&address)?, &context).await,
        }
    })
}

async fn open_route(route: Route, context: &Context) -> Result<CurrentScreen, Refusal> {
    match route {
        Route::OwnGame(kind) => game::open_own(kind, context).await,
        Route::SharedGame(kind) => game::open_shared(kind, context).await,
        Route::LegacyDaily(kind, date) => daily::open_board(kind, Day::legacy(date), context).await,
        Route::Section { game, section, detail } => match section {
            Section::Daily => daily::open_next_board(game, &detail, context).await,
            Section::Day => daily::open_day(&detail, context),
            Section::Trail => trail::open(game, &detail, context).await,
            Section::Lesson => trail::open_next_board(game.unwrap_or(Kind::ALL[0]), context).await,
            Section::Puzzles => puzzles::open(game, &detail, context).await,
            Section::Missteps => puzzles::open_missteps(context).await,
            Section::Edit => editor::open(game, &detail, context),
            Section::Statistics => Ok(records::open(records::Tab::Statistics, context)),
            Section::Games => Ok(records::open(records::Tab::Games, context)),
        },
    }
}

/// Opens a code or a board. The code of a daily that has been played here opens as that daily.
pub async fn open_source(source: Source, context: &Context) -> Result<CurrentScreen, Refusal> {
    let play = Play::from_source(source, context).await?;
    Ok(match play.day() {
        Some(day) => daily::show_board(play, day),
        None => game::show_linked(play, context),
    })
}
