//! The `--json` forms of `show`, `hint` and `review`. Scripts depend on every field.

use crate::app::review::Review;
use crate::app::session::Session;
use crate::model::advice::{Advice, Outlook};
use crate::model::work::finish;
use crate::text::english;
use serde_json::{Map, Value, json};

pub fn show(session: &Session) -> Value {
    let known = session.game().known();
    let mut fields = known.fields();
    fields["game"] = session.spec().word.into();
    fields["code"] = session.code().into();
    fields["status"] = session.status().word().into();
    fields["player"] = json!(known.scene().hero);
    fields
}

pub fn hint(advice: &Advice) -> Value {
    let risks: Map<String, Value> =
        advice.risks.iter().map(|(action, risk)| (action.to_string(), json!(risk))).collect();
    let mut fields = json!({
        "move": advice.action.to_string(),
        "why": english().render(&advice.reason.why()),
        "evidence": advice.reason.evidence(),
        "risk": risks,
    });
    if let Some(outlook) = advice.outlook {
        let (winnable, par, exact) = match outlook {
            Outlook::Win { par, exact } => (Some(true), Some(par), exact),
            Outlook::NeedsLuck => (Some(false), None, true),
            Outlook::Unknown => (None, None, false),
        };
        (fields["winnable"], fields["par"], fields["par_exact"]) =
            (json!(winnable), json!(par), json!(exact));
    }
    fields
}

pub fn review(review: &Review, session: &Session) -> Value {
    json!({
        "grades": review.verdicts.iter().map(|verdict| verdict.grade.word()).collect::<Value>(),
        "misstep": review.misstep.map(|index| index + 1),
        "why": english().render(&finish(review.report(session))),
    })
}
