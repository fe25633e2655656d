//! The review: grades every move by what was known then, and finds the one that cost the game.
//!
//! The game is replayed, and the coach judges each move from the position before it. The coach sees
//! only what the player saw, so hindsight and luck play no part in a grade. The misstep of a lost game
//! is the last move that let a certain win go. Failing that it is the final move, if that was a fault
//! or a guess in a Strict game. All the moves share one budget, and those that it does not stretch to
//! are graded unknown.

use super::session::Session;
use crate::games::game::Game;
use crate::model::action::{Action, Event, Status};
use crate::model::advice::{Advice, Grade, Outlook, Purpose, Reason, Verdict};
use crate::model::message::{Message, msg};
use crate::model::proof::{self, Step, Technique};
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
    /// Its only fault is that it cost par.
    pub is_only_slow: bool,
    /// Why the move was deadly or lost the win, and then the proof of the better move.
    pub steps: Vec<Step>,
    /// For a misstep or any other fault, the hardest technique of the proof that it missed.
    pub missed: Option<&'static Technique>,
}

impl Review {
    pub async fn of(session: &Session) -> Self {
        let budget = &mut { Budget::JOB };
        let mut verdicts = Vec::new();
        let mut has_wrong_flag = false;
        // From the end, so that the budget runs out on the moves that matter least.
        for (game, action) in session.moves_in_reverse() {
            verdicts.push(game.known().judge(action, budget).await);
            has_wrong_flag |= is_wrong_flag(game, action);
            pause().await;
        }
        verdicts.reverse();
        let status =
            if session.game().known().dead_end().is_some() { Status::Lost } else { session.status() };
        let misstep = if status == Status::Lost { misstep(session, &verdicts) } else { None };
        let outlook = session.position(0).known().outlook(budget).await;
        let lost_par = match outlook {
            Some(Outlook::Win { par, exact: true }) => lost_par(session, par, budget).await,
            _ => None,
        };
        let is_perfect = match outlook {
            Some(Outlook::Win { par, .. }) => {
                verdicts.len() <= par && !session.moves().iter().any(|action| action.is_gamble())
            }
            Some(_) => false,
            None => !has_wrong_flag && verdicts.iter().all(|verdict| verdict.grade == Grade::Sound),
        };
        let is_flawless = status == Status::Won && is_perfect;
        Self { verdicts, misstep, lost_par, is_flawless, status }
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
        if self.misstep.is_some() {
            return None;
        }
        let tally =
            |test: fn(Grade) -> bool| self.verdicts.iter().filter(|verdict| test(verdict.grade)).count();
        let faults = tally(Grade::is_fault);
        let is_lost = self.status == Status::Lost;
        let summary = if self.verdicts.is_empty() {
            msg!("review-no-moves")
        } else if is_lost && tally(|grade| grade == Grade::Unknown) > 0 {
            msg!("review-ungraded-loss")
        } else if is_lost {
            msg!("review-bad-luck")
        } else if faults > 0 {
            msg!("review-faults", moves = faults)
        } else if let Some(index) = self.lost_par {
            msg!("review-lost-par", number = index + 1)
        } else if tally(|grade| grade != Grade::Sound) > 0 {
            msg!("review-not-certain")
        } else {
            msg!("review-flawless")
        };
        Some(summary)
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
        let game = session.position(index);
        let played = session.moves()[index];
        let verdict = self.verdicts[index];
        let is_misstep = self.misstep == Some(index);
        let cost_par = self.lost_par == Some(index) && verdict.grade == Grade::Sound;
        let is_faulty = verdict.grade.is_fault() || is_misstep || cost_par;
        let mut better = better_move(&game, verdict, is_faulty).await;
        let label = if is_misstep {
            msg!("review-the-misstep")
        } else if cost_par {
            msg!("review-cost-par")
        } else {
            msg!("review-grade", grade = verdict.grade.word())
        };

        let contrast = contrast(better.as_ref(), verdict);
        // The coach's reason needs no introduction where the contrast has named its move.
        let preface = if better.is_none() || !contrast.is_empty() {
            Message::NONE
        } else if is_faulty {
            msg!("review-better")
        } else {
            msg!("review-better-gamble")
        };

        // The way to a safe cell often runs through the very mine that was stepped on.
        let was_harmless = verdict.risk == Some(0.0) && verdict.grade != Grade::Blunder;
        let warning = if was_harmless { None } else { game.known().warning(played) };
        let mut reason = warning.unwrap_or_default();
        let missed = if is_misstep || verdict.grade.is_fault() {
            proof::hardest(missed_proof(&reason, better.as_ref()), session.spec().techniques)
        } else {
            None
        };
        if let Some(advice) = &mut better {
            reason.extend(advice.reason.clone());
            advice.reason.clauses = reason.clauses.clone();
        }

        let number = index + 1;
        let is_only_slow = cost_par && !is_misstep;
        let quicker = better.as_ref().and_then(quicker_win).filter(|_| is_only_slow);
        // The quicker win names the better move, so its proof needs no introduction.
        let preface = if quicker.is_some() { Message::NONE } else { preface };
        let assessment = || assessment(&game, played, verdict);
        let verdict = match quicker {
            Some(quicker) => msg!("review-slow", number).then(quicker),
            None if contrast.is_empty() => msg!("review-move", number, label, assessment = assessment()),
            None => msg!("review-move-and", number, label, assessment = assessment(), contrast),
        };
        Comment {
            is_only_slow,
            game,
            verdict,
            proof: preface.then(reason.why()),
            better,
            steps: reason.steps,
            missed,
        }
    }
}

fn quicker_win(advice: &Advice) -> Option<Message> {
    let Outlook::Win { par, .. } = advice.outlook? else { return None };
    Some(msg!("review-quicker", order = advice.action.order(), moves = par))
}

/// The proof that the move was deadly, where that could be deduced, or else the proof of the better move.
fn missed_proof<'a>(warning: &'a Reason, better: Option<&'a Advice>) -> &'a [Step] {
    if warning.steps.iter().any(|step| !step.finds.is_empty()) {
        return &warning.steps;
    }
    better.map_or(&[], |advice| &advice.reason.steps)
}

fn is_wrong_flag(mut game: Game, action: Action) -> bool {
    action.is_aimed() && matches!(game.play(action).as_deref(), Ok([Event::Flagged { mine: false, .. }, ..]))
}

/// The index of the move that cost a lost game, unless it was lost to luck.
fn misstep(session: &Session, verdicts: &[Verdict]) -> Option<usize> {
    if let Some(index) = verdicts.iter().rposition(|verdict| verdict.gave_up_win) {
        return Some(index);
    }
    let last = verdicts.len().checked_sub(1)?;
    let was_strict_guess = session.game().known().counterexample().is_some();
    (verdicts[last].grade.is_fault() || was_strict_guess).then_some(last)
}

/// What the coach would have done instead of a faulty move, or of a gamble that was not the best one.
async fn better_move(game: &Game, verdict: Verdict, is_faulty: bool) -> Option<Advice> {
    if !is_faulty && verdict.grade != Grade::ForcedRisk {
        return None;
    }
    let advice = game.advise(&mut { Budget::JOB }).await.ok()?;
    let is_better_bet = advice.stake.zip(verdict.risk).is_some_and(|(stake, risk)| stake + 1e-9 < risk);
    (is_faulty || is_better_bet).then_some(advice)
}

/// The certain move that there was instead, or that there was none.
fn contrast(better: Option<&Advice>, verdict: Verdict) -> Message {
    match better {
        Some(advice) if advice.certain => match (advice.purpose, advice.goal) {
            (Purpose::Visit, Some(goal)) => msg!("review-safe-cell", goal),
            (Purpose::Flag, Some(goal)) => msg!("review-flag-could", goal),
            (Purpose::Dig, Some(goal)) => msg!("review-hatch-was-sure", goal),
            (Purpose::Shoot, _) => msg!("review-kill-was-there"),
            _ => Message::NONE,
        },
        None if verdict.grade == Grade::ForcedRisk => msg!("review-nothing-certain"),
        _ => Message::NONE,
    }
}

/// The index of the first move after which no win in `par` moves was left, where that can be proved.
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

/// A move in words: "the step to C4".
fn subject(game: &Game, played: Action) -> Message {
    // With no chart, only the move itself shows which room its passage led to.
    let reached = game.clone().play(played).ok().and_then(|events| match events.first()? {
        Event::Walked(path) | Event::Shot(path) => path.last().copied(),
        _ => None,
    });
    match (played, reached.or(game.known().scene().target(played))) {
        (Action::Use(tool), _) => tool.noun.into(),
        (Action::Step(_), Some(at)) => msg!("review-step", at),
        (Action::Flag(_), Some(at)) => msg!("review-flag", at),
        (Action::Shoot(..), Some(at)) => msg!("review-shot", at),
        _ => msg!("review-stay"),
    }
}

/// What a move risked, in words.
fn assessment(game: &Game, played: Action, verdict: Verdict) -> Message {
    let subject = subject(game, played);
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
