use super::techniques::{COUNT, NO_PIT, NOT_BOTH};
use crate::app::session::Session;
use crate::games::deal::{Deal, Setup};
use crate::games::game::Kind;
use crate::games::wumpus::SPEC;
use crate::games::wumpus::settings::{key, mark};
use crate::games::wumpus::workshop::WORKSHOP;
use crate::lab::proofs_wumpus::{Spread, check_steps};
use crate::lab::samples;
use crate::model::action::Action;
use crate::model::advice::Reason;
use crate::model::answer::{About, Finding};
use crate::model::board::SEED;
use crate::model::grid::{Pos, Size};
use crate::model::message::{Joint, Message};
use crate::model::options::Level;
use crate::model::proof::Step;
use crate::model::puzzle::Task;
use crate::model::rng::Rng;
use crate::model::scene::Ground;
use crate::model::work::{Budget, finish};
use crate::text::built_in;
use regex::Regex;

/// Small caves after a random stroll, some with a Wumpus that has moved.
fn small_games(count: usize) -> Vec<Session> {
    let rng = &mut Rng::new(1);
    let game = |index| {
        let cast = [(mark::WUMPUS, 1), (mark::PIT, rng.below(5)), (mark::SLASH, 3), (mark::BACKSLASH, 3)];
        let grotto = [(mark::WUMPUS, 1), (mark::PIT, rng.below(4)), (mark::ROCK, 3), (mark::SLASH, 1)];
        let is_grotto = index % 3 == 2;
        let mut board = samples::board(Size::new(5, 5), if is_grotto { &grotto } else { &cast }, rng);
        board.set(&key::WRAP, u64::from(!is_grotto));
        board.set(&key::ARROWS, if index % 4 == 0 { 3 } else { 1 });
        board.set(&key::RANGE, [1, 3][rng.below(2)]);
        board.set(&SEED, rng.next());
        let mut session = Session::new(Setup::HandMade(Kind::Wumpus, board));
        samples::stroll(&mut session, rng.below(60), rng);
        session
    };
    (0..count).map(game).collect()
}

/// The unchecked rooms that are safe or deadly for sure, each with the coach's answer.
fn certainties(session: &Session) -> Vec<(Pos, Finding, Reason)> {
    let known = session.game().known();
    let mut certainties = Vec::new();
    for (room, risk) in samples::odds(known) {
        if risk == Some(0.0) || risk == Some(1.0) {
            let answer = finish(known.explain(About::Cell(room), &mut { Budget::JOB })).unwrap();
            certainties.push((room, answer.finding, answer.reason));
        }
    }
    certainties
}

fn facts_of(room: Pos, steps: &[Step]) -> Vec<&'static str> {
    let finds = steps.iter().flat_map(|step| &step.finds);
    finds.filter(|(at, _)| *at == room).map(|(_, fact)| fact.word).collect()
}

#[test]
fn an_answers_steps_hold_and_end_in_its_finding() {
    let mut unused = SPEC.techniques.to_vec();
    let mut proved = 0;
    let mut unexplained = 0;
    for session in small_games(1200) {
        let known = session.game().known();
        let scene = known.scene();
        let has_moved = session.moves().iter().any(|action| action.is_aimed());
        for (room, finding, reason) in certainties(&session) {
            let context = format!("{room} in {}", session.code());
            let Some(last) = reason.steps.last() else {
                unexplained += usize::from(!has_moved);
                continue;
            };
            assert_eq!(check_steps(known, &reason.steps), Ok(()), "{context}");
            assert!(last.finds.iter().any(|&(at, _)| at == room), "{context}");
            let facts = facts_of(room, &reason.steps);
            if finding == Finding::Safe {
                let is_explored = scene.tiles[room].ground == Ground::ExploredRoom;
                assert!(
                    facts.contains(&"no-wumpus") && (is_explored || facts.contains(&"no-pit")),
                    "{context}"
                );
                assert!(samples::say(&last.caption).ends_with("is safe."), "{context}");
            } else {
                assert!(facts.contains(&"pit") || facts.contains(&"wumpus"), "{context}");
            }
            let spoken = Message::list(Joint::Spaces, reason.steps.iter().map(|step| &step.spoken));
            assert_eq!(samples::say(reason.why()), samples::say(spoken), "{context}");
            unused.retain(|&technique| reason.steps.iter().all(|step| step.technique != technique));
            proved += 1;
        }
    }
    assert!(unused.is_empty(), "{unused:?}");
    assert!(unexplained * 50 < proved, "{unexplained} answers have no steps, and {proved} have");
}

#[test]
fn a_proof_gathers_its_routine_work_and_needs_every_find() {
    for session in small_games(400) {
        for (room, _, Reason { steps, .. }) in certainties(&session) {
            let context = format!("{room} in {}", session.code());
            for technique in SPEC.techniques.iter().filter(|technique| technique.is_routine) {
                assert!(steps.iter().filter(|step| step.technique == *technique).count() <= 1, "{context}");
            }
            // The brute force knows without being told that no room holds both dangers.
            for (index, step) in steps.iter().enumerate().filter(|(_, step)| step.technique != &NOT_BOTH) {
                for &find in step.finds.iter().filter(|(at, _)| *at != room) {
                    let mut fewer = steps.clone();
                    fewer[index].finds.retain(|&other| other != find);
                    assert!(check_steps(session.game().known(), &fewer).is_err(), "{} for {context}", find.0);
                }
            }
        }
    }
}

#[test]
fn every_caption_fits_and_names_no_room() {
    let room = Regex::new(r"[A-Z]\d").unwrap();
    let limits = [("en", 100), ("de", 125), ("es", 125)];
    let languages = limits.map(|(language, most)| (built_in::catalogue(language), most));
    for session in small_games(600) {
        let mut steps = session.game().hint().unwrap().reason.steps;
        steps.extend(certainties(&session).into_iter().flat_map(|(_, _, reason)| reason.steps));
        for step in steps {
            for (catalogue, most) in &languages {
                let caption = catalogue.render(&step.caption);
                assert!(caption.chars().count() <= *most && !room.is_match(&caption), "{caption}");
            }
        }
    }
}

#[test]
fn the_check_refuses_a_step_with_a_clue_missing_or_a_wrong_find() {
    let mut refused = 0;
    for session in small_games(200) {
        let known = session.game().known();
        for (_, _, Reason { steps, .. }) in certainties(&session) {
            let Some(index) =
                steps.iter().position(|step| step.technique == &COUNT && !step.groups.is_empty())
            else {
                continue;
            };
            let mut no_clue = steps.clone();
            no_clue[index].groups[0].clues.pop();
            let mut wrong_find = steps.clone();
            wrong_find[index].finds = steps[index].groups[0].cells.iter().map(|&at| (at, &NO_PIT)).collect();
            assert!(check_steps(known, &no_clue).is_err() && check_steps(known, &wrong_find).is_err());
            refused += 1;
        }
    }
    assert!(refused > 20, "{refused}");
}

#[test]
fn every_hint_of_a_fair_deal_has_steps_that_hold_and_they_are_few() {
    let rng = &mut Rng::new(2);
    let crooked = samples::deal(Kind::Wumpus, &[("cave", 2), ("crooked", 1)]);
    for deal in [Deal::new(Kind::Wumpus, Level::Hard), Deal::new(Kind::Wumpus, Level::Expert), crooked] {
        let mut spread = Spread::default();
        for _ in 0..15 {
            spread.check_hints(samples::dealt(&deal, rng));
        }
        assert_eq!(spread.with_no_steps(), 0);
        assert!(spread.within(0.5) <= 3);
    }
}

#[test]
fn a_step_into_a_proved_danger_has_a_warning_that_proves_it() {
    let mut warnings = 0;
    for session in small_games(300) {
        let known = session.game().known();
        let certainties = certainties(&session);
        for legal in known.scene().moves.iter().filter(|legal| matches!(legal.action, Action::Step(_))) {
            let is_shown_deadly = |(room, finding, reason): &(Pos, Finding, Reason)| {
                legal.target() == Some(*room) && *finding == Finding::Deadly && !reason.steps.is_empty()
            };
            let warning = known.warning(legal.action);
            assert_eq!(warning.is_some(), certainties.iter().any(is_shown_deadly), "{}", session.code());
            if let Some(warning) = warning {
                assert_eq!(check_steps(known, &warning.steps), Ok(()), "{}", session.code());
                warnings += 1;
            }
        }
    }
    assert!(warnings > 50, "{warnings}");
}

#[test]
fn a_puzzles_objections_prove_that_the_wumpus_is_elsewhere() {
    let rng = &mut Rng::new(3);
    let mut objections = 0;
    for _ in 0..300 {
        for puzzle in (WORKSHOP.candidates)(rng).iter().filter_map(WORKSHOP.appraise) {
            let Task::Pick(pick) = puzzle.task else { panic!("it asks for a room") };
            let setup = Setup::HandMade(Kind::Wumpus, puzzle.stage.board);
            let session = finish(Session::replay(setup, &puzzle.stage.moves)).unwrap();
            assert_eq!(
                check_steps(session.game().known(), &puzzle.proof.steps),
                Ok(()),
                "{}",
                session.code()
            );
            let is_objection =
                |(room, _): &&(Pos, Reason)| pick.ask == "wumpus" && !pick.answers.contains(room);
            for (room, Reason { steps, .. }) in pick.reasons.iter().filter(is_objection).cloned() {
                assert_eq!(check_steps(session.game().known(), &steps), Ok(()), "{}", session.code());
                assert!(facts_of(room, &steps).contains(&"no-wumpus"), "{room} in {}", session.code());
                objections += 1;
            }
        }
    }
    assert!(objections > 100, "{objections}");
}
