//! The game screen has few controls, and a first game is gentle.

use super::*;
use crate::app::screens::home::HomeIntent;
use crate::games::deal::Deal;
use crate::model::options::Level;
use strum::VariantArray;

const MOST_CONTROLS: usize = 8;
/// Home, the title and the menu.
const CONTROLS_ABOVE_BOARD: usize = 3;

#[track_caller]
fn assert_is_calm_before_and_after_a_move(tab: &mut Tab) {
    for ids in [tab.button_ids(), tab.advance(1).button_ids()] {
        assert!(CONTROLS_ABOVE_BOARD + ids.len() <= MOST_CONTROLS, "{}: {ids:?}", tab.address);
    }
    assert!(tab.picture().odds.is_empty());
    assert!(tab.buttons().iter().all(|button| !say(&button.badge).contains('%')));
}

#[test]
fn a_game_has_at_most_eight_controls_at_every_level() {
    for kind in Kind::ALL {
        let mut tab = Tab::open(kind.word());
        for level in 0..Level::VARIANTS.len() {
            tab.menu("New game").set("new-level", &level.to_string()).press("start");
            assert_is_calm_before_and_after_a_move(&mut tab);
        }
        tab.menu("New game").set("new-level", "0").set("new-mode", "1").press("start");
        assert_is_calm_before_and_after_a_move(&mut tab);
    }
}

#[test]
fn the_daily_has_at_most_eight_controls_on_every_day_of_the_week() {
    for day in 0..7 {
        for kind in Kind::ALL {
            let address = format!("{}-daily", kind.word());
            assert_is_calm_before_and_after_a_move(&mut Tab::on(
                &Memory::default(),
                &address,
                START + day * DAY,
            ));
        }
    }
}

#[test]
fn a_first_full_game_is_fair_and_easy_and_has_a_short_win_from_off_the_edge() {
    for kind in Kind::ALL {
        for browser in 0..20 {
            let mut tab = Tab::on(&Memory::default(), "", START + browser);
            tab.send(HomeIntent::Play(kind)).press("skip-trail");
            assert_eq!(tab.session().setup().deal(), Some(&Deal::new(kind, Level::Easy)));
            let scene = tab.picture().scene;
            if let Some(par) = tab.page.table().unwrap().par() {
                assert!(par <= 4 && scene.tiles.size().neighbours(scene.hero).count() == 8, "{}", tab.code());
            } else {
                let is_sure_step =
                    |action| scene.target(action).is_some_and(|at| scene.tiles[at].footing.is_safe());
                assert!(scene.moves.iter().any(|legal| is_sure_step(legal.action)), "{}", tab.code());
            }
        }
    }
}
