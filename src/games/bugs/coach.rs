//! The coach for Bugs: turns a searched line into a move and a sentence.

use super::rules::Chase;
use super::search::{Effort, Plan, winnable};
use super::settings::{FORGIVING_ROUNDS, TELEPORT};
use crate::model::action::{Action, Ending, Event};
use crate::model::advice::{Advice, Grade, Outlook, Purpose, Reason, Verdict};
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::work::Budget;

fn risk(chase: &Chase, action: Action) -> f64 {
    match chase.target(action) {
        _ if action == TELEPORT => chase.teleport_risk(),
        Some(to) if chase.threatens(to) => 1.0,
        _ => 0.0,
    }
}

pub async fn caution(chase: &Chase, budget: &mut Budget) -> Option<Message> {
    let warns = chase.ending.is_none() && chase.round <= FORGIVING_ROUNDS;
    (warns && winnable(chase, Effort::Full, budget).await == Some(false))
        .then(|| msg!("bugs-win-gone", strict = chase.strict))
}

pub fn advise(chase: &Chase, Plan { outlook, line }: Plan) -> Advice {
    let action = line.first().copied().unwrap_or(if chase.strict { Action::Stay } else { TELEPORT });
    let goal = chase.target(action);
    let forecast = Forecast::along(chase, &line);
    let mut reason = Reason::default();
    match outlook {
        _ if chase.is_hopeless() => reason.add(msg!("bugs-hopeless"), &chase.bugs),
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
        risks: chase.legal_actions().into_iter().map(|action| (action, Some(risk(chase, action)))).collect(),
        outlook: Some(outlook),
        ..Advice::new(action, goal, Purpose::Lure, reason, certain)
    }
}

fn conclusion(chase: &Chase, outlook: Outlook, line: &[Action], end: &Chase) -> Message {
    let survival = |chase: &Chase| Message::percent(1.0 - chase.teleport_risk());
    let (moves, now) = (line.len(), survival(chase));
    match outlook {
        _ if chase.is_hopeless() => msg!("bugs-start-again"),
        Outlook::Win { .. } => msg!("bugs-wins-in", moves),
        _ if chase.strict => msg!("bugs-start-again"),
        _ if line.is_empty() => msg!("bugs-teleport-now", cells = &nearest_bugs(chase), now),
        _ => msg!("bugs-stall", moves, bugs = end.bugs.len(), later = survival(end), now),
    }
}

fn nearest_bugs(chase: &Chase) -> Vec<Pos> {
    let nearest = chase.bugs.iter().map(|bug| bug.distance(chase.hero)).min();
    chase.bugs.iter().copied().filter(|bug| Some(bug.distance(chase.hero)) == nearest).collect()
}

/// What a line will do to the bugs.
struct Forecast {
    /// The first bugs to go, named by where they stand now.
    first_losses: Reason,
    crashes: Vec<Pos>,
    end: Chase,
}

impl Forecast {
    fn along(chase: &Chase, line: &[Action]) -> Self {
        let mut forecast = Self { first_losses: Reason::default(), crashes: Vec::new(), end: chase.clone() };
        let mut places = chase.bugs.clone();
        for (turn, &action) in line.iter().enumerate() {
            let Some((next, events)) = forecast.end.after(action) else { break };
            if forecast.first_losses.clauses.is_empty() {
                places.iter_mut().for_each(|place| *place = place.toward(next.hero));
                forecast.note_losses(chase, &places, &events, turn);
            }
            forecast.end = next;
        }
        forecast
    }

    /// `places` says where each of the bugs of `chase` lands on this turn of the line.
    fn note_losses(&mut self, chase: &Chase, places: &[Pos], events: &[Event], turn: usize) {
        const MOST_TOLD: usize = 2;
        let moves = turn + 1;
        let mut told = 0;
        for event in events {
            let (Event::Crashed { at, .. } | Event::Sprayed { at, .. }) = *event else { continue };
            let landing = chase.bugs.iter().zip(places).filter(|(_, place)| **place == at);
            let bugs: Vec<Pos> = landing.map(|(&bug, _)| bug).collect();
            let sentence = match event {
                Event::Sprayed { .. } if turn == 0 => msg!("bugs-spray-now", bugs = &bugs),
                Event::Sprayed { .. } => msg!("bugs-spray-later", bugs = &bugs, moves),
                _ if chase.rubble[at] => msg!("bugs-will-hit-rubble", bugs = &bugs, at, moves),
                _ => msg!("bugs-will-crash", bugs = &bugs, at, moves),
            };
            if matches!(event, Event::Crashed { .. }) {
                self.crashes.push(at);
            }
            if told < MOST_TOLD {
                self.first_losses.add(sentence, &bugs);
                told += 1;
            }
        }
    }
}

pub async fn judge(chase: &Chase, action: Action, budget: &mut Budget) -> Verdict {
    let verdict = |grade, gave_up_win| Verdict { grade, risk: Some(risk(chase, action)), gave_up_win };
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
    let avoidable = || chase.legal_actions().into_iter().any(|other| risk(chase, other) < 1.0);
    let grade = match (had_win, kept_win) {
        _ if next.ending == Some(Ending::Caught) && avoidable() => Grade::Blunder,
        (Some(true), Some(false)) => Grade::Blunder,
        (Some(false), _) => Grade::Sound,
        _ => Grade::Unknown,
    };
    verdict(grade, had_win == Some(true))
}
