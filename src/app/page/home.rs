//! What the home screen says of each game, and on each of its three doors.

use super::Page;
use super::view::{Card, Home};
use crate::app::library::{Bookmark, TRAIL_BOARDS};
use crate::games::game::Kind;
use crate::model::message::{Message, msg};
use crate::record::daily::Day;

/// A streak of so many days, or twice as many boards of the Trail, is much to lose.
const MUCH_TO_LOSE: usize = 7;
const BACKUP_LASTS_MS: u64 = 30 * 86_400_000;

impl Page {
    pub(super) fn home(&self) -> Home {
        let (library, today) = (&self.library, self.now.today());
        let streak = library.daily_streak(today);
        let daily = match self.boards_left(Day::of(today)).len() {
            _ if streak > 0 && library.keeps_streak(today) => msg!("home-streak-kept", streak),
            _ if streak > 0 => msg!("home-streak", streak),
            left => msg!("home-boards-left", left),
        };
        let won =
            Kind::ALL.iter().flat_map(|&kind| library.trail_stars(kind)).filter(|&stars| stars > 0).count();
        let best_rating = Kind::ALL.into_iter().filter_map(|kind| library.last_rating(kind)).max();
        let puzzles: Message = match library.missteps_due().len() {
            0 => best_rating.map_or(msg!("home-unrated"), |rating| msg!("home-rating", rating)),
            due => msg!("home-missteps", due),
        };
        let cards = Kind::ALL.into_iter().map(|kind| self.card(kind)).collect();
        let wants_backup = streak.max(won / 2) >= MUCH_TO_LOSE
            && self.now.time.abs_diff(library.last_exported()) > BACKUP_LASTS_MS;
        Home {
            cards,
            daily,
            wants_backup,
            trail: msg!("home-won-of", won, of = TRAIL_BOARDS * Kind::ALL.len()),
            puzzles,
        }
    }

    /// The games whose board of a day has yet to end.
    pub(super) fn boards_left(&self, day: Day) -> Vec<Kind> {
        Kind::ALL.into_iter().filter(|&kind| self.library.daily(kind, day).result().is_none()).collect()
    }

    fn card(&self, kind: Kind) -> Card {
        let latest = |setup| self.library.game(&setup).latest();
        let is_under_way = self.own_game(kind).and_then(latest).is_some_and(|line| match line.ending {
            None => line.at > 0 || line.score > 0,
            Some(ending) => ending.is_win() && kind.spec().has_runs,
        });
        let shared = self.kept_game(kind, Bookmark::Shared).and_then(latest);
        Card {
            kind,
            play: if is_under_way { msg!("home-continue") } else { msg!("home-play") },
            has_shared_game: shared.is_some_and(|line| line.ending.is_none()),
        }
    }
}
