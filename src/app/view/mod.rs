//! What the page shows, as values. The browser and the terminal draw these, and the tests read them.

mod blocks;
mod button;
mod field;
mod panel;
mod thumbnail;

pub use blocks::{Bar, Block, Card, Cell, Chapter, Item, Stop};
pub use button::{Button, Look};
pub use field::{Entry, Field, Handler, Typed};
pub use panel::{Caption, CardView, Controls, Panel, Phase};
pub use thumbnail::Thumbnail;
#[cfg(target_arch = "wasm32")]
pub use thumbnail::hero_art;

use super::library::Theme;
use super::screens::home::HomeView;
use crate::games::game::Kind;
use crate::model::message::Message;

pub struct View {
    pub screen: ScreenView,
    /// Another screen is being made ready.
    pub is_loading: bool,
    pub theme: Theme,
    /// Something will be lost when the page closes.
    pub has_unsaved: bool,
}

pub enum ScreenView {
    Loading,
    Home(HomeView),
    Board(Box<Panel>),
    Place(Place),
}

/// A screen with no board.
#[derive(Debug, PartialEq)]
pub struct Place {
    /// Names it to the style sheet.
    pub id: &'static str,
    pub title: Message,
    pub subtitle: Message,
    /// The game whose colours it takes.
    pub game: Option<Kind>,
    pub blocks: Vec<Block>,
}

/// A dialog.
#[derive(Debug, PartialEq)]
pub struct DialogView {
    pub id: &'static str,
    pub title: Message,
    pub blocks: Vec<Block>,
}

/// A heading of the menu, and the buttons under it.
pub struct MenuGroup {
    pub title: Message,
    pub buttons: Vec<Button>,
}
