//! Keys, taps and dropped files become intents.

use super::shell::{self, Shell};
use super::{dom, files};
use crate::app::command::Press;
use crate::app::keys::KeyPress;
use crate::app::page::intent::Intent;
use crate::app::pointer::{Pointer, PointerEvent};
use crate::app::taps::{Tap, TapGuard};
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{DragEvent, Element, Event, KeyboardEvent, MouseEvent};

pub fn listen() {
    let window = dom::window();
    dom::on(&window, "keydown", |event| shell::with(|shell| key_down(shell, event)));
    dom::on(&window, "dragover", Event::prevent_default);
    dom::on(&window, "drop", |event| {
        let dropped =
            event.unchecked_ref::<DragEvent>().data_transfer().and_then(|transfer| transfer.files());
        files::read(
            dropped.filter(|files| files.length() > 0).inspect(|_| event.prevent_default()),
            Intent::OpenFile,
        );
    });
    guard_taps();
    let pointer = Rc::new(RefCell::new(Pointer::default()));
    // Screen readers send a click and nothing else, so a plain tap is taken from that.
    for name in
        ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave", "contextmenu", "click"]
    {
        let pointer = Rc::clone(&pointer);
        let handle = move |event: &Event| {
            shell::with(|shell| point(shell, &mut pointer.borrow_mut(), name, event.unchecked_ref()))
        };
        dom::listener(&dom::by_id("cells"), name, handle).forget();
    }
}

fn press_of(event: &Event) -> Press {
    Press { time: event.time_stamp(), ..Press::default() }
}

fn key_down(shell: &mut Shell, event: &Event) {
    // Autofill sends key events that are no such thing.
    let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| !event.default_prevented()) else {
        return;
    };
    let key = KeyPress {
        code: event.code(),
        character: event.key(),
        shift: event.shift_key(),
        control: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        num_lock: event.get_modifier_state("NumLock"),
    };
    // Some keys belong to whatever has the focus.
    let owner = match key.code.as_str() {
        "Enter" | "NumpadEnter" => "#game :is(button, a), #notices",
        "Space" => "#game button, #notices",
        "ArrowUp" | "ArrowDown" | "PageUp" | "PageDown" | "Home" | "End" => "#coach:focus-visible",
        _ => "input",
    };
    let intent = shell.page.intent_for(key, Press { repeat: event.repeat(), ..press_of(event) });
    if let Some(intent) = intent.filter(|_| dom::hit(event, owner).is_none()) {
        event.prevent_default();
        shell.send(intent);
    }
}

/// Stops a tap before it reaches a control that it was not meant for.
fn guard_taps() {
    fn control_of(element: Option<Element>) -> Option<String> {
        let control = element?.closest("button, a, label, summary, [data-cell]").ok()??;
        control.get_attribute("data-cell").or(control.get_attribute("id")).or(control.text_content())
    }
    let mut guard = TapGuard::new();
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = EventListener::new_with_options(&dom::window(), "click", options, move |event| {
        // A click made with a key or a screen reader has no count.
        let Some(click) = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0) else { return };
        let (control, spot) =
            (control_of(dom::hit(event, "*")), (click.client_x().into(), click.client_y().into()));
        let control_at =
            |(x, y): (f64, f64)| Some(control_of(dom::document().element_from_point(x as f32, y as f32)));
        if !guard.admits(Tap { control, spot, time: event.time_stamp() }, control_at) {
            event.stop_propagation();
            event.prevent_default();
        }
    });
    listener.forget();
}

fn point(shell: &mut Shell, pointer: &mut Pointer, name: &str, mouse: &MouseEvent) {
    let device = mouse.dyn_ref::<web_sys::PointerEvent>();
    let event = PointerEvent {
        cell: shell.board.cell_under(mouse),
        time: mouse.time_stamp(),
        is_touch: device.is_some_and(|device| device.pointer_type() != "mouse"),
        is_main: mouse.button() == 0 && device.is_none_or(|device| device.is_primary()),
        shift: mouse.shift_key(),
        control: mouse.ctrl_key(),
        other_modifier: mouse.alt_key() || mouse.meta_key(),
    };
    let mut command = None;
    match name {
        "pointerdown" => shell.hover(pointer.press(event)),
        "pointermove" if event.is_touch => {}
        "pointermove"
            if pointer.is_down() && shell.board.pan_by(-mouse.movement_x(), -mouse.movement_y()) =>
        {
            pointer.drag(mouse.movement_x().abs() + mouse.movement_y().abs());
        }
        "pointermove" => {
            let from = shell.hovered.filter(|_| pointer.is_down());
            shell.hover(event.cell);
            if let Some((from, to)) = from.zip(event.cell).filter(|(from, to)| from != to) {
                shell.send(Intent::Drag(from, to));
            }
        }
        "pointerleave" => {
            pointer.leave();
            shell.hover(None);
        }
        "contextmenu" => {
            mouse.prevent_default();
            command = pointer.context_menu(event);
        }
        "click" => command = pointer.click(event),
        _ => {
            command =
                pointer.release(event, name == "pointercancel").and_then(|at| shell.page.long_press(at));
            shell.hover(None);
        }
    }
    if let Some(command) = command {
        shell.send(Intent::Command(command, Press { by_touch: pointer.is_touch, ..press_of(mouse) }));
    }
}
