//! The boards that each date has always had.

use crate::app::daily;
use crate::app::session::Session;
use crate::games::game::Kind;
use crate::lab::samples::say;
use crate::model::work::finish;
use crate::record::daily::Day;
use crate::record::date;

/// Everyone must get the same puzzle, in every release. A failure here means that a change to a
/// Fair test has changed which seeds it accepts.
#[test]
fn the_first_releases_dailies_are_pinned() {
    let lines: Vec<&str> = include_str!("../../../tests/fixtures/released/daily.txt").lines().collect();
    assert!(lines.len() >= 60);
    for line in lines {
        let day = date::parse(&line[..10]).unwrap();
        let codes =
            Kind::ALL.map(|kind| Session::new(finish(daily::board(kind, Day::legacy(day))).unwrap()).code());
        assert_eq!(format!("{day} {}", codes.join(" ")), line);
    }
}

fn check_pinned_days(year: &str) {
    let lines = include_str!("../../../tests/fixtures/released/days.txt")
        .lines()
        .filter(|line| line.starts_with(year));
    let check = |line: &&str| {
        let day = Day::of(date::parse(&line[..10]).unwrap());
        let codes = Kind::ALL.map(|kind| Session::new(finish(daily::board(kind, day)).unwrap()).code());
        assert_eq!(codes.join(" "), line[11..]);
    };
    assert!(lines.inspect(check).count() >= 7);
}

#[test]
fn slow_the_dailies_of_2026_and_2027_are_pinned() {
    check_pinned_days("2026");
    check_pinned_days("2027");
}

#[test]
fn slow_the_dailies_of_2028_are_pinned() {
    check_pinned_days("2028");
}

#[test]
fn the_daily_grows_harder_through_the_week() {
    let name = |kind, day| {
        let setup = finish(daily::board(kind, Day::of(date::of(2027, 2, day).unwrap()))).unwrap();
        let deal = setup.deal().unwrap();
        deal.round().map_or(say(deal.name()), |round| format!("{} {round}", say(deal.name())))
    };
    let [bugs, timmy, wumpus] =
        Kind::ALL.map(|kind| (1..=7).map(|day| name(kind, day)).collect::<Vec<_>>().join("; "));
    assert_eq!(bugs, "Standard 1; Standard 2; Standard 3; Expert 1; Expert 4; Expert 7; Expert 10");
    assert_eq!([timmy, wumpus], ["Easy; Moderate; Moderate; Hard; Hard; Hard, Strict; Expert"; 2]);
}
