//! The few things that the page does to its document. Text always goes in as text.

use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlElement, Window};

// web-sys would search four kinds of global object for these, and check the result.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;
    #[wasm_bindgen(thread_local_v2, js_name = document)]
    static DOCUMENT: Document;
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

fn document() -> Document {
    DOCUMENT.with(Document::clone)
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

/// An element that `index.html` always has.
pub fn select(selector: &str) -> Element {
    find(selector).expect("index.html has the element")
}

pub fn by_id(id: &str) -> Element {
    document().get_element_by_id(id).expect("index.html has the element")
}

/// Sets an element's text. Leaving it alone when it is right already spares a layout.
pub fn text(id: &str, text: &str) {
    let element = by_id(id);
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// Sets an attribute, or removes it.
pub fn attribute(element: &Element, name: &str, value: Option<&str>) {
    let _ = match value {
        _ if element.get_attribute(name).as_deref() == value => Ok(()),
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

pub fn set(id: &str, name: &str, value: &str) {
    attribute(&by_id(id), name, Some(value));
}

/// Sets an ARIA state, which is spelt out as true or false.
pub fn state(id: &str, name: &str, value: bool) {
    set(id, name, if value { "true" } else { "false" });
}

/// Sets an attribute that counts by being there.
pub fn mark(id: &str, name: &str, present: bool) {
    attribute(&by_id(id), name, present.then_some(""));
}

/// Removes an element's children, ready for new ones.
pub fn emptied(id: &str) -> Element {
    let element = by_id(id);
    element.set_text_content(None);
    element
}

pub fn create(tag: &str) -> Element {
    document().create_element(tag).expect("the tag is valid")
}

pub fn add(parent: &Element, tag: &str, text: &str, attributes: &[(&str, &str)]) -> Element {
    let child = create(tag);
    child.set_text_content(Some(text));
    for (name, value) in attributes {
        attribute(&child, name, Some(value));
    }
    let _ = parent.append_child(&child);
    child
}

pub fn style(element: &Element, name: &str, value: &str) {
    let _ = element.unchecked_ref::<HtmlElement>().style().set_property(name, value);
}

pub fn focus(element: &Element) {
    let _ = element.unchecked_ref::<HtmlElement>().focus();
}

/// The nearest element round an event's target that matches.
pub fn hit(event: &web_sys::Event, selector: &str) -> Option<Element> {
    event.target()?.unchecked_into::<Element>().closest(selector).ok().flatten()
}

/// A property that browsers may lack, or that several kinds of element share.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn value(id: &str) -> String {
    property(&by_id(id), "value").as_string().unwrap_or_default()
}

pub fn set_value(id: &str, value: &str) {
    let _ = Reflect::set(&by_id(id), &"value".into(), &value.into());
}

pub fn is_checked(id: &str) -> bool {
    property(&by_id(id), "checked").is_truthy()
}

pub fn set_checked(id: &str, checked: bool) {
    let _ = Reflect::set(&by_id(id), &"checked".into(), &checked.into());
}

pub fn media_matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn address() -> String {
    window().location().href().unwrap_or_default()
}

/// Changes the address after `#` without a visit.
pub fn replace_fragment(fragment: &str) {
    if !address().ends_with(fragment) {
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(fragment)));
    }
}

/// Tells the player something: in the open dialog if there is one, as it silences all behind it.
pub fn notify(message: &str) {
    find("dialog[open] .feedback").unwrap_or_else(|| by_id("notice")).set_text_content(Some(message));
}

/// Calls one function after a delay.
pub struct Timer {
    call: Function,
    pending: Option<i32>,
}

impl Timer {
    pub fn new(call: Function) -> Self {
        Self { call, pending: None }
    }

    pub fn start(&mut self, milliseconds: i32) {
        self.pending =
            window().set_timeout_with_callback_and_timeout_and_arguments_0(&self.call, milliseconds).ok();
    }

    pub fn cancel(&mut self) {
        if let Some(handle) = self.pending.take() {
            window().clear_timeout_with_handle(handle);
        }
    }
}
