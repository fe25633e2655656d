//! Puts a panel on the document: everything round the board. Only what has changed is touched.

use super::buttons::{Row, wire};
use super::dom;
use super::language::{say, say_marked};
use crate::app::table::StepLabel;
use crate::app::view::{Caption, CardView, Controls, Panel, Phase};
use crate::model::action::Status;
use crate::model::message::{Message, msg};
use crate::text::{GROUP_END, GROUP_MARK};
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// In CSS pixels, between a card and its cell or the edge of the screen.
const CARD_GAP: f64 = 8.0;

pub struct PanelView {
    shown: Option<Box<Panel>>,
    title_listener: Option<EventListener>,
    links: Row,
    tools: Row,
    timeline: Row,
    buttons: Row,
    pad: Row,
    card: Row,
}

impl PanelView {
    pub fn new() -> Self {
        dom::on_resize(&["timeline"], || show_current_move(false));
        let [links, tools, timeline, buttons, pad, card] =
            ["links", "tools", "timeline", "buttons", "pad", "card"].map(Row::new);
        Self { shown: None, title_listener: None, links, tools, timeline, buttons, pad, card }
    }

    /// The next panel is then shown from scratch.
    pub fn forget(&mut self) {
        if self.shown.take().is_none() {
            return;
        }
        self.show_rows(&Controls::default());
        self.card.show(&[]);
        for hook in ["data-code", "data-status"] {
            dom::attribute(&dom::by_id("game"), hook, None);
        }
    }

    pub fn show(&mut self, panel: Box<Panel>, takes_input: bool) {
        let former = self.shown.take();
        let former = former.as_deref();
        let game = dom::by_id("game");
        dom::attribute(&game, "data-code", Some(&panel.code));
        dom::attribute(&game, "data-status", takes_input.then(|| panel.status.word()));
        dom::attribute(&game, "data-phase", Some(panel.phase.into()));
        dom::mark(&game, "data-coordinates", panel.shows_coordinates);
        if has_changed(former, &panel, |panel| (&panel.title, &panel.subtitle, &panel.title_intent)) {
            self.show_title(&panel);
        }
        if has_changed(former, &panel, |panel| &panel.instructions) {
            dom::text(&dom::by_id("board-keys"), &say(&panel.instructions));
        }
        if has_changed(former, &panel, |panel| (panel.stars, panel.run)) {
            show_stars(panel.stars);
            show_run(panel.run);
        }
        if has_changed(former, &panel, |panel| (&panel.caption, &panel.busy)) {
            show_caption(&panel.caption, panel.busy.as_ref());
        }
        if has_changed(former, &panel, |panel| &panel.controls) {
            self.show_controls(&panel, former);
        }
        if has_changed(former, &panel, |panel| &panel.card) {
            self.show_card(panel.card.as_ref());
        }
        self.shown = Some(panel);
    }

    fn show_title(&mut self, panel: &Panel) {
        dom::text(&dom::by_id("title"), &say(&panel.title));
        let line = dom::emptied(dom::by_id("level"));
        for (index, part) in panel.subtitle.iter().enumerate() {
            if index > 0 {
                let _ = line.append_with_str_1("\u{a0}· ");
            }
            dom::add(&line, "span", &say(part), &[]);
        }
        self.title_listener = panel.title_intent.clone().map(|intent| wire(&dom::by_id("to-new"), intent));
    }

    fn show_rows(&mut self, controls: &Controls) {
        self.links.show(&controls.links);
        self.tools.show(&controls.tools);
        self.timeline.show(&controls.timeline);
        self.buttons.show(&controls.buttons);
        self.pad.show(&controls.pad);
    }

    fn show_controls(&mut self, panel: &Panel, former: Option<&Panel>) {
        let had_focus = dom::find("#panel :focus").is_some();
        let was_in_timeline = dom::find("#timeline :focus").is_some();
        self.show_rows(&panel.controls);
        if has_changed(former, panel, |panel| &panel.controls.timeline) {
            show_current_move(was_in_timeline);
        }
        if had_focus && dom::find("#panel :focus").is_none() {
            // On the board, one Enter too many after the solution's last step would deal a new game.
            let is_solved =
                former.is_some_and(|former| former.phase == Phase::Watch) && panel.status == Status::Won;
            dom::focus(&dom::by_id(if is_solved { "review" } else { "cells" }));
        }
    }

    fn show_card(&mut self, card: Option<&CardView>) {
        let had_focus = dom::find("#card :focus").is_some();
        self.card.show(card.map_or(&[], |card| &card.buttons));
        let name = card.map(|card| card.at.to_string());
        dom::attribute(&dom::by_id("card"), "aria-label", name.as_deref());
        match dom::find("#card button") {
            Some(first) => dom::focus(&first),
            None if had_focus => dom::focus(&dom::by_id("cells")),
            None => {}
        }
    }

    /// Puts the card over its cell, or under it near the top of the screen. The board must be laid out first.
    pub fn place_card(&self) {
        let Some(view) = self.shown.as_ref().and_then(|panel| panel.card.as_ref()) else { return };
        let Some(cell) = dom::find(&format!("[data-cell={}]", view.at)) else { return };
        let card = dom::by_id("card");
        let [cell, size, screen] = [&cell, &card, &dom::by_id("game")].map(Element::get_bounding_client_rect);
        let owner = if view.keeps_off_board { &screen } else { &cell };
        let left = (owner.left() + (owner.width() - size.width()) / 2.0)
            .min(screen.right() - size.width() - CARD_GAP)
            .max(screen.left() + CARD_GAP);
        // Above the cell, the finger that holds it does not hide the card. A whole cell is left clear, for its neighbours.
        let above = cell.top() - cell.height().min(40.0) - size.height();
        let top = if view.keeps_off_board {
            top_off_board(size.height()).max(screen.top())
        } else if above >= screen.top() {
            above
        } else {
            cell.bottom() + cell.height().min(40.0)
        };
        dom::style(&card, "left", &format!("{}px", left - screen.left()));
        dom::style(&card, "top", &format!("{}px", top - screen.top()));
    }
}

/// Under the caption if a card of that height fits there, and otherwise over the board.
fn top_off_board(height: f64) -> f64 {
    let [board, words, buttons] =
        ["frame", "message", "buttons"].map(|id| dom::by_id(id).get_bounding_client_rect());
    let spare = buttons.top() - words.bottom() - height;
    if spare >= 0.0 { words.bottom() + CARD_GAP.min(spare / 2.0) } else { board.top() - CARD_GAP - height }
}

fn has_changed<'a, T: PartialEq>(
    former: Option<&'a Panel>,
    panel: &'a Panel,
    part: impl Fn(&'a Panel) -> T,
) -> bool {
    former.is_none_or(|former| part(former) != part(panel))
}

/// The elements stay, so a third star that is settled a moment later does not start the others landing again.
fn show_stars(stars: Option<u8>) {
    let element = dom::by_id("stars");
    dom::mark(&element, "hidden", stars.is_none());
    dom::attribute(&element, "aria-label", stars.map(|stars| say(&msg!("stars", stars))).as_deref());
    for (number, star) in (1..).zip(dom::all("#stars use")) {
        dom::attribute(&star, "href", Some(if Some(number) <= stars { "#star" } else { "#no-star" }));
    }
}

fn show_run(run: Option<(u64, u64)>) {
    let element = dom::emptied(dom::by_id("run"));
    let (won, rounds) = run.unwrap_or_default();
    for round in 1..=rounds {
        dom::mark(&dom::add(&element, "span", "", &[]), "data-won", round <= won);
    }
}

fn show_caption(caption: &Caption, busy: Option<&Message>) {
    show_step_label(caption.step.as_ref());
    let headline = dom::by_id("headline");
    dom::text(&headline, &say(&caption.headline));
    dom::mark(&headline, "hidden", caption.headline.is_empty());
    show_coloured_words(&dom::emptied(dom::by_id("message")), &say_marked(&caption.text));
    dom::text(&dom::by_id("busy-label"), &busy.map(say).unwrap_or_default());
    dom::mark(&dom::by_id("busy"), "hidden", busy.is_none());
    dom::attribute(&dom::by_id("game"), "data-tone", Some(caption.tone.into()));
}

/// The technique's name, and a dot for each step.
fn show_step_label(label: Option<&StepLabel>) {
    let element = dom::emptied(dom::by_id("step"));
    dom::mark(&dom::by_id("game"), "data-proof", label.is_some());
    let Some(label) = label else { return };
    if !label.technique.is_empty() {
        dom::add(&element, "b", &say(&label.technique), &[]);
    }
    if label.of > 1 {
        let dots = dom::add(&element, "span", "", &[("aria-hidden", "true")]);
        for number in 1..=label.of {
            dom::mark(&dom::add(&dots, "i", "", &[]), "data-reached", number <= label.number);
        }
    }
}

/// The words for a clue take the colour and the line style that it has on the board.
fn show_coloured_words(element: &Element, marked: &str) {
    for piece in marked.split(GROUP_END) {
        let mut parts = piece.splitn(3, GROUP_MARK);
        let _ = element.append_with_str_1(parts.next().unwrap_or_default());
        if let (Some(group), Some(words)) = (parts.next(), parts.next()) {
            dom::add(element, "b", words, &[("data-group", group)]);
        }
    }
}

/// The timeline is one stop for Tab, and the arrow keys do the rest.
fn show_current_move(takes_focus: bool) {
    let timeline = dom::by_id("timeline");
    for chip in dom::all("#timeline > *") {
        let is_current = chip.has_attribute("data-lit");
        dom::attribute(&chip, "tabindex", (!is_current).then_some("-1"));
        dom::attribute(&chip, "aria-current", is_current.then_some("step"));
    }
    if let Some(chip) = dom::find("#timeline [data-lit]") {
        let left = chip.unchecked_ref::<HtmlElement>().offset_left();
        timeline.set_scroll_left(left + (chip.client_width() - timeline.client_width()) / 2);
        if takes_focus {
            dom::focus(&chip);
        }
    }
}
