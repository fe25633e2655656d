//! One board of a daily.

use super::stopwatch::Stopwatch;
use super::{board_address, boards_left, check_has_come, day_address, next_board_address};
use crate::app::context::Context;
use crate::app::daily;
use crate::app::dialogs::Dialog;
use crate::app::dialogs::share::{Share, ShareDialog};
use crate::app::input::command::{Command, Press};
use crate::app::intent::Intent;
use crate::app::play::Play;
use crate::app::screens::parts::{buttons, menu, panel, telling};
use crate::app::screens::{CurrentScreen, Reply, Request, Screen, ScreenIntent, game};
use crate::app::session::Session;
use crate::app::table::Table;
use crate::app::view::{Button, Controls, MenuGroup, Panel, Phase, ScreenView};
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::message::{Message, msg};
use crate::model::scene::MeterKind;
use crate::record::daily::Day;
use crate::record::{code, first_release};

pub struct DailyBoard {
    play: Play,
    day: Day,
    stopwatch: Stopwatch,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DailyBoardIntent {
    /// What follows a board that is over.
    Next,
    ShareResult,
}

impl From<DailyBoardIntent> for Intent {
    fn from(intent: DailyBoardIntent) -> Self {
        Self::Screen(ScreenIntent::DailyBoard(intent))
    }
}

pub async fn open_board(kind: Kind, day: Day, context: &Context) -> Result<CurrentScreen, Refusal> {
    check_has_come(day.date, context)?;
    let library = &context.library;
    library.upgrade(&first_release::daily_key(kind, day.date));
    let setup = daily::board(kind, day).await?;
    // It may have been played by its code.
    let earlier = library.game(&setup).results().into_iter().next();
    library.change_daily(kind, day, |daily| {
        daily.note_begun(day.date >= context.now.today());
        if let (Some(earlier), None) = (earlier, daily.result()) {
            daily.note_ending(earlier.ending.is_win(), earlier.device);
            daily.note_score(earlier.day_score(None));
        }
    });
    Ok(show_board(Play::resume(setup, Some(day), context).await, day))
}

pub fn show_board(play: Play, day: Day) -> CurrentScreen {
    CurrentScreen::DailyBoard(Box::new(DailyBoard { play, day, stopwatch: Stopwatch::default() }))
}

impl DailyBoard {
    pub fn update(&mut self, intent: DailyBoardIntent, context: &Context) -> Reply {
        Ok(match intent {
            DailyBoardIntent::Next => {
                self.play.give_up(context);
                if self.day.is_legacy {
                    Request::Load(game::play_own(self.play.kind(), context))
                } else {
                    Request::Visit(next_board_address(self.day.date))
                }
            }
            DailyBoardIntent::ShareResult => Request::Open(self.share_result(context)),
        })
    }

    /// It tells of the board's first ending, whatever has been played since.
    fn share_result(&self, context: &Context) -> Dialog {
        let results = context.library.game(self.play.setup()).results();
        // Of two browsers' first endings, the win is the one to tell of.
        let Some(result) = results.into_iter().min_by_key(|result| !result.ending.is_win()) else {
            return Dialog::Share(ShareDialog::new(self.challenge(context), context));
        };
        let session = self.play.table.session().clone();
        let address = board_address(self.play.kind(), self.day);
        let date = self.day.date;
        let seconds = daily::seconds_taken(self.play.kind(), self.day, context);
        let own_context = context.clone();
        let work = async move {
            let actions = code::decode_moves(&result.moves).unwrap_or_default();
            let boast = match Session::replay(session.setup().clone(), &actions).await {
                Ok(first_try) => daily::boast(&first_try, &result, date, seconds).await,
                Err(_) => Message::NONE,
            };
            Share::result(boast, &address, &own_context).or_replay(&session, None, &own_context)
        };
        Dialog::Share(ShareDialog::once_ready(work, context))
    }

    fn challenge(&self, context: &Context) -> Share {
        Share::challenge(Message::NONE, &self.play.start_link(), context)
    }

    fn subtitle(&self, context: &Context) -> Vec<Message> {
        let table = &self.play.table;
        let mut parts = vec![msg!("page-daily", date = self.day.date)];
        if table.is_over() {
            parts.extend(daily::seconds_taken(self.play.kind(), self.day, context).map(daily::duration));
        }
        // The result of a win has the figures, and a phone's line is too short for them and the time.
        if panel::phase(table) == Phase::Over && table.stars().is_some() {
            return parts;
        }
        parts.extend(panel::figures(table, &[MeterKind::Total]));
        parts.extend(panel::moves_and_par(table));
        parts.extend(panel::figures(table, &[MeterKind::Score]));
        parts
    }

    fn ending_controls(&self, context: &Context) -> Controls {
        let left = boards_left(self.day.date, &context.library);
        let label = match left.into_iter().find(|&kind| kind != self.play.kind()) {
            _ if self.day.is_legacy => msg!("next-leave-daily"),
            Some(kind) => msg!("next-daily", game = kind.spec().short_title()),
            None => msg!("next-day-result"),
        };
        let share = Button::new("share-result", msg!("page-share"), DailyBoardIntent::ShareResult);
        buttons::after_ending(
            &self.play.table,
            Button::new("next", label, DailyBoardIntent::Next),
            vec![share],
        )
    }
}

impl Screen for DailyBoard {
    fn address(&self) -> String {
        self.play.position_link().unwrap_or_else(|| board_address(self.play.kind(), self.day))
    }

    fn view(&self, context: &Context) -> ScreenView {
        let table = &self.play.table;
        let stars = if panel::phase(table) == Phase::Over { self.play.stars(&context.library) } else { None };
        let caption = panel::caption(table, panel::first_tip(table), stars);
        ScreenView::Board(Box::new(Panel {
            subtitle: self.subtitle(context),
            title_intent: Some(Intent::Visit(day_address(self.day.date))),
            stars,
            controls: buttons::for_game(table, context, || self.ending_controls(context)),
            ..panel::bare(table, caption, context)
        }))
    }

    fn menu(&self, context: &Context) -> Vec<MenuGroup> {
        let table = &self.play.table;
        let day =
            Button::visit("menu-day", msg!("daily-see-all"), day_address(self.day.date)).icon("i-daily");
        let mut of_board = vec![day, menu::start_over(table)];
        if table.is_over() {
            of_board.push(menu::edit(table, None));
        }
        vec![
            MenuGroup { title: msg!("menu-game"), buttons: of_board },
            menu::coach(table),
            menu::sharing(table, self.challenge(context), None, context),
        ]
    }

    fn note_time(&mut self, context: &Context) {
        let library = &context.library;
        let kind = self.play.kind();
        let seconds = self.stopwatch.read(context.now);
        if seconds > 0 && library.daily(kind, self.day).result().is_none() {
            library.change_daily(kind, self.day, |daily| daily.add_time_in_view(library.device(), seconds));
        }
    }

    fn settle(&mut self, context: &Context) {
        // This starts the stopwatch, when the board first comes on show.
        self.note_time(context);
        self.play.catch_up();
        let tip = panel::first_tip(&self.play.table);
        let changes = telling::tell_changes(&mut self.play.table, tip, context);
        self.play.record(&changes, context);
    }

    fn refresh(&mut self, context: &Context) -> bool {
        self.play.refresh(context);
        false
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.play.table)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        Some(&mut self.play.table)
    }

    fn command(&mut self, command: Command, press: Press, context: &Context) -> Reply {
        let table = &mut self.play.table;
        if table.is_over() && table.leaves_enter_to_owner(command, press) {
            return self.update(DailyBoardIntent::Next, context);
        }
        table.command(command, press);
        Ok(Request::Stay)
    }
}
