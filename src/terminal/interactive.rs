//! Play on a terminal's full screen, one key a move.

use super::draw::{self, Sketch};
use super::host::Host;
use super::screen::{Input, Screen};
use super::{Failure, layout, say};
use crate::app::input::command::{Command, Device, Press};
use crate::app::input::keys::{KeyPress, Keymap, code_of};
use crate::app::table::{self, Mode, Table};
use crate::games::game::Kind;
use crate::model::message::{Message, msg};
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

/// What takes the next key in place of the game, or was said about the last.
enum Prompt {
    None,
    Help,
    /// A shot is waiting for Enter.
    Confirm {
        shot: Command,
        question: Message,
    },
    NotConfirmed,
}

pub fn play(host: &mut dyn Host, out: &mut dyn Write) -> Result<(), Failure> {
    let mut screen = Screen::enter()?;
    let mut prompt = Prompt::None;
    let started = Instant::now();
    while let Some((table, sketch)) = host.table().zip(host.sketch()) {
        screen.show(&screen_text(sketch, &prompt), out)?;
        let (key, repeat) = match screen.next_input()? {
            Input::Key { key, held } => (key, held),
            Input::Redraw => continue,
            Input::Quit => break,
        };
        let press =
            Press { time: started.elapsed().as_secs_f64() * 1000.0, repeat, device: Device::Keyboard };
        match (std::mem::replace(&mut prompt, Prompt::None), command(key, table.session().spec())) {
            (Prompt::Confirm { shot, .. }, Some(Command::Next)) => host.command(shot, press)?,
            (Prompt::Confirm { .. }, _) => prompt = Prompt::NotConfirmed,
            (Prompt::Help, _) | (_, None) => {}
            (_, Some(Command::Help)) => prompt = Prompt::Help,
            (_, Some(Command::Cancel)) if has_nothing_to_cancel(table) => break,
            (_, Some(command)) => match doubtful_shot(table, command, key) {
                Some(question) => prompt = Prompt::Confirm { shot: command, question },
                None => host.command(command, press)?,
            },
        }
    }
    drop(screen);
    Ok(writeln!(out, "{}", say(&host.farewell()))?)
}

fn screen_text(mut sketch: Sketch, prompt: &Prompt) -> String {
    match prompt {
        Prompt::None => {}
        Prompt::Help => return say(&msg!("terminal-help")),
        Prompt::Confirm { question, .. } => sketch.message = say(question),
        Prompt::NotConfirmed => sketch.message = say(&msg!("terminal-not-confirmed")),
    }
    let size = terminal::size().ok().filter(|&(columns, _)| columns > 0).unwrap_or((80, 24));
    layout::fit(&sketch, size)
}

fn has_nothing_to_cancel(table: &Table) -> bool {
    match table.mode() {
        Mode::Playing { input, .. } => matches!(input, table::Input::Moving | table::Input::Confirming(_)),
        Mode::Ended(_) => !table.is_exploring(),
        Mode::Reviewing(_) | Mode::Watching(_) => false,
    }
}

/// A capital letter may be Shift, or it may be Caps Lock. So a shot by one is first put as a question.
fn doubtful_shot(table: &Table, command: Command, key: KeyEvent) -> Option<Message> {
    let Command::Aim(dir) = command else { return None };
    let aim = table.session().spec().aim.as_ref().filter(|aim| !aim.is_harmless)?;
    let is_letter = key.code.as_char().is_some_and(char::is_alphabetic);
    let would_fly_at_once = has_nothing_to_cancel(table) && !table.is_over() && table.known().range() == 1;
    (is_letter && would_fly_at_once).then(|| msg!("terminal-confirm", order = (aim.action)(dir).order()))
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
