//! Whether a cell is safe, a mine or neither for sure, and why.

use super::coach::Coach;
use super::deduce::{Deductions, Fact};
use super::survey::{Cell, Survey};
use super::{count, scene};
use crate::model::action::Refusal;
use crate::model::advice::Reason;
use crate::model::answer::{About, Answer, Finding};
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::work::Budget;

pub async fn explain(survey: &Survey, about: About, budget: &mut Budget) -> Result<Answer, Refusal> {
    let at = match about {
        About::Cell(at) => at,
        About::Move(action) => survey.target(action)?,
    };
    let seen = |finding, says| Ok(Answer::about(at, finding, Reason::new(says, &[at])));
    match survey.cells[at] {
        Cell::Safe { .. } => return seen(Finding::Safe, msg!("timmy-why-known", at)),
        Cell::Flagged => return seen(Finding::Deadly, msg!("timmy-why-flagged", at)),
        Cell::Friend => return seen(Finding::Safe, msg!("timmy-to-friend", at)),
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
    let Some(mines) = count::layout_with(Deductions::complete(survey), at, Fact::Mine, budget).await else {
        return seen(Finding::Unknown, msg!("timmy-odds-unknown", goal = at));
    };
    let near: Vec<Pos> = mines
        .iter()
        .copied()
        .filter(|&mine| mine.distance(at) <= 2 && survey.cells[mine] == Cell::Unknown)
        .collect();
    let numbers = survey.size.select(&|cell| cell.distance(at) == 1 && survey.cells[cell].number().is_some());
    let reason =
        Reason::new(msg!("timmy-why-unproved", at, risk = Message::percent(risk), mines = &near), &numbers);
    Ok(Answer {
        risk: Some(risk),
        counterexample: scene::ghosts(&mines),
        ..Answer::about(at, Finding::Unproved, reason)
    })
}
