//! The dialogs. Each file has one dialog's state, its intents and its blocks.

mod help;
pub mod import;
mod menu;
pub mod new_game;
pub mod open;
pub mod settings;
pub mod share;
mod unsaved;

use super::context::Context;
use super::input::keys::KeyPress;
use super::intent::Intent;
use super::screens::{Reply, Request, Screen};
use super::view::DialogView;
use crate::games::deal::Deal;
use crate::games::game::Kind;
use import::{ImportDialog, ImportIntent};
use new_game::{NewGameDialog, NewGameIntent};
use open::{OpenDialog, OpenIntent};
use settings::{SettingsDialog, SettingsIntent};
use share::{Share, ShareDialog, ShareIntent};

/// A dialog that a button can open.
#[derive(Clone, Debug, PartialEq)]
pub enum DialogKind {
    Menu,
    /// Set to this deal.
    NewGame(Deal),
    Help(Kind),
    Settings,
    Share(Share),
    Open,
    Unsaved,
}

pub enum Dialog {
    Menu,
    NewGame(NewGameDialog),
    Help(Kind),
    Settings(SettingsDialog),
    Share(ShareDialog),
    Open(OpenDialog),
    Import(ImportDialog),
    Unsaved,
    /// The screen's own, which the screen holds and draws.
    OfScreen,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DialogIntent {
    NewGame(NewGameIntent),
    Settings(SettingsIntent),
    Share(ShareIntent),
    Open(OpenIntent),
    Import(ImportIntent),
}

/// Calls a method of the one variant that is wanted. An intent for a dialog that has closed does nothing.
macro_rules! send {
    ($dialog:ident as $variant:ident, $intent:ident, $context:ident) => {
        if let Dialog::$variant(dialog) = $dialog {
            dialog.update($intent, $context)
        } else {
            Ok(Request::Stay)
        }
    };
}

impl Dialog {
    pub fn new(kind: DialogKind, context: &Context) -> Self {
        match kind {
            DialogKind::Menu => Self::Menu,
            DialogKind::NewGame(deal) => Self::NewGame(NewGameDialog::new(&deal)),
            DialogKind::Help(kind) => Self::Help(kind),
            DialogKind::Settings => Self::Settings(SettingsDialog::default()),
            DialogKind::Share(share) => Self::Share(ShareDialog::new(share, context)),
            DialogKind::Open => Self::Open(OpenDialog::default()),
            DialogKind::Unsaved => Self::Unsaved,
        }
    }

    pub fn update(&mut self, intent: DialogIntent, context: &mut Context) -> Reply {
        match intent {
            DialogIntent::NewGame(intent) => send!(self as NewGame, intent, context),
            DialogIntent::Settings(intent) => send!(self as Settings, intent, context),
            DialogIntent::Share(intent) => send!(self as Share, intent, context),
            DialogIntent::Open(intent) => send!(self as Open, intent, context),
            DialogIntent::Import(intent) => send!(self as Import, intent, context),
        }
    }

    /// Takes up finished work.
    pub fn settle(&mut self, context: &Context) {
        match self {
            Self::Share(dialog) => dialog.settle(context),
            Self::Import(dialog) => dialog.settle(),
            _ => {}
        }
    }

    pub fn view(&self, screen: &dyn Screen, context: &Context) -> Option<DialogView> {
        Some(match self {
            Self::Menu => menu::view(screen, context),
            Self::NewGame(dialog) => dialog.view(context),
            Self::Help(kind) => help::view(*kind, &context.settings.keymap),
            Self::Settings(dialog) => dialog.view(context),
            Self::Share(dialog) => dialog.view(),
            Self::Open(dialog) => dialog.view(),
            Self::Import(dialog) => dialog.view(),
            Self::Unsaved => unsaved::view(context),
            Self::OfScreen => screen.dialog(context)?,
        })
    }

    /// Keys are the browser's while a dialog is open, unless Settings is waiting for one.
    pub fn intent_for(&self, key: &KeyPress) -> Option<Intent> {
        if let Self::Settings(dialog) = self { dialog.intent_for(key) } else { None }
    }
}
