//! Turns key presses into commands.

use super::table::Command;
use crate::grid::Dir;

/// A key as browsers report it.
#[derive(Clone, Copy, Default)]
pub struct KeyPress<'a> {
    /// The key's position, named for a US keyboard: `KeyY`, `Numpad7`.
    pub code: &'a str,
    /// The character that it types.
    pub character: &'a str,
    pub shift: bool,
    /// Ctrl or Cmd.
    pub control: bool,
    pub alt: bool,
}

/// A command that can be given another key.
pub struct Binding {
    pub command: Command,
    pub name: &'static str,
    /// The keys that a new one replaces, by their US characters.
    letters: &'static str,
    /// Its numpad key, which always works, as the arrows do.
    numpad: u8,
}

const fn bind(command: Command, name: &'static str, letters: &'static str, numpad: u8) -> Binding {
    Binding { command, name, letters, numpad }
}

/// Saved settings depend on the order.
pub const BINDINGS: [Binding; 17] = [
    bind(Command::Step(Dir::N), "North", "UW", 8),
    bind(Command::Step(Dir::E), "East", "KD", 6),
    bind(Command::Step(Dir::S), "South", "MXS", 2),
    bind(Command::Step(Dir::W), "West", "HA", 4),
    bind(Command::Step(Dir::NE), "North-east", "IE", 9),
    bind(Command::Step(Dir::SE), "South-east", ",C", 3),
    bind(Command::Step(Dir::SW), "South-west", "NZ", 1),
    bind(Command::Step(Dir::NW), "North-west", "YQ", 7),
    bind(Command::Stay, "Stay", "J", 5),
    bind(Command::ToggleAim, "Aim", "F", 0),
    bind(Command::Spray, "Spray", "R", 0),
    bind(Command::Teleport, "Teleport", "T", 0),
    bind(Command::Hurry, "Wait", "V", 0),
    bind(Command::Hint, "Hint", "G", 0),
    bind(Command::Odds, "Odds", "O", 0),
    bind(Command::Look, "Look", "L", 0),
    bind(Command::Explore, "Explore", "P", 0),
];

const FIXED: [(&str, Command); 9] = [
    ("ArrowUp", Command::Step(Dir::N)),
    ("ArrowRight", Command::Step(Dir::E)),
    ("ArrowDown", Command::Step(Dir::S)),
    ("ArrowLeft", Command::Step(Dir::W)),
    ("Space", Command::Pass),
    ("Backspace", Command::Undo),
    ("Enter", Command::Next),
    ("NumpadEnter", Command::Next),
    ("Escape", Command::Cancel),
];

/// The position of the key that types `letter` on a US keyboard.
pub fn code_of(letter: char) -> String {
    match letter {
        ',' | '<' => "Comma".to_owned(),
        _ => format!("Key{}", letter.to_ascii_uppercase()),
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keymap {
    /// The player's own key for each of [`BINDINGS`].
    pub custom: [Option<String>; BINDINGS.len()],
    /// Turns off every key that types a character, for people who drive a computer by voice.
    pub letters_off: bool,
}

impl Keymap {
    pub fn command(&self, press: KeyPress) -> Option<Command> {
        if press.control && !press.alt {
            // A layout with no Latin letters has no Z to go by.
            let is_z = press.character.eq_ignore_ascii_case("z")
                || press.code == "KeyZ" && !press.character.is_ascii();
            return is_z.then_some(if press.shift { Command::Redo } else { Command::Undo });
        }
        if press.character == "?" && !self.letters_off {
            return Some(Command::Help);
        }
        if press.alt {
            return None;
        }
        if let Some(digit @ 1..) =
            press.code.strip_prefix("Numpad").and_then(|digit| digit.parse::<u64>().ok())
        {
            // Windows hides Shift on the numpad, so it is ignored there on every system.
            return BINDINGS
                .iter()
                .find(|binding| u64::from(binding.numpad) == digit)
                .map(|binding| binding.command);
        }
        let fixed = FIXED.iter().find(|(code, _)| *code == press.code).map(|&(_, command)| command);
        match fixed.or_else(|| Some(self.binding_at(press.code).filter(|_| !self.letters_off)?.command))? {
            Command::Step(dir) if press.shift => Some(Command::Aim(dir)),
            command => Some(command),
        }
    }

    pub fn binding_at(&self, code: &str) -> Option<&'static Binding> {
        let index = (0..BINDINGS.len()).find(|&index| self.keys_for(index).iter().any(|key| key == code))?;
        Some(&BINDINGS[index])
    }

    /// The keys that give one of [`BINDINGS`], the fixed ones aside.
    pub fn keys_for(&self, index: usize) -> Vec<String> {
        if let Some(code) = &self.custom[index] {
            return vec![code.clone()];
        }
        let is_free = |code: &String| !self.custom.iter().flatten().any(|taken| taken == code);
        BINDINGS[index].letters.chars().map(code_of).filter(is_free).collect()
    }

    /// Gives a command a new key, and says whether that key may be used.
    pub fn rebind(&mut self, index: usize, code: &str) -> bool {
        let reserved =
            code == "Tab" || code.starts_with("Numpad") || FIXED.iter().any(|(fixed, _)| *fixed == code);
        let allowed = !reserved && !code.is_empty() && code.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if allowed {
            for custom in &mut self.custom {
                custom.take_if(|taken| taken == code);
            }
            self.custom[index] = Some(code.to_owned());
        }
        allowed
    }
}
