//! Play from words on standard input.

use super::host::{Host, PageHost};
use super::{Failure, draw, say};
use crate::app::input::command::{Command, Press};
use crate::app::session::Session;
use crate::app::speech;
use crate::games::game::parse_action;
use crate::model::action::{Event, Refusal, Status};
use crate::model::message::msg;
use std::io::{self, BufRead, Read, Write};

fn each_word(mut take: impl FnMut(&str) -> Result<(), Failure>) -> Result<(), Failure> {
    let mut input = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        // A bounded read, so that an endless line cannot fill the memory.
        if input.by_ref().take(1 << 20).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        // Move words are ASCII, so this reads UTF-16 and byte-order marks too.
        line.retain(|byte| !matches!(byte, 0 | 0xef | 0xbb | 0xbf | 0xfe | 0xff));
        words(&String::from_utf8_lossy(&line)).try_for_each(&mut take)?;
    }
}

/// Prints the board as it ends up.
pub fn play_game(mut session: Session, out: &mut dyn Write) -> Result<(), Failure> {
    each_word(|word| {
        let events = play_word(&mut session, word)?;
        if session.status() == Status::Playing {
            writeln!(out, "{word}: {}", say(&speech::narrate(&events, session.game().known())))?;
        }
        Ok(())
    })?;
    Ok(draw::still(session, out)?)
}

/// Prints each board as it comes, and goes on to the next once it is over. A cell's name picks that cell.
pub fn play_page(mut host: PageHost, out: &mut dyn Write) -> Result<(), Failure> {
    let show = |host: &PageHost, out: &mut dyn Write| match host.sketch() {
        Some(sketch) => sketch.print(out),
        None => writeln!(out, "{}", say(&host.farewell())),
    };
    show(&host, out)?;
    let mut press = Press::default();
    each_word(|word| {
        let table = host.table().ok_or(msg!("game-over"))?;
        let commands = match table.scene().tiles.size().named(word) {
            Some(at) => vec![Command::Point { at, aimed: false }],
            None => Command::making(parse_action(word)?, table.known().range()),
        };
        for command in commands {
            // No word is the second half of a double tap.
            press.time += 1000.0;
            host.command(command, press)?;
        }
        writeln!(out, "{word}: {}", host.sketch().map(|sketch| sketch.message).unwrap_or_default())?;
        if host.is_over() {
            host.command(Command::Next, press)?;
            show(&host, out)?;
        }
        Ok(())
    })
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|word| !word.is_empty())
}

pub fn play_word(session: &mut Session, word: &str) -> Result<Vec<Event>, Refusal> {
    let number = session.moves().len() + 1;
    let action = parse_action(word).map_err(|refusal| msg!("cli-bad-move", number, refusal))?;
    session
        .act(action)
        .map_err(|refusal| msg!("cli-move-refused", number, word = action.to_string(), refusal))
}
