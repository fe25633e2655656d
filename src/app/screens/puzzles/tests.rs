use super::find as puzzles;
use crate::app::session::Session;
use crate::games::game::{Game, Kind};
use crate::lab::samples::{self, odds};
use crate::model::action::Action;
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
        assert_eq!(finish(puzzles::posed_in(&code)).unwrap().puzzle, puzzle);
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
        let posed = finish(puzzles::posed_by_misstep(&session.code(), times));
        assert_eq!(posed.is_ok(), session.game().hint().unwrap().certain);
        let Ok(puzzles::Posed { puzzle, session: flipped }) = posed else { continue };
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
