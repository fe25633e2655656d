//! The terminal as a device: its full screen, and its keys.

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, ClearType};
use crossterm::{cursor, execute, queue};
use std::io::{self, IsTerminal, Write};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const PAUSE_BEFORE_REPEAT: Range<Duration> = Duration::from_millis(200)..Duration::from_millis(750);
const REPEAT_GAP: Duration = Duration::from_millis(95);

/// Holds the terminal in raw mode, and restores it however the program leaves.
pub struct Screen {
    signalled: Arc<AtomicBool>,
    previous: Option<KeyPress>,
    /// An event that was read while looking ahead.
    early: Option<Event>,
}

#[derive(Clone, Copy)]
struct KeyPress {
    key: KeyEvent,
    time: Instant,
    held: bool,
}

pub enum Input {
    Key { key: KeyEvent, held: bool },
    Redraw,
    Quit,
}

impl Screen {
    pub fn enter() -> io::Result<Self> {
        let screen = Self { signalled: Arc::default(), previous: None, early: None };
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&screen.signalled))?;
        }
        terminal::enable_raw_mode()?;
        std::thread::spawn(leave_with_the_terminal);
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }

    pub fn show(&self, text: &str, mut out: &mut dyn Write) -> io::Result<()> {
        queue!(&mut out, cursor::MoveTo(0, 0))?;
        for (index, line) in text.lines().enumerate() {
            write!(out, "{}{line}", if index > 0 { "\r\n" } else { "" })?;
            queue!(&mut out, terminal::Clear(ClearType::UntilNewLine))?;
        }
        execute!(&mut out, terminal::Clear(ClearType::FromCursorDown))
    }

    pub fn next_input(&mut self) -> io::Result<Input> {
        while !self.signalled.load(Ordering::Relaxed) {
            if self.early.is_none() && !event::poll(Duration::from_millis(100))? {
                continue;
            }
            let event = match self.early.take() {
                Some(event) => event,
                None => event::read()?,
            };
            match event {
                Event::Key(key) if key.kind == KeyEventKind::Release => {}
                Event::Key(KeyEvent {
                    code: KeyCode::Char('c' | 'd'),
                    modifiers: KeyModifiers::CONTROL,
                    ..
                }) => break,
                Event::Key(key) => return Ok(Input::Key { key, held: self.is_held(key)? }),
                _ => return Ok(Input::Redraw),
            }
        }
        Ok(Input::Quit)
    }

    /// A terminal does not report auto-repeat. It shows as a pause and then a run of one key, so
    /// the key after such a pause waits a moment to see whether a run follows.
    fn is_held(&mut self, key: KeyEvent) -> io::Result<bool> {
        let time = Instant::now();
        let held = match self.previous {
            Some(previous) if previous.key == key => self.is_repeat_of(previous, time)?,
            _ => false,
        };
        self.previous = Some(KeyPress { key, time, held });
        Ok(held)
    }

    fn is_repeat_of(&mut self, previous: KeyPress, now: Instant) -> io::Result<bool> {
        let gap = now - previous.time;
        if previous.held && gap < 2 * REPEAT_GAP {
            return Ok(true);
        }
        if !PAUSE_BEFORE_REPEAT.contains(&gap) || !event::poll(REPEAT_GAP)? {
            return Ok(false);
        }
        let next = event::read()?;
        let is_same_key = next == Event::Key(previous.key);
        self.early = Some(next);
        Ok(is_same_key)
    }
}

/// Where hang-ups are ignored, reading from a terminal that has closed never returns.
fn leave_with_the_terminal() {
    while io::stdout().is_terminal() {
        std::thread::sleep(Duration::from_millis(200));
    }
    std::process::exit(1);
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If the terminal has gone there is nothing left to restore.
        let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
