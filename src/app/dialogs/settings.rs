//! The Settings dialog, and the changing of keys.

use super::DialogIntent;
use crate::app::context::Context;
use crate::app::input::keys::{Binding, KeyPress, Keymap, bindings, cap_of};
use crate::app::intent::Intent;
use crate::app::library::{Setting, Theme};
use crate::app::screens::{Reply, Request};
use crate::app::view::{Block, Button, DialogView, Entry, Handler};
use crate::model::action::Refusal;
use crate::model::message::{Joint, Message, msg};
use strum::VariantArray;

#[derive(Default)]
pub struct SettingsDialog {
    /// The id of the binding that is waiting for its new key.
    rebinding: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SettingsIntent {
    Switch(Setting, bool),
    SetTheme(Theme),
    /// By its tag, or with none to match the browser.
    SetLanguage(String),
    AwaitKey(&'static str),
    /// With the position of the key.
    TakeKey(String),
    ResetKeys,
}

impl From<SettingsIntent> for Intent {
    fn from(intent: SettingsIntent) -> Self {
        Self::Dialog(DialogIntent::Settings(intent))
    }
}

impl SettingsDialog {
    pub fn update(&mut self, intent: SettingsIntent, context: &mut Context) -> Reply {
        let library = &context.library;
        match intent {
            SettingsIntent::Switch(setting, is_on) => library.switch(setting, is_on),
            SettingsIntent::SetTheme(theme) => library.set(Setting::Theme, theme.into()),
            SettingsIntent::SetLanguage(tag) => library.set(Setting::Language, &tag),
            SettingsIntent::AwaitKey(binding) => self.rebinding = Some(binding),
            SettingsIntent::TakeKey(code) => self.take_key(&code, context)?,
            SettingsIntent::ResetKeys => library.change_keys(|keymap| keymap.custom.clear()),
        }
        context.reload_settings();
        Ok(Request::Stay)
    }

    pub fn intent_for(&self, key: &KeyPress) -> Option<Intent> {
        let is_modifier = ["Shift", "Control", "Alt", "Meta", "CapsLock"].contains(&key.character.as_str());
        (self.rebinding.is_some() && !is_modifier).then(|| SettingsIntent::TakeKey(key.code.clone()).into())
    }

    fn take_key(&mut self, code: &str, context: &Context) -> Result<(), Refusal> {
        let id = self.rebinding.take();
        let Some(binding) = bindings().into_iter().find(|binding| Some(binding.id) == id) else {
            return Ok(());
        };
        if code == "Escape" {
            return Ok(());
        }
        let former = context.settings.keymap.binding_at(code).filter(|former| former.id != binding.id);
        if !context.library.change_keys(|keymap| keymap.rebind(binding.id, code)) {
            return Err(msg!("settings-fixed-key"));
        }
        let key = cap_of(code).to_owned();
        context.notify(match former {
            Some(former) => msg!("settings-key-taken", job = binding.name, key, former = former.name),
            None => msg!("settings-key-set", job = binding.name, key),
        });
        Ok(())
    }

    pub fn view(&self, context: &Context) -> DialogView {
        let settings = &context.settings;
        let keys = bindings().into_iter().map(|binding| self.key_button(binding, &settings.keymap));
        let reset = Block::button("reset-keys", msg!("settings-reset-keys"), SettingsIntent::ResetKeys);
        let blocks = vec![
            language_field(context),
            Block::Note(msg!("settings-translated")),
            theme_field(settings.theme),
            switch("set-sound", msg!("settings-sound"), Setting::Sound, settings.sound),
            switch("set-guard", msg!("settings-guard"), Setting::Guard, settings.guard),
            switch("set-pause", msg!("settings-pause"), Setting::Pause, settings.pause),
            switch(
                "set-coordinates",
                msg!("settings-coordinates"),
                Setting::Coordinates,
                settings.coordinates,
            ),
            switch("set-times", msg!("settings-times"), Setting::Times, settings.times),
            switch("set-pad", msg!("settings-pad"), Setting::Pad, settings.pad),
            switch("set-letters", msg!("settings-letters"), Setting::Letters, !settings.keymap.letters_off),
            Block::Details(
                msg!("settings-change-keys"),
                vec![Block::Note(msg!("help-by-position")), Block::Menu(keys.collect()), reset],
            ),
            Block::Heading(msg!("settings-backup")),
            Block::Note(msg!("settings-backup-about")),
            Block::button("export", msg!("settings-export"), Intent::Export),
            Block::field(
                "import-file",
                msg!("settings-import"),
                Entry::File(Handler::new(Intent::ImportFile)),
            ),
        ];
        DialogView { id: "settings", title: msg!("settings-title"), blocks }
    }

    fn key_button(&self, binding: Binding, keymap: &Keymap) -> Button {
        let codes = keymap.keys_for(&binding);
        let badge = if self.rebinding == Some(binding.id) {
            msg!("settings-press-key")
        } else if codes.is_empty() {
            msg!("settings-no-key")
        } else {
            Message::list(Joint::Spaces, codes.iter().map(|code| cap_of(code).to_owned()))
        };
        Button::new(&format!("key-{}", binding.id), binding.name, SettingsIntent::AwaitKey(binding.id))
            .badge(badge)
    }
}

fn switch(id: &str, label: Message, setting: Setting, is_on: bool) -> Block {
    Block::field(
        id,
        label,
        Entry::Switch(is_on, Handler::new(move |is_on| SettingsIntent::Switch(setting, is_on))),
    )
}

fn theme_field(current: Theme) -> Block {
    let names = Theme::VARIANTS.iter().map(|theme| msg!("settings-theme-name", theme = <&str>::from(theme)));
    let chosen = Theme::VARIANTS.iter().position(|&theme| theme == current).unwrap_or(0);
    let handler = Handler::new(|place: usize| SettingsIntent::SetTheme(Theme::VARIANTS[place]));
    Block::field("set-theme", msg!("settings-theme"), Entry::Choice(names.collect(), chosen, handler))
}

fn language_field(context: &Context) -> Block {
    let mut tags = vec![String::new()];
    let mut names = vec![msg!("settings-browser-language")];
    for (tag, name) in (context.site.languages)() {
        tags.push(tag);
        names.push(name.into());
    }
    let chosen = tags.iter().position(|tag| *tag == context.settings.language).unwrap_or(0);
    let handler = Handler::new(move |place: usize| SettingsIntent::SetLanguage(tags[place].clone()));
    Block::field("set-language", msg!("settings-language"), Entry::Choice(names, chosen, handler))
}
