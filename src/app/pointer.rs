//! A finger or a mouse on the board: tells a tap from a hold, a drag and a modified click.

use super::command::Command;
use crate::model::grid::Pos;

const LONG_PRESS_MS: f64 = 450.0;
/// The click that a browser sends after a release follows it within this time.
const CLICK_FOLLOWS_MS: f64 = 300.0;
/// A mouse that moves this far with its button down is panning.
const DRAG_PIXELS: i32 = 8;

#[derive(Clone, Copy, Default)]
pub struct PointerEvent {
    pub cell: Option<Pos>,
    pub time: f64,
    pub is_touch: bool,
    /// The left button, or the first finger.
    pub is_main: bool,
    pub shift: bool,
    pub control: bool,
    /// Alt or Cmd.
    pub other_modifier: bool,
}

#[derive(Default)]
pub struct Pointer {
    down: Option<Down>,
    /// A release has been dealt with, so clicks until this time are only its echo.
    echo_until: f64,
    pub is_touch: bool,
}

struct Down {
    cell: Pos,
    time: f64,
    /// Android announces a long press with `contextmenu`, and iOS never does.
    held: bool,
    dragged: i32,
}

impl Pointer {
    /// Says which cell is now held down.
    pub fn press(&mut self, event: PointerEvent) -> Option<Pos> {
        let cell = event.cell.filter(|_| event.is_main && !event.control);
        let down = cell.map(|cell| Down { cell, time: event.time, held: false, dragged: 0 });
        *self = Self { down, echo_until: 0.0, is_touch: event.is_touch };
        cell
    }

    pub fn is_down(&self) -> bool {
        self.down.is_some()
    }

    pub fn drag(&mut self, pixels: i32) {
        if let Some(down) = &mut self.down {
            down.dragged += pixels;
        }
    }

    pub fn leave(&mut self) {
        self.down = None;
    }

    /// Says which cell has had a long press, if one has.
    pub fn release(&mut self, event: PointerEvent, cancelled: bool) -> Option<Pos> {
        let down = self.down.take()?;
        let held = down.held || !cancelled && event.time - down.time >= LONG_PRESS_MS;
        if held || down.dragged > DRAG_PIXELS {
            self.echo_until = event.time + CLICK_FOLLOWS_MS;
        }
        event.cell.filter(|&cell| held && cell == down.cell && down.dragged <= DRAG_PIXELS)
    }

    pub fn context_menu(&mut self, event: PointerEvent) -> Option<Command> {
        if let Some(down) = &mut self.down {
            down.held = true;
        }
        self.point(event, true).filter(|_| !self.is_down() && !self.is_touch)
    }

    /// No click with a modifier steps.
    pub fn click(&self, event: PointerEvent) -> Option<Command> {
        self.point(event, event.shift || event.control).filter(|_| !event.other_modifier)
    }

    fn point(&self, event: PointerEvent, aimed: bool) -> Option<Command> {
        event.cell.filter(|_| event.time >= self.echo_until).map(|at| Command::Point { at, aimed })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_modified_click_never_steps_and_a_hold_has_no_click_after_it() {
        let at = Pos::new(2, 1);
        let plain = PointerEvent { cell: Some(at), is_main: true, ..PointerEvent::default() };
        let clicks = [
            plain,
            PointerEvent { shift: true, ..plain },
            PointerEvent { control: true, ..plain },
            PointerEvent { other_modifier: true, ..plain },
        ];
        let mut pointer = Pointer::default();
        let point = |aimed| Some(Command::Point { at, aimed });
        assert_eq!(clicks.map(|event| pointer.click(event)), [point(false), point(true), point(true), None]);
        pointer.press(plain);
        let late = PointerEvent { time: 500.0, ..plain };
        assert_eq!((pointer.release(late, false), pointer.click(late)), (Some(at), None));
    }
}
