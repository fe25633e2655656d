//! The statistics.

use crate::app::library::{History, Row};
use crate::app::page::Page;
use crate::app::page::intent::{Door, Intent};
use crate::app::page::view::{Block, Cell};

use crate::games::game::Kind;
use crate::model::message::{Joint, Message, msg};

impl Page {
    pub(super) fn statistics(&self, history: &History) -> Vec<Block> {
        const RECENT: usize = 20;
        let rows = history.rows(self.library.device());
        if rows.is_empty() {
            return vec![Block::Text(msg!("stats-empty"))];
        }
        let mut blocks: Vec<Block> =
            Kind::ALL.into_iter().map(|kind| self.game_statistics(history, &rows, kind)).collect();
        let ended = history.games.iter().filter(|listing| listing.line.ending.is_some());
        blocks.extend([
            Block::Text(msg!("stats-daily-streak", days = self.library.daily_streak(self.now.today()))),
            Block::Heading(msg!("stats-recent")),
            Block::List(ended.take(RECENT).map(|listing| self.listed(listing, false)).collect()),
            Block::button("all-games", msg!("games-title"), Intent::Open(Door::Games)),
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

        let is_played = table.len() > 1;
        let runs: usize =
            rows.iter().filter(|row| row.setup.kind() == kind && !row.helped).map(|row| row.runs_won).sum();
        let notes = Message::from((runs > 0).then(|| msg!("stats-runs-won", runs)))
            .then(tally(false))
            .then(tally(true));
        Block::Section(kind, vec![Block::Heading(spec.title()), Block::Table(table), Block::Text(notes)])
            .only_if(is_played)
    }
}
