//! Holds the rules and the search, on boards with walls, to a plain model that shares nothing with them.

use super::settings::{key, mark};
use crate::app::session::Session;
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::lab::{playouts, samples};
use crate::model::advice::Outlook;
use crate::model::board::{Board, HERO};
use crate::model::grid::Size;
use crate::model::rng::Rng;
use std::collections::{BTreeSet, HashSet};

type Cell = (i32, i32);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Plain {
    hero: Cell,
    bugs: BTreeSet<Cell>,
    rubble: BTreeSet<Cell>,
}

fn cells(board: &Board, mark: u8) -> BTreeSet<Cell> {
    board.marks.find(mark).into_iter().map(|at| (at.x.into(), at.y.into())).collect()
}

fn chase((x, y): Cell, hero: Cell, walls: &BTreeSet<Cell>) -> Cell {
    let (dx, dy) = (hero.0 - x, hero.1 - y);
    let (across, down) = ((x + dx.signum(), y), (x, y + dy.signum()));
    let straight = if dx.abs() >= dy.abs() { [across, down] } else { [down, across] };
    let mut tries = [(across.0, down.1)].into_iter().chain(straight);
    tries.find(|to| *to != (x, y) && !walls.contains(to)).unwrap_or((x, y))
}

/// `None` if the move is not allowed, or ends in a capture.
fn after(from: &Plain, hero: Cell, side: i32, walls: &BTreeSet<Cell>) -> Option<Plain> {
    let is_inside = (0..side).contains(&hero.0) && (0..side).contains(&hero.1);
    let moved: Vec<Cell> = from.bugs.iter().map(|&bug| chase(bug, hero, walls)).collect();
    let is_taken = [walls, &from.rubble, &from.bugs].iter().any(|cells| cells.contains(&hero));
    if !is_inside || is_taken || moved.contains(&hero) {
        return None;
    }
    let mut rubble = from.rubble.clone();
    rubble.extend(moved.iter().filter(|&bug| moved.iter().filter(|&other| other == bug).count() > 1));
    Some(Plain { hero, bugs: moved.into_iter().filter(|bug| !rubble.contains(bug)).collect(), rubble })
}

fn plain_par(board: &Board) -> Option<usize> {
    let walls = cells(board, mark::WALL);
    let side = board.marks.size().width.into();
    let hero = *cells(board, HERO).first()?;
    let mut layer = vec![Plain { hero, bugs: cells(board, mark::BUG), rubble: BTreeSet::new() }];
    let mut seen = HashSet::new();
    let mut moves = 0;
    while !layer.iter().any(|position| position.bugs.is_empty()) {
        let steps = || (0..9).map(|step| (step % 3 - 1, step / 3 - 1));
        let onward = layer.iter().flat_map(|from| {
            steps().filter_map(|(dx, dy)| after(from, (from.hero.0 + dx, from.hero.1 + dy), side, &walls))
        });
        layer = onward.filter(|position| seen.insert(position.clone())).collect();
        if layer.is_empty() {
            return None;
        }
        moves += 1;
    }
    Some(moves)
}

#[test]
fn par_among_walls_equals_brute_force_and_every_proof_replays() {
    let rng = &mut Rng::new(1);
    let mut fair = 0;
    for round in 0..200 {
        let counts = [(mark::BUG, 2 + round % 3), (mark::WALL, 2 + round % 5)];
        let mut board = samples::board(Size::new(6, 6), &counts, rng);
        board.set(&key::SPRAY, 0);
        let expected = plain_par(&board).map_or(Outlook::NeedsLuck, |par| Outlook::Win { par, exact: true });
        let session = Session::new(Setup::HandMade(Kind::Bugs, board));
        assert_eq!(session.game().hint().unwrap().outlook, Some(expected), "{}", session.board_file());
        fair += usize::from(expected != Outlook::NeedsLuck);
        playouts::check(session, rng);
    }
    assert!((60..190).contains(&fair), "{fair}");
}

#[test]
fn a_step_into_a_wall_is_refused_but_one_between_two_walls_is_not() {
    let mut session = Session::open("bugs\n@w...\nw....\n.....\n.....\n...bb").unwrap();
    assert_eq!(session.play("e").unwrap_err().to_string(), "A wall is in the way.");
    session.play("se").unwrap();
}

#[test]
fn waiting_it_out_stops_when_walls_hold_every_bug() {
    let session = Session::open("bugs\n..b..\n..w..\nbw@..\n.....\n.....").unwrap();
    let refusal = session.game().known().auto_step().unwrap_err();
    assert!(refusal.uses("bugs-nothing-moves"));
}
