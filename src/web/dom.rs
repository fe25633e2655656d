//! The few things that the page does to its document. Text always goes in as text.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, HtmlElement, ResizeObserver, Window};

thread_local! {
    // Finding these takes several calls out of the wasm, and nearly every function here starts with one.
    static WINDOW: Window = web_sys::window().expect("the page has a window");
    static DOCUMENT: Document = window().document().expect("the window has a document");
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    DOCUMENT.with(Document::clone)
}

/// Milliseconds on the clock that events are stamped by.
pub fn clock() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

pub fn all(selector: &str) -> Vec<Element> {
    all_in(&select(":root"), selector)
}

pub fn all_in(parent: &Element, selector: &str) -> Vec<Element> {
    let found = parent.query_selector_all(selector).expect("the selector is valid");
    (0..found.length()).filter_map(|index| found.get(index)).map(JsCast::unchecked_into).collect()
}

/// An element that `index.html` always has.
pub fn select(selector: &str) -> Element {
    find(selector).expect("index.html has the element")
}

pub fn by_id(id: &str) -> Element {
    document().get_element_by_id(id).expect("index.html has the element")
}

/// Sets an element's text. Leaving it alone when it is right already spares a layout.
pub fn text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// Sets an attribute, or removes it.
pub fn attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() == value {
        return;
    }
    let _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

/// Sets an attribute that counts by being there.
pub fn mark(element: &Element, name: &str, present: bool) {
    attribute(element, name, present.then_some(""));
}

/// Sets an ARIA state, which is spelt out as true or false.
pub fn state(element: &Element, name: &str, value: Option<bool>) {
    attribute(element, name, value.map(|value| if value { "true" } else { "false" }));
}

/// Removes an element's children, ready for new ones.
pub fn emptied(element: Element) -> Element {
    element.set_text_content(None);
    element
}

pub fn create(tag: &str) -> Element {
    document().create_element(tag).expect("the tag is valid")
}

pub fn add(parent: &Element, tag: &str, text: &str, attributes: &[(&str, &str)]) -> Element {
    let child = create(tag);
    child.set_text_content(Some(text));
    adopt(parent, child, attributes)
}

pub fn add_copy(parent: &Element, original: &Element) -> Element {
    adopt(
        parent,
        original.clone_node_with_deep(true).expect("an element can be copied").unchecked_into(),
        &[],
    )
}

pub fn children(parent: &Element) -> impl Iterator<Item = Element> + use<> {
    std::iter::successors(parent.first_element_child(), Element::next_element_sibling)
}

fn adopt(parent: &Element, child: Element, attributes: &[(&str, &str)]) -> Element {
    for (name, value) in attributes {
        let _ = child.set_attribute(name, value);
    }
    let _ = parent.append_child(&child);
    child
}

pub fn add_svg(parent: &Element, tag: &str, attributes: &[(&str, &str)]) -> Element {
    let child = document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag);
    adopt(parent, child.expect("the tag is valid"), attributes)
}

/// Drawings from `assets/art.svg`, one over another. Icons have ids that start with `i-`.
pub fn add_art(parent: &Element, ids: &[&str]) -> Element {
    let is_icon = ids.iter().all(|id| id.starts_with("i-"));
    let (class, view) = if is_icon { ("icon", "0 0 24 24") } else { ("figure", "-50 -50 100 100") };
    let svg = add_svg(parent, "svg", &[("class", class), ("viewBox", view), ("aria-hidden", "true")]);
    for id in ids {
        add_svg(&svg, "use", &[("href", &format!("#{id}"))]);
    }
    svg
}

/// A drawing that fills its box, whatever the box's shape.
pub fn add_stretched_svg(parent: &Element, class: &str, view: &str) -> Element {
    let attributes =
        [("class", class), ("viewBox", view), ("preserveAspectRatio", "none"), ("aria-hidden", "true")];
    add_svg(parent, "svg", &attributes)
}

pub fn style(element: &Element, name: &str, value: &str) {
    let _ = element.unchecked_ref::<HtmlElement>().style().set_property(name, value);
}

pub fn focus(element: &Element) {
    let _ = element.unchecked_ref::<HtmlElement>().focus();
}

/// The nearest element round an event's target that matches.
pub fn hit(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok().flatten()
}

pub fn media_matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// The handler is called until the listener is dropped.
pub fn listener(
    target: &EventTarget,
    event: &'static str,
    handler: impl FnMut(&Event) + 'static,
) -> EventListener {
    EventListener::new_with_options(target, event, EventListenerOptions::enable_prevent_default(), handler)
}

/// Listens for as long as the page lives.
pub fn on(target: &EventTarget, event: &'static str, handler: fn(&Event)) {
    listener(target, event, handler).forget();
}

/// Watches the elements with these ids for as long as the page lives.
pub fn on_resize(ids: &[&str], handler: impl Fn() + 'static) {
    let handler = Closure::<dyn Fn()>::new(handler).into_js_value();
    if let Ok(observer) = ResizeObserver::new(handler.unchecked_ref()) {
        ids.iter().for_each(|id| observer.observe(&by_id(id)));
    }
}

/// Tells `assets/boot.js` something.
pub fn signal(name: &str) {
    let _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

/// Calls `then` once a promise has settled. A call that threw counts as a promise that failed.
pub fn after(promise: Result<Promise, JsValue>, then: impl FnOnce(Result<JsValue, JsValue>) + 'static) {
    let promise = promise.unwrap_or_else(|error| Promise::reject(&error));
    wasm_bindgen_futures::spawn_local(async { then(wasm_bindgen_futures::JsFuture::from(promise).await) });
}

/// Tells the player something: in the open dialog if there is one, as it silences all behind it.
pub fn notify(message: &str) {
    find("dialog[open] .feedback").unwrap_or_else(|| by_id("notice")).set_text_content(Some(message));
}
