//! A plain game: the player's own, or one from a link or a file.

mod dealing;
mod view;

pub use dealing::{continue_own, new_game, open_own, open_shared, own_game, play_own};

use super::parts::{panel, telling};
use super::{CurrentScreen, Reply, Request, Screen, ScreenIntent};
use crate::app::context::Context;
use crate::app::input::command::{Command, Press};
use crate::app::intent::Intent;
use crate::app::library::Bookmark;
use crate::app::play::Play;
use crate::app::route::Route;
use crate::app::table::Table;
use crate::app::view::{MenuGroup, ScreenView};
use crate::model::options::Level;
use dealing::Spares;

pub struct GameScreen {
    play: Play,
    origin: Origin,
    spares: Spares,
}

/// How the player came to the game, which decides its address.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Own,
    /// By its code.
    Linked,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameIntent {
    /// What follows a game that is over.
    Next,
    StartLevel(Level),
}

impl From<GameIntent> for Intent {
    fn from(intent: GameIntent) -> Self {
        Self::Screen(ScreenIntent::Game(intent))
    }
}

pub fn show_linked(play: Play, context: &Context) -> CurrentScreen {
    show(play, Origin::Linked, Spares::default(), context)
}

fn show(play: Play, origin: Origin, mut spares: Spares, context: &Context) -> CurrentScreen {
    if origin == Origin::Own {
        context.library.bookmark(play.setup(), Bookmark::own(play.setup().is_fair()));
    }
    spares.look_ahead(play.setup(), context);
    CurrentScreen::Game(Box::new(GameScreen { play, origin, spares }))
}

impl GameScreen {
    pub fn update(&mut self, intent: GameIntent, context: &Context) -> Reply {
        Ok(match intent {
            GameIntent::Next => self.next_game(context),
            GameIntent::StartLevel(level) => self.start_level(level, context),
        })
    }
}

impl Screen for GameScreen {
    fn address(&self) -> String {
        match self.origin {
            Origin::Own => Route::OwnGame(self.play.kind()).address(),
            Origin::Linked => self.play.position_link().unwrap_or_else(|| self.play.start_link()),
        }
    }

    fn view(&self, context: &Context) -> ScreenView {
        ScreenView::Board(Box::new(self.panel(context)))
    }

    fn menu(&self, context: &Context) -> Vec<MenuGroup> {
        self.menu_groups(context)
    }

    fn settle(&mut self, context: &Context) {
        self.play.catch_up();
        let tip = panel::first_tip(&self.play.table);
        let changes = telling::tell_changes(&mut self.play.table, tip, context);
        self.play.record(&changes, context);
    }

    fn refresh(&mut self, context: &Context) -> bool {
        self.play.refresh(context);
        false
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.play.table)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        Some(&mut self.play.table)
    }

    fn command(&mut self, command: Command, press: Press, context: &Context) -> Reply {
        let table = &mut self.play.table;
        if table.is_over() && table.leaves_enter_to_owner(command, press) {
            return self.update(GameIntent::Next, context);
        }
        table.command(command, press);
        Ok(Request::Stay)
    }
}
