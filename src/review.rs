//! The review: grades every move by what was known then, and finds the one that cost the game.

use crate::action::Action;
use crate::advice::{Advice, Grade, Purpose, Verdict};
use crate::board::Kind;
use crate::grid::merge;
use crate::scene::Scene;
use crate::words::{self, append, count};
use crate::{Session, Status};

pub struct Review {
    pub verdicts: Vec<Verdict>,
    /// The index of the move that cost a lost game.
    pub misstep: Option<usize>,
    status: Status,
}

/// One move of a review, explained.
pub struct Comment {
    /// The position before the move.
    pub scene: Scene,
    pub text: String,
    /// What the coach would have done instead.
    pub better: Option<Advice>,
}

impl Review {
    pub fn of(session: &Session) -> Self {
        let mut game = session.position(0);
        let mut verdicts = Vec::new();
        for &action in session.moves() {
            verdicts.push(game.known().judge(action));
            // The session has accepted it already.
            let _ = game.play(action);
        }
        let status = session.status();
        let last_is = |test: &dyn Fn(Grade) -> bool| {
            verdicts.last().is_some_and(|last| test(last.grade)).then(|| verdicts.len() - 1)
        };
        let misstep = match session.setup().kind() {
            _ if status != Status::Lost => None,
            Kind::Bugs => {
                verdicts.iter().rposition(|verdict| verdict.gave_up_win).or(last_is(&Grade::is_fault))
            }
            _ => last_is(&|grade| grade != Grade::ForcedRisk),
        };
        Self { verdicts, misstep, status }
    }

    /// The move most worth a look. A game with no fault is shown from its start, unless it was lost.
    pub fn highlight(&self) -> usize {
        match self.status {
            Status::Lost => self.misstep.unwrap_or(self.verdicts.len().saturating_sub(1)),
            _ => self.verdicts.iter().position(|verdict| verdict.grade.is_fault()).unwrap_or(0),
        }
    }

    /// The game in a sentence or two.
    pub fn summary(&self, session: &Session) -> String {
        let tally =
            |test: &dyn Fn(Grade) -> bool| self.verdicts.iter().filter(|verdict| test(verdict.grade)).count();
        let faults = tally(&Grade::is_fault);
        match self.misstep {
            Some(index) => self.comment(session, index).text,
            None if self.status == Status::Lost && tally(&|grade| grade == Grade::Unknown) > 0 => {
                "No misstep was found, so this looks like bad luck, but some moves were too hard to grade."
                    .to_owned()
            }
            None if self.status == Status::Lost => "There was no misstep: this loss was bad luck.".to_owned(),
            None if self.verdicts.is_empty() => "No move has been made.".to_owned(),
            None if faults > 0 => {
                format!("There was a better choice on {}.", count(faults, "move"))
            }
            None if tally(&|grade| grade != Grade::Sound) > 0 => {
                "No mistake was found, though not every move was certain.".to_owned()
            }
            None => "Every move was sound.".to_owned(),
        }
    }

    pub fn comment(&self, session: &Session, index: usize) -> Comment {
        let (game, played, verdict) = (session.position(index), session.moves()[index], self.verdicts[index]);
        let scene = game.known().scene();
        let is_misstep = self.misstep == Some(index);
        let mut better = (verdict.grade.is_fault() || is_misstep).then(|| game.advise().ok()).flatten();
        let label = match verdict.grade {
            _ if is_misstep => "the misstep",
            Grade::Blunder => "a blunder",
            Grade::NeedlessRisk => "a needless risk",
            Grade::ForcedRisk => "a forced risk",
            Grade::Sound => "sound",
            Grade::Unknown => "too hard to grade",
        };
        let mut text = format!("Move {} was {label}: {}", index + 1, assessment(&scene, played, verdict));
        if let Some(advice) = &mut better {
            text +=
                &match (advice.goal.filter(|_| scene.kind != Kind::Bugs && advice.certain), advice.purpose) {
                    (None, _) => ". Better:".to_owned(),
                    (Some(goal), Purpose::Visit) => format!(", and {goal} was sure to be safe."),
                    (Some(goal), Purpose::Flag) => format!(", and a flag could have tested {goal}."),
                    (Some(_), Purpose::Shoot) => ", and the kill was there to be had.".to_owned(),
                };
            if let Some(warning) = game.known().warning(played) {
                append(&mut text, " ", &warning.why);
                merge(&mut advice.evidence, &warning.evidence);
            }
            // The way to a safe cell often runs through the very mine that was stepped on.
            for sentence in advice.why.split_inclusive('.') {
                if !text.split_inclusive('.').any(|told| told.trim_ascii() == sentence.trim_ascii()) {
                    append(&mut text, " ", sentence.trim_ascii());
                }
            }
        } else {
            text += if verdict.grade == Grade::ForcedRisk { ", and nothing was certain." } else { "." };
        }
        Comment { scene, text, better }
    }
}

fn assessment(scene: &Scene, played: Action, verdict: Verdict) -> String {
    let subject = match (played, scene.target(played)) {
        (Action::Step(_), Some(at)) => format!("the step to {at}"),
        (Action::Flag(_), Some(at)) => format!("the flag on {at}"),
        (Action::Shoot(_), Some(at)) => format!("the shot at {at}"),
        (Action::Stay, _) => "staying".to_owned(),
        _ => format!("the {played}"),
    };
    let predicate = match verdict.risk {
        Some(1.0) if verdict.grade == Grade::Sound => "was fatal, as was every other move".to_owned(),
        Some(1.0) => "was certain to lose".to_owned(),
        Some(0.0) if verdict.gave_up_win && verdict.grade == Grade::Unknown => {
            "left the last known win".to_owned()
        }
        Some(0.0) if verdict.gave_up_win => "threw away a win that needed no luck".to_owned(),
        Some(0.0) => "risked nothing".to_owned(),
        Some(risk) => format!("was {}", words::risk(risk)),
        None => "had odds that could not be counted".to_owned(),
    };
    let needlessly =
        if played == Action::Teleport && verdict.gave_up_win { ", when a win needed no luck" } else { "" };
    format!("{subject} {predicate}{needlessly}")
}
