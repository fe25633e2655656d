//! Small pieces of English that every sentence is built from.

use crate::grid::Pos;

/// "A1", "A1 and B2", "A1, B2 and C3". A long list ends "and 4 more".
pub fn list(cells: &[Pos]) -> String {
    const MOST: usize = 8;
    let mut text = String::new();
    for (index, cell) in cells.iter().take(MOST).enumerate() {
        if index > 0 {
            text += if index + 1 == cells.len() { " and " } else { ", " };
        }
        text += &cell.to_string();
    }
    if cells.len() > MOST {
        text += &format!(" and {} more", cells.len() - MOST);
    }
    text
}

/// Adds a part to a text, with a separator if both have something in them.
pub fn append(text: &mut String, separator: &str, part: &str) {
    if !text.is_empty() && !part.is_empty() {
        *text += separator;
    }
    *text += part;
}

/// The parts that are not empty, with a separator between them.
pub fn joined(separator: &str, parts: &[&str]) -> String {
    let mut text = String::new();
    parts.iter().for_each(|part| append(&mut text, separator, part));
    text
}

/// "1 mine", "2 mines".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", agree(number, "", "s"))
}

/// The form of a word that goes with `number`.
pub fn agree<'a>(number: usize, one: &'a str, many: &'a str) -> &'a str {
    if number == 1 { one } else { many }
}

/// A chance as a whole percentage that shows 0 or 100 only for a certainty.
pub fn percent(chance: f64) -> String {
    let rounded = (chance * 100.0 + 0.5) as usize;
    let shown = if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded };
    format!("{shown}%")
}

/// "a 1-in-3 risk" where that is exact, and otherwise "a risk of 28%".
pub fn risk(chance: f64) -> String {
    match (2..=12_usize).find(|&one_in| (chance * one_in as f64 - 1.0).abs() < 1e-9) {
        Some(one_in) => format!("a 1-in-{one_in} risk"),
        None => format!("a risk of {}", percent(chance)),
    }
}

/// A user's text, made short and harmless enough to repeat in a message.
pub fn quoted(text: &str) -> String {
    let mut shown = String::from('"');
    for (index, letter) in text.chars().take(25).enumerate() {
        shown.push(match index {
            24 => '…',
            _ if letter.is_control() => '\u{fffd}',
            _ => letter,
        });
    }
    shown + "\""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_risk_is_never_rounded_to_a_certainty() {
        assert_eq!([0.0, 0.001, 0.284, 0.999, 1.0].map(percent), ["0%", "1%", "28%", "99%", "100%"]);
        assert_eq!([1.0 / 3.0, 0.4].map(risk), ["a 1-in-3 risk", "a risk of 40%"]);
    }

    #[test]
    fn lists_read_as_english() {
        let row: Vec<Pos> = (0..10).map(|x| Pos::new(x, 0)).collect();
        assert_eq!(list(&row[..3]), "A1, B1 and C1");
        assert_eq!(list(&row), "A1, B1, C1, D1, E1, F1, G1, H1 and 2 more");
    }

    #[test]
    fn quoted_text_cannot_drive_a_terminal() {
        assert_eq!(quoted("\u{1b}[2J"), "\"\u{fffd}[2J\"");
    }
}
