use super::daily::{self, Date};
use super::motion::Timeline;
use super::place::Place;
use super::saves::{self, Outcome, Settings};
use super::{lessons, stats};
use crate::Session;
use crate::action::Ending;
use crate::board::Kind;
use crate::grid::Pos;

fn date(text: &str) -> Date {
    Date::parse(text).unwrap()
}

/// Everyone must get the same puzzle, in every release. A failure here means that a change to a
/// Fair test has changed which seeds it accepts.
#[test]
fn the_daily_puzzles_are_pinned() {
    let lines: Vec<&str> = include_str!("../../../tests/fixtures/released/daily.txt").lines().collect();
    assert!(lines.len() >= 60);
    for line in lines {
        let day = date(&line[..10]);
        let codes = Kind::ALL.map(|kind| daily::puzzle(kind, day).unwrap().code());
        assert_eq!(format!("{day} {}", codes.join(" ")), line);
    }
}

#[test]
fn dates_follow_the_calendar() {
    let before = |text| date(text).previous().to_string();
    assert_eq!(
        ["2027-01-01", "2028-03-01", "2100-03-01"].map(before),
        ["2026-12-31", "2028-02-29", "2100-02-28"]
    );
    assert_eq!(["2027-02-29", "2027-1-1", "2027-13-01", "2027-01-01-", ""].map(Date::parse), [None; 5]);
}

#[test]
fn a_daily_result_gives_nothing_away() {
    let mut session = daily::puzzle(Kind::Bugs, date("2027-01-01")).unwrap();
    while let Ok(advice) = session.game().advise() {
        session.act(advice.action).unwrap();
    }
    let moves = session.moves().len();
    let expected =
        format!("Misstep 2027-01-01: Bugs\n{}\nWon in {moves} moves, with help", "🟩".repeat(moves));
    assert_eq!(daily::boast(&session, date("2027-01-01"), true), expected);
}

#[test]
fn places_round_trip_through_the_address() {
    let today = date("2027-01-01");
    for place in [
        Place::Own(Kind::Bugs),
        Place::Shared(Kind::Timmy),
        Place::Lesson(Kind::Wumpus),
        Place::Daily(Kind::Bugs, today),
    ] {
        assert_eq!(Place::parse(&format!("{}?fbclid=1", &place.fragment()[1..]), today), Some(place));
    }
    assert_eq!(Place::parse("timmy-daily", today), Some(Place::Daily(Kind::Timmy, today)));
}

#[test]
fn every_lesson_can_be_won_without_luck() {
    for lesson in Kind::ALL.into_iter().flat_map(lessons::of) {
        let verdict = super::verdict::on(&Session::open(lesson.board).unwrap());
        assert!(verdict.starts_with("This board can be won"), "{}", lesson.task);
    }
}

#[test]
fn a_hand_made_board_is_told_apart_by_the_luck_it_needs() {
    let verdict = |board| super::verdict::on(&Session::open(board).unwrap());
    assert_eq!(verdict("bugs\nspray: 0\n@..b"), "This board cannot be won without luck.");
    assert_eq!(verdict("timmy\nflags: 0\n@*\n.e"), "This board cannot be won without luck.");
    assert!(verdict("timmy\nflags: 3\n@*\n.e").ends_with("with flags."));
    assert_eq!(verdict("wumpus\n@w.\n...\n..."), "This board cannot be won without luck.");
}

#[test]
fn the_first_stored_format_still_reads_whole() {
    let entries = crate::lab::samples::first_backup();
    let value = |key: &str| entries.iter().find(|(other, _)| other.starts_with(key)).unwrap().1.as_str();

    let (session, standing) = saves::read_game(value("game:timmy:fair")).unwrap();
    assert_eq!((session.moves().len(), session.history().len(), standing.assisted), (2, 3, true));
    assert_eq!(saves::write_game(&session, standing), value("game:timmy:fair"));

    let outcome = Outcome::read(value("result:")).unwrap();
    assert_eq!(
        (outcome.ending, outcome.score, outcome.daily),
        (Ending::Cleared, 1200, Some((date("2026-12-25"), true)))
    );
    assert_eq!(outcome.write(), value("result:"));

    let settings = Settings::read(value("settings")).unwrap();
    assert_eq!(
        (settings.sound, settings.theme, settings.keymap.custom[13].as_deref()),
        (false, 2, Some("KeyB"))
    );
    assert_eq!(settings.write(), value("settings"));
}

#[test]
fn unreadable_saves_say_why() {
    let why = |line: &str| saves::read_game(line).err().unwrap().to_string();
    assert!(
        why("2 code=x").contains("newer")
            && why("1 code=x").contains("damaged")
            && why("").contains("damaged")
    );
}

#[test]
fn statistics_keep_assisted_games_apart_and_streaks_end_at_a_loss_or_a_late_start() {
    let setup = daily::puzzle(Kind::Wumpus, date("2027-01-01")).unwrap().setup().clone();
    let outcome = |(day, ending, assisted, on_time)| Outcome {
        code: String::new(),
        setup: setup.clone(),
        ending,
        score: 0,
        assisted,
        daily: Some((date(day), on_time)),
    };
    let outcomes = [
        ("2026-12-28", Ending::Kill, false, true),
        ("2026-12-29", Ending::Fell, false, true),
        ("2026-12-30", Ending::Kill, false, false),
        ("2026-12-31", Ending::Kill, true, true),
        ("2027-01-01", Ending::Kill, false, true),
    ]
    .map(outcome);
    let rows: Vec<_> = stats::rows(&outcomes, Kind::Wumpus)
        .into_iter()
        .map(|row| (row.name, row.played, row.won, row.streak))
        .collect();
    assert_eq!(rows, [("Fair Moderate".into(), 4, 3, 2), ("Fair Moderate, assisted".into(), 1, 1, 1)]);
    assert_eq!(stats::wumpus_tally(&outcomes, false), [3, 1, 0]);
    let streak = |today| stats::daily_streak(&outcomes, Kind::Wumpus, date(today));
    assert_eq!(["2026-12-29", "2027-01-01", "2027-01-02", "2027-01-03"].map(streak), [0, 2, 2, 0]);
}

#[test]
fn the_hero_moves_then_the_bugs_then_the_crash_and_then_all_is_still() {
    let mut session = Session::open("bugs\nb.b.\n....\n....\n@...").unwrap();
    let timeline = Timeline::new(session.act("e".parse().unwrap()).unwrap(), Pos::new(1, 3));
    let [start, chase, crash] = [0.0, 165.0, 300.0].map(|time| timeline.frame(time));
    assert_eq!((start.hero, start.bugs), (Some((0.0, 3.0)), Some(vec![(0.0, 0.0), (2.0, 0.0)])));
    assert_eq!(
        (chase.hero, chase.bugs.unwrap()[0], chase.veiled),
        (None, (0.75, 0.75), vec![Pos::new(1, 1)])
    );
    assert!(crash.bugs.is_none() && crash.veiled.is_empty() && !crash.effects.is_empty());
    for jump in [2000.0, -1.0, 1e15, f64::NAN] {
        assert!(!timeline.is_running(jump));
        assert_eq!(timeline.frame(jump), Timeline::default().frame(0.0));
    }
}
