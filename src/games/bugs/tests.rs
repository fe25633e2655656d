use super::search::{Effort, Plan};
use super::settings::{FAST, PUSH, SAFE_TELEPORT, STANDARD, TELEPORT, key, mark};
use super::*;
use crate::app::review::Review;
use crate::app::session::Session;
use crate::games::deal::Setup;
use crate::games::game::{Game, Kind, all_actions};
use crate::lab::playouts;
use crate::lab::samples::{self, bugs_deal};
use crate::model::action::Event;
use crate::model::answer::Finding;
use crate::model::board::{Board, STRICT};
use crate::model::grid::Size;
use crate::model::rng::Rng;
use crate::model::work::finish;

const WIDE: Size = Size::new(21, 15);

fn chase(session: &Session) -> &Chase {
    let Game::Bugs(rules) = session.game() else { panic!("not Bugs") };
    rules.known()
}

fn plan(chase: &Chase) -> Plan {
    finish(search::plan(chase, &mut { Budget::JOB }))
}

fn winnable(chase: &Chase, effort: Effort) -> Option<bool> {
    finish(search::winnable(chase, effort, &mut { Budget::JOB }))
}

/// About half have fast bugs, pushing or a safe teleport.
fn small_board(rng: &mut Rng) -> Board {
    let size = Size::new(4 + rng.below(3) as u8, 3 + rng.below(3) as u8);
    let cast = [
        (mark::BUG, 1 + rng.below(4)),
        (mark::FAST_BUG, rng.below(4).saturating_sub(1)),
        (mark::RUBBLE, rng.below(4)),
    ];
    let mut board = samples::board(size, &cast, rng);
    [key::SPRAY, key::PUSH, key::SAFE].iter().for_each(|key| board.set(key, rng.below(2) as u64));
    board
}

fn small_position(rng: &mut Rng) -> Chase {
    Rules::start(&small_board(rng)).known().clone()
}

/// The shortest win, by trying every line through the rules themselves.
fn brute_par(chase: &Chase) -> Option<usize> {
    match chase.ending {
        Some(ending) => ending.is_win().then_some(0),
        None => {
            all_actions().filter_map(|action| brute_par(&chase.after(action)?.0)).min().map(|par| par + 1)
        }
    }
}

#[test]
fn par_and_risks_equal_brute_force() {
    let rng = &mut Rng::new(1);
    let mut winnable = 0;
    for _ in 0..3000 {
        let chase = small_position(rng);
        let advice = coach::advise(&chase, plan(&chase));
        let expected = brute_par(&chase).map_or(Outlook::NeedsLuck, |par| Outlook::Win { par, exact: true });
        assert_eq!(advice.outlook, Some(expected), "{chase:?}");
        winnable += usize::from(advice.certain);
        for (action, risk) in advice.risks {
            let is_caught =
                |chase: &Chase, action| chase.after(action).unwrap().0.ending == Some(Ending::Caught);
            let outcomes: Vec<bool> = match action {
                TELEPORT | SAFE_TELEPORT => {
                    let free = chase
                        .size
                        .select(&|at| !chase.rubble[at] && chase.bugs.iter().all(|bug| bug.at != at));
                    let is_fatal = |&hero: &_| is_caught(&Chase { hero, ..chase.clone() }, Action::Stay);
                    let safe: Vec<_> = free.iter().copied().filter(|at| !is_fatal(at)).collect();
                    assert_eq!(chase.landings(SAFE_TELEPORT), safe, "{chase:?}");
                    if action == TELEPORT { free } else { safe }.iter().map(is_fatal).collect()
                }
                _ => vec![is_caught(&chase, action)],
            };
            if let Some(to) = chase.target(action) {
                assert_eq!(
                    chase.scene().tiles[to].footing == crate::model::scene::Footing::Fatal,
                    outcomes[0],
                    "{action} in {chase:?}"
                );
            }
            let caught = outcomes.iter().filter(|&&caught| caught).count();
            assert_eq!(risk, Some(caught as f64 / outcomes.len() as f64), "{action} in {chase:?}");
        }
    }
    assert!((500..2500).contains(&winnable), "both verdicts are tested: {winnable}");
}

/// The search has a faster turn of its own. This holds it to the plain one in `rules`.
#[test]
fn every_line_that_the_search_finds_plays_out_the_same_by_the_rules() {
    let rng = &mut Rng::new(6);
    for round in (1..=40).cycle().take(400) {
        let mut deal = bugs_deal(STANDARD, round);
        [FAST, PUSH].iter().for_each(|twist| deal.options.set(twist, rng.below(2) as u64));
        let start = Rules::start(&deal.lay_out(rng.below(1 << 30) as u32)).known().clone();
        let Plan { outlook, line } = plan(&start);
        let end = line.iter().fold(start, |chase, &action| chase.after(action).unwrap().0);
        assert_eq!(end.ending, matches!(outlook, Outlook::Win { .. }).then_some(Ending::Cleared), "{end:?}");
    }
}

#[test]
fn the_bugs_in_evidence_are_enough_for_the_crashes_foretold() {
    let rng = &mut Rng::new(2);
    let mut foretold = 0;
    for _ in 0..2000 {
        let mut chase = Chase { can_push: false, ..small_position(rng) };
        chase.bugs.iter_mut().for_each(|bug| bug.is_fast = false);
        let advice = coach::advise(&chase, plan(&chase));
        let Some(&site) =
            advice.crashes.first().filter(|site| samples::why(&advice).contains(&format!("at {site}")))
        else {
            continue;
        };
        let mut alone = chase.clone();
        alone.bugs.retain(|bug| advice.reason.evidence().contains(&bug.at));
        for action in plan(&chase).line {
            let Some((next, events)) = alone.after(action) else { break };
            alone = next;
            if events.iter().any(|event| matches!(event, Event::Crashed { at, .. } if *at == site)) {
                foretold += 1;
                alone.bugs.clear();
                break;
            }
        }
        assert!(alone.bugs.is_empty(), "{}: {chase:?}", samples::why(&advice));
    }
    assert!(foretold > 500);
}

#[test]
fn rounds_grow_until_the_board_is_full() {
    let bugs = |size, round| bugs_deal(size, round).lay_out(7).marks.find(mark::BUG).len();
    assert_eq!([1, 2, 54, 55, 56, 9999].map(|round| bugs(STANDARD, round)), [6, 9, 165, 168, 168, 168]);
    assert_eq!([bugs(WIDE, 1), bugs(Size::new(59, 22), 1), bugs(Size::new(64, 32), 1)], [6, 20, 32]);
}

#[test]
fn in_early_fair_rounds_half_of_the_survivable_first_moves_keep_a_win() {
    let rng = &mut Rng::new(3);
    for round in (1..=3).cycle().take(150) {
        let session = samples::dealt(&bugs_deal(STANDARD, round), rng);
        let after = all_actions().filter_map(|action| Some(chase(&session).after(action)?.0));
        let survived: Vec<Chase> = after.filter(|next| next.ending != Some(Ending::Caught)).collect();
        let winning = survived.iter().filter(|next| winnable(next, Effort::Full) == Some(true)).count();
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
        let outlook = plan(chase(&session)).outlook;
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
    let is_open = |board: &Board| winnable(Rules::start(board).known(), Effort::Quick).is_none();
    let open: Vec<Board> = boards.filter(is_open).collect();
    assert!(
        !open.is_empty() && !open.iter().any(|board| finish(deal::is_fair(board, &Options::new(STANDARD))))
    );
}

#[test]
fn with_no_sure_win_the_coach_stalls_for_a_safer_teleport() {
    let rng = &mut Rng::new(5);
    let (mut now, mut planned) = (0.0, 0.0);
    for _ in 0..100 {
        let board = samples::board(WIDE, &[(mark::BUG, 20)], rng);
        let chase = Rules::start(&board).known().clone();
        let plan = plan(&chase);
        if plan.outlook == Outlook::NeedsLuck {
            now += chase.risk(TELEPORT);
            planned +=
                plan.line.iter().fold(chase, |chase, &action| chase.after(action).unwrap().0).risk(TELEPORT);
        }
    }
    assert!(planned < 0.8 * now, "{planned} against {now}");
}

#[test]
fn a_doomed_hero_is_still_given_a_move_that_survives() {
    let advice = Session::open("bugs\n@b\n..\nb.\nxb").unwrap().game().hint().unwrap();
    assert!(advice.risks.contains(&(advice.action, Some(0.0))), "{}", samples::why(&advice));
}

#[test]
fn a_win_found_near_the_end_of_the_budget_is_not_lost_by_following_it() {
    let played = Session::open("b1-2z1z10jbt7m1-56397-zjz1j6t").unwrap();
    crate::lab::prove::follow_hints(Session::new(played.setup().clone()));
}

/// The moves that do not lose at once, with where they lead, by the rules themselves.
fn survivals(chase: &Chase) -> Vec<(Action, Chase)> {
    let all = all_actions().filter_map(|action| Some((action, chase.after(action)?.0)));
    all.filter(|(_, next)| next.ending != Some(Ending::Caught)).collect()
}

fn brute_drift(chase: &Chase) -> f64 {
    let moves = survivals(chase);
    if chase.ending.is_some() {
        1.0
    } else {
        moves.iter().map(|(_, next)| brute_drift(next) / moves.len() as f64).sum()
    }
}

fn brute_greed(chase: &Chase) -> bool {
    let mut moves = survivals(chase);
    if moves.iter().any(|(action, _)| *action != settings::SPRAY) {
        moves.retain(|(action, _)| *action != settings::SPRAY);
    }
    let fewest = moves.iter().map(|(_, next)| next.bugs.len()).min();
    chase.ending.is_some()
        || moves.iter().any(|(_, next)| Some(next.bugs.len()) == fewest && brute_greed(next))
}

#[test]
fn drift_and_greed_equal_brute_force() {
    let (rng, mut greed_fails) = (&mut Rng::new(7), 0);
    for _ in 0..2000 {
        let chase = small_position(rng);
        let depth = finish(measure::depth(&chase, &mut { Budget::JOB })).unwrap();
        assert_eq!((depth.par, depth.greed_wins), (brute_par(&chase), brute_greed(&chase)), "{chase:?}");
        assert!((depth.drift - brute_drift(&chase)).abs() < 1e-12, "{chase:?}");
        greed_fails += usize::from(depth.par.is_some() && !depth.greed_wins);
    }
    assert!(greed_fails > 20);
}

#[test]
fn an_answers_line_is_a_shortest_win_or_ends_where_no_win_is_left() {
    let rng = &mut Rng::new(8);
    for _ in 0..600 {
        let chase = small_position(rng);
        for (action, next) in all_actions().filter_map(|action| Some((action, chase.after(action)?.0))) {
            let answer = finish(chase.explain(About::Move(action), &mut { Budget::JOB })).unwrap();
            let end = answer.line.iter().fold(chase.clone(), |chase, &action| chase.after(action).unwrap().0);
            assert_eq!(answer.line[0], action);
            match brute_par(&next) {
                Some(par) => assert_eq!(
                    (answer.finding, answer.line.len(), end.ending),
                    (Finding::Wins, par + 1, Some(Ending::Cleared))
                ),
                None => assert!(
                    answer.finding == Finding::Loses
                        && (end.ending == Some(Ending::Caught) || end.is_hopeless())
                ),
            }
        }
    }
}

#[test]
fn a_third_are_fast_and_a_run_earns_a_safe_teleport_for_each_round_with_none() {
    let mut deal = samples::deal(Kind::Bugs, &[("fast", 1), ("safe-teleports", 1), ("round", 2)]);
    assert_eq!([mark::BUG, mark::FAST_BUG].map(|mark| deal.lay_out(1).marks.find(mark).len()), [6, 3]);
    let (rng, mut supplies) = (&mut Rng::new(1), Vec::new());
    for teleports in [0, 0, 1, 2, 0] {
        let mut session = samples::dealt(&deal, rng);
        supplies.extend(chase(&session).safe_teleports);
        (0..teleports).for_each(|_| session.play("safe-teleport").unwrap());
        deal.options =
            Chase { ending: Some(Ending::Cleared), ..chase(&session).clone() }.following(&deal.options);
        assert_eq!(Session::open(session.code()).unwrap().setup(), session.setup());
    }
    assert_eq!((supplies, deal.lay_out(0).get(&key::SAFE)), (vec![1, 2, 3, 2], 1));
}

#[test]
fn every_step_of_a_hint_or_an_answer_plays_out_by_the_rules() {
    let rng = &mut Rng::new(9);
    for _ in 0..1000 {
        let mut board = small_board(rng);
        board.set(&STRICT, rng.below(2) as u64);
        let session = Session::new(Setup::HandMade(Kind::Bugs, board));
        playouts::check_hint(&session);
        for action in samples::legal_actions(&session) {
            let Some((next, _)) = chase(&session).after(action) else { continue };
            playouts::check_answer(&session, action);
            assert_eq!(chase(&session).warning(action).is_some(), brute_par(&next).is_none(), "{next:?}");
        }
    }
}

/// Each step of the answer about a move, as its technique and its caption.
fn captions(board: &str, word: &str) -> String {
    let session = Session::open(format!("bugs\n{board}")).unwrap();
    let about = About::Move(crate::games::game::parse_action(word).unwrap());
    let steps = finish(session.game().explain(about, &mut { Budget::JOB })).unwrap().reason.steps;
    let lines = steps.iter().map(|step| format!("{}: {}", step.technique.id, samples::say(&step.caption)));
    lines.collect::<Vec<_>>().join(" | ")
}

#[test]
fn a_step_has_the_technique_and_the_caption_of_what_happens_in_it() {
    let cases = [
        ("b.b\n...\n.@.", "stay", "wait: Stay put, and these two crash. That wins."),
        ("b.b\n.@.\n...", "s", "collide: Step back, and these two crash. That wins."),
        ("b..\n.x.\n.@.", "e", "rubble: Step here, and this bug hits the rubble. That wins."),
        ("push: 1\n@xb", "e", "rubble: Step here, and you squash this bug. That wins."),
        ("@b", "spray", "save-the-spray: Spray this bug. That wins."),
        ("@.b", "stay", "save-the-spray: Stay put, and then spray this bug. That wins."),
        (
            "spray: 0\nb...b\n..@..\n.....\n.....",
            "s",
            "retreat: Step back twice, and these two crash. That wins.",
        ),
        ("b.b\n...\n.@.", "n", "collide: Step here, and these two catch you."),
        (
            "spray: 0\nx@.b",
            "stay",
            "wait: That move loses in the end: Stay put for 2 moves, and this bug corners you.",
        ),
        (
            "b@..b",
            "spray",
            "save-the-spray: That move loses: this bug goes down, but you cannot get them all. \
             | wait: Then: With no rubble and no spray, nothing can stop this bug.",
        ),
    ];
    assert_eq!(cases.map(|(board, word, _)| captions(board, word)), cases.map(|(.., expected)| expected));
}

#[test]
fn a_review_shows_how_a_misstep_fails_and_then_the_win_that_it_missed() {
    let mut session = Session::open("bugs\nspray: 0\nb.b...\n......\n.@....").unwrap();
    let hint = session.game().hint().unwrap();
    let refutation = chase(&session).warning(Action::Step(crate::model::grid::Dir::E)).unwrap();
    session.play("e").unwrap();
    session.play("stay").unwrap();
    let comment = finish(finish(Review::of(&session)).comment(&session, 0));
    assert_eq!(comment.steps, [refutation.steps, hint.reason.steps].concat());
    assert_eq!(comment.missed, Some(&techniques::WAIT));
}

#[test]
fn a_strict_game_offers_no_safe_teleport() {
    for strict in [false, true] {
        let mut deal = samples::deal(Kind::Bugs, &[("safe-teleports", 1)]);
        deal.options.strict = strict;
        let session = samples::dealt(&deal, &mut Rng::new(1));
        assert_eq!(chase(&session).has(settings::SAFE_TELEPORTER), !strict);
        assert_eq!(chase(&session).scene().meters.len(), if strict { 3 } else { 4 });
    }
}

#[test]
fn a_spray_step_sets_the_sprayed_bugs_apart_from_those_that_crash() {
    let session = Session::open("bugs\nb...b\n@....\n....b").unwrap();
    let steps = proof::of_win(&stretch::along(chase(&session), &[settings::SPRAY]));
    let sizes: Vec<usize> = steps[0].groups.iter().map(|group| group.clues.len()).collect();
    assert_eq!(sizes, [1, 2]);
}
