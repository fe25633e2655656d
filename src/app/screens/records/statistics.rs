//! The statistics.

use super::games;
use crate::app::context::Context;
use crate::app::daily;
use crate::app::intent::Intent;
use crate::app::library::{History, Row};
use crate::app::route::Section;
use crate::app::view::{Bar, Block, Cell};
use crate::games::game::Kind;
use crate::model::message::{Joint, Message, msg};
use crate::model::spec::Spec;
use crate::record::daily::Day;
use crate::record::date;

const RECENT_GAMES: usize = 20;
/// As many columns as fit on a small phone.
const MOST_CHARTED: usize = 15;

pub fn blocks(history: &History, context: &Context) -> Vec<Block> {
    let rows = history.rows(context.library.device());
    if rows.is_empty() {
        return vec![Block::Banner("no-star", msg!("stats-empty"))];
    }
    let stars: usize = rows.iter().map(|row| row.stars).sum();
    let mut blocks = vec![
        Block::Banner("star", msg!("stats-all-stars", stars)),
        Block::Text(msg!("stats-daily-streak", days = context.library.daily_streak(context.now.today()))),
    ];
    blocks.extend(Kind::ALL.map(|kind| game_section(kind, history, &rows, context)));
    let recent = games::ended(history).take(RECENT_GAMES).map(|game| games::card(game, context));
    blocks.extend([
        Block::Heading(msg!("stats-recent")),
        Block::Cards(recent.collect()),
        Block::button("all-games", msg!("games-title"), Intent::Visit(Section::Games.bare_address())),
    ]);
    blocks
}

fn game_section(kind: Kind, history: &History, rows: &[Row], context: &Context) -> Block {
    let spec = kind.spec();
    let rows: Vec<&Row> = rows.iter().filter(|row| row.setup.kind() == kind).collect();
    let mut table = vec![headings(spec)];
    table.extend(rows.iter().map(|row| figures(row, spec)));
    let runs: usize = rows.iter().filter(|row| !row.helped).map(|row| row.runs_won).sum();
    let runs_won = Message::from((runs > 0).then(|| msg!("stats-runs-won", runs)));
    let notes = runs_won
        .then(tally(spec, history, false))
        .then(tally(spec, history, true))
        .then(daily_times(kind, context));
    let blocks = vec![
        Block::Heading(spec.title()),
        wins(&rows),
        latest_games(kind, history),
        Block::Table(table),
        Block::Note(notes),
    ];
    Block::Section(kind, blocks).only_if(!rows.is_empty())
}

fn daily_times(kind: Kind, context: &Context) -> Option<Message> {
    const DAYS: usize = 30;
    let days = date::back_from(context.now.today()).take(DAYS).map(Day::of);
    let won = days.filter(|&day| context.library.daily(kind, day).result() == Some(true));
    let mut times: Vec<u64> = won.filter_map(|day| daily::seconds_taken(kind, day, context)).collect();
    times.sort_unstable();
    let (best, usual) = (daily::duration(*times.first()?), daily::duration(times[times.len() / 2]));
    Some(msg!("stats-daily-times", days = DAYS, best, usual))
}

fn wins(rows: &[&Row]) -> Block {
    let won: usize = rows.iter().map(|row| row.won).sum();
    let played: usize = rows.iter().map(|row| row.played).sum();
    let detail = msg!("stats-won-of", won, played);
    Block::Bars(vec![Bar {
        title: msg!("stats-won"),
        detail,
        part: won,
        whole: played,
        thumbnail: None,
        button: None,
    }])
}

fn latest_games(kind: Kind, history: &History) -> Block {
    let stars = history.latest_stars(kind, MOST_CHARTED);
    let each = Message::list(Joint::Commas, stars.iter().copied());
    let stars = (0..MOST_CHARTED).map(|index| stars.get(index).copied()).collect();
    Block::StarColumns { stars, caption: msg!("stats-latest"), in_words: msg!("stats-latest-stars", each) }
}

fn headings(spec: &Spec) -> Vec<Cell> {
    let mut headings = vec![
        msg!("stats-game"),
        msg!("stats-played"),
        msg!("stats-won"),
        msg!("stats-streak"),
        msg!("stats-stars"),
    ];
    headings.extend(spec.has_score.then(|| msg!("stats-best-score")));
    headings.extend(spec.has_runs.then(|| msg!("stats-best-round")));
    headings.into_iter().map(Cell::Text).collect()
}

fn figures(row: &Row, spec: &Spec) -> Vec<Cell> {
    let name = if row.is_daily { msg!("stats-daily") } else { row.setup.name() };
    let name = if row.helped { msg!("stats-assisted", name) } else { name };
    let best = |best: Option<i64>| best.map_or("–".into(), Message::from);
    let mut figures = vec![name, row.played.into(), row.won.into(), row.streak.into(), row.stars.into()];
    figures.extend(spec.has_score.then(|| best(row.best_score.map(i64::from))));
    figures.extend(spec.has_runs.then(|| best(row.best_round.map(|round| round as i64))));
    figures.into_iter().map(Cell::Text).collect()
}

/// How often each kind of ending has come, if any has.
fn tally(spec: &Spec, history: &History, helped: bool) -> Option<Message> {
    let counts: Vec<_> =
        spec.tally.iter().map(|&ending| (ending, history.times_ended(ending, helped))).collect();
    if counts.iter().all(|&(_, times)| times == 0) {
        return None;
    }
    let parts =
        counts.into_iter().map(|(ending, times)| msg!("stats-endings", ending = ending.word(), times));
    Some(msg!("stats-tally", helped, tally = Message::list(Joint::Commas, parts)))
}
