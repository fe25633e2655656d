//! Where the puzzles come from, and what a first try at one counts toward.

use super::find::{self, Posed};
use super::quiz::{Quiz, Stakes};
use super::stock;
use super::supply::{NEAR, Supply};
use crate::app::context::Context;
use crate::app::library::{Library, Misstep, PuzzleMode, PuzzleRating, PuzzleTry, Streak};
use crate::app::route::Section;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::message::{Message, msg};
use crate::model::puzzle::{RATINGS, Theme};
use crate::record::code;

/// Its name in addresses.
pub const STREAK: &str = "streak";
const EXAMPLE: &str = "example-";
/// How much harder each puzzle of a streak is than the last.
const STREAK_STEP: u32 = 60;

#[derive(Clone)]
pub enum Course {
    /// With the player's rating, and the one theme that is being practised.
    Rated {
        rating: u32,
        theme: Option<&'static Theme>,
    },
    /// A puzzle that opens on its proof.
    Example(&'static Theme),
    Streak(Streak),
    Missteps {
        misstep: Misstep,
        others_due: usize,
    },
    Linked,
}

pub fn example_address(kind: Kind, technique: &str) -> String {
    Section::Puzzles.address(Some(kind), &format!("{EXAMPLE}{technique}"))
}

impl Course {
    /// The course that an address names, as the library has it now.
    pub fn named(kind: Kind, detail: &str, library: &Library) -> Self {
        let workshop = kind.workshop();
        if detail == STREAK {
            Self::Streak(library.puzzle_streak(kind))
        } else if let Some(theme) = detail.strip_prefix(EXAMPLE).and_then(|name| workshop.theme(name)) {
            Self::Example(theme)
        } else {
            Self::Rated { rating: library.puzzle_rating(kind).rating(), theme: workshop.theme(detail) }
        }
    }

    /// Only these courses keep a puzzle in hand, so that a reload is no way to skip one.
    pub fn mode(&self) -> Option<PuzzleMode> {
        match self {
            Self::Rated { theme, .. } => Some(PuzzleMode::Rated(*theme)),
            Self::Streak(_) => Some(PuzzleMode::Streak),
            Self::Example(_) | Self::Missteps { .. } | Self::Linked => None,
        }
    }

    pub fn stakes(&self, kind: Kind, library: &Library) -> Stakes {
        match self {
            Self::Rated { .. } if library.puzzle_rating(kind).is_new() => Stakes::NewRating,
            Self::Streak(_) => Stakes::EndsStreak,
            _ => Stakes::TryAgain,
        }
    }

    /// The one in hand, or else a new one.
    pub async fn next_puzzle(&self, kind: Kind, context: &Context) -> Result<Posed, Refusal> {
        let library = &context.library;
        if let Self::Example(theme) = self {
            return find::posed_in(stock::example_code(kind, theme)).await;
        }
        if let Some(code) = self.mode().and_then(|mode| library.puzzle_in_hand(kind, mode))
            && let Ok(posed) = find::posed_in(&code).await
        {
            return Ok(posed);
        }
        let record = library.puzzle_rating(kind);
        let (themes, rating) = match self {
            Self::Rated { theme: Some(theme), .. } => (vec![*theme], next_rung(kind, &record, theme)),
            Self::Streak(streak) => {
                (themes_met(kind, &record, library), RATINGS.start() + STREAK_STEP * streak.solved.min(1000))
            }
            _ => (themes_met(kind, &record, library), library.puzzle_pitch(kind).apply(record.rating())),
        };
        let puzzle = Supply::after(record.tries(), kind, themes).next(rating, &mut context.rng()).await;
        find::pose(kind, puzzle).await
    }

    /// Gives the words that say what the try came to.
    pub fn record_first_try(&mut self, quiz: &Quiz, context: &Context) -> Message {
        let library = &context.library;
        let kind = quiz.kind();
        let puzzle = &quiz.puzzle;
        let is_right = quiz.is_solved && quiz.misses == 0;
        let is_unaided = quiz.hints == 0;
        let add_try = |is_solved| {
            let grading = puzzle.grading?;
            let first_try = PuzzleTry {
                time: context.now.time,
                fingerprint: code::fingerprint(quiz.table.session().setup(), &puzzle.stage.moves),
                rating: grading.rating,
                theme: grading.theme.id().to_owned(),
                is_solved,
            };
            library.note_recent_puzzle(kind, &quiz.code());
            library.add_puzzle_try(kind, first_try)
        };
        match self {
            Self::Rated { rating, .. } => {
                let is_new = library.puzzle_rating(kind).is_new();
                let change = add_try(is_unaided.then_some(is_right));
                *rating = library.puzzle_rating(kind).rating();
                let Some(change) = change else { return msg!("puzzles-unrated") };
                msg!("puzzles-new-rating", rating = *rating, change = format!("{change:+}").replace('-', "−"))
                    .then(is_new.then(|| msg!("puzzles-rating-unsure")))
            }
            Self::Streak(streak) => {
                // It is not rated, but must not be served again.
                add_try(None);
                let after = library.count_streak_answer(kind, &quiz.code(), is_right);
                if is_right {
                    *streak = after;
                    return Message::NONE;
                }
                streak.best = after.best;
                msg!("puzzles-streak-over", solved = streak.solved, best = streak.best)
            }
            Self::Missteps { misstep, .. } if is_right && is_unaided => {
                match library.note_misstep_solved(misstep) {
                    Some(date) => msg!("missteps-comes-back", date),
                    None => msg!("missteps-put-right"),
                }
            }
            Self::Missteps { misstep, .. } => {
                library.put_off_misstep(misstep);
                msg!("missteps-tomorrow")
            }
            Self::Linked => {
                // It may be the player's own, looked at from the side, so it must never be rated later.
                add_try(None);
                Message::NONE
            }
            Self::Example(_) => Message::NONE,
        }
    }
}

/// A theme begins with its easiest puzzles. Each right answer is a rung up, and anything else a rung down.
fn next_rung(kind: Kind, record: &PuzzleRating, theme: &Theme) -> u32 {
    let Some(last) = record.tries().iter().rfind(|each| theme.is_called(&each.theme)) else { return 0 };
    let gradings = stock::shelves(kind).into_iter().map(|shelf| shelf.grading);
    let mut rungs = gradings.filter(|grading| grading.theme == theme).map(|grading| grading.rating);
    if last.is_solved == Some(true) {
        rungs.find(|&rating| rating > last.rating + NEAR).unwrap_or(*RATINGS.end())
    } else {
        rungs.rfind(|&rating| rating + NEAR <= last.rating).unwrap_or(0)
    }
}

/// A theme of an extra rule joins the others once the Trail has taught it, or the player has tried it.
fn themes_met(kind: Kind, record: &PuzzleRating, library: &Library) -> Vec<&'static Theme> {
    let stars = library.trail_stars(kind);
    let is_met = |theme: &&Theme| {
        theme.taught_on.is_none_or(|number| stars[number - 1] > 0) || record.at_theme(theme).1 > 0
    };
    kind.workshop().themes.iter().filter(is_met).collect()
}
