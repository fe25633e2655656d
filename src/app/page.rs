//! The page with no browser in it. It holds the current screen and the open dialog, and routes each
//! intent to one of them. Effects come out, and what to show is read off it as a value.

use super::clock::Now;
use super::context::{Context, Site};
use super::dialogs::{self, Dialog, DialogKind};
use super::input::command::{Command, Press};
use super::input::keys::KeyPress;
use super::intent::{Effect, Intent};
use super::library::{Library, Setting};
use super::picture::Picture;
use super::screens::{self, CurrentScreen, Opening, Reply, Request};
use super::table::Table;
use super::tasks::{Priority, Task, take_finished};
use super::view::{DialogView, ScreenView, View};
use crate::model::action::Refusal;
use crate::model::grid::Pos;
use crate::model::message::Message;
use crate::record::{first_release, source};

pub struct Page {
    context: Context,
    screen: CurrentScreen,
    /// As the browser last had it.
    address: String,
    dialog: Option<Dialog>,
    /// The screen that is to replace this one, which meanwhile takes no input.
    next_screen: Option<Task<Result<CurrentScreen, Refusal>>>,
    arrival: Arrival,
}

/// How the player is getting to the next screen.
#[derive(Clone, Copy, PartialEq)]
enum Arrival {
    /// The browser is at its address already.
    Address,
    Link,
    /// The old screen and its dialog stay on show until the new one is ready.
    Button,
}

impl Page {
    pub fn new(library: Library, site: Site, random: u64, now: Now) -> Self {
        library.set_clock(now.time, now.today());
        for key in first_release::urgent_keys() {
            library.upgrade(&key);
        }
        let context = Context::new(library.clone(), site, random, now);
        context.tasks.spawn(Priority::Background, async move { library.upgrade_all().await });
        Self {
            context,
            screen: CurrentScreen::home(),
            address: String::new(),
            dialog: None,
            next_screen: None,
            arrival: Arrival::Address,
        }
    }

    pub fn update(&mut self, intent: Intent, now: Now) -> Vec<Effect> {
        let is_new_day = self.context.now.today() != now.today();
        self.context.set_clock(now);
        self.screen.get_mut().note_time(&self.context);
        let has_changed = match intent {
            Intent::Work => self.context.tasks.advance(),
            Intent::Refresh => self.refresh() || is_new_day,
            _ => true,
        };
        if has_changed {
            let reply = self.dispatch(intent);
            self.grant(reply);
            self.settle();
            self.context.emit(Effect::Redraw);
        }
        if let Some(warning) = self.context.library.take_warning() {
            self.context.notify(warning);
        }
        self.context.take_effects()
    }

    fn dispatch(&mut self, intent: Intent) -> Reply {
        let context = &mut self.context;
        match intent {
            Intent::Address(address) => {
                self.address.clone_from(&address);
                self.go_to(&address, Arrival::Address);
                Ok(Request::Stay)
            }
            Intent::Visit(address) => Ok(Request::Visit(address)),

            Intent::Command(Command::Cancel, _)
                if self.arrival == Arrival::Button && self.next_screen.is_some() =>
            {
                Ok(Request::Close)
            }
            Intent::Command(..) | Intent::Drag(_) | Intent::Screen(_) | Intent::Wake
                if self.next_screen.is_some() =>
            {
                Ok(Request::Stay)
            }
            Intent::Command(Command::Help, _) => match self.screen.get().game() {
                Some(kind) => self.dispatch(DialogKind::Help(kind).into()),
                None => Ok(Request::Stay),
            },
            Intent::Command(command, press) => {
                self.dialog = None;
                self.screen.get_mut().command(command, press, context)
            }
            Intent::Drag(drag) => self.screen.get_mut().drag(drag, context),
            Intent::StopPausing => {
                context.library.switch(Setting::Pause, false);
                context.reload_settings();
                if let Some(table) = self.screen.get_mut().table_mut() {
                    table.tell_pausing_is_off();
                }
                Ok(Request::Stay)
            }
            Intent::Screen(intent) => {
                self.dialog.take_if(|dialog| matches!(dialog, Dialog::Menu));
                self.screen.update(intent, context)
            }
            Intent::Wake => {
                // A dialog hides the board, so nothing goes on behind it.
                if let (Some(table), None) = (self.screen.get_mut().table_mut(), &self.dialog) {
                    table.go_on();
                }
                Ok(Request::Stay)
            }

            Intent::Open(kind) => Ok(Request::Open(Dialog::new(kind, context))),
            Intent::Dialog(intent) => match &mut self.dialog {
                Some(dialog) => dialog.update(intent, context),
                None => Ok(Request::Stay),
            },
            Intent::Close => Ok(Request::Close),

            Intent::OpenFile(bytes) => Ok(dialogs::open::open_bytes(&bytes, context)),
            Intent::ImportFile(bytes) => {
                context.emit(Effect::ParseBackup(source::decode_text(&bytes)));
                Ok(Request::Stay)
            }
            Intent::Import(backup) => Ok(Request::Open(dialogs::import::of_backup(backup?, context))),
            Intent::Export => {
                dialogs::import::export(context);
                Ok(Request::Stay)
            }
            Intent::Download { name, text } => {
                context.emit(Effect::DownloadText { name, text });
                Ok(Request::Stay)
            }

            Intent::Refresh | Intent::Work => Ok(Request::Stay),
        }
    }

    /// Does what a screen or a dialog has asked for.
    fn grant(&mut self, reply: Reply) {
        match reply {
            Ok(Request::Stay) => {}
            Ok(Request::Visit(address)) => self.go_to(&address, Arrival::Link),
            Ok(Request::Load(opening)) => self.load(opening, Arrival::Button),
            Ok(Request::Open(dialog)) => self.dialog = Some(dialog),
            Ok(Request::Close) => self.close_dialog(),
            Err(refusal) => self.context.notify(refusal),
        }
    }

    fn go_to(&mut self, address: &str, arrival: Arrival) {
        self.dialog = None;
        self.context.notify(Message::NONE);
        self.load(screens::open(address, &self.context), arrival);
    }

    fn load(&mut self, opening: Opening, arrival: Arrival) {
        self.next_screen = Some(self.context.tasks.start(Priority::Awaited, opening));
        self.arrival = arrival;
    }

    fn close_dialog(&mut self) {
        if self.arrival == Arrival::Button {
            self.next_screen = None;
        }
        let reading = self.table().and_then(Table::next_reading);
        if let (Some(_), Some(reading)) = (self.dialog.take(), reading) {
            // What the dialog held up goes on.
            self.context.emit(Effect::WakeAfterReading(reading));
        }
    }

    /// Lets everything take up its finished work, save itself and speak.
    fn settle(&mut self) {
        match take_finished(&mut self.next_screen) {
            Some(Ok(screen)) => self.show(screen),
            Some(Err(refusal)) => self.context.notify(refusal),
            None => {}
        }
        if let Some(dialog) = &mut self.dialog {
            dialog.settle(&self.context);
        }
        if self.context.take_import() {
            self.refresh();
            self.screen.get_mut().after_import(&self.context);
        }
        self.screen.get_mut().settle(&self.context);
        // The home screen leaves a link that failed in the address bar, where a reload can try it again.
        if self.next_screen.is_none() && !matches!(self.screen, CurrentScreen::Home(_)) {
            self.set_address(Effect::ReplaceAddress);
        }
    }

    fn show(&mut self, screen: CurrentScreen) {
        self.screen = screen;
        self.dialog = None;
        self.set_address(match self.arrival {
            Arrival::Address => Effect::ReplaceAddress,
            Arrival::Link | Arrival::Button => Effect::PushAddress,
        });
        self.context.emit(Effect::FocusScreen);
    }

    fn set_address(&mut self, effect: fn(String) -> Effect) {
        let address = self.screen.get().address();
        if address != self.address {
            self.address.clone_from(&address);
            self.context.emit(effect(address));
        }
    }

    /// Says whether anything on show may have changed.
    fn refresh(&mut self) -> bool {
        let had_unsaved = self.context.library.has_unsaved();
        self.context.library.retry();
        let has_new_settings = self.context.reload_settings();
        let has_new_screen = self.screen.get_mut().refresh(&self.context);
        had_unsaved || has_new_settings || has_new_screen || self.dialog.is_some()
    }

    /// The priority of the next piece of work, or `None` with nothing to do.
    pub fn pending_work(&self) -> Option<Priority> {
        self.context.tasks.priority()
    }

    pub fn view(&self) -> View {
        let is_loading = self.next_screen.is_some();
        let screen = if is_loading && self.arrival != Arrival::Button {
            ScreenView::Loading
        } else {
            self.screen.get().view(&self.context)
        };
        View {
            screen,
            is_loading,
            theme: self.context.settings.theme,
            has_unsaved: self.context.library.has_unsaved(),
        }
    }

    pub fn dialog_view(&self) -> Option<DialogView> {
        self.dialog.as_ref()?.view(self.screen.get(), &self.context)
    }

    pub fn picture(&self, hovered: Option<Pos>) -> Option<Picture> {
        self.screen.get().picture(hovered)
    }

    pub fn table(&self) -> Option<&Table> {
        self.screen.get().table()
    }

    /// The tag of the language that the player has picked, or nothing for the browser's.
    pub fn language(&self) -> &str {
        &self.context.settings.language
    }

    /// What a key means just now. One that means nothing is left to the browser.
    pub fn intent_for(&self, key: &KeyPress, press: Press) -> Option<Intent> {
        match &self.dialog {
            Some(dialog) => dialog.intent_for(key),
            None => self.screen.get().intent_for(key, press, &self.context.settings.keymap),
        }
    }
}
