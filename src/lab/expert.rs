//! Plays Expert deals to show that they are as deep as they claim, and that simple play fails there.

use super::prove::{follow_hints, name, wander};
use super::samples;
use crate::app::session::Session;
use crate::games::deal::Deal;
use crate::games::game::Kind;
use crate::model::action::{Action, Status};
use crate::model::advice::Advice;
use crate::model::grid::Pos;
use crate::model::options::Level;
use crate::model::rng::Rng;
use crate::model::route::Routes;
use crate::model::scene::{Footing, Ground, Role, Scene};

/// The reasons that only say that every layout agrees.
const OPAQUE: [&str; 4] =
    ["timmy-total-near", "timmy-total-far", "wumpus-safe-by-counting", "wumpus-lair-by-counting"];

/// Every round of a run in turn.
pub fn deals(kind: Kind) -> Vec<Deal> {
    let first = Deal::new(kind, Level::Expert);
    let spec = kind.spec();
    let round = |round| Deal { kind, options: first.options.clone().with(spec.levelled(), round) };
    first.last_round().map_or(vec![first.clone()], |last| (1..=last).map(round).collect())
}

/// Checks the measures, and returns the insights.
fn check_depth(session: &Session) -> u64 {
    let rating = (session.spec().rate)(&session.setup().board());
    let holds = match session.setup().deal().and_then(Deal::round) {
        Some(round) => {
            let most_drift = if round <= 5 { 0.01 } else { 0.001 };
            let is_steep = rating["drift"].as_f64().is_some_and(|drift| drift <= most_drift);
            rating["par"].as_u64() >= Some(8) && rating["greed_wins"] == false && is_steep
        }
        None => rating["insights"].as_u64() >= Some(4) && rating["counting"] != false,
    };
    assert!(holds, "{} has {rating}", session.code());
    rating["insights"].as_u64().unwrap_or(0)
}

/// The advice for each goal on the way to a win.
fn proofs(mut session: Session) -> Vec<Advice> {
    let mut proofs: Vec<Advice> = Vec::new();
    while let Ok(advice) = session.game().hint() {
        session.act(advice.action).expect("the hint is legal");
        if proofs.last().is_none_or(|last| last.goal != advice.goal) {
            proofs.push(advice);
        }
    }
    proofs
}

pub fn prove(games: usize) {
    for kind in Kind::ALL {
        let rng = &mut Rng::new(1);
        let mut insights = 0;
        let mut opaque = 0;
        let mut timmy_steps = super::proofs_timmy::Spread::default();
        let mut wumpus_steps = super::proofs_wumpus::Spread::default();
        for deal in deals(kind).iter().cycle().take(games) {
            let session = samples::dealt(deal, rng);
            insights += check_depth(&session);
            follow_hints(session.clone());
            if kind == Kind::Timmy {
                timmy_steps.check_hints(session.clone());
            }
            if kind == Kind::Wumpus {
                wumpus_steps.check_hints(session.clone());
            }
            if deal.round().is_none() {
                for advice in proofs(session.clone()) {
                    opaque += u64::from(OPAQUE.iter().any(|id| advice.reason.why().uses(id)));
                }
                wander(session, rng);
            }
        }
        assert!(opaque * 50 <= insights, "{opaque} of {insights} insights in {kind:?} have no reason");
        println!(
            "{:6} Expert: won {games} of {games}; {opaque} of {insights} insights with no reason",
            kind.word()
        );
        timmy_steps.print();
        wumpus_steps.print();
    }
}

/// Each game's simple bot gives up where its one idea runs out.
pub fn bots(games: usize) {
    for kind in Kind::ALL {
        for deals in [vec![Deal::new(kind, Level::Hard)], deals(kind)] {
            let rng = &mut Rng::new(2);
            let mut wins = 0;
            for deal in deals.iter().cycle().take(games) {
                if simple_bot_wins(samples::dealt(deal, rng)) {
                    wins += 1;
                }
            }
            println!("{:28} the simple bot wins {wins} of {games}", name(&deals[0]));
        }
    }
}

fn simple_bot_wins(mut session: Session) -> bool {
    while session.status() == Status::Playing
        && let Some(action) = simple_move(&session)
    {
        session.act(action).expect("the bot's move is legal");
    }
    session.status() == Status::Won
}

fn simple_move(session: &Session) -> Option<Action> {
    let scene = session.game().known().scene();
    match session.setup().kind() {
        Kind::Bugs => greedy(session, &scene),
        Kind::Timmy => {
            let safe = read_one_number_at_a_time(&scene);
            step_toward(session, &|at| safe.contains(&at) && scene.tiles[at].ground == Ground::Grass)
        }
        // With the clue-free rooms used up, it is even given a kill that is certain.
        Kind::Wumpus => step_toward(session, &|at| scene.tiles[at].footing == Footing::Clear).or_else(|| {
            let advice = session.game().hint().ok()?;
            (advice.purpose == crate::model::advice::Purpose::Shoot && advice.certain)
                .then_some(advice.action)
        }),
    }
}

/// The step or stay that leaves the fewest bugs, and the spray when there is none.
fn greedy(session: &Session, scene: &Scene) -> Option<Action> {
    let bugs_after = |action: Action| {
        let mut game = session.game().clone();
        game.play(action).ok()?;
        let after = game.known().scene();
        let bugs = after.tiles.values().iter().filter(|tile| tile.role() == Some(Role::Pursuer)).count();
        after.ending.is_none_or(|ending| ending.is_win()).then_some((matches!(action, Action::Use(_)), bugs))
    };
    let moves = scene.moves.iter().map(|legal| legal.action).filter(|action| !action.is_gamble());
    moves
        .filter_map(|action| Some((bugs_after(action)?, action)))
        .min_by_key(|&(greed, _)| greed)
        .map(|(_, action)| action)
}

fn read_one_number_at_a_time(scene: &Scene) -> Vec<Pos> {
    let size = scene.tiles.size();
    let mut safe = size.select(&|at| scene.tiles[at].count.is_some());
    let mut mines = Vec::new();
    loop {
        let settled = safe.len() + mines.len();
        for (at, number) in size.cells().filter_map(|at| Some((at, usize::from(scene.tiles[at].count?)))) {
            let open: Vec<Pos> =
                size.neighbours(at).filter(|near| !safe.contains(near) && !mines.contains(near)).collect();
            match number - size.neighbours(at).filter(|near| mines.contains(near)).count() {
                0 => safe.extend(open),
                needed if needed == open.len() => mines.extend(open),
                _ => {}
            }
        }
        if settled == safe.len() + mines.len() {
            return safe;
        }
    }
}

fn step_toward(session: &Session, is_goal: &dyn Fn(Pos) -> bool) -> Option<Action> {
    let scene = session.game().known().scene();
    let routes = Routes::new(session.game().known().ways(), scene.hero, &|at| !scene.tiles[at].is_unseen());
    let &goal = routes.select(is_goal).first()?;
    routes.steps(goal).first().copied().map(Action::Step)
}

#[test]
fn slow_a_slice_of_the_long_run_holds() {
    prove(20);
}
