//! Where a move leads: to a win, or to the end that every way on from it comes to.

use super::chase::Chase;
use super::forecast::Forecast;
use super::scene;
use super::search::{self, Plan};
use crate::model::action::{Action, Ending, Refusal};
use crate::model::advice::{Outlook, Reason};
use crate::model::answer::{About, Answer, Finding};
use crate::model::message::{Joint, Message, msg};
use crate::model::work::Budget;

pub async fn explain(chase: &Chase, about: About, budget: &mut Budget) -> Result<Answer, Refusal> {
    let action = match about {
        About::Move(action) => action,
        About::Cell(at) => scene::of(chase).move_at(at, false).ok_or(msg!("bugs-ask-a-move"))?,
    };
    chase.destination(action)?;
    let (order, cell) = (action.order(), chase.target(action));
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
        Outlook::NeedsLuck => (Finding::Loses, best_try(next)),
        Outlook::Unknown => (Finding::Unknown, Vec::new()),
    };
    let (line, orders) = (
        [&[action], &rest[..]].concat(),
        Message::list(Joint::Commas, rest.iter().map(|action| action.order())),
    );
    let end =
        line.iter().fold(chase.clone(), |chase, &action| chase.after(action).map_or(chase, |(next, _)| next));
    let (says, culprits) = match finding {
        Finding::Wins if rest.is_empty() => (msg!("bugs-why-wins-now", order), Vec::new()),
        Finding::Wins => (msg!("bugs-why-wins", order, moves = line.len(), orders), Vec::new()),
        Finding::Unknown => (msg!("bugs-why-unknown", order), Vec::new()),
        _ if end.is_hopeless() => {
            let how = (!rest.is_empty()).then(|| msg!("bugs-why-best-try", orders));
            (msg!("bugs-why-loses", order).then(how).then(msg!("bugs-hopeless")), Vec::new())
        }
        _ if rest.is_empty() => {
            let bugs = Forecast::along(chase, &line).captors();
            (msg!("bugs-why-caught", order, bugs = &bugs, at = end.hero), bugs)
        }
        _ => {
            let how = msg!("bugs-why-best-try", orders).then(msg!("bugs-why-cornered", at = end.hero));
            (msg!("bugs-why-loses", order).then(how), Vec::new())
        }
    };
    let mut reason = Reason::new(says, &culprits);
    reason.cite(cell.as_slice());
    Ok(Answer { finding, reason, cell, ending: scene::preview(chase, &line), line, ..Answer::default() })
}

/// Always leaves the fewest bugs, until the hero is caught or the last bug can never be.
fn best_try(mut chase: Chase) -> Vec<Action> {
    let mut line = Vec::new();
    while chase.ending.is_none() && !chase.is_hopeless() {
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
