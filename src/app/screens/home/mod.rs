//! The home screen: a card for each game, and the ways to the daily, the Trail and puzzles.

use super::{Reply, Request, Screen, ScreenIntent, daily, game, trail};
use crate::app::context::Context;
use crate::app::dialogs::DialogKind;
use crate::app::intent::Intent;
use crate::app::library::{Bookmark, Library, TRAIL_BOARDS};
use crate::app::route::Section;
use crate::app::view::{Button, MenuGroup, ScreenView};
use crate::games::game::Kind;
use crate::model::message::{Message, msg};

/// A streak of so many days, or twice as many boards of the Trail, is much to lose.
const MUCH_TO_LOSE: usize = 7;
const BACKUP_LASTS_MS: u64 = 30 * 86_400_000;

pub struct HomeScreen;

#[derive(Clone, Debug, PartialEq)]
pub enum HomeIntent {
    Play(Kind),
}

/// `index.html` has the rest, since it shows before the program has loaded.
#[derive(Debug, PartialEq)]
pub struct HomeView {
    pub cards: Vec<GameCard>,
    /// The player's progress in each.
    pub daily: Message,
    pub trail: Message,
    pub puzzles: Message,
    pub wants_backup: bool,
}

#[derive(Debug, PartialEq)]
pub struct GameCard {
    pub kind: Kind,
    pub play: Message,
    pub has_shared_game: bool,
}

impl From<HomeIntent> for Intent {
    fn from(intent: HomeIntent) -> Self {
        Self::Screen(ScreenIntent::Home(intent))
    }
}

impl HomeScreen {
    pub fn update(&mut self, intent: HomeIntent, context: &Context) -> Reply {
        match intent {
            HomeIntent::Play(kind) if trail::is_where_play_leads(kind, &context.library) => {
                Ok(Request::Visit(Section::Lesson.address(Some(kind), "")))
            }
            HomeIntent::Play(kind) => Ok(Request::Load(game::play_own(kind, context))),
        }
    }
}

impl Screen for HomeScreen {
    fn address(&self) -> String {
        String::new()
    }

    fn view(&self, context: &Context) -> ScreenView {
        let library = &context.library;
        let streak = library.daily_streak(context.now.today());
        let won: usize = Kind::ALL.into_iter().map(|kind| trail::boards_won(kind, library)).sum();
        let is_backup_old = context.now.time.abs_diff(library.last_exported()) > BACKUP_LASTS_MS;
        ScreenView::Home(HomeView {
            cards: Kind::ALL.map(|kind| card(kind, library)).into(),
            daily: daily_progress(streak, context),
            trail: msg!("home-won-of", won, of = TRAIL_BOARDS * Kind::ALL.len()),
            puzzles: puzzle_progress(library),
            wants_backup: is_backup_old && streak.max(won / 2) >= MUCH_TO_LOSE,
        })
    }

    fn menu(&self, _context: &Context) -> Vec<MenuGroup> {
        let records = vec![
            Button::visit("menu-games", msg!("games-title"), Section::Games.bare_address()),
            Button::visit("menu-stats", msg!("stats-title"), Section::Statistics.bare_address()),
        ];
        let boards = vec![
            Button::visit("menu-editor", msg!("menu-editor"), Section::Edit.bare_address()),
            Button::new("menu-open", msg!("menu-open"), DialogKind::Open),
        ];
        vec![
            MenuGroup { title: msg!("menu-records"), buttons: records },
            MenuGroup { title: msg!("menu-boards"), buttons: boards },
        ]
    }
}

fn card(kind: Kind, library: &Library) -> GameCard {
    let latest_line = |bookmark| library.game(&library.bookmarked(kind, bookmark)?).latest();
    let own = latest_line(Bookmark::own(library.prefers_fair(kind)));
    let is_under_way = own.is_some_and(|line| match line.ending {
        None => line.at > 0 || line.score > 0,
        Some(ending) => ending.is_win() && kind.spec().has_runs,
    });
    let is_learning = trail::is_where_play_leads(kind, library) && trail::boards_won(kind, library) > 0;
    GameCard {
        kind,
        play: if is_under_way || is_learning { msg!("home-continue") } else { msg!("home-play") },
        has_shared_game: latest_line(Bookmark::Shared).is_some_and(|line| line.ending.is_none()),
    }
}

fn daily_progress(streak: usize, context: &Context) -> Message {
    let today = context.now.today();
    if streak == 0 {
        msg!("home-boards-left", left = daily::boards_left(today, &context.library).len())
    } else if context.library.keeps_streak(today) {
        msg!("home-streak-kept", streak)
    } else {
        msg!("home-streak", streak)
    }
}

fn puzzle_progress(library: &Library) -> Message {
    let due = library.missteps_due().len();
    if due > 0 {
        return msg!("home-missteps", due);
    }
    let best_rating = Kind::ALL.into_iter().filter_map(|kind| library.last_rating(kind)).max();
    best_rating.map_or(msg!("home-unrated"), |rating| msg!("home-rating", rating))
}
