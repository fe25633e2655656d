//! Statistics, worked out afresh from the recorded first endings.

use super::history::{CountedResult, History};
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::action::Ending;
use crate::record::game_result::GameResult;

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

impl History {
    pub fn rows(&self, device: u64) -> Vec<Row> {
        let mut groups: Vec<(_, Vec<&GameResult>)> = Vec::new();
        // A game's dailies share a row whatever their level, and a code's first letter is its game's.
        let daily_row =
            |game| self.results.iter().find(|other| other.result.is_daily && other.row.get(..1) == game);
        let daily_rows =
            Kind::ALL.map(|kind| daily_row(kind.word().get(..1)).map(|first| first.row.as_str()));
        for CountedResult { row, result, .. } in &self.results {
            let shared =
                daily_rows.iter().flatten().find(|first| result.is_daily && first.get(..1) == row.get(..1));
            let name: (&str, _, _) =
                (shared.copied().unwrap_or(row), result.is_daily, result.assistance.helped);
            let index =
                groups.binary_search_by(|(other, _)| Ord::cmp(other, &name)).unwrap_or_else(|index| {
                    groups.insert(index, (name, Vec::new()));
                    index
                });
            groups[index].1.push(result);
        }
        let row = |((code, is_daily, helped), results): ((&str, bool, bool), Vec<&GameResult>)| {
            let own = || results.iter().filter(|result| !result.assistance.borrowed);
            let (setup, _) = crate::record::code::decode(code).ok()?;
            let last_round = setup.deal().and_then(|deal| deal.last_round()).filter(|_| !is_daily);
            Some(Row {
                setup,
                stars: results.iter().map(|result| usize::from(result.stars())).sum(),
                runs_won: own()
                    .filter(|result| result.ending.is_win() && Some(result.round) == last_round)
                    .count(),
                is_daily,
                helped,
                played: results.len(),
                won: results.iter().filter(|result| result.ending.is_win()).count(),
                streak: streak(&results, device),
                best_score: own().map(|result| result.score).max(),
                best_round: own().map(|result| result.round).max(),
            })
        };
        groups.into_iter().filter_map(row).collect()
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

/// A loss ends the wins before it that were made in the same browser, and a loss in this browser
/// ends them all. So importing another's losses never shortens a streak.
fn streak(results: &[&GameResult], device: u64) -> usize {
    let (mut broken, mut wins) = (Vec::new(), 0);
    for result in results.iter().rev() {
        match result.ending.is_win() {
            true => wins += usize::from(!broken.contains(&result.device)),
            false if result.device == device => break,
            false if broken.contains(&result.device) => {}
            false => broken.push(result.device),
        }
    }
    wins
}
