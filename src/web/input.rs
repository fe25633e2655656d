//! Keys, taps and dropped files become intents.

use super::shell::{self, Shell};
use super::{dom, files};
use crate::app::command::{Command, Press};
use crate::app::keys::KeyPress;
use crate::app::page::intent::Intent;
use crate::app::taps::{Tap, TapGuard};
use crate::model::grid::Pos;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{DragEvent, Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

const LONG_PRESS_MS: f64 = 450.0;
/// The click that a browser sends after a release follows it within this time.
const CLICK_FOLLOWS_MS: f64 = 300.0;
/// A mouse that moves this far with its button down is panning.
const DRAG_PIXELS: i32 = 8;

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
    type Handler = fn(&mut Pointer, &mut Shell, &PointerEvent);
    let handlers: [(&str, Handler); 7] = [
        ("pointerdown", Pointer::press),
        ("pointermove", Pointer::glide),
        ("pointerup", |pointer, shell, event| pointer.release(shell, event, false)),
        ("pointercancel", |pointer, shell, event| pointer.release(shell, event, true)),
        ("pointerleave", Pointer::leave),
        ("contextmenu", Pointer::context_menu),
        // Screen readers send a click and nothing else, so a plain tap is taken from that.
        ("click", Pointer::click),
    ];
    let pointer = Rc::new(RefCell::new(Pointer::default()));
    for (name, handler) in handlers {
        let pointer = Rc::clone(&pointer);
        let handle = move |event: &Event| {
            shell::with(|shell| handler(&mut pointer.borrow_mut(), shell, event.unchecked_ref()))
        };
        dom::listener(&dom::by_id("cells"), name, handle).forget();
    }
}

fn press_of(event: &Event) -> Press {
    Press { time: event.time_stamp(), repeat: false }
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

#[derive(Default)]
struct Pointer {
    down: Option<Down>,
    /// A release has been dealt with, so clicks until this time are only its echo.
    echo_until: f64,
    is_touch: bool,
}

struct Down {
    cell: Pos,
    time: f64,
    /// Android announces a long press with `contextmenu`, and iOS never does.
    held: bool,
    dragged: i32,
}

impl Pointer {
    fn press(&mut self, shell: &mut Shell, event: &PointerEvent) {
        let cell = shell
            .board
            .cell_under(event)
            .filter(|_| event.button() == 0 && event.is_primary() && !event.ctrl_key());
        let down = cell.map(|cell| Down { cell, time: event.time_stamp(), held: false, dragged: 0 });
        *self = Self { down, echo_until: 0.0, is_touch: event.pointer_type() == "touch" };
        shell.hover(cell);
    }

    fn glide(&mut self, shell: &mut Shell, event: &PointerEvent) {
        if event.pointer_type() != "mouse" {
            return;
        }
        let (dx, dy) = (event.movement_x(), event.movement_y());
        match &mut self.down {
            Some(down) if shell.board.pan_by(-dx, -dy) => down.dragged += dx.abs() + dy.abs(),
            _ => shell.hover(shell.board.cell_under(event)),
        }
    }

    fn leave(&mut self, shell: &mut Shell, _: &PointerEvent) {
        self.down = None;
        shell.hover(None);
    }

    fn release(&mut self, shell: &mut Shell, event: &PointerEvent, cancelled: bool) {
        let Some(down) = self.down.take() else { return };
        let held = down.held || !cancelled && event.time_stamp() - down.time >= LONG_PRESS_MS;
        if held || down.dragged > DRAG_PIXELS {
            self.echo_until = event.time_stamp() + CLICK_FOLLOWS_MS;
        }
        shell.hover(None);
        let is_on_cell = down.dragged <= DRAG_PIXELS && shell.board.cell_under(event) == Some(down.cell);
        if held && is_on_cell && shell.page.long_press_aims() {
            shell.send(Intent::Command(Command::Point { at: down.cell, aimed: true }, press_of(event)));
        }
    }

    fn context_menu(&mut self, shell: &mut Shell, event: &PointerEvent) {
        event.prevent_default();
        match &mut self.down {
            Some(down) => down.held = true,
            None if !self.is_touch => self.point(shell, event, true),
            None => {}
        }
    }

    fn click(&mut self, shell: &mut Shell, event: &PointerEvent) {
        if !event.alt_key() && !event.meta_key() {
            self.point(shell, event, event.shift_key() || event.ctrl_key());
        }
    }

    fn point(&self, shell: &mut Shell, event: &Event, aimed: bool) {
        if let Some(at) = shell.board.cell_under(event).filter(|_| event.time_stamp() >= self.echo_until) {
            shell.send(Intent::Command(Command::Point { at, aimed }, press_of(event)));
        }
    }
}
