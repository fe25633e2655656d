//! The daily's three boards in a row, its result, and the calendar of past days.

use super::Contents;
use crate::app::page::Page;
use crate::app::page::intent::Intent;
use crate::app::page::view::{Block, Button, Cell, Item, Look};
use crate::app::place::{Wing, daily_address};
use crate::app::speech::star_signs;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::message::{Joint, Message, msg};
use crate::record::daily::{Day, Score};
use crate::record::date::{self, Date};

const MOST_STARS: usize = 3 * Kind::ALL.len();

fn day_address(date: Date) -> String {
    Wing::Daily.address(None, &date.to_string())
}

fn in_words(Score { stars, moves, par }: Score) -> Message {
    match par {
        _ if stars == 0 => msg!("daily-lost", moves),
        Some(par) => star_signs(stars).then(msg!("daily-moves-and-par", moves, par)),
        None => star_signs(stars).then(msg!("games-moves", moves)),
    }
}

impl Page {
    /// With no game named, it is the first board that has yet to end, or else the result.
    pub(super) fn go_to_daily(&mut self, kind: Option<Kind>, date: &str) -> Result<(), Refusal> {
        let date = if date.is_empty() {
            self.now.today()
        } else {
            date::parse(date).ok_or(msg!("daily-no-such-day"))?
        };
        match kind.or(self.boards_left(Day::of(date)).first().copied()) {
            Some(kind) => self.open_daily(kind, Day::of(date)),
            None => self.show_as_place(Contents::Day { date, month: date }),
        }
    }

    fn scores(&self, date: Date) -> [Option<Score>; 3] {
        Kind::ALL.map(|kind| self.library.daily(kind, Day::of(date)).score())
    }

    /// `None` until a board of the day has ended.
    fn stars_on(&self, date: Date) -> Option<usize> {
        self.scores(date)
            .into_iter()
            .flatten()
            .map(|score| usize::from(score.stars))
            .reduce(|sum, stars| sum + stars)
    }

    pub(super) fn day_blocks(&self, date: Date, month: Date) -> Vec<Block> {
        let (streak, left) = (self.library.daily_streak(self.now.today()), self.boards_left(Day::of(date)));
        let board = |(kind, score): (Kind, Option<Score>)| {
            let (game, label) = (kind.spec().short_title(), msg!("daily-open", ended = score.is_some()));
            let open = Button::new(
                &format!("day-{}", kind.word()),
                label.clone(),
                Intent::Visit(daily_address(kind, Day::of(date))),
            );
            let open = open.named(msg!("games-action", action = label, title = &game));
            let look = if left.first() == Some(&kind) { Look::Primary } else { Look::Button };
            Item { title: game, detail: score.map(in_words).into(), buttons: vec![open.look(look)] }
        };
        let (stars, minutes) = (self.stars_on(date), self.now.minutes_to_midnight());
        let share = Button::new("share-day", msg!("page-share"), Intent::Share(self.day_boast(date, streak)));
        let banner = match stars {
            Some(stars) => {
                let art = if stars == MOST_STARS {
                    "trophy"
                } else if stars > 0 {
                    "star"
                } else {
                    "no-star"
                };
                Block::Banner(art, msg!("stars-of", stars, of = MOST_STARS))
            }
            None => Block::Text(msg!("daily-about")),
        };
        let countdown = msg!("daily-countdown", hours = minutes / 60, minutes = minutes % 60);
        let mut blocks = vec![
            banner,
            Block::List(Kind::ALL.into_iter().zip(self.scores(date)).map(board).collect()),
            Block::Text(msg!("stats-daily-streak", days = streak).then(countdown)),
            Block::Row(vec![share.look(if left.is_empty() { Look::Primary } else { Look::Button })])
                .only_if(stars.is_some()),
        ];
        blocks.extend(self.calendar(month));
        blocks
    }

    /// It holds nothing that helps with the boards.
    fn day_boast(&self, date: Date, streak: usize) -> Message {
        let line = |(kind, score): (Kind, Option<Score>)| {
            score.map(|score| {
                msg!("daily-boast-line", game = kind.spec().short_title(), result = in_words(score))
            })
        };
        let heading = msg!("daily-boast", date, stars = self.stars_on(date).unwrap_or(0), of = MOST_STARS);
        let streak =
            (streak > 0 && date == self.now.today()).then(|| msg!("stats-daily-streak", days = streak));
        let link = Message::from(format!("{}#{}", self.site.address, day_address(date)));
        let boards = Kind::ALL.into_iter().zip(self.scores(date)).map(line);
        Message::list(Joint::Lines, [Some(heading)].into_iter().chain(boards).chain([streak, Some(link)]))
    }

    fn calendar(&self, month: Date) -> [Block; 2] {
        let first = month.replace_day(1).unwrap_or(month);
        let days: Vec<Date> = (1..=31).filter_map(|day| first.replace_day(day).ok()).collect();
        let turn = |id, name, to: Option<Date>, way| {
            let to = to.filter(|&to| to <= self.now.today() && to.year() >= 1000);
            let button = Button::new(id, Message::NONE, Intent::ShowMonth(to.unwrap_or(month)));
            button.look(Look::Plain).icon("i-up").named(name).state(way).enabled(to.is_some())
        };
        let name = msg!("daily-month", month = u8::from(first.month()), year = first.year());
        let turns = vec![
            turn("earlier-month", msg!("daily-earlier"), first.previous_day(), "w"),
            turn("later-month", msg!("daily-later"), days.last().and_then(|last| last.next_day()), "e"),
        ];
        let blanks = (0..first.weekday().number_days_from_monday()).map(|_| Cell::Text(Message::NONE));
        let mut cells = blanks.chain(days.into_iter().map(|date| self.calendar_day(date))).peekable();
        let weeks = std::iter::from_fn(|| cells.peek().is_some().then(|| cells.by_ref().take(7).collect()));
        let weekdays = (1_u8..=7).map(|day| Cell::Text(msg!("daily-weekday", day))).collect();
        let heading = Item { title: name, detail: Message::NONE, buttons: turns };
        [Block::List(vec![heading]), Block::Calendar([weekdays].into_iter().chain(weeks).collect())]
    }

    fn calendar_day(&self, date: Date) -> Cell {
        if date > self.now.today() {
            return Cell::Text(date.day().into());
        }
        let (stars, kept) = (self.stars_on(date), self.library.keeps_streak(date));
        let state = if kept {
            "kept"
        } else if stars.is_some() {
            "played"
        } else {
            "open"
        };
        let day = Button::new(&format!("day-{date}"), date.day().into(), Intent::Visit(day_address(date)));
        // The name starts with what is shown, so that it can be said to voice control.
        let name = Message::list(
            Joint::Commas,
            [
                Some(date.day().into()),
                stars.map(|stars| msg!("stars-of", stars, of = MOST_STARS)),
                kept.then(|| msg!("daily-kept")),
            ],
        );
        let badge = stars.map(|stars| msg!("stars-short", stars)).or(kept.then(|| "✓".into()));
        let day = day.named(name).badge(badge.into()).state(state).lit(date == self.now.today());
        Cell::Button(Box::new(Button { about: date.into(), ..day }))
    }
}
