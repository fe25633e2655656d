//! Holds the risks on a field with a buried hatch to a count of every pairing of a layout and a hatch.

use super::rules::Rules;
use super::settings::{DIG, mark};
use super::survey::{Cell, Survey};
use crate::app::session::Session;
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::lab::{proofs_timmy, samples};
use crate::model::action::{Action, Status};
use crate::model::answer::About;
use crate::model::board::{Board, HERO};
use crate::model::grid::{Dir, Pos, Size};
use crate::model::rng::Rng;
use crate::model::work::{Budget, finish};

/// Every layout of the mines that fits, with every hatch that then does.
fn pairings(board: &Board, survey: &Survey) -> Vec<(Vec<Pos>, Pos)> {
    let unknown = survey.cells.find(Cell::Unknown);
    let flagged = survey.cells.find(Cell::Flagged);
    let mut pairings = Vec::new();
    for bits in
        (0_u32..1 << unknown.len()).filter(|bits| bits.count_ones() as usize + flagged.len() == survey.mines)
    {
        let chosen = unknown.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, &at)| at);
        let mines: Vec<Pos> = chosen.chain(flagged.clone()).collect();
        let fits_number = |at: Pos| {
            let around = mines.iter().filter(|mine| mine.distance(at) == 1).count();
            survey.cells[at].number().is_none_or(|number| usize::from(number) == around)
        };
        let could_hide_hatch = |at: Pos| {
            ![HERO, mark::SIGNPOST].contains(&board.marks[at])
                && !mines.contains(&at)
                && survey
                    .signs
                    .iter()
                    .all(|sign| sign.distance.is_none_or(|steps| steps == sign.at.distance(at)))
        };
        if survey.size.cells().all(fits_number) {
            pairings.extend(
                survey.size.select(&could_hide_hatch).into_iter().map(|hatch| (mines.clone(), hatch)),
            );
        }
    }
    pairings
}

#[test]
fn risks_and_proofs_with_a_buried_hatch_equal_brute_force() {
    let rng = &mut Rng::new(1);
    let mut sure_digs = 0;
    for round in 0..300 {
        let counts = [(mark::EXIT, 1), (mark::SIGNPOST, 1 + round % 3), (mark::MINE, 2 + round % 4)];
        let board = samples::board(Size::new(4, 4), &counts, rng);
        let mut session = Session::new(Setup::HandMade(Kind::Timmy, board.clone()));
        samples::stroll(&mut session, round % 40, rng);
        let mut rules = Rules::start(&board);
        session.moves().iter().for_each(|&action| drop(rules.play(action)));
        let all = pairings(&board, rules.known());
        let share = |test: &dyn Fn(&[Pos], Pos) -> bool| {
            all.iter().filter(|(mines, hatch)| test(mines, *hatch)).count() as f64 / all.len() as f64
        };
        let known = session.game().known();
        for (at, risk) in samples::odds(known) {
            let expected = share(&|mines, _| mines.contains(&at));
            assert!((risk.unwrap() - expected).abs() < 1e-9, "{at} in {}", session.code());
            if expected == 0.0 {
                let answer = finish(known.explain(About::Cell(at), &mut { Budget::JOB })).unwrap();
                assert_eq!(
                    proofs_timmy::check_steps(known, &answer.reason.steps),
                    Ok(()),
                    "{}",
                    session.code()
                );
            }
        }
        let risks = session.game().hint().map(|advice| advice.risks).unwrap_or_default();
        if let Some((_, risk)) = risks.into_iter().find(|&(action, _)| action == DIG) {
            let expected = share(&|_, hatch| hatch != rules.known().hero);
            assert!((risk.unwrap() - expected).abs() < 1e-9, "the dig in {}", session.code());
            sure_digs += usize::from(expected == 0.0);
        }
    }
    assert!(sure_digs > 0);
}

fn status_after(settings: &str, moves: &str) -> Status {
    let mut session = Session::open(format!("timmy\n{settings}@p.e\n....\n....")).unwrap();
    moves.split(' ').for_each(|word| session.play(word).unwrap());
    session.status()
}

#[test]
fn only_a_dig_on_the_hatch_wins_and_strict_wants_it_proved() {
    assert_eq!(status_after("", "e e e"), Status::Playing);
    assert_eq!(status_after("", "e e e dig"), Status::Won);
    assert_eq!(status_after("", "e e dig"), Status::Lost);
    assert_eq!(status_after("strict: 1\n", "e e e dig"), Status::Lost);
}

#[test]
fn a_dig_is_refused_where_the_hatch_never_is_and_while_a_friend_waits() {
    let board = Session::open("timmy\n@p.e\ns..r").unwrap().setup().board();
    let mut rules = Rules::start(&board);
    for (word, refusal) in
        [("s", "timmy-paved-over"), ("ne", "timmy-paved-over"), ("e", "timmy-friends-first")]
    {
        let dir = Dir::ALL.into_iter().find(|dir| dir.word() == word).unwrap();
        rules.play(Action::Step(dir)).unwrap();
        assert!(rules.play(DIG).unwrap_err().uses(refusal), "{word}");
    }
}
