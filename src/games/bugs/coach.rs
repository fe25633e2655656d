//! The coach for Bugs: turns a searched line into a move and a sentence.

use super::rules::Chase;
use super::search::{self, Effort, Plan};
use crate::action::{Action, Ending, Event};
use crate::advice::{Advice, Grade, Outlook, Reason, Verdict};
use crate::grid::{Grid, Pos};
use crate::words::{agree, count, list, percent};

impl Chase {
    pub const HOPELESS: &str = "One bug, no rubble and no spray: this round can never be won.";

    /// The share of landing cells that a bug would reach.
    pub fn teleport_risk(&self) -> f64 {
        let mut reached = Grid::new(self.size, false);
        for &bug in &self.bugs {
            self.size.neighbours(bug).for_each(|at| reached[at] = true);
        }
        let landings = self.landings();
        landings.iter().filter(|&&at| reached[at]).count() as f64 / landings.len() as f64
    }

    /// Whether a win with no teleport exists, or `None` past the search budget.
    pub fn winnable(&self) -> Option<bool> {
        search::winnable(self, Effort::Full)
    }

    pub fn outlook(&self) -> Outlook {
        search::plan(self).outlook
    }

    fn risk(&self, action: Action) -> f64 {
        match (action, self.destination(action)) {
            (Action::Teleport, _) => self.teleport_risk(),
            (Action::Step(_) | Action::Stay, Ok(to)) if self.threatens(to) => 1.0,
            _ => 0.0,
        }
    }
}

pub fn advise(chase: &Chase) -> Advice {
    let Plan { outlook, line } = search::plan(chase);
    let action = line.first().copied().unwrap_or(Action::Teleport);
    let goal = chase.destination(action).ok().filter(|_| matches!(action, Action::Step(_) | Action::Stay));
    let forecast = Forecast::along(chase, &line);
    let mut reason = Reason::default();
    match outlook {
        _ if chase.is_hopeless() => reason.add(Chase::HOPELESS, &chase.bugs),
        Outlook::NeedsLuck => reason.add("Every way to win from here needs a teleport.", &[]),
        Outlook::Unknown => reason.add("No win without a teleport is in sight.", &[]),
        Outlook::Win { .. } => {}
    }
    match (action, goal) {
        (Action::Stay, _) => reason.add(&format!("Stay on {}.", chase.hero), &[]),
        (_, Some(to)) => reason.add(&format!("{} to {to}.", action.phrase()), &[]),
        _ => {}
    }
    reason.add(&forecast.first_losses.why, &forecast.first_losses.evidence);
    if reason.evidence.is_empty() {
        reason.cite(&nearest_bugs(chase));
    }
    reason.add(&conclusion(chase, outlook, &line, &forecast.end), &[]);
    let certain = matches!(outlook, Outlook::Win { .. });
    Advice {
        crashes: forecast.crashes,
        risks: chase.legal_actions().into_iter().map(|action| (action, Some(chase.risk(action)))).collect(),
        outlook: Some(outlook),
        ..Advice::new(action, goal, reason, certain)
    }
}

fn conclusion(chase: &Chase, outlook: Outlook, line: &[Action], end: &Chase) -> String {
    let survival = |chase: &Chase| percent(1.0 - chase.teleport_risk());
    let moves = count(line.len(), "move");
    match outlook {
        _ if chase.is_hopeless() => "Or undo, or start again.".to_owned(),
        Outlook::Win { par: 1, .. } => "That wins the round.".to_owned(),
        Outlook::Win { .. } => format!("This way you win in {moves}."),
        _ if line.is_empty() => format!(
            "Teleport away from {}: you survive it {} of the time, and stalling gains nothing.",
            list(&nearest_bugs(chase)),
            survival(chase)
        ),
        _ => format!(
            "Stall for {moves} and teleport with {} left: you survive that {} of the time, against {} now.",
            count(end.bugs.len(), "bug"),
            survival(end),
            survival(chase)
        ),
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
            if forecast.first_losses.why.is_empty() {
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
        let when = if turn == 0 { String::new() } else { format!(" in {}", count(turn + 1, "move")) };
        let mut told = 0;
        for event in events {
            let (Event::Crashed { at, .. } | Event::Sprayed { at, .. }) = *event else { continue };
            let landing = chase.bugs.iter().zip(places).filter(|(_, place)| **place == at);
            let bugs: Vec<Pos> = landing.map(|(&bug, _)| bug).collect();
            let who = format!("{} at {}", agree(bugs.len(), "bug", "bugs"), list(&bugs));
            let sentence = match event {
                Event::Sprayed { .. } if turn == 0 => format!("Spray the {who}."),
                Event::Sprayed { .. } => format!("That draws the {who} close enough to spray{when}."),
                _ if chase.rubble[at] => format!("The {who} will hit the rubble at {at}{when}."),
                _ => format!("The {who} will crash at {at}{when}."),
            };
            if matches!(event, Event::Crashed { .. }) {
                self.crashes.push(at);
            }
            if told < MOST_TOLD {
                self.first_losses.add(&sentence, &bugs);
                told += 1;
            }
        }
    }
}

pub fn judge(chase: &Chase, action: Action) -> Verdict {
    let risk = chase.risk(action);
    let verdict = |grade, gave_up_win| Verdict { grade, risk: Some(risk), gave_up_win };
    let Some((next, _)) = chase.after(action) else {
        return match chase.winnable() {
            Some(true) => verdict(Grade::NeedlessRisk, true),
            Some(false) => verdict(Grade::ForcedRisk, false),
            None => verdict(Grade::Unknown, false),
        };
    };
    let kept_win = next.winnable();
    if kept_win == Some(true) {
        return verdict(Grade::Sound, false);
    }
    let had_win = chase.winnable();
    let avoidable = || chase.legal_actions().into_iter().any(|other| chase.risk(other) < 1.0);
    let grade = match (had_win, kept_win) {
        _ if next.ending == Some(Ending::Caught) && avoidable() => Grade::Blunder,
        (Some(true), Some(false)) => Grade::Blunder,
        (Some(false), _) => Grade::Sound,
        _ => Grade::Unknown,
    };
    verdict(grade, had_win == Some(true))
}
