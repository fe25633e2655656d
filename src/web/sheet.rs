//! Puts a sheet in the page's one dialog.

use super::language::say;
use super::{buttons, dom, files, inbox};
use crate::app::page::intent::{Input, Intent, Value};
use crate::app::page::view::{Block, Button, Cell, Entry, Field, Item, Sheet};
use crate::model::message::{Content, Message};
use crate::model::spec::Legend;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, HtmlDialogElement, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement, KeyboardEvent,
};

pub struct SheetView {
    dialog: HtmlDialogElement,
    sheet: Option<Sheet>,
    /// For each block, its element and what listens to it.
    parts: Vec<Part>,
}

struct Part {
    element: Element,
    listeners: Vec<EventListener>,
}

impl SheetView {
    pub fn new() -> Self {
        let dialog = dom::select("dialog");
        buttons::wire(&dom::by_id("close"), Intent::Close).forget();
        // `close` comes too late for the key after Escape, and `cancel` does not always come.
        dom::on(&dialog, "cancel", |_| inbox::send(Intent::Close));
        dom::on(&dialog, "close", |_| {
            if dom::find("dialog[open]").is_none() {
                inbox::send(Intent::Close);
            }
        });
        Self { dialog: dialog.unchecked_into(), sheet: None, parts: Vec::new() }
    }

    pub fn show(&mut self, sheet: Option<Sheet>) {
        let former = self.sheet.take();
        let is_new = former.as_ref().map(|former| (former.id, &former.title))
            != sheet.as_ref().map(|sheet| (sheet.id, &sheet.title));
        if is_new {
            self.dialog.close();
            self.parts.drain(..).for_each(|part| part.element.remove());
        }
        let Some(sheet) = sheet else { return };
        self.fill(&sheet.blocks, former.as_ref().filter(|_| !is_new).map_or(&[], |former| &former.blocks));
        if is_new {
            self.dialog.set_id(sheet.id);
            dom::text(&dom::by_id("sheet-title"), &say(&sheet.title));
            let _ = self.dialog.show_modal();
            self.dialog.set_scroll_top(0);
            dom::notify("");
            // Not `autofocus`, which a frame from another origin refuses with an error.
            if let Some(field) = dom::find("dialog textarea") {
                dom::focus(&field);
            }
        }
        self.sheet = Some(sheet);
    }

    /// Replaces only the blocks that have changed, and never the field that the player is in.
    fn fill(&mut self, blocks: &[Block], former: &[Block]) {
        let (body, scrolled) = (dom::by_id("sheet"), self.dialog.scroll_top());
        let focused = dom::find("dialog :focus").map(|element| element.id());
        let was_unfolded = dom::find("dialog details[open]").is_some();
        self.parts.drain(blocks.len().min(self.parts.len())..).for_each(|part| part.element.remove());
        for (index, block) in blocks.iter().enumerate() {
            let is_in_use = focused.as_ref().is_some_and(|id| is_typed_in(block, id));
            if former.get(index).is_some_and(|old| old == block || is_in_use) {
                continue;
            }
            let mut listeners = Vec::new();
            let part = Part { element: add_block(&body, block, &mut listeners), listeners };
            if let Block::Details(..) = block {
                dom::mark(&part.element, "open", was_unfolded);
            }
            match self.parts.get_mut(index) {
                Some(old) => {
                    let _ = old.element.replace_with_with_node_1(&part.element);
                    (old.element, old.listeners) = (part.element, part.listeners);
                }
                None => self.parts.push(part),
            }
        }
        if let Some(id) = focused.filter(|_| dom::find("dialog :focus").is_none()) {
            dom::focus(&dom::document().get_element_by_id(&id).unwrap_or_else(|| dom::by_id("close")));
            self.dialog.set_scroll_top(scrolled);
        }
    }
}

/// Whether a block is a field, or holds one that is being typed in.
fn is_typed_in(block: &Block, id: &str) -> bool {
    let is_number = |block: &&Block| matches!(block, Block::Field(Field { entry: Entry::Number(..), .. }));
    match block {
        Block::Field(field) => field.id == id,
        Block::Details(_, blocks) => blocks.iter().filter(is_number).any(|block| is_typed_in(block, id)),
        _ => false,
    }
}

fn add_block(parent: &Element, block: &Block, listeners: &mut Vec<EventListener>) -> Element {
    let add = |tag, text: &Message, class| dom::add(parent, tag, &say(text), &[("class", class)]);
    let element = match block {
        Block::Nothing => dom::add(parent, "div", "", &[("hidden", "")]),
        Block::Heading(text) => add("h3", text, "heading"),
        Block::Text(text) => add("p", text, "text"),
        Block::Note(text) => add("p", text, "note"),
        Block::Banner(..) => add("p", &Message::NONE, "banner"),
        Block::Chart(..) => add("figure", &Message::NONE, "chart"),
        Block::Path(_) => add("div", &Message::NONE, "path"),
        Block::Calendar(_) => add("table", &Message::NONE, "calendar"),
        Block::Progress(text) => add("label", text, "stacked"),
        Block::Legend(_) => add("ul", &Message::NONE, "legend"),
        Block::Row(_) => add("div", &Message::NONE, "row"),
        Block::Menu(_) => add("div", &Message::NONE, "menu"),
        Block::Field(field) => add("label", &field.label, class_of(&field.entry)),
        Block::Details(..) => add("details", &Message::NONE, "details"),
        Block::Section(kind, _) => dom::add(parent, "section", "", &[("data-game", kind.word())]),
        Block::Table(_) => add("table", &Message::NONE, "table"),
        Block::List(_) => add("ul", &Message::NONE, "list"),
        Block::Keyboard(_) => dom::add(parent, "div", "", &[("id", "keyboard")]),
    };
    match block {
        Block::Nothing | Block::Heading(_) | Block::Text(_) | Block::Note(_) => {}
        Block::Banner(art, text) => {
            dom::add_art(&element, &[art]);
            dom::add(&element, "span", &say(text), &[]);
        }
        Block::Chart(figures, text) => {
            dom::add_chart(&element, figures);
            dom::add(&element, "figcaption", &say(text), &[]);
        }
        Block::Progress(_) => drop(dom::add(&element, "progress", "", &[])),
        Block::Legend(legends) => fill_legend(&element, legends),
        Block::Row(buttons) | Block::Menu(buttons) | Block::Path(buttons) => {
            add_buttons(&element, buttons, listeners)
        }
        Block::Field(field) => {
            if !field.art.is_empty() {
                let _ = element.prepend_with_node_1(&dom::add_art(&element, &[field.art]));
            }
            add_entry(&element, field, listeners);
        }
        Block::Details(summary, blocks) => {
            dom::add(&element, "summary", &say(summary), &[]);
            blocks.iter().for_each(|block| drop(add_block(&element, block, listeners)));
        }
        Block::Section(_, blocks) => {
            blocks.iter().for_each(|block| drop(add_block(&element, block, listeners)))
        }
        Block::Table(rows) => fill_table(&element, rows, 1, listeners),
        Block::Calendar(rows) => fill_table(&element, rows, 0, listeners),
        Block::List(items) => items.iter().for_each(|item| add_item(&element, item, listeners)),
        Block::Keyboard(rows) => rows.iter().for_each(|keys| add_keys(&element, keys)),
    }
    element
}

fn add_buttons(parent: &Element, buttons: &[Button], listeners: &mut Vec<EventListener>) {
    listeners.extend(buttons.iter().map(|button| buttons::add(parent, button).1));
}

pub fn fill_legend(list: &Element, legends: &[Legend]) {
    for Legend { art, says } in legends {
        let item = dom::add(list, "li", "", &[("data-art", art[0])]);
        dom::add_art(&item, art);
        dom::add(&item, "span", &say(&(*says).into()), &[]);
    }
}

fn fill_table(
    table: &Element,
    rows: &[Vec<Cell>],
    heading_columns: usize,
    listeners: &mut Vec<EventListener>,
) {
    for (y, cells) in rows.iter().enumerate() {
        let row = dom::add(table, "tr", "", &[]);
        for (x, cell) in cells.iter().enumerate() {
            let element = dom::add(&row, if x < heading_columns || y == 0 { "th" } else { "td" }, "", &[]);
            match cell {
                Cell::Text(text) => dom::text(&element, &say(text)),
                Cell::Button(button) => listeners.push(buttons::add(&element, button).1),
            }
        }
    }
}

fn add_item(list: &Element, item: &Item, listeners: &mut Vec<EventListener>) {
    let element = dom::add(list, "li", "", &[]);
    let words = dom::add(&element, "div", "", &[]);
    dom::add(&words, "b", &say(&item.title), &[]);
    dom::add(&words, "small", &say(&item.detail), &[]);
    add_buttons(&element, &item.buttons, listeners);
}

fn add_keys(keyboard: &Element, keys: &[(String, Message)]) {
    let row = dom::add(keyboard, "div", "", &[]);
    for (cap, job) in keys {
        let key = dom::add(&row, "kbd", cap, &[]);
        dom::mark(&key, "data-step", matches!(job.content(), Some(Content::Word(_))));
        dom::add(&key, "b", &say(job), &[]);
    }
}

fn class_of(entry: &Entry) -> &'static str {
    match entry {
        Entry::Switch(..) | Entry::Choice(..) | Entry::Number(..) | Entry::Line(..) => "field",
        Entry::Text(..) | Entry::Output(_) => "stacked",
        Entry::File | Entry::BackupFile => "button wide",
    }
}

fn add_entry(label: &Element, Field { id, entry, .. }: &Field, listeners: &mut Vec<EventListener>) {
    let add = |tag, text: &str, (name, value)| dom::add(label, tag, text, &[("id", id), (name, value)]);
    let mut edits = |element: &Element, input: Input, read: fn(&Element) -> Value| {
        let field = element.clone();
        listeners
            .push(dom::listener(element, "input", move |_| inbox::send(Intent::Edit(input, read(&field)))));
    };
    match entry {
        Entry::Switch(input, is_on) => {
            let checkbox = add("input", "", ("type", "checkbox"));
            dom::mark(&checkbox, "checked", *is_on);
            edits(&checkbox, *input, |checkbox| {
                Value::Switch(checkbox.unchecked_ref::<HtmlInputElement>().checked())
            });
        }
        Entry::Choice(input, choices, chosen) => {
            let select = add("select", "", ("name", id));
            for (index, choice) in choices.iter().enumerate() {
                let option = dom::add(&select, "option", &say(choice), &[("value", &index.to_string())]);
                dom::mark(&option, "selected", index == *chosen);
            }
            edits(&select, *input, |select| {
                Value::Choice(select.unchecked_ref::<HtmlSelectElement>().selected_index() as usize)
            });
        }
        Entry::Number(input, value) | Entry::Line(input, value) => {
            let field = add(
                "input",
                "",
                ("inputmode", if let Entry::Number(..) = entry { "numeric" } else { "text" }),
            );
            dom::attribute(&field, "value", Some(value));
            edits(&field, *input, |field| Value::Text(field.unchecked_ref::<HtmlInputElement>().value()));
            listeners.push(dom::listener(&field, "keydown", |event| {
                if event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Enter") {
                    event.prevent_default();
                    inbox::send(Intent::Submit);
                }
            }));
        }
        Entry::Text(input, text) => {
            let area = add("textarea", text, ("spellcheck", "false"));
            dom::attribute(&area, "autocapitalize", Some("off"));
            edits(&area, *input, |area| Value::Text(area.unchecked_ref::<HtmlTextAreaElement>().value()));
        }
        Entry::Output(text) => drop(add("textarea", &say(text), ("readonly", ""))),
        Entry::File | Entry::BackupFile => {
            let picker: HtmlInputElement = add("input", "", ("type", "file")).unchecked_into();
            let intent = if *entry == Entry::File { Intent::OpenFile } else { Intent::ImportFile };
            listeners.push(dom::listener(&picker.clone(), "change", move |_| {
                files::read(picker.files(), intent);
                // Otherwise picking the same file again would go unnoticed.
                picker.set_value("");
            }));
        }
    }
}
