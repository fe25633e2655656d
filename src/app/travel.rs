//! Plans the commands that stand for many moves. They cross only ground that is plainly safe.

use crate::action::Action;
use crate::game::Known;
use crate::grid::Pos;
use crate::route::Routes;
use crate::scene::{Footing, Scene};

fn safe_routes(known: &dyn Known, scene: &Scene) -> Routes {
    Routes::new(known.ways(), scene.hero, &|at| scene.tiles[at].footing.is_safe())
}

/// The steps to a far cell, or up to it if it is not plainly safe.
pub fn walk_to(known: &dyn Known, scene: &Scene, goal: Pos) -> Vec<Action> {
    let mut steps = safe_routes(known, scene).steps(goal);
    if !scene.tiles[goal].footing.is_safe() {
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
