//! What the `hint` and `why` commands print.

use crate::model::advice::{Advice, Reason};
use crate::model::answer::Answer;
use crate::model::message::{Joint, Message, msg};

pub fn hint(advice: &Advice) -> Message {
    let mut risks = Vec::new();
    for (action, risk) in &advice.risks {
        let risk = risk.map_or(msg!("terminal-unknown"), Message::percent);
        risks.push(Message::from(action.to_string()).then(risk));
    }
    msg!(
        "terminal-hint",
        why = argument(&advice.reason),
        word = advice.action.to_string(),
        cells = &advice.reason.evidence(),
        risks = Message::list(Joint::Commas, risks)
    )
}

pub fn why(answer: &Answer) -> Message {
    let joint = if answer.reason.steps.is_empty() { Joint::Spaces } else { Joint::Lines };
    Message::list(joint, [answer.headline(), argument(&answer.reason)])
}

/// The steps, a line each, and then any directions. A reason with no steps is a paragraph.
fn argument(reason: &Reason) -> Message {
    if reason.steps.is_empty() {
        return reason.why();
    }
    let mut lines = Vec::new();
    for (index, step) in reason.steps.iter().enumerate() {
        let technique = step.technique.name();
        lines.push(msg!("terminal-step", number = index + 1, technique, spoken = &step.spoken));
    }
    let directions = reason.clauses.iter().filter(|clause| clause.is_order);
    lines.extend(directions.map(|clause| clause.says.clone()));
    Message::list(Joint::Lines, lines)
}
