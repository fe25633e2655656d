//! A day: its three boards, their result and the streak.

use super::{MOST_STARS, board_address, boards_left, calendar, next_board_address, scores, stars_on};
use crate::app::context::Context;
use crate::app::dialogs::DialogKind;
use crate::app::dialogs::share::Share;
use crate::app::intent::Intent;
use crate::app::route::Section;
use crate::app::screens::{Reply, Request, Screen, ScreenIntent};
use crate::app::speech::star_signs;
use crate::app::view::{Block, Button, Item, Place, ScreenView};
use crate::games::game::Kind;
use crate::model::message::{Joint, Message, msg};
use crate::record::daily::{Day, Score};
use crate::record::date::Date;

pub struct DayScreen {
    /// `None` for today, which it follows past midnight.
    fixed_date: Option<Date>,
    /// Any day of the month that the calendar has been turned to.
    month: Option<Date>,
    address: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DayIntent {
    ShowMonth(Date),
}

impl From<DayIntent> for Intent {
    fn from(intent: DayIntent) -> Self {
        Self::Screen(ScreenIntent::Day(intent))
    }
}

impl DayScreen {
    pub fn new(fixed_date: Option<Date>, address: String) -> Self {
        Self { fixed_date, month: None, address }
    }

    pub fn update(&mut self, intent: DayIntent, _context: &Context) -> Reply {
        match intent {
            DayIntent::ShowMonth(month) => self.month = Some(month),
        }
        Ok(Request::Stay)
    }
}

impl Screen for DayScreen {
    fn address(&self) -> String {
        self.address.clone()
    }

    fn view(&self, context: &Context) -> ScreenView {
        let library = &context.library;
        let date = self.fixed_date.unwrap_or(context.now.today());
        let boards = scores(date, library).map(|(kind, score)| board(kind, date, score));
        let streak = msg!("stats-daily-streak", days = library.daily_streak(context.now.today()));
        let mut blocks = vec![
            banner(stars_on(date, library)),
            Block::List(boards.into()),
            Block::Text(streak.then(countdown(context))),
            Block::Row(next_steps(date, context)),
        ];
        blocks.extend(calendar::blocks(self.month.unwrap_or(date), context));
        ScreenView::Place(Place {
            id: "daily",
            title: msg!("home-daily"),
            subtitle: date.into(),
            game: None,
            blocks,
        })
    }
}

fn banner(stars: Option<usize>) -> Block {
    let Some(stars) = stars else { return Block::Text(msg!("daily-about")) };
    let art = match stars {
        0 => "no-star",
        MOST_STARS => "trophy",
        _ => "star",
    };
    Block::Banner(art, msg!("stars-of", stars, of = MOST_STARS))
}

fn board(kind: Kind, date: Date, score: Option<Score>) -> Item {
    let game = kind.spec().short_title();
    let label = msg!("daily-open", ended = score.is_some());
    let open =
        Button::visit(&format!("day-{}", kind.word()), label.clone(), board_address(kind, Day::of(date)))
            .named(msg!("games-action", action = label, title = &game));
    Item { title: game, detail: score.map(in_words).into(), buttons: vec![open] }
}

/// There is nothing to wait for while today's boards are still to play.
fn countdown(context: &Context) -> Option<Message> {
    let is_done = boards_left(context.now.today(), &context.library).is_empty();
    let minutes = context.now.minutes_to_midnight();
    is_done.then(|| msg!("daily-countdown", hours = minutes / 60, minutes = minutes % 60))
}

/// The last of these is the one to take.
fn next_steps(date: Date, context: &Context) -> Vec<Button> {
    let today = context.now.today();
    let mut steps = Vec::new();
    if stars_on(date, &context.library).is_some() {
        steps.push(Button::new("share-day", msg!("page-share"), DialogKind::Share(boast(date, context))));
    }
    if let Some(kind) = boards_left(date, &context.library).first() {
        let label = msg!("daily-play", game = kind.spec().short_title());
        steps.push(Button::visit("play-day", label, next_board_address(date)));
    } else if date < today && !boards_left(today, &context.library).is_empty() {
        steps.push(Button::visit("to-today", msg!("daily-to-today"), Section::Day.front()));
    }
    let main_step = steps.pop().map(Button::primary);
    steps.extend(main_step);
    steps
}

fn in_words(Score { stars, moves, par }: Score) -> Message {
    if stars == 0 {
        return msg!("daily-lost", moves);
    }
    star_signs(stars).then(match par {
        Some(par) => msg!("daily-moves-and-par", moves, par),
        None => msg!("games-moves", moves),
    })
}

/// It holds nothing that helps with the boards.
fn boast(date: Date, context: &Context) -> Share {
    let library = &context.library;
    let stars = stars_on(date, library).unwrap_or(0);
    let mut lines = vec![msg!("daily-boast", date, stars, of = MOST_STARS)];
    for (kind, score) in scores(date, library) {
        if let Some(score) = score {
            lines.push(msg!("daily-boast-line", game = kind.spec().short_title(), result = in_words(score)));
        }
    }
    let streak = library.daily_streak(context.now.today());
    if streak > 0 && date == context.now.today() {
        lines.push(msg!("stats-daily-streak", days = streak));
    }
    Share::result(Message::list(Joint::Lines, lines), &next_board_address(date), context)
}
