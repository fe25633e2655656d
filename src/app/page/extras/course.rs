//! Where each puzzle comes from.

use crate::app::extras::puzzles;
use crate::app::library::{Library, Misstep, PuzzleMode, PuzzleRating, Streak};
use crate::app::session::Session;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::rng::Rng;
use crate::model::work::Ahead;
use crate::model::workshop::{Puzzle, RATINGS};

pub const STREAK: &str = "streak";
/// How much harder each puzzle of a streak is than the last.
const STREAK_STEP: u32 = 60;

/// Where the puzzles come from, and what they count toward.
pub enum Course {
    /// With the one theme that is being practised.
    Rated(PuzzleRating, Option<&'static str>),
    /// With the number solved so far, and the best.
    Streak(u32, u32),
    /// The last of these is on the table.
    Missteps(Vec<Misstep>),
    Linked,
}

pub type Found = Result<(Puzzle, Session), Refusal>;

async fn at_table(found: Result<(Kind, Puzzle), Refusal>) -> Found {
    let (kind, puzzle) = found?;
    let session = puzzles::session_at(kind, &puzzle.stage).await?;
    Ok((puzzle, session))
}

/// The streak under way, and the best.
pub fn streak_of(library: &Library, kind: Kind) -> (u32, u32) {
    let Streak { solved, best } = library.puzzle_streak(kind);
    (solved, best)
}

impl Course {
    /// Its name in addresses.
    pub fn detail(&self) -> &'static str {
        match self {
            Self::Rated(_, theme) => theme.unwrap_or_default(),
            _ => STREAK,
        }
    }

    pub fn mode(&self) -> Option<PuzzleMode> {
        match self {
            Self::Rated(_, theme) => Some(PuzzleMode::Rated(*theme)),
            Self::Streak(..) => Some(PuzzleMode::Streak),
            Self::Missteps(_) | Self::Linked => None,
        }
    }

    pub fn in_hand(&self, library: &Library, kind: Kind) -> Option<String> {
        library.puzzle_in_hand(kind, self.mode()?)
    }

    /// The rating to serve, so many puzzles on from this one.
    pub fn rating(&self, ahead: u32) -> Option<u32> {
        match self {
            Self::Rated(record, _) => Some(record.rating()),
            Self::Streak(solved, _) => Some(RATINGS.start() + STREAK_STEP * (solved + ahead).min(1000)),
            Self::Missteps(_) | Self::Linked => None,
        }
    }

    pub fn search(&self, kind: Kind, rating: u32, seed: u64) -> Ahead<Found> {
        let theme = if let Self::Rated(_, theme) = self { *theme } else { None };
        Ahead::start(async move {
            at_table(Ok((kind, puzzles::find(kind, rating, theme, &mut Rng::new(seed)).await))).await
        })
    }
}

pub fn recall(Misstep { code, times_solved, .. }: Misstep) -> Ahead<Found> {
    Ahead::start(async move { at_table(puzzles::from_misstep(&code, times_solved).await).await })
}

pub fn read_link(code: String) -> Ahead<Found> {
    Ahead::start(async move { at_table(puzzles::in_code(&code).await).await })
}
