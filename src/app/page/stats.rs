//! Statistics, worked out afresh from the stored results.

use super::daily::Date;
use super::saves::Outcome;
use crate::action::Ending;
use crate::board::Kind;
use crate::deal::Options;

/// The record at one level and mode. Assisted games have rows of their own.
#[derive(Debug, Default, PartialEq)]
pub struct Row {
    pub name: String,
    pub played: usize,
    pub won: usize,
    /// Wins in a row, up to now.
    pub streak: usize,
    pub best_score: i32,
    pub best_round: u32,
}

/// `outcomes` run from oldest to newest.
pub fn rows(outcomes: &[Outcome], kind: Kind) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for outcome in outcomes.iter().filter(|outcome| outcome.setup.kind() == kind) {
        let name = outcome.setup.name() + if outcome.assisted { ", assisted" } else { "" };
        let index = rows.binary_search_by(|row| row.name.cmp(&name)).unwrap_or_else(|index| {
            rows.insert(index, Row { name, best_score: outcome.score, ..Row::default() });
            index
        });
        let (row, won) = (&mut rows[index], outcome.ending.is_win());
        row.played += 1;
        row.won += usize::from(won);
        row.streak = if won { row.streak + 1 } else { 0 };
        row.best_score = row.best_score.max(outcome.score);
        if let Some(Options::Bugs(options)) = outcome.setup.deal().map(|deal| deal.options) {
            row.best_round = row.best_round.max(options.round);
        }
    }
    rows
}

/// Kills, falls and times eaten.
pub fn wumpus_tally(outcomes: &[Outcome], assisted: bool) -> [usize; 3] {
    let times = |ending| {
        outcomes.iter().filter(|outcome| outcome.ending == ending && outcome.assisted == assisted).count()
    };
    [Ending::Kill, Ending::Fell, Ending::Eaten].map(times)
}

pub fn daily_outcome(outcomes: &[Outcome], kind: Kind, date: Date) -> Option<&Outcome> {
    outcomes
        .iter()
        .find(|outcome| outcome.setup.kind() == kind && outcome.daily.is_some_and(|(day, _)| day == date))
}

/// Days in a row whose puzzle was begun on the day and won. Today does not break it until it is lost.
pub fn daily_streak(outcomes: &[Outcome], kind: Kind, today: Date) -> usize {
    let mut date = if daily_outcome(outcomes, kind, today).is_some() { today } else { today.previous() };
    let mut streak = 0;
    while daily_outcome(outcomes, kind, date)
        .is_some_and(|outcome| outcome.ending.is_win() && outcome.daily == Some((date, true)))
    {
        (streak, date) = (streak + 1, date.previous());
    }
    streak
}
