use super::{board_file, code, source};
use crate::app::session::Session;
use crate::games::deal::{Deal, Setup};
use crate::games::game::{Kind, parse_action};
use crate::lab::{fuzz, samples};
use crate::model::options::Level;
use crate::model::rng::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CAVE: &str = "wumpus\narrows: 3\n. . / \\\n. w @ /\np . . b\n";

fn complaint(source: impl AsRef<[u8]>) -> String {
    Session::open(source).err().expect("it is refused").to_string()
}

fn played_code() -> String {
    let rng = &mut Rng::new(1);
    let mut session = samples::dealt(&Deal::new(Kind::Timmy, Level::Easy), rng);
    samples::stroll(&mut session, 30, rng);
    session.code()
}

#[test]
fn the_longest_dealt_code_fits_the_limits() {
    let mut deal = samples::deal(Kind::Bugs, &[("round", 9_999), ("score", 21_000_000)]);
    deal.options.size = Kind::Bugs.spec().largest;
    let setup = Setup::Dealt { deal, seed: (1 << 30) - 1 };
    let moves = vec![parse_action("teleport").unwrap(); 100];
    assert_eq!([code::encode(&setup, &[]).len(), code::encode(&setup, &moves).len()], [32, 133]);
    assert_eq!(code::decode(&code::encode(&setup, &moves)), Ok((setup, moves)));
}

#[test]
fn a_code_is_found_in_whatever_surrounds_it() {
    let code = played_code();
    let wrappers = [
        " \n{}\t\r\n",
        "https://example.org/t1-old/index.html#{}",
        "(see https://example.org/?x=1#{}).",
        "https://example.org/#{}?fbclid=b1-AbC_12",
        "https://example.org/index.html%23{}",
        "#{}-",
        "B2-C3 was it: {} #fun",
        "Beat this:\n<{}>!",
    ];
    for wrapper in wrappers {
        assert_eq!(Session::open(wrapper.replace("{}", &code)).unwrap().code(), code, "{wrapper}");
    }
    assert_eq!(Session::open(code.to_uppercase()).unwrap().code(), code);
}

#[test]
fn every_cut_and_every_changed_character_is_refused_with_its_cause() {
    let code = played_code();
    for length in 4..code.len() {
        assert!(complaint(&code[..length]).contains("cut short"), "{}", &code[..length]);
    }
    for start in 1..code.len() {
        assert!(complaint(&code[start..]).contains("start may be missing"), "{}", &code[start..]);
    }
    for (index, original) in code.char_indices() {
        for other in ('0'..='9').chain('a'..='z').filter(|&other| other != original) {
            let complaint = complaint(format!("{}{other}{}", &code[..index], &code[index + 1..]));
            assert!(
                index < 3 || original == '-' || complaint.contains("altered"),
                "{other} at {index}: {complaint}"
            );
        }
    }
}

#[test]
fn a_newer_version_a_newer_option_and_a_move_after_the_end_say_so() {
    assert!(complaint(played_code().replacen("t1", "t2", 1)).contains("newer version"));
    assert!(complaint(code::seal("t1-jg26000000".into())).contains("newer version"));
    let won = Session::open("timmy\n@e").unwrap();
    let east = parse_action("e").unwrap();
    assert_eq!(
        complaint(code::encode(won.setup(), &[east, east])),
        "Move 2 of this code comes after the end of the game."
    );
}

#[test]
fn board_files_read_the_same_however_they_were_saved() {
    let utf16 =
        |unit: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let variants: Vec<Vec<u8>> = vec![
        CAVE.replace('\n', "\r\n").into(),
        CAVE.replace('\n', "\r").into(),
        format!("\u{feff}{CAVE}").into(),
        utf16(u16::to_le_bytes, &format!("\u{feff}{}", CAVE.replace('\n', "\r\n"))),
        utf16(u16::to_be_bytes, &format!("\u{feff}{CAVE}")),
        utf16(u16::to_le_bytes, CAVE),
        CAVE.to_uppercase().into(),
        format!("```\n{CAVE}```").into(),
        format!("Try this:\n```text\n{CAVE}```\nGood luck: you need it!").into(),
        CAVE.replace("p .", "```\np .").into(),
        format!("> {}", CAVE.replace('\n', "\n> ")).into(),
        (CAVE.replace(' ', ",").replace('\n', ",\n") + ",,,,\n").into(),
        CAVE.replace('\n', "  \n\n\t ").into(),
        CAVE.replace(' ', "").into(),
        CAVE.replace(' ', "\t").into(),
        CAVE.replace(' ', "\u{a0}").into(),
        [b"Caf\xe9 of bugs: level 2\n# wumpus\n", CAVE.as_bytes()].concat(),
        "Title,,,\nwumpus,,,\n,,,\narrows:,3,,\n,,/,\\\n,w,\"@\",/\np,,,b".into(),
        "wumpus;;;\narrows: 3;;;\n;;/;\\\n;w;@;/\np;;;b\n# the end".into(),
    ];
    for variant in variants {
        assert_eq!(
            Session::open(&variant).map(|session| session.board_file()),
            Ok(CAVE.to_owned()),
            "{variant:?}"
        );
    }
}

#[test]
fn a_spreadsheet_with_no_dots_keeps_its_empty_last_column_and_row() {
    assert_eq!(Session::open("bugs\n@,b,\n,,").unwrap().board_file(), "bugs\n@ b .\n. . .\n");
}

#[test]
fn boards_from_spreadsheets_and_word_processors_read_as_drawn() {
    let five_by_three = "bugs\n. @ . . b\n. . . . .\nb . . x .\n";
    let cases = [
        ("bugs\n\t@\t\t\tb\n\t\t\t\t\nb\t\t\tx\t", five_by_three),
        ("bugs\t\t\t\t\r\n\t@\t\t\tb\r\n\t\t\t\t\r\nb\t\t\tx\t\r\n", five_by_three),
        ("bugs,,,,\n,,,,\n.,@,.,.,b\n.,.,.,.,.\nb,.,.,x,.", five_by_three),
        (",bugs,,,,\n,.,@,.,.,b\n,.,.,.,.,.\n,b,.,.,x,.\n,,,,,", five_by_three),
        ("\tbugs\n\t.\t@\t\t.\tb\n\t.\t.\t\t.\t.\n\tb\t.\t\tx\t.", five_by_three),
        ("bugs\n.@..b\n…..\nb..x.", five_by_three),
        ("ｂｕｇｓ\n．＠．．ｂ\n..\u{200b}...\u{2028}b..x.", five_by_three),
        ("bugs\nspray,0\nround：２\n@,b", "bugs\nspray: 0\nround: 2\n@ b\n"),
        ("timmy\n  @ *\n  * e", "timmy\n@ *\n* e\n"),
        ("timmy\n\t@ *\n\t* e", "timmy\n@ *\n* e\n"),
    ];
    for (source, board) in cases {
        assert_eq!(
            Session::open(source).map(|session| session.board_file()),
            Ok(board.to_owned()),
            "{source:?}"
        );
    }
}

#[test]
fn a_bad_board_file_names_the_line_and_the_cause() {
    let wide = format!("timmy\n@e{}", ".".repeat(29));
    let cases = [
        ("bugs\n@.b\n\n..", "Line 4: uneven rows"),
        ("bugs\r\n@.b\r\n.é.", "Line 3: unknown mark \"é\""),
        ("bugs\narrows: 2\n@b", "Line 2: unknown key \"arrows\""),
        ("bugs\nspray: 2\n@b", "Line 2: spray must be a whole number from 0 to 1"),
        ("bugs\nround: 2\nround: 3\n@b", "Line 3: round is set twice"),
        ("bugs\nscore: 99999999999999999999\n@b", "Line 2: score must be"),
        ("wumpus\nbats: cross\n@w", "Line 2: bats must be tame or wild"),
        ("timmy\n@  *\n *  e", "Line 2: spaces seem to stand for empty cells"),
        ("timmy\n@ *\n * e", "Line 3: spaces seem"),
        ("timmy\n@* s\n* se", "Line 2: spaces seem"),
        ("bugs\n@bb\n   \nbbx", "Line 3: spaces seem"),
        ("timmy\n@ .*\n.. e", "Line 3: spaces seem"),
        ("bugs\n..b", "Line 2: the board has no hero"),
        ("bugs\n@.b\n..@", "Line 3: a second hero"),
        ("bugs\n@..", "Line 2: the board has no bug"),
        ("timmy\n@*", "Line 2: the board has no exit"),
        ("timmy\n@e\ne.", "Line 3: a second exit"),
        ("wumpus\n@p", "Line 2: the board has no Wumpus"),
        ("wumpus\n@ww", "Line 2: a second Wumpus"),
        ("wumpus\n@wppppppppp", "Line 2: more than 8 pits"),
        (&wide, "Line 2: the board is too large"),
        ("# nothing\nbugs\n", "Line 2: no rows"),
        (" \n", "There is nothing to open"),
        ("bug\n@.b", "No line names the game"),
    ];
    for (source, start) in cases {
        assert!(complaint(source).starts_with(start), "{source:?}: {}", complaint(source));
    }
    assert!(complaint(" ".repeat(65_537)).contains("64 KiB"));
}

/// With joiners, a variation selector, letters that NFKC would change, and a file's or a link's own syntax.
const TITLES: [&str; 9] = [
    "👩\u{200d}🚀 ❤\u{fe0f}",
    "می\u{200c}خواهم",
    "Ｎｏ．１ … x² ﬁn",
    "timmy",
    "# 1",
    "\"Quoted\", at last;",
    "> title: 100%",
    "a/review",
    "t1-110013-11-z7tf2t2",
];

#[test]
fn a_title_survives_its_board_file() {
    let (kind, board) = board_file::parse(CAVE).unwrap();
    for title in TITLES {
        let opened = source::read(board_file::print_titled(kind, &board, Some(title)).as_bytes()).unwrap();
        assert_eq!(opened.title.as_deref(), Some(title));
        assert_eq!(opened.setup, Setup::HandMade(kind, board.clone()));
    }
}

#[test]
fn a_title_is_read_however_its_file_was_saved() {
    let cases = [
        ("# A comment\nMy cave, 2\ntimmy\n@e", Some("My cave, 2")),
        ("Try this:\r\nTitle: My cave\r\ntimmy\r\n@e", Some("My cave")),
        ("timmy\ntitle: My cave\n@e", Some("My cave")),
        ("> title: My cave\n> timmy\n> @e", Some("My cave")),
        ("title: My cave,\ntimmy,\n@,e", Some("My cave")),
        ("title:;My cave\ntimmy;\n@;e", Some("My cave")),
        ("\"title: My \"\"cave\"\", 2\",\"\"\n\"timmy\",\"\"\n\"@\",\"e\"", Some("My \"cave\", 2")),
        ("sep=;\ntimmy;\n@;e", None),
        ("```\ntimmy\n@e\n```", None),
    ];
    for (file, title) in cases {
        assert_eq!(source::read(file.as_bytes()).unwrap().title.as_deref(), title, "{file}");
    }
}

#[test]
fn a_link_is_read_as_it_was_written() {
    let (kind, board) = board_file::parse(CAVE).unwrap();
    let setup = Setup::HandMade(kind, board);
    let moves = [parse_action("s").unwrap(), parse_action("shoot-n").unwrap()];
    for title in TITLES.map(Some).into_iter().chain([None]) {
        for (actions, wants_review) in [(&moves[..0], false), (&moves[..], false), (&moves[..], true)] {
            let link = source::link(&setup, actions, title, wants_review);
            let message = format!("Look:\n<https://example.org/#{link}>!");
            for read in [source::read_link(&link).unwrap(), source::read(message.as_bytes()).unwrap()] {
                assert_eq!((&read.setup, &read.actions[..]), (&setup, actions));
                assert_eq!((read.title.as_deref(), read.wants_review), (title, wants_review), "{link}");
            }
        }
    }
    let unescaped = format!("#{}/title={}", code::encode(&setup, &[]), TITLES[1]);
    assert_eq!(source::read(unescaped.as_bytes()).unwrap().title.as_deref(), Some(TITLES[1]));
}

/// A sound text with a stretch of it replaced.
fn mangled(texts: Vec<String>) -> impl Strategy<Value = String> {
    (prop::sample::select(texts), any::<prop::sample::Index>(), 0..4_usize, "[-0-9a-z@*/\\\\.,:= \n]{0,4}")
        .prop_map(|(text, at, cut, paste)| {
            let at = at.index(text.len());
            format!("{}{paste}{}", &text[..at], &text[text.len().min(at + cut)..])
        })
}

fn code_bodies() -> Vec<String> {
    let codes = include_str!("../../tests/fixtures/released/codes.txt")
        .lines()
        .filter_map(|line| line.strip_prefix("== "));
    codes.filter_map(|code| Some(code.rsplit_once('-')?.0.to_owned())).collect()
}

fn saved_entries() -> Vec<String> {
    let first = samples::first_backups().into_iter().flat_map(|backup| backup.entries);
    let upgraded = |(key, text): (String, String)| {
        let entries = super::first_release::upgrade(&key, &text, 1).unwrap_or_default();
        entries.into_iter().map(|(_, facts)| facts.write()).chain([text])
    };
    first.flat_map(upgraded).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_reader_panics_on_noise(bytes in prop::collection::vec(any::<u8>(), 0..80)) {
        fuzz::codes(&bytes);
        fuzz::saved_data(&bytes);
    }

    #[test]
    fn mangled_codes_are_refused_or_round_trip(body in mangled(code_bodies())) {
        fuzz::codes(body.as_bytes());
    }

    #[test]
    fn mangled_board_files_are_refused_or_round_trip(text in mangled(vec![CAVE.into(), "bugs\nscore: 5\n@,x,b".into(), "timmy\n@s\n*e".into()])) {
        fuzz::sources(text.as_bytes());
    }

    #[test]
    fn mangled_saves_are_refused_or_round_trip(text in mangled(saved_entries())) {
        fuzz::saved_data(text.as_bytes());
    }
}
