//! A finger or a mouse on the board: tells a tap from a hold, a drag and a modified click.

use super::command::{Command, Device};
use crate::app::intent::Drag;
use crate::model::grid::Pos;

/// A press that lasts this long is a hold.
pub const HOLD_MS: u32 = 450;
/// The click that a browser sends after a release follows it within this time.
const CLICK_FOLLOWS_MS: f64 = 300.0;
/// A mouse that moves a large board this far is panning it.
const PAN_PIXELS: i32 = 8;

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
    is_touch: bool,
}

struct Down {
    /// Where it is now.
    cell: Pos,
    time: f64,
    gesture: Gesture,
    panned_pixels: i32,
}

/// What a press has turned out to be so far.
#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    Tap,
    Hold,
    Drag,
}

impl Pointer {
    pub fn device(&self) -> Device {
        if self.is_touch { Device::Touch } else { Device::Mouse }
    }

    pub fn is_down(&self) -> bool {
        self.down.is_some()
    }

    /// Says which cell is now pressed.
    pub fn press(&mut self, event: PointerEvent) -> Option<Pos> {
        let cell = if event.is_main && !event.control { event.cell } else { None };
        let down = cell.map(|cell| Down { cell, time: event.time, gesture: Gesture::Tap, panned_pixels: 0 });
        *self = Self { down, echo_until: 0.0, is_touch: event.is_touch };
        cell
    }

    /// Opens the card of a cell that is still pressed, once.
    pub fn hold(&mut self) -> Option<Command> {
        let down = self.down.as_mut().filter(|down| down.gesture == Gesture::Tap)?;
        down.gesture = Gesture::Hold;
        Some(Command::OpenCard(down.cell))
    }

    pub fn pan(&mut self, pixels: i32) {
        let Some(down) = &mut self.down else { return };
        down.panned_pixels += pixels;
        if down.panned_pixels > PAN_PIXELS {
            down.gesture = Gesture::Drag;
        }
    }

    pub fn move_to(&mut self, cell: Pos) -> Option<Drag> {
        let down = self.down.as_mut().filter(|down| down.cell != cell)?;
        let drag = Drag { from: down.cell, to: cell, starts_stroke: down.gesture != Gesture::Drag };
        down.cell = cell;
        down.gesture = Gesture::Drag;
        Some(drag)
    }

    pub fn leave(&mut self) {
        self.down = None;
    }

    /// A busy page may get the release before its timer has said that the press was a hold.
    pub fn release(&mut self, event: PointerEvent) -> Option<Command> {
        let has_lasted = event.time - self.down.as_ref()?.time >= f64::from(HOLD_MS);
        let command = if has_lasted { self.hold() } else { None };
        if self.down.take()?.gesture != Gesture::Tap {
            self.echo_until = event.time + CLICK_FOLLOWS_MS;
        }
        command
    }

    /// Android announces a hold with `contextmenu`, and iOS never does.
    pub fn context_menu(&mut self, event: PointerEvent) -> Option<Command> {
        if self.is_down() || self.is_touch { self.hold() } else { self.point(event, true) }
    }

    /// No click with a modifier steps.
    pub fn click(&self, event: PointerEvent) -> Option<Command> {
        if event.other_modifier { None } else { self.point(event, event.shift || event.control) }
    }

    fn point(&self, event: PointerEvent, aimed: bool) -> Option<Command> {
        let is_echo = event.time < self.echo_until;
        if is_echo { None } else { Some(Command::Point { at: event.cell?, aimed }) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AT: Pos = Pos::new(2, 1);

    fn plain() -> PointerEvent {
        PointerEvent { cell: Some(AT), is_main: true, ..PointerEvent::default() }
    }

    #[test]
    fn a_modified_click_never_steps() {
        let clicks = [
            plain(),
            PointerEvent { shift: true, ..plain() },
            PointerEvent { control: true, ..plain() },
            PointerEvent { other_modifier: true, ..plain() },
        ];
        let point = |aimed| Some(Command::Point { at: AT, aimed });
        assert_eq!(
            clicks.map(|event| Pointer::default().click(event)),
            [point(false), point(true), point(true), None]
        );
    }

    #[test]
    fn a_hold_opens_the_card_once_however_it_is_noticed_and_has_no_click_after_it() {
        let touch = PointerEvent { is_touch: true, ..plain() };
        let late = PointerEvent { time: 500.0, ..touch };
        for (has_timer, has_context_menu) in [(true, true), (true, false), (false, true), (false, false)] {
            let mut pointer = Pointer::default();
            pointer.press(touch);
            let mut commands = Vec::new();
            if has_timer {
                commands.extend(pointer.hold());
            }
            if has_context_menu {
                commands.extend(pointer.context_menu(late));
            }
            commands.extend(pointer.release(late));
            commands.extend(pointer.click(late));
            assert_eq!(commands, [Command::OpenCard(AT)]);
        }
    }
}
