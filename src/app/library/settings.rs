//! The player's settings. Each is saved as a choice of its own, so two tabs can change one each.

use super::store::Library;
use crate::app::keys::{Keymap, bindings};
use crate::record::keys;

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

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Setting {
    Theme,
    Sound,
    Guard,
    Letters,
    Pad,
    Language,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: Theme,
    pub sound: bool,
    pub guard: bool,
    pub pad: bool,
    pub language: String,
    pub keymap: Keymap,
}

impl Library {
    pub fn settings(&self) -> Settings {
        let saved = self.read(keys::SETTINGS);
        let is_on = |setting: Setting| saved.choice(setting.into()) != Some("0");
        let mut keymap = Keymap { letters_off: !is_on(Setting::Letters), ..Keymap::default() };
        for binding in bindings() {
            keymap.rebind(binding.id, saved.choice(&format!("key-{}", binding.id)).unwrap_or_default());
        }
        let theme =
            saved.choice(Setting::Theme.into()).and_then(|theme| theme.parse().ok()).unwrap_or_default();
        let language = saved.choice(Setting::Language.into()).unwrap_or_default().to_owned();
        Settings {
            theme,
            language,
            pad: is_on(Setting::Pad),
            sound: is_on(Setting::Sound),
            guard: is_on(Setting::Guard),
            keymap,
        }
    }

    pub fn switch(&self, setting: Setting, is_on: bool, time: u64) {
        self.set(setting, if is_on { "1" } else { "0" }, time);
    }

    pub fn set(&self, setting: Setting, word: &str, time: u64) {
        self.change(keys::SETTINGS, |saved| saved.choose(setting.into(), word, time));
    }

    /// Changes the keys as they now are in storage, and says what `change` did.
    pub fn change_keys<T>(&self, time: u64, change: impl FnOnce(&mut Keymap) -> T) -> T {
        let before = self.settings().keymap;
        let mut keymap = before.clone();
        let result = change(&mut keymap);
        self.change(keys::SETTINGS, |saved| {
            for id in bindings().iter().map(|binding| binding.id) {
                if keymap.custom.get(id) != before.custom.get(id) {
                    saved.choose(
                        &format!("key-{id}"),
                        keymap.custom.get(id).map_or("", String::as_str),
                        time,
                    );
                }
            }
        });
        result
    }
}
