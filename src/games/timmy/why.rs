//! Whether a cell is safe, a mine or neither for sure, and why.

use super::coach::Coach;
use super::deduce::Fact;
use super::settings::DIG;
use super::survey::{Cell, Survey};
use super::{hatch, scene};
use crate::model::action::Refusal;
use crate::model::advice::Reason;
use crate::model::answer::{About, Answer, Finding};
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::work::Budget;

pub async fn explain(survey: &Survey, about: About, budget: &mut Budget) -> Result<Answer, Refusal> {
    let at = match about {
        About::Cell(at) => at,
        About::Move(DIG) => return explain_dig(survey, budget).await,
        About::Move(action) => survey.target(action)?,
    };
    let seen = |finding, says| Ok(Answer::about(at, finding, Reason::new(says, &[at])));
    match survey.cells[at] {
        Cell::Safe { .. } => return seen(Finding::Safe, msg!("timmy-why-known", at)),
        Cell::Flagged => return seen(Finding::Deadly, msg!("timmy-why-flagged", at)),
        Cell::Friend => return seen(Finding::Safe, msg!("timmy-to-friend", at)),
        Cell::Signpost => return seen(Finding::Safe, msg!("timmy-to-signpost", at)),
        Cell::Unknown => {}
    }
    let coach = Coach::new(survey, budget).await;
    let Some(risk) = coach.risk(at) else {
        return seen(Finding::Unknown, msg!("timmy-odds-unknown", goal = at));
    };
    if let Some(reason) = coach.prove(at, budget).await {
        let finding = if risk == 0.0 { Finding::Safe } else { Finding::Deadly };
        return Ok(Answer::about(at, finding, reason));
    }
    let Some(layout) = hatch::layout_with(survey, at, Fact::Mine, budget).await else {
        return seen(Finding::Unknown, msg!("timmy-odds-unknown", goal = at));
    };
    let near: Vec<Pos> = layout
        .mines
        .iter()
        .copied()
        .filter(|&mine| mine.distance(at) <= 2 && survey.cells[mine] == Cell::Unknown)
        .collect();
    let numbers = survey.size.select(&|cell| cell.distance(at) == 1 && survey.cells[cell].number().is_some());
    let reason =
        Reason::new(msg!("timmy-why-unproved", at, risk = Message::percent(risk), mines = &near), &numbers);
    Ok(Answer {
        risk: Some(risk),
        counterexample: scene::ghosts(&layout),
        ..Answer::about(at, Finding::Unproved, reason)
    })
}

async fn explain_dig(survey: &Survey, budget: &mut Budget) -> Result<Answer, Refusal> {
    let at = survey.target(DIG)?;
    let coach = Coach::new(survey, budget).await;
    if coach.hatch() == Some(at) {
        return Ok(Answer::about(at, Finding::Safe, coach.prove_hatch(at, budget).await));
    }
    // A dig that fails leaves its cell as safe to stand on as it was, so these answers are about no cell.
    if let Some(reason) = off_ring(survey, at) {
        return Ok(Answer { finding: Finding::Deadly, reason, line: vec![DIG], ..Answer::default() });
    }
    let layout = hatch::layout_with_hatch_elsewhere(survey, budget).await;
    let (Some(risk), Some(layout)) = (coach.risk_of_digging(at), layout) else {
        return Ok(Answer {
            reason: Reason::new(msg!("timmy-odds-unknown", goal = at), &[]),
            ..Answer::default()
        });
    };
    let says =
        msg!("timmy-why-dig-unproved", risk = Message::percent(risk), site = layout.hatch.unwrap_or(at));
    Ok(Answer {
        finding: Finding::Unproved,
        reason: Reason::new(says, &[]),
        risk: Some(risk),
        counterexample: scene::ghosts(&layout),
        ..Answer::default()
    })
}

/// Why the hatch is not on a cell, if a signpost says so.
pub fn off_ring(survey: &Survey, at: Pos) -> Option<Reason> {
    let sign = survey.signs.iter().find(|sign| !sign.allows(at))?;
    let says =
        msg!("timmy-off-ring", post = sign.at, steps = sign.distance?, at, actual = sign.at.distance(at));
    Some(Reason::new(says, &[sign.at]))
}
