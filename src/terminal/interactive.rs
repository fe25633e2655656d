//! Play on a terminal's full screen, one key a move.

use super::screen::{Input, Screen};
use super::{Failure, draw};
use crate::Session;
use crate::app::keys::{KeyPress, Keymap, code_of};
use crate::app::table::{Command, Press, Table};
use crate::board::Kind;
use crate::rng::Rng;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal;
use std::io::{self, Write};
use std::time::Instant;

const HELP: &str = "\
Step      y u i     q w e     arrows, or the numpad
          h   k     a   d
          n m ,     z x c     s is south too

Bugs      j or Space stays, v waits it out, r sprays, t teleports
Timmy     Shift and a step key flags, as does f and then a step key; Space sweeps
Wumpus    Shift and a step key shoots, as does f and then a step key

g         hint (twice for the move); after the end, the review: h and k step through it
o, l      show the odds; describe the surroundings
Backspace undo, as does Ctrl+Z; Ctrl+Y redoes
Enter     the next round or a new game, once this one has ended
Esc       back, or quit; Ctrl+C quits";

pub fn choose_game(out: &mut dyn Write) -> io::Result<Option<Kind>> {
    let mut screen = Screen::enter()?;
    loop {
        screen.show(&(draw::menu(&|number, _| number.to_string()) + "\nPress 1, 2 or 3. Esc quits."), out)?;
        match screen.next_input()? {
            Input::Key { key: KeyEvent { code: KeyCode::Char(digit @ '1'..='3'), .. }, .. } => {
                return Ok(Some(Kind::ALL[usize::from(digit as u8 - b'1')]));
            }
            Input::Quit | Input::Key { key: KeyEvent { code: KeyCode::Esc, .. }, .. } => return Ok(None),
            _ => {}
        }
    }
}

pub fn play(session: Session, seeds: &mut Rng, out: &mut dyn Write) -> Result<(), Failure> {
    let mut screen = Screen::enter()?;
    let (mut table, mut helping) = (Table::new(session), false);
    let started = Instant::now();
    loop {
        screen.show(&if helping { HELP.to_owned() } else { picture(&table) }, out)?;
        let (key, repeat) = match screen.next_input()? {
            Input::Key { key, held } => (key, held),
            Input::Redraw => continue,
            Input::Quit => break,
        };
        match command(key) {
            _ if helping => helping = false,
            Some(Command::Help) => helping = true,
            Some(Command::Cancel) if !table.aiming && table.reviewing.is_none() => break,
            Some(Command::Next) if table.is_over() => {
                table = Table::new(match table.next_deal() {
                    Some(deal) => Session::deal(deal, seeds)?,
                    None => Session::new(table.session.setup().clone()),
                });
            }
            Some(command) => {
                drop(table.command(command, Press { time: started.elapsed().as_secs_f64() * 1000.0, repeat }))
            }
            None => {}
        }
    }
    drop(screen);
    Ok(writeln!(out, "Pick this game up again with: misstep play {}", table.session.code())?)
}

/// A terminal reports characters, so each stands for the key that types it on a US keyboard.
fn command(key: KeyEvent) -> Option<Command> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let code = match key.code {
        KeyCode::Char('y') if control => return Some(Command::Redo),
        KeyCode::Char('h') if control => return Some(Command::Undo),
        KeyCode::Char(' ') => "Space".to_owned(),
        KeyCode::Char(digit @ '1'..='9') => format!("Numpad{digit}"),
        KeyCode::Char(letter) => code_of(letter),
        KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right => format!("Arrow{:?}", key.code),
        KeyCode::Esc => "Escape".to_owned(),
        other => format!("{other:?}"),
    };
    let letter = key.code.as_char().unwrap_or(' ');
    let shift = key.modifiers.contains(KeyModifiers::SHIFT) || letter.is_ascii_uppercase() || letter == '<';
    let alt = key.modifiers.contains(KeyModifiers::ALT);
    Keymap::default().command(KeyPress { code: &code, character: &letter.to_string(), shift, control, alt })
}

fn picture(table: &Table) -> String {
    const LINES_OF_TEXT: u16 = 10;
    let scene = table.shown();
    let (columns, rows) = terminal::size().ok().filter(|&(columns, _)| columns > 0).unwrap_or((80, 24));
    // A board too big for the terminal follows the hero.
    let window = |hero: u8, length: u8, room: u16| {
        let shown = room.clamp(1, length.into()) as u8;
        let first = hero.saturating_sub(shown / 2).min(length - shown);
        first..first + shown
    };
    let size = scene.tiles.size();
    let across =
        window(scene.hero.x, size.width, columns.saturating_sub(4) / draw::cell_width(scene.kind) as u16);
    let mut lines = draw::heading(table);
    lines.extend(draw::board(
        table,
        across,
        window(scene.hero.y, size.height, rows.saturating_sub(LINES_OF_TEXT)),
    ));
    let keys = if table.is_over() {
        "Enter next   g review   Backspace undo   Esc quit"
    } else {
        "? keys   g hint   Backspace undo   Esc quit"
    };
    lines.extend(
        [draw::legend(scene.kind), scene.kind.goal(), &wrapped(&draw::message(table), columns.into()), keys]
            .map(str::to_owned),
    );
    lines.join("\n")
}

fn wrapped(text: &str, columns: usize) -> String {
    let mut wrapped = String::new();
    for word in text.split_inclusive([' ', '\n']) {
        let line = wrapped.rsplit('\n').next().unwrap_or_default();
        if !line.is_empty() && line.chars().count() + word.chars().count() > columns {
            wrapped.push('\n');
        }
        wrapped += word;
    }
    wrapped
}
