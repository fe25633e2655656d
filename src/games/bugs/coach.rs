//! The coach for Bugs: turns a searched line into a move and a sentence.

use super::chase::Chase;
use super::forecast::Forecast;
use super::search::{Effort, Plan, winnable};
use super::settings::{FORGIVING_ROUNDS, SAFE_TELEPORT, TELEPORT};
use crate::model::action::{Action, Ending};
use crate::model::advice::{Advice, Grade, Outlook, Purpose, Reason, Verdict};
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::work::Budget;

pub async fn caution(chase: &Chase, budget: &mut Budget) -> Option<Message> {
    let warns = chase.ending.is_none() && chase.round <= FORGIVING_ROUNDS;
    (warns && winnable(chase, Effort::Full, budget).await == Some(false))
        .then(|| msg!("bugs-win-gone", strict = chase.strict))
}

pub fn advise(chase: &Chase, Plan { outlook, line }: Plan) -> Advice {
    let action = line.first().copied().unwrap_or_else(|| way_out(chase));
    let goal = chase.target(action);
    let forecast = Forecast::along(chase, &line);
    let mut reason = Reason::default();
    match outlook {
        _ if chase.is_hopeless() => reason.add(msg!("bugs-hopeless"), &nearest_bugs(chase)),
        Outlook::NeedsLuck if chase.strict => reason.add(msg!("bugs-strict-no-win"), &[]),
        Outlook::NeedsLuck => reason.add(msg!("bugs-needs-teleport"), &[]),
        Outlook::Unknown => reason.add(msg!("bugs-no-win-in-sight"), &[]),
        Outlook::Win { .. } => {}
    }
    match (action, goal) {
        (Action::Stay, _) => reason.add(msg!("bugs-stay-on", at = chase.hero), &[]),
        (_, Some(to)) => reason.add(msg!("bugs-step-to", order = action.order(), to), &[]),
        _ => {}
    }
    reason.extend(forecast.first_losses);
    let evidence = if reason.evidence().is_empty() { nearest_bugs(chase) } else { Vec::new() };
    reason.add(conclusion(chase, outlook, &line, &forecast.end), &evidence);
    let certain = matches!(outlook, Outlook::Win { .. });
    Advice {
        crashes: forecast.crashes,
        routes: forecast.routes,
        risks: chase.legal_actions().into_iter().map(|action| (action, Some(chase.risk(action)))).collect(),
        outlook: Some(outlook),
        ..Advice::new(action, goal, Purpose::Lure, reason, certain)
    }
}

/// A safe teleport is kept while a plain one risks nothing.
fn way_out(chase: &Chase) -> Action {
    match chase.destination(SAFE_TELEPORT) {
        _ if chase.strict => Action::Stay,
        Ok(_) if chase.risk(TELEPORT) > 0.0 => SAFE_TELEPORT,
        _ => TELEPORT,
    }
}

fn conclusion(chase: &Chase, outlook: Outlook, line: &[Action], end: &Chase) -> Message {
    let survival = |chase: &Chase| Message::percent(1.0 - chase.risk(way_out(chase)));
    let (moves, now) = (line.len(), survival(chase));
    match outlook {
        _ if chase.is_hopeless() => msg!("bugs-start-again"),
        Outlook::Win { .. } => msg!("bugs-wins-in", moves),
        _ if chase.strict => msg!("bugs-start-again"),
        _ if line.is_empty() && way_out(chase) == SAFE_TELEPORT => {
            msg!("bugs-safe-teleport-now", cells = &nearest_bugs(chase))
        }
        _ if line.is_empty() => msg!("bugs-teleport-now", cells = &nearest_bugs(chase), now),
        _ => msg!("bugs-stall", moves, bugs = end.bugs.len(), later = survival(end), now),
    }
}

fn nearest_bugs(chase: &Chase) -> Vec<Pos> {
    let nearest = chase.bugs.iter().map(|bug| bug.at.distance(chase.hero)).min();
    chase.bugs_where(&|bug| Some(bug.at.distance(chase.hero)) == nearest)
}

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
    let avoidable = || chase.legal_actions().into_iter().any(|other| chase.risk(other) < 1.0);
    let grade = match (had_win, kept_win) {
        _ if next.ending == Some(Ending::Caught) && avoidable() => Grade::Blunder,
        (Some(true), Some(false)) => Grade::Blunder,
        (Some(false), _) => Grade::Sound,
        _ => Grade::Unknown,
    };
    verdict(grade, had_win == Some(true))
}
