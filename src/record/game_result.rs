//! How a game first ended: an `end-` fact of a saved game, or of the totals.

use super::checker::{self, Checker};
use super::code;
use super::daily::Score;
use super::facts::{self, Facts, join};
use crate::model::action::Ending;
use rustc_hash::FxHashSet;

const PREFIX: &str = "end-";

/// A first ending. The statistics are made of these alone.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub time: u64,
    /// Once the game has been removed, its [`code::fingerprint`] instead.
    pub moves: String,
    pub ending: Ending,
    pub score: i32,
    pub round: u64,
    pub assistance: Assistance,
    pub is_daily: bool,
    /// The browser that it was played in, or 0 if that is not known.
    pub device: u64,
    pub is_flawless: bool,
}

/// What keeps a game out of the unassisted bests. Both follow a run through all its rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Assistance {
    pub helped: bool,
    /// Its run began past the first round, or with a score that somebody else made.
    pub borrowed: bool,
}

/// One for a win, two with no help, and three if that was also flawless.
pub fn stars(won: bool, helped: bool, is_flawless: bool) -> u8 {
    match (won, helped, is_flawless) {
        (false, ..) => 0,
        (true, true, _) => 1,
        (true, false, false) => 2,
        (true, false, true) => 3,
    }
}

impl GameResult {
    pub(super) fn owns(name: &str) -> bool {
        name.starts_with(PREFIX)
    }

    pub(super) fn check(name: &str, value: &str, checker: Checker) -> Option<(String, String)> {
        let mut result = Self::read(name, value).filter(|result| checker::is_plain(&result.moves))?;
        result.time = checker.time(result.time);
        Some((result.fact_name(), result.fact_value()))
    }

    /// A result from the future is dated anew at each import, so copies of it differ in their times.
    pub fn drop_repeats(facts: &mut Facts) {
        let mut results = Self::all_in(facts);
        results.sort_by_key(|result| (!result.is_flawless, result.time));
        let mut seen = FxHashSet::default();
        for result in &results {
            if !seen.insert((&result.moves, result.device)) {
                facts.remove(&result.fact_name());
            }
        }
    }

    fn read(name: &str, value: &str) -> Option<Self> {
        let (time, moves) = name.strip_prefix(PREFIX)?.split_once('-')?;
        // A result from before there were stars has no last part.
        let (parts, is_flawless) = match facts::split::<7>(value) {
            Some(parts) => (parts, "0"),
            None => {
                let (rest, is_flawless) = value.rsplit_once('.')?;
                (facts::split(rest)?, is_flawless)
            }
        };
        let [ending, score, round, helped, borrowed, is_daily, device] = parts;
        Some(Self {
            time: time.parse().ok()?,
            moves: moves.to_owned(),
            ending: ending.parse().ok()?,
            score: score.parse().ok()?,
            round: round.parse().ok()?,
            assistance: Assistance {
                helped: facts::read_flag(helped)?,
                borrowed: facts::read_flag(borrowed)?,
            },
            is_daily: facts::read_flag(is_daily)?,
            device: device.parse().ok()?,
            is_flawless: facts::read_flag(is_flawless)?,
        })
    }

    pub(super) fn all_in(facts: &Facts) -> Vec<Self> {
        facts.iter().filter_map(|(name, value)| Self::read(name, value)).collect()
    }

    pub(super) fn fact_name(&self) -> String {
        format!("{PREFIX}{}-{}", self.time, self.moves)
    }

    pub(super) fn add_to(&self, facts: &mut Facts) {
        facts.raise(&self.fact_name(), &self.fact_value());
    }

    fn fact_value(&self) -> String {
        join(&[
            &self.ending.word(),
            &self.score,
            &self.round,
            &u8::from(self.assistance.helped),
            &u8::from(self.assistance.borrowed),
            &u8::from(self.is_daily),
            &self.device,
            &u8::from(self.is_flawless),
        ])
    }

    pub fn stars(&self) -> u8 {
        stars(self.ending.is_win(), self.assistance.helped, self.is_flawless)
    }

    pub fn day_score(&self, par: Option<usize>) -> Score {
        let moves = code::decode_moves(&self.moves).map_or(0, |moves| moves.len());
        Score { stars: self.stars(), moves, par }
    }
}
