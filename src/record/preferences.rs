//! `preferences`: the player's settings. Each is a choice of its own, so two tabs can change one each.

use super::checker::{self, Checker};
use super::facts::{self, Facts};

pub const KEY: &str = "preferences";
const KEYBOARD: &str = "key-";

pub(super) fn check(name: &str, value: &str, checker: Checker) -> Option<String> {
    if name.starts_with(KEYBOARD) {
        return checker.choice(value, checker::is_plain);
    }
    let Ok(setting) = name.parse() else { return Some(value.to_owned()) };
    checker.choice(value, |word| match setting {
        Setting::Theme => word.parse::<Theme>().is_ok(),
        Setting::Language => word.split(['-', '_']).all(checker::is_plain),
        Setting::Sound
        | Setting::Guard
        | Setting::Pause
        | Setting::Letters
        | Setting::Pad
        | Setting::Coordinates
        | Setting::Times => facts::read_flag(word).is_some(),
    })
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Setting {
    Theme,
    Sound,
    Guard,
    Pause,
    Letters,
    Pad,
    Coordinates,
    Times,
    Language,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PreferencesRecord(pub Facts);

fn key_name(command: &str) -> String {
    format!("{KEYBOARD}{command}")
}

impl PreferencesRecord {
    pub fn word(&self, setting: Setting) -> Option<&str> {
        self.0.choice(setting.into())
    }

    pub fn set(&mut self, setting: Setting, word: &str, time: u64) {
        self.0.choose(setting.into(), word, time);
    }

    /// `None` until the player has chosen.
    pub fn switch(&self, setting: Setting) -> Option<bool> {
        facts::read_flag(self.word(setting)?)
    }

    pub fn set_switch(&mut self, setting: Setting, is_on: bool, time: u64) {
        self.set(setting, if is_on { "1" } else { "0" }, time);
    }

    /// The keyboard key that the player gave a command, or nothing if it has its usual one.
    pub fn key(&self, command: &str) -> &str {
        self.0.choice(&key_name(command)).unwrap_or_default()
    }

    pub fn set_key(&mut self, command: &str, key: &str, time: u64) {
        self.0.choose(&key_name(command), key, time);
    }

    /// Whether adopting `other` would change anything.
    pub fn differs_from(&self, other: &Self) -> bool {
        other.0.iter().any(|(name, _)| other.0.choice(name) != self.0.choice(name))
    }

    pub fn adopt(&mut self, other: &Self, time: u64) {
        for (name, _) in other.0.iter() {
            self.0.choose(name, other.0.choice(name).unwrap_or_default(), time);
        }
    }
}
