//! What the stored games look like: the home cards, the statistics and the past puzzles.

use super::{App, dom, store};
use crate::Status;
use crate::app::page::daily::Date;
use crate::app::page::place::Place;
use crate::app::page::saves::{self, Outcome};
use crate::app::page::stats;
use crate::board::Kind;
use crate::words::count;
use web_sys::Element;

pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date { year: now.get_full_year(), month: now.get_month() + 1, day: now.get_date() }
}

pub fn fill_home(app: &mut App) {
    let (outcomes, today) = (store::outcomes(), today());
    for kind in Kind::ALL {
        let mut saved = |place: Place| {
            app.store
                .load(&place.slot(app.settings.classic[kind as usize])?, saves::read_game)
                .map(|(session, _)| session)
        };
        let id = |part: &str| part.to_owned() + kind.word();
        let under_way = saved(Place::Own(kind)).is_some_and(|session| {
            let is_mid_run = session.game().chase().is_some_and(|chase| chase.score > 0)
                && session.status() != Status::Lost;
            is_mid_run || session.status() == Status::Playing && !session.moves().is_empty()
        });
        dom::text(&id("play-"), if under_way { "Continue" } else { "Play" });
        dom::mark(
            &id("shared-"),
            "hidden",
            saved(Place::Shared(kind)).is_none_or(|session| session.status() != Status::Playing),
        );
        let label =
            match (stats::daily_outcome(&outcomes, kind, today), stats::daily_streak(&outcomes, kind, today))
            {
                (Some(_), 0) => "Today: played".to_owned(),
                (Some(_), streak) => format!("Won! Streak {streak}"),
                (None, 0) => "Today’s puzzle".to_owned(),
                (None, streak) => format!("Today: streak {streak}"),
            };
        dom::text(&id("daily-"), &label);
    }
}

fn add_row(table: &Element, tag: &str, cells: &[String]) {
    let row = dom::add(table, "tr", "", &[]);
    for (index, cell) in cells.iter().enumerate() {
        dom::add(&row, if index == 0 { "th" } else { tag }, cell, &[]);
    }
}

pub fn fill_statistics(outcomes: &[Outcome]) {
    const RECENT: usize = 20;
    let body = dom::emptied("stats-body");
    if outcomes.is_empty() {
        dom::add(&body, "p", "Finish a game, and its result will show here.", &[]);
        return;
    }
    for kind in Kind::ALL {
        add_game_statistics(&body, outcomes, kind);
    }
    dom::add(&body, "h3", "Recent games", &[]);
    let list = dom::add(&body, "ul", "", &[]);
    for outcome in outcomes.iter().rev().take(RECENT) {
        let (title, result) = (outcome.setup.kind().short_title(), Status::of(Some(outcome.ending)).word());
        let label = format!("{title}, {}: {result}", outcome.setup.name());
        dom::add(&dom::add(&list, "li", "", &[]), "a", &label, &[("href", &format!("#{}", outcome.code))]);
    }
}

fn add_game_statistics(body: &Element, outcomes: &[Outcome], kind: Kind) {
    let rows = stats::rows(outcomes, kind);
    if rows.is_empty() {
        return;
    }
    let body = &dom::add(body, "section", "", &[("data-game", kind.word())]);
    dom::add(body, "h3", kind.title(), &[]);
    // Wumpus has no score, and only Bugs has rounds.
    let columns = [6, 5, 4][kind as usize];
    let table = dom::add(body, "table", "", &[]);
    add_row(
        &table,
        "th",
        &["Game", "Played", "Won", "Streak", "Best score", "Best round"].map(str::to_owned)[..columns],
    );
    for row in rows {
        let [played, won, streak] = [row.played, row.won, row.streak].map(|figure| figure.to_string());
        add_row(
            &table,
            "td",
            &[row.name, played, won, streak, row.best_score.to_string(), row.best_round.to_string()]
                [..columns],
        );
    }
    let mut notes = format!("Daily streak: {}.", count(stats::daily_streak(outcomes, kind, today()), "day"));
    for (assisted, label) in [(false, "Tally"), (true, "Assisted")] {
        let tally @ [kills, falls, eaten] = stats::wumpus_tally(outcomes, assisted);
        if kind == Kind::Wumpus && tally != [0; 3] {
            notes += &format!(
                " {label}: {}, {}, eaten {}.",
                count(kills, "kill"),
                count(falls, "fall"),
                count(eaten, "time")
            );
        }
    }
    dom::add(body, "p", &notes, &[]);
}

/// Adds a week to the list of daily puzzles, going back from the last day on it.
pub fn add_days(outcomes: &[Outcome]) {
    let days = dom::by_id("days");
    let listed = days.child_element_count() as usize;
    let mut date = (0..listed).fold(today(), |date, _| date.previous());
    for age in listed..listed + 7 {
        let row = dom::add(&days, "tr", "", &[]);
        let day = date.to_string();
        dom::add(&row, "th", ["Today", "Yesterday"].get(age).unwrap_or(&&*day), &[("scope", "row")]);
        for kind in Kind::ALL {
            let state = stats::daily_outcome(outcomes, kind, date)
                .map_or("Play", |outcome| if outcome.ending.is_win() { "Won" } else { "Lost" });
            let name = format!("{state}: {}, {date}", kind.short_title());
            let attributes = [
                ("href", &*Place::Daily(kind, date).fragment()),
                ("aria-label", &name),
                ("data-do", "close"),
                ("data-game", kind.word()),
                ("class", "button"),
            ];
            dom::add(&dom::add(&row, "td", "", &[]), "a", state, &attributes);
        }
        date = date.previous();
    }
}
