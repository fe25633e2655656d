//! Plays Fair deals to show that none needs luck. It panics, with the game's code, on one that does.

use super::samples::{self, bugs_deal};
use crate::app::session::Session;
use crate::games::deal::Deal;
use crate::games::game::Kind;
use crate::model::action::{Action, Status};
use crate::model::advice::Outlook;
use crate::model::grid::Size;
use crate::model::options::{Level, Offer};
use crate::model::rng::Rng;
use crate::model::route::Routes;
use crate::model::scene::{Footing, Ground, Role};
use crate::text::english;

const STANDARD: Size = Size::new(13, 13);

/// Every standard set-up, with Bugs from its first round to the full board.
pub fn standard_deals() -> Vec<Deal> {
    let rounds = [1, 2, 3, 5, 7, 15, 29, 45, 55].map(|round| bugs_deal(STANDARD, round));
    let levels = [Kind::Timmy, Kind::Wumpus]
        .into_iter()
        .flat_map(|kind| [Level::Easy, Level::Moderate, Level::Hard].map(|level| Deal::new(kind, level)));
    rounds.into_iter().chain(levels).collect()
}

/// Each level with every combination of twists that is not empty.
pub fn twisted_deals() -> Vec<Deal> {
    let rounds = [1, 3, 7, 19].map(|round| bugs_deal(STANDARD, round));
    let mut all = Vec::new();
    for plain in rounds.into_iter().chain(standard_deals().into_iter().filter(|deal| deal.round().is_none()))
    {
        let mut deals = vec![plain.clone()];
        for twist in plain.kind.spec().options.iter().filter(|option| matches!(option.offer, Offer::Twist(_)))
        {
            deals.extend(
                deals.clone().into_iter().map(|deal| Deal { options: deal.options.with(twist, 1), ..deal }),
            );
        }
        all.extend(deals.drain(1..));
    }
    all
}

fn unusual_deals() -> Vec<Deal> {
    let sizes = [Size::new(5, 5), Size::new(21, 15), Size::new(59, 22), Kind::Bugs.spec().largest];
    let boards = sizes.into_iter().flat_map(|size| [1, 6, 60, 130].map(|round| bugs_deal(size, round)));
    boards.chain([1, 25].map(|mines| samples::deal(Kind::Timmy, &[("mines", mines)]))).collect()
}

pub fn name(deal: &Deal) -> String {
    let round = deal.round().map_or(String::new(), |round| format!(" round {round}"));
    format!("{} {}{round}", deal.kind.word(), english().render(&deal.name()))
}

/// Plays `games` deals of each standard set-up, a tenth as many with twists and a hundredth as many of the others,
/// keeping to those whose name holds `name_part`.
pub fn all(games: usize, name_part: &str) {
    for (deals, games) in [
        (standard_deals(), games),
        (twisted_deals(), games.div_ceil(10)),
        (unusual_deals(), games.div_ceil(100)),
    ] {
        for deal in deals.into_iter().filter(|deal| name(deal).contains(name_part)) {
            let rng = &mut Rng::new(1);
            let mut moves = 0;
            let mut timmy_steps = super::proofs_timmy::Spread::default();
            let mut wumpus_steps = super::proofs_wumpus::Spread::default();
            for _ in 0..games {
                let session = samples::dealt(&deal, rng);
                moves += follow_hints(session.clone());
                if deal.kind == Kind::Timmy {
                    timmy_steps.check_hints(session.clone());
                }
                if deal.kind == Kind::Wumpus {
                    wumpus_steps.check_hints(session.clone());
                }
                if deal.kind == Kind::Bugs {
                    super::playouts::check(session, &mut Rng::new(moves as u64));
                } else {
                    wander(session, rng);
                }
            }
            println!(
                "{:28} won {games} of {games}, in {:.1} moves on average",
                name(&deal),
                moves as f64 / games as f64
            );
            timmy_steps.print();
            wumpus_steps.print();
        }
    }
}

/// Wins by following the coach, and returns the number of moves.
pub fn follow_hints(mut session: Session) -> usize {
    let is_small = session.game().known().ways().size().area() <= STANDARD.area();
    let mut wins_at = None;
    while session.status() == Status::Playing {
        let advice = session.game().hint().expect("a game in progress has a hint");
        let made = session.moves().len();
        assert!(
            advice.certain && advice.risks.contains(&(advice.action, Some(0.0))),
            "{} takes luck",
            session.code()
        );
        assert!(
            !is_small || advice.risks.iter().all(|(_, risk)| risk.is_some()),
            "{} is unknown",
            session.code()
        );
        if let Some(Outlook::Win { par, exact }) = advice.outlook {
            let can_push = session.board_file().contains("push");
            assert!(exact || !is_small || can_push, "{} has no exact par", session.code());
            wins_at = wins_at.or(exact.then_some(made + par));
        }
        session.act(advice.action).expect("the hint is legal");
    }
    assert_eq!(session.status(), Status::Won, "{}", session.code());
    assert!(wins_at.is_none_or(|par| par == session.moves().len()), "{} missed par", session.code());
    session.moves().len()
}

/// Opens proved-safe cells in a random order, taking no advice, until it wins or none is left.
pub fn wander(mut session: Session, rng: &mut Rng) {
    while session.status() == Status::Playing {
        let known = session.game().known();
        let odds = samples::odds(known);
        let scene = known.scene();
        let is_open =
            |at| scene.tiles[at].footing == Footing::Safe || scene.tiles[at].ground == Ground::ExploredRoom;
        let routes = Routes::new(known.ways(), scene.hero, &is_open);
        let Some(goal) = rng.pick(&routes.select(&|at| odds.contains(&(at, Some(0.0))))) else {
            // All that may be left is to shoot the Wumpus, or to fetch friends and go back to the exit.
            follow_hints(session);
            return;
        };
        let mut at = scene.hero;
        let mut steps = Vec::new();
        for dir in routes.steps(goal) {
            steps.push(Action::Step(dir));
            at = known.ways().step(at, dir).expect("the route follows the passages");
            if scene.tiles[at].role() == Some(Role::Carrier) {
                break;
            }
        }
        for step in steps {
            session.act(step).expect("the route is legal");
        }
    }
    assert_eq!(session.status(), Status::Won, "{}", session.code());
}

#[test]
fn slow_a_slice_of_the_long_run_holds() {
    all(60, "");
}
