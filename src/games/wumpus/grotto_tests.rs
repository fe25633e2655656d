//! Holds the clues and the risks in a grotto to a brute force that knows only the marks of the board.

use super::grotto::try_grotto;
use super::settings::{Contents, mark};
use crate::app::session::Session;
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::lab::{proofs_wumpus, samples};
use crate::model::answer::About;
use crate::model::board::Board;
use crate::model::grid::{Pos, Size};
use crate::model::rng::Rng;
use crate::model::scene::Ground;
use crate::model::work::{Budget, finish};

fn touch(one: Pos, other: Pos) -> bool {
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y) == 1
}

fn is_in_range(rooms: &[Pos], room: Pos, lair: Pos) -> bool {
    touch(room, lair) || rooms.iter().any(|&between| touch(room, between) && touch(between, lair))
}

/// Each way to place two pits and the Wumpus that fits what is on show. The Wumpus is last.
fn placements(board: &Board, session: &Session) -> Vec<[Pos; 3]> {
    let tiles = session.game().known().scene().tiles;
    let rooms = tiles.size().select(&|at| board.marks[at] != mark::ROCK);
    let (lit, dark): (Vec<Pos>, Vec<Pos>) =
        rooms.iter().partition(|&&at| tiles[at].ground == Ground::ExploredRoom);
    let mut found = Vec::new();
    for (index, &first) in dark.iter().enumerate() {
        for &second in &dark[..index] {
            for &lair in dark.iter().filter(|&&lair| lair != first && lair != second) {
                let fits = |&room: &Pos| {
                    tiles[room].moss == (touch(room, first) || touch(room, second))
                        && tiles[room].blood == is_in_range(&rooms, room, lair)
                };
                found.extend(lit.iter().all(fits).then_some([first, second, lair]));
            }
        }
    }
    found
}

#[test]
fn risks_and_proofs_in_a_grotto_equal_brute_force() {
    let rng = &mut Rng::new(1);
    let mut proofs = 0;
    for round in 0..300 {
        let contents = Contents { rooms: 20, pits: 2, bats: 0 };
        let Some(board) = try_grotto(Size::new(5, 5), &contents, rng) else { continue };
        let mut session = Session::new(Setup::HandMade(Kind::Wumpus, board.clone()));
        samples::stroll(&mut session, round % 60, rng);
        let all = placements(&board, &session);
        let known = session.game().known();
        for (room, risk) in samples::odds(known) {
            let expected =
                all.iter().filter(|dangers| dangers.contains(&room)).count() as f64 / all.len() as f64;
            assert!((risk.unwrap() - expected).abs() < 1e-9, "{room} in {}", session.code());
            let steps = finish(known.explain(About::Cell(room), &mut { Budget::JOB })).unwrap().reason.steps;
            assert_eq!(proofs_wumpus::check_steps(known, &steps), Ok(()), "{}", session.code());
            proofs += usize::from(!steps.is_empty());
        }
    }
    assert!(proofs > 300, "{proofs}");
}

#[test]
fn a_step_or_a_shot_into_rock_or_off_the_edge_is_refused() {
    let mut session = Session::open("wumpus\nwrap: 0\n@x..\n....\n...w").unwrap();
    for word in ["e", "n", "w", "shoot-e", "shoot-n"] {
        assert_eq!(session.play(word).unwrap_err().to_string(), "That way is solid rock.", "{word}");
    }
}
