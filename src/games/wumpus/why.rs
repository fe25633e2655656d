//! Whether a room is safe, deadly or neither for sure, and why.

use super::coach::Coach;
use super::journal::{Journal, Placement};
use super::settings::Sight;
use super::{count, scene};
use crate::model::action::Refusal;
use crate::model::advice::Reason;
use crate::model::answer::{About, Answer, Finding};
use crate::model::grid::Pos;
use crate::model::message::{Message, msg};
use crate::model::work::Budget;

pub async fn explain(journal: &Journal, about: About, budget: &mut Budget) -> Result<Answer, Refusal> {
    if journal.sight != Sight::Charted {
        return Ok(Answer { reason: Reason::new(msg!("wumpus-no-coach"), &[]), ..Answer::default() });
    }
    let room = match about {
        About::Cell(at) => journal.chart.is_room(at).then_some(at),
        About::Move(action) => journal.rooms_on(action).pop(),
    };
    let room = room.ok_or(msg!("wumpus-ask-a-room"))?;
    let coach = Coach::new(journal, budget).await;
    let unknown =
        || Answer::about(room, Finding::Unknown, Reason::new(msg!("wumpus-why-unknown", room), &[]));
    let mut answer = match coach.danger(room) {
        None => unknown(),
        Some(0.0) if journal.fresh_note(room).is_some() => {
            Answer::about(room, Finding::Safe, Reason::new(msg!("wumpus-why-explored", room), &[room]))
        }
        Some(0.0) => Answer::about(room, Finding::Safe, coach.why_safe(room, budget)),
        Some(1.0) => Answer::about(room, Finding::Deadly, coach.why_deadly(room, budget)),
        Some(risk) => match count::placement_deadly_at(journal, room, budget).await {
            Some(placement) => unproved(journal, room, risk, &placement),
            None => unknown(),
        },
    };
    if journal.wild_bats && journal.has_awake_bat(room) {
        answer.reason.add(msg!("wumpus-wild-bat", room), &[room]);
    }
    Ok(answer)
}

/// The answer for a room that may be either, with a placement in which it is deadly.
fn unproved(journal: &Journal, room: Pos, risk: f64, placement: &Placement) -> Answer {
    let says =
        msg!("wumpus-why-unproved", room, risk = Message::percent(risk)).then(scene::describe(placement));
    let mut clues = journal.chart.near(room);
    clues.retain(|&near| journal.notes[near].is_some());
    let answer = Answer::about(room, Finding::Unproved, Reason::new(says, &clues));
    Answer { risk: Some(risk), counterexample: scene::ghosts(placement), ..answer }
}
