//! The coach for Bugs: turns a searched line into a move, a few sentences and a proof.

use super::chase::Chase;
use super::proof;
use super::search::{Effort, Plan, winnable};
use super::settings::{FORGIVING_ROUNDS, SAFE_TELEPORT, TELEPORT};
use super::stretch::{self, Cause, Loss, Stretch};
use crate::model::action::{Action, Ending};
use crate::model::advice::{Advice, Grade, Outlook, Purpose, Reason, Verdict};
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::work::Budget;

/// How many of the first losses a hint's sentences tell of.
const MOST_TOLD: usize = 2;

pub async fn caution(chase: &Chase, budget: &mut Budget) -> Option<Message> {
    if chase.ending.is_some() || chase.round > FORGIVING_ROUNDS {
        return None;
    }
    match winnable(chase, Effort::Full, budget).await {
        Some(false) => Some(msg!("bugs-win-gone", strict = chase.strict)),
        Some(true) | None => None,
    }
}

pub fn advise(chase: &Chase, Plan { outlook, line }: Plan) -> Advice {
    let action = line.first().copied().unwrap_or_else(|| way_out(chase));
    let goal = chase.target(action);
    let stretches = stretch::along(chase, &line);
    let end = stretches.last().map_or(chase, |last| &last.end);
    let mut reason = opening(chase, outlook);
    if action == Action::Stay {
        reason.add(msg!("bugs-stay-on", at = chase.hero), &[]);
    } else if let Some(to) = goal {
        reason.add(msg!("bugs-step-to", order = action.order(), to), &[]);
    }
    let mut crashes = Vec::new();
    let mut routes = Vec::new();
    if let Some(Stretch { losses, moves, .. }) = stretches.first() {
        crashes.extend(losses.iter().filter(|loss| loss.cause != Cause::Spray).map(Loss::at));
        for loss in losses.iter().take(MOST_TOLD) {
            reason.add(forecast(loss, moves.len()), &loss.bugs());
            routes.extend(loss.routes.clone());
        }
    }
    let evidence = if reason.evidence().is_empty() { nearest_bugs(chase) } else { Vec::new() };
    reason.add(conclusion(chase, outlook, &line, end), &evidence);
    let certain = matches!(outlook, Outlook::Win { .. });
    if certain {
        reason.steps = proof::of_win(&stretches);
    }
    Advice {
        crashes,
        routes,
        risks: chase.legal_actions().into_iter().map(|action| (action, Some(chase.risk(action)))).collect(),
        outlook: Some(outlook),
        ..Advice::new(action, goal, Purpose::Lure, reason, certain)
    }
}

/// A loss that is some moves ahead, in words.
fn forecast(loss: &Loss, moves: usize) -> Message {
    let bugs = &loss.bugs();
    let at = loss.at();
    match loss.cause {
        Cause::Collision => msg!("bugs-will-crash", bugs, at, moves),
        Cause::Rubble => msg!("bugs-will-hit-rubble", bugs, at, moves),
        Cause::Squash => msg!("bugs-will-squash", bugs, moves),
        Cause::Spray => {
            if moves == 1 {
                msg!("bugs-spray-now", bugs)
            } else {
                msg!("bugs-spray-later", bugs, moves)
            }
        }
    }
}

/// The bad news that a hint opens with, if there is any.
fn opening(chase: &Chase, outlook: Outlook) -> Reason {
    if chase.is_hopeless() {
        return Reason::new(msg!("bugs-hopeless"), &nearest_bugs(chase));
    }
    match outlook {
        Outlook::NeedsLuck if chase.strict => Reason::new(msg!("bugs-strict-no-win"), &[]),
        Outlook::NeedsLuck => Reason::new(msg!("bugs-needs-teleport"), &[]),
        Outlook::Unknown => Reason::new(msg!("bugs-no-win-in-sight"), &[]),
        Outlook::Win { .. } => Reason::default(),
    }
}

/// The move when the search has no line. A safe teleport is kept while a plain one risks nothing.
fn way_out(chase: &Chase) -> Action {
    if chase.strict {
        Action::Stay
    } else if chase.destination(SAFE_TELEPORT).is_ok() && chase.risk(TELEPORT) > 0.0 {
        SAFE_TELEPORT
    } else {
        TELEPORT
    }
}

fn conclusion(chase: &Chase, outlook: Outlook, line: &[Action], end: &Chase) -> Message {
    let survival = |chase: &Chase| Message::percent(1.0 - chase.risk(way_out(chase)));
    let moves = line.len();
    if chase.is_hopeless() {
        msg!("bugs-start-again")
    } else if let Outlook::Win { .. } = outlook {
        msg!("bugs-wins-in", moves)
    } else if chase.strict {
        msg!("bugs-start-again")
    } else if !line.is_empty() {
        msg!("bugs-stall", moves, bugs = end.bugs.len(), later = survival(end), now = survival(chase))
    } else if way_out(chase) == SAFE_TELEPORT {
        msg!("bugs-safe-teleport-now", cells = &nearest_bugs(chase))
    } else {
        msg!("bugs-teleport-now", cells = &nearest_bugs(chase), now = survival(chase))
    }
}

fn nearest_bugs(chase: &Chase) -> Vec<Pos> {
    let nearest = chase.bugs.iter().map(|bug| bug.at.distance(chase.hero)).min();
    chase.bugs_where(&|bug| Some(bug.at.distance(chase.hero)) == nearest)
}

/// Grades a move by whether a win with no luck was there before it, and is still there after it.
pub async fn judge(chase: &Chase, action: Action, budget: &mut Budget) -> Verdict {
    let verdict = |grade, gave_up_win| Verdict { grade, risk: Some(chase.risk(action)), gave_up_win };
    let Some((next, _)) = chase.after(action) else {
        return match winnable(chase, Effort::Full, budget).await {
            Some(true) => verdict(Grade::NeedlessRisk, true),
            Some(false) => verdict(Grade::ForcedRisk, false),
            None => verdict(Grade::Unknown, false),
        };
    };
    let kept_win = winnable(&next, Effort::Full, budget).await;
    if kept_win == Some(true) {
        return verdict(Grade::Sound, false);
    }
    let had_win = winnable(chase, Effort::Full, budget).await;
    let could_survive = || chase.legal_actions().into_iter().any(|other| chase.risk(other) < 1.0);
    if next.ending == Some(Ending::Caught) && could_survive() {
        return verdict(Grade::Blunder, had_win == Some(true));
    }
    let grade = match (had_win, kept_win) {
        (Some(true), Some(false)) => Grade::Blunder,
        (Some(false), _) => Grade::Sound,
        _ => Grade::Unknown,
    };
    verdict(grade, had_win == Some(true))
}
