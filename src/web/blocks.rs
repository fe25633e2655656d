//! Puts blocks on the document, for a dialog or for a screen with no board.

use super::language::say;
use super::{buttons, charts, dom, fields, thumbnail, trail};
use crate::app::view::{Block, Button, Card, Cell, Item, hero_art};
use crate::model::message::{Content, Message, msg};
use crate::model::spec::Legend;
use gloo_events::EventListener;
use web_sys::Element;

/// The blocks in one element. Only those that change are replaced, so the rest keep the focus.
pub struct BlockList {
    parent: Element,
    /// Where the focus goes when the control that had it is gone.
    fallback_id: &'static str,
    parts: Vec<Part>,
}

struct Part {
    block: Block,
    element: Element,
    _listeners: Vec<EventListener>,
}

impl BlockList {
    pub fn new(id: &str, fallback_id: &'static str) -> Self {
        Self { parent: dom::by_id(id), fallback_id, parts: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.parts.clear();
        self.parent.set_text_content(None);
    }

    pub fn show(&mut self, blocks: Vec<Block>) {
        let focused = self.focused().map(|element| element.id());
        for surplus in self.parts.drain(blocks.len().min(self.parts.len())..) {
            // The listeners go first, since removing a field that has the focus sets off its events.
            let element = surplus.element.clone();
            drop(surplus);
            element.remove();
        }
        for (index, block) in blocks.into_iter().enumerate() {
            match self.parts.get_mut(index) {
                Some(part) if can_serve_for(&part.block, &block) => part.block = block,
                Some(part) => replace(part, add_part(&self.parent, block)),
                None => self.parts.push(add_part(&self.parent, block)),
            }
            show_values(&self.parts[index].block);
        }
        if let (Some(id), None) = (focused, self.focused()) {
            dom::focus(
                &dom::document().get_element_by_id(&id).unwrap_or_else(|| dom::by_id(self.fallback_id)),
            );
        }
    }

    fn focused(&self) -> Option<Element> {
        self.parent.query_selector(":focus").ok().flatten()
    }
}

fn add_part(parent: &Element, block: Block) -> Part {
    let mut listeners = Vec::new();
    let element = add_block(parent, &block, &mut listeners);
    if let Block::Report(_) = block {
        dom::focus(&element);
    }
    Part { block, element, _listeners: listeners }
}

fn replace(part: &mut Part, new: Part) {
    // What was unfolded stays so.
    for (old, new) in folds(&part.element).iter().zip(folds(&new.element)) {
        dom::mark(&new, "open", old.has_attribute("open"));
    }
    let old_element = std::mem::replace(part, new).element;
    let _ = old_element.replace_with_with_node_1(&part.element);
    if let Block::Report(_) = part.block {
        dom::focus(&part.element);
    }
}

fn folds(element: &Element) -> Vec<Element> {
    if element.tag_name() == "DETAILS" { vec![element.clone()] } else { dom::all_in(element, "details") }
}

fn can_serve_for(old: &Block, new: &Block) -> bool {
    match (old, new) {
        (Block::Field(old), Block::Field(new)) => fields::is_same_control(old, new),
        (Block::Details(old_title, old), Block::Details(new_title, new)) => {
            old_title == new_title
                && old.len() == new.len()
                && old.iter().zip(new).all(|(old, new)| can_serve_for(old, new))
        }
        _ => old == new,
    }
}

fn show_values(block: &Block) {
    match block {
        Block::Field(field) => fields::show_value(field),
        Block::Details(_, blocks) | Block::Section(_, blocks) => blocks.iter().for_each(show_values),
        _ => {}
    }
}

fn add_block(parent: &Element, block: &Block, listeners: &mut Vec<EventListener>) -> Element {
    let with_text = |tag, class, text: &Message| dom::add(parent, tag, &say(text), &[("class", class)]);
    let empty = |tag, class| dom::add(parent, tag, "", &[("class", class)]);
    // A dialog's own title is a second-level heading, and a screen's a first-level one.
    let heading_tag = if parent.closest("dialog").ok().flatten().is_some() { "h3" } else { "h2" };
    match block {
        Block::Nothing => dom::add(parent, "div", "", &[("hidden", "")]),
        Block::Heading(text) => with_text(heading_tag, "heading", text),
        Block::Text(text) => with_text("p", "text", text),
        Block::Note(text) => with_text("p", "note", text),
        Block::Report(text) => dom::add(parent, "p", &say(text), &[("class", "report"), ("tabindex", "-1")]),
        Block::Progress(text) => {
            let label = with_text("label", "stacked", text);
            dom::add(&label, "progress", "", &[]);
            label
        }
        Block::Banner(art, text) => {
            let banner = empty("p", "banner");
            dom::add_art(&banner, &[art]);
            dom::add(&banner, "span", &say(text), &[]);
            banner
        }
        Block::Chart(figures, caption) => charts::add_line(parent, figures, caption),
        Block::Bars(bars) => charts::add_bars(parent, bars, listeners),
        Block::StarColumns { stars, caption, in_words } => {
            charts::add_star_columns(parent, stars, caption, in_words)
        }
        Block::Week(days, caption) => charts::add_week(parent, days, caption),
        Block::Trail(world, chapters) => trail::add(parent, *world, chapters, listeners),
        Block::Cards(cards) => fill_cards(empty("ul", "cards"), cards, listeners),
        Block::Legend(legends) => fill_legend(empty("ul", "legend"), legends),
        Block::Row(buttons) => fill_with_buttons(empty("div", "row"), buttons, listeners),
        Block::Menu(buttons) => fill_with_buttons(empty("div", "menu"), buttons, listeners),
        Block::Tabs(tabs) => fill_tabs(empty("nav", "tabs"), tabs, listeners),
        Block::Field(field) => fields::add(parent, field, listeners),
        Block::Details(summary, blocks) => {
            let details = empty("details", "details");
            dom::add(&details, "summary", &say(summary), &[]);
            fill_with_blocks(details, blocks, listeners)
        }
        Block::Section(kind, blocks) => fill_with_blocks(
            dom::add(parent, "section", "", &[("data-game", kind.word())]),
            blocks,
            listeners,
        ),
        Block::Table(rows) => label_columns(fill_table(empty("table", "table"), rows, 1, listeners)),
        Block::Calendar(rows) => fill_table(empty("table", "calendar"), rows, 0, listeners),
        Block::List(items) => fill_list(empty("ul", "list"), items, listeners),
        Block::Keyboard(rows) => {
            fill_keyboard(dom::add(parent, "div", "", &[("id", "keyboard"), ("dir", "ltr")]), rows)
        }
    }
}

fn fill_with_blocks(element: Element, blocks: &[Block], listeners: &mut Vec<EventListener>) -> Element {
    for block in blocks {
        add_block(&element, block, listeners);
    }
    element
}

fn fill_with_buttons(element: Element, buttons: &[Button], listeners: &mut Vec<EventListener>) -> Element {
    listeners.extend(buttons.iter().map(|button| buttons::add(&element, button).1));
    element
}

fn fill_tabs(nav: Element, tabs: &[Button], listeners: &mut Vec<EventListener>) -> Element {
    dom::attribute(&nav, "aria-label", Some(&say(&msg!("games-tabs"))));
    for tab in tabs {
        let (link, listener) = buttons::add(&nav, tab);
        dom::attribute(&link, "aria-current", tab.is_lit.then_some("page"));
        listeners.push(listener);
    }
    nav
}

fn fill_cards(list: Element, cards: &[Card], listeners: &mut Vec<EventListener>) -> Element {
    for card in cards {
        let item = dom::add(&list, "li", "", &[("data-game", card.kind.word())]);
        let picture = dom::add(&item, "div", "", &[("class", "picture")]);
        if let Some(board) = &card.thumbnail {
            thumbnail::add(&picture, board);
        } else {
            dom::add_art(&picture, &[hero_art(card.kind.spec().world)]);
        }
        dom::add(&item, "b", &say(&card.title), &[]);
        let result = dom::add(&item, "div", "", &[("class", "result")]);
        if card.stars > 0 {
            thumbnail::add_stars(&result, card.stars);
        }
        dom::add(&result, "small", &say(&card.detail), &[]);
        fill_with_buttons(dom::add(&item, "div", "", &[("class", "actions")]), &card.buttons, listeners);
    }
    list
}

fn fill_legend(list: Element, legends: &[Legend]) -> Element {
    for Legend { art, says } in legends {
        let item = dom::add(&list, "li", "", &[]);
        dom::add_art(&item, art);
        dom::add(&item, "span", &say(&(*says).into()), &[]);
    }
    list
}

fn fill_table(
    table: Element,
    rows: &[Vec<Cell>],
    heading_columns: usize,
    listeners: &mut Vec<EventListener>,
) -> Element {
    for (y, cells) in rows.iter().enumerate() {
        let row = dom::add(&table, "tr", "", &[]);
        for (x, cell) in cells.iter().enumerate() {
            let element = dom::add(&row, if x < heading_columns || y == 0 { "th" } else { "td" }, "", &[]);
            match cell {
                Cell::Text(text) => dom::text(&element, &say(text)),
                Cell::Button(button) => listeners.push(buttons::add(&element, button).1),
            }
        }
    }
    table
}

/// Gives each figure its column's heading, for the style sheet to print under it. A row can then wrap.
fn label_columns(table: Element) -> Element {
    let headings = dom::all_in(&table, "tr:first-child > th + th");
    for row in dom::all_in(&table, "tr") {
        for (cell, heading) in dom::all_in(&row, "td").iter().zip(&headings) {
            dom::attribute(cell, "data-heading", heading.text_content().as_deref());
        }
    }
    table
}

fn fill_list(list: Element, items: &[Item], listeners: &mut Vec<EventListener>) -> Element {
    for item in items {
        let element = dom::add(&list, "li", "", &[]);
        let words = dom::add(&element, "div", "", &[]);
        dom::add(&words, "b", &say(&item.title), &[]);
        dom::add(&words, "small", &say(&item.detail), &[]);
        fill_with_buttons(element, &item.buttons, listeners);
    }
    list
}

fn fill_keyboard(keyboard: Element, rows: &[Vec<(String, Message)>]) -> Element {
    for keys in rows {
        let row = dom::add(&keyboard, "div", "", &[]);
        for (cap, job) in keys {
            let key = dom::add(&row, "kbd", cap, &[]);
            dom::mark(&key, "data-step", matches!(job.content(), Some(Content::Word(_))));
            dom::add(&key, "b", &say(job), &[]);
        }
    }
    keyboard
}
