//! The menu: what belongs to the screen, in groups, and then Settings.

use super::DialogKind;
use crate::app::context::Context;
use crate::app::screens::Screen;
use crate::app::view::{Block, Button, DialogView};
use crate::model::message::msg;

pub fn view(screen: &dyn Screen, context: &Context) -> DialogView {
    let mut blocks = Vec::new();
    for group in screen.menu(context).into_iter().filter(|group| !group.buttons.is_empty()) {
        blocks.push(Block::Heading(group.title));
        blocks.push(Block::Menu(group.buttons));
    }
    let mut last = Vec::new();
    if let Some(kind) = screen.game() {
        last.push(Button::new("menu-help", msg!("help-title"), DialogKind::Help(kind)).icon("i-help"));
    }
    last.push(Button::new("menu-settings", msg!("settings-title"), DialogKind::Settings).icon("i-settings"));
    blocks.push(Block::Menu(last));
    DialogView { id: "menu", title: msg!("menu-title"), blocks }
}
