//! A hand-made board's title, in links and saved entries. It is a user's text, and only ever shown as text.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

pub const MOST_LETTERS: usize = 40;
/// Comes between a code and its title.
const IN_LINK: &str = "/title=";

/// Short, and on one line. `None` if nothing is left.
pub fn tidy(text: &str) -> Option<String> {
    let letters = text.trim().chars().filter(|&letter| !disturbs_layout(letter));
    let title: String = letters.take(MOST_LETTERS).collect();
    let title = title.trim();
    if title.is_empty() { None } else { Some(title.to_owned()) }
}

/// Line breaks, and the controls that would turn round the text after a title. Joiners and
/// variation selectors are a part of its spelling.
fn disturbs_layout(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn escape(title: &str) -> String {
    utf8_percent_encode(title, NON_ALPHANUMERIC).collect()
}

pub fn unescape(escaped: &str) -> Option<String> {
    tidy(&percent_decode_str(escaped).decode_utf8_lossy())
}

pub fn link(code: String, title: Option<&str>) -> String {
    match title {
        Some(title) => code + IN_LINK + &escape(title),
        None => code,
    }
}

/// The title ends with its part of the link, or where a message's punctuation starts.
pub fn in_link(link: &str) -> Option<String> {
    let (_, rest) = link.split_once(IN_LINK)?;
    let ends_title = |letter: char| letter.is_whitespace() || "/?.)]>\"".contains(letter);
    unescape(rest.split(ends_title).next()?)
}
