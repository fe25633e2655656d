//! The buried hatch: what the signposts say of it, and the layouts that leave it a place.
//!
//! A *site* is a cell that could hide the hatch, going by the signposts alone. The hatch is never under a mine,
//! so a layout of mines fits only if it leaves a site free, and it counts once for each site that it leaves.

use super::count;
use super::deduce::{Deductions, Fact};
use super::survey::{Layout, Survey};
use crate::model::grid::Pos;
use crate::model::work::Budget;

/// Some layout that fits all that is known, and has `fact` true of a cell. `None` if there is none, or past the budget.
pub async fn layout_with(survey: &Survey, at: Pos, fact: Fact, budget: &mut Budget) -> Option<Layout> {
    let known = Deductions::complete(survey);
    if !survey.is_buried() {
        return Some(Layout { mines: count::layout_with(known, at, fact, budget).await?, hatch: None });
    }
    // Asking first with no site in mind spares a search for each, where no layout has the fact at all.
    let mines = count::layout_with(known.clone(), at, fact, budget).await?;
    let sites = survey.sites();
    if let Some(&site) = sites.iter().find(|site| !mines.contains(site)) {
        return Some(Layout { mines, hatch: Some(site) });
    }
    for site in sites.into_iter().filter(|&site| known.facts[site] == Fact::Undecided) {
        let mut trial = known.clone();
        trial.suppose(site, Fact::Safe);
        if let Some(mines) = count::layout_with(trial, at, fact, budget).await {
            return Some(Layout { mines, hatch: Some(site) });
        }
    }
    None
}

/// Some layout that fits all that is known, with the hatch anywhere but under Timmy.
pub async fn layout_with_hatch_elsewhere(survey: &Survey, budget: &mut Budget) -> Option<Layout> {
    let known = Deductions::complete(survey);
    let mut sites = survey.sites();
    sites.retain(|&site| site != survey.hero);
    sites.sort_by_key(|site| site.distance(survey.hero));
    for site in sites {
        if let Some(mines) = count::layout_with(known.clone(), site, Fact::Safe, budget).await {
            return Some(Layout { mines, hatch: Some(site) });
        }
    }
    None
}
