use super::catalogue::Catalogue;
use crate::lab::samples::say;
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};

#[test]
fn a_small_risk_is_never_rounded_to_a_certainty() {
    assert_eq!(
        [0.0, 0.001, 0.284, 0.999, 1.0].map(Message::percent).map(say),
        ["0%", "1%", "28%", "99%", "100%"]
    );
}

#[test]
fn lists_read_as_english() {
    let row: Vec<Pos> = (0..10).map(|x| Pos::new(x, 0)).collect();
    assert_eq!([0, 1, 3].map(|length| say(&row[..length])), ["", "A1", "A1, B1 and C1"]);
    assert_eq!(say(&row), "A1, B1, C1, D1, E1, F1, G1, H1 and 2 more");
}

#[test]
fn quoted_text_cannot_drive_a_terminal() {
    assert_eq!(say(Message::quoted("\u{1b}[2J")), "\"\u{fffd}[2J\"");
}

#[test]
fn another_language_has_its_own_plurals_and_falls_back_on_english() {
    let source =
        "moves = { $moves ->\n [0] zero\n [one] ruch\n [few] ruchy\n *[other] ruchów\n}\nbroken = {\n";
    let polish = Catalogue::new("pl", &[source]);
    assert_eq!(
        [0, 1, 22, 25].map(|moves| polish.render(&msg!("moves", moves))),
        ["zero", "ruch", "ruchy", "ruchów"]
    );
    assert_eq!(polish.render(&msg!("review-faults", moves = 3)), "There was a better choice on ruchy.");
}
