//! The page with no browser in it. It decides what is saved, counted, replaced and shown: intents go
//! in, effects come out, and the screen is read off it as a value.

mod activity;
mod dealing;
mod dialogs;
mod extras;
mod home;
pub mod intent;
mod navigating;
mod panel;
mod play;
mod progress;
mod recording;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod view;

use super::command::{Command, Press};
use super::keys::KeyPress;
use super::library::{Library, Setting, Settings};
use super::picture::Picture;
use super::table::{Mode, Table};
use crate::model::action::Refusal;
use crate::model::grid::Pos;
use crate::model::message::Message;
use crate::model::rng::Rng;
use crate::model::work::{Work, advance};
use crate::record::first_release;
use activity::{Activity, Desk};
use dialogs::Dialog;
use intent::{Door, Effect, Input, Intent, Now, Value};
use play::Play;
use view::{Screen, View};

pub struct Page {
    library: Library,
    settings: Settings,
    site: Site,
    seeds: Rng,
    now: Now,
    /// `None` on the home screen.
    play: Option<Play>,
    dialog: Option<Dialog>,
    /// What the player is waiting for. It is dropped when they move on.
    job: Option<Job>,
    /// Work on the library, which runs to its end whatever the player does.
    chores: Vec<Work<'static, Sequel>>,
    /// The reviews that settle a result's stars or misstep. They go first, as a reload would lose them.
    reckonings: Vec<Work<'static, ()>>,
    /// The deals that are likely to be wanted next, found ahead of time.
    spares: Vec<dealing::Spare>,
    effects: Vec<Effect>,
}

pub struct Site {
    /// Up to the `#`.
    pub address: String,
    /// The tag of each language that it has a catalogue for, and the language's own name. Naming them takes a while.
    pub languages: fn() -> Vec<(String, String)>,
}

/// What to do with the result of long work.
type Sequel = Box<dyn FnOnce(&mut Page) -> Result<(), Refusal>>;

fn sequel(then: impl FnOnce(&mut Page) -> Result<(), Refusal> + 'static) -> Sequel {
    Box::new(then)
}

struct Job {
    waiting: Waiting,
    work: Work<'static, Sequel>,
}

#[derive(Clone, Copy, PartialEq)]
enum Waiting {
    /// The address names another game, so the one on the table takes no more input.
    Address,
    /// The game on the table stays on show until another is ready.
    NextGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Workload {
    Idle,
    Background,
    /// The next picture is worth holding back a moment for this.
    Awaited,
}

impl Page {
    pub fn new(library: Library, site: Site, random: u64, now: Now) -> Self {
        library.set_clock(now.time, now.today());
        for key in first_release::urgent_keys() {
            library.upgrade(&key);
        }
        let upgrading = library.clone();
        let upgrade = async move {
            upgrading.upgrade_all().await;
            sequel(|_| Ok(()))
        };
        Self {
            settings: library.settings(),
            library,
            site,
            seeds: Rng::new(random),
            now,
            play: None,
            dialog: None,
            job: None,
            chores: vec![Box::pin(upgrade)],
            reckonings: Vec::new(),
            spares: Vec::new(),
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, intent: Intent, now: Now) -> Vec<Effect> {
        self.library.set_clock(now.time, now.today());
        let is_new_day = std::mem::replace(&mut self.now, now).today() != now.today();
        let changes = match intent {
            Intent::Work => self.work(),
            Intent::Refresh => Ok(self.refresh() || is_new_day),
            intent => self.obey(intent).map(|()| true),
        };
        if changes != Ok(false) {
            self.follow_table();
            self.effects.push(Effect::Redraw);
        }
        let trouble = changes.err().into_iter().chain(self.library.take_warning()).reduce(Message::then);
        self.effects.extend(trouble.map(Effect::Notice));
        std::mem::take(&mut self.effects)
    }

    fn obey(&mut self, intent: Intent) -> Result<(), Refusal> {
        let is_leaving = self.is_waiting(Waiting::Address);
        if matches!(intent, Intent::Command(..)) {
            self.close_dialog();
        }
        let left = match self.activity().filter(|_| !is_leaving) {
            Some((activity, desk)) => activity.obey(desk, intent)?,
            None => Some(intent),
        };
        let Some(intent) = left else { return Ok(()) };
        match intent {
            Intent::Address(fragment) => self.follow_address(&fragment)?,
            Intent::Visit(fragment) => self.visit(fragment)?,
            Intent::Play(kind) => self.play_own(kind)?,
            Intent::Command(command, press) => self.command(command, press)?,
            Intent::Next => self.next_game()?,
            Intent::StartLevel(level) => self.start_level(level),
            Intent::SwitchMode { fair } => self.switch_mode(fair)?,
            Intent::Open(door) => self.open_dialog(door)?,
            Intent::Close => self.dismiss_dialog(),
            Intent::Edit(input, value) => self.edit(input, value)?,
            Intent::Submit => self.submit()?,
            Intent::ShowMore => self.show_more(),
            Intent::Copy => self.effects.push(Effect::PassOn { by_sheet: false }),
            Intent::AwaitKey(binding) => self.await_key(binding),
            Intent::NewKey(code) => self.take_new_key(&code)?,
            Intent::ResetKeys => self.reset_keys(),
            Intent::ToggleSound => {
                self.edit(Input::Setting(Setting::Sound), Value::Switch(!self.settings.sound))?;
            }
            Intent::Export => self.export(),
            Intent::Download { name, text } => self.effects.push(Effect::DownloadText { name, text }),
            Intent::Share(text) => self.offer_to_share(intent::Sharing::Result, text),
            Intent::Wake => self.watch_on(),
            Intent::Refresh | Intent::Work | Intent::Drag(..) | Intent::Press(_) => {}
            extra => self.obey_extra(extra)?,
        }
        Ok(())
    }

    fn activity(&mut self) -> Option<(&mut Box<dyn Activity>, Desk<'_>)> {
        let Play { activity, table, .. } = self.play.as_mut()?;
        Some((activity.as_mut()?, Desk { table, library: &self.library, now: self.now }))
    }

    pub fn table(&self) -> Option<&Table> {
        self.play.as_ref().map(|play| &play.table)
    }

    pub fn view(&self) -> View {
        let screen = match &self.play {
            _ if self.is_waiting(Waiting::Address) => Screen::Loading,
            Some(play) => Screen::Game(Box::new(self.panel(play))),
            None if self.is_waiting(Waiting::NextGame) => Screen::Loading,
            None => Screen::Home(self.home()),
        };
        View { theme: self.settings.theme, screen }
    }

    /// The tag of the language that the player has picked, or nothing for the browser's.
    pub fn language(&self) -> &str {
        &self.settings.language
    }

    pub fn picture(&self, hovered: Option<Pos>) -> Option<Picture> {
        let Play { activity, table, .. } = self.play.as_ref()?;
        Some(
            activity
                .as_ref()
                .map_or_else(|| table.picture(hovered), |activity| activity.picture(table, hovered)),
        )
    }

    /// What a key means just now. One that means nothing is left to the browser.
    pub fn intent_for(&self, key: KeyPress, press: Press) -> Option<Intent> {
        match (&self.dialog, &self.play) {
            (Some(dialog), _) => dialog.awaits_key(&key).then_some(Intent::NewKey(key.code)),
            (None, play) => {
                let (Play { activity, table, .. }, keymap) = (play.as_ref()?, &self.settings.keymap);
                let own = activity
                    .as_ref()
                    .filter(|_| !keymap.letters_off)
                    .and_then(|activity| activity.intent_for(&key));
                own.or_else(|| Some(Intent::Command(keymap.command(&key, table.session.spec())?, press)))
            }
        }
    }

    /// What holding a finger on a cell means. Where aiming can lose the game, it is only a preview.
    pub fn long_press(&self, at: Pos) -> Option<Command> {
        let aim = self.play.as_ref()?.table.session.spec().aim.as_ref()?;
        aim.is_harmless.then_some(Command::Point { at, aimed: true })
    }

    pub fn workload(&self) -> Workload {
        let activity =
            self.play.as_ref().and_then(|play| play.activity.as_ref()).map(|activity| activity.workload());
        let is_awaited = self.job.is_some()
            || !self.reckonings.is_empty()
            || self.dialog.as_ref().is_some_and(|dialog| dialog.job.is_some())
            || self.table().is_some_and(Table::has_work);
        let has_work = !self.chores.is_empty() || !self.spares.iter().all(dealing::Spare::is_ready);
        let own = if is_awaited {
            Workload::Awaited
        } else if has_work {
            Workload::Background
        } else {
            Workload::Idle
        };
        own.max(activity.unwrap_or(Workload::Idle))
    }

    /// Says whether a job has finished.
    fn work(&mut self) -> Result<bool, Refusal> {
        if let Some(reckoning) = self.reckonings.last_mut() {
            return Ok(advance(reckoning.as_mut()).inspect(|()| drop(self.reckonings.pop())).is_some());
        }
        let sequel = if let Some(job) = &mut self.job {
            advance(job.work.as_mut()).inspect(|_| self.job = None)
        } else if let Some(Dialog { job: job @ Some(_), .. }) = &mut self.dialog {
            job.as_mut().and_then(|work| advance(work.as_mut())).inspect(|_| *job = None)
        } else if let Some(play) = self.play.as_mut().filter(|play| play.table.has_work()) {
            return Ok(play.table.work());
        } else if let Some((activity, desk)) =
            self.activity().filter(|(activity, _)| activity.workload() > Workload::Idle)
        {
            return Ok(activity.work(desk));
        } else if self.chores.is_empty() {
            self.find_spares();
            None
        } else {
            self.chores
                .first_mut()
                .and_then(|chore| advance(chore.as_mut()))
                .inspect(|_| drop(self.chores.remove(0)))
        };
        sequel.map_or(Ok(false), |sequel| sequel(self).map(|()| true))
    }

    fn start(&mut self, waiting: Waiting, work: impl Future<Output = Sequel> + 'static) {
        self.job = Some(Job { waiting, work: Box::pin(work) });
    }

    fn is_waiting(&self, waiting: Waiting) -> bool {
        self.job.as_ref().is_some_and(|job| job.waiting == waiting)
    }

    fn command(&mut self, command: Command, press: Press) -> Result<(), Refusal> {
        let (is_leaving, is_dealing) =
            (self.is_waiting(Waiting::Address), self.is_waiting(Waiting::NextGame));
        let Some(Play { table, is_paced, .. }) = self.play.as_mut().filter(|_| !is_leaving) else {
            return Ok(());
        };
        match command {
            Command::Help => self.open_dialog(Door::Help)?,
            Command::Next if table.is_over() && !table.is_exploring() && !press.repeat => self.next_game()?,
            _ => {
                let made = table.session.moves().len();
                *is_paced = command == Command::Follow
                    || *is_paced && !matches!(command, Command::Watch | Command::Replay);
                table.command(command, press);
                if is_dealing && (command == Command::Cancel || table.session.moves().len() != made) {
                    self.job = None;
                }
            }
        }
        Ok(())
    }

    /// The coach's next move, unless a dialog hides the board or the player has taken up its pace.
    fn watch_on(&mut self) {
        if let Some(play) = self.play.as_mut().filter(|play| !play.is_paced && self.dialog.is_none())
            && (play.table.is_replaying || matches!(play.table.mode, Mode::Watching(Some(_))))
        {
            play.table.command(Command::Follow, Press::default());
        }
    }

    /// Says whether anything on show has changed.
    fn refresh(&mut self) -> bool {
        self.library.retry();
        let settings = self.library.settings();
        let has_new_settings = std::mem::replace(&mut self.settings, settings) != self.settings;
        self.catch_up() || has_new_settings || self.play.is_none() || self.dialog.is_some()
    }

    fn export(&mut self) {
        let (name, backup) = (format!("misstep-{}.json", self.now.today()), self.library.export());
        self.library.note_exported();
        self.effects.push(Effect::DownloadBackup { name, backup });
    }

    fn notify(&mut self, notice: Message) {
        self.effects.push(Effect::Notice(notice));
    }
}
