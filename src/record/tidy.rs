//! Undoes what editors, word processors and mail programs do to a text.

/// The text with `\n` for every kind of line end, and without the `>` of a quoted reply.
pub fn tidy_lines(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}']);
    lines.map(unquoted).collect::<Vec<_>>().join("\n")
}

fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// Also makes fancy characters plain, and drops invisible ones. That suits marks, keys and codes,
/// but would spoil a title: emoji and Persian need their invisible joiners.
pub fn plain(text: &str) -> String {
    let mut text = crate::platform::compatible_form(&tidy_lines(text));
    text.retain(|letter| !is_invisible(letter));
    text
}

fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}
