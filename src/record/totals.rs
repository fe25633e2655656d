//! `totals:CODE:PERIOD`: the results of games that have been removed, so that the statistics stay whole.

use super::code;
use super::facts::{self, Facts};
use super::game_result::GameResult;
use crate::games::deal::Setup;

const PREFIX: &str = "totals:";

/// The code of a game that stands for a row of the statistics. A hand-made board has no row.
pub fn row(setup: &Setup) -> Option<String> {
    let example = Setup::Dealt { deal: setup.deal()?.restarted(), seed: 0 };
    Some(code::encode(&example, &[]))
}

pub fn key(row: &str, time: u64) -> String {
    format!("{PREFIX}{row}:{}", facts::period(time))
}

pub fn row_in_key(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)?.split(':').next()
}

pub struct TotalsRecord(pub Facts);

impl TotalsRecord {
    /// Each has its game's [`code::fingerprint`] in place of its moves.
    pub fn results(&self) -> Vec<GameResult> {
        GameResult::all_in(&self.0)
    }

    pub fn add(&mut self, setup: &Setup, result: GameResult) {
        GameResult { moves: code::fingerprint(setup, &[]), ..result }.add_to(&mut self.0);
    }
}
