//! Keys, taps and dropped files become intents.

use super::shell::{self, Shell};
use super::{dom, files};
use crate::app::input::command::{Command, Device, Press};
use crate::app::input::keys::KeyPress;
use crate::app::input::pointer::{HOLD_MS, PointerEvent};
use crate::app::input::taps::{Tap, TapGuard};
use crate::app::intent::Intent;
use crate::app::view::Handler;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::{DragEvent, Element, Event, KeyboardEvent, MouseEvent};

type MouseHandler = fn(&mut Shell, &MouseEvent);

pub fn listen() {
    let window = dom::window();
    dom::on(&window, "keydown", |event| shell::with(|shell| key_down(shell, event)));
    dom::on(&window, "dragover", Event::prevent_default);
    dom::on(&window, "drop", drop_file);
    guard_taps();
    let handlers: [(&str, MouseHandler); 7] = [
        ("pointerdown", pointer_down),
        ("pointermove", pointer_move),
        ("pointerup", pointer_up),
        ("pointercancel", pointer_leave),
        ("pointerleave", pointer_leave),
        ("contextmenu", context_menu),
        // Screen readers send a click and nothing else, so a plain tap is taken from that.
        ("click", click),
    ];
    for (name, handler) in handlers {
        let handle = move |event: &Event| shell::with(|shell| handler(shell, event.unchecked_ref()));
        dom::listener(&dom::by_id("cells"), name, handle).forget();
    }
    // A tap on the scenery round the board puts away whatever is armed or open.
    dom::on(&dom::by_id("game"), "click", |event| {
        let is_on_scenery = dom::hit(event, "button, a, #cells").is_none();
        shell::with(|shell| {
            if is_on_scenery && shell.page.table().is_some_and(|table| table.mode().awaits_a_pick()) {
                shell.send(Command::Cancel.into());
            }
        });
    });
}

fn drop_file(event: &Event) {
    let dropped = event.unchecked_ref::<DragEvent>().data_transfer().and_then(|transfer| transfer.files());
    if dropped.as_ref().is_some_and(|files| files.length() > 0) {
        event.prevent_default();
        files::read(dropped, Handler::new(Intent::OpenFile));
    }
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
        _ => "input",
    };
    if dom::hit(event, owner).is_some() {
        return;
    }
    let press = Press { time: event.time_stamp(), repeat: event.repeat(), device: Device::Keyboard };
    let Some(intent) = shell.page.intent_for(&key, press) else { return };
    event.prevent_default();
    // Play has moved to the board, so a later Enter must not press a button that still has the focus.
    if dom::hit(event, ".bar, #notices, #buttons, #links").is_some() {
        dom::focus(&dom::by_id("cells"));
    }
    shell.send(intent);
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
        let control = control_of(dom::hit(event, "*"));
        let spot = (click.client_x().into(), click.client_y().into());
        let control_at =
            |(x, y): (f64, f64)| Some(control_of(dom::document().element_from_point(x as f32, y as f32)));
        if !guard.admits(Tap { control, spot, time: event.time_stamp() }, control_at) {
            event.stop_propagation();
            event.prevent_default();
        }
    });
    listener.forget();
}

fn read(shell: &Shell, mouse: &MouseEvent) -> PointerEvent {
    let device = mouse.dyn_ref::<web_sys::PointerEvent>();
    PointerEvent {
        cell: shell.board.cell_under(mouse),
        time: mouse.time_stamp(),
        is_touch: device.is_some_and(|device| device.pointer_type() != "mouse"),
        is_main: mouse.button() == 0 && device.is_none_or(|device| device.is_primary()),
        shift: mouse.shift_key(),
        control: mouse.ctrl_key(),
        other_modifier: mouse.alt_key() || mouse.meta_key(),
    }
}

fn send(shell: &mut Shell, command: Option<Command>, time: f64) {
    if let Some(command) = command {
        let device = shell.pointer.device();
        shell.send(Intent::Command(command, Press { time, repeat: false, device }));
    }
}

fn pointer_down(shell: &mut Shell, mouse: &MouseEvent) {
    let event = read(shell, mouse);
    let cell = shell.pointer.press(event);
    shell.hover(cell);
    let on_hold = || {
        shell::with(|shell| {
            let command = shell.pointer.hold();
            send(shell, command, dom::clock());
        });
    };
    shell.hold_timer = Some(Timeout::new(HOLD_MS, on_hold));
}

fn pointer_move(shell: &mut Shell, mouse: &MouseEvent) {
    let event = read(shell, mouse);
    if event.is_touch {
        return;
    }
    let pointer = &mut shell.pointer;
    if pointer.is_down() && shell.board.pan_by(-mouse.movement_x(), -mouse.movement_y()) {
        return pointer.pan(mouse.movement_x().abs() + mouse.movement_y().abs());
    }
    let drag = event.cell.and_then(|cell| pointer.move_to(cell));
    shell.hover(event.cell);
    if let Some(drag) = drag {
        shell.send(Intent::Drag(drag));
    }
}

fn pointer_up(shell: &mut Shell, mouse: &MouseEvent) {
    let event = read(shell, mouse);
    let command = shell.pointer.release(event);
    shell.hover(None);
    send(shell, command, event.time);
}

fn pointer_leave(shell: &mut Shell, _: &MouseEvent) {
    shell.pointer.leave();
    shell.hover(None);
}

fn context_menu(shell: &mut Shell, mouse: &MouseEvent) {
    mouse.prevent_default();
    let event = read(shell, mouse);
    let command = shell.pointer.context_menu(event);
    send(shell, command, event.time);
}

fn click(shell: &mut Shell, mouse: &MouseEvent) {
    let event = read(shell, mouse);
    send(shell, shell.pointer.click(event), event.time);
}
