//! Keys, and the pointer on the board, become commands.

use super::{App, Play, dom, on};
use crate::app::keys::KeyPress;
use crate::app::speech;
use crate::app::table::{Command, Press, Tone};
use crate::board::Kind;
use crate::grid::Pos;
use wasm_bindgen::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

const LONG_PRESS_MS: f64 = 450.0;
/// The click that a browser sends after a release follows it within this time.
const CLICK_FOLLOWS_MS: f64 = 300.0;
/// A mouse that moves this far with its button down is panning.
const DRAG_PIXELS: i32 = 8;

#[derive(Default)]
pub struct Pointer {
    down: Option<Down>,
    /// A release has been dealt with, so clicks until this time are only its echo.
    echo_until: f64,
}

struct Down {
    cell: Pos,
    time: f64,
    /// Android announces a long press with `contextmenu`, and iOS never does.
    held: bool,
    dragged: i32,
}

pub fn listen() {
    on(&dom::window(), "keydown", |app, event| app.key_down(event.unchecked_ref()));
    let cells = dom::by_id("cells");
    on(&cells, "pointerdown", |app, event| app.pointer_down(event.unchecked_ref()));
    on(&cells, "pointermove", |app, event| app.pointer_move(event.unchecked_ref()));
    on(&cells, "pointerup", |app, event| app.pointer_up(event.unchecked_ref(), false));
    on(&cells, "pointercancel", |app, event| app.pointer_up(event.unchecked_ref(), true));
    on(&cells, "pointerleave", |app, _| {
        app.pointer.down = None;
        app.view.hover(None);
    });
    on(&cells, "contextmenu", |app, event| app.context_menu(event.unchecked_ref()));
    // Screen readers send a click and nothing else, so a plain tap is taken from that.
    on(&cells, "click", |app, event| app.click(event.unchecked_ref()));
}

pub fn press(event: &web_sys::Event) -> Press {
    Press { time: event.time_stamp(), repeat: false }
}

impl App {
    fn key_down(&mut self, event: &KeyboardEvent) {
        // Autofill sends key events with neither a code nor a key.
        let [code, character] =
            ["code", "key"].map(|name| dom::property(event, name).as_string().unwrap_or_default());
        if self.rebinding.is_some() && dom::find("#settings[open]").is_some() {
            return self.take_new_key(event, &code, &character);
        }
        let (shift, control, alt) =
            (event.shift_key(), event.ctrl_key() || event.meta_key(), event.alt_key());
        let command = self.settings.keymap.command(KeyPress {
            code: &code,
            character: &character,
            shift,
            control,
            alt,
        });
        // Some keys belong to whatever has the focus.
        let owner = match code.as_str() {
            "Enter" | "NumpadEnter" => "button, a",
            "Space" => "button",
            "ArrowUp" | "ArrowDown" => "#coach:focus-visible",
            _ => "input",
        };
        let is_ours =
            self.play.is_some() && dom::find("dialog[open]").is_none() && dom::hit(event, owner).is_none();
        if let Some(command) = command.filter(|_| is_ours) {
            event.prevent_default();
            self.command(command, Press { repeat: event.repeat(), ..press(event) });
        }
    }

    fn pointer_down(&mut self, event: &PointerEvent) {
        let cell = self
            .view
            .cell_under(event)
            .filter(|_| event.button() == 0 && event.is_primary() && !event.ctrl_key());
        self.pointer = Pointer {
            down: cell.map(|cell| Down { cell, time: event.time_stamp(), held: false, dragged: 0 }),
            echo_until: 0.0,
        };
        self.view.hover(cell);
    }

    fn pointer_move(&mut self, event: &PointerEvent) {
        if event.pointer_type() != "mouse" {
            return;
        }
        let (dx, dy) = (event.movement_x(), event.movement_y());
        match &mut self.pointer.down {
            Some(down) if self.view.pan_by(-dx, -dy) => down.dragged += dx.abs() + dy.abs(),
            _ => self.view.hover(self.view.cell_under(event)),
        }
    }

    fn pointer_up(&mut self, event: &PointerEvent, cancelled: bool) {
        let Some(down) = self.pointer.down.take() else { return };
        let held = down.held || !cancelled && event.time_stamp() - down.time >= LONG_PRESS_MS;
        if held || down.dragged > DRAG_PIXELS {
            self.pointer.echo_until = event.time_stamp() + CLICK_FOLLOWS_MS;
        }
        self.view.hover(None);
        // Elsewhere a hold is only a preview: a long press never shoots.
        let flags = self.play.as_ref().is_some_and(|play| play.place.kind() == Kind::Timmy);
        if held && flags && down.dragged <= DRAG_PIXELS && self.view.cell_under(event) == Some(down.cell) {
            self.command(Command::Point { at: down.cell, aimed: true }, press(event));
        }
    }

    fn context_menu(&mut self, event: &web_sys::Event) {
        event.prevent_default();
        let by_touch = dom::property(event, "pointerType").as_string().is_some_and(|kind| kind == "touch");
        let aims = self.play.as_ref().is_some_and(|play| play.place.kind() != Kind::Bugs);
        match &mut self.pointer.down {
            Some(down) => down.held = true,
            None if aims && !by_touch => self.point(event, true),
            None => {}
        }
    }

    fn click(&mut self, event: &web_sys::Event) {
        self.point(event, false);
    }

    fn point(&mut self, event: &web_sys::Event, aimed: bool) {
        if let Some(at) =
            self.view.cell_under(event).filter(|_| event.time_stamp() >= self.pointer.echo_until)
        {
            self.command(Command::Point { at, aimed }, press(event));
        }
    }
}

impl Play {
    /// In explore mode the step keys move a cursor that reads out cells, and Enter acts as a click
    /// there. Returns the command that is left for the table, if any.
    pub(super) fn explore(&mut self, command: Command) -> Option<Command> {
        let scene = self.table.shown();
        let (at, preface) = match (command, self.cursor.take()) {
            (Command::Explore, None) => {
                (scene.hero, "Exploring: step keys read cells, Enter goes there, Escape stops. ")
            }
            (Command::Explore, Some(_)) => return Some(Command::Look),
            (Command::Step(dir), Some(at)) => {
                scene.tiles.size().step(at, dir).map_or((at, "Edge of the board. "), |to| (to, ""))
            }
            (Command::Next, Some(at)) => return Some(Command::Point { at, aimed: false }),
            _ => return Some(command),
        };
        self.cursor = Some(at);
        self.table.say(&format!("{preface}{}.", speech::cell_name(&self.table, at)), Tone::Plain);
        None
    }
}
