//! What a coach has to say, and the tools that all three coaches share.

use crate::action::{Action, Refusal};
use crate::grid::{Pos, merge};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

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
    /// The goal is a cell to test with a flag.
    pub by_flag: bool,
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
            by_flag: false,
            crashes: Vec::new(),
            certain,
            risks: Vec::new(),
            outlook: None,
        }
    }

    /// Adds the risks to the advice found. Only a hand-made board can leave a coach with none, and
    /// it then says why it is `stuck`, with a harmless move if there is one.
    pub fn conclude(found: Option<Self>, risks: Vec<(Action, Risk)>, stuck: Reason) -> Result<Self, Refusal> {
        let harmless = risks.iter().find(|(_, risk)| *risk == Some(0.0));
        let &(fallback, _) = harmless.or(risks.first()).ok_or("There is no move left to make.")?;
        Ok(Self { risks, ..found.unwrap_or_else(|| Self::new(fallback, None, stuck, false)) })
    }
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
        if !self.why.is_empty() && !sentence.is_empty() {
            self.why.push(' ');
        }
        self.why += sentence;
        self.cite(evidence);
    }

    pub fn cite(&mut self, evidence: &[Pos]) {
        merge(&mut self.evidence, evidence);
    }

    /// Appends the move to make: the last one, or one `on_the_way` to the goal.
    pub fn add_directions(&mut self, action: Action, on_the_way: bool, goal: Pos) {
        let onward = if on_the_way { format!(", on the way to {goal}") } else { String::new() };
        self.add(&format!("{}{onward}.", action.phrase()), &[]);
    }
}

/// Drops every clue that a proof can do without, trying those farthest from `goal` first.
pub fn fewest_clues(clues: &[Pos], goal: Pos, proves: &mut dyn FnMut(&[Pos]) -> bool) -> Vec<Pos> {
    let mut kept = clues.to_vec();
    let farthest = clues.iter().map(|clue| clue.distance(goal)).max().unwrap_or(0);
    for distance in (0..=farthest).rev() {
        for &clue in clues.iter().filter(|clue| clue.distance(goal) == distance) {
            let mut without = kept.clone();
            without.retain(|&other| other != clue);
            if proves(&without) {
                kept = without;
            }
        }
    }
    kept
}

/// The work that a search may still do. It counts positions, never time, so that every machine
/// gives the same answer.
pub struct Budget(pub usize);

impl Budget {
    /// `None` once the budget is spent.
    pub fn spend(&mut self, positions: usize) -> Option<()> {
        let left = self.0.checked_sub(positions);
        self.0 = left.unwrap_or(0);
        left.map(drop)
    }
}

/// The ways to choose `k` of `n`.
pub fn choose(n: usize, k: usize) -> f64 {
    if k > n {
        return 0.0;
    }
    (0..k).fold(1.0, |ways, taken| ways * (n - taken) as f64 / (taken + 1) as f64)
}

/// Positions met in a search, by key. The standard hasher resists attacks that a search never
/// faces, and would cost most of its time.
pub type Seen = HashMap<u64, u32, BuildHasherDefault<Scrambler>>;

#[derive(Default)]
pub struct Scrambler(u64);

impl Hasher for Scrambler {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = scramble(self.0 ^ key);
    }
}

/// Spreads a small number over 64 bits, with SplitMix64's constants.
pub fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ (mixed >> 27)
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
