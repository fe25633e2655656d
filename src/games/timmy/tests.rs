use super::settings::mark;
use super::survey::Cell;
use super::*;
use crate::app::session::Session;
use crate::games::deal::{Deal, Setup};
use crate::games::game::{Game, Kind};
use crate::lab::samples;
use crate::model::answer::Finding;
use crate::model::board::{EMPTY, HERO, STRICT};
use crate::model::grid::{Grid, Size};
use crate::model::options::Level;
use crate::model::rng::Rng;
use crate::model::route::Routes;
use crate::model::work::finish;

fn survey(session: &Session) -> &Survey {
    let Game::Timmy(rules) = session.game() else { panic!("not Timmy") };
    rules.known()
}

fn small_game(rng: &mut Rng) -> Session {
    let size = Size::new(4 + rng.below(2) as u8, 3 + rng.below(2) as u8);
    let cast = [
        (mark::EXIT, 1),
        (mark::MINE, 1 + rng.below(5)),
        (mark::MAPPED, rng.below(4)),
        (mark::FRIEND, rng.below(4).saturating_sub(1)),
    ];
    let mut session = Session::new(Setup::HandMade(Kind::Timmy, samples::board(size, &cast, rng)));
    samples::stroll(&mut session, rng.below(12), rng);
    session
}

/// The chance of a mine on each cell, by listing every layout that fits the numbers at `clues`.
fn brute_chances(survey: &Survey, clues: &[Pos]) -> Grid<f64> {
    let (unknown, flagged) = (survey.cells.find(Cell::Unknown), survey.cells.find(Cell::Flagged));
    let (mut chances, mut layouts) = (Grid::new(survey.size, 0.0), 0.0);
    for bits in
        (0_u32..1 << unknown.len()).filter(|bits| bits.count_ones() as usize + flagged.len() == survey.mines)
    {
        let chosen = unknown.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, &at)| at);
        let mines: Vec<Pos> = chosen.chain(flagged.iter().copied()).collect();
        let near = |clue: Pos| mines.iter().filter(|mine| mine.distance(clue) == 1).count() as u8;
        if clues.iter().all(|&clue| survey.cells[clue].number().is_none_or(|number| number == near(clue))) {
            layouts += 1.0;
            mines.iter().for_each(|&mine| chances[mine] += 1.0);
        }
    }
    survey.size.cells().for_each(|at| chances[at] /= layouts);
    chances
}

#[test]
fn risks_equal_brute_force() {
    let rng = &mut Rng::new(1);
    for _ in 0..3000 {
        let session = small_game(rng);
        let survey = survey(&session);
        let expected = brute_chances(survey, &survey.size.select(&|_| true));
        for (at, risk) in samples::odds(survey) {
            let (risk, expected) = (risk.unwrap(), expected[at]);
            assert!((risk - expected).abs() < 1e-9, "{at} in {}: {risk}, not {expected}", session.code());
            assert_eq!([risk == 0.0, risk == 1.0], [expected == 0.0, expected == 1.0]);
        }
        for (action, risk) in session.game().hint().map_or(Vec::new(), |advice| advice.risks) {
            let expected = if matches!(action, Action::Step(_)) {
                expected[survey.target(action).unwrap()]
            } else {
                0.0
            };
            assert!((risk.unwrap() - expected).abs() < 1e-9, "{action} in {}", session.code());
        }
    }
}

#[test]
fn a_hints_evidence_alone_proves_its_cell_safe() {
    let rng = &mut Rng::new(2);
    let arguments = ["shows 0", "touches the mine", "must have", "allows only", "Suppose", "unflagged"];
    let mut used = [0; 6];
    for _ in 0..6000 {
        let session = small_game(rng);
        let Ok(advice) = session.game().hint() else { continue };
        if let Some(goal) =
            advice.goal.filter(|_| advice.certain && advice.purpose == crate::model::advice::Purpose::Visit)
        {
            assert_eq!(
                brute_chances(survey(&session), &advice.reason.evidence())[goal],
                0.0,
                "{}: {}",
                session.code(),
                samples::why(&advice)
            );
            assert!(samples::why(&advice).contains(&goal.to_string()), "{}", samples::why(&advice));
            used.iter_mut()
                .zip(arguments)
                .for_each(|(count, words)| *count += usize::from(samples::why(&advice).contains(words)));
        }
    }
    assert!(!used.contains(&0), "every kind of argument is tested: {used:?}");
}

#[test]
fn hints_use_the_simplest_argument() {
    let why = |board: &str, moves: &str| {
        let mut session = Session::open(board).unwrap();
        moves.split_whitespace().for_each(|word| session.play(word).unwrap());
        samples::why(&session.game().hint().unwrap())
    };
    assert_eq!(why("timmy\n@..\n..*\n..e", ""), "A1 shows 0, so B1 is safe. Step east.");
    assert_eq!(
        why("timmy\n@*..*\ns...e", "flag-e"),
        "A1 shows 1 and touches the mine at B1, so B2 is safe. Step south-east."
    );
    assert_eq!(
        why("timmy\ns*.*\n@..e\ns..*", ""),
        "A3 shows 0, so B2 is safe. Step east.",
        "a 0 comes before a pair of numbers"
    );
}

#[test]
fn safe_never_kills_through_undo_and_wrong_flags() {
    let rng = &mut Rng::new(3);
    for seed in 0..150 {
        let deal = samples::classic(samples::deal(Kind::Timmy, &[("mines", u64::from(11 + seed % 15))]));
        let mut session = Session::new(Setup::Dealt { deal, seed });
        for _ in 0..60 {
            match rng.below(6) {
                0 => drop(session.undo()),
                1 => samples::stroll(&mut session, 3, rng),
                _ => {
                    let Ok(advice) = session.game().hint() else { break };
                    assert!(
                        samples::odds(session.game().known()).iter().all(|(_, risk)| risk.is_some()),
                        "{}",
                        session.code()
                    );
                    session.act(advice.action).unwrap();
                    assert!(
                        !advice.certain || survey(&session).ending != Some(Ending::Mine),
                        "{}",
                        session.code()
                    );
                }
            }
        }
    }
}

#[test]
fn every_deal_keeps_the_dealing_rules() {
    for seed in 0..1000 {
        let mines = 1 + seed % 25;
        let marks = samples::deal(Kind::Timmy, &[("mines", mines.into())]).lay_out(seed).marks;
        let is_mapped = |at: Pos| [HERO, mark::MAPPED].contains(&marks[at]);
        let mapped = marks.size().select(&is_mapped);
        assert_eq!((marks.size(), marks.find(mark::MINE).len()), (Size::new(10, 8), mines as usize));
        assert_eq!(marks.find(HERO), [Pos::new(0, 0)]);
        assert!(
            mapped.len() <= 20 && mapped.iter().all(|at| at.x == 0 || is_mapped(Pos::new(at.x - 1, at.y)))
        );
        let walk = Routes::new(&marks.size(), Pos::new(0, 0), &|at| marks[at] != mark::MINE);
        assert!(walk.reaches(marks.find(mark::EXIT)[0]));
    }
}

/// Whether the exit can be reached by reading one number at a time, or only the zeros.
fn simple_walk_wins(marks: &Grid<u8>, zeros_only: bool) -> bool {
    let size = marks.size();
    let number = |at: Pos| size.neighbours(at).filter(|&near| marks[near] == mark::MINE).count();
    let (mut safe, mut mines) = (size.select(&|at| [HERO, mark::MAPPED].contains(&marks[at])), Vec::new());
    for _ in 0..size.area() {
        for at in safe.clone().into_iter().filter(|&at| !zeros_only || number(at) == 0) {
            let open: Vec<Pos> =
                size.neighbours(at).filter(|near| !safe.contains(near) && !mines.contains(near)).collect();
            let needed = number(at) - size.neighbours(at).filter(|near| mines.contains(near)).count();
            if needed == 0 {
                safe.extend(open);
            } else if needed == open.len() {
                mines.extend(open);
            }
        }
    }
    safe.contains(&marks.find(mark::EXIT)[0])
}

#[test]
fn fair_levels_ask_for_the_reasoning_that_they_promise() {
    let rng = &mut Rng::new(4);
    for level in [Level::Easy, Level::Moderate, Level::Hard].into_iter().cycle().take(150) {
        let marks = samples::dealt(&Deal::new(Kind::Timmy, level), rng).setup().board().marks;
        assert!(marks.find(mark::EXIT)[0].distance(Pos::new(0, 0)) >= 5);
        assert!(!simple_walk_wins(&marks, true));
        assert!(level == Level::Moderate || simple_walk_wins(&marks, false) == (level == Level::Easy));
    }
}

#[test]
fn only_true_neighbours_are_counted_on_a_field_that_is_not_square() {
    let size = Size::new(5, 3);
    for mine in size.cells() {
        let mut marks = Grid::new(size, EMPTY);
        marks[mine] = mark::MINE;
        let field = super::survey::Field(marks);
        assert!(size.cells().all(|at| field.number(at) == u8::from(at.distance(mine) == 1)), "{mine}");
    }
}

#[test]
fn a_field_too_tangled_to_count_is_unknown_rather_than_guessed() {
    let cast = [(mark::EXIT, 1), (mark::MINE, 190), (mark::MAPPED, 130)];
    let board = samples::board(SPEC.largest, &cast, &mut Rng::new(5));
    let game = Game::start(Kind::Timmy, &board);
    assert!(samples::odds(game.known()).iter().any(|(_, risk)| risk.is_none()));
    assert!(game.hint().is_ok());
}

#[test]
fn two_numbers_are_never_used_where_one_would_do() {
    let rng = &mut Rng::new(6);
    for _ in 0..100 {
        let mut session = samples::dealt(&Deal::new(Kind::Timmy, Level::Hard), rng);
        while let Ok(advice) = session.game().hint() {
            assert!(
                !["needs 0", "have 0", "only 0"].iter().any(|words| samples::why(&advice).contains(words)),
                "{}",
                samples::why(&advice)
            );
            session.act(advice.action).unwrap();
        }
    }
}

fn fits(survey: &Survey, layout: &[crate::model::scene::Ghost]) -> bool {
    let is_mine = |at: Pos| layout.iter().any(|&(mine, _)| mine == at);
    let agrees = |at: Pos| match survey.cells[at] {
        Cell::Safe { number, .. } => {
            !is_mine(at)
                && survey.size.neighbours(at).filter(|&near| is_mine(near)).count() == usize::from(number)
        }
        Cell::Flagged => is_mine(at),
        Cell::Friend | Cell::Signpost => !is_mine(at),
        Cell::Unknown => true,
    };
    survey.size.select(&is_mine).len() == survey.mines
        && layout.len() == survey.mines
        && survey.size.cells().all(agrees)
}

#[test]
fn answers_equal_brute_force_with_evidence_that_proves_them_or_a_layout_that_fits() {
    let (rng, mut found) = (&mut Rng::new(7), Vec::new());
    for _ in 0..500 {
        let session = small_game(rng);
        let survey = survey(&session);
        let chances = brute_chances(survey, &survey.size.select(&|_| true));
        for at in survey.cells.find(Cell::Unknown) {
            let answer = finish(survey.explain(About::Cell(at), &mut { Budget::JOB })).unwrap();
            let context = format!("{at} in {}: {}", session.code(), samples::say(answer.reason.why()));
            if chances[at] == 0.0 || chances[at] == 1.0 {
                assert_eq!(
                    answer.finding,
                    if chances[at] == 0.0 { Finding::Safe } else { Finding::Deadly },
                    "{context}"
                );
                assert_eq!(brute_chances(survey, &answer.reason.evidence())[at], chances[at], "{context}");
            } else {
                assert!((answer.risk.unwrap() - chances[at]).abs() < 1e-9, "{context}");
                assert!(
                    fits(survey, &answer.counterexample)
                        && answer.counterexample.iter().any(|&(mine, _)| mine == at),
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
fn strict_loses_just_the_moves_that_brute_force_has_not_proved_and_shows_why() {
    let (rng, mut lucky) = (&mut Rng::new(8), [0; 2]);
    for _ in 0..1500 {
        let mut board = small_game(rng).setup().board();
        board.set(&STRICT, 1);
        let mut session = Session::new(Setup::HandMade(Kind::Timmy, board));
        samples::stroll(&mut session, rng.below(20), rng);
        let before = survey(&session).clone();
        let chances = brute_chances(&before, &before.size.select(&|_| true));
        for (action, at) in before.legal_moves() {
            session.act(action).unwrap();
            let (is_flag, shown) = (action.is_aimed(), survey(&session).counterexample());
            assert_eq!(shown.is_some(), chances[at] != f64::from(is_flag), "{}", session.code());
            assert_eq!(shown.is_some(), session.status() == crate::Status::Lost);
            if let Some(Counterexample { layout, is_real }) = shown {
                assert!(
                    fits(&before, &layout) && layout.iter().any(|&(mine, _)| mine == at) != is_flag,
                    "{}",
                    session.code()
                );
                assert_eq!(is_real, (session.setup().board().marks[at] == mark::MINE) != is_flag);
                lucky[usize::from(is_flag)] += usize::from(!is_real);
            }
            session.undo();
        }
    }
    assert!(lucky.iter().all(|&times| times > 200), "{lucky:?}");
}

#[test]
fn friends_are_dealt_apart_and_within_reach() {
    for seed in 0..500 {
        let board =
            samples::deal(Kind::Timmy, &[("mines", u64::from(1 + seed % 25)), ("rescue", 1)]).lay_out(seed);
        let [one, other] = board.marks.find(mark::FRIEND)[..] else { panic!("two friends") };
        let start = board.only(HERO);
        assert!(
            [one.distance(other), one.distance(start), other.distance(start)].iter().all(|&gap| gap >= 4)
        );
        assert!(deal::can_be_won(&board) && board.marks.find(mark::EXIT).len() == 1);
    }
}
