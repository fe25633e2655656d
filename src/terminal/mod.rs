//! The command line. Only this module knows clap and crossterm.

mod args;
mod draw;
mod interactive;
mod json;
mod screen;

use crate::app::page::daily::{self, Date};
use crate::app::speech;
use crate::app::table::Table;
use crate::board::Kind;
use crate::deal::Setup;
use crate::record::{self, code};
use crate::review::Review;
use crate::rng::{Rng, fresh_seed};
use crate::words::quoted;
use crate::{Error, Session, Status};
use args::{Args, Position, SetupArgs, Task};
use clap::Parser;
use std::collections::HashSet;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;

enum Failure {
    Refused(Error),
    Io(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub fn run() -> ExitCode {
    let task = Args::parse().task.unwrap_or(Task::Play { source: None, setup: SetupArgs::default() });
    let message = match perform(task, &mut io::stdout().lock()) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has seen enough, as `head` does.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Io(error)) => error.to_string(),
        Err(Failure::Refused(error)) => error.to_string(),
    };
    // With standard error gone too, the exit code is all that can be said.
    let _ = writeln!(io::stderr(), "misstep: {message}");
    ExitCode::FAILURE
}

fn perform(task: Task, out: &mut dyn Write) -> Result<(), Failure> {
    match task {
        Task::Play { source, setup } => play(source.as_deref(), &setup, out)?,
        Task::Deal { game, setup, count } => deal(game, &setup, count, out)?,
        Task::Export { source } => write!(out, "{}", open(&source)?.board_file())?,
        Task::Show(position) if position.json => writeln!(out, "{}", json::show(&reach(&position)?))?,
        Task::Show(position) => draw::still(&Table::new(reach(&position)?), out)?,
        Task::Hint(position) => {
            let advice = reach(&position)?.game().advise().map_err(Error::from)?;
            let text = if position.json { json::hint(&advice).to_string() } else { draw::hint(&advice) };
            writeln!(out, "{text}")?;
        }
        Task::Review(position) => {
            let session = reach(&position)?;
            let review = Review::of(&session);
            let text = if position.json {
                json::review(&review, &session).to_string()
            } else {
                draw::review(&review, &session)
            };
            writeln!(out, "{text}")?;
        }
    }
    Ok(out.flush()?)
}

fn deal(kind: Kind, setup: &SetupArgs, count: u32, out: &mut dyn Write) -> Result<(), Failure> {
    let (deal, mut seeds, mut dealt) = (setup.deal(kind)?, seeds(setup), HashSet::new());
    while dealt.len() < count as usize {
        let seed = deal.find_seed(&mut seeds)?;
        if dealt.insert(seed) {
            writeln!(out, "{}", code::encode(&Setup::Dealt { deal, seed }, &[]))?;
        }
    }
    Ok(())
}

fn seeds(setup: &SetupArgs) -> Rng {
    Rng::new(setup.seed.unwrap_or_else(fresh_seed))
}

fn play(source: Option<&Path>, setup: &SetupArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let has_screen = io::stdout().is_terminal();
    let has_keys = has_screen && (io::stdin().is_terminal() || source == Some(Path::new("-")));
    let mut seeds = seeds(setup);
    let kind = match source {
        Some(source) => source.to_str().and_then(Kind::from_word),
        None if has_keys => match interactive::choose_game(out)? {
            None => return Ok(()),
            chosen => chosen,
        },
        None => {
            return Ok(write!(out, "{}", draw::menu(&|_, kind| format!("misstep play {:6}", kind.word())))?);
        }
    };
    let session = match (kind, source) {
        (Some(kind), _) => Session::deal(setup.deal(kind)?, &mut seeds)?,
        (None, Some(source)) if *setup == SetupArgs::default() => open(source)?,
        _ => {
            return Err(Error::from(
                "Set-up flags go with bugs, timmy or wumpus. A code or a file has its own set-up.",
            )
            .into());
        }
    };
    if has_keys { interactive::play(session, &mut seeds, out) } else { play_words(session, out) }
}

/// Plays the move words on standard input, and prints the board as it ends up.
fn play_words(mut session: Session, out: &mut dyn Write) -> Result<(), Failure> {
    let mut input = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        // A bounded read, so that an endless line cannot fill the memory.
        if input.by_ref().take(1 << 20).read_until(b'\n', &mut line)? == 0 {
            return Ok(draw::still(&Table::new(session), out)?);
        }
        // Move words are ASCII, so this reads UTF-16 and byte-order marks too.
        line.retain(|byte| !matches!(byte, 0 | 0xef | 0xbb | 0xbf | 0xfe | 0xff));
        for word in words(&String::from_utf8_lossy(&line)) {
            let events = play_word(&mut session, word)?;
            if session.status() == Status::Playing {
                writeln!(out, "{word}: {}", speech::narrate(&events, &session.game().known().scene()))?;
            }
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|word| !word.is_empty())
}

fn play_word(session: &mut Session, word: &str) -> Result<Vec<crate::action::Event>, Error> {
    let number = session.moves().len() + 1;
    let action = word.parse().map_err(|error| Error(format!("Move {number}: {error}")))?;
    session.act(action).map_err(|refusal| Error(format!("Move {number} ({action}) is refused. {refusal}")))
}

fn reach(position: &Position) -> Result<Session, Error> {
    let mut session = open(&position.source)?;
    for word in words(&position.moves) {
        play_word(&mut session, word)?;
    }
    Ok(session)
}

/// Opens standard input, a file, a link or a code.
fn open(source: &Path) -> Result<Session, Error> {
    let text = source.to_string_lossy();
    let unreadable = |error: io::Error| Error(format!("Cannot read {}: {error}.", quoted(&text)));
    let reader: Box<dyn Read> = if text == "-" {
        Box::new(io::stdin())
    } else if source.exists() {
        Box::new(std::fs::File::open(source).map_err(unreadable)?)
    } else if let Some((kind, date)) = daily_link(&text) {
        return daily::puzzle(kind, date);
    } else if Kind::from_word(&text).is_some() {
        return Err(Error(format!("{text} is a game, not a position. Get a code with: misstep deal {text}")));
    } else if code::find(&text).is_some() || text.contains('\n') || text.len() > record::MOST_BYTES {
        return Session::open(text.as_bytes());
    } else {
        return Err(Error(format!("{} is neither a file nor a whole game code.", quoted(&text))));
    };
    let mut bytes = Vec::new();
    reader.take(record::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Session::open(bytes)
}

/// The puzzle behind a link such as `#timmy-2026-12-25`.
fn daily_link(text: &str) -> Option<(Kind, Date)> {
    let (game, date) = text.rsplit_once('#')?.1.split_once('-')?;
    Kind::from_word(game).zip(Date::parse(date.get(..10)?))
}
