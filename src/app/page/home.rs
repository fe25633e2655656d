//! What the home screen says of each game.

use super::Page;
use super::view::Card;
use crate::app::library::Bookmark;
use crate::games::game::Kind;
use crate::model::message::msg;

impl Page {
    pub(super) fn cards(&self) -> Vec<Card> {
        Kind::ALL.into_iter().map(|kind| self.card(kind)).collect()
    }

    fn card(&self, kind: Kind) -> Card {
        let (library, today) = (&self.library, self.now.today());
        let latest = |setup| library.game(&setup).latest();
        let is_under_way = self.own_game(kind).and_then(latest).is_some_and(|line| match line.ending {
            None => line.at > 0 || line.score > 0,
            Some(ending) => ending.is_win() && kind.spec().has_runs,
        });
        let shared = self.kept_game(kind, Bookmark::Shared).and_then(latest);
        Card {
            kind,
            play: if is_under_way { msg!("home-continue") } else { msg!("home-play") },
            daily: match (library.daily(kind, today).result(), library.daily_streak(kind, today)) {
                (Some(_), 0) => msg!("home-daily-played"),
                (Some(_), streak) => msg!("home-daily-won", streak),
                (None, 0) => msg!("home-daily"),
                (None, streak) => msg!("home-daily-streak", streak),
            },
            has_shared_game: shared.is_some_and(|line| line.ending.is_none()),
        }
    }
}
