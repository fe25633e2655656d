//! Finds the line of reasoning that a person would find easiest.
//!
//! As in a search for the shortest path, the easiest inference on offer is always drawn next, so each cell
//! is settled in the easiest way known. An inference is as hard as everything that it rests on: first by the
//! hardest technique among them, and then by their effort in all.

use super::inference::{self, Argument, Inference};
use super::techniques::Level;
use super::{several, suppose, total};
use crate::games::timmy::deduce::{Deductions, Fact};
use crate::model::grid::{Grid, Pos, merge};
use crate::model::work::{Budget, pause};
use std::collections::BTreeMap;

/// The most that one search may spend.
const ALLOWANCE: usize = 4_000_000;
/// What it costs of the budget to read a number, alone and with each of its neighbours.
const NUMBER_COST: usize = 500;
/// The same, to read it with several others at once.
const HUB_COST: usize = 1_000;
/// The most that one try at `suppose` or `count` may spend.
const TRY_ALLOWANCE: usize = 100_000;
/// The search pauses each time that it has spent so much.
const PAUSE_EVERY: usize = 300_000;

/// The easiest of the goals to prove, and the reasoning that it needs. Of equals, the first goal wins.
/// `certain` has all that is true in every layout, so that nothing else is tried. `None` if the techniques
/// reach no goal, or past the budget.
pub async fn easiest(
    given: &Deductions,
    certain: &Grid<Fact>,
    goals: &[Pos],
    budget: &mut Budget,
) -> Option<(Pos, Vec<Inference>)> {
    // The steps have an allowance of their own, so that a long review cannot leave a plain fact without them.
    let mut allowance = Budget(ALLOWANCE);
    let line = search(given, certain, goals, &mut allowance).await;
    budget.spend(ALLOWANCE - allowance.0);
    line
}

async fn search(
    given: &Deductions,
    certain: &Grid<Fact>,
    goals: &[Pos],
    budget: &mut Budget,
) -> Option<(Pos, Vec<Inference>)> {
    let mut search = Search::new(given, goals, budget);
    let mut changed = given.clues();
    loop {
        search.read(&changed, budget).await?;
        let offer = match search.take_easiest() {
            Some(offer) => offer,
            None => search.think_harder(certain, budget).await?,
        };
        let goal = search.first_goal(&offer.inference);
        changed = search.draw(offer);
        if let Some(index) = goal {
            return Some((goals[index], inference::shortest_for(goals[index], search.drawn)));
        }
    }
}

struct Search<'a> {
    known: Deductions,
    goals: &'a [Pos],
    drawn: Vec<Inference>,
    /// For each inference drawn, the places in `drawn` of itself and all that it rests on.
    supports: Vec<Vec<usize>>,
    /// The place in `drawn` of the inference that settled a cell.
    settled_by: Grid<Option<usize>>,
    /// How many inferences had been drawn when one last settled a cell beside this number.
    changed_at: Grid<usize>,
    offers: BTreeMap<Rank, Offer>,
    offers_made: usize,
    budget_at_pause: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    hardest: Level,
    effort: usize,
    goal: usize,
    serial: usize,
}

struct Offer {
    inference: Inference,
    /// The places in `drawn` of all that it rests on.
    support: Vec<usize>,
    /// How many inferences had been drawn when it was made.
    made_at: usize,
}

impl<'a> Search<'a> {
    fn new(given: &Deductions, goals: &'a [Pos], budget: &Budget) -> Self {
        Self {
            known: given.clone(),
            goals,
            drawn: Vec::new(),
            supports: Vec::new(),
            settled_by: Grid::new(given.facts.size(), None),
            changed_at: Grid::new(given.facts.size(), 0),
            offers: BTreeMap::new(),
            offers_made: 0,
            budget_at_pause: budget.0,
        }
    }

    /// Offers what follows from some numbers, alone and in pairs.
    async fn read(&mut self, numbers: &[Pos], budget: &mut Budget) -> Option<()> {
        let clues = self.known.clues();
        for &at in clues.iter().filter(|at| numbers.contains(at)) {
            budget.spend(NUMBER_COST)?;
            let mut inferences = Vec::from_iter(inference::from_number(&self.known, at));
            for &other in clues.iter().filter(|other| (1..=2).contains(&other.distance(at))) {
                inferences.extend(inference::from_pair(&self.known, at, other));
                if !numbers.contains(&other) {
                    inferences.extend(inference::from_pair(&self.known, other, at));
                }
            }
            for inference in inferences {
                self.offer(inference);
            }
            self.pause_if_due(budget).await;
        }
        Some(())
    }

    /// The costly techniques wait until the others have run dry.
    async fn think_harder(&mut self, certain: &Grid<Fact>, budget: &mut Budget) -> Option<Offer> {
        let clues = self.known.clues();
        for &hub in &clues {
            budget.spend(HUB_COST)?;
            for inference in several::around(&self.known, hub, &clues) {
                self.offer(inference);
            }
            self.pause_if_due(budget).await;
        }
        if let Some(offer) = self.take_easiest() {
            return Some(offer);
        }
        let unproved = certain.size().select(&|at| self.known.facts[at] != certain[at]);
        for prove in [suppose::prove, total::prove] {
            for &at in &unproved {
                let proof =
                    budget.lend_briefly(TRY_ALLOWANCE, |budget| prove(&self.known, at, certain[at], budget));
                if let Some(inference) = proof {
                    self.offer(inference);
                }
                self.pause_if_due(budget).await;
            }
            if let Some(offer) = self.take_easiest() {
                return Some(offer);
            }
        }
        None
    }

    async fn pause_if_due(&mut self, budget: &Budget) {
        if self.budget_at_pause - budget.0 > PAUSE_EVERY {
            self.budget_at_pause = budget.0;
            pause().await;
        }
    }

    fn offer(&mut self, inference: Inference) {
        let settlers = inference.premises.iter().filter_map(|&at| self.settled_by[at]);
        let mut support: Vec<usize> = settlers.flat_map(|index| &self.supports[index]).copied().collect();
        support.sort_unstable();
        support.dedup();
        let mut rank = Rank {
            hardest: inference.level(),
            effort: self.effort(&inference),
            goal: self.first_goal(&inference).unwrap_or(usize::MAX),
            serial: self.offers_made,
        };
        for &index in &support {
            rank.hardest = rank.hardest.max(self.drawn[index].level());
            rank.effort += self.effort(&self.drawn[index]);
        }
        self.offers_made += 1;
        self.offers.insert(rank, Offer { inference, support, made_at: self.drawn.len() });
    }

    /// An inference that takes a step of its own outweighs several routine ones, which share a step.
    fn effort(&self, inference: &Inference) -> usize {
        match &inference.argument {
            Argument::Number(at) => 1 + usize::from(self.known.number(*at) > 0),
            Argument::Pair { level: Level::Inside, .. } => 10,
            Argument::Pair { .. } => 11,
            Argument::Several { others, .. } => 10 + 3 * others.len(),
            Argument::Suppose { chain, .. } => 15 + 5 * chain.len(),
            Argument::Count { numbers, .. } => 20 + 2 * numbers.len(),
        }
    }

    fn first_goal(&self, inference: &Inference) -> Option<usize> {
        self.goals.iter().position(|goal| inference.finds.iter().any(|(at, _)| at == goal))
    }

    /// Passes over any offer whose cells have changed since it was made: something simpler may do by now.
    fn take_easiest(&mut self) -> Option<Offer> {
        loop {
            let (_, offer) = self.offers.pop_first()?;
            let Offer { inference, made_at, .. } = &offer;
            let is_current = inference.numbers().iter().all(|&at| self.changed_at[at] <= *made_at)
                && inference.finds.iter().all(|&(at, _)| self.known.facts[at] == Fact::Undecided);
            if is_current {
                return Some(offer);
            }
        }
    }

    /// Settles the cells of an offer, and returns the numbers beside them.
    fn draw(&mut self, offer: Offer) -> Vec<Pos> {
        let Offer { inference, mut support, .. } = offer;
        let index = self.drawn.len();
        let mut changed = Vec::new();
        inference.apply(&mut self.known);
        for &(at, _) in &inference.finds {
            self.settled_by[at] = Some(index);
            merge(&mut changed, &self.known.numbers_around(at));
        }
        for &at in &changed {
            self.changed_at[at] = index + 1;
        }
        support.push(index);
        self.supports.push(support);
        self.drawn.push(inference);
        changed
    }
}
