use super::puzzle::restage;
use crate::app::session::Session;
use crate::games::deal::{Deal, Setup};
use crate::games::game::Kind;
use crate::games::wumpus::settings::key;
use crate::lab::samples;
use crate::model::board::STRICT;
use crate::model::options::Level;
use crate::model::puzzle::Stage;
use crate::model::rng::Rng;
use crate::model::scene::Ground;
use crate::model::work::finish;

fn stage_of(session: &Session) -> Stage {
    Stage { board: session.setup().board(), moves: session.moves().to_vec() }
}

fn assert_same_knowledge(session: &Session, Stage { board, moves }: Stage) {
    let code = session.code();
    let replayed = finish(Session::replay(Setup::HandMade(Kind::Wumpus, board), &moves));
    let replayed = replayed.unwrap_or_else(|refusal| panic!("{code}: {}", samples::say(refusal)));
    let knowledge = |session: &Session| {
        let known = session.game().known();
        let scene = known.scene();
        let rooms: Vec<(Ground, bool, bool)> =
            scene.tiles.values().iter().map(|tile| (tile.ground, tile.moss, tile.blood)).collect();
        (rooms, scene.hero, scene.ending, known.is_strict(), known.range())
    };
    assert_eq!(knowledge(&replayed), knowledge(session), "{code}");
}

#[test]
fn the_misstep_of_a_strict_cave_is_restaged() {
    let mut session = Session::open("w1-62000jqc8g-11201032-z8gjrpw").unwrap();
    session.undo();
    assert_same_knowledge(&session, restage(&stage_of(&session)).unwrap());
}

#[test]
fn a_restaged_position_replays_and_shows_the_same_knowledge() {
    let rng = &mut Rng::new(1);
    // Strict, arrows, wild bats and sight. Strict goes with none of the others.
    let mut settings = vec![(1, 1, 0, 0)];
    for sight in 0..3 {
        settings.extend([(0, 1, 0, sight), (0, 1, 1, sight), (0, 3, 0, sight), (0, 3, 1, sight)]);
    }
    for (strict, arrows, wild_bats, sight) in settings {
        let mut restaged = 0;
        for seed in 0..60 {
            let mut board = Deal::new(Kind::Wumpus, Level::Moderate).lay_out(seed);
            board.set(&STRICT, strict);
            board.set(&key::ARROWS, arrows);
            board.set(&key::BATS, wild_bats);
            board.set(&key::SIGHT, sight);
            board.set(&key::RANGE, u64::from(1 + seed % 3));
            let mut session = Session::new(Setup::HandMade(Kind::Wumpus, board));
            samples::stroll(&mut session, rng.below(120 / arrows.pow(3) as usize), rng);
            match restage(&stage_of(&session)) {
                Some(stage) => {
                    assert_same_knowledge(&session, stage);
                    restaged += 1;
                }
                None => assert!(arrows > 1 || wild_bats == 1 || sight > 0, "{}", session.code()),
            }
        }
        assert!(restaged > 10 || sight > 0, "{restaged} of 60 were restaged");
    }
}
