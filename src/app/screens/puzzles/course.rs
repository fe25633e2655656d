//! Where the puzzles come from, and what a first try at one counts toward.

use super::find::{self, Posed};
use super::quiz::Quiz;
use crate::app::context::Context;
use crate::app::library::{Library, Misstep, PuzzleMode, PuzzleTry, Streak};
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::message::{Message, msg};
use crate::model::workshop::{RATINGS, Task};
use crate::record::code;

/// Its name in addresses.
pub const STREAK: &str = "streak";
/// How much harder each puzzle of a streak is than the last.
const STREAK_STEP: u32 = 60;

#[derive(Clone)]
pub enum Course {
    /// With the player's rating, and the one theme that is being practised.
    Rated {
        rating: u32,
        theme: Option<&'static str>,
    },
    Streak(Streak),
    Missteps {
        misstep: Misstep,
        others_due: usize,
    },
    Linked,
}

impl Course {
    /// The course that an address names, as the library has it now.
    pub fn named(kind: Kind, detail: &str, library: &Library) -> Self {
        if detail == STREAK {
            return Self::Streak(library.puzzle_streak(kind));
        }
        let theme = kind.workshop().themes.iter().copied().find(|&theme| theme == detail);
        Self::Rated { rating: library.puzzle_rating(kind).rating(), theme }
    }

    /// Only these courses keep a puzzle in hand, so that a reload is no way to skip one.
    pub fn mode(&self) -> Option<PuzzleMode> {
        match self {
            Self::Rated { theme, .. } => Some(PuzzleMode::Rated(*theme)),
            Self::Streak(_) => Some(PuzzleMode::Streak),
            Self::Missteps { .. } | Self::Linked => None,
        }
    }

    pub async fn in_hand(&self, kind: Kind, library: &Library) -> Option<Posed> {
        let code = library.puzzle_in_hand(kind, self.mode()?)?;
        find::posed_in(&code).await.ok()
    }

    /// So many puzzles on from this one. `None` for a course that finds no puzzles of its own.
    pub fn rating_to_serve(&self, ahead: u32) -> Option<u32> {
        match self {
            Self::Rated { rating, .. } => Some(*rating),
            Self::Streak(streak) => Some(RATINGS.start() + STREAK_STEP * (streak.solved + ahead).min(1000)),
            Self::Missteps { .. } | Self::Linked => None,
        }
    }

    pub fn search(
        &self,
        kind: Kind,
        rating: u32,
        context: &Context,
    ) -> impl Future<Output = Result<Posed, Refusal>> + use<> {
        let theme = if let Self::Rated { theme, .. } = self { *theme } else { None };
        let mut rng = context.rng();
        async move { find::pose(kind, find::find(kind, rating, theme, &mut rng).await).await }
    }

    /// Gives the words that say what the try came to.
    pub fn record_first_try(&mut self, quiz: &Quiz, context: &Context) -> Message {
        let library = &context.library;
        let kind = quiz.kind();
        let puzzle = &quiz.puzzle;
        let is_right = quiz.is_solved && quiz.misses == 0;
        let is_unaided = quiz.hints == 0;
        let first_try = PuzzleTry {
            time: context.now.time,
            fingerprint: code::fingerprint(quiz.table.session().setup(), &puzzle.stage.moves),
            rating: puzzle.rating,
            theme: puzzle.theme.to_owned(),
            is_solved: is_unaided.then_some(is_right),
        };
        match self {
            Self::Rated { rating, .. } => {
                let change = library.add_puzzle_try(kind, first_try);
                *rating = library.puzzle_rating(kind).rating();
                let Some(change) = change else { return msg!("puzzles-unrated") };
                msg!("puzzles-new-rating", rating = *rating, change = format!("{change:+}").replace('-', "−"))
            }
            Self::Streak(streak) => {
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
                if puzzle.task != Task::Mend {
                    library.add_puzzle_try(kind, PuzzleTry { is_solved: None, ..first_try });
                }
                Message::NONE
            }
        }
    }
}
