//! The statistics, and the list of daily puzzles.

use crate::app::library::{History, Row};
use crate::app::page::Page;
use crate::app::page::intent::{Door, Intent};
use crate::app::page::view::{Block, Button, Cell};
use crate::app::place::Place;
use crate::games::game::Kind;
use crate::model::message::{Joint, Message, msg};
use crate::record::date::{self, Date};

impl Page {
    pub(super) fn statistics(&self, history: &History) -> Vec<Block> {
        const RECENT: usize = 20;
        let rows = history.rows(self.library.device());
        if rows.is_empty() {
            return vec![Block::Text(msg!("stats-empty"))];
        }
        let mut blocks: Vec<Block> =
            Kind::ALL.into_iter().map(|kind| self.game_statistics(history, &rows, kind)).collect();
        let ended = history.listings.iter().filter(|listing| listing.line.ending.is_some());
        blocks.extend([
            Block::Heading(msg!("stats-recent")),
            Block::List(ended.take(RECENT).map(|listing| self.listed(listing, false)).collect()),
            Block::Row(vec![Button::new("all-games", msg!("games-title"), Intent::Open(Door::Games))]),
        ]);
        blocks
    }

    fn game_statistics(&self, history: &History, rows: &[Row], kind: Kind) -> Block {
        let spec = kind.spec();
        let line = |name, counts: [Message; 4], score, round| -> Vec<Cell> {
            let bests = [spec.has_score.then_some(score), spec.has_runs.then_some(round)];
            [name].into_iter().chain(counts).chain(bests.into_iter().flatten()).map(Cell::Text).collect()
        };
        let counts = [msg!("stats-played"), msg!("stats-won"), msg!("stats-streak"), msg!("stats-stars")];
        let mut table =
            vec![line(msg!("stats-game"), counts, msg!("stats-best-score"), msg!("stats-best-round"))];
        for row in rows.iter().filter(|row| row.setup.kind() == kind) {
            let name = if row.is_daily { msg!("stats-daily") } else { row.setup.name() };
            let name = if row.helped { msg!("stats-assisted", name) } else { name };
            let best = |best: Option<i64>| best.map_or("–".into(), Message::from);
            let (score, round) =
                (best(row.best_score.map(i64::from)), best(row.best_round.map(|round| round as i64)));
            table.push(line(
                name,
                [row.played, row.won, row.streak, row.stars].map(Message::from),
                score,
                round,
            ));
        }
        let tally = |helped| {
            let counts = spec.tally.iter().map(|&ending| (ending, history.times_ended(ending, helped)));
            let parts =
                counts.clone().map(|(ending, times)| msg!("stats-endings", ending = ending.word(), times));
            let tally = Message::list(Joint::Commas, parts);
            counts.clone().any(|(_, times)| times > 0).then(|| msg!("stats-tally", helped, tally))
        };
        let streak = msg!("stats-daily-streak", days = self.library.daily_streak(kind, self.now.today()));
        let is_played = table.len() > 1;
        let runs: usize =
            rows.iter().filter(|row| row.setup.kind() == kind && !row.helped).map(|row| row.runs_won).sum();
        let notes = streak
            .then((runs > 0).then(|| msg!("stats-runs-won", runs)))
            .then(tally(false))
            .then(tally(true));
        Block::Section(kind, vec![Block::Heading(spec.title()), Block::Table(table), Block::Text(notes)])
            .only_if(is_played)
    }

    /// A week of daily puzzles to each page, going back from today.
    pub(super) fn days(&self, pages: usize) -> Vec<Block> {
        let headings = [msg!("daily-day")].into_iter().chain(Kind::ALL.map(|kind| kind.spec().short_title()));
        let mut table = vec![headings.map(Cell::Text).collect()];
        for (age, date) in date::back_from(self.now.today()).take(7 * pages).enumerate() {
            let day = Cell::Text(msg!("daily-day-name", age, date = date.to_string()));
            table.push([day].into_iter().chain(Kind::ALL.map(|kind| self.day_link(kind, date))).collect());
        }
        let more = Button::new("earlier-days", msg!("daily-earlier"), Intent::ShowMore);
        vec![Block::Text(msg!("daily-about")), Block::Table(table), Block::Row(vec![more])]
    }

    fn day_link(&self, kind: Kind, date: Date) -> Cell {
        let state =
            self.library.daily(kind, date).result().map_or("open", |won| if won { "won" } else { "lost" });
        let (label, address) = (msg!("daily-state", state), Place::Daily(kind, Some(date)).fragment());
        let name =
            msg!("daily-link", state = &label, game = kind.spec().short_title(), date = date.to_string());
        Cell::Button(Box::new(
            Button::new(&format!("day-{address}"), label, Intent::Visit(address)).named(name).state(state),
        ))
    }
}
