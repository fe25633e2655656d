//! Opening dialogs, and the three that are forms: new game, settings and the keys.

use super::buttons::number;
use super::{App, dom, records, store};
use crate::Error;
use crate::app::keys::{BINDINGS, Keymap, code_of};
use crate::app::table::Command;
use crate::board::Kind;
use crate::deal::{Deal, Level, Options};
use crate::games::wumpus::Sight;
use crate::games::{bugs, timmy, wumpus};
use crate::grid::Size;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, KeyboardEvent};

/// The last choice in a list of boards or levels.
const CUSTOM: usize = 3;

impl App {
    pub(super) fn open_dialog(&mut self, id: &str) {
        self.close_dialog();
        match (id, &self.play) {
            ("new", Some(play)) => fill_new_game(
                play.table.session.setup().deal().unwrap_or(Deal::new(play.place.kind(), Level::Easy)),
            ),
            ("help", Some(play)) => draw_keyboard(&self.settings.keymap, play.place.kind()),
            ("settings", _) => self.fill_settings(),
            ("stats", _) => records::fill_statistics(&store::outcomes()),
            ("daily", _) => {
                dom::emptied("days");
                records::add_days(&store::outcomes());
            }
            _ => {}
        }
        let _ = dom::by_id(id).unchecked_into::<HtmlDialogElement>().show_modal();
        // Not `autofocus`, which a frame from another origin refuses with an error.
        if let Some(field) = dom::find("dialog[open] textarea") {
            dom::focus(&field);
        }
        if dom::find("dialog[open] .feedback").is_some() {
            dom::notify("");
        }
    }

    pub(super) fn close_dialog(&mut self) {
        if let Some(dialog) = dom::find("dialog[open]") {
            dialog.unchecked_into::<HtmlDialogElement>().close();
        }
    }

    pub(super) fn fill_settings(&mut self) {
        set_number("set-theme", self.settings.theme);
        dom::set_checked("set-sound", self.settings.sound);
        dom::set_checked("set-guard", self.settings.guard);
        dom::set_checked("set-letters", !self.settings.keymap.letters_off);
        self.await_new_key(None);
    }

    pub(super) fn read_settings(&mut self) {
        self.settings.theme = number_in("set-theme").min(2);
        self.settings.sound = dom::is_checked("set-sound");
        self.settings.guard = dom::is_checked("set-guard");
        self.settings.keymap.letters_off = !dom::is_checked("set-letters");
        self.save_settings();
    }

    /// Lists the keys, with one of them waiting to be replaced, or none.
    pub(super) fn await_new_key(&mut self, waiting: Option<usize>) {
        let focused = waiting.or(self.rebinding);
        self.rebinding = waiting.filter(|&index| index < BINDINGS.len());
        let (list, mut refocus) = (dom::emptied("key-list"), None);
        for (index, binding) in BINDINGS.iter().enumerate() {
            let button = dom::add(
                &list,
                "button",
                binding.name,
                &[("data-do", "rebind"), ("data-arg", &index.to_string())],
            );
            let mut keys = String::new();
            for code in self.settings.keymap.keys_for(index) {
                crate::words::append(&mut keys, " ", key_label(&code));
            }
            let keys = if keys.is_empty() { "none" } else { &keys };
            dom::add(&button, "kbd", if waiting == Some(index) { "Press a key" } else { keys }, &[]);
            refocus = refocus.or((focused == Some(index)).then_some(button));
        }
        // Only now, or the dialog would scroll to fit half a list.
        if let Some(button) = refocus {
            dom::focus(&button);
        }
    }

    pub(super) fn take_new_key(&mut self, event: &KeyboardEvent, code: &str, character: &str) {
        let Some(index) =
            self.rebinding.filter(|_| !["Shift", "Control", "Alt", "Meta", "CapsLock"].contains(&character))
        else {
            return;
        };
        event.prevent_default();
        let name = BINDINGS[index].name;
        let taken = self.settings.keymap.binding_at(code).filter(|former| former.name != name);
        let taken = taken.map_or(String::new(), |former| format!(", taken from {}", former.name));
        if self.settings.keymap.rebind(index, code) {
            self.save_settings();
            dom::notify(&format!("{name} is now {}{taken}.", key_label(code)));
        } else {
            dom::notify(if code == "Escape" { "" } else { "That key has a fixed job. Pick another." });
        }
        self.await_new_key(None);
    }
}

fn key_label(code: &str) -> &str {
    if code == "Comma" {
        ","
    } else {
        code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code)
    }
}

/// Hands each command's key to the style sheet, which prints it on the command's button.
pub fn label_buttons(keymap: &Keymap) {
    let game = dom::by_id("game");
    for (index, binding) in BINDINGS.iter().enumerate() {
        let keys = keymap.keys_for(index);
        let key = keys.first().filter(|_| !keymap.letters_off).map_or("", |code| key_label(code));
        // A name such as "Semicolon" would not fit.
        let key = if key.len() == 1 { key } else { "" };
        dom::style(&game, &format!("--{}", binding.name), &format!("'{key}'"));
    }
}

/// The letter keys as a picture, each labelled with what it does in this game.
fn draw_keyboard(keymap: &Keymap, kind: Kind) {
    let keyboard = dom::emptied("keyboard");
    for letters in ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM,"] {
        let row = dom::add(&keyboard, "div", "", &[]);
        for code in letters.chars().map(code_of) {
            let key = dom::add(&row, "kbd", key_label(&code), &[]);
            let Some(binding) = keymap.binding_at(&code).filter(|_| !keymap.letters_off) else { continue };
            let label = match (binding.command, kind) {
                (Command::Step(dir), _) if dir.is_straight() || kind != Kind::Wumpus => {
                    dom::attribute(&key, "data-step", Some(""));
                    // The variation selector keeps phones from drawing the arrow as an emoji.
                    ["↑", "→", "↓", "←", "↗\u{fe0e}", "↘\u{fe0e}", "↙\u{fe0e}", "↖\u{fe0e}"][dir as usize]
                }
                (Command::ToggleAim, Kind::Timmy) => "Flag",
                (Command::ToggleAim, Kind::Wumpus) => "Shoot",
                (Command::Hurry, Kind::Timmy) => "Sweep",
                (Command::Stay | Command::Spray | Command::Teleport | Command::Hurry, Kind::Bugs)
                | (Command::Odds, Kind::Timmy | Kind::Wumpus)
                | (Command::Hint | Command::Look | Command::Explore, _) => binding.name,
                _ => continue,
            };
            dom::add(&key, "b", label, &[]);
        }
    }
}

fn set_number(id: &str, value: usize) {
    dom::set_value(id, &value.to_string());
}

/// Anything but a number reads as one that no option allows, so that the check names the range.
fn number_in(id: &str) -> usize {
    number(&dom::value(id)).unwrap_or(usize::MAX)
}

fn fill_new_game(deal: Deal) {
    set_number("new-mode", (!deal.fair).into());
    match deal.options {
        Options::Bugs(options) => {
            set_number(
                "new-size",
                bugs::BOARDS.iter().position(|&(_, size)| size == options.size).unwrap_or(CUSTOM),
            );
            set_number("new-width", options.size.width.into());
            set_number("new-height", options.size.height.into());
            set_number("new-round", 1);
        }
        Options::Timmy(options) => {
            set_number("new-field", options.level().map_or(CUSTOM, |level| level as usize));
            set_number("new-mines", options.mines as usize);
        }
        Options::Wumpus(options) => {
            set_number("new-cave", options.level as usize);
            set_number("new-sight", options.sight as usize);
            dom::set_checked("new-restless", options.restless);
        }
    }
    show_relevant_options();
}

pub fn show_relevant_options() {
    let list = if dom::find("body[data-game=bugs]").is_some() { "new-size" } else { "new-field" };
    dom::mark("new", "data-custom", number_in(list) == CUSTOM);
    dom::mark("new", "data-classic", number_in("new-mode") == 1);
}

pub fn chosen_deal(kind: Kind) -> Result<Deal, Error> {
    let fair = number_in("new-mode") == 0;
    let side = |id| number_in(id).try_into().unwrap_or(0);
    let options = match kind {
        Kind::Bugs => {
            let named = bugs::BOARDS.get(number_in("new-size")).map(|&(_, size)| size);
            let size = named.unwrap_or(Size::new(side("new-width"), side("new-height")));
            Options::Bugs(bugs::Options::new(size, number_in("new-round") as u32))
        }
        Kind::Timmy => Options::Timmy(match Level::ALL.get(number_in("new-field")) {
            Some(&level) => timmy::Options::new(level),
            None => timmy::Options { mines: number_in("new-mines") as u32 },
        }),
        Kind::Wumpus => Options::Wumpus(wumpus::Options {
            level: Level::ALL[number_in("new-cave").min(2)],
            restless: !fair && dom::is_checked("new-restless"),
            sight: if fair { Sight::Charted } else { Sight::ALL[number_in("new-sight").min(2)] },
        }),
    };
    let deal = Deal { options, fair };
    deal.check().map(|()| deal)
}
