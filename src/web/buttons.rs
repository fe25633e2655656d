//! Buttons on the page, kept in step with their values.

use super::language::say;
use super::{dom, inbox};
use crate::app::input::command::{Device, Press};
use crate::app::intent::Intent;
use crate::app::view::Button;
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
        let device = if click.detail() == 0 {
            Device::Keyboard
        } else if dom::media_matches("(pointer: coarse)") {
            Device::Touch
        } else {
            Device::Mouse
        };
        inbox::send(match intent.clone() {
            Intent::Command(command, _) => {
                Intent::Command(command, Press { time: event.time_stamp(), repeat: false, device })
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
    if !button.label.is_empty() {
        dom::add(element, "span", &say(&button.label), &[]);
    }
    if !button.badge.is_empty() {
        let _ = element.append_with_str_1(" ");
        dom::add(element, "small", &say(&button.badge), &[]);
    }
}

fn dress(element: &Element, button: &Button) {
    let class = format!("button {}", <&str>::from(button.look));
    let name = say(&button.name);
    let about = say(&button.about);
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
    shown: Vec<ShownButton>,
}

impl Row {
    pub fn new(id: &str) -> Self {
        Self { parent: dom::by_id(id), shown: Vec::new() }
    }

    pub fn show(&mut self, buttons: &[Button]) {
        let mut former = std::mem::take(&mut self.shown);
        former.retain(|shown| {
            let stays = buttons.iter().any(|button| shown.is_for(button));
            if !stays {
                shown.element.remove();
            }
            stays
        });
        // Buttons come and go, but never change their order.
        let mut former = former.into_iter().peekable();
        for button in buttons {
            let shown = match former.next_if(|shown| shown.is_for(button)) {
                Some(shown) => shown.updated(button),
                None => {
                    let (element, listener) = add(&self.parent, button);
                    let _ = self.parent.insert_before(&element, former.peek().map(|next| &*next.element));
                    ShownButton { button: button.clone(), element, _listener: listener }
                }
            };
            self.shown.push(shown);
        }
        for left_over in former {
            left_over.element.remove();
        }
    }
}

struct ShownButton {
    button: Button,
    element: Element,
    _listener: EventListener,
}

impl ShownButton {
    fn is_for(&self, button: &Button) -> bool {
        self.button.id == button.id && self.button.intent == button.intent
    }

    fn updated(mut self, new: &Button) -> Self {
        let old = &self.button;
        if old == new {
            return self;
        }
        if old.icon != new.icon || old.label != new.label || old.badge != new.badge {
            fill(&self.element, new);
        }
        dress(&self.element, new);
        self.button = new.clone();
        self
    }
}
