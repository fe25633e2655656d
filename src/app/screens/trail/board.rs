//! One board of the Trail.

use super::kit::Kit;
use super::lesson::Lesson;
use super::{board_address, boards, is_newcomer, is_where_play_leads, map_address, no_such_board};
use crate::app::context::Context;
use crate::app::dialogs::share::Share;
use crate::app::input::command::{Command, Press};
use crate::app::intent::Intent;
use crate::app::library::{TRAIL_BOARDS, TrailTry};
use crate::app::screens::parts::buttons::{self, KEEP_FLAGGING};
use crate::app::screens::parts::{menu, panel, telling};
use crate::app::screens::{CurrentScreen, Reply, Request, Screen, ScreenIntent, game};
use crate::app::session::Session;
use crate::app::speech::star_signs;
use crate::app::table::{Purpose, Table};
use crate::app::view::{Button, Caption, Controls, Look, MenuGroup, Panel, Phase, ScreenView};
use crate::games::game::Kind;
use crate::model::action::Refusal;
use crate::model::message::{Message, msg};
use crate::model::scene::MeterKind;

/// A try has gone astray after so many moves over par, or so many in all where there is no par.
const MOVES_OVER_PAR: usize = 2;
const LONG_WANDER: usize = 12;

pub struct TrailBoard {
    kind: Kind,
    index: usize,
    table: Table,
    kit: Kit,
    /// Undo and Hint are then on show, even on a board that comes before theirs.
    has_struggled: bool,
    /// The best that each board has earned.
    stars: [u8; TRAIL_BOARDS],
    /// The try as it was last stored.
    saved: TrailTry,
    is_newcomer: bool,
    /// The player came here in place of a full game.
    offers_skip: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TrailIntent {
    NextBoard,
    PlayAgain,
    SkipToFullGame,
}

impl From<TrailIntent> for Intent {
    fn from(intent: TrailIntent) -> Self {
        Self::Screen(ScreenIntent::TrailBoard(intent))
    }
}

pub async fn open(kind: Kind, index: usize, context: &Context) -> Result<CurrentScreen, Refusal> {
    let setup = boards::board(kind, index).ok_or(no_such_board())?;
    let library = &context.library;
    let saved = library.trail_try(kind, index);
    let session = Session::replay(setup.clone(), &saved.moves).await.unwrap_or_else(|_| Session::new(setup));
    let table = lay_table(session, index, saved.helped, context);
    let stars = library.trail_stars(kind);
    let board = TrailBoard {
        kind,
        index,
        table,
        kit: Kit::of(kind, index),
        has_struggled: false,
        stars,
        saved,
        is_newcomer: is_newcomer(kind, library),
        offers_skip: is_where_play_leads(kind, library),
    };
    Ok(CurrentScreen::TrailBoard(Box::new(board)))
}

fn lay_table(session: Session, index: usize, has_had_help: bool, context: &Context) -> Table {
    let mut table = Table::new(session, Purpose::SingleBoard, &context.tasks);
    table.find_par();
    // The first chapter teaches the rules, and a technique's name would mean nothing yet.
    table.names_techniques = index >= boards::CHAPTER_BOARDS;
    if has_had_help {
        table.note_help();
    }
    table
}

impl TrailBoard {
    pub fn update(&mut self, intent: TrailIntent, context: &Context) -> Reply {
        Ok(match intent {
            TrailIntent::NextBoard => Request::Visit(match self.following() {
                Some(index) => board_address(self.kind, index),
                None => map_address(self.kind),
            }),
            // Each try stands alone, so a board that took help can still earn every star.
            TrailIntent::PlayAgain => {
                let session = Session::new(self.table.session().setup().clone());
                self.table = lay_table(session, self.index, false, context);
                Request::Stay
            }
            TrailIntent::SkipToFullGame => Request::Load(game::play_own(self.kind, context)),
        })
    }

    /// The open board that comes next after this one, or else one that was left behind.
    fn following(&self) -> Option<usize> {
        let open = boards::open_boards(&self.stars);
        open.iter().find(|&&index| index > self.index).or(open.first()).copied()
    }

    fn lesson(&self) -> Lesson<'_> {
        Lesson { kind: self.kind, index: self.index, table: &self.table, kit: &self.kit }
    }

    fn caption(&self, stars: Option<u8>) -> Caption {
        let mut caption = self.lesson().caption(stars);
        if stars.is_some() && self.ends_first_chapter() {
            caption.text = caption.text.then(msg!("trail-ready"));
        }
        caption
    }

    fn subtitle(&self) -> Vec<Message> {
        let mut subtitle = vec![msg!("trail-board", number = self.index + 1)];
        if self.table.known().is_strict() {
            subtitle.push(msg!("strict"));
        }
        if self.kit.has_figures() {
            subtitle.extend(panel::figures(&self.table, &[MeterKind::Total]));
            subtitle.extend(panel::moves_and_par(&self.table));
        }
        subtitle
    }

    fn is_struggling(&self) -> bool {
        let table = &self.table;
        if table.is_over() {
            return table.stars().is_none();
        }
        let enough_moves = table.par().map_or(LONG_WANDER, |par| par + MOVES_OVER_PAR);
        table.has_had_help() || table.session().moves().len() >= enough_moves
    }

    /// Whether this is the chapter's last board, or was the last of them for a newcomer to win.
    fn ends_first_chapter(&self) -> bool {
        let is_chapter_won = !self.stars[..boards::CHAPTER_BOARDS].contains(&0);
        self.index + 1 == boards::CHAPTER_BOARDS || (self.is_newcomer && is_chapter_won)
    }

    fn controls(&self, context: &Context) -> Controls {
        if panel::phase(&self.table) != Phase::Play {
            return buttons::for_game(&self.table, context, || self.ending_controls());
        }
        let row = self.kit.row(&self.table, self.has_struggled);
        let mut controls = buttons::in_play(&self.table, row, context);
        controls.links.retain(|link| link.id != KEEP_FLAGGING || self.kit.has(KEEP_FLAGGING));
        if self.offers_skip && self.table.is_fresh() {
            let skip = Button::new("skip-trail", msg!("trail-skip"), TrailIntent::SkipToFullGame);
            controls.links.push(skip.look(Look::Link));
        }
        controls
    }

    fn ending_controls(&self) -> Controls {
        let map = Button::visit("to-map", msg!("trail-map"), map_address(self.kind));
        if self.table.stars().is_none() {
            let again = Button::new("next", msg!("page-try-again"), TrailIntent::PlayAgain);
            return buttons::after_ending(&self.table, again, vec![map]);
        }
        let label = if self.following().is_some() { msg!("trail-next") } else { msg!("trail-finish") };
        let again = Button::new("play-again", msg!("next-again"), TrailIntent::PlayAgain);
        let next = Button::new("next", label, TrailIntent::NextBoard);
        let mut controls = buttons::after_ending(&self.table, next, vec![again, map]);
        if self.ends_first_chapter() {
            let full_game = Button::new("full-game", msg!("trail-full-game"), TrailIntent::SkipToFullGame);
            controls.buttons.insert(0, full_game.icon("i-new"));
        }
        controls
    }

    fn save(&mut self, context: &Context) {
        let library = &context.library;
        if let Some(stars) = self.table.stars().filter(|&stars| stars > self.stars[self.index]) {
            library.note_trail_stars(self.kind, self.index, stars);
            self.stars = library.trail_stars(self.kind);
        }
        let current =
            TrailTry { helped: self.table.has_had_help(), moves: self.table.session().moves().to_vec() };
        if current != self.saved {
            library.save_trail_try(self.kind, self.index, &current);
            self.saved = current;
        }
    }
}

impl Screen for TrailBoard {
    fn address(&self) -> String {
        board_address(self.kind, self.index)
    }

    fn view(&self, context: &Context) -> ScreenView {
        let table = &self.table;
        let stars = if panel::phase(table) == Phase::Over { table.stars() } else { None };
        ScreenView::Board(Box::new(Panel {
            title: boards::title(self.kind, self.index),
            subtitle: self.subtitle(),
            title_intent: Some(Intent::Visit(map_address(self.kind))),
            stars,
            controls: self.controls(context),
            ..panel::bare(table, self.caption(stars), context)
        }))
    }

    fn menu(&self, context: &Context) -> Vec<MenuGroup> {
        let title = boards::title(self.kind, self.index);
        let boast = msg!("trail-boast", game = self.kind.spec().short_title(), title);
        let challenge =
            Share::challenge(boast.then(star_signs(self.stars[self.index])), &self.address(), context);
        let mut of_board = vec![
            Button::visit("menu-map", msg!("trail-map"), map_address(self.kind)).icon("i-trail"),
            menu::start_over(&self.table),
            Button::new("menu-full-game", msg!("trail-real-game"), TrailIntent::SkipToFullGame).icon("i-new"),
        ];
        if self.table.is_over() {
            of_board.push(menu::edit(&self.table, None));
        }
        vec![
            MenuGroup { title: msg!("menu-game"), buttons: of_board },
            menu::coach(&self.table),
            menu::sharing(&self.table, challenge, None, context),
        ]
    }

    fn settle(&mut self, context: &Context) {
        let lesson = self.lesson().text();
        telling::tell_changes(&mut self.table, lesson, context);
        self.has_struggled |= self.is_struggling();
        self.save(context);
    }

    fn after_import(&mut self, context: &Context) {
        self.stars = context.library.trail_stars(self.kind);
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        Some(&mut self.table)
    }

    fn command(&mut self, command: Command, press: Press, context: &Context) -> Reply {
        let goes_on = self.table.is_over() && self.table.leaves_enter_to_owner(command, press);
        if goes_on && self.table.stars().is_some() {
            return self.update(TrailIntent::NextBoard, context);
        }
        if goes_on || command == Command::StartOver {
            return self.update(TrailIntent::PlayAgain, context);
        }
        self.table.command(command, press);
        Ok(Request::Stay)
    }
}
