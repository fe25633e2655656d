//! Form controls, which always show the model's value.

use super::language::say;
use super::{dom, files, inbox};
use crate::app::view::{Entry, Field, Handler, Typed};
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, HtmlElement, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement, KeyboardEvent,
};

pub fn add(parent: &Element, field: &Field, listeners: &mut Vec<EventListener>) -> Element {
    let class = match field.entry {
        Entry::Typed(Typed::Lines, ..) | Entry::Output(_) => "stacked",
        Entry::Switch(..) | Entry::Choice(..) | Entry::Typed(..) => "field",
        Entry::File(_) => "button wide",
    };
    let label = dom::add(parent, "label", "", &[("class", class)]);
    if !field.art.is_empty() {
        dom::add_art(&label, &[field.art]);
    }
    dom::add(&label, "span", &say(&field.label), &[]);
    let add = |tag, attribute| dom::add(&label, tag, "", &[("id", &field.id), attribute]);
    match &field.entry {
        Entry::Switch(_, handler) => {
            let checkbox = add("input", ("type", "checkbox"));
            listeners.push(listen(&checkbox, "input", handler, |checkbox| as_input(checkbox).checked()));
        }
        Entry::Choice(choices, _, handler) => {
            let select = add("select", ("name", &field.id));
            for (index, choice) in choices.iter().enumerate() {
                dom::add(&select, "option", &say(choice), &[("value", &index.to_string())]);
            }
            let read =
                |select: &Element| select.unchecked_ref::<HtmlSelectElement>().selected_index() as usize;
            listeners.push(listen(&select, "input", handler, read));
        }
        Entry::Typed(Typed::Lines, _, handler) => {
            let area = add("textarea", ("spellcheck", "false"));
            dom::attribute(&area, "autocapitalize", Some("off"));
            listeners.push(listen(&area, "input", handler, |area| as_area(area).value()));
        }
        Entry::Typed(typed, _, handler) => {
            let input = add("input", ("inputmode", if *typed == Typed::Line { "text" } else { "numeric" }));
            let event = if *typed == Typed::FinishedNumber { "change" } else { "input" };
            listeners.push(listen(&input, event, handler, |input| as_input(input).value()));
            if *typed == Typed::Number {
                listeners.push(press_main_button_on_enter(&input));
            }
        }
        Entry::Output(text) => dom::text(&add("textarea", ("readonly", "")), &say(text)),
        Entry::File(handler) => {
            let picker = add("input", ("type", "file"));
            let handler = handler.clone();
            listeners.push(dom::listener(&picker.clone(), "change", move |_| {
                files::read(as_input(&picker).files(), handler.clone());
                // Otherwise picking the same file again would go unnoticed.
                as_input(&picker).set_value("");
            }));
        }
    }
    label
}

/// Whether one field's control can go on serving for another, which differs at most in its value.
pub fn is_same_control(one: &Field, other: &Field) -> bool {
    let is_same_kind = match (&one.entry, &other.entry) {
        (Entry::Switch(..), Entry::Switch(..)) | (Entry::Typed(..), Entry::Typed(..)) => true,
        (Entry::Choice(choices, ..), Entry::Choice(other_choices, ..)) => choices == other_choices,
        (entry, other_entry) => entry == other_entry,
    };
    is_same_kind && one.id == other.id && one.label == other.label
}

/// Makes a control show its field's value, which takes back an edit that the model has refused.
pub fn show_value(field: &Field) {
    let Some(control) = dom::document().get_element_by_id(&field.id) else { return };
    match &field.entry {
        Entry::Switch(is_on, _) => as_input(&control).set_checked(*is_on),
        Entry::Choice(_, chosen, _) => {
            control.unchecked_ref::<HtmlSelectElement>().set_selected_index(*chosen as i32)
        }
        Entry::Typed(typed, text, _) => {
            if is_being_typed_in(&control, *typed) {
                return;
            }
            if *typed == Typed::Lines {
                as_area(&control).set_value(text)
            } else {
                as_input(&control).set_value(text)
            }
        }
        Entry::Output(_) | Entry::File(_) => {}
    }
}

/// A number that has just been finished is no longer being typed, though its field may keep the focus.
fn is_being_typed_in(control: &Element, typed: Typed) -> bool {
    let is_being_sent = typed == Typed::FinishedNumber && control.has_attribute("data-sending");
    control.matches(":focus").unwrap_or(false) && !is_being_sent
}

fn listen<T: 'static>(
    control: &Element,
    event: &'static str,
    handler: &Handler<T>,
    read: fn(&Element) -> T,
) -> EventListener {
    let handler = handler.clone();
    let own_control = control.clone();
    dom::listener(control, event, move |_| {
        dom::mark(&own_control, "data-sending", true);
        inbox::send(handler.intent(read(&own_control)));
        dom::mark(&own_control, "data-sending", false);
    })
}

fn press_main_button_on_enter(input: &Element) -> EventListener {
    dom::listener(input, "keydown", |event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Enter")
            && let Some(button) = dom::find("dialog .primary")
        {
            event.prevent_default();
            button.unchecked_ref::<HtmlElement>().click();
        }
    })
}

fn as_input(element: &Element) -> &HtmlInputElement {
    element.unchecked_ref()
}

fn as_area(element: &Element) -> &HtmlTextAreaElement {
    element.unchecked_ref()
}
