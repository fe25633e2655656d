use super::*;
use crate::Session;
use crate::advice::Outlook;
use crate::board::{Board, Key, Kind, mark};
use crate::deal::Setup;
use crate::grid::Size;
use crate::lab::{prove::bugs_deal, samples};
use crate::rng::Rng;

fn small_position(rng: &mut Rng) -> Chase {
    let size = Size::new(4 + rng.below(3) as u8, 3 + rng.below(3) as u8);
    let cast = [(mark::BUG, 1 + rng.below(5)), (mark::RUBBLE, rng.below(3))];
    let mut board = samples::board(Kind::Bugs, size, &cast, rng);
    board.set(Key::Spray, rng.below(2) as u64);
    Rules::start(&board).known().clone()
}

/// The shortest win, by trying every line through the rules themselves.
fn brute_par(chase: &Chase) -> Option<usize> {
    match chase.ending {
        Some(ending) => ending.is_win().then_some(0),
        None => {
            Action::all().filter_map(|action| brute_par(&chase.after(action)?.0)).min().map(|par| par + 1)
        }
    }
}

#[test]
fn par_and_risks_equal_brute_force() {
    let rng = &mut Rng::new(1);
    let mut winnable = 0;
    for _ in 0..3000 {
        let chase = small_position(rng);
        let advice = coach::advise(&chase);
        let expected = brute_par(&chase).map_or(Outlook::NeedsLuck, |par| Outlook::Win { par, exact: true });
        assert_eq!(advice.outlook, Some(expected), "{chase:?}");
        winnable += usize::from(advice.certain);
        for (action, risk) in advice.risks {
            let is_caught =
                |chase: &Chase, action| chase.after(action).unwrap().0.ending == Some(Ending::Caught);
            let outcomes: Vec<bool> = match action {
                Action::Teleport => {
                    let free = chase.size.cells().filter(|at| !chase.rubble[*at] && !chase.bugs.contains(at));
                    free.map(|hero| is_caught(&Chase { hero, ..chase.clone() }, Action::Stay)).collect()
                }
                _ => vec![is_caught(&chase, action)],
            };
            let caught = outcomes.iter().filter(|&&caught| caught).count();
            assert_eq!(risk, Some(caught as f64 / outcomes.len() as f64), "{action} in {chase:?}");
        }
    }
    assert!((500..2500).contains(&winnable), "both verdicts are tested: {winnable}");
}

#[test]
fn the_bugs_in_evidence_are_enough_for_the_crashes_foretold() {
    let rng = &mut Rng::new(2);
    let mut foretold = 0;
    for _ in 0..2000 {
        let chase = small_position(rng);
        let advice = coach::advise(&chase);
        let Some(&site) = advice.crashes.first().filter(|site| advice.why.contains(&format!("at {site}")))
        else {
            continue;
        };
        let mut alone = Chase { bugs: advice.evidence, ..chase.clone() };
        for action in search::plan(&chase).line {
            let Some((next, events)) = alone.after(action) else { break };
            alone = next;
            if events
                .iter()
                .any(|event| matches!(event, crate::action::Event::Crashed { at, .. } if *at == site))
            {
                foretold += 1;
                alone.bugs.clear();
                break;
            }
        }
        assert!(alone.bugs.is_empty(), "{}: {chase:?}", advice.why);
    }
    assert!(foretold > 500);
}

#[test]
fn rounds_grow_until_the_board_is_full() {
    let bugs = |size, round| bugs_deal(size, round).lay_out(7).marks.find(mark::BUG).len();
    assert_eq!([1, 2, 54, 55, 56, 9999].map(|round| bugs(STANDARD, round)), [6, 9, 165, 168, 168, 168]);
    assert_eq!([bugs(BOARDS[1].1, 1), bugs(BOARDS[2].1, 1), bugs(Size::new(64, 32), 1)], [6, 20, 32]);
}

#[test]
fn in_early_fair_rounds_half_of_the_survivable_first_moves_keep_a_win() {
    let rng = &mut Rng::new(3);
    for round in (1..=3).cycle().take(150) {
        let session = Session::deal(bugs_deal(STANDARD, round), rng).unwrap();
        let after = Action::all().filter_map(|action| Some(session.game().chase()?.after(action)?.0));
        let survived: Vec<Chase> = after.filter(|next| next.ending != Some(Ending::Caught)).collect();
        let winning = survived.iter().filter(|next| next.winnable() == Some(true)).count();
        assert!(winning > 0 && winning * 2 >= survived.len(), "{}", session.code());
    }
}

#[test]
fn a_standard_board_is_never_unknown() {
    let rng = &mut Rng::new(4);
    for round in (1..=12).cycle().take(600) {
        let mut session =
            Session::new(Setup::Dealt { deal: bugs_deal(STANDARD, round), seed: rng.below(1 << 30) as u32 });
        samples::stroll(&mut session, rng.below(4), rng);
        let outlook = session.game().chase().unwrap().outlook();
        assert!(
            matches!(outlook, Outlook::NeedsLuck | Outlook::Win { exact: true, .. }),
            "{}",
            session.code()
        );
    }
}

#[test]
fn past_its_budget_the_search_says_unknown_and_the_deal_is_not_fair() {
    let boards = (0..300).map(|seed| bugs_deal(Size::new(64, 32), 1).lay_out(seed));
    let is_open =
        |board: &Board| search::winnable(Rules::start(board).known(), search::Effort::Glance).is_none();
    let open: Vec<Board> = boards.filter(is_open).collect();
    assert!(!open.is_empty() && !open.iter().any(is_fair));
}

#[test]
fn with_no_sure_win_the_coach_stalls_for_a_safer_teleport() {
    let rng = &mut Rng::new(5);
    let (mut now, mut planned) = (0.0, 0.0);
    for _ in 0..100 {
        let board = samples::board(Kind::Bugs, BOARDS[1].1, &[(mark::BUG, 20)], rng);
        let chase = Rules::start(&board).known().clone();
        let plan = search::plan(&chase);
        if plan.outlook == Outlook::NeedsLuck {
            now += chase.teleport_risk();
            planned +=
                plan.line.iter().fold(chase, |chase, &action| chase.after(action).unwrap().0).teleport_risk();
        }
    }
    assert!(planned < 0.8 * now, "{planned} against {now}");
}

#[test]
fn a_doomed_hero_is_still_given_a_move_that_survives() {
    let advice = Session::open("bugs\n@b\n..\nb.\nxb").unwrap().game().advise().unwrap();
    assert!(advice.risks.contains(&(advice.action, Some(0.0))), "{}", advice.why);
}

#[test]
fn a_win_found_near_the_end_of_the_budget_is_not_lost_by_following_it() {
    let played = Session::open("b1-2z1z10jbt7m1-56397-zjz1j6t").unwrap();
    crate::lab::prove::follow_hints(Session::new(played.setup().clone()));
}
