use super::{posted, puzzles, trail};
use crate::app::review::Review;
use crate::app::session::Session;
use crate::app::verdict::{self, Fairness};
use crate::games::deal::Setup;
use crate::games::game::{Game, Kind};
use crate::lab::samples::{self, odds, say};
use crate::model::action::{Action, Status};
use crate::model::board::EMPTY;
use crate::model::grid::{Pos, Size};
use crate::model::rng::Rng;
use crate::model::scene::{Footing, Ground};
use crate::model::work::finish;
use crate::model::workshop::Task;
use crate::record::board_file;

/// Every win of no more than so many moves, by the plain rules and no search.
fn wins_within(game: &Game, moves: usize) -> Vec<Vec<Action>> {
    match game.known().ending() {
        Some(ending) if ending.is_win() => return vec![Vec::new()],
        None if moves > 0 => {}
        _ => return Vec::new(),
    }
    let actions =
        game.known().scene().moves.into_iter().map(|legal| legal.action).filter(|action| !action.is_gamble());
    let onward = |action| {
        let mut next = game.clone();
        next.play(action).unwrap();
        wins_within(&next, moves - 1).into_iter().map(move |line| [vec![action], line].concat())
    };
    actions.flat_map(onward).collect()
}

#[test]
fn every_puzzle_is_near_its_rating_and_has_just_the_answers_that_it_lists() {
    let rng = &mut Rng::new(1);
    for (kind, rating) in
        Kind::ALL.into_iter().flat_map(|kind| (600..=2400).step_by(150).map(move |rating| (kind, rating)))
    {
        let puzzle = finish(puzzles::find(kind, rating, None, rng));
        let code = puzzles::code_of(kind, &puzzle.stage);
        assert!(puzzle.rating.abs_diff(rating) <= 100, "{code}");
        assert_eq!(finish(puzzles::in_code(&code)), Ok((kind, puzzle.clone())));
        let session = Session::open(&code).unwrap();
        let (known, scene) = (session.game().known(), session.game().known().scene());
        match puzzle.task {
            Task::Win(line) => assert_eq!(wins_within(session.game(), line.len()), [line], "{code}"),
            Task::Pick(pick) if pick.ask == "wumpus" => {
                assert_eq!(pick.answers, puzzle.stage.board.marks.find(b'w'), "{code}")
            }
            Task::Pick(pick) => {
                let safe = odds(known)
                    .into_iter()
                    .filter(|&(at, risk)| risk == Some(0.0) && pick.choices.contains(&at));
                assert_eq!(safe.map(|(at, _)| at).collect::<Vec<_>>(), pick.answers, "{code}");
                assert!(
                    pick.answers.len() <= 2
                        && pick.choices.iter().all(|&at| scene.tiles[at].footing == Footing::Unknown)
                );
            }
            Task::Mend => panic!("{code} asks nothing"),
        }
    }
}

#[test]
fn every_theme_can_be_had_at_both_ends_of_the_ratings() {
    for kind in Kind::ALL {
        for (&theme, rating) in kind.workshop().themes.iter().flat_map(|theme| [(theme, 600), (theme, 2400)])
        {
            assert_eq!(finish(puzzles::find(kind, rating, Some(theme), &mut Rng::new(2))).theme, theme);
        }
    }
}

#[test]
fn a_flipped_position_has_the_same_odds_in_the_mirrored_cells() {
    let rng = &mut Rng::new(3);
    for (kind, times) in Kind::ALL.into_iter().flat_map(|kind| (0..30).map(move |round| (kind, round % 3))) {
        let mut session = samples::dealt(&samples::deal(kind, &[]), rng);
        samples::stroll(&mut session, 12, rng);
        let (_, puzzle) = finish(puzzles::from_misstep(&session.code(), times)).unwrap();
        let flipped = finish(puzzles::session_at(kind, &puzzle.stage)).unwrap();
        let size = puzzle.stage.board.marks.size();
        let mirror = |at: Pos| {
            Pos::new(
                if times < 2 { size.width - 1 - at.x } else { at.x },
                if times > 0 { size.height - 1 - at.y } else { at.y },
            )
        };
        let view = |session: &Session, place: &dyn Fn(Pos) -> Pos| {
            let (known, scene) = (session.game().known(), session.game().known().scene());
            let safe: Vec<Pos> =
                odds(known).into_iter().filter(|&(_, risk)| risk == Some(0.0)).map(|(at, _)| at).collect();
            let cell = |at| {
                let tile = scene.tiles[at];
                (
                    tile.count,
                    tile.moss,
                    tile.blood,
                    tile.footing == Footing::Fatal,
                    matches!(tile.ground, Ground::Bend(_)),
                    safe.contains(&at),
                )
            };
            size.cells().map(|at| cell(place(at))).collect::<Vec<_>>()
        };
        assert_eq!(view(&session, &|at| at), view(&flipped, &mirror), "{}", session.code());
    }
}

#[test]
fn every_board_of_the_trail_is_fair_and_worth_three_stars_and_the_chapters_climb() {
    for kind in Kind::ALL {
        let boards: Vec<Setup> = (0..).map_while(|index| trail::board(kind, index)).collect();
        assert_eq!(boards.len(), crate::app::library::TRAIL_BOARDS);
        let mut depths = Vec::new();
        for setup in boards {
            let (rating, mut session) = ((kind.spec().rate)(&setup.board()), Session::new(setup));
            assert_eq!(finish(verdict::on(&session)), Fairness::Fair, "{}", session.board_file());
            while let Ok(advice) = session.game().hint() {
                session.act(advice.action).unwrap();
            }
            assert!(
                session.status() == Status::Won && finish(Review::of(&session)).is_flawless,
                "{}",
                session.board_file()
            );
            depths.push(rating["par"].as_u64().or(rating["insights"].as_u64()).unwrap());
        }
        let sums: Vec<u64> =
            depths.chunks(trail::CHAPTER_BOARDS).map(|chapter| chapter.iter().sum()).collect();
        assert!(sums[0] < sums[1] && sums[1] < sums[2], "{sums:?}");
        let mut titles: Vec<String> = (0..depths.len()).map(|index| say(trail::title(kind, index))).collect();
        titles.sort();
        titles.dedup();
        assert_eq!(titles.len(), depths.len());
    }
}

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

#[test]
fn damaged_progress_still_merges_and_opens_every_screen() {
    let (whole, rng) = (include_bytes!("../../../tests/fixtures/progress.txt"), &mut Rng::new(5));
    for changes in 0..60 {
        let mut bytes = whole.to_vec();
        (0..changes / 4).for_each(|_| bytes[rng.below(whole.len())] = rng.pick(b"0129.-=: ").unwrap());
        crate::lab::fuzz::backups(&bytes);
    }
}
