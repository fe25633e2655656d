use crate::app::posted;
use crate::app::session::Session;
use crate::app::verdict::{self, Fairness};
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::lab::samples::{self, say};
use crate::model::board::EMPTY;
use crate::model::grid::Size;
use crate::model::rng::Rng;
use crate::model::work::finish;
use crate::record::board_file;

/// The rows with the chosen start and exit rubbed out, or else the message.
fn adopted(bytes: impl AsRef<[u8]>) -> String {
    match finish(posted::adopt(bytes.as_ref())) {
        Ok(Some((kind, adopted))) => {
            let file = board_file::print(kind, &adopted.board).replace(' ', "");
            let rows = file.lines().skip(1).collect::<Vec<_>>().join(" ");
            if kind == Kind::Timmy { rows.replace(['@', 'e'], ".") } else { rows }
        }
        Ok(None) => "not posted".to_owned(),
        Err(refusal) => say(refusal),
    }
}

#[test]
fn every_posted_form_of_a_minefield_keeps_its_mines_where_they_were() {
    let utf16: Vec<u8> =
        "\u{feff}*...\r\n....\r\n.*..\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [&[u8]; 19] = [
        b"*...\n....\n.*..",
        b"\n    *...\r\n    ....\r\n    .*..\r\n\r\n",
        b"```\n*...\n....\n.*..\n```",
        b"3 4\n*...\n....\n.*..\n",
        b"* . . .\n. . . .\n. * . .",
        b"*   \n    \n *  \n",
        b"*100\n2210\n1*10",
        b"    *100\n    2210\n    1*10",
        b"3 4\n*1  \n221 \n1*1 ",
        b"*...\n\n....\n\n.*..",
        b"*1  \n221 \n1*1 ",
        b"* 1 0 0\n2 2 1 0\n1 * 1 0",
        b"+----+\n|*   |\n|    |\n| *  |\n+----+",
        b"My field:\n  +----+\n  |*1  |\n  |221 |\n  |1*1 |\n  +----+\nGood luck!",
        b"+---------+\n| * . . . |\n| . . . . |\n| . * . . |\n+---------+",
        &[4, 3, 0, 2, 0, 0, 1, 2],
        b"04 03 00 02\n00 00 01 02\n",
        b"0403000201020000",
        &utf16,
    ];
    for form in forms {
        assert_eq!(adopted(form), "*... .... .*..", "{}", String::from_utf8_lossy(form));
    }
    assert_eq!(adopted("+---+\n|* *|\n|   |\n+---+"), "*.* ...");
    assert_eq!(adopted([10, 13, 0, 1, 9, 10]).find('*'), Some(10 * 11 + 9), "bytes that are also line ends");
}

#[test]
fn a_screen_of_robots_is_read_within_its_frame() {
    let screen = "+-----+ Directions:\n|+   *| Legend:\n|  @  | +:  robot\n|   + | *:  junk heap\n+-----+ @:  you\n Score: 10";
    assert_eq!(adopted(screen), "b...x ..@.. ...b.");
}

#[test]
fn a_posted_form_that_is_unclear_or_too_large_gets_its_cause() {
    let wide = format!("*{}", ".".repeat(30));
    let cases: [(&[u8], &str); 15] = [
        (b"*   *\n  *  ", "could mean two things: the spaces"),
        (b"+---+\n|@ *|\n+---+", "could mean two things: robots"),
        (b"@  +\n *", "no frame"),
        (b"+---+\n|@ +\n+---+", "Line 2: the frame is broken"),
        (b"+---+\n|@+@|\n+---+", "one @, but this has 2"),
        (wide.as_bytes(), "31×1, which is too large"),
        (b"*2\n11", "Line 1: B1 shows 2, but the mines next to it number 1"),
        (b"*..\n..\n...", "Line 2: uneven rows"),
        (b"*.\n.#", "Line 2: \"#\" is not a sign"),
        (&[4, 3, 0, 2, 0, 0], "has 8 bytes, but this has 6"),
        (b"04 03 00 01 04 00", "column 4, row 0, outside its 4×3 field"),
        (b"04 03 00 02 01 01 01 01", "the mine at B2 twice"),
        (b"*..\n...\n\n..*\n...", "Line 3: a blank line"),
        (b"**\n*.", "no room"),
        (b"timmy\n@*\n.e", "not posted"),
    ];
    for (form, cause) in cases {
        assert!(adopted(form).contains(cause), "{}", adopted(form));
    }
}

#[test]
fn a_minefield_is_made_fair_whenever_any_start_and_exit_would_do() {
    let (rng, mut fair_fields) = (&mut Rng::new(4), 0);
    for round in 0..60 {
        let (size, mines) =
            if round < 4 { (Size::new(30, 16), 99) } else { (Size::new(4, 3), 2 + round % 3) };
        let marks = samples::board(size, &[(b'*', mines)], rng).marks;
        let places = marks.find(b'*').into_iter().flat_map(|at| [at.x, at.y]);
        let bytes: Vec<u8> = [size.width, size.height, 0, mines as u8].into_iter().chain(places).collect();
        let (kind, mut adopted) = finish(posted::adopt(&bytes)).unwrap().unwrap();
        let is_fair = |board: &_| {
            finish(verdict::on(&Session::new(Setup::HandMade(kind, Clone::clone(board))))) == Fairness::Fair
        };
        assert_eq!(is_fair(&adopted.board), say(&adopted.note).contains("That makes it fair"), "{bytes:?}");
        if is_fair(&adopted.board) {
            fair_fields += 1;
            continue;
        }
        let free = size.select(&|at| marks[at] != b'*');
        for (&start, &exit) in
            free.iter().flat_map(|start| free.iter().map(move |exit| (start, exit))).filter(|(a, b)| a != b)
        {
            free.iter().for_each(|&at| {
                adopted.board.marks[at] = if at == start {
                    b'@'
                } else if at == exit {
                    b'e'
                } else {
                    EMPTY
                }
            });
            assert!(!is_fair(&adopted.board), "{}", board_file::print(kind, &adopted.board));
        }
    }
    assert!((20..60).contains(&fair_fields));
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_posted_text_is_a_sound_board_or_is_refused(text in r"(\+-{1,5}\+\n)?(\|?[*. 0-3@+]{0,5}\|?\n){1,4}(\+-{1,5}\+)?|(0[0-4] ?){3,8}") {
        crate::lab::fuzz::posted_boards(text.as_bytes());
    }
}
