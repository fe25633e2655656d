//! What an ending leads to: stars and in time a harder level, or a misstep to practise.

use super::Page;
use super::play::{Play, Seat};
use crate::app::review::Review;
use crate::games::deal::Deal;
use crate::model::options::Level;
use crate::record::code;
use crate::record::daily::Day;
use crate::record::game_result::GameResult;
use strum::VariantArray;

/// Unaided wins in a row, after which the next level is offered.
const EASY_WINS: u64 = 3;

/// The level that a deal is at. A run passes through the levels as its rounds go by.
fn level_of(deal: &Deal) -> Option<Level> {
    let reached =
        |&level: &Level| level != Level::Expert && Deal::new(deal.kind, level).round() <= deal.round();
    deal.level().or(Level::VARIANTS.iter().copied().rfind(reached).filter(|_| deal.round().is_some()))
}

impl Page {
    /// The recorded ending that the game on the table stands at, if it stands at one.
    pub(super) fn recorded(&self, play: &Play) -> Option<GameResult> {
        let moves = code::encode_moves(play.table.session.moves());
        self.library.game(play.setup()).results().into_iter().find(|outcome| outcome.moves == moves)
    }

    /// A win keeps the stars that it was recorded with, whatever help is taken afterwards.
    pub(super) fn stars(&self, play: &Play) -> Option<u8> {
        play.table
            .stars()
            .map(|stars| self.recorded(play).map_or(stars, |outcome| outcome.stars().max(stars)))
    }

    /// The third star and the misstep each take a review, which goes on even if the player does not wait for it.
    pub(super) fn earn(&mut self, outcome: GameResult, day: Option<Day>) {
        let Some(play) = &self.play else { return };
        let (session, library, is_clean) =
            (play.table.session.clone(), self.library.clone(), outcome.stars() == 2);
        if let Some((deal, level)) = play.setup().deal().and_then(|deal| Some((deal, level_of(deal)?))) {
            let wins = if is_clean { library.wins_in_a_row(deal.kind, level) + 1 } else { 0 };
            library.set_wins_in_a_row(deal.kind, level, wins);
        }
        if !is_clean && (outcome.ending.is_win() || play.table.coach_led) {
            return;
        }
        let par = play.table.par;
        self.reckonings.push(Box::pin(async move {
            let (Review { is_flawless, misstep, .. }, setup) = (Review::of(&session).await, session.setup());
            if is_flawless {
                let outcome = GameResult { is_flawless, ..outcome };
                library.change_game(setup, |saved| saved.record(&outcome));
                day.inspect(|&day| {
                    library.change_daily(setup.kind(), day, |daily| daily.note_score(outcome.day_score(par)))
                });
            } else if let Some(index) = misstep {
                library.add_misstep(&code::encode(setup, &session.moves()[..index]));
            }
        }));
    }

    /// The next level up, for a player who has outgrown this one. A run climbs to the others by itself.
    pub(super) fn next_level(&self, play: &Play) -> Option<Level> {
        let deal = play.setup().deal().filter(|_| play.seat == Seat::Own && play.table.stars().is_some())?;
        let level =
            level_of(deal).filter(|&level| self.library.wins_in_a_row(deal.kind, level) >= EASY_WINS)?;
        let next = Level::VARIANTS.iter().copied().skip_while(|&other| other != level).nth(1)?;
        (deal.round().is_none() || next == Level::Expert).then_some(next)
    }
}
