//! What to deal, and the retry loop that turns a random deal into a Fair one.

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
        (options.expert, options.strict) = (level == Level::Expert, level == Level::Expert);
        Self { kind, options }
    }

    /// `None` for a custom game.
    pub fn level(&self) -> Option<Level> {
        let (spec, options) = (self.kind.spec(), &self.options);
        let is_it = |&level: &Level| match level {
            Level::Expert => options.expert,
            _ => !options.expert && (spec.level)(level) == options.get(spec.levelled()),
        };
        Level::VARIANTS.iter().copied().find(is_it)
    }

    /// The round that ends its run, where one does.
    pub fn last_round(&self) -> Option<u64> {
        self.round().filter(|_| self.options.expert).map(|_| self.kind.spec().last_expert_round)
    }

    /// How far its run has come, in a game that has runs.
    pub fn round(&self) -> Option<u64> {
        let spec = self.kind.spec();
        spec.has_runs.then(|| self.options.get(spec.levelled()))
    }

    /// The same round with nothing carried into it. That suits the same seeds.
    pub fn bare(&self) -> Self {
        let mut deal = self.restarted();
        deal.options.set(self.kind.spec().levelled(), self.options.get(self.kind.spec().levelled()));
        deal
    }

    /// The same set-up at the start of a run.
    pub fn restarted(&self) -> Self {
        let (spec, mut deal) = (self.kind.spec(), self.clone());
        let carried = spec.options.iter().filter(|option| option.is_carried());
        for option in carried.chain(spec.has_runs.then(|| spec.levelled())) {
            deal.options.set(option, option.default());
        }
        deal
    }

    /// As near to this set-up as the other mode allows.
    pub fn in_mode(&self, fair: bool) -> Self {
        let mut deal =
            if self.options.expert && !fair { Self::new(self.kind, Level::Hard) } else { self.clone() }
                .restarted();
        deal.options.fair = fair;
        deal.options.strict &= fair;
        for option in self.kind.spec().options.iter().filter(|option| option.offer == Offer::Classic) {
            deal.options.set(option, option.default());
        }
        deal
    }

    /// The board or level, and any options: "Wide", "Hard, Restless".
    pub fn name(&self) -> Message {
        let (spec, options) = (self.kind.spec(), &self.options);
        if options.expert {
            return Level::Expert.name();
        }
        let size = match spec.sizes.named.iter().find(|(_, size)| *size == options.size) {
            _ if spec.sizes.smallest.is_none() => Message::NONE,
            Some(&(name, _)) => msg!("size-name", name),
            None => options.size.into(),
        };
        let level = match self.level() {
            _ if spec.has_runs => Message::NONE,
            Some(level) => level.name(),
            None => (spec.levelled().title)(options.get(spec.levelled())),
        };
        let others = spec.options[1..].iter().filter(|option| options.is_set(option));
        let others = others.map(|option| (option.title)(options.get(option)));
        Message::list(
            Joint::Commas,
            [size, level].into_iter().chain(others).chain(options.strict.then(|| msg!("strict"))),
        )
    }

    pub fn check(&self) -> Result<(), Refusal> {
        let (spec, options) = (self.kind.spec(), &self.options);
        if options.expert {
            self.check_expert()?;
        } else if spec.levelled().offer == Offer::Level && self.level().is_none()
            || options.strict && !options.fair
        {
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
        match self.round().zip(self.last_round()) {
            _ if self.restarted() != Self::new(self.kind, Level::Expert) => Err(msg!("deal-expert-is-fixed")),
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
    fn a_search_out_of_attempts_gives_no_deal_rather_than_an_unproved_one() {
        let deal = Deal::new(Kind::Timmy, Level::Hard);
        let tries: Vec<_> = (0..200).map(|seed| finish(deal.find_within(&mut Rng::new(seed), 1))).collect();
        assert!(tries.iter().any(Result::is_err) && tries.iter().any(Result::is_ok));
        let is_fair = |setup: Setup| finish((deal.kind.spec().is_fair)(&setup.board(), &deal.options));
        assert!(tries.into_iter().flatten().all(is_fair));
    }
}
