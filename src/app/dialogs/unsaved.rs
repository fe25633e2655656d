//! Where the "not saved" mark leads.

use crate::app::context::Context;
use crate::app::intent::Intent;
use crate::app::route::Section;
use crate::app::view::{Block, Button, DialogView};
use crate::model::message::msg;

pub fn view(context: &Context) -> DialogView {
    let words = if context.library.has_unsaved() { msg!("unsaved-about") } else { msg!("unsaved-no-more") };
    let buttons = vec![
        Button::new("export", msg!("settings-export"), Intent::Export).primary(),
        Button::visit("make-room", msg!("unsaved-make-room"), Section::Games.bare_address()),
    ];
    DialogView {
        id: "not-saved",
        title: msg!("unsaved-title"),
        blocks: vec![Block::Text(words), Block::Row(buttons)],
    }
}
