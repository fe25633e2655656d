//! The `--json` forms of the commands. Scripts depend on every field.

use super::say;
use crate::app::review::Review;
use crate::app::screens::puzzles::find as puzzles;
use crate::app::session::Session;
use crate::app::verdict::{self, Fairness};
use crate::games::game::Kind;
use crate::model::action::Status;
use crate::model::advice::{Advice, Outlook};
use crate::model::answer::{Answer, Finding};
use crate::model::proof::Step;
use crate::model::puzzle::{Puzzle, Task};
use crate::model::work::finish;
use crate::record::game_result::stars;
use serde_json::{Map, Value, json};

pub const MEASURES: [&str; 5] = ["par", "drift", "greed_wins", "insights", "counting"];

pub fn show(session: &Session) -> Value {
    let known = session.game().known();
    let mut fields = known.fields();
    fields["game"] = session.spec().word.into();
    fields["code"] = session.code().into();
    fields["status"] = session.status().word().into();
    fields["strict"] = known.is_strict().into();
    if let Some(shown) = known.counterexample() {
        fields["counterexample"] = known.layout_fields(&shown.layout);
    }
    fields["player"] = json!(known.scene().hero);
    fields
}

pub fn hint(advice: &Advice) -> Value {
    let risks: Map<String, Value> =
        advice.risks.iter().map(|(action, risk)| (action.to_string(), json!(risk))).collect();
    let mut fields = json!({
        "move": advice.action.to_string(),
        "why": say(&advice.reason.why()),
        "evidence": advice.reason.evidence(),
        "steps": steps(&advice.reason.steps),
        "risk": risks,
    });
    if let Some(outlook) = advice.outlook {
        let (winnable, par, exact) = match outlook {
            Outlook::Win { par, exact } => (Some(true), Some(par), exact),
            Outlook::NeedsLuck => (Some(false), None, true),
            Outlook::Unknown => (None, None, false),
        };
        fields["winnable"] = json!(winnable);
        fields["par"] = json!(par);
        fields["par_exact"] = json!(exact);
    }
    fields
}

fn steps(steps: &[Step]) -> Value {
    let fields = |step: &Step| {
        let finds: Map<String, Value> =
            step.finds.iter().map(|(at, fact)| (at.to_string(), fact.word.into())).collect();
        json!({
            "technique": step.technique.id,
            "caption": say(&step.caption),
            "clues": step.clues(),
            "finds": finds,
        })
    };
    steps.iter().map(fields).collect()
}

pub fn review(review: &Review, session: &Session) -> Value {
    let mut fields = json!({
        "stars": stars(session.status() == Status::Won, false, review.is_flawless),
        "grades": review.verdicts.iter().map(|verdict| verdict.grade.word()).collect::<Value>(),
        "misstep": review.misstep.map(|index| index + 1),
        "why": say(&finish(review.report(session))),
    });
    if session.spec().has_runs {
        fields["lost_par"] = json!(review.lost_par.map(|index| index + 1));
    }
    fields
}

pub fn why(answer: &Answer, session: &Session) -> Value {
    let verdict = <&str>::from(answer.finding);
    let why = say(&answer.reason.why());
    let mut fields = json!({ "verdict": verdict, "why": why, "evidence": answer.reason.evidence() });
    fields["steps"] = steps(&answer.reason.steps);
    match answer.finding {
        Finding::Unproved => {
            fields["risk"] = json!(answer.risk);
            fields["counterexample"] = session.game().known().layout_fields(&answer.counterexample);
        }
        Finding::Wins | Finding::Loses => {
            fields["line"] = answer.line.iter().map(ToString::to_string).collect()
        }
        Finding::Safe | Finding::Deadly | Finding::Unknown => {}
    }
    fields
}

/// Every measure is there for every game, and is null where it does not apply.
pub fn rate(session: &Session) -> Value {
    let fair = match finish(verdict::on(session)) {
        Fairness::Fair => Some(true),
        Fairness::Unknown => None,
        Fairness::WithFlags | Fairness::NeedsLuck | Fairness::Impossible => Some(false),
    };
    let measures =
        if fair == Some(true) { (session.spec().rate)(&session.setup().board()) } else { Value::Null };
    let mut fields = json!({ "fair": fair });
    for name in MEASURES {
        fields[name] = measures[name].clone();
    }
    fields
}

pub fn puzzle(kind: Kind, Puzzle { stage, task, grading, .. }: &Puzzle) -> Value {
    let (ask, answers) = match task {
        Task::Win(line) => ("win", line.iter().map(ToString::to_string).collect()),
        Task::Pick(pick) => (pick.ask, json!(pick.answers)),
        Task::Mend => ("mend", Value::Null),
    };
    let (theme, rating) = grading.map(|grading| (grading.theme.id(), grading.rating)).unzip();
    json!({ "code": puzzles::code_of(kind, stage), "ask": ask, "answers": answers, "theme": theme, "rating": rating })
}
