//! The player's settings.

use super::store::Library;
use crate::app::input::keys::{Keymap, bindings};
use crate::record::preferences::{self, PreferencesRecord, Setting, Theme};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: Theme,
    pub sound: bool,
    pub guard: bool,
    /// A tapped walk stops before a step into the unknown.
    pub pause: bool,
    pub pad: bool,
    /// They show all the time, and not only while the words name cells.
    pub coordinates: bool,
    /// How long a daily took is shown.
    pub times: bool,
    pub language: String,
    pub keymap: Keymap,
}

impl Library {
    fn preferences(&self) -> PreferencesRecord {
        PreferencesRecord(self.read(preferences::KEY))
    }

    fn change_preferences(&self, change: impl FnOnce(&mut PreferencesRecord)) {
        let mut saved = self.preferences();
        change(&mut saved);
        self.write(preferences::KEY, &saved.0);
    }

    pub fn settings(&self) -> Settings {
        let saved = self.preferences();
        let is_on = |setting: Setting| saved.switch(setting).unwrap_or(true);
        let is_chosen = |setting: Setting| saved.switch(setting).unwrap_or(false);
        let mut keymap = Keymap { letters_off: !is_on(Setting::Letters), ..Keymap::default() };
        for binding in bindings() {
            keymap.rebind(binding.id, saved.key(binding.id));
        }
        let theme = saved.word(Setting::Theme).and_then(|theme| theme.parse().ok()).unwrap_or_default();
        let language = saved.word(Setting::Language).unwrap_or_default().to_owned();
        Settings {
            theme,
            language,
            pad: is_chosen(Setting::Pad),
            coordinates: is_chosen(Setting::Coordinates),
            times: is_on(Setting::Times),
            sound: is_on(Setting::Sound),
            guard: is_on(Setting::Guard),
            pause: is_on(Setting::Pause),
            keymap,
        }
    }

    pub fn switch(&self, setting: Setting, is_on: bool) {
        self.change_preferences(|saved| saved.set_switch(setting, is_on, self.now()));
    }

    pub fn set(&self, setting: Setting, word: &str) {
        self.change_preferences(|saved| saved.set(setting, word, self.now()));
    }

    /// Changes the keys as they are in storage, and says what `change` did.
    pub fn change_keys<T>(&self, change: impl FnOnce(&mut Keymap) -> T) -> T {
        let before = self.settings().keymap;
        let mut keymap = before.clone();
        let result = change(&mut keymap);
        self.change_preferences(|saved| {
            for id in bindings().iter().map(|binding| binding.id) {
                if keymap.custom.get(id) != before.custom.get(id) {
                    saved.set_key(id, keymap.custom.get(id).map_or("", String::as_str), self.now());
                }
            }
        });
        result
    }

    /// Takes the settings that an import offered.
    pub fn adopt_settings(&self, theirs: &PreferencesRecord) {
        self.change_preferences(|ours| ours.adopt(theirs, self.now()));
    }
}
