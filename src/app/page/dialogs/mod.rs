//! The dialogs: what each holds while it is open, and the sheet that it shows.

mod backups;
mod games;
mod help;
mod new_game;
mod records;
mod settings;
mod sharing;

use super::intent::{Door, Effect, Input, Intent, Sharing, Value};
use super::play::Seat;
use super::view::{Block, Button, Look, Sheet};
use super::{Page, Sequel, Waiting, sequel};
use crate::app::command::Command;
use crate::app::keys::KeyPress;
use crate::app::library::{History, Imported};
use crate::games::deal::Deal;
use crate::model::action::Refusal;
use crate::model::message::{Message, msg};
use crate::model::options::Level;
use crate::model::work::Work;
use crate::record::backup::Backup;
use new_game::Form;

pub struct Dialog {
    contents: Contents,
    /// How many pages of a long list are on show.
    pages: usize,
    /// What it is waiting for, which is dropped when it closes.
    pub job: Option<Work<'static, Sequel>>,
}

enum Contents {
    Menu,
    NewGame(Form),
    Help,
    /// With the binding that is waiting for its new key.
    Settings(Option<&'static str>),
    /// `None` while the library is being read.
    Statistics(Option<History>),
    /// With the games that have just been removed.
    Games(Option<History>, Backup),
    Daily,
    Open(String),
    OfferToImport(String),
    Import(Option<Imported>),
    Share(Sharing, Option<Message>),
}

impl Dialog {
    pub fn awaits_key(&self, key: &KeyPress) -> bool {
        let is_modifier = ["Shift", "Control", "Alt", "Meta", "CapsLock"].contains(&key.character.as_str());
        matches!(self.contents, Contents::Settings(Some(_))) && !is_modifier
    }
}

impl Page {
    pub(super) fn open_dialog(&mut self, door: Door) {
        let contents = match (door, &self.play) {
            (Door::Menu, _) => Contents::Menu,
            (Door::Settings, _) => Contents::Settings(None),
            (Door::Statistics, _) => Contents::Statistics(None),
            (Door::Games, _) => Contents::Games(None, Backup::default()),
            (Door::Daily, _) => Contents::Daily,
            (Door::Open, _) => Contents::Open(String::new()),
            (Door::NewGame | Door::Help | Door::Share(_), None) => return,
            (Door::Help, Some(_)) => Contents::Help,
            (Door::Share(sharing), Some(_)) => return self.share(sharing),
            (Door::NewGame, Some(play)) => {
                let own = play.setup().deal().filter(|_| !matches!(play.seat, Seat::Daily(_)));
                Contents::NewGame(Form::new(
                    &own.map_or(Deal::new(play.setup().kind(), Level::Easy), Deal::restarted),
                ))
            }
        };
        self.show(contents);
        if matches!(door, Door::Statistics | Door::Games) {
            self.read_history();
        }
    }

    fn show(&mut self, contents: Contents) {
        self.close_dialog();
        self.dialog = Some(Dialog { contents, pages: 1, job: None });
    }

    pub(super) fn close_dialog(&mut self) {
        if self.dialog.take().is_some() {
            // The solution goes on where the dialog held it up.
            self.effects.extend(
                self.play.as_mut().and_then(|play| play.next_reading()).map(Effect::WakeAfterReading),
            );
        }
    }

    pub(super) fn start_for_dialog(&mut self, work: impl Future<Output = Sequel> + 'static) {
        if let Some(dialog) = &mut self.dialog {
            dialog.job = Some(Box::pin(work));
        }
    }

    fn contents(&mut self) -> Option<&mut Contents> {
        self.dialog.as_mut().map(|dialog| &mut dialog.contents)
    }

    fn read_history(&mut self) {
        let library = self.library.clone();
        self.start_for_dialog(async move {
            let read = library.history().await;
            sequel(|page| {
                if let Some(Contents::Statistics(history) | Contents::Games(history, _)) = page.contents() {
                    *history = Some(read);
                }
                Ok(())
            })
        });
    }

    pub(super) fn edit(&mut self, input: Input, value: Value) {
        match (input, self.contents(), value) {
            (Input::Setting(setting), _, value) => self.edit_setting(setting, value),
            (_, Some(Contents::NewGame(form)), value) => form.edit(input, value),
            (_, Some(Contents::Open(text)), Value::Text(typed)) => *text = typed,
            _ => {}
        }
    }

    pub(super) fn submit(&mut self) -> Result<(), Refusal> {
        match self.contents() {
            Some(Contents::NewGame(form)) => {
                let deal = form.deal()?;
                self.close_dialog();
                self.play.iter_mut().for_each(|play| play.detour = None);
                self.deal(Waiting::NextGame, Seat::Own, deal, None);
            }
            Some(Contents::Open(text)) => {
                let text = text.clone();
                self.open_pasted(text.as_bytes())?;
            }
            Some(Contents::OfferToImport(text)) => {
                let text = text.clone();
                self.effects.push(Effect::ParseBackup(text));
            }
            Some(Contents::Import(_)) => self.adopt_settings(),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn show_more(&mut self) {
        if let Some(dialog) = &mut self.dialog {
            dialog.pages += 1;
        }
    }

    pub fn sheet(&self) -> Option<Sheet> {
        let Dialog { contents, pages, .. } = self.dialog.as_ref()?;
        let reading = || vec![Block::Progress(msg!("records-reading"))];
        let (id, title, blocks) = match contents {
            Contents::Menu => ("menu", msg!("menu-title"), self.menu()),
            Contents::NewGame(form) => ("new", msg!("new-title"), form.blocks()),
            Contents::Help => ("help", msg!("help-title"), self.help()?),
            Contents::Settings(waiting) => {
                ("settings", msg!("settings-title"), self.settings_blocks(*waiting))
            }
            Contents::Statistics(history) => (
                "stats",
                msg!("stats-title"),
                history.as_ref().map_or_else(reading, |history| self.statistics(history)),
            ),
            Contents::Games(history, removed) => {
                let list = |history| self.games(history, *pages, !removed.entries.is_empty());
                ("games", msg!("games-title"), history.as_ref().map_or_else(reading, list))
            }
            Contents::Daily => ("daily", msg!("daily-title"), self.days(*pages)),
            Contents::Open(text) => ("open", msg!("open-title"), backups::open_blocks(text)),
            Contents::OfferToImport(_) => ("import", msg!("import-title"), backups::offer_blocks()),
            Contents::Import(imported) => {
                ("import", msg!("import-title"), backups::import_blocks(imported.as_ref()))
            }
            Contents::Share(sharing, text) => {
                ("share", sharing::title(*sharing), self.share_blocks(*sharing, text.as_ref()))
            }
        };
        Some(Sheet { id, title, blocks })
    }

    fn menu(&self) -> Vec<Block> {
        let door = |id, label, door| Button::new(id, label, Intent::Open(door));
        let mut buttons = Vec::new();
        if let Some(play) = &self.play {
            let has_moves = !play.table.session.moves().is_empty();
            buttons.extend([
                door("menu-new", msg!("new-title"), Door::NewGame).look(Look::Primary),
                Button::new("menu-start-over", msg!("menu-start-over"), Command::StartOver)
                    .enabled(has_moves),
                Button::new("menu-watch", msg!("page-watch"), Command::Watch),
                door("menu-challenge", sharing::title(Sharing::Challenge), Door::Share(Sharing::Challenge)),
                door("menu-replay", sharing::title(Sharing::Replay), Door::Share(Sharing::Replay)),
            ]);
        }
        buttons.extend([
            door("menu-games", msg!("games-title"), Door::Games),
            door("menu-daily", msg!("daily-title"), Door::Daily),
            door("menu-stats", msg!("stats-title"), Door::Statistics),
            door("menu-open", msg!("menu-open"), Door::Open),
            door("menu-settings", msg!("settings-title"), Door::Settings),
        ]);
        vec![Block::Menu(buttons)]
    }
}
