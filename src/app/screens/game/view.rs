//! A plain game's panel and menu.

use super::{GameIntent, GameScreen, Origin};
use crate::app::context::Context;
use crate::app::dialogs::DialogKind;
use crate::app::dialogs::share::Share;
use crate::app::play::level_of;
use crate::app::screens::parts::{buttons, menu, panel};
use crate::app::speech::star_signs;
use crate::app::view::{Button, Controls, MenuGroup, Panel, Phase};
use crate::games::deal::Deal;
use crate::model::message::{Message, msg};
use crate::model::options::Level;
use crate::model::scene::MeterKind;

/// Unaided wins in a row, after which the next level is offered.
const WINS_TO_MOVE_UP: u64 = 3;

impl GameScreen {
    pub(super) fn panel(&self, context: &Context) -> Panel {
        let table = &self.play.table;
        let stars = if panel::phase(table) == Phase::Over { self.play.stars(&context.library) } else { None };
        let caption = panel::caption(table, panel::first_tip(table), stars);
        let own_title = self.play.title().map(|title| title.to_owned().into());
        Panel {
            title: own_title.unwrap_or(table.session().spec().short_title()),
            subtitle: self.subtitle(),
            title_intent: Some(self.new_game_dialog().into()),
            run: self.run(),
            stars,
            controls: buttons::for_game(table, context, || self.ending_controls(context)),
            ..panel::bare(table, caption, context)
        }
    }

    fn subtitle(&self) -> Vec<Message> {
        let table = &self.play.table;
        let mut parts = Vec::new();
        match self.play.setup().deal() {
            // Its round says all that there is to say of a standard run.
            Some(deal) if deal.round().is_some() && deal.restarted() == Deal::new(deal.kind, Level::Easy) => {
            }
            Some(deal) if deal.options.fair => parts.push(deal.name()),
            _ => parts.push(self.play.setup().name()),
        }
        // A custom field is named after its number of mines, which need not be said twice.
        let is_custom = |deal: &Deal| deal.level().is_none() && deal.round().is_none();
        if !self.play.setup().deal().is_some_and(is_custom) {
            parts.extend(panel::figures(table, &[MeterKind::Round, MeterKind::Total]));
        }
        parts.extend(panel::figures(table, &[MeterKind::Plain]));
        parts.extend(panel::moves_and_par(table));
        parts.extend(panel::figures(table, &[MeterKind::Score]));
        parts
    }

    /// The rounds won, out of those in a run that has an end.
    fn run(&self) -> Option<(u64, u64)> {
        let deal = self.play.setup().deal()?;
        let is_won = self.play.table.stars().is_some();
        let rounds_won = if is_won { deal.round()? } else { deal.round()? - 1 };
        Some((rounds_won, deal.last_round()?))
    }

    fn ending_controls(&self, context: &Context) -> Controls {
        let next = Button::new("next", self.next_label(), GameIntent::Next);
        let mut links =
            vec![Button::new("share-result", msg!("page-share"), DialogKind::Share(self.result(context)))];
        if let Some(level) = self.next_level(context) {
            let label = msg!("page-offer-level", level = level.name());
            links.push(Button::new("next-level", label, GameIntent::StartLevel(level)));
        }
        buttons::after_ending(&self.play.table, next, links)
    }

    fn next_label(&self) -> Message {
        match self.play.table.next_deal() {
            None => msg!("next-again"),
            Some(deal) if deal != deal.restarted() => msg!("next-round"),
            Some(deal) if deal.kind.spec().has_runs => msg!("next-run"),
            Some(_) => msg!("new-title"),
        }
    }

    /// The next level up, for a player who has outgrown this one. A run climbs to all but Expert by itself.
    fn next_level(&self, context: &Context) -> Option<Level> {
        let deal = self.play.setup().deal()?;
        let level = level_of(deal)?;
        let has_outgrown_it = self.origin == Origin::Own
            && self.play.table.stars().is_some()
            && context.library.wins_in_a_row(deal.kind, level) >= WINS_TO_MOVE_UP;
        let next = match level {
            Level::Easy => Level::Moderate,
            Level::Moderate => Level::Hard,
            Level::Hard => Level::Expert,
            Level::Expert => return None,
        };
        (has_outgrown_it && (deal.round().is_none() || next == Level::Expert)).then_some(next)
    }

    /// A win is boasted of, and a loss is passed on as a challenge.
    fn result(&self, context: &Context) -> Share {
        let session = self.play.table.session();
        let results = context.library.game(self.play.setup()).results();
        let share = match results.iter().find(|result| result.ending.is_win()) {
            Some(win) => {
                let game =
                    msg!("games-name", game = session.spec().short_title(), name = session.setup().name());
                let boast = msg!("boast-game", game).then(star_signs(win.stars()));
                Share::result(boast, &self.play.start_link(), context)
            }
            None => Share::challenge(Message::NONE, &self.play.start_link(), context),
        };
        share.or_replay(session, self.play.title(), context)
    }

    fn new_game_dialog(&self) -> DialogKind {
        let own = self.play.setup().deal().map(Deal::restarted);
        DialogKind::NewGame(own.unwrap_or(Deal::new(self.play.kind(), Level::Easy)))
    }

    pub(super) fn menu_groups(&self, context: &Context) -> Vec<MenuGroup> {
        let table = &self.play.table;
        let title = self.play.title();
        let mut of_game = vec![
            Button::new("menu-new", msg!("new-title"), self.new_game_dialog()).icon("i-new"),
            menu::start_over(table),
        ];
        // The editor shows a board's secrets. Only a hand-made board's are anybody's to look at before the end.
        if table.is_over() || self.play.setup().deal().is_none() {
            of_game.push(menu::edit(table, title));
        }
        let challenge = Share::challenge(Message::NONE, &self.play.start_link(), context);
        vec![
            MenuGroup { title: msg!("menu-game"), buttons: of_game },
            menu::coach(table),
            menu::sharing(table, challenge.or_replay(table.session(), title, context), title, context),
        ]
    }
}
