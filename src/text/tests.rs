use super::catalogue::Catalogue;
use super::parts::all_parts;
use super::tags::closest;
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

/// A partly translated language from `tests/fixtures/languages`.
fn fixture(language: &'static str) -> Catalogue {
    let paths = all_parts().map(|part| format!("tests/fixtures/languages/{language}/{}", part.file));
    let files = paths.filter_map(|path| std::fs::read_to_string(path).ok());
    let sources: Vec<&str> = files.map(|text| &*text.leak()).collect();
    Catalogue::new(language, &sources)
}

fn mines_near(catalogue: &Catalogue, count: i64) -> String {
    catalogue.render(&msg!("tile-count", count))
}

#[test]
fn french_has_a_singular_zero() {
    let french = fixture("fr");
    assert_eq!(
        [0, 1, 2].map(|count| mines_near(&french, count)),
        ["0 mine autour", "1 mine autour", "2 mines autour"]
    );
    assert_eq!(french.render(&Message::percent(0.28)), "28\u{a0}%");
}

#[test]
fn english_that_is_copied_into_another_language_keeps_its_numbers() {
    let copy: Vec<&str> = all_parts().map(|part| part.english).collect();
    assert_eq!(mines_near(&Catalogue::new("fr", &copy), 0), "0 mine near");
    assert_eq!(mines_near(&Catalogue::new("ru", &copy), 21), "21 mine near");
}

#[test]
fn each_entry_follows_the_plurals_of_the_language_that_it_is_written_in() {
    let russian = fixture("ru");
    let translated = |moves: i64| russian.render(&msg!("moves", moves));
    assert_eq!([1, 3, 5, 21].map(translated), ["1 ход", "3 хода", "5 ходов", "21 ход"]);

    let untranslated = msg!("event-sprayed", bugs = 21);
    assert_eq!(russian.render(&untranslated), "Sprayed 21 bugs.");
    let english_around_russian = msg!("result-points", score = 21, moves = 21);
    assert_eq!(russian.render(&english_around_russian), "21 points in 21 ход.");
    let russian_around_english = msg!("timmy-needs", at = Pos::new(0, 0), mines = 21);
    assert_eq!(russian.render(&russian_around_english), "A1 требует: 21 mines");
}

#[test]
fn a_regional_language_has_the_plurals_and_the_thousands_mark_of_its_language() {
    let brazilian = fixture("pt-BR");
    assert_eq!(
        [1, 2, 12_345].map(|count| mines_near(&brazilian, count)),
        ["1 mina por perto", "2 minas por perto", "12.345 minas por perto"]
    );
}

#[test]
fn an_exact_number_goes_before_a_plural_form() {
    let arabic = fixture("ar");
    assert_eq!(
        [0, 2, 3, 11, 100].map(|count| mines_near(&arabic, count)),
        ["لا ألغام", "لغمان", "3 ألغام", "11 لغمًا", "100 لغم"]
    );
}

#[test]
fn a_reader_gets_the_exact_tag_or_else_the_language() {
    let listed = ["en", "pt-BR", "pt", "zh-CN", "zh-TW"].map(String::from);
    let find = |wanted| closest(wanted, &listed).map(String::as_str);
    assert_eq!(["pt-BR", "pt-br", "zh-TW"].map(find), ["pt-BR", "pt-BR", "zh-TW"].map(Some));
    assert_eq!(["pt-PT", "en-GB", "zh"].map(find), ["pt", "en", "zh-CN"].map(Some));
    assert_eq!(["fr", "enm", ""].map(find), [None; 3]);
}

fn three_moves(translation: &'static str) -> String {
    Catalogue::new("fr", &[translation]).render(&msg!("moves", moves = 3))
}

#[test]
fn escapes_and_literals_work() {
    assert_eq!(three_moves(r#"moves = { $moves }{"\u00A0\U01F41B\"\\{"}"#), "3\u{a0}🐛\"\\{");
    assert_eq!(three_moves("moves = {{ $moves }} sur { 2.50 }"), "3 sur 2.50");
}

#[test]
fn an_entry_that_cannot_be_read_shows_in_english() {
    for translation in [
        "moves = { $moves coups",
        "-coups = coups\nmoves = { $moves } { -coups }",
        "moves =\n    .short = coups",
        "name = Faux pas\n    .short = FP\nmoves = { name.short }",
        "moves = { NUMBER($moves) } coups",
        "moves = { NUMBER($moves) ->\n *[other] coups\n}",
        "moves = { $coups } coups",
        "moves = { no-such-entry }",
        "moves = { moves }{ moves }",
        "moves = { name }\nname = { tagline }\ntagline = { moves }",
        // In English, this one refers to `moves`.
        "moves = { review-faults }",
    ] {
        assert_eq!(three_moves(translation), "3 moves", "{translation}");
    }
}
