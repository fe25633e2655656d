//! Every button names its job in `data-do`, with a detail in `data-arg`.

use super::places::report;
use super::{App, dom, input, on, records, store};
use crate::app::keys::Keymap;
use crate::app::page::place::Place;
use crate::app::table::{Command, Press};
use crate::grid::Dir;
use wasm_bindgen::prelude::*;
use web_sys::MouseEvent;

pub fn listen() {
    on(&dom::window(), "click", |app, event| app.button(event.unchecked_ref()));
    on(&dom::by_id("new"), "change", |_, _| super::dialogs::show_relevant_options());
    on(&dom::by_id("settings"), "change", |app, _| app.read_settings());
}

impl App {
    fn button(&mut self, event: &MouseEvent) {
        let Some(button) = dom::hit(event, "[data-do]") else { return };
        let [job, detail] =
            ["data-do", "data-arg"].map(|name| button.get_attribute(name).unwrap_or_default());
        // A clicked button would keep the focus, and take the next Space for itself.
        if event.detail() > 0 && dom::hit(event, "#game, #notices").is_some() {
            self.view.focus();
        }
        match command_for(&job, &detail) {
            Some(command) => self.command(command, input::press(event)),
            None if job == "play" => self.play_link(&detail, event),
            None => self.chore(&job, &detail),
        }
    }

    /// With Ctrl or Cmd the link is left to the browser, which opens a new tab.
    fn play_link(&mut self, game: &str, event: &MouseEvent) {
        if let Some(place) = Place::parse(game, records::today())
            && !event.ctrl_key()
            && !event.meta_key()
        {
            // Following the link as well would take the focus off the board.
            event.prevent_default();
            self.go_to(place);
        }
    }

    fn chore(&mut self, job: &str, detail: &str) {
        self.autoplay.cancel();
        match (job, self.play.as_ref().map(|play| play.place)) {
            ("dialog", _) => self.open_dialog(detail),
            ("close", _) => self.close_dialog(),
            ("dismiss", _) => dom::text("notice", ""),
            ("next", _) => self.next_game(),
            ("mode", _) => report(self.switch_mode(detail == "classic")),
            ("deal", Some(place)) => report(
                super::dialogs::chosen_deal(place.kind())
                    .and_then(|deal| self.deal(Place::Own(place.kind()), deal)),
            ),
            ("lesson", Some(place)) => self.go_to(Place::Lesson(place.kind())),
            ("watch", _) => {
                self.close_dialog();
                self.command(Command::Rewind, Press::default());
                self.watch();
            }
            ("challenge" | "replay" | "share-result", _) => self.share(job),
            ("copy", _) => super::share::pass_on(false),
            ("open-text", _) => report(self.open_pasted(dom::value("open-text").as_bytes())),
            ("export", _) => super::files::export(),
            ("earlier-days", _) => records::add_days(&store::outcomes()),
            ("rebind", _) => self.await_new_key(number(detail)),
            ("reset-keys", _) => {
                self.settings.keymap =
                    Keymap { letters_off: self.settings.keymap.letters_off, ..Keymap::default() };
                self.save_settings();
                self.await_new_key(None);
            }
            ("mute", _) => {
                self.settings.sound = !self.settings.sound;
                self.save_settings();
            }
            _ => {}
        }
    }
}

pub fn number(text: &str) -> Option<usize> {
    text.trim().parse::<u64>().ok()?.try_into().ok()
}

fn command_for(job: &str, detail: &str) -> Option<Command> {
    Some(match job {
        "step" => Command::Step(Dir::ALL.into_iter().find(|dir| dir.word() == detail)?),
        "stay" => Command::Stay,
        "hurry" => Command::Hurry,
        "spray" => Command::Spray,
        "teleport" => Command::Teleport,
        "aim" => Command::ToggleAim,
        "odds" => Command::Odds,
        "undo" => Command::Undo,
        "redo" => Command::Redo,
        "hint" => Command::Hint,
        "follow" => Command::Follow,
        "review" => Command::Review,
        "inspect" => Command::Inspect(number(detail)?),
        "retry" => Command::Retry,
        "cancel" => Command::Cancel,
        _ => return None,
    })
}
