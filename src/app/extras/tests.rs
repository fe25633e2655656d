use super::{puzzles, trail};
use crate::app::review::Review;
use crate::app::session::Session;
use crate::app::verdict::{self, Fairness};
use crate::games::deal::Setup;
use crate::games::game::{Game, Kind};
use crate::lab::samples::{self, odds, say};
use crate::model::action::{Action, Status};
use crate::model::grid::Pos;
use crate::model::rng::Rng;
use crate::model::scene::{Footing, Ground};
use crate::model::work::finish;
use crate::model::workshop::Task;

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

#[test]
fn damaged_progress_still_merges_and_opens_every_screen() {
    let (whole, rng) = (include_bytes!("../../../tests/fixtures/progress.txt"), &mut Rng::new(5));
    for changes in 0..60 {
        let mut bytes = whole.to_vec();
        (0..changes / 4).for_each(|_| bytes[rng.below(whole.len())] = rng.pick(b"0129.-=: ").unwrap());
        crate::lab::fuzz::backups(&bytes);
    }
}
