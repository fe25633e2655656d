//! Statistics, worked out afresh from the recorded first endings.

use super::digest::CountedResult;
use super::history::History;
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::action::Ending;
use crate::record::code;
use crate::record::game_result::GameResult;
use std::collections::{BTreeMap, BTreeSet};

/// The record at one level and mode. Dailies and assisted games have rows of their own.
#[derive(Debug, PartialEq)]
pub struct Row {
    pub setup: Setup,
    pub is_daily: bool,
    pub helped: bool,
    pub played: usize,
    pub won: usize,
    pub stars: usize,
    /// Runs that were won from their first round to their last.
    pub runs_won: usize,
    /// Wins in a row, up to now.
    pub streak: usize,
    /// These leave out every run that the player did not make from its start.
    pub best_score: Option<i32>,
    pub best_round: Option<u64>,
}

/// What the results of one row have in common. Rows come in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RowName<'a> {
    /// Of the set-up, with no seed.
    code: &'a str,
    is_daily: bool,
    helped: bool,
}

impl CountedResult {
    /// A code's first letter is its game's.
    fn is_of(&self, kind: Kind) -> bool {
        self.row.get(..1) == kind.word().get(..1)
    }
}

impl History {
    pub fn rows(&self, device: u64) -> Vec<Row> {
        // A game's dailies share a row whatever their level. A code's first letter is its game's.
        let mut daily_codes: BTreeMap<Option<char>, &str> = BTreeMap::new();
        let mut groups: BTreeMap<RowName, Vec<&GameResult>> = BTreeMap::new();
        for CountedResult { row, result, .. } in &self.results {
            let mut code = row.as_str();
            if result.is_daily {
                code = daily_codes.entry(code.chars().next()).or_insert(code);
            }
            let name = RowName { code, is_daily: result.is_daily, helped: result.assistance.helped };
            groups.entry(name).or_default().push(result);
        }
        groups.iter().filter_map(|(name, results)| row(name, results, device)).collect()
    }

    /// The stars of a game's latest results, the oldest first.
    pub fn latest_stars(&self, kind: Kind, most: usize) -> Vec<u8> {
        let of_game = self.results.iter().filter(|counted| counted.is_of(kind));
        let mut stars: Vec<u8> = of_game.rev().take(most).map(|counted| counted.result.stars()).collect();
        stars.reverse();
        stars
    }

    pub fn times_ended(&self, ending: Ending, helped: bool) -> usize {
        self.results
            .iter()
            .filter(|CountedResult { result, .. }| {
                result.ending == ending && result.assistance.helped == helped
            })
            .count()
    }
}

fn row(name: &RowName, results: &[&GameResult], device: u64) -> Option<Row> {
    let (setup, _) = code::decode(name.code).ok()?;
    let last_round = if name.is_daily { None } else { setup.deal().and_then(|deal| deal.last_round()) };
    let own = || results.iter().filter(|result| !result.assistance.borrowed);
    Some(Row {
        setup,
        is_daily: name.is_daily,
        helped: name.helped,
        played: results.len(),
        won: results.iter().filter(|result| result.ending.is_win()).count(),
        stars: results.iter().map(|result| usize::from(result.stars())).sum(),
        runs_won: own().filter(|result| result.ending.is_win() && Some(result.round) == last_round).count(),
        streak: streak(results, device),
        best_score: own().map(|result| result.score).max(),
        best_round: own().map(|result| result.round).max(),
    })
}

/// A loss ends the wins before it that were made in the same browser, and a loss in this browser
/// ends them all. So importing another's losses never shortens a streak.
fn streak(results: &[&GameResult], device: u64) -> usize {
    let mut devices_that_lost = BTreeSet::new();
    let mut wins = 0;
    for result in results.iter().rev() {
        if result.ending.is_win() {
            wins += usize::from(!devices_that_lost.contains(&result.device));
        } else if result.device == device {
            break;
        } else {
            devices_that_lost.insert(result.device);
        }
    }
    wins
}
