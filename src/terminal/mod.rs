//! The command line. Only this module knows clap and crossterm.

mod args;
mod draw;
mod interactive;
mod json;
mod layout;
mod screen;

use crate::app::place::Place;
use crate::app::review::Review;
use crate::app::session::Session;
use crate::app::{daily, speech};
use crate::games::game::{Kind, parse_action};
use crate::model::action::{Event, Refusal, Status};
use crate::model::answer::About;
use crate::model::message::{Message, msg};
use crate::model::rng::{Rng, fresh_seed};
use crate::model::work::{Budget, finish};
use crate::record::{code, source};
use crate::text::english;
use args::{Question, SetupFlags, Task};
use std::collections::HashSet;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;

enum Failure {
    Refused(Refusal),
    Io(io::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

fn say(message: &Message) -> String {
    english().render(message)
}

pub fn run() -> ExitCode {
    let message = match perform(args::parse(), &mut io::stdout().lock()) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has seen enough, as `head` does.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Io(error)) => error.to_string(),
        Err(Failure::Refused(refusal)) => say(&refusal),
    };
    // With standard error gone too, the exit code is all that can be said.
    let _ = writeln!(io::stderr(), "misstep: {message}");
    ExitCode::FAILURE
}

fn perform(task: Task, out: &mut dyn Write) -> Result<(), Failure> {
    match task {
        Task::Play { source, setup } => play(source.as_deref(), &setup, out)?,
        Task::Deal { kind, setup, count } => deal(kind, &setup, count, out)?,
        Task::Export(source) => write!(out, "{}", open(&source)?.board_file())?,
        Task::Rate { source, json } => {
            let rating = json::rate(&open(&source)?);
            writeln!(out, "{}", if json { rating.to_string() } else { draw::rating(&rating) })?;
        }
        Task::Ask { question, source, moves, json } => {
            let mut session = open(&source)?;
            words(&moves).try_for_each(|word| play_word(&mut session, word).map(drop))?;
            answer(question, session, json, out)?;
        }
    }
    Ok(out.flush()?)
}

fn answer(question: Question, session: Session, as_json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let text = match (question, as_json) {
        (Question::Show, false) => return Ok(draw::still(session, out)?),
        (Question::Show, true) => json::show(&session).to_string(),
        (Question::Hint, false) => draw::hint(&session.game().hint()?),
        (Question::Hint, true) => json::hint(&session.game().hint()?).to_string(),
        (Question::Why(about), _) => {
            let known = session.game().known();
            let cell = known.ways().size().named(about.trim()).map(About::Cell);
            let about = cell
                .or(parse_action(about.trim()).ok().map(About::Move))
                .ok_or(msg!("cli-bad-about", about = Message::quoted(&about)))?;
            let answer = finish(session.game().explain(about, &mut { Budget::JOB }))?;
            if as_json {
                json::why(&answer, &session).to_string()
            } else {
                say(&answer.headline().then(answer.reason.why()))
            }
        }
        (Question::Review, false) => draw::review(&finish(Review::of(&session)), &session),
        (Question::Review, true) => json::review(&finish(Review::of(&session)), &session).to_string(),
    };
    Ok(writeln!(out, "{text}")?)
}

fn deal(kind: Kind, setup: &SetupFlags, count: u32, out: &mut dyn Write) -> Result<(), Failure> {
    let (deal, mut seeds, mut dealt) = (setup.deal(kind)?, seeds(setup), HashSet::new());
    while dealt.len() < count as usize {
        let code = code::encode(&finish(deal.find(&mut seeds))?, &[]);
        if dealt.insert(code.clone()) {
            writeln!(out, "{code}")?;
        }
    }
    Ok(())
}

fn seeds(setup: &SetupFlags) -> Rng {
    Rng::new(setup.seed().unwrap_or_else(fresh_seed))
}

fn play(source: Option<&Path>, setup: &SetupFlags, out: &mut dyn Write) -> Result<(), Failure> {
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
        (Some(kind), _) => Session::new(finish(setup.deal(kind)?.find(&mut seeds))?),
        (None, Some(source)) if setup.is_empty() => open(source)?,
        _ => return Err(msg!("cli-flags-need-game").into()),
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
            return Ok(draw::still(session, out)?);
        }
        // Move words are ASCII, so this reads UTF-16 and byte-order marks too.
        line.retain(|byte| !matches!(byte, 0 | 0xef | 0xbb | 0xbf | 0xfe | 0xff));
        for word in words(&String::from_utf8_lossy(&line)) {
            let events = play_word(&mut session, word)?;
            if session.status() == Status::Playing {
                writeln!(out, "{word}: {}", say(&speech::narrate(&events, session.game().known())))?;
            }
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|word| !word.is_empty())
}

fn play_word(session: &mut Session, word: &str) -> Result<Vec<Event>, Refusal> {
    let number = session.moves().len() + 1;
    let action = parse_action(word).map_err(|refusal| msg!("cli-bad-move", number, refusal))?;
    session
        .act(action)
        .map_err(|refusal| msg!("cli-move-refused", number, word = action.to_string(), refusal))
}

/// Opens standard input, a file, a link or a code.
fn open(path: &Path) -> Result<Session, Refusal> {
    let text = path.to_string_lossy();
    let unreadable =
        |error: io::Error| msg!("cli-cannot-read", name = Message::quoted(&text), cause = error.to_string());
    let reader: Box<dyn Read> = if text == "-" {
        Box::new(io::stdin())
    } else if path.exists() {
        Box::new(std::fs::File::open(path).map_err(unreadable)?)
    } else if let Some(kind) = Kind::from_word(&text) {
        return Err(msg!("cli-game-not-position", game = kind.word()));
    } else if code::find(&text).is_some()
        || Place::find(&text).is_some()
        || text.contains('\n')
        || text.len() > source::MOST_BYTES
    {
        Box::new(text.as_bytes())
    } else {
        return Err(msg!("cli-no-such-source", name = Message::quoted(&text)));
    };
    let mut bytes = Vec::new();
    reader.take(source::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    match Place::find(&source::decode_text(&bytes)) {
        Some(Place::Daily(kind, Some(date))) => return finish(daily::puzzle(kind, date)).map(Session::new),
        Some(_) => return Err(msg!("cli-place-in-browser")),
        None => {}
    }
    let (setup, actions) = source::read(&bytes)?;
    finish(Session::replay(setup, &actions))
}
