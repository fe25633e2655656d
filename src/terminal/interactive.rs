//! Play on a terminal's full screen, one key a move.

use super::host::Host;
use super::screen::{Input, Screen};
use super::{Failure, draw, layout, say};
use crate::app::input::command::{Command, Device, Press};
use crate::app::input::keys::{KeyPress, Keymap, code_of};

use crate::app::table::{self, Mode};
use crate::games::game::Kind;
use crate::model::message::msg;

use crate::model::spec::Spec;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal;
use std::io::{self, Write};
use std::time::Instant;

pub fn choose_game(out: &mut dyn Write) -> io::Result<Option<Kind>> {
    let mut screen = Screen::enter()?;
    loop {
        screen.show(
            &(draw::menu(&|number, _| number.to_string()) + "\n" + &say(&msg!("terminal-choose"))),
            out,
        )?;
        match screen.next_input()? {
            Input::Key { key: KeyEvent { code: KeyCode::Char(digit @ '1'..='3'), .. }, .. } => {
                return Ok(Some(Kind::ALL[usize::from(digit as u8 - b'1')]));
            }
            Input::Quit | Input::Key { key: KeyEvent { code: KeyCode::Esc, .. }, .. } => return Ok(None),
            _ => {}
        }
    }
}

pub fn play(host: &mut dyn Host, out: &mut dyn Write) -> Result<(), Failure> {
    let mut screen = Screen::enter()?;
    let (mut helping, mut unconfirmed, mut aside, started) = (false, None, None, Instant::now());
    while let Some((table, mut sketch)) = host.table().zip(host.sketch()) {
        sketch.message = aside.as_ref().map_or(sketch.message, say);
        let size = terminal::size().ok().filter(|&(columns, _)| columns > 0).unwrap_or((80, 24));
        screen.show(&if helping { say(&msg!("terminal-help")) } else { layout::fit(&sketch, size) }, out)?;
        let (key, repeat) = match screen.next_input()? {
            Input::Key { key, held } => (key, held),
            Input::Redraw => continue,
            Input::Quit => break,
        };
        let press =
            Press { time: started.elapsed().as_secs_f64() * 1000.0, repeat, device: Device::Keyboard };
        let is_plain = match table.mode() {
            Mode::Playing { input, .. } => {
                matches!(input, table::Input::Moving | table::Input::Confirming(_))
            }
            Mode::Ended(_) => !table.is_exploring(),
            Mode::Reviewing(_) | Mode::Watching(_) => false,
        };
        let aim = table.session().spec().aim.as_ref();
        let deadly_aim =
            aim.filter(|aim| !aim.is_harmless && is_plain && !table.is_over() && table.known().range() == 1);
        aside = None;
        match (command(key, table.session().spec()), unconfirmed.take(), deadly_aim) {
            _ if helping => helping = false,
            (Some(Command::Next), Some(command), _) => host.command(command, press)?,
            (_, Some(_), _) => aside = Some(msg!("terminal-not-confirmed")),
            // A capital letter may be Shift, or it may be Caps Lock.
            (Some(Command::Aim(dir)), _, Some(aim))
                if key.code.as_char().is_some_and(char::is_alphabetic) =>
            {
                unconfirmed = Some(Command::Aim(dir));
                aside = Some(msg!("terminal-confirm", order = (aim.action)(dir).order()));
            }
            (Some(Command::Help), ..) => helping = true,
            (Some(Command::Cancel), ..) if is_plain => break,
            (Some(command), ..) => host.command(command, press)?,
            (None, ..) => {}
        }
    }
    drop(screen);
    Ok(writeln!(out, "{}", say(&host.farewell()))?)
}

/// A terminal reports characters, so each stands for the key that types it on a US keyboard.
fn command(key: KeyEvent, spec: &Spec) -> Option<Command> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let code = match key.code {
        KeyCode::Char('y') if control => return Some(Command::Redo),
        KeyCode::Char('h') if control => return Some(Command::Undo),
        KeyCode::Char(' ') => "Space".to_owned(),
        KeyCode::Char(digit @ '1'..='9') => format!("Numpad{digit}"),
        KeyCode::Char(letter) => code_of(letter),
        KeyCode::Up => "ArrowUp".to_owned(),
        KeyCode::Down => "ArrowDown".to_owned(),
        KeyCode::Left => "ArrowLeft".to_owned(),
        KeyCode::Right => "ArrowRight".to_owned(),
        KeyCode::Home => "Home".to_owned(),
        KeyCode::End => "End".to_owned(),
        KeyCode::PageUp => "PageUp".to_owned(),
        KeyCode::PageDown => "PageDown".to_owned(),
        KeyCode::Enter => "Enter".to_owned(),
        KeyCode::Backspace => "Backspace".to_owned(),
        KeyCode::Esc => "Escape".to_owned(),
        _ => return None,
    };
    let letter = key.code.as_char().unwrap_or(' ');
    let shift = key.modifiers.contains(KeyModifiers::SHIFT) || letter.is_ascii_uppercase() || letter == '<';
    let alt = key.modifiers.contains(KeyModifiers::ALT);
    let press = KeyPress { code, character: letter.to_string(), shift, control, alt, num_lock: false };
    Keymap::default().command(&press, spec)
}
