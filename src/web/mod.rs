//! The page. Only this module knows web-sys.
//!
//! Every browser event comes in through [`on`], with the one [`App`]. Whatever changes a game ends
//! in [`App::refresh`], which saves it and redraws.

mod board_view;
mod buttons;
mod dialogs;
mod dom;
mod files;
mod host;
mod input;
mod paint;
mod panel;
mod places;
mod records;
mod share;
mod sound;
mod store;

use crate::action::{Ending, Event};
use crate::app::page::motion::Timeline;
use crate::app::page::place::Place;
use crate::app::page::saves::{self, Outcome, Settings, Standing};
use crate::app::table::{Command, Press, Table};
use crate::grid::Pos;
use crate::rng::fresh_seed;
use board_view::BoardView;
use js_sys::Function;
use std::cell::RefCell;
use std::process::ExitCode;
use store::Store;
use wasm_bindgen::prelude::*;
use web_sys::EventTarget;

struct App {
    store: Store,
    settings: Settings,
    /// `None` on the home screen.
    play: Option<Play>,
    view: BoardView,
    pointer: input::Pointer,
    /// The binding that is waiting for its new key.
    rebinding: Option<usize>,
    /// Runs "Watch the solution".
    autoplay: dom::Timer,
}

/// The game on screen.
struct Play {
    place: Place,
    table: Table,
    /// Its first ending is already in the statistics, or must never be.
    counted: bool,
    on_time: bool,
    lesson: usize,
    /// The cell being read out, in explore mode.
    cursor: Option<Pos>,
    /// What the store holds, or for a game just opened from a link, would hold. Only a change is saved.
    saved: String,
}

impl Play {
    fn saved_form(&self) -> String {
        let standing =
            Standing { assisted: self.table.assisted, counted: self.counted, on_time: self.on_time };
        saves::write_game(&self.table.session, standing)
    }

    fn slot(&self) -> Option<String> {
        self.place.slot(self.table.session.setup().deal().is_some_and(|deal| !deal.fair))
    }
}

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

type Handler = fn(&mut App, JsValue);

/// A function that the browser can call for as long as the page lives.
fn callback(handler: Handler) -> Function {
    let call = move |value| {
        // An event that our own code set off, by moving the focus say, needs no answer.
        APP.with(|app| {
            app.try_borrow_mut().ok().and_then(|mut app| app.as_mut().map(|app| handler(app, value)))
        });
    };
    Closure::<dyn FnMut(JsValue)>::new(call).into_js_value().unchecked_into()
}

fn on(target: &EventTarget, event: &str, handler: Handler) {
    let _ = target.add_event_listener_with_callback(event, &callback(handler));
}

pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    let mut store = Store::default();
    let settings = store.load(saves::SETTINGS, Settings::read).unwrap_or_default();
    let mut app = App {
        store,
        settings,
        play: None,
        view: BoardView::new(),
        pointer: input::Pointer::default(),
        rebinding: None,
        autoplay: dom::Timer::new(callback(|app, _| app.watch())),
    };
    input::listen();
    buttons::listen();
    files::listen();
    on(&dom::window(), "hashchange", |app, _| app.follow_address());
    on(&dom::window(), "focus", |app, _| app.catch_up());
    app.apply_settings();
    app.follow_address();
    APP.with(|slot| *slot.borrow_mut() = Some(app));
    ExitCode::SUCCESS
}

impl App {
    /// Carries out a command from any key, click or button.
    fn command(&mut self, command: Command, press: Press) {
        self.autoplay.cancel();
        let Some(play) = &mut self.play else { return };
        match command {
            Command::Help => self.open_dialog("help"),
            Command::Next if play.cursor.is_none() && play.table.is_over() && !press.repeat => {
                self.next_game()
            }
            _ => {
                let events = match play.explore(command) {
                    Some(command) => play.table.command(command, press),
                    None => Vec::new(),
                };
                self.refresh(events);
            }
        }
    }

    /// Goes one move on in the solution, and comes back for the next. A longer reason stays longer.
    fn watch(&mut self) {
        const PAUSE_MS: usize = 400;
        const MS_PER_LETTER: usize = 16;
        self.command(Command::Follow, Press::default());
        if let Some(play) = self.play.as_ref().filter(|play| play.table.watching) {
            self.autoplay.start((PAUSE_MS + MS_PER_LETTER * play.table.message.len()) as i32);
        }
    }

    fn refresh(&mut self, events: Vec<Event>) {
        self.save();
        let Some(play) = &self.play else { return };
        panel::update(play, &self.settings, &events);
        let timeline = Timeline::new(events, play.table.scene.hero);
        if self.settings.sound {
            sound::play(&timeline);
        }
        self.view.update(play, timeline);
    }

    fn save(&mut self) {
        if let Some(ending) = self.play.as_ref().and_then(|play| play.table.scene.ending) {
            self.count(ending);
        }
        let Some(play) = &mut self.play else { return };
        let line = play.saved_form();
        if let Some(slot) = play.slot().filter(|_| line != play.saved) {
            // From now on a reload must resume this game. If it cannot, its link is all there is.
            if self.store.set(&slot, &line) || !matches!(play.place, Place::Shared(_)) {
                dom::replace_fragment(&play.place.fragment());
            }
            play.saved = line;
        }
    }

    /// Adds the game to the statistics, unless it has had an ending before.
    fn count(&mut self, ending: Ending) {
        let Some(play) = self.play.as_mut().filter(|play| !play.counted) else { return };
        play.counted = true;
        let outcome = Outcome {
            code: play.table.session.code(),
            setup: play.table.session.setup().clone(),
            ending,
            score: play.table.scene.reached,
            assisted: play.table.assisted,
            daily: if let Place::Daily(_, date) = play.place { Some((date, play.on_time)) } else { None },
        };
        self.store.set(&Outcome::key(js_sys::Date::now() as u64, fresh_seed()), &outcome.write());
    }

    /// A tab that was left behind takes up what another has played since, rather than undo it.
    fn catch_up(&mut self) {
        let is_behind = self.play.as_ref().is_some_and(|play| {
            let stored = play.slot().and_then(|slot| host::read_entry(&slot));
            dom::address().ends_with(&play.place.fragment()) && stored.is_some_and(|line| line != play.saved)
        });
        if is_behind && dom::find("dialog[open]").is_none() {
            self.follow_address();
        }
    }

    fn save_settings(&mut self) {
        self.store.set(saves::SETTINGS, &self.settings.write());
        self.apply_settings();
    }

    fn apply_settings(&mut self) {
        dom::attribute(&dom::select(":root"), "data-theme", Some(Settings::THEMES[self.settings.theme]));
        dom::state("mute", "aria-pressed", !self.settings.sound);
        dialogs::label_buttons(&self.settings.keymap);
        self.view.recolour();
        if let Some(play) = &mut self.play {
            play.table.guard = self.settings.guard;
        }
    }
}
