//! What to deal, and the retry loop that turns a random deal into a Fair one.
//!
//! A seed always stands for the same board, and no solver has a say in laying it out. A Classic deal
//! takes the first seed that is drawn. A Fair deal draws one seed after another, until the game's own
//! test proves that the board can be won with no luck. A board that the test cannot settle is passed
//! over, and when the attempts run out there is no deal, so an unproved board is never called Fair.

use super::game::Kind;
use crate::model::action::Refusal;
use crate::model::board::{Board, SEED, STRICT, Values};
use crate::model::message::{Joint, Message, msg};
use crate::model::options::{Level, Offer, Options};
use crate::model::rng::Rng;
use crate::model::work::pause;
use strum::VariantArray;

/// A deal's seed fills six digits of a game code.
pub const SEED_BITS: u32 = 30;
/// Far more than the rarest Fair set-up needs.
const ATTEMPTS: usize = 50_000;

/// All of a dealt game but its seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub kind: Kind,
    pub options: Options,
}

impl Deal {
    /// A Fair game at a level.
    pub fn new(kind: Kind, level: Level) -> Self {
        let spec = kind.spec();
        let mut options = Options::new(spec.sizes.named[0].1).with(spec.levelled(), (spec.level)(level));
        options.expert = level == Level::Expert;
        options.strict = options.expert;
        Self { kind, options }
    }

    /// `None` for a custom game.
    pub fn level(&self) -> Option<Level> {
        let spec = self.kind.spec();
        let options = &self.options;
        let is_it = |&level: &Level| match level {
            Level::Expert => options.expert,
            _ => !options.expert && (spec.level)(level) == options.get(spec.levelled()),
        };
        Level::VARIANTS.iter().copied().find(is_it)
    }

    /// The round that ends its run, where one does.
    pub fn last_round(&self) -> Option<u64> {
        let spec = self.kind.spec();
        (spec.has_runs && self.options.expert).then_some(spec.last_expert_round)
    }

    /// How far its run has come, in a game that has runs.
    pub fn round(&self) -> Option<u64> {
        let spec = self.kind.spec();
        spec.has_runs.then(|| self.options.get(spec.levelled()))
    }

    /// The same round with nothing carried into it. That suits the same seeds.
    pub fn bare(&self) -> Self {
        let levelled = self.kind.spec().levelled();
        let mut deal = self.restarted();
        deal.options.set(levelled, self.options.get(levelled));
        deal
    }

    /// The same set-up at the start of a run.
    pub fn restarted(&self) -> Self {
        let spec = self.kind.spec();
        let mut deal = self.clone();
        for option in spec.options.iter().filter(|option| option.is_carried()) {
            deal.options.set(option, option.default());
        }
        if spec.has_runs {
            deal.options.set(spec.levelled(), spec.levelled().default());
        }
        deal
    }

    /// As near to this set-up as the other mode allows.
    pub fn in_mode(&self, fair: bool) -> Self {
        // Expert is always Fair, so Hard is the nearest Classic level.
        let nearest =
            if self.options.expert && !fair { Self::new(self.kind, Level::Hard) } else { self.clone() };
        let mut deal = nearest.restarted();
        deal.options.fair = fair;
        deal.options.strict &= fair;
        for option in self.kind.spec().options.iter().filter(|option| option.offer == Offer::Classic) {
            deal.options.set(option, option.default());
        }
        deal
    }

    /// The board or level, and any options: "Wide", "Hard, Restless".
    pub fn name(&self) -> Message {
        let spec = self.kind.spec();
        let options = &self.options;
        if options.expert {
            return Level::Expert.name();
        }
        let mut parts = Vec::new();
        if spec.sizes.smallest.is_some() {
            parts.push(match spec.sizes.named.iter().find(|(_, size)| *size == options.size) {
                Some(&(name, _)) => msg!("size-name", name),
                None => options.size.into(),
            });
        }
        if !spec.has_runs {
            parts.push(match self.level() {
                Some(level) => level.name(),
                None => (spec.levelled().title)(options.get(spec.levelled())),
            });
        }
        for option in spec.options[1..].iter().filter(|option| options.is_set(option)) {
            parts.push((option.title)(options.get(option)));
        }
        if options.strict {
            parts.push(msg!("strict"));
        }
        Message::list(Joint::Commas, parts)
    }

    pub fn check(&self) -> Result<(), Refusal> {
        let spec = self.kind.spec();
        let options = &self.options;
        let lacks_level = spec.levelled().offer == Offer::Level && self.level().is_none();
        if options.expert {
            self.check_expert()?;
        } else if lacks_level {
            return Err(msg!("deal-bad-level"));
        } else if options.strict && !options.fair {
            return Err(msg!("deal-strict-is-fair"));
        }
        if let Some(smallest) = spec.sizes.smallest
            && !(smallest.fits_in(options.size) && options.size.fits_in(spec.largest))
        {
            return Err(msg!("deal-bad-size", game = spec.short_title(), smallest, largest = spec.largest));
        }
        for option in spec.options {
            if !option.values.allow(options.get(option)) {
                let most = match option.values {
                    Values::Between(_, most) => most as i64,
                    Values::Words(words) => words.len() as i64 - 1,
                };
                return Err(msg!(
                    "deal-bad-number",
                    option = option.name,
                    least = option.default() as i64,
                    most
                ));
            }
            if option.offer == Offer::Classic && options.fair && options.is_set(option) {
                return Err(msg!("deal-classic-only", option = (option.title)(options.get(option))));
            }
        }
        Ok(())
    }

    fn check_expert(&self) -> Result<(), Refusal> {
        if self.restarted() != Self::new(self.kind, Level::Expert) {
            return Err(msg!("deal-expert-is-fixed"));
        }
        match self.round().zip(self.last_round()) {
            Some((round, last)) if round > last => Err(msg!("deal-expert-rounds", last = last as i64)),
            _ => Ok(()),
        }
    }

    /// The board that a seed stands for.
    pub fn lay_out(&self, seed: u32) -> Board {
        // Play draws from the plain seed, so the layout takes another stream.
        let mut board = (self.kind.spec().lay_out)(&self.options, &mut Rng::new(!u64::from(seed)));
        board.set(&SEED, seed.into());
        board.set(&STRICT, self.options.strict.into());
        board
    }

    /// Draws seeds until one suits the mode.
    pub async fn find(&self, seeds: &mut Rng) -> Result<Setup, Refusal> {
        self.find_within(seeds, ATTEMPTS).await
    }

    async fn find_within(&self, seeds: &mut Rng, attempts: usize) -> Result<Setup, Refusal> {
        self.check()?;
        for _ in 0..attempts {
            let seed = (seeds.next() >> (64 - SEED_BITS)) as u32;
            if !self.options.fair || (self.kind.spec().is_fair)(&self.lay_out(seed), &self.options).await {
                return Ok(Setup::Dealt { deal: self.clone(), seed });
            }
            pause().await;
        }
        Err(msg!("deal-not-found"))
    }
}

/// Where a game's starting position comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    Dealt { deal: Deal, seed: u32 },
    HandMade(Kind, Board),
}

impl Setup {
    pub fn deal(&self) -> Option<&Deal> {
        match self {
            Self::Dealt { deal, .. } => Some(deal),
            Self::HandMade(..) => None,
        }
    }

    pub fn is_fair(&self) -> bool {
        self.deal().is_some_and(|deal| deal.options.fair)
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Dealt { deal, .. } => deal.kind,
            Self::HandMade(kind, _) => *kind,
        }
    }

    pub fn board(&self) -> Board {
        match self {
            Self::Dealt { deal, seed } => deal.lay_out(*seed),
            Self::HandMade(_, board) => board.clone(),
        }
    }

    /// "Fair Hard", "Classic Wide" or "Hand-made".
    pub fn name(&self) -> Message {
        match self.deal() {
            Some(deal) if deal.options.expert => deal.name(),
            Some(deal) => msg!("setup-name", fair = deal.options.fair, name = deal.name()),
            None => msg!("hand-made"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::work::finish;

    #[test]
    fn a_bad_level_and_a_strict_classic_game_each_get_their_own_cause() {
        let easy = Deal::new(Kind::Wumpus, Level::Easy);
        let no_level = easy.options.clone().with(Kind::Wumpus.spec().levelled(), 99);
        assert_eq!(Deal { options: no_level, ..easy.clone() }.check(), Err(msg!("deal-bad-level")));
        let mut strict_classic = easy.in_mode(false);
        strict_classic.options.strict = true;
        assert_eq!(strict_classic.check(), Err(msg!("deal-strict-is-fair")));
    }

    #[test]
    fn a_search_out_of_attempts_gives_no_deal_rather_than_an_unproved_one() {
        let deal = Deal::new(Kind::Timmy, Level::Hard);
        let tries: Vec<_> = (0..200).map(|seed| finish(deal.find_within(&mut Rng::new(seed), 1))).collect();
        assert!(tries.iter().any(Result::is_err) && tries.iter().any(Result::is_ok));
        let is_fair = |setup: Setup| finish((deal.kind.spec().is_fair)(&setup.board(), &deal.options));
        assert!(tries.into_iter().flatten().all(is_fair));
    }
}
