//! What to deal, and the retry loop that turns a random deal into a Fair one.

use crate::Error;
use crate::board::{Board, Key, Kind};
use crate::games::{bugs, timmy, wumpus};
use crate::rng::Rng;

/// A deal's seed fills six digits of a game code.
pub const SEED_BITS: u32 = 30;
/// Far more than the rarest Fair set-up needs.
const ATTEMPTS: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Moderate,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Moderate, Self::Hard];

    pub fn name(self) -> &'static str {
        ["Easy", "Moderate", "Hard"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Options {
    Bugs(bugs::Options),
    Timmy(timmy::Options),
    Wumpus(wumpus::Options),
}

/// A game's options and mode: all of a dealt game but its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub options: Options,
    pub fair: bool,
}

impl Deal {
    /// A Fair game at a level. Bugs has rounds instead, and starts at round 1, 3 or 5.
    pub fn new(kind: Kind, level: Level) -> Self {
        let options = match kind {
            Kind::Bugs => Options::Bugs(bugs::Options::new(bugs::STANDARD, 2 * level as u32 + 1)),
            Kind::Timmy => Options::Timmy(timmy::Options::new(level)),
            Kind::Wumpus => Options::Wumpus(wumpus::Options::new(level)),
        };
        Self { options, fair: true }
    }

    pub fn kind(self) -> Kind {
        match self.options {
            Options::Bugs(_) => Kind::Bugs,
            Options::Timmy(_) => Kind::Timmy,
            Options::Wumpus(_) => Kind::Wumpus,
        }
    }

    /// The level or board, in a word or two.
    pub fn level_name(self) -> String {
        match self.options {
            Options::Bugs(options) => options.name(),
            Options::Timmy(options) => options.name(),
            Options::Wumpus(options) => options.name(),
        }
    }

    pub fn mode_name(self) -> &'static str {
        if self.fair { "Fair" } else { "Classic" }
    }

    pub fn check(self) -> Result<(), Error> {
        let checked = match self.options {
            Options::Bugs(options) => options.check(),
            Options::Timmy(options) => options.check(),
            Options::Wumpus(options) => options.check(self.fair),
        };
        Ok(checked?)
    }

    /// The board that a seed stands for. This is frozen, and no solver has a say in it.
    pub fn lay_out(self, seed: u32) -> Board {
        // Play draws from the plain seed, so the layout takes another stream.
        let rng = &mut Rng::new(!u64::from(seed));
        let mut board = match self.options {
            Options::Bugs(options) => options.lay_out(rng),
            Options::Timmy(options) => options.lay_out(rng),
            Options::Wumpus(options) => options.lay_out(self.fair, rng),
        };
        board.set(Key::Seed, seed.into());
        board
    }

    /// Draws seeds until one suits the mode.
    pub fn find_seed(self, seeds: &mut Rng) -> Result<u32, Error> {
        self.find_seed_within(seeds, ATTEMPTS)
    }

    fn find_seed_within(self, seeds: &mut Rng, attempts: usize) -> Result<u32, Error> {
        self.check()?;
        let mut candidates = (0..attempts).map(|_| (seeds.next() >> (64 - SEED_BITS)) as u32);
        let found = candidates.find(|&seed| !self.fair || self.is_fair(&self.lay_out(seed)));
        found.ok_or_else(|| "No Fair deal was found for this set-up. Try again, or play Classic.".into())
    }

    fn is_fair(self, board: &Board) -> bool {
        match self.options {
            Options::Bugs(_) => bugs::is_fair(board),
            Options::Timmy(options) => timmy::is_fair(board, options.level()),
            Options::Wumpus(_) => wumpus::is_fair(board),
        }
    }
}

/// Where a game's starting position comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    Dealt { deal: Deal, seed: u32 },
    HandMade(Board),
}

impl Setup {
    pub fn deal(&self) -> Option<Deal> {
        match self {
            Self::Dealt { deal, .. } => Some(*deal),
            Self::HandMade(_) => None,
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Dealt { deal, .. } => deal.kind(),
            Self::HandMade(board) => board.kind,
        }
    }

    pub fn board(&self) -> Board {
        match self {
            Self::Dealt { deal, seed } => deal.lay_out(*seed),
            Self::HandMade(board) => board.clone(),
        }
    }

    /// "Fair Hard", "Classic Wide" or "Hand-made".
    pub fn name(&self) -> String {
        self.deal()
            .map_or("Hand-made".to_owned(), |deal| format!("{} {}", deal.mode_name(), deal.level_name()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_out_of_attempts_gives_no_deal_rather_than_an_unproved_one() {
        let deal = Deal::new(Kind::Timmy, Level::Hard);
        let tries: Vec<_> = (0..200).map(|seed| deal.find_seed_within(&mut Rng::new(seed), 1)).collect();
        assert!(tries.iter().any(Result::is_err) && tries.iter().any(Result::is_ok));
        assert!(tries.into_iter().flatten().all(|seed| deal.is_fair(&deal.lay_out(seed))));
    }
}
