//! A board file's title, which is read as it was typed.

use super::lines::{COMMAS, bare, game_named, is_comment, is_fence};
use crate::record::{tidy, title};

/// Keeps a title from being read as a comment, or as the game's name.
pub const TITLE_KEY: &str = "title:";

/// The line with the title's key, or else the first above the game's name that is not a comment.
pub fn title(original: &str) -> Option<String> {
    let text = tidy::tidy_lines(original);
    let lines: Vec<&str> = text.split('\n').collect();
    let name = lines.iter().position(|line| game_named(&tidy::plain(line)).is_some())?;
    let keyed = lines.iter().find(|line| is_title(line));
    let line = keyed.or_else(|| lines[..name].iter().find(|line| is_heading(line)))?;

    // The game's name shows whether a spreadsheet has padded the lines.
    let is_padded = lines[name].contains(COMMAS) || lines[name].contains('"');
    let line = if is_padded || keyed.is_none() { unpadded(line) } else { (*line).to_owned() };
    match after_key(&line) {
        Some(value) if is_padded => title::tidy(&unpadded(value)),
        Some(value) => title::tidy(value),
        None => title::tidy(&line),
    }
}

pub fn is_title(line: &str) -> bool {
    after_key(bare(line)).is_some()
}

fn is_heading(line: &str) -> bool {
    let line = tidy::plain(line);
    // Excel may be told its separator by a first line of `sep=;`.
    !bare(&line).is_empty() && !is_comment(&line) && !is_fence(&line) && bare(&line) != "sep="
}

fn after_key(line: &str) -> Option<&str> {
    let (key, value) = line.trim_start().split_at_checked(TITLE_KEY.len())?;
    key.eq_ignore_ascii_case(TITLE_KEY).then_some(value)
}

/// What a spreadsheet's row holds, less the empty fields round it and the quotes that it was saved in.
fn unpadded(line: &str) -> String {
    let is_padding = |letter: char| letter.is_whitespace() || COMMAS.contains(&letter);
    let mut field = line.trim_matches(is_padding);
    while let Some(rest) = field.strip_suffix(",\"\"").or(field.strip_suffix(";\"\"")) {
        field = rest;
    }
    match field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(quoted) => quoted.replace("\"\"", "\""),
        None => field.to_owned(),
    }
}
