//! What a player finds who comes back: to puzzles after a bad start, to the daily next day, or to the Trail.

use super::*;
use crate::app::clock::Now;
use crate::model::puzzle::RATINGS;
use crate::record::daily::Day;

const MINUTE: u64 = 60_000;

#[test]
fn five_misses_at_the_start_leave_a_rating_that_puzzles_can_match() {
    let mut tab = Tab::open("timmy-puzzles");
    for _ in 0..5 {
        tab.miss().solve().next();
    }
    assert_eq!(tab.library.last_rating(Kind::Timmy), Some(*RATINGS.start()));
    assert!(tab.grading().rating <= RATINGS.start() + 150, "{}", tab.grading().rating);
}

#[test]
fn a_days_result_that_is_left_open_overnight_offers_todays_daily() {
    let mut tab = Tab::open("daily");
    tab.win().next().win().next().win().next();
    assert_has(&tab.text(), "The next daily comes in");
    tab.now.time += DAY;
    assert!(tab.send(Intent::Refresh).effects.contains(&Effect::Redraw));
    for mut tab in [Tab::on(&tab.memory, &tab.address, tab.now.time), tab] {
        assert!(!tab.text().contains("The next daily comes in"));
        assert_eq!(tab.press("to-today").press("play-day").address, "bugs-daily-2026-12-26");
    }
}

#[test]
fn the_countdown_allows_for_the_day_on_which_clocks_change() {
    // Half past midnight in New York, on 2027-03-14 and on 2027-11-07.
    let spring = Now {
        time: 20_891 * DAY + 330 * MINUTE,
        offset_minutes: -300,
        midnight_offset_minutes: -240,
        is_hidden: false,
    };
    let autumn = Now {
        time: 21_129 * DAY + 270 * MINUTE,
        offset_minutes: -240,
        midnight_offset_minutes: -300,
        is_hidden: false,
    };
    for (now, date, left) in [(spring, "2027-03-14", "22 h 30"), (autumn, "2027-11-07", "24 h 30")] {
        assert_eq!(now.today().to_string(), date);
        let mut tab = Tab::on(&Memory::default(), "", now.time);
        tab.now = now;
        for kind in Kind::ALL {
            tab.library.change_daily(kind, Day::of(now.today()), |daily| daily.note_ending(false, 1));
        }
        assert_has(&tab.visit("day").text(), left);
    }
}

#[test]
fn a_won_trail_board_can_be_played_again() {
    let mut tab = Tab::open("timmy-trail-1");
    let start = tab.code();
    tab.win().visit("").visit("timmy-trail-1");
    assert_eq!(tab.press("play-again").code(), start);
    assert_eq!(tab.library.trail_stars(Kind::Timmy)[0], 3);
}

#[test]
fn closing_the_dailys_share_leaves_the_day_on_show() {
    let mut tab = Tab::open("daily");
    let day = tab.win().visit("day").text();
    assert!(tab.press("share-day").page.dialog_view().is_some());
    assert_eq!((tab.send(Intent::Close).text(), tab.address.as_str()), (day, "day"));
}
