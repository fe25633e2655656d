use super::cave::Cave;
use super::journal::{Bat, Secrets};
use super::settings::{RESTLESS, key, mark};
use super::*;
use crate::app::session::Session;
use crate::app::verdict::{self, Fairness};
use crate::games::deal::{Deal, Setup};
use crate::games::game::{Game, Kind};
use crate::lab::samples;
use crate::model::answer::Finding;
use crate::model::board::{HERO, SEED, STRICT};
use crate::model::grid::{Dir, Size};
use crate::model::options::Level;
use crate::model::rng::Rng;
use crate::model::route::Routes;
use crate::model::scene::Ground;
use crate::model::work::{advance, finish};

fn journal(game: &Game) -> &Journal {
    let Game::Wumpus(rules) = game else { panic!("not Wumpus") };
    rules.known()
}

fn small_game(rng: &mut Rng, arrows: u64) -> Session {
    let (pits, bats) = (rng.below(3), rng.below(if arrows == 1 { 2 } else { 3 }));
    let cast =
        [(mark::WUMPUS, 1), (mark::PIT, pits), (mark::BAT, bats), (mark::SLASH, 3), (mark::BACKSLASH, 3)];
    let size = if arrows == 1 { Size::new(5, 4) } else { Size::new(4, 4) };
    let mut board = samples::board(size, &cast, rng);
    board.set(&key::ARROWS, arrows);
    board.set(&key::RANGE, [1, 1, 2, 3][rng.below(4)]);
    board.set(&key::BATS, rng.below(2) as u64);
    board.set(&SEED, rng.next());
    let mut session = Session::new(Setup::HandMade(Kind::Wumpus, board));
    samples::stroll(&mut session, rng.below(14), rng);
    session
}

fn choices(rooms: &[Pos], count: usize) -> Vec<Vec<Pos>> {
    let starting_at = |(index, &room): (usize, &Pos)| {
        choices(&rooms[index + 1..], count - 1).into_iter().map(move |rest| [rest, vec![room]].concat())
    };
    if count == 0 { vec![Vec::new()] } else { rooms.iter().enumerate().flat_map(starting_at).collect() }
}

/// Every placement of the pits, the Wumpus and the bats, each with weight 1.
fn placements(cave: &Cave, start: &Journal) -> Vec<(Secrets, f64)> {
    let others = |taken: &[Pos]| {
        cave.rooms()
            .into_iter()
            .filter(|room| !taken.contains(room) && *room != start.hero)
            .collect::<Vec<_>>()
    };
    let mut cases = Vec::new();
    for pits in choices(&others(&[]), start.pits) {
        for wumpus in others(&pits) {
            for bats in choices(&others(&[&pits[..], &[wumpus]].concat()), start.bats) {
                cases.push((Secrets { cave: cave.clone(), wumpus, pits: pits.clone(), bats }, 1.0));
            }
        }
    }
    cases
}

fn rooms_entered(journal: &Journal, action: Action) -> Vec<Pos> {
    let step = |room: &mut Pos, dir| journal.chart.step(*room, dir).inspect(|&next| *room = next);
    action.dirs().into_iter().scan(journal.hero, step).collect()
}

/// Every legal move, crooked shots included.
fn every_move(journal: &Journal) -> Vec<Action> {
    let (mut moves, mut next) = (journal.legal_actions(), 0);
    while let Some(&action) = moves.get(next) {
        moves.extend(
            Dir::STRAIGHT
                .into_iter()
                .filter_map(|dir| action.then(dir))
                .filter(|&shot| journal.trace(shot).is_ok()),
        );
        next += 1;
    }
    moves
}

fn after_a_miss(secrets: &Secrets, weight: f64) -> Vec<(Secrets, f64)> {
    let mut refuges = secrets.cave.next_to(secrets.wumpus);
    refuges.retain(|room| !secrets.pits.contains(room) && !secrets.bats.contains(room));
    if refuges.is_empty() {
        refuges.push(secrets.wumpus);
    }
    refuges
        .iter()
        .map(|&wumpus| (Secrets { wumpus, ..secrets.clone() }, weight / refuges.len() as f64))
        .collect()
}

/// Replays the game against every placement, and keeps those that would have looked the same.
/// Moss and blood count only in the rooms that `heeds`.
fn brute_force(session: &Session, heeds: &dyn Fn(Pos) -> bool) -> Vec<(Secrets, f64)> {
    let mut before = journal(&session.position(0)).clone();
    let mut cases = placements(&before.chart, &before);
    let observe = |cases: &mut Vec<(Secrets, f64)>, seen: &Journal, room: Pos, bat: bool| {
        let note = seen.notes[room].unwrap();
        cases.retain(|(secrets, _)| {
            let survived = secrets.wumpus != room
                && !secrets.pits.contains(&room)
                && secrets.bats.contains(&room) == bat;
            survived
                && (!heeds(room)
                    || (secrets.has_moss(room), secrets.has_blood(room)) == (note.moss, note.blood))
        });
    };
    observe(&mut cases, &before, before.hero, false);
    for (index, &action) in session.moves().iter().enumerate() {
        let now = journal(&session.position(index + 1)).clone();
        let rooms = rooms_entered(&before, action);
        let target = rooms[0];
        if action.is_aimed() {
            cases = cases
                .iter()
                .filter(|(secrets, _)| !rooms.contains(&secrets.wumpus))
                .flat_map(|(secrets, weight)| after_a_miss(secrets, *weight))
                .collect();
        } else if now.bats < before.bats {
            observe(&mut cases, &now, target, true);
            cases.iter_mut().for_each(|(secrets, _)| secrets.bats.retain(|&bat| bat != target));
        }
        observe(&mut cases, &now, now.hero, now.has_awake_bat(now.hero));
        before = now;
    }
    cases
}

fn brute_risk(cases: &[(Secrets, f64)], journal: &Journal, action: Action) -> f64 {
    let rooms = rooms_entered(journal, action);
    let room = rooms[0];
    let loses = |secrets: &Secrets| {
        let deadly = |room: &Pos| f64::from(u8::from(secrets.wumpus == *room || secrets.pits.contains(room)));
        match action {
            Action::Step(_) if journal.has_awake_bat(room) => {
                let mut drops = if journal.wild_bats { secrets.cave.rooms() } else { journal.explored() };
                drops.retain(|drop| !secrets.bats.contains(drop));
                drops.iter().map(deadly).sum::<f64>() / drops.len() as f64
            }
            Action::Step(_) => deadly(&room),
            _ if rooms.contains(&secrets.wumpus) => 0.0,
            _ if journal.arrows == 1 => 1.0,
            _ => after_a_miss(secrets, 1.0)
                .iter()
                .filter(|(moved, _)| moved.wumpus == journal.hero)
                .map(|(_, chance)| chance)
                .sum(),
        }
    };
    cases.iter().map(|(secrets, weight)| weight * loses(secrets)).sum::<f64>()
        / cases.iter().map(|(_, weight)| weight).sum::<f64>()
}

#[test]
fn slow_risks_equal_brute_force_with_wild_bats_and_a_restless_wumpus() {
    let rng = &mut Rng::new(1);
    let (mut after_misses, mut after_rides) = (0, 0);
    for arrows in [1, 3].into_iter().cycle().take(2400) {
        let session = small_game(rng, arrows);
        let (journal, cases) = (journal(session.game()), brute_force(&session, &|_| true));
        for (action, risk) in session.game().hint().unwrap().risks {
            let (risk, expected) = (risk.unwrap(), brute_risk(&cases, journal, action));
            assert!((risk - expected).abs() < 1e-9, "{action} in {}: {risk}, not {expected}", session.code());
            assert_eq!(
                [risk == 0.0, risk == 1.0],
                [expected == 0.0, expected > 1.0 - 1e-12],
                "{action} in {}",
                session.code()
            );
        }
        if journal.arrows == 1 {
            let least = |risks: &mut dyn Iterator<Item = (Action, f64)>| {
                risks
                    .filter(|(action, _)| action.dirs().len() > 1)
                    .fold(1.0, |least, (_, risk)| risk.min(least))
            };
            let listed = least(
                &mut session
                    .game()
                    .hint()
                    .unwrap()
                    .risks
                    .into_iter()
                    .map(|(action, risk)| (action, risk.unwrap())),
            );
            let best = least(
                &mut every_move(journal)
                    .into_iter()
                    .filter(|shot| {
                        rooms_entered(journal, *shot)[1..]
                            .iter()
                            .all(|room| *room != rooms_entered(journal, *shot)[0])
                    })
                    .map(|shot| (shot, brute_risk(&cases, journal, shot))),
            );
            assert!((listed - best).abs() < 1e-9, "the best longer shot in {}", session.code());
        }
        after_misses += usize::from(journal.misses.len() == 2);
        after_rides +=
            usize::from(journal.notes.values().iter().flatten().any(|note| matches!(note.bat, Bat::Left(_))));
    }
    assert!(after_misses > 200 && after_rides > 50, "{after_misses} and {after_rides}");
}

#[test]
fn slow_a_hints_evidence_alone_proves_its_claim() {
    let rng = &mut Rng::new(2);
    let (mut kills, mut safe_rooms) = (0, 0);
    for arrows in [1, 1, 3].into_iter().cycle().take(1500) {
        let session = small_game(rng, arrows);
        let advice = session.game().hint().unwrap();
        let Some(goal) = advice.goal.filter(|_| advice.certain) else { continue };
        let cases = brute_force(&session, &|room| advice.reason.evidence().contains(&room));
        let mut lairs = Vec::new();
        cases.iter().for_each(|(secrets, _)| crate::model::grid::merge(&mut lairs, &[secrets.wumpus]));
        let (journal, is_shot) =
            (journal(session.game()), advice.purpose == crate::model::advice::Purpose::Shoot);
        let is_kill = is_shot
            && lairs.contains(&goal)
            && flight::covering(&journal.chart, &journal.explored(), journal.range, &lairs).is_some();
        let is_safe =
            cases.iter().all(|(secrets, _)| secrets.wumpus != goal && !secrets.pits.contains(&goal));
        assert!(is_kill || is_safe && !is_shot, "{}: {}", session.code(), samples::why(&advice));
        (kills, safe_rooms) = (kills + usize::from(is_kill), safe_rooms + usize::from(is_safe));
    }
    assert!(kills > 50 && safe_rooms > 200, "{kills} and {safe_rooms}");
}

#[test]
fn slow_standard_restless_caves_are_never_unknown_and_safe_never_kills() {
    let rng = &mut Rng::new(3);
    for (seed, level) in (0..240).zip([Level::Easy, Level::Moderate, Level::Hard].into_iter().cycle()) {
        let mut deal = samples::classic(Deal::new(Kind::Wumpus, level));
        deal.options.set(&RESTLESS, 1);
        let mut session = Session::new(Setup::Dealt { deal, seed });
        samples::stroll(&mut session, rng.below(25), rng);
        while let Ok(advice) = session.game().hint() {
            assert!(advice.risks.iter().all(|(_, risk)| risk.is_some()), "{}", session.code());
            assert!(session.moves().len() < 500, "the hints go round in circles: {}", session.code());
            session.act(advice.action).unwrap();
            assert!(!advice.certain || session.status() != crate::Status::Lost, "{}", session.code());
        }
    }
}

#[test]
fn every_deal_keeps_the_dealing_rules() {
    for (seed, level) in (0..600).zip([Level::Easy, Level::Moderate, Level::Hard].into_iter().cycle()) {
        let board = Deal::new(Kind::Wumpus, level).lay_out(seed);
        let (cave, count) = (Cave::of(&board), |mark| board.marks.find(mark).len());
        let counts = (cave.rooms().len(), count(mark::PIT), count(mark::BAT), count(mark::WUMPUS));
        assert_eq!(counts, [(48, 2, 1, 1), (40, 3, 2, 1), (32, 4, 2, 1)][level as usize]);
        let start = board.only(HERO);
        assert_eq!(Routes::new(&cave, start, &|_| true).reached.len(), counts.0);
        let note = journal(&Game::start(Kind::Wumpus, &board)).notes[start].unwrap();
        assert!(!note.moss && !note.blood);
    }
}

#[test]
fn a_restless_wumpus_moves_one_room_from_its_own_and_old_blood_goes_stale() {
    let mut lairs = Vec::new();
    for seed in 0..40 {
        let mut session =
            Session::open(format!("wumpus\narrows: 2\nseed: {seed}\n@...wp..\n....b...\n........\n........"))
                .unwrap();
        ["e", "shoot-w"].into_iter().for_each(|word| session.play(word).unwrap());
        let scene = session.game().known().scene();
        assert_eq!([0, 1].map(|x| scene.tiles[Pos::new(x, 0)].stale), [true, false]);
        session.play("shoot-w").unwrap();
        crate::model::grid::merge(&mut lairs, &[journal(session.game()).revealed.as_ref().unwrap().wumpus]);
    }
    assert_eq!(lairs, [Pos::new(3, 0), Pos::new(4, 3)], "never the pit or the bat");
}

#[test]
fn a_wild_bat_drops_you_anywhere_but_on_a_bat() {
    let mut drops = Vec::new();
    for seed in 0..100 {
        let mut session = Session::open(format!("wumpus\nbats: wild\nseed: {seed}\n@bb\npw.")).unwrap();
        ["e", "w", "e"].into_iter().for_each(|word| session.play(word).unwrap());
        crate::model::grid::merge(&mut drops, &[journal(session.game()).hero]);
    }
    assert_eq!(samples::say(&drops), "A1, A2, B2 and C2");
}

#[test]
fn uncharted_shows_walked_passages_and_blindfold_only_the_present_room() {
    let seen = |sight: &str| {
        let mut session = Session::open(format!("wumpus\nsight: {sight}\n@\\...\n.....\n...w.")).unwrap();
        session.act(Action::Step(Dir::E)).unwrap();
        assert!(session.game().hint().is_err() && samples::odds(session.game().known()).is_empty());
        let tiles = session.game().known().scene().tiles;
        samples::say(&tiles.size().select(&|at| tiles[at].ground != Ground::Uncharted))
    };
    assert_eq!([seen("uncharted"), seen("blindfold")], ["A1, B1 and B2", "B2"]);
}

#[test]
fn the_coach_rides_the_bat_in_its_own_room_and_admits_a_cave_that_cannot_be_won() {
    let why = |code| samples::why(&Session::open(code).unwrap().game().hint().unwrap());
    assert!(why("w1-0200qxtqza-13002-zb0j079").contains("a ride on the bat in B5, which you survive 83%"));
    assert!(why("w1-0200tj8f1d-0-zpdjk7q").ends_with("this cave cannot be won."));
}

fn is_among(cases: &[(Secrets, f64)], layout: &[crate::model::scene::Ghost]) -> bool {
    cases.iter().any(|(secrets, _)| {
        let mut placement = secrets.placement();
        placement.pits.sort();
        scene::ghosts(&placement) == layout
    })
}

#[test]
fn slow_answers_equal_brute_force_with_evidence_that_proves_them_or_a_layout_that_fits() {
    let (rng, mut found) = (&mut Rng::new(7), Vec::new());
    for arrows in [1, 3].into_iter().cycle().take(300) {
        let session = small_game(rng, arrows);
        let (journal, cases) = (journal(session.game()), brute_force(&session, &|_| true));
        for room in journal.chart.rooms() {
            let answer = finish(journal.explain(About::Cell(room), &mut { Budget::JOB })).unwrap();
            let context = format!("{room} in {}: {}", session.code(), samples::say(answer.reason.why()));
            let finding = |cases: &[(Secrets, f64)]| match cases
                .iter()
                .filter(|(secrets, _)| secrets.wumpus == room || secrets.pits.contains(&room))
                .count()
            {
                0 => Finding::Safe,
                deadly if deadly == cases.len() => Finding::Deadly,
                _ => Finding::Unproved,
            };
            assert_eq!(answer.finding, finding(&cases), "{context}");
            if answer.finding == Finding::Unproved {
                assert!(
                    is_among(&cases, &answer.counterexample)
                        && answer.counterexample.iter().any(|&(at, _)| at == room),
                    "{context}"
                );
            } else if journal.notes[room].is_none() {
                let evidence = answer.reason.evidence();
                assert_eq!(
                    finding(&brute_force(&session, &|room| evidence.contains(&room))),
                    answer.finding,
                    "{context}"
                );
            }
            found.push(answer.finding);
        }
    }
    assert!(
        [Finding::Safe, Finding::Deadly, Finding::Unproved].iter().all(|finding| found.contains(finding))
    );
}

#[test]
fn slow_strict_loses_just_the_moves_that_brute_force_has_not_proved_and_shows_why() {
    let (rng, mut lucky) = (&mut Rng::new(8), [0; 2]);
    for _ in 0..1000 {
        let mut board = small_game(rng, 1).setup().board();
        board.set(&key::BATS, 0);
        board.set(&STRICT, 1);
        let mut session = Session::new(Setup::HandMade(Kind::Wumpus, board));
        samples::stroll(&mut session, rng.below(25), rng);
        let (before, cases) = (journal(session.game()).clone(), brute_force(&session, &|_| true));
        for action in every_move(&before) {
            session.act(action).unwrap();
            let shown = journal(session.game()).counterexample();
            assert_eq!(shown.is_some(), brute_risk(&cases, &before, action) > 0.0, "{}", session.code());
            assert_eq!(shown.is_some(), session.status() == crate::Status::Lost);
            if let Some(Counterexample { layout, is_real }) = shown {
                let failing: Vec<_> = cases
                    .iter()
                    .filter(|&secrets| brute_risk(std::slice::from_ref(secrets), &before, action) == 1.0)
                    .cloned()
                    .collect();
                assert!(is_among(&failing, &layout), "{}", session.code());
                lucky[usize::from(action.is_aimed())] += usize::from(!is_real);
            }
            session.undo();
        }
    }
    assert!(lucky.iter().all(|&times| times > 100), "{lucky:?}");
}

/// The measure finds single placements. This follows its definition with the odds, which count them all.
#[test]
fn insights_and_counting_agree_with_the_odds() {
    let mut counted = 0;
    for seed in 0..1500 {
        let mut board = Deal::new(Kind::Wumpus, Level::Expert).lay_out(seed);
        board.marks.find(mark::BAT).into_iter().for_each(|bat| board.marks[bat] = b'.');
        let (mut rules, mut expected) =
            (Rules::start(&board), measure::Depth { insights: 0, counting: false });
        let expected = loop {
            let journal = rules.known().clone();
            let seen = |room: Pos| {
                journal
                    .chart
                    .next_to(room)
                    .into_iter()
                    .filter_map(|next| journal.notes[next])
                    .collect::<Vec<_>>()
            };
            let mut rooms = journal.chart.rooms();
            rooms.retain(|&room| journal.notes[room].is_none() && !seen(room).is_empty());
            if let Some(&room) = rooms.iter().find(|&&room| journal.is_plainly_safe(room)) {
                rules.visit(room);
                continue;
            }
            expected.insights += 1;
            let weights =
                finish(count::weigh(&journal, &journal.explored(), None, &mut { Budget::JOB })).unwrap();
            if rooms.iter().any(|&room| weights.hit_chance(&[room]) == 1.0) {
                break Some(expected);
            }
            rooms.retain(|&room| weights.danger(room) == 0.0);
            if rooms.is_empty() {
                break None;
            }
            expected.counting |= rooms.iter().all(|&room| seen(room).iter().all(|note| note.moss));
            rooms.into_iter().for_each(|room| rules.visit(room));
        };
        counted += usize::from(expected.as_ref().is_some_and(|depth| depth.counting));
        assert_eq!(measure::Hunter::new(&board).depth(&mut { Budget::JOB }), expected, "seed {seed}");
    }
    assert!(counted > 3);
}

#[test]
fn a_fair_crooked_cave_past_easy_needs_the_range() {
    let rng = &mut Rng::new(9);
    for cave in [1, 2].into_iter().cycle().take(20) {
        let mut board = samples::dealt(&samples::deal(Kind::Wumpus, &[("cave", cave), ("crooked", 1)]), rng)
            .setup()
            .board();
        board.set(&key::RANGE, 1);
        let straight = Session::new(Setup::HandMade(Kind::Wumpus, board));
        assert!(matches!(finish(verdict::on(&straight)), Fairness::NeedsLuck | Fairness::Impossible));
    }
}

fn pauses_in(work: impl Future) -> usize {
    let mut work = Box::pin(work);
    std::iter::repeat_with(|| advance(work.as_mut())).take_while(Option::is_none).count()
}

#[test]
fn a_count_pauses_along_the_trails_from_one_room() {
    let session = Session::open(include_str!("../../../tests/fixtures/heavy/many-arrows.code")).unwrap();
    let (journal, budget) = (journal(session.game()), &mut Budget(count::MAIN_ALLOWANCE));
    let pauses = pauses_in(count::weigh(journal, &journal.explored(), None, budget));
    assert!(budget.is_spent(), "the cave is too much to count");
    assert!(pauses >= 25, "{pauses} pauses");
}
