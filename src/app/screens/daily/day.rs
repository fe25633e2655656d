//! A day: its three boards, their result and the streak.

use super::{MOST_STARS, board_address, boards_left, calendar, next_board_address, scores, stars_on};
use crate::app::context::Context;
use crate::app::daily;
use crate::app::dialogs::DialogKind;
use crate::app::dialogs::share::Share;
use crate::app::intent::Intent;
use crate::app::route::Section;
use crate::app::screens::{Reply, Request, Screen, ScreenIntent};
use crate::app::speech::star_signs;
use crate::app::tasks::{Priority, Task, take_finished};
use crate::app::view::{Block, Button, Card, Look, Place, ScreenView, Thumbnail};
use crate::games::deal::Setup;
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::message::{Joint, Message, msg};
use crate::record::daily::{Day, Score};
use crate::record::date::Date;

pub struct DayScreen {
    /// `None` for today, which it follows past midnight.
    fixed_date: Option<Date>,
    /// Any day of the month that the calendar has been turned to.
    month: Option<Date>,
    address: String,
    previews: Vec<Preview>,
}

/// A look at one of the day's boards, which does not count as beginning it.
struct Preview {
    kind: Kind,
    date: Date,
    dealing: Option<Task<Result<Setup, Refusal>>>,
    thumbnail: Option<Thumbnail>,
    level: Message,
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
        Self { fixed_date, month: None, address, previews: Vec::new() }
    }

    fn date(&self, context: &Context) -> Date {
        self.fixed_date.unwrap_or(context.now.today())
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
        let date = self.date(context);
        let streak = match library.daily_streak(context.now.today()) {
            0 => msg!("daily-no-streak"),
            days => msg!("stats-daily-streak", days),
        };
        let blocks = vec![
            banner(stars_on(date, library)),
            Block::Cards(self.previews.iter().map(|preview| preview.card(context)).collect()),
            Block::Row(next_steps(date, context)),
            Block::Week(calendar::week(context), streak),
            countdown(context),
            calendar::block(self.month.unwrap_or(date), context),
        ];
        ScreenView::Place(Place {
            id: "daily",
            title: msg!("home-daily"),
            subtitle: date.into(),
            game: None,
            blocks,
        })
    }

    fn settle(&mut self, context: &Context) {
        let date = self.date(context);
        if self.previews.first().map(|preview| preview.date) != Some(date) {
            self.previews = Kind::ALL.map(|kind| Preview::start(kind, date, context)).into();
        }
        for preview in &mut self.previews {
            if let Some(Ok(setup)) = take_finished(&mut preview.dealing) {
                preview.thumbnail = Some(Thumbnail::of(&setup));
                preview.level = level(&setup);
            }
        }
    }
}

impl Preview {
    fn start(kind: Kind, date: Date, context: &Context) -> Self {
        let dealing = context.tasks.start(Priority::Background, daily::board(kind, Day::of(date)));
        Self { kind, date, dealing: Some(dealing), thumbnail: None, level: Message::NONE }
    }

    fn card(&self, context: &Context) -> Card {
        let kind = self.kind;
        let day = Day::of(self.date);
        let score = context.library.daily(kind, day).score();
        let title = kind.spec().short_title();
        let action = msg!("daily-open", ended = score.is_some());
        let open = Button::visit(&format!("day-{}", kind.word()), Message::NONE, board_address(kind, day))
            .named(msg!("games-action", action, title = &title))
            .look(Look::Plain);
        Card {
            kind,
            thumbnail: self.thumbnail.clone(),
            title,
            stars: score.map_or(0, |score| score.stars),
            detail: score.map_or(self.level.clone(), |score| how_it_went(score, kind, day, context)),
            buttons: vec![open],
        }
    }
}

fn level(setup: &Setup) -> Message {
    let Some(deal) = setup.deal() else { return Message::NONE };
    let round = deal.round().map(|round| msg!("games-round", round = round as i64));
    Message::list(Joint::Commas, [Some(deal.name()), round])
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

/// There is nothing to wait for while today's boards are still to play.
fn countdown(context: &Context) -> Block {
    let is_done = boards_left(context.now.today(), &context.library).is_empty();
    let minutes = context.now.minutes_to_midnight();
    Block::Text(msg!("daily-countdown", hours = minutes / 60, minutes = minutes % 60)).only_if(is_done)
}

/// One button, and a quiet link to share the result while there is more to play.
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
        steps.push(Button::visit("to-today", msg!("daily-to-today"), Section::Day.bare_address()));
    }
    let main_step = steps.pop().map(Button::primary);
    main_step.into_iter().chain(steps.into_iter().map(|step| step.look(Look::Link))).collect()
}

fn how_it_went(Score { stars, moves, par }: Score, kind: Kind, day: Day, context: &Context) -> Message {
    let result = match (stars, par) {
        (0, _) => msg!("daily-lost", moves),
        (_, Some(par)) => msg!("daily-moves-and-par", moves, par),
        (_, None) => msg!("games-moves", moves),
    };
    daily::with_time(result, daily::seconds_taken(kind, day, context))
}

/// It holds nothing that helps with the boards.
fn boast(date: Date, context: &Context) -> Share {
    let library = &context.library;
    let stars = stars_on(date, library).unwrap_or(0);
    let mut lines = vec![msg!("daily-boast", date, stars, of = MOST_STARS)];
    for (kind, score) in scores(date, library) {
        if let Some(score) = score {
            let result = star_signs(score.stars).then(how_it_went(score, kind, Day::of(date), context));
            lines.push(msg!(
                "daily-boast-line",
                sign = kind.word(),
                game = kind.spec().short_title(),
                result
            ));
        }
    }
    let streak = library.daily_streak(context.now.today());
    if streak > 0 && date == context.now.today() {
        lines.push(Message::from("🔥").then(msg!("stats-daily-streak", days = streak)));
    }
    Share::result(Message::list(Joint::Lines, lines), &next_board_address(date), context)
}
