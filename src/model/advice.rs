//! What a coach has to say.

use super::action::{Action, Refusal};
use super::grid::{Pos, merge};
use super::message::{Joint, Message, msg};
use super::proof::Step;
use super::route::Routes;

/// The chance that a move loses at once, or `None` past the search budget.
pub type Risk = Option<f64>;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub action: Action,
    pub reason: Reason,
    /// The cell that the advice is about, which may be some steps away.
    pub goal: Option<Pos>,
    pub purpose: Purpose,
    /// Where pursuers will crash.
    pub crashes: Vec<Pos>,
    /// The way that each of them will take there.
    pub routes: Vec<Vec<Pos>>,
    /// The advice leads on with no risk at all.
    pub certain: bool,
    /// The risk of the gamble that it leads to, where it leads to one.
    pub stake: Risk,
    /// Every legal move, with its risk.
    pub risks: Vec<(Action, Risk)>,
    /// Only where nothing is hidden.
    pub outlook: Option<Outlook>,
}

impl Advice {
    pub fn new(action: Action, goal: Option<Pos>, purpose: Purpose, reason: Reason, certain: bool) -> Self {
        Self {
            action,
            reason,
            goal,
            purpose,
            crashes: Vec::new(),
            routes: Vec::new(),
            certain,
            stake: None,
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
        let action = match purpose {
            Purpose::Flag if steps.len() == 1 => Action::Flag(dir),
            Purpose::Shoot if steps.len() == 1 => Action::shoot(dir),
            _ => Action::Step(dir),
        };
        let order = action.order();
        let directions = if steps.len() == 1 {
            msg!("advice-order", order)
        } else {
            match purpose {
                Purpose::Flag => msg!("advice-to-flag", order, goal),
                Purpose::Shoot => msg!("advice-to-shoot", order, goal),
                Purpose::Dig => msg!("advice-to-dig", order, goal),
                Purpose::Lure | Purpose::Visit | Purpose::Stuck => msg!("advice-to-visit", order, goal),
            }
        };
        reason.order(directions);
        Some(Self::new(action, Some(goal), purpose, reason, certain))
    }

    /// Adds the risks to the advice found. A hero who is walled in gets none, but is told why he
    /// is `stuck`, with a harmless move.
    pub fn conclude(found: Option<Self>, risks: Vec<(Action, Risk)>, stuck: Reason) -> Result<Self, Refusal> {
        let harmless = risks.iter().find(|(_, risk)| *risk == Some(0.0));
        let &(fallback, _) = harmless.or(risks.first()).ok_or(msg!("advice-no-move"))?;
        let advice = found.unwrap_or_else(|| Self::new(fallback, None, Purpose::Stuck, stuck, false));
        Ok(Self { risks, ..advice })
    }
}

/// What the advice means to do with its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The goal is just where the move leads, on a line that was searched.
    Lure,
    Visit,
    Flag,
    Shoot,
    Dig,
    /// There is no goal: the game cannot be won.
    Stuck,
}

/// Whether a position with nothing hidden can be won with no luck.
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

/// An argument, one clause after another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reason {
    pub clauses: Vec<Clause>,
    /// The same argument, to be drawn. It is empty where nothing is proved, or no chain of steps is known.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clause {
    pub says: Message,
    /// The cells that it rests on, in reading order.
    pub evidence: Vec<Pos>,
    /// It names the move to make.
    pub is_order: bool,
}

impl Reason {
    pub fn new(says: Message, evidence: &[Pos]) -> Self {
        let mut reason = Self::default();
        reason.add(says, evidence);
        reason
    }

    pub fn add(&mut self, says: Message, evidence: &[Pos]) {
        self.clauses.push(Clause { says, evidence: Vec::new(), is_order: false });
        self.cite(evidence);
    }

    pub fn order(&mut self, says: Message) {
        self.clauses.push(Clause { says, evidence: Vec::new(), is_order: true });
    }

    /// Adds evidence to the latest clause.
    pub fn cite(&mut self, evidence: &[Pos]) {
        if let Some(clause) = self.clauses.last_mut() {
            merge(&mut clause.evidence, evidence);
        }
    }

    /// Appends the clauses that have not been said already.
    pub fn extend(&mut self, more: Self) {
        for step in more.steps {
            if !self.steps.contains(&step) {
                self.steps.push(step);
            }
        }
        for clause in more.clauses {
            if !self.clauses.iter().any(|earlier| earlier.says == clause.says) {
                self.clauses.push(clause);
            }
        }
    }

    pub fn why(&self) -> Message {
        Message::list(Joint::Spaces, self.clauses.iter().map(|clause| &clause.says))
    }

    /// The cells that the whole argument rests on, in reading order.
    pub fn evidence(&self) -> Vec<Pos> {
        let mut cells = Vec::new();
        for clause in &self.clauses {
            merge(&mut cells, &clause.evidence);
        }
        cells
    }
}

/// How a move looked when it was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub grade: Grade,
    pub risk: Risk,
    /// The move let go of a win that needed no luck.
    pub gave_up_win: bool,
}

impl Verdict {
    pub const SAFE: Self = Self { grade: Grade::Sound, risk: Some(0.0), gave_up_win: false };
    pub const UNKNOWN: Self = Self { grade: Grade::Unknown, risk: None, gave_up_win: false };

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    Blunder,
    NeedlessRisk,
    ForcedRisk,
    Sound,
    Unknown,
}

impl Grade {
    pub fn word(self) -> &'static str {
        self.into()
    }

    pub fn is_fault(self) -> bool {
        matches!(self, Self::Blunder | Self::NeedlessRisk)
    }
}
