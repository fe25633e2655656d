//! Plans the commands that stand for many moves. They cross only ground that is plainly safe.

use crate::action::Action;
use crate::board::Kind;
use crate::game::Known;
use crate::grid::Pos;
use crate::route::Routes;
use crate::scene::{Footing, Scene};

fn safe_routes(known: &dyn Known, scene: &Scene) -> Routes {
    Routes::new(known.ways(), scene.hero, &|at| scene.tiles[at].footing.is_safe())
}

/// The steps to a far cell, or as near as is plainly safe. A cave's passages wind too much for a
/// room to be near one that they do not reach.
pub fn walk_to(known: &dyn Known, scene: &Scene, goal: Pos) -> Vec<Action> {
    let routes = safe_routes(known, scene);
    let is_safe = |at: Pos| scene.tiles[at].footing.is_safe();
    let nearest = routes.reached.iter().filter(|&&at| is_safe(at)).min_by_key(|at| at.distance(goal));
    let goal = *nearest.filter(|_| scene.kind == Kind::Timmy).unwrap_or(&goal);
    let mut steps = routes.steps(goal);
    if !is_safe(goal) {
        steps.pop();
    }
    steps.into_iter().map(Action::Step).collect()
}

/// The next step of a sweep: toward the nearest unopened cell beside a 0.
pub fn sweep_step(known: &dyn Known, scene: &Scene) -> Option<Action> {
    let routes = safe_routes(known, scene);
    let goal = routes.reached.iter().find(|&&at| scene.tiles[at].footing == Footing::Clear)?;
    routes.steps(*goal).first().copied().map(Action::Step)
}

/// The move that a click on a cell makes directly. In the cave, an exit's whole passage is its
/// target; where two lead to one cell, the shorter wins.
pub fn move_at(scene: &Scene, at: Pos, aimed: bool) -> Option<Action> {
    let is_aimed = |action| matches!(action, Action::Flag(_) | Action::Shoot(_));
    let wanted = scene.moves.iter().filter(|legal| is_aimed(legal.action) == aimed);
    let through =
        wanted.filter_map(|legal| Some((legal.action, legal.path.iter().position(|&cell| cell == at)?)));
    through.min_by_key(|&(_, distance)| distance).map(|(action, _)| action)
}
