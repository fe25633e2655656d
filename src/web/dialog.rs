//! Fills the page's one dialog element.

use super::blocks::BlockList;
use super::language::say;
use super::{buttons, dom, inbox};
use crate::app::intent::Intent;
use crate::app::view::DialogView;
use crate::model::message::Message;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

pub struct DialogRenderer {
    dialog: HtmlDialogElement,
    /// The id and the title of the dialog on show.
    shown: Option<(&'static str, Message)>,
    blocks: BlockList,
}

impl DialogRenderer {
    pub fn new() -> Self {
        let dialog = dom::select("dialog");
        buttons::wire(&dom::by_id("close"), Intent::Close).forget();
        // `close` comes too late for the key after Escape, and `cancel` does not always come.
        dom::on(&dialog, "cancel", |_| inbox::send(Intent::Close));
        let view =
            Self { dialog: dialog.unchecked_into(), shown: None, blocks: BlockList::new("sheet", "close") };
        dom::on(&view.dialog, "close", |_| {
            // The id is cleared when the page itself closes the dialog.
            if dom::find("dialog[id]:not([open])").is_some() {
                inbox::send(Intent::Close);
            }
        });
        view
    }

    pub fn show(&mut self, view: Option<DialogView>) {
        let wanted = view.as_ref().map(|view| (view.id, view.title.clone()));
        let is_new = wanted != self.shown;
        self.shown = wanted;
        if is_new {
            self.dialog.close();
            dom::attribute(&self.dialog, "id", None);
            self.blocks.clear();
        }
        let Some(view) = view else { return };
        let scrolled = self.dialog.scroll_top();
        self.blocks.show(view.blocks);
        if !is_new {
            return self.dialog.set_scroll_top(scrolled);
        }
        self.dialog.set_id(view.id);
        dom::text(&dom::by_id("sheet-title"), &say(&view.title));
        let _ = self.dialog.show_modal();
        self.dialog.set_scroll_top(0);
        dom::notify("");
        // Not `autofocus`, which a frame from another origin refuses with an error.
        if let Some(first) = dom::find("dialog :is(textarea, .report)") {
            dom::focus(&first);
        }
    }
}
