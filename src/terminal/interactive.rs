//! Play on a terminal's full screen, one key a move.

use super::{Failure, draw};
use crate::Session;
use crate::app::keys::{KeyPress, Keymap, code_of};
use crate::app::table::{Command, Press, Table};
use crate::board::Kind;
use crate::rng::Rng;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, ClearType};
use crossterm::{cursor, execute, queue};
use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A terminal does not report auto-repeat, but no hand presses one key again this fast.
const AUTO_REPEAT: Range<Duration> = Duration::from_millis(8)..Duration::from_millis(45);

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

/// Holds the terminal in raw mode, and restores it however the program leaves.
struct Screen {
    signalled: Arc<AtomicBool>,
}

enum Input {
    Key(KeyEvent),
    Redraw,
    Quit,
}

impl Screen {
    fn enter() -> io::Result<Self> {
        let screen = Self { signalled: Arc::default() };
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&screen.signalled))?;
        }
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }

    fn show(&self, text: &str, mut out: &mut dyn Write) -> io::Result<()> {
        queue!(&mut out, cursor::MoveTo(0, 0))?;
        for (index, line) in text.lines().enumerate() {
            write!(out, "{}{line}", if index > 0 { "\r\n" } else { "" })?;
            queue!(&mut out, terminal::Clear(ClearType::UntilNewLine))?;
        }
        execute!(&mut out, terminal::Clear(ClearType::FromCursorDown))
    }

    fn next_input(&self) -> io::Result<Input> {
        while !self.signalled.load(Ordering::Relaxed) {
            if !event::poll(Duration::from_millis(100))? {
                continue;
            }
            match event::read()? {
                Event::Key(key) if key.kind == KeyEventKind::Release => {}
                Event::Key(KeyEvent {
                    code: KeyCode::Char('c' | 'd'),
                    modifiers: KeyModifiers::CONTROL,
                    ..
                }) => break,
                Event::Key(key) => return Ok(Input::Key(key)),
                _ => return Ok(Input::Redraw),
            }
        }
        Ok(Input::Quit)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If the terminal has gone there is nothing left to restore.
        let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

pub fn choose_game(out: &mut dyn Write) -> io::Result<Option<Kind>> {
    let screen = Screen::enter()?;
    loop {
        screen.show(&(draw::menu(&|number, _| number.to_string()) + "\nPress 1, 2 or 3. Esc quits."), out)?;
        match screen.next_input()? {
            Input::Key(KeyEvent { code: KeyCode::Char(digit @ '1'..='3'), .. }) => {
                return Ok(Some(Kind::ALL[usize::from(digit as u8 - b'1')]));
            }
            Input::Quit | Input::Key(KeyEvent { code: KeyCode::Esc, .. }) => return Ok(None),
            _ => {}
        }
    }
}

pub fn play(session: Session, seeds: &mut Rng, out: &mut dyn Write) -> Result<(), Failure> {
    let screen = Screen::enter()?;
    let (mut table, mut helping) = (Table::new(session), false);
    let (started, mut previous) = (Instant::now(), None);
    loop {
        screen.show(&if helping { HELP.to_owned() } else { picture(&table) }, out)?;
        let key = match screen.next_input()? {
            Input::Key(key) => key,
            Input::Redraw => continue,
            Input::Quit => break,
        };
        let now = started.elapsed();
        let repeat = previous
            .replace((key, now))
            .is_some_and(|(last, then)| last == key && AUTO_REPEAT.contains(&(now - then)));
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
            Some(command) => drop(table.command(command, Press { time: now.as_secs_f64() * 1000.0, repeat })),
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
        [draw::legend(scene.kind), scene.kind.goal(), &draw::message(table), keys].map(str::to_owned),
    );
    lines.join("\n")
}
