//! The small parts that need no page: routes, a board's fairness, and motion.

use crate::app::motion::Timeline;
use crate::app::route::{Route, Section};
use crate::app::session::Session;
use crate::app::verdict::{self, Fairness};
use crate::games::game::{Kind, parse_action};
use crate::model::grid::Pos;
use crate::model::work::finish;
use crate::record::date;

#[test]
fn places_round_trip_through_the_address_and_only_real_dates_are_places() {
    let spot = |game, section, detail: &str| Route::Section { game, section, detail: detail.to_owned() };
    for place in [
        Route::OwnGame(Kind::Bugs),
        Route::SharedGame(Kind::Timmy),
        Route::LegacyDaily(Kind::Bugs, date::parse("2028-02-29").unwrap()),
        spot(Some(Kind::Wumpus), Section::Lesson, ""),
        spot(None, Section::Daily, "2028-02-29"),
        spot(Some(Kind::Bugs), Section::Puzzles, "save-the-spray"),
    ] {
        assert_eq!(Route::parse(&format!("{}?fbclid=1", place.address())).as_ref(), Some(&place));
        assert_eq!(
            Route::find(&format!("#timmy is fun\nhttps://example.org/#{}\nSent by phone", place.address())),
            Some(place)
        );
    }
    assert_eq!(Route::parse("bugs-trail-7/"), Route::parse("bugs-trail-7"));
    assert_eq!(["2027-02-29", "2027-1-1", "2027-13-01", "2027-01-01-", ""].map(date::parse), [None; 5]);
}

#[test]
fn a_hand_made_board_is_told_apart_by_the_luck_it_needs() {
    let cases = [
        ("bugs\nspray: 0\n@..b", Fairness::Impossible),
        ("timmy\n@.*.\n..*e\n..*.", Fairness::Impossible),
        ("wumpus\n.p...\np@p..\n.p..w", Fairness::Impossible),
        ("bugs\nspray: 0\n@b\nb.", Fairness::NeedsLuck),
        ("timmy\nflags: 0\n@*\n.e", Fairness::NeedsLuck),
        ("wumpus\n@w.\n...\n...", Fairness::NeedsLuck),
        ("timmy\nflags: 3\n@*\n.e", Fairness::WithFlags),
    ];
    for (board, fairness) in cases {
        assert_eq!(finish(verdict::on(&Session::open(board).unwrap())), fairness, "{board}");
    }
}

#[test]
fn the_hero_moves_then_the_bugs_then_the_crash_and_then_all_is_still() {
    let mut session = Session::open("bugs\nb.b.\n....\n....\n@...").unwrap();
    let timeline = Timeline::new(session.act(parse_action("e").unwrap()).unwrap(), Pos::new(1, 3));
    let [start, chase, crash] = [0.0, 165.0, 300.0].map(|time| timeline.frame(time));
    assert_eq!(
        (start.hero, start.bugs),
        (Some((0.0, 3.0)), Some(vec![("bug", (0.0, 0.0)), ("bug", (2.0, 0.0))]))
    );
    assert_eq!(
        (chase.hero, chase.bugs.unwrap()[0].1, chase.veiled),
        (None, (0.75, 0.75), vec![Pos::new(1, 1)])
    );
    assert!(crash.bugs.is_none() && crash.veiled.is_empty() && !crash.effects.is_empty());
    for jump in [2000.0, -1.0, 1e15, f64::NAN] {
        assert!(!timeline.is_running(jump));
        assert_eq!(timeline.frame(jump), Timeline::default().frame(0.0));
    }
}
