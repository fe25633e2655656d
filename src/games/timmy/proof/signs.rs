//! Proofs that use the signposts: where the hatch is, and what follows from its cell being safe.

use super::techniques::{MINED_SITE, RINGS};
use super::{search, tell};
use crate::games::timmy::deduce::{Deductions, Fact};
use crate::games::timmy::scene;
use crate::games::timmy::survey::{Sign, Survey};
use crate::model::advice::Reason;
use crate::model::grid::{Grid, Pos};
use crate::model::message::msg;
use crate::model::proof::{Group, Step};
use crate::model::work::Budget;

/// `by_numbers` has all that the numbers alone prove, which must make every other site a mine.
pub async fn of_hatch(survey: &Survey, by_numbers: &Grid<Fact>, hatch: Pos, budget: &mut Budget) -> Reason {
    let steps = steps_to_hatch(survey, &mut Deductions::new(survey), by_numbers, hatch, budget).await;
    steps.unwrap_or_else(|| Reason::new(msg!("timmy-hatch-by-counting", hatch), &posts(&read_signs(survey))))
}

/// The easiest of some goals that are `certain`, but only because the hatch needs a place.
pub async fn with_signs(
    survey: &Survey,
    by_numbers: &Grid<Fact>,
    certain: &Grid<Fact>,
    hatch: Option<Pos>,
    goals: &[Pos],
    budget: &mut Budget,
) -> Option<(Pos, Reason)> {
    let &first = goals.first()?;
    let mut known = Deductions::new(survey);
    if let Some(hatch) = hatch
        && let Some(mut reason) = steps_to_hatch(survey, &mut known, by_numbers, hatch, budget).await
    {
        if goals.contains(&hatch) {
            return Some((hatch, reason));
        }
        if let Some((goal, line)) = search::easiest(&known, certain, goals, budget).await {
            reason.extend(tell::reason(&known, line));
            return Some((goal, reason));
        }
    }
    let says = msg!("timmy-hatch-needs-room", goal = first, mine = certain[first] == Fact::Mine);
    Some((first, Reason::new(says, &posts(&read_signs(survey)))))
}

/// Proves each other site a mine, and then crosses the rings. All that it finds goes into `known`.
async fn steps_to_hatch(
    survey: &Survey,
    known: &mut Deductions,
    by_numbers: &Grid<Fact>,
    hatch: Pos,
    budget: &mut Budget,
) -> Option<Reason> {
    let mut mined = survey.sites();
    mined.retain(|&site| site != hatch);
    let mut reason = Reason::default();
    for &site in &mined {
        if known.facts[site] == Fact::Undecided {
            let (_, line) = search::easiest(known, by_numbers, &[site], budget).await?;
            reason.extend(tell::reason(known, line.clone()));
            line.iter().for_each(|inference| inference.apply(known));
        }
    }
    known.facts[hatch] = Fact::Safe;
    let step = crossing(survey, hatch, &mined);
    reason.add(step.spoken.clone(), &step.clues());
    reason.cite(&mined);
    reason.steps.push(step);
    Some(reason)
}

fn crossing(survey: &Survey, hatch: Pos, mined: &[Pos]) -> Step {
    let signs = fewest_signs(survey);
    let ring = |sign: &Sign| Group { clues: vec![sign.at], cells: survey.sites_by(&[*sign]), holds: None };
    let rings = signs.len();
    let posts = &posts(&signs);
    let step = if mined.is_empty() {
        Step::new(&RINGS, msg!("timmy-step-rings", rings), msg!("timmy-rings", posts, hatch))
    } else {
        let spoken = msg!("timmy-mined-site", posts, sites = &survey.sites(), mined, hatch);
        Step::new(&MINED_SITE, msg!("timmy-step-mined-site", rings, sites = mined.len() + 1), spoken)
    };
    Step { groups: signs.iter().map(ring).collect(), finds: vec![(hatch, &scene::IS_HATCH)], ..step }
}

fn read_signs(survey: &Survey) -> Vec<Sign> {
    survey.signs.iter().copied().filter(|sign| sign.distance.is_some()).collect()
}

/// Leaves out each signpost that rules out no more than the others do.
fn fewest_signs(survey: &Survey) -> Vec<Sign> {
    let sites = survey.sites();
    let mut signs = read_signs(survey);
    for index in (0..signs.len()).rev() {
        let others = [&signs[..index], &signs[index + 1..]].concat();
        if survey.sites_by(&others) == sites {
            signs = others;
        }
    }
    signs
}

fn posts(signs: &[Sign]) -> Vec<Pos> {
    signs.iter().map(|sign| sign.at).collect()
}
