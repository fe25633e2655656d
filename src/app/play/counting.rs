//! What a first ending counts for: the statistics, the daily, the third star, and a misstep to practise.

use super::Play;
use crate::app::context::Context;
use crate::app::library::Library;
use crate::app::review::Review;
use crate::app::session::Session;
use crate::app::tasks::Priority;
use crate::games::deal::Deal;
use crate::model::action::Ending;
use crate::model::options::Level;
use crate::model::work::Budget;
use crate::record::code;
use crate::record::daily::Day;
use crate::record::game_result::GameResult;

impl Play {
    /// The recorded ending that the table stands at, if it stands at one.
    pub fn recorded_result(&self, library: &Library) -> Option<GameResult> {
        let moves = code::encode_moves(self.table.session().moves());
        library.game(self.setup()).results().into_iter().find(|result| result.moves == moves)
    }

    /// A win keeps the stars that it was recorded with, whatever help is taken afterwards.
    pub fn stars(&self, library: &Library) -> Option<u8> {
        let stars = self.table.stars()?;
        Some(self.recorded_result(library).map_or(stars, |result| result.stars().max(stars)))
    }

    /// Giving up a hopeless round is a loss like any other, unless it is only a friend's replay.
    pub fn give_up(&self, context: &Context) {
        let Some(dead_end) = self.table.known().dead_end() else { return };
        let moves = code::encode_moves(self.table.session().history());
        if context.library.game(self.setup()).latest().is_some_and(|line| line.moves == moves) {
            self.count(dead_end.counts_as, context);
        }
    }

    /// Records an ending, unless the game has had one before.
    pub(super) fn count(&self, ending: Ending, context: &Context) {
        let library = &context.library;
        let setup = self.setup();
        // The day's record outlasts the game, which may have been removed.
        let has_day_result = self.day.is_some_and(|day| library.daily(setup.kind(), day).result().is_some());
        if has_day_result || !library.game(setup).results().is_empty() {
            return;
        }
        let result = GameResult {
            time: context.now.time,
            moves: code::encode_moves(self.table.session().moves()),
            ending,
            score: self.table.scene().reached,
            round: setup.deal().and_then(|deal| deal.round()).unwrap_or(0),
            assistance: self.assistance(),
            is_daily: self.day.is_some(),
            device: library.device(),
            is_flawless: false,
        };
        library.change_game(setup, |saved| saved.record(&result));
        if let Some(day) = self.day {
            library.change_daily(setup.kind(), day, |daily| {
                daily.note_ending(ending.is_win(), result.device);
                let score = result.day_score(self.table.par());
                daily.note_score(score);
                daily.stop_clock(score.moves);
            });
        }

        let is_unaided_win = result.stars() == 2;
        if let Some(level) = setup.deal().and_then(level_of) {
            let wins = if is_unaided_win { library.wins_in_a_row(setup.kind(), level) + 1 } else { 0 };
            library.set_wins_in_a_row(setup.kind(), level, wins);
        }
        // Both take a review, which goes on even if the player does not wait for it.
        let session = self.table.session().clone();
        if is_unaided_win {
            let work = award_third_star(session, result, self.day, self.table.par(), library.clone());
            context.tasks.spawn(Priority::Urgent, work);
        } else if !ending.is_win() && !self.table.is_coach_led() {
            context.tasks.spawn(Priority::Urgent, keep_misstep(session, library.clone()));
        }
    }
}

/// The level that a deal is at. A run passes through the levels as its rounds go by.
pub fn level_of(deal: &Deal) -> Option<Level> {
    if deal.level().is_some() || deal.round().is_none() {
        return deal.level();
    }
    let is_reached = |&level: &Level| Deal::new(deal.kind, level).round() <= deal.round();
    [Level::Hard, Level::Moderate, Level::Easy].into_iter().find(is_reached)
}

async fn award_third_star(
    session: Session,
    result: GameResult,
    day: Option<Day>,
    par: Option<usize>,
    library: Library,
) {
    if !Review::of(&session).await.is_flawless {
        return;
    }
    let result = GameResult { is_flawless: true, ..result };
    library.change_game(session.setup(), |saved| saved.record(&result));
    if let Some(day) = day {
        library.change_daily(session.setup().kind(), day, |daily| daily.note_score(result.day_score(par)));
    }
}

/// Only a position with a sure answer comes back as a puzzle.
async fn keep_misstep(session: Session, library: Library) {
    let Some(index) = Review::of(&session).await.misstep else { return };
    let advice = session.position(index).advise(&mut { Budget::JOB }).await;
    if advice.is_ok_and(|advice| advice.certain) {
        library.add_misstep(&code::encode(session.setup(), &session.moves()[..index]));
    }
}
