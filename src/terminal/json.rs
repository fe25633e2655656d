//! The `--json` forms of `show`, `hint` and `review`. Scripts depend on every field.

use crate::Session;
use crate::advice::{Advice, Outlook};
use crate::board::Kind;
use crate::grid::Pos;
use crate::review::Review;
use crate::scene::{Figure, Ground, Meter, Tile};
use serde_json::{Map, Value, json};

fn names(cells: &[Pos]) -> Value {
    cells.iter().map(Pos::to_string).collect()
}

pub fn show(session: &Session) -> Value {
    let scene = session.game().known().scene();
    let cells = |test: &dyn Fn(Tile) -> bool| scene.tiles.size().select(&|at| test(scene.tiles[at]));
    let figures = |figure| names(&scene.cells_with(figure));
    let explored = |test: &dyn Fn(Tile) -> bool| {
        names(&cells(&|tile| tile.ground == Ground::ExploredRoom && test(tile)))
    };
    let mut fields = match scene.kind {
        Kind::Bugs => json!({
            "score": scene.meter(Meter::Score),
            "round": scene.meter(Meter::Round),
            "bugs": figures(Figure::Bug),
            "rubble": figures(Figure::Rubble),
            "spray": scene.meter(Meter::Spray) > 0,
        }),
        Kind::Timmy => {
            let safe = cells(&|tile| matches!(tile.ground, Ground::Sand | Ground::Trodden));
            let numbers: Map<String, Value> =
                safe.iter().map(|&at| (at.to_string(), json!(scene.tiles[at].count))).collect();
            json!({
                "score": scene.meter(Meter::Score),
                "flags": scene.meter(Meter::Flags),
                "flagged": figures(Figure::Flag),
                "numbers": numbers,
            })
        }
        Kind::Wumpus => json!({
            "arrows": scene.meter(Meter::Arrows),
            "explored": explored(&|_| true),
            "moss": explored(&|tile| tile.moss),
            "blood": explored(&|tile| tile.blood),
            "stale": explored(&|tile| tile.stale),
        }),
    };
    fields["game"] = scene.kind.word().into();
    fields["code"] = session.code().into();
    fields["status"] = session.status().word().into();
    fields["player"] = scene.hero.to_string().into();
    fields
}

pub fn hint(advice: &Advice) -> Value {
    let risks: Map<String, Value> =
        advice.risks.iter().map(|(action, risk)| (action.to_string(), json!(risk))).collect();
    let mut fields = json!({
        "move": advice.action.to_string(),
        "why": advice.why,
        "evidence": names(&advice.evidence),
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
        "why": review.summary(session),
    })
}
