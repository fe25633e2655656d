//! One suite that every game must pass, in every mode.

use super::samples;
use crate::app::review::Review;
use crate::app::session::Session;
use crate::games::deal::{Deal, Setup};
use crate::games::game::{Kind, all_actions};
use crate::model::action::Status;
use crate::model::answer::About;
use crate::model::board::{EMPTY, SEED};
use crate::model::options::Level;
use crate::model::proof::Step;
use crate::model::rng::Rng;
use crate::model::scene::Ground;
use crate::model::work::{Budget, finish};
use crate::text::built_in;
use regex::Regex;

/// Games of every kind and option, each some way in.
fn games_in_progress() -> Vec<Session> {
    let rng = &mut Rng::new(1);
    let enough = |kind| {
        let deals = samples::every_deal(kind);
        let count = deals.len() * 100_usize.div_ceil(deals.len());
        deals.into_iter().cycle().take(count).chain([Deal::new(kind, Level::Expert)])
    };
    let start = |deal| {
        let mut session = samples::dealt(&deal, rng);
        samples::stroll(&mut session, rng.below(80), rng);
        session
    };
    Kind::ALL.into_iter().flat_map(enough).map(start).collect()
}

/// Everything observable, with the random stream shown by what each next move would do.
fn state(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let futures: Vec<_> = all_actions().map(|action| session.game().clone().play(action)).collect();
    (session.code(), session.game().known().scene(), futures)
}

#[test]
fn a_refusal_changes_nothing_and_gives_a_reason() {
    for mut session in games_in_progress() {
        let before = state(&session);
        for action in all_actions() {
            let listed = session.game().known().scene().legal(action).is_some();
            match session.act(action) {
                Ok(_) => assert!(listed && session.undo()),
                Err(reason) => assert!(
                    samples::say(&reason).ends_with('.')
                        && (!listed || reason.uses("wumpus-loops-back") || reason.uses("wumpus-rock-in-way"))
                ),
            }
            assert_eq!(state(&session), before);
        }
    }
}

#[test]
fn every_move_is_refused_after_the_end() {
    let rng = &mut Rng::new(2);
    for mut session in games_in_progress() {
        while session.status() == Status::Playing {
            let _ = session.act(rng.pick(&all_actions().collect::<Vec<_>>()).unwrap());
        }
        assert!(all_actions().all(|action| session.act(action).unwrap_err().uses("game-over")));
        assert!(session.game().known().scene().moves.is_empty());
    }
}

#[test]
fn codes_and_board_files_round_trip() {
    for session in games_in_progress() {
        assert_eq!(state(&Session::open(session.code()).unwrap()), state(&session));
        let exported = Session::open(session.board_file()).unwrap();
        let replayed = finish(Session::replay(exported.setup().clone(), session.moves())).unwrap();
        assert_eq!(replayed.game().known().scene(), session.game().known().scene());
        assert_eq!(state(&Session::open(replayed.code()).unwrap()), state(&replayed));
    }
}

#[test]
fn slow_undo_then_redo_is_the_identity() {
    for mut session in games_in_progress() {
        let mut states = vec![state(&session)];
        while session.undo() {
            states.push(state(&session));
        }
        assert_eq!(states.pop(), Some(state(&Session::new(session.setup().clone()))));
        while let Some(expected) = states.pop() {
            assert!(session.redo());
            assert_eq!(state(&session), expected);
        }
    }
}

#[test]
fn changing_unseen_cells_changes_nothing_that_the_player_or_the_coach_sees() {
    let rng = &mut Rng::new(3);
    let mut changed = [0; 3];
    for session in games_in_progress().into_iter().map(|session| Session::new(session.setup().clone())) {
        let known = session.game().known();
        let mut board = session.setup().board();
        let scene = known.scene();
        let kind = session.setup().kind();
        // Out of the reach of every clue: a number sees one cell, and blood two rooms.
        let is_seen = |at| !matches!(scene.tiles[at].ground, Ground::Grass | Ground::DarkRoom);
        let clues = scene
            .tiles
            .size()
            .select(&|at| is_seen(at) && !matches!(scene.tiles[at].ground, Ground::Bend(_) | Ground::Rock));
        let reach = |&clue| crate::model::route::Routes::new(known.ways(), clue, &|_| true);
        let walks: Vec<_> = if kind == Kind::Bugs { Vec::new() } else { clues.iter().map(reach).collect() };
        let mut unseen = scene
            .tiles
            .size()
            .select(&|at| !is_seen(at) && walks.iter().all(|walk| walk.steps(at).len() > 2));
        let mut contents: Vec<u8> = unseen.iter().map(|&at| board.marks[at]).collect();
        let had_secrets = contents.iter().any(|&content| content != EMPTY);
        while let Some(at) = unseen.pop() {
            board.marks[at] = rng.take(&mut contents);
        }
        board.set(&SEED, rng.next());
        let other = Session::new(Setup::HandMade(kind, board));
        assert_eq!(
            (other.game().known().scene(), other.game().hint(), samples::odds(other.game().known())),
            (scene.clone(), session.game().hint(), samples::odds(known))
        );
        changed[kind as usize] += usize::from(had_secrets || kind == Kind::Bugs);
    }
    assert!(changed.iter().all(|&games| games > 30), "{changed:?}");
}

#[test]
fn a_lost_fair_game_always_has_a_misstep() {
    let rng = &mut Rng::new(4);
    for mut session in games_in_progress().into_iter().filter(|session| session.setup().is_fair()) {
        while let Some(action) = rng.pick(&samples::legal_actions(&session)) {
            session.act(action).unwrap();
        }
        let review = finish(Review::of(&session));
        assert_eq!(review.misstep.is_some(), session.status() == Status::Lost, "{}", session.code());
        assert!(
            review.misstep.is_none_or(|index| review.verdicts[index].grade.is_fault()),
            "{}",
            session.code()
        );
    }
}

/// The steps of the hint, of the warning and the answer about each move, and of the answers about a few cells.
fn steps_on_offer(session: &Session, rng: &mut Rng) -> Vec<Step> {
    let game = session.game();
    let mut reasons = Vec::new();
    reasons.extend(game.hint().map(|advice| advice.reason));
    let mut questions = Vec::new();
    for action in samples::legal_actions(session) {
        reasons.extend(game.known().warning(action));
        questions.push(About::Move(action));
    }
    let mut cells = game.known().ways().size().select(&|_| true);
    questions.extend((0..5).map(|_| About::Cell(rng.take(&mut cells))));
    for about in questions {
        reasons.extend(finish(game.explain(about, &mut { Budget::JOB })).map(|answer| answer.reason));
    }
    reasons.into_iter().flat_map(|reason| reason.steps).collect()
}

#[test]
fn a_step_has_a_listed_technique_a_short_caption_with_no_cell_and_spoken_words() {
    let cell = Regex::new(r"\b[A-Z]{1,2}\d+\b").unwrap();
    let limits = [("en", 100), ("de", 125), ("es", 125)];
    let languages = limits.map(|(language, most)| (built_in::catalogue(language), most));
    let rng = &mut Rng::new(5);
    let mut checked = [0; 3];
    for session in games_in_progress() {
        let code = session.code();
        for step in steps_on_offer(&session, rng) {
            assert!(session.spec().techniques.contains(&step.technique), "{} in {code}", step.technique.id);
            for (catalogue, most) in &languages {
                let caption = catalogue.render(&step.caption);
                assert!((1..=*most).contains(&caption.chars().count()), "{caption} in {code}");
                assert!(!cell.is_match(&caption), "{caption} in {code}");
                assert!(!catalogue.render(&step.spoken).is_empty(), "{caption} in {code}");
            }
            checked[session.setup().kind() as usize] += 1;
        }
    }
    for kind in Kind::ALL {
        assert!(kind.spec().techniques.is_empty() || checked[kind as usize] > 100, "{checked:?}");
    }
}

#[test]
fn a_game_stops_at_the_move_limit_with_a_message_and_its_code_still_opens() {
    let mut session = Session::open("timmy\n@.*e").unwrap();
    let refusal = ["e", "w"].iter().cycle().find_map(|word| session.play(word).err()).unwrap();
    assert_eq!(session.moves().len(), 30_000);
    assert!(refusal.to_string().contains("limit of 30,000 moves"));
    assert_eq!(Session::open(session.code()).unwrap().moves().len(), 30_000);
}
