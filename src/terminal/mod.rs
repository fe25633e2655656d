//! The command line. Only this module knows clap and crossterm.

mod args;
mod coach;
mod draw;
mod host;
mod interactive;
mod json;
mod layout;
mod piped;
mod screen;

use crate::app::daily;
use crate::app::posted;
use crate::app::review::Review;
use crate::app::route::{Route, Section};
use crate::app::screens::puzzles::supply::Supply;
use crate::app::screens::trail::boards as trail;
use crate::app::session::Session;
use crate::games::game::{Kind, parse_action};
use crate::model::action::Refusal;
use crate::model::answer::About;
use crate::model::message::Joint;
use crate::model::message::{Message, msg};
use crate::model::puzzle::Theme;
use crate::model::rng::{Rng, fresh_seed};
use crate::model::work::{Budget, finish};
use crate::model::workshop::Adopted;
use crate::record::daily::Day;
use crate::record::source::{self, Source};
use crate::record::{board_file, code, date};
use crate::text::{Catalogue, built_in};
use args::{Question, SetupFlags, Task};
use host::{Games, PageHost};
use std::collections::HashSet;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::LazyLock;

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
    static CATALOGUE: LazyLock<Catalogue> =
        LazyLock::new(|| built_in::catalogue(args::language().unwrap_or("en")));
    CATALOGUE.render(message)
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
        Task::Deal { kind, setup, count } => {
            let deal = setup.deal(kind)?;
            let mut seeds = seeds(&setup);
            print_distinct(count, out, || Ok(code::encode(&finish(deal.find(&mut seeds))?, &[])))?;
        }
        Task::Export(source) => write!(out, "{}", export(&read(&source)?)?)?,
        Task::Import(source) => write!(out, "{}", import(&source)?)?,
        Task::Daily(date) => {
            let day = Day::of(date.map_or(Ok(host::now().today()), |date| parse_date(&date))?);
            for kind in Kind::ALL {
                writeln!(out, "{}", code::encode(&finish(daily::board(kind, day))?, &[]))?;
            }
        }
        Task::Trail(kind) => {
            for (index, setup) in (0..).map_while(|index| trail::board(kind, index)).enumerate() {
                let title = say(&trail::title(kind, index));
                let code = code::encode(&setup, &[]);
                let board = serde_json::json!({ "number": index + 1, "title": title, "code": code });
                writeln!(out, "{board}")?;
            }
        }
        Task::Puzzle { kind, rating, theme, seed, count } => {
            let rng = &mut Rng::new(seed.unwrap_or_else(fresh_seed));
            let mut supply = Supply::new(kind, themes_for(kind, theme)?, rng.below(1 << 16));
            for _ in 0..count {
                writeln!(out, "{}", json::puzzle(kind, &finish(supply.next(rating, rng))))?;
            }
        }
        Task::Rate { source, json } => {
            let rating = json::rate(&open(&source)?);
            writeln!(out, "{}", if json { rating.to_string() } else { draw::rating(&rating) })?;
        }
        Task::Ask { question, source, moves, json } => {
            let mut session = open(&source)?;
            piped::words(&moves).try_for_each(|word| piped::play_word(&mut session, word).map(drop))?;
            answer(question, session, json, out)?;
        }
    }
    Ok(out.flush()?)
}

fn answer(question: Question, session: Session, as_json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let text = match (question, as_json) {
        (Question::Show, false) => return Ok(draw::still(session, out)?),
        (Question::Show, true) => json::show(&session).to_string(),
        (Question::Hint, false) => say(&coach::hint(&session.game().hint()?)),
        (Question::Hint, true) => json::hint(&session.game().hint()?).to_string(),
        (Question::Why(about), _) => {
            let known = session.game().known();
            let cell = known.ways().size().named(about.trim()).map(About::Cell);
            let about = cell
                .or(parse_action(about.trim()).ok().map(About::Move))
                .ok_or(msg!("cli-bad-about", about = Message::quoted(&about)))?;
            let answer = finish(session.game().explain(about, &mut { Budget::JOB }))?;
            if as_json { json::why(&answer, &session).to_string() } else { say(&coach::why(&answer)) }
        }
        (Question::Review, false) => draw::review(&finish(Review::of(&session)), &session),
        (Question::Review, true) => json::review(&finish(Review::of(&session)), &session).to_string(),
    };
    Ok(writeln!(out, "{text}")?)
}

fn print_distinct(
    count: u32,
    out: &mut dyn Write,
    mut next: impl FnMut() -> Result<String, Refusal>,
) -> Result<(), Failure> {
    let mut printed = HashSet::new();
    while printed.len() < count as usize {
        let line = next()?;
        if printed.insert(line.clone()) {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

fn themes_for(kind: Kind, name: Option<String>) -> Result<Vec<&'static Theme>, Refusal> {
    let Some(name) = name else { return Ok(Supply::plain_themes(kind)) };
    let workshop = kind.workshop();
    let themes = Message::list(Joint::Commas, workshop.themes.iter().map(Theme::id));
    let theme = workshop.theme(&name.to_lowercase());
    Ok(vec![theme.ok_or(msg!("cli-no-such-theme", word = Message::quoted(&name), themes))?])
}

fn parse_date(text: &str) -> Result<date::Date, Refusal> {
    date::parse(text.trim()).ok_or(msg!("daily-no-such-day"))
}

/// What had to be chosen goes in a comment.
fn import(path: &Path) -> Result<String, Refusal> {
    let bytes = read(path)?;
    if let Some((kind, Adopted { board, note })) = finish(posted::adopt(&bytes))? {
        return Ok(format!("# {}\n{}", say(&note), board_file::print(kind, &board)));
    }
    match export(&bytes) {
        // Whoever imports a file was not looking for a game code.
        Err(refusal) if refusal == msg!("code-none") => Err(posted::unknown_form()),
        exported => exported,
    }
}

fn export(bytes: &[u8]) -> Result<String, Refusal> {
    let Source { setup, actions, title, .. } = source_in(bytes)?;
    let session = finish(Session::replay(setup, &actions))?;
    let setup = session.setup();
    Ok(board_file::print_titled(setup.kind(), &setup.board(), title.as_deref()))
}

/// The daily, the puzzles or the Trail, by its name or by a link to it.
fn route_in(source: &Path) -> Option<(Option<Kind>, Section, String)> {
    if source.is_file() {
        return None;
    }
    let text = source.to_str()?;
    let Route::Section { game, section, detail } = Route::find(text).or_else(|| Route::parse(text))? else {
        return None;
    };
    match section {
        Section::Daily | Section::Trail | Section::Lesson | Section::Puzzles => Some((game, section, detail)),
        Section::Day => Some((game, Section::Daily, detail)),
        Section::Missteps | Section::Edit | Section::Statistics | Section::Games => None,
    }
}

fn play_page(
    (mut game, section, detail): (Option<Kind>, Section, String),
    seed: u64,
    has_keys: bool,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let is_for_any_game = section == Section::Daily || section == Section::Puzzles && !detail.is_empty();
    if game.is_none() && !is_for_any_game {
        game = if has_keys { interactive::choose_game(out)? } else { Some(Kind::ALL[0]) };
        if game.is_none() {
            return Ok(());
        }
    }
    // The terminal has no map, so the Trail starts on a board.
    let section = if section == Section::Trail && detail.is_empty() { Section::Lesson } else { section };
    let mut host = PageHost::new(section.address(game, &detail), seed, has_keys)?;
    if has_keys { interactive::play(&mut host, out) } else { piped::play_page(host, out) }
}

fn seeds(setup: &SetupFlags) -> Rng {
    Rng::new(setup.seed().unwrap_or_else(fresh_seed))
}

fn play(source: Option<&Path>, setup: &SetupFlags, out: &mut dyn Write) -> Result<(), Failure> {
    let has_screen = io::stdout().is_terminal();
    let has_keys = has_screen && (io::stdin().is_terminal() || source == Some(Path::new("-")));
    let mut seeds = seeds(setup);
    if let Some(route) = source.and_then(route_in)
        && setup.given().all(|flag| flag == "seed")
    {
        return play_page(route, seeds.next(), has_keys, out);
    }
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
        (None, Some(source)) if setup.given().next().is_none() => open(source)?,
        _ => return Err(msg!("cli-flags-need-game").into()),
    };
    if has_keys {
        interactive::play(&mut Games::new(session, seeds), out)
    } else {
        piped::play_game(session, out)
    }
}

fn open(path: &Path) -> Result<Session, Refusal> {
    let Source { setup, actions, .. } = source_in(&read(path)?)?;
    finish(Session::replay(setup, &actions))
}

/// Reads standard input, a file, a link or a code.
fn read(path: &Path) -> Result<Vec<u8>, Refusal> {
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
        || Route::find(&text).is_some()
        || text.contains('\n')
        || text.len() > source::MOST_BYTES
    {
        Box::new(text.as_bytes())
    } else {
        return Err(msg!("cli-no-such-source", name = Message::quoted(&text)));
    };
    let mut bytes = Vec::new();
    reader.take(source::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

fn source_in(bytes: &[u8]) -> Result<Source, Refusal> {
    let of_day = |kind, day| {
        let setup = finish(daily::board(kind, day))?;
        Ok(Source { setup, actions: Vec::new(), title: None, wants_review: false })
    };
    match Route::find(&source::decode_text(bytes)) {
        Some(Route::LegacyDaily(kind, date)) => return of_day(kind, Day::legacy(date)),
        Some(Route::Section { game: Some(kind), section: Section::Daily, detail }) if !detail.is_empty() => {
            return of_day(kind, Day::of(parse_date(&detail)?));
        }
        Some(Route::Section { detail, .. }) if code::find(&detail).is_some() => {}
        Some(_) => return Err(msg!("cli-place-in-browser")),
        None => {}
    }
    source::read(bytes).or_else(|refusal| match finish(posted::adopt(bytes))? {
        Some(_) => Err(msg!("posted-needs-import")),
        None => Err(refusal),
    })
}
