use super::TECHNIQUES;
use crate::app::session::Session;
use crate::games::deal::{Deal, Setup};
use crate::games::game::Kind;
use crate::games::timmy::scene::{IS_MINE, IS_SAFE};
use crate::games::timmy::settings::mark;
use crate::lab::proofs_timmy::{Spread, check_steps};
use crate::lab::samples;
use crate::model::advice::Reason;
use crate::model::answer::About;
use crate::model::grid::{Pos, Size};
use crate::model::options::Level;
use crate::model::proof::Step;
use crate::model::rng::Rng;
use crate::model::work::{Budget, finish};

fn why(session: &Session, at: Pos) -> Reason {
    finish(session.game().known().explain(About::Cell(at), &mut { Budget::JOB })).unwrap().reason
}

fn hint_steps(source: &str) -> Vec<Step> {
    Session::open(source).unwrap().game().hint().unwrap().reason.steps
}

fn scattered_field(rng: &mut Rng) -> Session {
    let size = Size::new(4 + rng.below(4) as u8, 3 + rng.below(3) as u8);
    let cast = [
        (mark::EXIT, 1),
        (mark::MINE, 1 + rng.below(size.area() / 3)),
        (mark::MAPPED, rng.below(size.area() * 2 / 5)),
        (mark::FRIEND, rng.below(3).saturating_sub(1)),
    ];
    let mut session = Session::new(Setup::HandMade(Kind::Timmy, samples::board(size, &cast, rng)));
    samples::stroll(&mut session, rng.below(12), rng);
    session
}

/// Every certain cell of many small fields, with whether it is a mine and the answer to Why?.
fn for_each_proof(fields: usize, mut check: impl FnMut(&Session, Pos, bool, Reason)) {
    let rng = &mut Rng::new(1);
    for _ in 0..fields {
        let session = scattered_field(rng);
        for (at, risk) in samples::odds(session.game().known()) {
            if risk == Some(0.0) || risk == Some(1.0) {
                check(&session, at, risk == Some(1.0), why(&session, at));
            }
        }
    }
}

#[test]
fn every_step_holds_and_few_proofs_have_none() {
    let mut uses = [0; 5];
    let mut proofs = 0;
    let mut without_steps = 0;
    for_each_proof(2000, |session, at, is_mine, reason| {
        let context = format!("{at} in {}", session.code());
        assert_eq!(check_steps(session.game().known(), &reason.steps), Ok(()), "{context}");
        proofs += 1;
        let Some(last) = reason.steps.last() else {
            without_steps += 1;
            return;
        };
        assert_eq!(last.finds.last(), Some(&(at, if is_mine { &IS_MINE } else { &IS_SAFE })), "{context}");
        let said = reason.clauses.iter().map(|clause| &clause.says);
        assert!(said.eq(reason.steps.iter().map(|step| &step.spoken)), "{context}");
        for (count, technique) in uses.iter_mut().zip(TECHNIQUES) {
            *count += reason.steps.iter().filter(|step| step.technique == technique).count();
        }
    });
    println!("{without_steps} of {proofs} proofs have no steps; uses of each technique: {uses:?}");
    assert!(uses.iter().all(|&count| count >= 20), "{uses:?}");
    assert!(without_steps * 50 < proofs, "{without_steps} of {proofs}");
}

#[test]
fn captions_fit_in_german_and_spanish() {
    let catalogues = ["de", "es"].map(crate::text::built_in::catalogue);
    for_each_proof(1000, |_, _, _, reason| {
        for step in &reason.steps {
            for catalogue in &catalogues {
                let caption = catalogue.render(&step.caption);
                assert!(caption.chars().count() <= 125, "{caption}");
            }
        }
    });
}

#[test]
fn the_brute_force_rejects_a_step_that_is_false_or_lacks_a_clue() {
    for_each_proof(100, |session, at, is_mine, reason| {
        let known = session.game().known();
        let Some((last, earlier)) = reason.steps.split_last() else { return };
        let holds = |last: Step| check_steps(known, &[earlier, &[last]].concat()).is_ok();
        let finds = vec![(at, if is_mine { &IS_SAFE } else { &IS_MINE })];
        assert!(!holds(Step { finds, ..last.clone() }), "{at} in {}", session.code());
        if let Some((_, groups)) = last.groups.split_last() {
            assert!(!holds(Step { groups: groups.to_vec(), ..last.clone() }), "{at} in {}", session.code());
        }
    });
}

#[test]
fn every_hint_on_hard_and_expert_has_steps_and_an_insight_takes_few() {
    for level in [Level::Hard, Level::Expert] {
        let rng = &mut Rng::new(2);
        let mut spread = Spread::default();
        for _ in 0..30 {
            spread.check_hints(samples::dealt(&Deal::new(Kind::Timmy, level), rng));
        }
        assert!(!spread.proofs.contains_key(&0), "{spread:?}");
        let short: usize = spread.insights.range(..=3).map(|(_, count)| count).sum();
        assert!(short * 2 > spread.insights.values().sum(), "{spread:?}");
    }
}

#[test]
fn a_flagged_mine_is_not_proved_again() {
    let mut session = Session::open("timmy\nsss.e\ns@*..\nsss.*").unwrap();
    let goal = Pos::new(3, 0);
    let finds = |session: &Session| {
        why(session, goal).steps.iter().flat_map(|step| step.finds.clone()).collect::<Vec<_>>()
    };
    assert_eq!(finds(&session), [(Pos::new(2, 1), &IS_MINE), (goal, &IS_SAFE)]);
    session.play("flag-e").unwrap();
    assert_eq!(finds(&session), [(goal, &IS_SAFE)]);
}

#[test]
fn captions_tell_two_equal_numbers_apart() {
    let steps = hint_steps("t1-2g1nysxnj-22110451101223336321233006221163-z62z398");
    assert_eq!(
        samples::say(&steps[0].caption),
        "The solid 1 needs 1 mine in the shared cells. The dashed 1 needs no more: the rest are safe."
    );
}

#[test]
fn a_warning_has_the_steps_of_why() {
    let rng = &mut Rng::new(3);
    let mut warnings = 0;
    for _ in 0..500 {
        let session = scattered_field(rng);
        let known = session.game().known();
        let odds = samples::odds(known);
        for legal in &known.scene().moves {
            let at = legal.path[0];
            let unwanted_risk = if legal.action.is_aimed() { 0.0 } else { 1.0 };
            let expected = odds.contains(&(at, Some(unwanted_risk))).then(|| why(&session, at));
            warnings += usize::from(expected.is_some());
            assert_eq!(known.warning(legal.action), expected, "{} in {}", legal.action, session.code());
        }
    }
    assert!(warnings > 100, "{warnings}");
}
