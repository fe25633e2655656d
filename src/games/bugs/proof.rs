//! A line of moves as the steps of a proof: one for each turn on which bugs are destroyed, and one for a capture.

use super::chase::Chase;
use super::settings::SPRAY;
use super::stretch::{self, Cause, Loss, Route, Stretch, WallEffect, end_of, starts_of};
use super::{scene, techniques};
use crate::model::action::{Action, Ending};
use crate::model::grid::{Pos, merge};
use crate::model::message::{Message, msg};
use crate::model::proof::{Group, Playout, Step, Technique};

/// The stretches clear the board.
pub fn of_win(stretches: &[Stretch]) -> Vec<Step> {
    let moves: usize = stretches.iter().map(|stretch| stretch.moves.len()).sum();
    let mut steps: Vec<Step> = stretches.iter().map(crash).collect();
    for (step, stretch) in steps.iter_mut().zip(stretches) {
        if let Some(effect) = stretch.wall_effect().filter(|_| !stretch.moves.contains(&SPRAY)) {
            let wall = msg!("bugs-caption-wall", held = effect == WallEffect::Held);
            step.caption = wall.clone().then(&step.caption);
            step.spoken = wall.then(&step.spoken);
        }
    }
    // Each step draws the board as the one before has left it.
    for step in steps.iter_mut().skip(1) {
        step.caption = msg!("bugs-caption-next").then(&step.caption);
    }
    if let Some(last) = steps.last_mut() {
        last.caption = last.caption.clone().then(msg!("bugs-caption-wins"));
        last.spoken = last.spoken.clone().then(msg!("bugs-spoken-wins", moves));
    }
    steps
}

/// `line` ends with the hero caught, or getting nowhere. No win is left after its first move, so the rest is just an example.
pub fn of_loss(chase: &Chase, line: &[Action]) -> Vec<Step> {
    let stretches = stretch::along(chase, line);
    let mut steps = Vec::new();
    for (index, stretch) in stretches.iter().enumerate() {
        let is_crash = !stretch.is_fatal() && !stretch.losses.is_empty();
        let mut step = if is_crash {
            crash(stretch)
        } else if stretch.is_fatal() {
            capture(stretch)
        } else {
            deadlock(stretch)
        };
        // A crash on the way must neither look nor read like good advice.
        if let Some(playout) = &mut step.playout {
            playout.is_doomed = true;
        }
        if is_crash {
            let bugs = step.groups[0].clues.len();
            step.caption = msg!("bugs-caption-not-enough", first = index == 0, these = these(bugs), bugs);
        } else if index > 0 {
            step.caption = msg!("bugs-caption-next").then(&step.caption);
        } else if line.len() > 1 {
            step.caption = msg!("bugs-caption-every-way-fails").then(&step.caption);
        }
        steps.push(step);
    }
    if line.len() > 1 {
        let first = &mut steps[0];
        first.spoken = msg!("bugs-spoken-every-way-fails", order = line[0].order()).then(&first.spoken);
    }
    steps
}

fn crash(stretch: &Stretch) -> Step {
    let routes = stretch.lost_routes();
    let mut crashes = Vec::new();
    for route in &routes {
        merge(&mut crashes, &[end_of(route)]);
    }
    let caption = crash_caption(stretch, &routes);
    let spoken = spoken_moves(stretch).then(spoken_losses(&stretch.losses));
    let step = Step::new(technique(stretch, &routes), caption, spoken);
    let mut step = with_picture(step, stretch, routes, crashes);
    if let Some(loss) = by_hero(stretch) {
        set_apart(&mut step.groups, &loss.bugs());
    }
    step
}

/// The hero acts before the bugs move, so a spray or a squash is the first loss of its turn.
fn by_hero(stretch: &Stretch) -> Option<&Loss> {
    stretch.losses.first().filter(|loss| matches!(loss.cause, Cause::Spray | Cause::Squash))
}

/// Leaves only `named` in the first group, which the caption calls "these", and puts the rest in a second.
fn set_apart(groups: &mut Vec<Group>, named: &[Pos]) {
    let others: Vec<Pos> = groups[0].clues.extract_if(.., |bug| !named.contains(bug)).collect();
    if !others.is_empty() {
        groups.push(Group { clues: others, cells: Vec::new(), holds: None });
    }
}

fn capture(stretch: &Stretch) -> Step {
    let cornering = cornering_bugs(stretch);
    let is_cornered = cornering.is_some();
    let routes = cornering.unwrap_or_else(|| stretch.captors());
    let how = how(stretch, &routes);
    let bugs = &starts_of(&routes);
    let these = these(routes.len());
    let at = stretch.end.hero;
    let (caption, outcome) = if stretch.start.is_hopeless() {
        (
            msg!("bugs-caption-hopeless", these),
            msg!("bugs-spoken-caught", bugs, at).then(msg!("bugs-hopeless")),
        )
    } else if is_cornered {
        (msg!("bugs-caption-cornered", how, these, bugs), msg!("bugs-spoken-cornered", bugs, at))
    } else {
        (msg!("bugs-caption-caught", how, these, bugs), msg!("bugs-spoken-caught", bugs, at))
    };
    let step = Step::new(technique(stretch, &routes), caption, spoken_moves(stretch).then(outcome));
    with_picture(step, stretch, routes, Vec::new())
}

/// Among walls the hero may never be caught, and still never win.
fn deadlock(stretch: &Stretch) -> Step {
    let routes = stretch.survivors.clone();
    let caption = msg!("bugs-caption-deadlock", how = how(stretch, &routes), these = these(routes.len()));
    let spoken = spoken_moves(stretch).then(msg!("bugs-spoken-deadlock", bugs = &starts_of(&routes)));
    with_picture(Step::new(&techniques::HOLD, caption, spoken), stretch, routes, Vec::new())
}

/// If every move in place of the last was fatal too, the routes of all the bugs that saw to that.
fn cornering_bugs(stretch: &Stretch) -> Option<Vec<Route>> {
    let mut line = stretch.moves.clone();
    line.pop();
    let before = Stretch::first(&stretch.start, &line).end;
    let mut bugs = Vec::new();
    for action in before.legal_actions().into_iter().filter(|action| !action.is_gamble()) {
        if before.after(action)?.0.ending != Some(Ending::Caught) {
            return None;
        }
        let other_way = Stretch::first(&stretch.start, &[&line[..], &[action]].concat());
        bugs.extend(starts_of(&other_way.captors()));
    }
    Some(stretch.survivors.iter().filter(|route| bugs.contains(&route[0])).cloned().collect())
}

fn with_picture(step: Step, stretch: &Stretch, routes: Vec<Route>, crashes: Vec<Pos>) -> Step {
    let mut clues = starts_of(&routes);
    clues.sort();
    let cells = if stretch.is_fatal() { vec![stretch.end.hero] } else { crashes.clone() };
    let playout = Playout {
        start: scene::of(&stretch.start),
        moves: stretch.moves.clone(),
        hero_route: stretch.hero_route.clone(),
        routes,
        crashes,
        is_fatal: stretch.is_fatal(),
        is_doomed: false,
    };
    Step { groups: vec![Group { clues, cells, holds: None }], playout: Some(playout), ..step }
}

/// What the hero or a wall does names a stretch, where that stands out. Otherwise it is named by how most of its crashes come about.
fn technique(stretch: &Stretch, routes: &[Route]) -> &'static Technique {
    let by_rubble = stretch.losses.iter().filter(|loss| loss.cause != Cause::Collision).count();
    if stretch.moves.contains(&SPRAY) {
        &techniques::SAVE_THE_SPRAY
    } else if let Some(effect) = stretch.wall_effect() {
        if effect == WallEffect::Held { &techniques::HOLD } else { &techniques::STEER }
    } else if stretch.moves[0] == Action::Stay {
        &techniques::WAIT
    } else if matches!(stretch.moves[..], [Action::Step(_), Action::Step(_), ..])
        && backs_away(stretch, routes)
    {
        &techniques::RETREAT
    } else if by_rubble * 2 > stretch.losses.len() {
        &techniques::RUBBLE
    } else {
        &techniques::COLLIDE
    }
}

/// The hero ends nearer to none of the cells where some bugs set out, and farther from one at least.
fn backs_away(stretch: &Stretch, routes: &[Route]) -> bool {
    let before = |route: &Route| route[0].distance(stretch.start.hero);
    let after = |route: &Route| route[0].distance(stretch.end.hero);
    routes.iter().all(|route| after(route) >= before(route))
        && routes.iter().any(|route| after(route) > before(route))
}

/// "this bug" or "these 3 bugs", in the colour that they are drawn in.
fn these(bugs: usize) -> Message {
    Message::of_group(0, msg!("bugs-these", bugs))
}

/// The hero's moves, as the start of a caption: "Step back twice". A spray after other moves is left out.
fn how(stretch: &Stretch, routes: &[Route]) -> Message {
    let walked = stretch.moves.strip_suffix(&[SPRAY]).unwrap_or(&stretch.moves);
    let moves = walked.len();
    let stays = walked.iter().filter(|&&action| action == Action::Stay).count();
    let changes_of_pace =
        walked.windows(2).filter(|pair| (pair[0] == Action::Stay) != (pair[1] == Action::Stay)).count();
    if moves == 0 {
        msg!("bugs-how-spray")
    } else if stays == moves {
        msg!("bugs-how-stay", moves)
    } else if changes_of_pace == 1 {
        msg!("bugs-how-two-parts", waits = walked[0] == Action::Stay)
    } else if stays > 0 {
        msg!("bugs-how-mixed", moves)
    } else if backs_away(stretch, routes) {
        msg!("bugs-how-back", moves)
    } else {
        msg!("bugs-how-step", moves)
    }
}

fn crash_caption(stretch: &Stretch, routes: &[Route]) -> Message {
    let how = how(stretch, routes);
    let first = &stretch.losses[0];
    let bugs = by_hero(stretch).map_or(routes.len(), |loss| loss.routes.len());
    let these = these(bugs);
    let caption = if stretch.moves == [SPRAY] {
        msg!("bugs-caption-spray-now", these, bugs)
    } else if first.cause == Cause::Spray {
        msg!("bugs-caption-spray", how, these, bugs)
    } else if first.cause == Cause::Squash {
        msg!("bugs-caption-squash", how, these)
    } else if stretch.losses.iter().all(|loss| loss.cause == Cause::Rubble) {
        msg!("bugs-caption-rubble", how, these, bugs)
    } else {
        msg!("bugs-caption-crash", how, these)
    };
    caption.then(more_crash(routes.len() - bugs))
}

fn more_crash(bugs: usize) -> Message {
    if bugs == 0 { Message::NONE } else { msg!("bugs-more-crash", bugs) }
}

/// A sentence for each run of the same move.
fn spoken_moves(stretch: &Stretch) -> Message {
    let mut sentences = Message::NONE;
    let mut made = 0;
    for run in stretch.moves.chunk_by(|first, next| first == next) {
        let moves = run.len();
        made += moves;
        let at = stretch.hero_route[made];
        sentences = sentences.then(match run[0] {
            Action::Stay => msg!("bugs-spoken-stay", at, moves),
            Action::Step(_) => msg!("bugs-spoken-step", order = run[0].order(), at, moves),
            _ => msg!("bugs-spoken-spray"),
        });
    }
    sentences
}

fn spoken_losses(losses: &[Loss]) -> Message {
    const MOST_TOLD: usize = 4;
    let mut sentences = Message::NONE;
    for loss in losses.iter().take(MOST_TOLD) {
        let bugs = &loss.bugs();
        let at = loss.at();
        sentences = sentences.then(match loss.cause {
            Cause::Collision => msg!("bugs-spoken-crash", bugs, at),
            Cause::Rubble => msg!("bugs-spoken-rubble", bugs, at),
            Cause::Squash => msg!("bugs-spoken-squashed", bugs, at),
            Cause::Spray => msg!("bugs-spoken-sprayed", bugs),
        });
    }
    sentences.then(more_crash(losses.iter().skip(MOST_TOLD).map(|loss| loss.routes.len()).sum()))
}
