//! The lines of a board file, and the padding that spreadsheets put round them.

use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::message::{Message, msg};

/// Spreadsheets separate cells with one or the other, by locale.
pub const COMMAS: &[char] = &[',', ';'];

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

pub fn numbered(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.split('\n').zip(1..).map(|(text, number)| Line { number, text })
}

pub fn at_line(line: usize, cause: Message) -> Refusal {
    msg!("board-line", line, cause)
}

pub fn is_space_or_quote(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '"' | '\'' | '“' | '”')
}

/// A text without its padding.
pub fn bare(text: &str) -> &str {
    text.trim_matches(|letter| is_space_or_quote(letter) || COMMAS.contains(&letter))
}

pub fn game_named(text: &str) -> Option<Kind> {
    Kind::from_word(bare(text))
}

pub fn is_comment(text: &str) -> bool {
    bare(text).starts_with('#')
}

/// Markdown's, round a block of code.
pub fn is_fence(text: &str) -> bool {
    bare(text).starts_with('`') || bare(text).starts_with("~~~")
}
