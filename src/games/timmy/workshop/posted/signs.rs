//! What a line of a posted text is made of: a minefield's signs, words, or a ruled line.

use crate::games::posted::Line;
use crate::model::action::Refusal;
use crate::model::message::{Message, msg};

pub const MINE: char = '*';
/// What may stand between the cells of a table. If a table has several, the earliest here counts.
pub const SEPARATORS: [char; 4] = [';', ',', '|', '\t'];
pub const QUOTES: [char; 2] = ['"', '\''];

pub fn is_sign(letter: char) -> bool {
    matches!(letter, MINE | '.' | '0'..='8')
}

/// Whether a letter only keeps cells apart.
pub fn is_spacing(letter: char) -> bool {
    letter == ' ' || SEPARATORS.contains(&letter) || QUOTES.contains(&letter)
}

/// The pieces of a line between its spacing.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_spacing).filter(|piece| !piece.is_empty())
}

/// The number of cells that a line draws, in whatever signs.
pub fn count(text: &str) -> usize {
    // These turn the letter before them into an emoji.
    let is_modifier = |letter| matches!(letter, '\u{fe0f}' | '\u{20e3}');
    text.chars().filter(|&letter| !is_spacing(letter) && !is_modifier(letter)).count()
}

pub fn is_row(text: &str) -> bool {
    text.chars().all(|letter| is_sign(letter) || is_spacing(letter))
}

/// People also draw with a few letters, as in `ooxoo`, and those make no word.
pub fn has_word(text: &str) -> bool {
    let is_drawn_with = |letter: char| "bfmox".contains(letter.to_ascii_lowercase());
    let mut runs = text.split(|letter: char| !letter.is_alphabetic());
    runs.any(|run| run.chars().count() > 1 && !run.chars().all(is_drawn_with))
}

/// An underline, a border, or a fence of Markdown.
pub fn is_ruled(text: &str) -> bool {
    let is_stroke = |letter: char| "-=~_`".contains(letter);
    let strokes = text.chars().filter(|&letter| is_stroke(letter)).count();
    strokes >= 2
        && text.chars().all(|letter| is_stroke(letter) || is_spacing(letter) || "+:".contains(letter))
}

pub fn unknown(line: &Line, sign: &str) -> Refusal {
    line.refusal(msg!("posted-mine-sign", sign = Message::quoted(sign)))
}

/// Refuses the first letter that is neither a sign nor a space.
pub fn check(line: &Line) -> Result<(), Refusal> {
    let letters: Vec<char> = line.text.chars().collect();
    let Some(index) = letters.iter().position(|&letter| !is_sign(letter) && letter != ' ') else {
        return Ok(());
    };
    let sign: String = match letters[index] {
        // An emoji of a digit is the digit and then these, which alone would show nothing.
        '\u{fe0f}' | '\u{20e3}' if index > 0 => [letters[index - 1], '\u{fe0f}', '\u{20e3}'].iter().collect(),
        letter => letter.to_string(),
    };
    Err(unknown(line, &sign))
}
