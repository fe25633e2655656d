//! Holds the steps of Bugs to the rules. It follows each bug by a plain turn of its own, and panics on a difference.

use super::samples;
use crate::app::session::Session;
use crate::games::game::Game;
use crate::model::action::{Action, Ending, Status};
use crate::model::advice::Outlook;
use crate::model::answer::{About, Finding};
use crate::model::grid::Pos;
use crate::model::proof::{Playout, Step};
use crate::model::rng::Rng;
use crate::model::scene::{Ground, Role};
use crate::model::work::{Budget, finish};

const MOST_MOVES: usize = 40;

/// Checks the hint, and then the answer about each of some random moves, until the game ends.
pub fn check(mut session: Session, rng: &mut Rng) {
    check_hint(&session);
    // Among walls, random moves can go on for ever.
    while session.status() == Status::Playing && session.moves().len() < MOST_MOVES {
        let mut moves = samples::legal_actions(&session);
        moves.retain(|action| !action.is_gamble());
        let action = rng.take(&mut moves);
        check_answer(&session, action);
        session.act(action).expect("the move is legal");
    }
}

/// The steps chain up to a win in par. With no sure win there are none.
pub fn check_hint(session: &Session) {
    let code = session.code();
    let advice = session.game().hint().expect("a game in progress has a hint");
    let Some(Outlook::Win { par, .. }) = advice.outlook else {
        assert!(advice.reason.steps.is_empty(), "{code}");
        return;
    };
    let (line, ending) = replay(session, &advice.reason.steps);
    assert_eq!((line[0], line.len(), ending), (advice.action, par, Some(Ending::Cleared)), "{code}");
}

/// The steps play the answer's line to a win, or to a capture. A warning is the same refutation.
pub fn check_answer(session: &Session, action: Action) {
    let place = format!("{action} in {}", session.code());
    let answer = finish(session.game().explain(About::Move(action), &mut { Budget::JOB }));
    let answer = answer.expect("a legal move has an answer");
    let (line, ending) = replay(session, &answer.reason.steps);
    match answer.finding {
        Finding::Wins => assert_eq!((line, ending), (answer.line, Some(Ending::Cleared)), "{place}"),
        Finding::Loses => {
            let has_walls = !PlainBoard::of(session.game()).walls.is_empty();
            let is_lost = ending == Some(Ending::Caught) || has_walls && ending.is_none();
            assert!(line.starts_with(&answer.line) && is_lost, "{place}")
        }
        _ => assert!(line.is_empty(), "{place}"),
    }
    if let Some(warning) = session.game().known().warning(action) {
        assert_eq!((answer.finding, warning.steps), (Finding::Loses, answer.reason.steps), "{place}");
    }
}

/// Checks each step from where the last one ended, and gives all their moves and how they end.
fn replay(session: &Session, steps: &[Step]) -> (Vec<Action>, Option<Ending>) {
    let mut game = session.game().clone();
    let mut line = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let place = format!("step {} in {}", index + 1, session.code());
        let playout = step.playout.as_ref().expect("a step of Bugs has moves");
        let mut starts: Vec<Pos> = playout.routes.iter().map(|route| route[0]).collect();
        starts.sort();
        assert_eq!(step.clues(), starts, "{place}");
        assert!(step.finds.is_empty() && !starts.is_empty(), "{place}");
        check_playout(&mut game, playout, &place);
        line.extend(&playout.moves);
    }
    (line, game.known().ending())
}

fn check_playout(game: &mut Game, playout: &Playout, place: &str) {
    assert_eq!(playout.start, game.known().scene(), "{place}");
    let mut board = PlainBoard::of(game);
    let mut hero_route = vec![board.hero];
    let mut before_last_move = game.clone();
    for &action in &playout.moves {
        assert!(board.destroyed.is_empty(), "{place} goes on past a crash");
        before_last_move = game.clone();
        game.play(action).expect("the step's moves are legal");
        board.play(action, game.known().scene().hero);
        hero_route.push(board.hero);
    }
    assert_eq!(playout.hero_route, hero_route, "{place}");
    assert_eq!(playout.is_fatal, game.known().ending() == Some(Ending::Caught), "{place}");

    let mut shown = playout.routes.clone();
    shown.sort();
    if playout.is_fatal {
        let all: Vec<Vec<Pos>> = board.bugs.iter().map(|bug| bug.route.clone()).collect();
        let captors: Vec<Vec<Pos>> =
            all.iter().filter(|route| route.ends_with(&[board.hero])).cloned().collect();
        assert!(!captors.is_empty() && captors.iter().all(|route| shown.contains(route)), "{place}");
        assert!(shown.iter().all(|route| all.contains(route)) && playout.crashes.is_empty(), "{place}");
        assert!(shown == captors || is_cornered(&before_last_move), "{place} shows a bug with no part");
    } else if board.destroyed.is_empty() {
        let mut all: Vec<Vec<Pos>> = board.bugs.into_iter().map(|bug| bug.route).collect();
        all.sort();
        assert!(!board.walls.is_empty() && shown == all, "{place} is no deadlock");
    } else {
        board.destroyed.sort();
        let mut crashes: Vec<Pos> = board.destroyed.iter().map(|route| route[route.len() - 1]).collect();
        crashes.sort();
        crashes.dedup();
        assert_eq!((shown, &playout.crashes), (board.destroyed, &crashes), "{place}");
    }
}

fn is_cornered(game: &Game) -> bool {
    game.known().scene().moves.iter().filter(|legal| !legal.action.is_gamble()).all(|legal| {
        let mut next = game.clone();
        next.play(legal.action).expect("the move is legal");
        next.known().ending() == Some(Ending::Caught)
    })
}

/// The rule for walls, as the manual words it. `None` for a bug that stands still.
fn plain_step(from: Pos, prey: Pos, walls: &[Pos]) -> Option<Pos> {
    let usual = from.toward(prey);
    let mut straight = [
        (from.x.abs_diff(prey.x), Pos::new(usual.x, from.y)),
        (from.y.abs_diff(prey.y), Pos::new(from.x, usual.y)),
    ];
    straight.sort_by_key(|&(gap, _)| std::cmp::Reverse(gap));
    let closer = straight.into_iter().filter(|&(gap, _)| gap > 0).map(|(_, to)| to);
    [usual].into_iter().chain(closer).find(|to| !walls.contains(to))
}

struct PlainBug {
    at: Pos,
    is_fast: bool,
    route: Vec<Pos>,
}

/// A position in which each bug keeps its identity.
struct PlainBoard {
    hero: Pos,
    bugs: Vec<PlainBug>,
    rubble: Vec<Pos>,
    walls: Vec<Pos>,
    destroyed: Vec<Vec<Pos>>,
}

impl PlainBoard {
    fn of(game: &Game) -> Self {
        let scene = game.known().scene();
        let cells_with = |role| scene.tiles.size().select(&|at| scene.tiles[at].role() == Some(role));
        let is_fast = |at: Pos| scene.tiles[at].figure.is_some_and(|figure| figure.art == "fast-bug");
        let bug = |at| PlainBug { at, is_fast: is_fast(at), route: vec![at] };
        Self {
            hero: scene.hero,
            bugs: cells_with(Role::Pursuer).into_iter().map(bug).collect(),
            rubble: cells_with(Role::Obstacle),
            walls: scene.tiles.size().select(&|at| scene.tiles[at].ground == Ground::Wall),
            destroyed: Vec::new(),
        }
    }

    fn play(&mut self, action: Action, to: Pos) {
        let from = std::mem::replace(&mut self.hero, to);
        if let Action::Use(_) = action {
            self.destroy(|at| at.distance(to) <= 1);
        }
        if let Some(heap) = self.rubble.iter_mut().find(|heap| **heap == to) {
            let behind = Pos::new(2 * to.x - from.x, 2 * to.y - from.y);
            *heap = behind;
            self.destroy(|at| at == behind);
        }
        for only_fast in [false, true] {
            for bug in self.bugs.iter_mut().filter(|bug| bug.is_fast || !only_fast) {
                if let Some(next) = plain_step(bug.at, to, &self.walls) {
                    bug.at = next;
                    bug.route.push(next);
                }
            }
            let cells: Vec<Pos> = self.bugs.iter().map(|bug| bug.at).collect();
            if cells.contains(&to) {
                return;
            }
            for (index, at) in cells.iter().enumerate() {
                if cells[..index].contains(at) && !self.rubble.contains(at) {
                    self.rubble.push(*at);
                }
            }
            let rubble = self.rubble.clone();
            self.destroy(|at| rubble.contains(&at));
        }
    }

    fn destroy(&mut self, is_hit: impl Fn(Pos) -> bool) {
        self.destroyed.extend(self.bugs.extract_if(.., |bug| is_hit(bug.at)).map(|bug| bug.route));
    }
}
