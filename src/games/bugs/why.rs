//! Where a move leads: to a win, or to the end that every way on from it comes to.

use super::chase::Chase;
use super::search::{self, Effort, Plan};
use super::stretch::{self, Stretch, starts_of};
use super::{proof, scene};
use crate::model::action::{Action, Ending, Refusal};
use crate::model::advice::{Outlook, Reason};
use crate::model::answer::{About, Answer, Finding};
use crate::model::message::{Joint, Message, msg};
use crate::model::proof::Step;
use crate::model::work::{Budget, finish};

pub async fn explain(chase: &Chase, about: About, budget: &mut Budget) -> Result<Answer, Refusal> {
    let action = match about {
        About::Move(action) => action,
        About::Cell(at) => scene::of(chase).move_at(at, false).ok_or(msg!("bugs-ask-a-move"))?,
    };
    chase.destination(action)?;
    let Some((next, _)) = chase.after(action) else {
        let reason =
            Reason::new(msg!("bugs-why-gamble", chance = Message::percent(1.0 - chase.risk(action))), &[]);
        return Ok(Answer { finding: Finding::Loses, reason, line: vec![action], ..Answer::default() });
    };
    let Plan { outlook, line } = match next.ending {
        Some(Ending::Cleared) => Plan { outlook: Outlook::Win { par: 0, exact: true }, line: Vec::new() },
        Some(_) => Plan { outlook: Outlook::NeedsLuck, line: Vec::new() },
        None => search::plan(&next, budget).await,
    };
    let (finding, rest) = match outlook {
        Outlook::Win { .. } => (Finding::Wins, line),
        Outlook::NeedsLuck => (Finding::Loses, best_try(next, Chase::is_hopeless)),
        Outlook::Unknown => (Finding::Unknown, Vec::new()),
    };
    let line = [&[action], &rest[..]].concat();
    let mut reason = match finding {
        Finding::Wins => Reason { steps: proof::of_win(&stretch::along(chase, &line)), ..why_it_wins(&line) },
        Finding::Loses => Reason { steps: refutation(chase, action), ..why_it_loses(chase, &line) },
        _ => Reason::new(msg!("bugs-why-unknown", order = action.order()), &[]),
    };
    let cell = chase.target(action);
    reason.cite(cell.as_slice());
    Ok(Answer { finding, reason, cell, ending: scene::preview(chase, &line), line, ..Answer::default() })
}

/// How a move is caught, or how every way after it fails. The review has its own words, so this has only steps.
pub fn warning(chase: &Chase, action: Action) -> Option<Reason> {
    /// This search takes no pause, so it is kept to a few hundredths of a second.
    const ALLOWANCE: usize = 2_000_000;
    let (next, _) = chase.after(action)?;
    let can_win = finish(search::winnable(&next, Effort::Full, &mut Budget(ALLOWANCE)))?;
    if can_win {
        return None;
    }
    Some(Reason { clauses: Vec::new(), steps: refutation(chase, action) })
}

/// The steps from a move that leaves no win, all the way to a capture or a deadlock.
fn refutation(chase: &Chase, action: Action) -> Vec<Step> {
    let next = Stretch::first(chase, &[action]).end;
    let rest = best_try(next, |_| false);
    proof::of_loss(chase, &[&[action], &rest[..]].concat())
}

/// The moves of a line after its first, in words.
fn later_orders(line: &[Action]) -> Message {
    Message::list(Joint::Commas, line[1..].iter().map(|action| action.order()))
}

fn why_it_wins(line: &[Action]) -> Reason {
    let order = line[0].order();
    let says = if line.len() == 1 {
        msg!("bugs-why-wins-now", order)
    } else {
        msg!("bugs-why-wins", order, moves = line.len(), orders = later_orders(line))
    };
    Reason::new(says, &[])
}

fn why_it_loses(chase: &Chase, line: &[Action]) -> Reason {
    let order = line[0].order();
    let orders = later_orders(line);
    let stretches = stretch::along(chase, line);
    let last = &stretches[stretches.len() - 1];
    let end = &last.end;
    if end.is_hopeless() {
        let how = if line.len() == 1 { Message::NONE } else { msg!("bugs-why-best-try", orders) };
        Reason::new(msg!("bugs-why-loses", order).then(how).then(msg!("bugs-hopeless")), &[])
    } else if end.ending.is_none() {
        let how = msg!("bugs-why-best-try", orders).then(msg!("bugs-why-deadlock"));
        Reason::new(msg!("bugs-why-loses", order).then(how), &[])
    } else if line.len() == 1 {
        let bugs = starts_of(&last.captors());
        Reason::new(msg!("bugs-why-caught", order, bugs = &bugs, at = end.hero), &bugs)
    } else {
        let how = msg!("bugs-why-best-try", orders).then(msg!("bugs-why-cornered", at = end.hero));
        Reason::new(msg!("bugs-why-loses", order).then(how), &[])
    }
}

/// Always leaves the fewest bugs, until the hero is caught, or a position recurs or `is_far_enough`.
fn best_try(mut chase: Chase, is_far_enough: fn(&Chase) -> bool) -> Vec<Action> {
    let mut line = Vec::new();
    let mut seen = Vec::new();
    while chase.ending.is_none() && !is_far_enough(&chase) && !seen.contains(&chase) {
        seen.push(chase.clone());
        let tries =
            chase.legal_actions().into_iter().filter_map(|action| Some((action, chase.after(action)?.0)));
        let rank = |(action, next): &(Action, Chase)| {
            (next.ending.is_some(), next.bugs.len(), *action != Action::Stay)
        };
        let Some((action, next)) = tries.min_by_key(rank) else { break };
        line.push(action);
        chase = next;
    }
    line
}
