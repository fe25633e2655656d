//! The Settings dialog, and the changing of keys.

use super::Contents;
use crate::app::keys::{bindings, cap_of};
use crate::app::library::{Setting, Theme};
use crate::app::page::Page;
use crate::app::page::intent::{Input, Intent, Value};
use crate::app::page::view::{Block, Button, Entry};
use crate::model::action::Refusal;
use crate::model::message::{Joint, Message, msg};
use strum::VariantArray;

impl Page {
    pub(super) fn settings_blocks(&self, waiting: Option<&str>) -> Vec<Block> {
        let settings = &self.settings;
        let switch = |id, label, setting, is_on| {
            Block::field(id, label, Entry::Switch(Input::Setting(setting), is_on))
        };
        let themes = Theme::VARIANTS
            .iter()
            .map(|theme| msg!("settings-theme-name", theme = <&str>::from(theme)))
            .collect();
        let theme = Theme::VARIANTS.iter().take_while(|&&theme| theme != settings.theme).count();
        let keys = bindings().into_iter().map(|binding| {
            let caps = Message::list(
                Joint::Spaces,
                settings.keymap.keys_for(&binding).iter().map(|code| cap_of(code).to_owned()),
            );
            let badge = match caps.is_empty() {
                _ if waiting == Some(binding.id) => msg!("settings-press-key"),
                true => msg!("settings-no-key"),
                false => caps,
            };
            Button {
                badge,
                ..Button::new(&format!("key-{}", binding.id), binding.name, Intent::AwaitKey(binding.id))
            }
        });
        let reset = Button::new("reset-keys", msg!("settings-reset-keys"), Intent::ResetKeys);
        let listed = (self.site.languages)();
        let languages = [msg!("settings-browser-language")]
            .into_iter()
            .chain(listed.iter().map(|(_, name)| name.clone().into()));
        let language =
            listed.iter().position(|(tag, _)| *tag == settings.language).map_or(0, |index| index + 1);
        vec![
            Block::field(
                "set-language",
                msg!("settings-language"),
                Entry::Choice(Input::Setting(Setting::Language), languages.collect(), language),
            ),
            Block::Note(msg!("settings-translated")),
            Block::field(
                "set-theme",
                msg!("settings-theme"),
                Entry::Choice(Input::Setting(Setting::Theme), themes, theme),
            ),
            switch("set-sound", msg!("settings-sound"), Setting::Sound, settings.sound),
            switch("set-guard", msg!("settings-guard"), Setting::Guard, settings.guard),
            switch("set-pad", msg!("settings-pad"), Setting::Pad, settings.pad),
            switch("set-letters", msg!("settings-letters"), Setting::Letters, !settings.keymap.letters_off),
            Block::Details(
                msg!("settings-change-keys"),
                vec![Block::Menu(keys.collect()), Block::Row(vec![reset])],
            ),
            Block::Heading(msg!("settings-backup")),
            Block::Note(msg!("settings-backup-about")),
            Block::button("export", msg!("settings-export"), Intent::Export),
            Block::field("import-file", msg!("settings-import"), Entry::BackupFile),
        ]
    }

    pub(super) fn edit_setting(&mut self, setting: Setting, value: Value) {
        match value {
            Value::Switch(is_on) => self.library.switch(setting, is_on),
            Value::Choice(place) if setting == Setting::Language => {
                let tag =
                    place.checked_sub(1).and_then(|index| (self.site.languages)().into_iter().nth(index));
                self.library.set(setting, &tag.unwrap_or_default().0);
            }
            Value::Choice(theme) => self.library.set(setting, Theme::VARIANTS[theme].into()),
            Value::Text(_) => {}
        }
        self.settings = self.library.settings();
    }

    pub(in crate::app::page) fn await_key(&mut self, binding: &'static str) {
        if let Some(Contents::Settings(waiting)) = self.contents() {
            *waiting = Some(binding);
        }
    }

    pub(in crate::app::page) fn take_new_key(&mut self, code: &str) -> Result<(), Refusal> {
        let Some(Contents::Settings(waiting)) = self.contents() else { return Ok(()) };
        let id = waiting.take();
        let Some(binding) = bindings().into_iter().find(|binding| Some(binding.id) == id && code != "Escape")
        else {
            return Ok(());
        };
        let former = self.settings.keymap.binding_at(code).filter(|former| former.id != binding.id);
        if !self.library.change_keys(|keymap| keymap.rebind(binding.id, code)) {
            return Err(msg!("settings-fixed-key"));
        }
        self.settings = self.library.settings();
        let (job, key) = (binding.name, cap_of(code).to_owned());
        self.notify(match former {
            Some(former) => msg!("settings-key-taken", job, key, former = former.name),
            None => msg!("settings-key-set", job, key),
        });
        Ok(())
    }

    pub(in crate::app::page) fn reset_keys(&mut self) {
        self.library.change_keys(|keymap| keymap.custom.clear());
        self.settings = self.library.settings();
    }
}
