//! Buttons on the page, kept in step with their values.

use super::language::say;
use super::{dom, inbox};
use crate::app::command::Press;
use crate::app::page::intent::Intent;
use crate::app::page::view::Button;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

/// Makes an element send an intent when it is clicked.
pub fn wire(element: &Element, intent: Intent) -> EventListener {
    dom::listener(element, "click", move |event| {
        let click: &MouseEvent = event.unchecked_ref();
        // The browser opens a link in a new tab.
        if dom::hit(event, "a").is_some() && (click.ctrl_key() || click.meta_key() || click.shift_key()) {
            return;
        }
        event.prevent_default();
        // A clicked button would keep the focus, and take the next Space for itself.
        if click.detail() > 0 && dom::hit(event, "#game, #notices").is_some() {
            dom::focus(&dom::by_id("cells"));
        }
        let by_touch = click.detail() > 0 && dom::media_matches("(pointer: coarse)");
        inbox::send(match intent.clone() {
            Intent::Command(command, _) => {
                Intent::Command(command, Press { time: event.time_stamp(), repeat: false, by_touch })
            }
            other => other,
        });
    })
}

/// A button that only goes to an address is a link.
pub fn add(parent: &Element, button: &Button) -> (Element, EventListener) {
    let element = match &button.intent {
        Intent::Visit(fragment) => dom::add(parent, "a", "", &[("href", &format!("#{fragment}"))]),
        _ => dom::add(parent, "button", "", &[]),
    };
    fill(&element, button);
    dress(&element, button);
    let listener = wire(&element, button.intent.clone());
    (element, listener)
}

fn fill(element: &Element, button: &Button) {
    element.set_text_content(None);
    if !button.icon.is_empty() {
        dom::add_art(element, &[button.icon]);
    }
    let _ = element.append_with_str_1(&say(&button.label));
    if !button.badge.is_empty() {
        let _ = element.append_with_str_1(" ");
        dom::add(element, "small", &say(&button.badge), &[]);
    }
}

fn dress(element: &Element, button: &Button) {
    let class = format!("button {}", <&str>::from(button.look));
    let (name, about) = (say(&button.name), say(&button.about));
    let attributes = [
        ("id", &*button.id),
        ("class", &class),
        ("aria-label", &name),
        ("title", &about),
        ("data-cap", &button.cap),
        ("data-state", button.state),
    ];
    for (name, value) in attributes {
        dom::attribute(element, name, Some(value).filter(|value| !value.is_empty()));
    }
    dom::state(element, "aria-pressed", button.is_pressed);
    dom::state(element, "aria-disabled", Some(!button.is_enabled));
    dom::mark(element, "data-lit", button.is_lit);
}

/// The buttons in one element. Those that stay keep their elements, and so the focus.
pub struct Row {
    parent: Element,
    shown: Vec<(Button, Element, EventListener)>,
}

impl Row {
    pub fn new(id: &str) -> Self {
        Self { parent: dom::by_id(id), shown: Vec::new() }
    }

    pub fn show(&mut self, buttons: &[Button]) {
        let is_same =
            |((old, ..), new): (&(Button, _, _), &Button)| old.id == new.id && old.intent == new.intent;
        let kept = self.shown.iter().zip(buttons).take_while(|&pair| is_same(pair)).count();
        self.shown.drain(kept..).for_each(|(_, element, _)| element.remove());
        for ((old, element, _), new) in
            self.shown.iter_mut().zip(buttons).filter(|((old, ..), new)| old != *new)
        {
            // A badge may change with every move, and making the icon afresh would cost a layout.
            match element.last_element_child().filter(|_| !old.badge.is_empty() && !new.badge.is_empty()) {
                _ if (old.icon, &old.label, &old.badge) == (new.icon, &new.label, &new.badge) => {}
                Some(badge) if (old.icon, &old.label) == (new.icon, &new.label) => {
                    dom::text(&badge, &say(&new.badge))
                }
                _ => fill(element, new),
            }
            dress(element, new);
            old.clone_from(new);
        }
        for button in &buttons[kept..] {
            let (element, listener) = add(&self.parent, button);
            self.shown.push((button.clone(), element, listener));
        }
    }
}
