//! Turns key presses into commands.

use super::command::Command;
use crate::games::game::Kind;
use crate::model::grid::Dir;
use crate::model::message::{Message, msg};
use crate::model::spec::{Control, Spec};
use rustc_hash::FxHashMap;

/// A key as browsers report it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyPress {
    /// The key's position, named for a US keyboard: `KeyY`, `Numpad7`.
    pub code: String,
    /// The character that it types, or its name.
    pub character: String,
    pub shift: bool,
    /// Ctrl or Cmd.
    pub control: bool,
    pub alt: bool,
    pub num_lock: bool,
}

/// A command that can be given another key.
pub struct Binding {
    /// Its name in the saved settings.
    pub id: &'static str,
    pub command: Command,
    pub name: Message,
    /// The keys that a new one replaces, by their US characters.
    letters: &'static str,
}

pub fn bindings() -> Vec<Binding> {
    let bind = |id, command, name, letters| Binding { id, command, name, letters };
    let step = |(dir, letters): (Dir, _)| {
        bind(dir.word(), Command::Step(dir), msg!("compass", dir = dir.word()), letters)
    };
    let steps = Dir::ALL.into_iter().zip(["UW", "KD", "MXS", "HA", "IE", ",C", "NZ", "YQ"]).map(step);
    let tools = Kind::ALL.into_iter().flat_map(|kind| kind.spec().tools());
    let tools =
        tools.map(|tool| bind(tool.word, Command::Verb(Control::Use(tool)), tool.order.into(), tool.letter));
    let mut bindings: Vec<Binding> = steps.collect();
    bindings.push(bind("stay", Command::Verb(Control::Stay), msg!("order-stay"), "J"));
    bindings.push(bind("aim", Command::Verb(Control::Aim), msg!("command-aim"), "F"));
    bindings.extend(tools);
    bindings.extend([
        bind("hurry", Command::Verb(Control::Hurry), msg!("command-hurry"), "V"),
        bind("hint", Command::Hint, msg!("command-hint"), "G"),
        bind("why", Command::Why, msg!("command-why"), "B"),
        bind("pencil", Command::Verb(Control::Pencil), msg!("command-pencil"), "."),
        bind("odds", Command::Verb(Control::Odds), msg!("command-odds"), "O"),
        bind("look", Command::Look, msg!("command-look"), "L"),
        bind("explore", Command::Explore, msg!("command-explore"), "P"),
    ]);
    bindings
}

impl Binding {
    /// What it is called in a game, or `None` if it does nothing there.
    pub fn name_in(&self, spec: &Spec) -> Option<Message> {
        match self.command {
            Command::Step(dir) => spec.steps.contains(&dir).then(|| self.name.clone()),
            // Every game has odds, if only for a gamble.
            Command::Verb(Control::Odds) => Some(self.name.clone()),
            Command::Verb(control) => {
                spec.verbs.iter().find(|verb| verb.control == control).map(|verb| verb.label.into())
            }
            _ => Some(self.name.clone()),
        }
    }
}

/// The keys that cannot be given another job.
fn fixed(code: &str) -> Option<Command> {
    Some(match code {
        "ArrowUp" | "Numpad8" => Command::Step(Dir::N),
        "ArrowRight" | "Numpad6" => Command::Step(Dir::E),
        "ArrowDown" | "Numpad2" => Command::Step(Dir::S),
        "ArrowLeft" | "Numpad4" => Command::Step(Dir::W),
        "Numpad9" => Command::Step(Dir::NE),
        "Numpad3" => Command::Step(Dir::SE),
        "Numpad1" => Command::Step(Dir::SW),
        "Numpad7" => Command::Step(Dir::NW),
        "Numpad5" => Command::Verb(Control::Stay),
        "Space" => Command::SpaceBar,
        "Backspace" => Command::Undo,
        "Enter" | "NumpadEnter" => Command::Next,
        "Escape" => Command::Cancel,
        _ => return None,
    })
}

/// The keys that have a job until the player gives them another.
fn spare(code: &str) -> Option<Command> {
    Some(match code {
        "PageUp" => Command::Step(Dir::NE),
        "PageDown" => Command::Step(Dir::SE),
        "End" => Command::Step(Dir::SW),
        "Home" => Command::Step(Dir::NW),
        "F1" => Command::Help,
        _ => return None,
    })
}

/// The position of the key that types `letter` on a US keyboard.
pub fn code_of(letter: char) -> String {
    match letter {
        ',' | '<' => "Comma".to_owned(),
        '.' => "Period".to_owned(),
        ';' => "Semicolon".to_owned(),
        '/' => "Slash".to_owned(),
        _ => format!("Key{}", letter.to_ascii_uppercase()),
    }
}

/// What is printed on a key.
pub fn cap_of(code: &str) -> &str {
    match code {
        "Comma" => ",",
        "Period" => ".",
        "Semicolon" => ";",
        "Slash" => "/",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keymap {
    /// The player's own keys, by the ids of their bindings.
    pub custom: FxHashMap<&'static str, String>,
    /// Turns off every key that types a character, for people who drive a computer by voice.
    pub letters_off: bool,
}

impl Keymap {
    pub fn command(&self, press: &KeyPress, spec: &Spec) -> Option<Command> {
        let KeyPress { code, character, .. } = press;
        if press.control && !press.alt {
            // A layout with no Latin letters has no Z to go by.
            let is_z = character.eq_ignore_ascii_case("z") || code == "KeyZ" && !character.is_ascii();
            return is_z.then_some(if press.shift { Command::Redo } else { Command::Undo });
        }
        // Windows hides Shift on the numpad, where it shows only as a key that types no digit.
        let is_hidden_shift = press.num_lock && code.starts_with("Numpad") && character.len() > 1;
        let aims = (press.shift || is_hidden_shift) && spec.aim.is_some();
        let command = if press.alt { None } else { self.command_at(code) };
        match command {
            // This comes first, since on AZERTY it types a question mark.
            Some(Command::Step(dir)) if aims => Some(Command::Aim(dir)),
            Some(Command::Verb(Control::Aim)) if aims => Some(Command::KeepFlagging),
            Some(Command::Hint) if press.shift => Some(Command::PreviousStep),
            _ if character == "?" && !self.letters_off => Some(Command::Help),
            command => command,
        }
    }

    fn command_at(&self, code: &str) -> Option<Command> {
        let binding = if self.letters_off { None } else { self.binding_at(code) };
        fixed(code).or(binding.map(|binding| binding.command)).or(spare(code))
    }

    pub fn binding_at(&self, code: &str) -> Option<Binding> {
        bindings().into_iter().find(|binding| self.keys_for(binding).iter().any(|key| key == code))
    }

    /// The keys that give a binding, the fixed ones aside.
    pub fn keys_for(&self, binding: &Binding) -> Vec<String> {
        if let Some(code) = self.custom.get(binding.id) {
            return vec![code.clone()];
        }
        let is_free = |code: &String| !self.custom.values().any(|taken| taken == code);
        binding.letters.chars().map(code_of).filter(is_free).collect()
    }

    /// The name of the first key that gives a command, if any does.
    pub fn key_name(&self, command: Command) -> Option<String> {
        if self.letters_off {
            return None;
        }
        let binding = bindings().into_iter().find(|binding| binding.command == command)?;
        Some(cap_of(self.keys_for(&binding).first()?).to_owned())
    }

    /// The key to print on a command's button, where there is one that fits.
    pub fn cap_for(&self, command: Command) -> String {
        self.key_name(command).filter(|name| name.len() == 1).unwrap_or_default()
    }

    /// Gives a binding a new key, and says whether that key may be used.
    pub fn rebind(&mut self, id: &'static str, code: &str) -> bool {
        let reserved = code == "Tab" || code.starts_with("Numpad") || fixed(code).is_some();
        let allowed = !reserved && !code.is_empty() && code.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if allowed {
            self.custom.retain(|_, taken| taken != code);
            self.custom.insert(id, code.to_owned());
        }
        allowed
    }
}
