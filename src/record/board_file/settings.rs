//! The `key: value` lines of a board file.

use super::lines::bare;
use crate::model::action::Refusal;
use crate::model::board::{Key, Values};
use crate::model::message::{Joint, Message, msg};
use crate::model::spec::Spec;

pub struct Setting {
    pub key: &'static Key,
    pub value: u64,
}

/// `None` for a line that sets nothing.
pub fn read(spec: &Spec, line: &str) -> Result<Option<Setting>, Refusal> {
    let Some((name, value)) = name_and_value(spec, bare(line)) else { return Ok(None) };
    let name = bare(name);
    let value = bare(bare(value).trim_start_matches('='));
    let Some(key) = key_named(spec, name) else {
        let keys = Message::list(Joint::Commas, spec.keys.iter().map(|key| key.name));
        return Err(msg!("board-unknown-key", name = Message::quoted(name), game = spec.word, keys));
    };
    match key.values.parse(value) {
        Some(value) => Ok(Some(Setting { key, value })),
        None => {
            let expected = describe(&key.values);
            Err(msg!("board-bad-value", key = key.name, expected, value = Message::quoted(value)))
        }
    }
}

/// A key that is known needs no colon, as when a spreadsheet has it and its value in two cells.
fn name_and_value<'a>(spec: &Spec, line: &'a str) -> Option<(&'a str, &'a str)> {
    if line.contains(':') {
        return line.split_once(':');
    }
    let (name, value) = line.split_once(|letter: char| !letter.is_ascii_alphabetic())?;
    key_named(spec, name)?;
    Some((name, value))
}

fn key_named(spec: &Spec, name: &str) -> Option<&'static Key> {
    spec.keys.iter().find(|key| key.name.eq_ignore_ascii_case(name))
}

fn describe(values: &Values) -> Message {
    match *values {
        Values::Between(least, most) => {
            msg!("board-number", least = least.to_string(), most = most.to_string())
        }
        Values::Words(words) => Message::list(Joint::Or, words.iter().copied()),
    }
}
