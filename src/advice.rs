//! What a coach has to say.

use crate::action::{Action, Refusal};
use crate::grid::{Pos, merge};
use crate::route::Routes;

/// The chance that a move loses at once, or `None` past the search budget.
pub type Risk = Option<f64>;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub action: Action,
    pub why: String,
    /// The cells that justify the advice, in reading order.
    pub evidence: Vec<Pos>,
    /// The cell that the advice is about, which may be some steps away.
    pub goal: Option<Pos>,
    pub purpose: Purpose,
    /// Where bugs will crash.
    pub crashes: Vec<Pos>,
    /// The advice leads on with no risk at all.
    pub certain: bool,
    /// Every legal move, with its risk.
    pub risks: Vec<(Action, Risk)>,
    /// Bugs only.
    pub outlook: Option<Outlook>,
}

impl Advice {
    pub fn new(action: Action, goal: Option<Pos>, reason: Reason, certain: bool) -> Self {
        let Reason { why, evidence } = reason;
        Self {
            action,
            why,
            evidence,
            goal,
            purpose: Purpose::Visit,
            crashes: Vec::new(),
            certain,
            risks: Vec::new(),
            outlook: None,
        }
    }

    /// The first move on the way to a goal, with directions added to the reason.
    pub fn toward(
        routes: &Routes,
        goal: Pos,
        purpose: Purpose,
        mut reason: Reason,
        certain: bool,
    ) -> Option<Self> {
        let steps = routes.steps(goal);
        let dir = *steps.first()?;
        let (last_move, onward) = match purpose {
            Purpose::Visit => (Action::Step(dir), "on the way to"),
            Purpose::Flag => (Action::Flag(dir), "to get next to"),
            Purpose::Shoot => (Action::Shoot(dir), "to get a shot at"),
        };
        let action = if steps.len() == 1 { last_move } else { Action::Step(dir) };
        let onward = if steps.len() == 1 { String::new() } else { format!(", {onward} {goal}") };
        reason.add(&format!("{}{onward}.", action.phrase()), &[]);
        Some(Self { purpose, ..Self::new(action, Some(goal), reason, certain) })
    }

    /// Adds the risks to the advice found. A hero who is walled in gets none, but is told why he
    /// is `stuck`, with a harmless move and no goal.
    pub fn conclude(found: Option<Self>, risks: Vec<(Action, Risk)>, stuck: Reason) -> Result<Self, Refusal> {
        let harmless = risks.iter().find(|(_, risk)| *risk == Some(0.0));
        let &(fallback, _) = harmless.or(risks.first()).ok_or("There is no move left to make.")?;
        Ok(Self { risks, ..found.unwrap_or_else(|| Self::new(fallback, None, stuck, false)) })
    }
}

/// What the advice means to do with its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Visit,
    Flag,
    Shoot,
}

/// Whether a position in Bugs can be won with no teleport.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// `exact` means that no shorter win exists.
    Win {
        par: usize,
        exact: bool,
    },
    NeedsLuck,
    Unknown,
}

/// An argument, and the cells that it rests on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reason {
    pub why: String,
    pub evidence: Vec<Pos>,
}

impl Reason {
    pub fn new(why: &str, evidence: &[Pos]) -> Self {
        let mut reason = Self::default();
        reason.add(why, evidence);
        reason
    }

    /// Appends a sentence, and the cells that it rests on.
    pub fn add(&mut self, sentence: &str, evidence: &[Pos]) {
        crate::words::append(&mut self.why, " ", sentence);
        self.cite(evidence);
    }

    pub fn cite(&mut self, evidence: &[Pos]) {
        merge(&mut self.evidence, evidence);
    }
}

/// How a move looked when it was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub grade: Grade,
    pub risk: Risk,
    /// In Bugs, the move let go of a win that needed no luck.
    pub gave_up_win: bool,
}

impl Verdict {
    pub const SAFE: Self = Self { grade: Grade::Sound, risk: Some(0.0), gave_up_win: false };

    /// The grade in a game with hidden dangers.
    pub fn by_risk(risk: Risk, had_way_forward: &dyn Fn() -> bool) -> Self {
        let grade = match risk {
            None => Grade::Unknown,
            Some(1.0) => Grade::Blunder,
            Some(0.0) => Grade::Sound,
            Some(_) if had_way_forward() => Grade::NeedlessRisk,
            Some(_) => Grade::ForcedRisk,
        };
        Self { grade, risk, gave_up_win: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Blunder,
    NeedlessRisk,
    ForcedRisk,
    Sound,
    Unknown,
}

impl Grade {
    pub fn word(self) -> &'static str {
        ["blunder", "needless-risk", "forced-risk", "sound", "unknown"][self as usize]
    }

    pub fn is_fault(self) -> bool {
        matches!(self, Self::Blunder | Self::NeedlessRisk)
    }
}
