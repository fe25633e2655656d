//! One suite that every game must pass, in every mode.

use super::samples;
use crate::action::Action;
use crate::board::{Key, Kind, mark};
use crate::deal::{Deal, Level, Options, Setup};
use crate::games::wumpus::{self, Sight};
use crate::rng::Rng;
use crate::scene::Ground;
use crate::{Session, Status};

/// Games of every kind and option, each some way in.
fn games_in_progress() -> Vec<Session> {
    let rng = &mut Rng::new(1);
    let levels = Kind::ALL.into_iter().flat_map(|kind| Level::ALL.map(|level| Deal::new(kind, level)));
    let mut deals: Vec<Deal> = levels.flat_map(|deal| [deal, Deal { fair: false, ..deal }]).collect();
    let restless = |sight| Options::Wumpus(wumpus::Options { level: Level::Hard, restless: true, sight });
    deals.extend(Sight::ALL.map(|sight| Deal { options: restless(sight), fair: false }));
    let start = |&deal| {
        let mut session = Session::deal(deal, rng).unwrap();
        samples::stroll(&mut session, rng.below(80), rng);
        session
    };
    deals.iter().cycle().take(deals.len() * 8).map(start).collect()
}

/// Everything observable, with the random stream shown by what each next move would do.
fn state(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let futures: Vec<_> = Action::all().map(|action| session.game().clone().play(action)).collect();
    (session.code(), session.game().known().scene(), futures)
}

#[test]
fn a_refusal_changes_nothing_and_gives_a_reason() {
    for mut session in games_in_progress() {
        let before = state(&session);
        for action in Action::all() {
            let listed = session.game().known().scene().legal(action).is_some();
            match session.act(action) {
                Ok(_) => assert!(listed && session.undo()),
                Err(reason) => assert!(reason.ends_with('.') && (!listed || reason.contains("loops back"))),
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
            let _ = session.act(rng.pick(&Action::all().collect::<Vec<_>>()).unwrap());
        }
        assert!(Action::all().all(|action| session.act(action) == Err(crate::game::GAME_OVER)));
        assert!(session.game().known().scene().moves.is_empty());
    }
}

#[test]
fn codes_and_board_files_round_trip() {
    for session in games_in_progress() {
        assert_eq!(state(&Session::open(session.code()).unwrap()), state(&session));
        let exported = Session::open(session.board_file()).unwrap();
        let replayed = Session::replay(exported.setup().clone(), session.moves()).unwrap();
        assert_eq!(replayed.game().known().scene(), session.game().known().scene());
        assert_eq!(state(&Session::open(replayed.code()).unwrap()), state(&replayed));
    }
}

#[test]
fn undo_then_redo_is_the_identity() {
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
        let (known, mut board) = (session.game().known(), session.setup().board());
        let scene = known.scene();
        // Out of the reach of every clue: a number sees one cell, and blood two rooms.
        let is_seen = |at| !matches!(scene.tiles[at].ground, Ground::Grass | Ground::DarkRoom);
        let clues = scene
            .tiles
            .size()
            .select(&|at| is_seen(at) && !matches!(scene.tiles[at].ground, Ground::Bend(_)));
        let reach = |&clue| crate::route::Routes::new(known.ways(), clue, &|_| true);
        let walks: Vec<_> = clues.iter().filter(|_| scene.kind != Kind::Bugs).map(reach).collect();
        let mut unseen = scene
            .tiles
            .size()
            .select(&|at| !is_seen(at) && walks.iter().all(|walk| walk.steps(at).len() > 2));
        let mut contents: Vec<u8> = unseen.iter().map(|&at| board.marks[at]).collect();
        let had_secrets = contents.iter().any(|&content| content != mark::EMPTY);
        while let Some(at) = unseen.pop() {
            board.marks[at] = rng.take(&mut contents);
        }
        board.set(Key::Seed, rng.next());
        let other = Session::new(Setup::HandMade(board));
        let other = other.game().known();
        assert_eq!(
            (other.scene(), other.advise(), other.odds()),
            (scene.clone(), known.advise(), known.odds())
        );
        changed[scene.kind as usize] += usize::from(had_secrets || scene.kind == Kind::Bugs);
    }
    assert!(changed.iter().all(|&games| games > 30), "{changed:?}");
}

#[test]
fn a_lost_fair_game_always_has_a_misstep() {
    let rng = &mut Rng::new(4);
    for mut session in games_in_progress().into_iter().filter(|session| session.setup().deal().unwrap().fair)
    {
        while let Some(action) = rng
            .pick(&session.game().known().scene().moves.iter().map(|legal| legal.action).collect::<Vec<_>>())
        {
            session.act(action).unwrap();
        }
        let review = crate::review::Review::of(&session);
        assert_eq!(review.misstep.is_some(), session.status() == Status::Lost, "{}", session.code());
        assert!(
            review.misstep.is_none_or(|index| review.verdicts[index].grade.is_fault()),
            "{}",
            session.code()
        );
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
