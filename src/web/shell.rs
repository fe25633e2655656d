//! Holds the page model, runs its work in slices, and carries out its effects.

use super::board_view::BoardView;
use super::catalogue_files::Download;
use super::dialog::DialogRenderer;
use super::language::{self, say};
use super::screen::{self, ScreenRenderer};
use super::sound::Speaker;
use super::storage::LocalStorage;
use super::{dom, files, inbox, share};
use crate::app::clock::Now;
use crate::app::context::Site;
use crate::app::input::pointer::Pointer;
use crate::app::intent::{Effect, Intent};
use crate::app::library::Library;
use crate::app::page::Page;
use crate::app::speech::reading_time;
use crate::app::tasks::Priority;
use crate::model::grid::Pos;
use crate::model::message::msg;
use crate::model::rng::fresh_seed;
use gloo_timers::callback::{Interval, Timeout};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// How long an input's answer is held back for work that may well finish in time.
const FIRST_SLICE_MS: f64 = 25.0;
const LATER_SLICE_MS: f64 = 10.0;
/// Too short to hear, and long enough to let the move's first frame out before the work of making a sound.
const SOUND_DELAY_MS: u32 = 20;
/// Often enough to notice midnight, or that there is room to save again.
const REFRESH_MS: u32 = 10_000;
/// How long the page waits for its language before it starts in English.
const LANGUAGE_WAIT_MS: i32 = 3000;

pub struct Shell {
    pub page: Page,
    pub board: BoardView,
    screen: ScreenRenderer,
    dialog: DialogRenderer,
    speaker: Speaker,
    pub pointer: Pointer,
    /// Turns a press on the board into a hold.
    pub hold_timer: Option<Timeout>,
    hovered: Option<Pos>,
    wake: Option<Timeout>,
    next_slice: Option<Timeout>,
}

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
}

/// An event that our own code set off, by moving the focus say, finds the shell busy and needs no answer.
pub fn with(act: impl FnOnce(&mut Shell)) {
    SHELL.with(|shell| shell.try_borrow_mut().ok().and_then(|mut shell| shell.as_mut().map(act)));
}

fn now() -> Now {
    let date = js_sys::Date::new_0();
    let month = date.get_month() as i32;
    let day = date.get_date() as i32;
    let midnight = js_sys::Date::new_with_year_month_day(date.get_full_year(), month, day + 1);
    Now {
        time: date.get_time() as u64,
        offset_minutes: -date.get_timezone_offset() as i64,
        midnight_offset_minutes: -midnight.get_timezone_offset() as i64,
        is_hidden: dom::document().hidden(),
    }
}

/// The page's own address, and what follows its `#`.
fn address() -> (String, String) {
    let address = dom::window().location().href().unwrap_or_default();
    let (page, fragment) = address.split_once('#').unwrap_or((&address, ""));
    (page.split('?').next().unwrap_or_default().to_owned(), fragment.to_owned())
}

pub fn start() {
    let library = Library::new(Box::new(LocalStorage::new()), fresh_seed());
    let site = Site { address: address().0, languages: language::names };
    let page = Page::new(library, site, fresh_seed(), now());
    spawn_local(async move {
        let wanted = language::wanted(page.language());
        let download = Download::start(&wanted);
        let is_spoken = language::set_language(wanted.clone(), download.within(LANGUAGE_WAIT_MS).await);
        open(page);
        dom::signal("misstep-started");
        if !is_spoken {
            set_language_when_loaded(wanted, download).await;
        }
    });
}

/// Redraws the page in a language once it has come, unless the player has chosen another by then.
async fn set_language_when_loaded(wanted: String, download: Download) {
    let sources = download.finished().await;
    with(|shell| {
        if language::wanted(shell.page.language()) != wanted {
            return;
        }
        let is_spoken = language::set_language(wanted, sources);
        shell.forget_screen();
        shell.draw();
        if let Some(choice) = dom::find("#set-language") {
            dom::focus(&choice);
        }
        if !is_spoken {
            dom::notify(&say(&msg!("page-language-failed")));
        }
    });
}

fn open(page: Page) {
    SHELL.set(Some(Shell {
        page,
        board: BoardView::new(|act| with(|shell| act(&mut shell.board))),
        screen: ScreenRenderer::new(),
        dialog: DialogRenderer::new(),
        speaker: Speaker::default(),
        pointer: Pointer::default(),
        hold_timer: None,
        hovered: None,
        wake: None,
        next_slice: None,
    }));
    inbox::read_with(|intent| with(|shell| shell.send(intent)));
    dom::on(&dom::window(), "hashchange", |_| inbox::send(Intent::Address(address().1)));
    for event in ["focus", "storage", "visibilitychange"] {
        dom::on(&dom::window(), event, |_| inbox::send(Intent::Refresh));
    }
    Interval::new(REFRESH_MS, || inbox::send(Intent::Refresh)).forget();
    inbox::send(Intent::Address(address().1));
}

impl Shell {
    pub fn send(&mut self, intent: Intent) {
        let began = dom::clock();
        let now = now();
        let (worth_doing, slice) = match intent {
            Intent::Work => (Priority::Background, LATER_SLICE_MS),
            _ => (Priority::Awaited, FIRST_SLICE_MS),
        };
        if matches!(intent, Intent::Command(..) | Intent::Screen(_)) {
            dom::signal("misstep-played");
        }
        let chosen = self.page.language().to_owned();
        let mut effects = self.page.update(intent, now);
        while self.page.pending_work() >= Some(worth_doing) && (0.0..slice).contains(&(dom::clock() - began))
        {
            effects.extend(self.page.update(Intent::Work, now));
        }
        // The other effects act on what is drawn.
        if effects.contains(&Effect::Redraw) {
            self.draw();
        }
        for effect in effects {
            // A frame may forbid the history or a download, and the game goes on without them.
            let _ = self.apply(effect);
        }
        if chosen != self.page.language() {
            self.follow_language();
        }
        let has_work = self.page.pending_work().is_some();
        self.next_slice = has_work.then(|| Timeout::new(0, || inbox::send(Intent::Work)));
    }

    fn draw(&mut self) {
        self.dialog.show(self.page.dialog_view());
        self.screen.show(self.page.view());
        self.board.show(self.page.picture(self.hovered));
        self.screen.place_card();
    }

    fn forget_screen(&mut self) {
        self.dialog.show(None);
        self.screen.forget();
        self.board.forget();
    }

    fn follow_language(&self) {
        let wanted = language::wanted(self.page.language());
        let download = Download::start(&wanted);
        // Any notice is in the former language.
        dom::notify("");
        spawn_local(set_language_when_loaded(wanted, download));
    }

    pub fn hover(&mut self, cell: Option<Pos>) {
        if std::mem::replace(&mut self.hovered, cell) != cell {
            self.board.show(self.page.picture(cell));
        }
    }

    fn apply(&mut self, effect: Effect) -> Result<(), JsValue> {
        let history = || dom::window().history();
        match effect {
            Effect::Redraw => {}
            Effect::Play { events, sound } => {
                self.hover(None);
                self.board.animate(self.board.timeline_of(events.clone()));
                if sound {
                    let timeline = self.board.timeline_of(events);
                    Timeout::new(SOUND_DELAY_MS, move || with(|shell| drop(shell.speaker.play(&timeline))))
                        .forget();
                }
            }
            Effect::Announce(message) => screen::announce(&message),
            Effect::Notice(message) => dom::notify(&say(&message)),
            Effect::PushAddress(fragment) | Effect::ReplaceAddress(fragment) if fragment == address().1 => {}
            Effect::PushAddress(fragment) => {
                history()?.push_state_with_url(&JsValue::NULL, "", Some(&format!("#{fragment}")))?
            }
            Effect::ReplaceAddress(fragment) => {
                history()?.replace_state_with_url(&JsValue::NULL, "", Some(&format!("#{fragment}")))?;
            }
            Effect::FocusScreen => {
                dom::window().scroll_to_with_x_and_y(0.0, 0.0);
                screen::focus_screen();
            }
            Effect::PassOn { by_sheet } => share::pass_on(by_sheet),
            Effect::ParseBackup(text) => self.send(Intent::Import(files::parse_backup(&text))),
            Effect::DownloadBackup { name, backup } => files::download_backup(&name, &backup)?,
            Effect::DownloadText { name, text } => files::download(&name, &text.into())?,
            Effect::WakeAfterReading(message) => {
                let delay = reading_time(&say(&message));
                self.wake = Some(Timeout::new(delay, || inbox::send(Intent::Wake)));
            }
        }
        Ok(())
    }
}
