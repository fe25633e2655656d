//! The dialogs: what each holds while it is open, and the sheet that it shows.

mod help;
mod new_game;

mod settings;
mod sharing;

use super::intent::{Door, Effect, Input, Intent, Sharing, Value};
use super::play::{Play, Seat};
use super::view::{Block, Button, Look, Sheet};
use super::{Page, Sequel, Waiting, extras, panel};
use crate::app::command::Command;
use crate::app::keys::KeyPress;
use crate::app::place::Wing;
use crate::games::deal::Deal;
use crate::model::action::Refusal;
use crate::model::message::{Message, msg};
use crate::model::options::Level;
use crate::model::work::Work;

use new_game::Form;

pub struct Dialog {
    pub contents: Contents,
    /// It is what the address names, so closing it goes home.
    pub has_address: bool,
    /// How many pages of a long list are on show.
    pages: usize,
    /// What it is waiting for, which is dropped when it closes.
    pub job: Option<Work<'static, Sequel>>,
}

pub enum Contents {
    Menu,
    NewGame(Form),
    Help,
    /// With the binding that is waiting for its new key.
    Settings(Option<&'static str>),
    Share(Sharing, Option<Message>),
    Activity,
    Extra(extras::Contents),
}

impl Dialog {
    pub fn awaits_key(&self, key: &KeyPress) -> bool {
        let is_modifier = ["Shift", "Control", "Alt", "Meta", "CapsLock"].contains(&key.character.as_str());
        matches!(self.contents, Contents::Settings(Some(_))) && !is_modifier
    }
}

impl Page {
    pub(super) fn open_dialog(&mut self, door: Door) -> Result<(), Refusal> {
        let contents = match (door, &self.play) {
            (Door::Title, Some(Play { seat: Seat::Daily(_), .. })) => return self.open_dialog(Door::Daily),
            (Door::Title, _) => return self.open_dialog(Door::NewGame),
            (Door::Menu, _) => Contents::Menu,
            (Door::Settings, _) => Contents::Settings(None),
            (Door::Statistics | Door::Games | Door::Daily | Door::Open, _) => {
                return self.obey_extra(Intent::Open(door));
            }
            (Door::NewGame | Door::Help | Door::Share(_) | Door::Activity, None) => return Ok(()),
            (Door::Activity, Some(_)) => Contents::Activity,
            (Door::Help, Some(_)) => Contents::Help,
            (Door::Share(sharing), Some(_)) => {
                self.share(sharing);
                return Ok(());
            }
            (Door::NewGame, Some(play)) => {
                let own = play.setup().deal().filter(|_| !matches!(play.seat, Seat::Daily(_)));
                Contents::NewGame(Form::new(
                    &own.map_or(Deal::new(play.setup().kind(), Level::Easy), Deal::restarted),
                ))
            }
        };
        self.show(contents);
        Ok(())
    }

    pub(super) fn show(&mut self, contents: Contents) {
        self.close_dialog();
        self.dialog = Some(Dialog { contents, has_address: false, pages: 1, job: None });
    }

    pub(super) fn dismiss_dialog(&mut self) {
        if self.dialog.as_ref().is_some_and(|dialog| dialog.has_address) {
            self.effects.push(Effect::ReplaceAddress(String::new()));
        }
        self.close_dialog();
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

    pub(super) fn contents(&mut self) -> Option<&mut Contents> {
        self.dialog.as_mut().map(|dialog| &mut dialog.contents)
    }

    pub(super) fn edit(&mut self, input: Input, value: Value) -> Result<(), Refusal> {
        match (input, self.contents()) {
            (Input::Setting(setting), _) => self.edit_setting(setting, value),
            (_, Some(Contents::NewGame(form))) => form.edit(input, value),
            (_, Some(Contents::Extra(_))) => self.obey_extra(Intent::Edit(input, value))?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn submit(&mut self) -> Result<(), Refusal> {
        match self.contents() {
            Some(Contents::NewGame(form)) => {
                let deal = form.deal()?;
                self.close_dialog();
                self.play.iter_mut().for_each(|play| play.detour = None);
                self.deal(Waiting::NextGame, Seat::Own, deal, None);
            }
            Some(Contents::Extra(_)) => self.obey_extra(Intent::Submit)?,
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

        let (id, title, blocks) = match contents {
            Contents::Menu => ("menu", msg!("menu-title"), self.menu()),
            Contents::NewGame(form) => ("new", msg!("new-title"), form.blocks()),
            Contents::Help => ("help", msg!("help-title"), self.help()?),
            Contents::Settings(waiting) => {
                ("settings", msg!("settings-title"), self.settings_blocks(*waiting))
            }
            Contents::Activity => {
                return self.play.as_ref()?.activity.as_ref()?.sheet(&self.library, self.now);
            }
            Contents::Extra(contents) => return Some(self.extra_sheet(contents, *pages)),
            Contents::Share(sharing, text) => {
                ("share", sharing::title(*sharing), self.share_blocks(*sharing, text.as_ref()))
            }
        };
        Some(Sheet { id, title, blocks })
    }

    fn menu(&self) -> Vec<Block> {
        let door = |id, label, door| Button::new(id, label, Intent::Open(door));
        let wing = |id, label, wing: Wing| Button::new(id, label, Intent::Visit(wing.address(None, "")));
        let mut of_game = Vec::new();
        if let Some(play) = self.play.as_ref().filter(|play| play.table.takes_moves()) {
            let has_moves = !play.table.session.moves().is_empty();
            of_game.extend([
                door("menu-new", msg!("new-title"), Door::NewGame).look(Look::Primary),
                Button::new("menu-start-over", msg!("menu-start-over"), Command::StartOver)
                    .enabled(has_moves),
                Button::new("menu-watch", msg!("page-watch"), Command::Watch),
                door("menu-challenge", sharing::title(Sharing::Challenge), Door::Share(Sharing::Challenge)),
                door("menu-replay", sharing::title(Sharing::Replay), Door::Share(Sharing::Replay)),
            ]);
            of_game.extend(play.table.is_over().then(|| panel::edit_button("menu-edit", play)));
        }
        let others = vec![
            door("menu-daily", msg!("home-daily"), Door::Daily),
            wing("menu-trail", msg!("home-trail"), Wing::Trail),
            wing("menu-puzzles", msg!("home-puzzles"), Wing::Puzzles),
            door("menu-games", msg!("games-title"), Door::Games),
            door("menu-stats", msg!("stats-title"), Door::Statistics),
            wing("menu-editor", msg!("menu-editor"), Wing::Edit),
            door("menu-open", msg!("menu-open"), Door::Open),
            door("menu-settings", msg!("settings-title"), Door::Settings),
        ];
        vec![Block::Menu(of_game).only_if(self.play.is_some()), Block::Menu(others)]
    }
}
