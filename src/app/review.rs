//! The review: grades every move by what was known then, and finds the one that cost the game.

use super::session::Session;
use crate::games::game::Game;
use crate::model::action::{Action, Event, Status};
use crate::model::advice::{Advice, Grade, Outlook, Purpose, Verdict};
use crate::model::message::{Message, msg};
use crate::model::work::{Budget, pause};

#[derive(Clone)]
pub struct Review {
    pub verdicts: Vec<Verdict>,
    /// The index of the move that cost a lost game.
    pub misstep: Option<usize>,
    /// The index of the first move after which par was out of reach.
    pub lost_par: Option<usize>,
    /// A win at par with no gamble, or where things are hidden, with every move sound and no wrong flag.
    pub is_flawless: bool,
    /// A dead end counts as lost.
    status: Status,
}

/// One move of a review, explained.
pub struct Comment {
    /// The position before the move.
    pub game: Game,
    pub verdict: Message,
    pub proof: Message,
    /// What the coach would have done instead.
    pub better: Option<Advice>,
}

impl Review {
    pub async fn of(session: &Session) -> Self {
        let budget = &mut { Budget::JOB };
        let (mut verdicts, mut has_wrong_flag) = (Vec::new(), false);
        // From the end, so that the budget runs out on the moves that matter least.
        for (mut game, action) in session.moves_in_reverse() {
            verdicts.push(game.known().judge(action, budget).await);
            has_wrong_flag |= action.is_aimed()
                && matches!(game.play(action).as_deref(), Ok([Event::Flagged { mine: false, .. }, ..]));
            pause().await;
        }
        verdicts.reverse();
        let status =
            if session.game().known().dead_end().is_some() { Status::Lost } else { session.status() };
        let is_refuted = session.game().known().counterexample().is_some();
        let last_fault =
            verdicts.len().checked_sub(1).filter(|&last| verdicts[last].grade.is_fault() || is_refuted);
        let misstep = verdicts.iter().rposition(|verdict| verdict.gave_up_win).or(last_fault);
        let outlook = session.position(0).known().outlook(budget).await;
        let lost_par = match outlook {
            Some(Outlook::Win { par, exact: true }) => lost_par(session, par, budget).await,
            _ => None,
        };
        let is_flawless = status == Status::Won
            && match outlook {
                Some(Outlook::Win { par, .. }) => {
                    verdicts.len() <= par && !session.moves().iter().any(|action| action.is_gamble())
                }
                Some(_) => false,
                None => !has_wrong_flag && verdicts.iter().all(|verdict| verdict.grade == Grade::Sound),
            };
        Self { verdicts, misstep: misstep.filter(|_| status == Status::Lost), lost_par, is_flawless, status }
    }

    /// The move most worth a look. A game with no fault is shown from its start, unless it was lost.
    pub fn highlight(&self) -> usize {
        let first_fault = self.verdicts.iter().position(|verdict| verdict.grade.is_fault());
        match self.status {
            Status::Lost => self.misstep.unwrap_or(self.verdicts.len().saturating_sub(1)),
            _ => first_fault.or(self.lost_par).unwrap_or(0),
        }
    }

    /// The game in a sentence, unless its misstep says it all.
    pub fn summary(&self) -> Option<Message> {
        let tally =
            |test: fn(Grade) -> bool| self.verdicts.iter().filter(|verdict| test(verdict.grade)).count();
        let (faults, is_lost) = (tally(Grade::is_fault), self.status == Status::Lost);
        Some(match self.lost_par {
            _ if self.misstep.is_some() => return None,
            _ if self.verdicts.is_empty() => msg!("review-no-moves"),
            _ if is_lost && tally(|grade| grade == Grade::Unknown) > 0 => msg!("review-ungraded-loss"),
            _ if is_lost => msg!("review-bad-luck"),
            _ if faults > 0 => msg!("review-faults", moves = faults),
            Some(index) => msg!("review-lost-par", number = index + 1),
            None if tally(|grade| grade != Grade::Sound) > 0 => msg!("review-not-certain"),
            None => msg!("review-flawless"),
        })
    }

    /// The summary, and the move that a lost game turned on.
    #[cfg(not(target_arch = "wasm32"))]
    pub async fn report(&self, session: &Session) -> Message {
        if self.status != Status::Lost || self.verdicts.is_empty() {
            return self.summary().into();
        }
        let Comment { verdict, proof, .. } = self.comment(session, self.highlight()).await;
        Message::from(self.summary()).then(verdict).then(proof)
    }

    pub async fn comment(&self, session: &Session, index: usize) -> Comment {
        let (game, played, verdict) = (session.position(index), session.moves()[index], self.verdicts[index]);
        let is_misstep = self.misstep == Some(index);
        let cost_par = self.lost_par == Some(index) && verdict.grade == Grade::Sound;
        let is_faulty = verdict.grade.is_fault() || is_misstep || cost_par;
        let advice = match is_faulty || verdict.grade == Grade::ForcedRisk {
            true => game.advise(&mut { Budget::JOB }).await.ok(),
            false => None,
        };
        let is_better_bet =
            |advice: &Advice| advice.stake.zip(verdict.risk).is_some_and(|(stake, risk)| stake + 1e-9 < risk);
        let mut better = advice.filter(|advice| is_faulty || is_better_bet(advice));
        let label = match verdict.grade {
            _ if is_misstep => msg!("review-the-misstep"),
            _ if cost_par => msg!("review-cost-par"),
            grade => msg!("review-grade", grade = grade.word()),
        };
        let (contrast, preface) =
            match better.as_ref().map(|advice| (advice.goal, advice.purpose, advice.certain)) {
                Some((Some(goal), Purpose::Visit, true)) => (msg!("review-safe-cell", goal), Message::NONE),
                Some((Some(goal), Purpose::Flag, true)) => (msg!("review-flag-could", goal), Message::NONE),
                Some((_, Purpose::Shoot, true)) => (msg!("review-kill-was-there"), Message::NONE),
                Some(_) if is_faulty => (Message::NONE, msg!("review-better")),
                Some(_) => (Message::NONE, msg!("review-better-gamble")),
                None if verdict.grade == Grade::ForcedRisk => (msg!("review-nothing-certain"), Message::NONE),
                None => (Message::NONE, Message::NONE),
            };
        // The way to a safe cell often runs through the very mine that was stepped on.
        let mut reason =
            game.known().warning(played).filter(|_| verdict.risk != Some(0.0)).unwrap_or_default();
        if let Some(advice) = &mut better {
            reason.extend(std::mem::take(&mut advice.reason));
            advice.reason = reason.clone();
        }
        let (number, assessment) = (index + 1, assessment(&game, played, verdict));
        let verdict = match contrast.is_empty() {
            true => msg!("review-move", number, label, assessment),
            false => msg!("review-move-and", number, label, assessment, contrast),
        };
        Comment { game, verdict, proof: preface.then(reason.why()), better }
    }
}

async fn lost_par(session: &Session, par: usize, budget: &mut Budget) -> Option<usize> {
    let mut game = session.position(0);
    for (index, &action) in session.moves().iter().enumerate() {
        game.play(action).ok()?;
        let is_out_of_reach = match game.known().ending() {
            Some(ending) => !ending.is_win() || index >= par,
            None => match game.known().outlook(budget).await? {
                Outlook::Win { par: left, .. } if index + 1 + left <= par => false,
                Outlook::Win { exact: true, .. } | Outlook::NeedsLuck => true,
                _ => return None,
            },
        };
        if is_out_of_reach {
            return Some(index);
        }
    }
    None
}

fn assessment(game: &Game, played: Action, verdict: Verdict) -> Message {
    // With no chart, only the move itself shows which room its passage led to.
    let reached = game.clone().play(played).ok().and_then(|events| match events.first()? {
        Event::Walked(path) | Event::Shot(path) => path.last().copied(),
        _ => None,
    });
    let subject = match (played, reached.or(game.known().scene().target(played))) {
        (Action::Use(tool), _) => tool.noun.into(),
        (Action::Step(_), Some(at)) => msg!("review-step", at),
        (Action::Flag(_), Some(at)) => msg!("review-flag", at),
        (Action::Shoot(..), Some(at)) => msg!("review-shot", at),
        _ => msg!("review-stay"),
    };
    let assessment = match verdict.risk {
        Some(1.0) if verdict.grade == Grade::Sound => msg!("review-all-fatal", subject),
        Some(1.0) => msg!("review-fatal", subject),
        Some(0.0) if verdict.gave_up_win && verdict.grade == Grade::Unknown => {
            msg!("review-left-win", subject)
        }
        Some(0.0) if verdict.gave_up_win => msg!("review-threw-win", subject),
        Some(0.0) => msg!("review-no-risk", subject),
        Some(risk) if game.known().is_strict() => {
            msg!("review-guess", subject, risk = Message::percent(risk))
        }
        Some(risk) => match (2..=12).find(|&one_in| (risk * f64::from(one_in) - 1.0).abs() < 1e-9) {
            Some(odds) => msg!("review-one-in", subject, odds),
            None => msg!("review-risk", subject, risk = Message::percent(risk)),
        },
        None => msg!("review-uncounted", subject),
    };
    if played.is_gamble() && verdict.gave_up_win {
        msg!("review-needless-gamble", assessment)
    } else {
        assessment
    }
}
