use super::boards as trail;
use crate::app::review::Review;
use crate::app::session::Session;
use crate::app::verdict::{self, Fairness};
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::lab::samples::say;
use crate::model::action::Status;
use crate::model::work::finish;

#[test]
fn every_board_of_the_trail_is_fair_and_worth_three_stars_and_the_chapters_climb() {
    for kind in Kind::ALL {
        let boards: Vec<Setup> = (0..).map_while(|index| trail::board(kind, index)).collect();
        assert_eq!(boards.len(), crate::app::library::TRAIL_BOARDS);
        let mut depths = Vec::new();
        for setup in boards {
            let (rating, mut session) = ((kind.spec().rate)(&setup.board()), Session::new(setup));
            assert_eq!(finish(verdict::on(&session)), Fairness::Fair, "{}", session.board_file());
            while let Ok(advice) = session.game().hint() {
                session.act(advice.action).unwrap();
            }
            assert!(
                session.status() == Status::Won && finish(Review::of(&session)).is_flawless,
                "{}",
                session.board_file()
            );
            depths.push(rating["par"].as_u64().or(rating["insights"].as_u64()).unwrap());
        }
        let sums: Vec<u64> =
            depths.chunks(trail::CHAPTER_BOARDS).map(|chapter| chapter.iter().sum()).collect();
        assert!(sums[0] < sums[1] && sums[1] < sums[2], "{sums:?}");
        let mut titles: Vec<String> = (0..depths.len()).map(|index| say(trail::title(kind, index))).collect();
        titles.sort();
        titles.dedup();
        assert_eq!(titles.len(), depths.len());
    }
}
