use crate::app::posted;
use crate::app::session::Session;
use crate::app::verdict::{self, Fairness};
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::lab::fuzz;
use crate::lab::samples::{self, say};
use crate::model::grid::Size;
use crate::model::rng::Rng;
use crate::model::work::finish;
use crate::record::{board_file, source};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/posted/{name}")).unwrap()
}

/// The rows with the chosen start and exit rubbed out, or else the message.
fn adopted(bytes: impl AsRef<[u8]>) -> String {
    match finish(posted::adopt(bytes.as_ref())) {
        Ok(Some((kind, adopted))) => {
            let file = board_file::print(kind, &adopted.board).replace(' ', "");
            let rows = file.lines().skip(1).collect::<Vec<_>>().join(" ");
            if kind == Kind::Timmy { rows.replace(['@', 'e'], ".") } else { rows }
        }
        Ok(None) => source::read(bytes.as_ref()).map_or_else(say, |_| "not posted".to_owned()),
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
    let cases: [(&[u8], &str); 21] = [
        (b"+--+\n|*.|\n|..|+--+", "Line 3: the frame has no bottom edge"),
        (b"3 4\n*...\n...\n.*..", "Line 3: uneven rows"),
        (b"*  ,\n    \n *  ", "Line 3: uneven rows"),
        (b"4 6\n*.....\n......\n", "Line 1: the size is given as 4 by 6, but the field that follows is 6×2"),
        (b"+---+\n|@ +|\n", "Line 2: the frame has no bottom edge"),
        (b"de ad be ef", "does not start as an MBF minefield does"),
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
fn saved_files_open_with_every_piece_in_place() {
    let cases = [
        ("kata-with-end-line.txt", "....* ..... *...."),
        ("size-line-blank.txt", "...... ...*.. ...... *....*"),
        ("zeros-for-empty.txt", "....* ..... *...."),
        ("mines.csv", "..... ...*. ....."),
        ("mines.tsv", "..... ...*. ....."),
        ("under-a-heading.txt", "*... .... .*.."),
        ("replay.rawvf", "*..... ...... ...... .*...*"),
        ("hex.mbf.txt", "*..... ...... ...... .*...*"),
        ("robots-first-line-trimmed.txt", "..b.... ....@.b"),
        (
            "robots-with-legend.txt",
            "b.........x.... ............... ......@........ .............b. \
             ..b............ ............... .........b..... ....x..........",
        ),
    ];
    for (name, rows) in cases {
        assert_eq!(adopted(fixture(name)), rows, "{name}");
    }
}

#[test]
fn a_minefield_is_found_in_a_message_a_table_or_an_exercise() {
    let forms = [
        "Beginner 4x3, 2 mines\n*...\n....\n.*..\nGood luck!",
        "**My field**\n====\n\n*...\n....\n.*..\n\n---\nWrite to me@example.org, +1 if you like it",
        "Is B2-C3 a guess?\n```text\n*...\n....\n.*..\n```\n* * *\nThanks",
        "It was posted as:\n> *...\n> ....\n> .*..",
        "\\*...\n....\n.\\*..",
        "\t*...\n\t....\n\t.*..",
        "*...  \n....\n.*.. \n    \n",
        "4x3\n*...\n....\n.*..",
        "4 3 2\n\n* . . .\n. . . .\n. * . .",
        "1\n3 4\n*...\n....\n.*..",
        "3 4\n*...\n\n....\n.*..\n0 0\n",
        "3 4\n*1\n221\n1*1\n",
        "3 4\n*000\n0000\n0*00\n0 0",
        "*1  \n221 \n1*1 \n \n",
        "  A B C D\n1 * . . .\n2 . . . .\n3 . * . .",
        "0 1 2 3\n* . . .\n. . . .\n. * . .",
        ",0,1,2,3\n0,*,1,0,0\n1,2,2,1,0\n2,1,*,1,0",
        "*   \n   .\n *  ",
        "*1 .\n221 \n1*1.",
        "*,,,\n,,,\n,*,,\n",
        "*\t\t\t\n\t\t\t\n\t*\t\t\n",
        "sep=;\nMy field;;;;\n;;;;\n;*;1;0;0\n;2;2;1;0\n;1;*;1;0\n;;;;",
        "\"*\", \"1\", \"\", \"\"\n\"2\", \"2\", \"1\", \"\"\n\"1\", \"*\", \"1\", \"\"",
        "\"*   \",\n\"    \",\n\" *  \"",
        "| * | 1 | 0 | 0 |\n|---|---|---|---|\n| 2 | 2 | 1 | 0 |\n| 1 | * | 1 | 0 |",
        "+-+-+-+-+\n|*| | | |\n+-+-+-+-+\n| | | | |\n+-+-+-+-+\n| |*| | |\n+-+-+-+-+",
        "||*||||1||||0||||0||\n||2||||2||||1||||0||\n||1||||*||||1||||0||",
        "┌────┐\n│*···│\n│····│\n│·*··│\n└────┘",
        "+----+\n|Mine|\n+----+\n|*   |\n\n|    |\n\n| *  |\n+----+",
        "My field:\n```\n0x04, 0x03, 0x00, 0x02,\n0x00, 0x00, 0x01, 0x02\n```",
    ];
    for form in forms {
        assert_eq!(adopted(form), "*... .... .*..", "{form}");
    }
    assert_eq!(adopted("1 1\n* 1\n1 1\n0 0"), ".. *. .. ..", "rows that look like a size and an end line");
    assert_eq!(adopted("111 111\n1*1 1*1\n111 111"), "....... .*...*. .......");
}

#[test]
fn a_replay_of_any_length_gives_its_board_unless_that_is_damaged() {
    let replay = String::from_utf8(fixture("replay.rawvf")).unwrap();
    let long = replay.replace('\n', "\r\n") + &"0.60 mv 3 4 (40 56)\r\n".repeat(10_000);
    assert_eq!(adopted(long), "*..... ...... ...... .*...*");
    assert_eq!(
        adopted(replay.replacen("000000\n", "", 1)),
        "Line 9: the size is given as 6 by 4, but the field that follows is 6×3."
    );
    assert_eq!(
        adopted(replay.replace("Mines: 3", "Mines: 4")),
        "Line 9: the count of mines is given as 4, but the field that follows has 3."
    );
}

#[test]
fn a_screen_of_robots_survives_being_pasted() {
    let forms = [
        "+---------+\n|+       *|\n|    @    |\n+---------+",
        "Help!\n> +---------+\n> |+       *|\n> |    @    |\n> +---------+",
        "+---------+\n\n|+       *|\n\n|    @    |\n\n+---------+",
        "+---------+\n|+\t *|\n|    @    |\n+---------+",
        "┌─────────┐\n│+       *│\n│    @    │\n└─────────┘",
    ];
    for form in forms {
        assert_eq!(adopted(form), "b.......x ....@....", "{form}");
    }
}

#[test]
fn a_file_of_several_boards_says_where_the_second_starts() {
    let several = String::from_utf8(fixture("several-fields.txt")).unwrap();
    let cases = [
        (several.as_str(), 6),
        ("Field #1:\n*1\n11\n\nField #2:\n1*\n11", 6),
        ("*...\n....\n----\n..*.\n....", 4),
        ("+--+\n|*.|\n+--+\n+--+\n|.*|\n+--+", 5),
        ("+--+ +--+\n|*.| |.*|\n+--+ +--+", 1),
        ("+--+\n|@+|\n+--+\n\n+--+\n|+@|\n+--+", 6),
        ("timmy\n@.e\n\nbugs\n@.b", 4),
    ];
    for (text, line) in cases {
        assert_eq!(adopted(text), format!("Line {line}: a second board starts here. Open one at a time."));
    }
}

#[test]
fn a_minefield_in_other_signs_is_told_which_to_use() {
    let cases = [
        ("..x..\n.....\nx....", 1, "x"),
        ("Look:\n00000\n0x000\n00000", 3, "x"),
        ("o o X\no o o", 1, "o"),
        ("⬜⬜💣\n⬜⬜⬜", 1, "⬜"),
        ("1️⃣💣1️⃣\n1️⃣1️⃣1️⃣", 1, "1️⃣"),
        ("||💣||||1️⃣||||0️⃣||\n||1️⃣||||1️⃣||||0️⃣||", 1, "💣"),
        ("+---+\n|.x.|\n+---+", 2, "x"),
        ("--*-\n----\n-*--", 1, "-"),
        ("1,1,0\n-1,1,0\n1,1,0", 2, "-1"),
        ("0.0,1.0,*\n0.0,1.0,1.0", 1, "0.0"),
        ("19100\n11100\n00000", 1, "9"),
        // No row at the edge is mistaken for a heading, and dropped.
        ("..?..\n*....\n.....", 1, "?"),
        ("*....\n.....\n..... <- start here", 3, "<-"),
        ("0,NaN,0,0\n0,0,0,*\n0,0,0,0", 1, "NaN"),
    ];
    for (text, line, sign) in cases {
        let advice = "Write * for each mine, and a dot or its number for every other cell.";
        assert_eq!(adopted(text), format!("Line {line}: \"{sign}\" is not a sign of a minefield. {advice}"));
    }
    for text in ["0010\n0000\n1000", "0 0 1\n0 0 0\n1 0 0", "....\n...."] {
        assert!(adopted(text).starts_with("That looks like a minefield, but it has no *."), "{text}");
    }
}

#[test]
fn a_picture_or_another_file_that_is_not_text_is_called_that() {
    let screenshot = [fixture("picture.png"), vec![b'*'; 100_000]].concat();
    let files: [&[u8]; 9] = [
        &fixture("picture.png"),
        &screenshot,
        b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01@+\n*",
        b"GIF89a\x03\0\x02\0\x80\0\0 b1-x",
        b"PK\x03\x04\x14\0\x06\0xl/workbook.xml",
        b"\x1f\x8b\x08\0\0\0\0\0\0\x03*",
        b"%PDF-1.7\n*...\n....",
        b"{\\rtf1\\ansi\n*...\\\n....}",
        b"<svg>\n<text>*</text>\n</svg>",
    ];
    for file in files {
        assert!(
            adopted(file).starts_with("That is a picture, a document or another file"),
            "{}",
            adopted(file)
        );
    }
}

#[test]
fn other_text_is_told_what_would_open() {
    for text in ["Dear all,\nwrite to me@example.org if 1 + 1 = 3.", "@ . *\n. . e", "{\n  \"mines\": 3\n}"] {
        assert_eq!(adopted(text), say(posted::unknown_form()), "{text}");
    }
    assert!(adopted("**Beat this**\nt1-110013-11-z7tf").contains("cut short"));
}

#[test]
fn mutated_files_are_sound_boards_or_are_refused() {
    const PIECES: [&str; 26] = [
        "*", ".", "0", "1", "9", "@", "+", "-", "|", " ", "\t", ",", ";", "\"", "\n", "\n\n", "x", "é", "💣",
        "\u{20e3}", "\0", "3 4\n", "+--+", "```", "title:", "timmy\n",
    ];
    let paths = glob::glob("tests/fixtures/posted/*").unwrap();
    let mut files: Vec<Vec<u8>> = paths.map(|path| std::fs::read(path.unwrap()).unwrap()).collect();
    files.extend(Kind::ALL.map(|kind| format!("title: Ü\n{}", kind.workshop().first_draft).into_bytes()));
    files.push(b"\"title: a, b\",,\nwumpus,,\narrows,2,\n@,,w\n,p,/".to_vec());
    files.push(vec![4, 3, 0, 2, 0, 0, 1, 2]);
    let rng = &mut Rng::new(20);
    for _ in 0..8000 {
        let mut bytes = files[rng.below(files.len())].clone();
        for _ in 0..=rng.below(4) {
            let start = rng.below(bytes.len() + 1);
            let end = bytes.len().min(start + rng.below(4));
            bytes.splice(start..end, PIECES[rng.below(PIECES.len())].bytes());
        }
        if rng.below(8) == 0 {
            bytes.truncate(rng.below(bytes.len()));
        }
        fuzz::posted_boards(&bytes);
        fuzz::sources(&bytes);
    }
}

#[test]
fn slow_a_minefield_is_made_fair_whenever_any_start_and_exit_would_do() {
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
            adopted.board.marks = marks.clone();
            adopted.board.marks[start] = b'@';
            adopted.board.marks[exit] = b'e';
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
        fuzz::posted_boards(text.as_bytes());
    }
}
