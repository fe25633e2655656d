//! A hand-made board's title, in links and saved entries. It is a user's text, and only ever shown as text.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

pub const MOST_LETTERS: usize = 40;
/// Comes between a code and its title.
const IN_LINK: &str = "/title=";

/// Short, and on one line. `None` if nothing is left.
pub fn tidy(text: &str) -> Option<String> {
    let is_steering = |letter: &char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let title: String =
        text.trim().chars().filter(|letter| !is_steering(letter)).take(MOST_LETTERS).collect();
    Some(title.trim().to_owned()).filter(|title| !title.is_empty())
}

pub fn escape(title: &str) -> String {
    utf8_percent_encode(title, NON_ALPHANUMERIC).collect()
}

pub fn unescape(escaped: &str) -> Option<String> {
    tidy(&percent_decode_str(escaped).decode_utf8_lossy())
}

pub fn link(code: String, title: Option<&str>) -> String {
    title.map_or(code.clone(), |title| code + IN_LINK + &escape(title))
}

pub fn in_link(link: &str) -> Option<String> {
    let escaped = link.split_once(IN_LINK)?.1;
    unescape(escaped.split(|letter: char| letter.is_whitespace() || ".)?/".contains(letter)).next()?)
}
