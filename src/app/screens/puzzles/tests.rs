use super::find as puzzles;
use super::stock;
use super::supply::Supply;
use crate::app::session::Session;
use crate::games::game::{Game, Kind};
use crate::lab::samples::{self, odds};
use crate::model::action::Action;
use crate::model::grid::Pos;
use crate::model::puzzle::Task;
use crate::model::rng::Rng;
use crate::model::scene::{Footing, Ground};
use crate::model::work::finish;
use std::collections::HashSet;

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
        let puzzle = finish(Supply::new(kind, kind.workshop().themes.iter().collect(), 0).next(rating, rng));
        let code = puzzles::code_of(kind, &puzzle.stage);
        assert!(puzzle.grading.unwrap().rating.abs_diff(rating) <= 100, "{code}");
        assert_eq!(finish(puzzles::posed_in(&code)).unwrap().puzzle, puzzle);
        let session = Session::open(&code).unwrap();
        let (known, scene) = (session.game().known(), session.game().known().scene());
        match puzzle.task {
            Task::Win(line) => assert_eq!(wins_within(session.game(), line.len()), [line], "{code}"),
            Task::Pick(pick) if pick.ask == "wumpus" => {
                assert_eq!(pick.answers, puzzle.stage.board.marks.find(b'w'), "{code}")
            }
            Task::Pick(pick) if pick.ask == "hatch" => {
                assert_eq!(pick.answers, puzzle.stage.board.marks.find(b'e'), "{code}")
            }
            Task::Pick(pick) if pick.ask.ends_with("pit") => {
                let has_pit = |&at: &Pos| puzzle.stage.board.marks[at] == b'p';
                assert!(pick.answers.iter().all(|at| has_pit(at) == (pick.ask == "pit")), "{code}");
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

/// If this fails after a change to the candidates, the proofs or the ratings, run `make puzzles`.
#[test]
fn the_stock_still_gives_the_puzzles_that_it_lists() {
    for kind in Kind::ALL {
        for shelf in stock::shelves(kind) {
            let seeds = shelf.seeds();
            assert!(shelf.puzzle(kind, seeds[seeds.len() - 1]).is_some(), "{:?}", shelf.grading);
        }
    }
}

#[test]
fn slow_every_technique_has_a_worked_example_and_puzzles_at_any_rating_asked_for() {
    for kind in Kind::ALL {
        let themes = kind.workshop().themes;
        assert!(themes.iter().map(|theme| theme.technique).eq(kind.spec().techniques.iter().copied()));
        for theme in themes {
            let example = finish(puzzles::posed_in(stock::example_code(kind, theme))).unwrap().puzzle;
            assert_eq!(example.grading.unwrap().theme, theme);
            for rating in [600, 1500, 2400] {
                let puzzle = finish(Supply::new(kind, vec![theme], 0).next(rating, &mut Rng::new(2)));
                assert_eq!(puzzle.grading.unwrap().theme, theme);
            }
        }
    }
}

#[test]
fn no_puzzle_is_served_twice_even_once_its_shelves_are_empty() {
    let kind = Kind::Timmy;
    let mut supply = Supply::new(kind, vec![kind.workshop().theme("one-number").unwrap()], 0);
    let rng = &mut Rng::new(4);
    let stages = (0..150).map(|_| finish(supply.next(600, rng)).stage);
    assert_eq!(stages.map(|stage| puzzles::code_of(kind, &stage)).collect::<HashSet<_>>().len(), 150);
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
