//! Whether an answer to a puzzle is right, and why.

use crate::games::game::Game;
use crate::model::action::{Action, Event, Refusal};
use crate::model::advice::{Grade, Purpose, Reason};
use crate::model::answer::{About, Answer, Finding};
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::puzzle::Pick;
use crate::model::work::Budget;

pub enum Judgement {
    /// The moves are made, and the puzzle goes on.
    OnTheWay {
        moves: Vec<Action>,
        remark: Message,
    },
    SolvedByMoves {
        moves: Vec<Action>,
        reason: Reason,
    },
    SolvedByCell(Answer),
    Wrong(Answer),
}

async fn explain(game: &Game, about: About) -> Result<Answer, Refusal> {
    game.explain(about, &mut { Budget::JOB }).await
}

pub async fn picked_cell(game: Game, pick: Pick, at: Pos) -> Result<Judgement, Refusal> {
    let answer = match pick.reason_for(at) {
        Some(reason) => Answer::about(at, Finding::Unknown, reason),
        None => explain(&game, About::Cell(at)).await?,
    };
    if !pick.answers.contains(&at) {
        return Ok(Judgement::Wrong(answer));
    }
    let finding = match pick.ask {
        "safe" | "hatch" => Finding::Safe,
        "wumpus" | "pit" => Finding::Deadly,
        _ => Finding::Unknown,
    };
    Ok(Judgement::SolvedByCell(Answer { finding, counterexample: pick.found, ..answer }))
}

/// `start` is the puzzle's first position, and `line` what is left of the one shortest win.
pub async fn against_line(
    start: Game,
    game: Game,
    action: Action,
    line: Vec<Action>,
) -> Result<Judgement, Refusal> {
    if line == [action] {
        let steps = start.advise(&mut { Budget::JOB }).await?.reason.steps;
        return Ok(Judgement::SolvedByMoves { moves: line, reason: Reason { steps, ..Reason::default() } });
    }
    if line.first() == Some(&action) {
        return Ok(Judgement::OnTheWay { moves: vec![action], remark: msg!("quiz-go-on") });
    }
    let mut answer = explain(&game, About::Move(action)).await?;
    // The proof of a slower win would read as praise.
    if answer.finding == Finding::Wins {
        let reason = Reason::new(msg!("quiz-too-slow", slower = answer.line.len(), moves = line.len()), &[]);
        answer = Answer { reason, ..Answer::default() };
    }
    Ok(Judgement::Wrong(answer))
}

/// Walking over known ground settles nothing. The first sure move that does more solves the puzzle.
pub async fn as_way_on(mut game: Game, moves: Vec<Action>) -> Result<Judgement, Refusal> {
    for (index, &action) in moves.iter().enumerate() {
        if let Action::Flag(_) = action {
            return flag(&game, action).await;
        }
        if let Some(answer) = fault_in(&game, action).await? {
            return Ok(Judgement::Wrong(answer));
        }
        let before = game.clone();
        let events = game.play(action)?;
        if events.iter().any(|event| !matches!(event, Event::Walked(_) | Event::Waved(_))) {
            let reason = why_sure(&before, action).await?;
            return Ok(Judgement::SolvedByMoves { moves: moves[..=index].to_vec(), reason });
        }
    }
    Ok(Judgement::OnTheWay { moves, remark: msg!("quiz-nothing-new") })
}

/// A flag risks nothing, so it counts only on a proved mine, or where nothing else is sure.
async fn flag(game: &Game, action: Action) -> Result<Judgement, Refusal> {
    let at = game.known().scene().target(action).ok_or(msg!("quiz-no-flag"))?;
    if game.advise(&mut { Budget::JOB }).await?.purpose == Purpose::Flag {
        return Ok(Judgement::SolvedByMoves {
            moves: vec![action],
            reason: Reason::new(msg!("quiz-flag-was-sure"), &[]),
        });
    }
    if explain(game, About::Cell(at)).await?.finding == Finding::Deadly {
        return Ok(Judgement::OnTheWay { moves: vec![action], remark: msg!("quiz-right-flag") });
    }
    Err(msg!("quiz-no-flag"))
}

async fn fault_in(game: &Game, action: Action) -> Result<Option<Answer>, Refusal> {
    let verdict = game.known().judge(action, &mut { Budget::JOB }).await;
    let is_risky = action.is_gamble() || verdict.risk.is_some_and(|risk| risk > 0.0);
    let gave_up_win = verdict.gave_up_win && verdict.grade != Grade::Unknown;
    if !is_risky && !gave_up_win && !verdict.grade.is_fault() {
        return Ok(None);
    }
    let mut answer = explain(game, About::Move(action)).await?;
    if let (Action::Shoot(..), Some(risk)) = (action, verdict.risk) {
        answer.reason = Reason::new(msg!("quiz-may-miss", risk = Message::percent(risk)), &[]);
    }
    Ok(Some(answer))
}

async fn why_sure(game: &Game, action: Action) -> Result<Reason, Refusal> {
    if !action.is_aimed() {
        return Ok(explain(game, About::Move(action)).await?.reason);
    }
    // A sure shot is what the coach advises. Its order has been carried out, so that is left unsaid.
    let mut reason = game.advise(&mut { Budget::JOB }).await?.reason;
    reason.clauses.retain(|clause| !clause.is_order);
    Ok(reason)
}
