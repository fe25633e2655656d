//! A browser tab with a player in front of it, who can only read what is on show and press it.

use super::reading::{buttons_of, fields_of, text_of};
use super::*;
use crate::app::clock::Now;
use crate::app::context::Site;
use crate::app::input::keys::KeyPress;
use crate::app::library::Library;
use crate::app::page::Page;
use crate::app::picture::Picture;
use crate::app::view::{Block, Button, Entry, Field, Panel};
use crate::model::grid::Pos;
use crate::model::message::{Joint, Message};
use crate::model::work::finish;
use crate::record::backup::Backup;
use crate::record::game_result::GameResult;

pub const DAY: u64 = 86_400_000;
/// Noon on 2026-12-25.
pub const START: u64 = 20_812 * DAY + DAY / 2;

pub struct Tab {
    pub page: Page,
    pub library: Library,
    pub memory: Memory,
    pub now: Now,
    pub address: String,
    pub notice: String,
    /// What a screen reader was last told.
    pub spoken: String,
    /// Of the last intent.
    pub effects: Vec<Effect>,
}

pub fn key_press(name: &str) -> KeyPress {
    let code = name.trim_start_matches("Shift+");
    let character = code.strip_prefix("Key").map_or(code.to_owned(), str::to_lowercase);
    KeyPress { code: code.to_owned(), character, shift: code != name, ..KeyPress::default() }
}

// Opening, and sending intents.
impl Tab {
    pub fn open(address: &str) -> Self {
        Self::on(&Memory::default(), address, START)
    }

    pub fn on(memory: &Memory, address: &str, time: u64) -> Self {
        let now = Now { time, ..Now::default() };
        let random = time ^ memory.bytes() as u64;
        let site = Site {
            address: "site".into(),
            languages: || vec![("en".into(), "English".into()), ("de".into(), "Deutsch".into())],
        };
        let library = Library::new(Box::new(memory.clone()), random);
        let mut tab = Self {
            page: Page::new(library.clone(), site, random, now),
            library,
            memory: memory.clone(),
            now,
            address: address.to_owned(),
            notice: String::new(),
            spoken: String::new(),
            effects: Vec::new(),
        };
        tab.send(Intent::Address(address.to_owned()));
        tab
    }

    pub fn reload(&mut self) -> &mut Self {
        *self = Self::on(&self.memory, &self.address, self.now.time);
        self
    }

    /// A second after the last.
    pub fn send(&mut self, intent: impl Into<Intent>) -> &mut Self {
        self.now.time += 1000;
        self.send_at_once(intent.into())
    }

    pub fn send_at_once(&mut self, intent: Intent) -> &mut Self {
        self.effects = self.page.update(intent, self.now);
        while self.page.pending_work().is_some() {
            self.effects.extend(self.page.update(Intent::Work, self.now));
        }
        for effect in &self.effects {
            match effect {
                Effect::PushAddress(address) | Effect::ReplaceAddress(address) => {
                    self.address.clone_from(address)
                }
                Effect::Notice(notice) => self.notice = say(notice),
                Effect::Announce(words) => self.spoken = say(words),
                _ => {}
            }
        }
        self
    }

    pub fn visit(&mut self, address: &str) -> &mut Self {
        self.send(Intent::Visit(address.into()))
    }

    pub fn import(&mut self, backup: Backup) -> &mut Self {
        self.send(Intent::Import(Ok(backup)))
    }

    /// The text of the file that the last intent handed to the browser.
    #[track_caller]
    pub fn downloaded(&self) -> String {
        for effect in &self.effects {
            if let Effect::DownloadText { text, .. } = effect {
                return text.clone();
            }
        }
        panic!("nothing was downloaded")
    }

    /// The first endings that the statistics count.
    pub fn results(&self) -> Vec<GameResult> {
        finish(self.library.history()).results.into_iter().map(|counted| counted.result).collect()
    }

    pub fn backup(&self) -> Backup {
        self.library.export()
    }
}

// Reading.
impl Tab {
    #[track_caller]
    pub fn panel(&self) -> Box<Panel> {
        let ScreenView::Board(panel) = self.page.view().screen else {
            panic!("no board is on show: {}", self.notice)
        };
        panel
    }

    pub fn picture(&self) -> Picture {
        self.page.picture(None).unwrap()
    }

    #[track_caller]
    pub fn code(&self) -> String {
        self.panel().code
    }

    pub fn session(&self) -> Session {
        Session::open(self.code()).unwrap()
    }

    /// What is printed under the board.
    pub fn message(&self) -> String {
        let caption = self.panel().caption;
        say(caption.headline.then(caption.text))
    }

    pub fn subtitle(&self) -> String {
        say(Message::list(Joint::Semicolons, self.panel().subtitle))
    }

    /// Of the open dialog, or else of a screen with no board.
    pub fn blocks(&self) -> Vec<Block> {
        match (self.page.dialog_view(), self.page.view().screen) {
            (Some(dialog), _) => dialog.blocks,
            (None, ScreenView::Place(place)) => place.blocks,
            (None, _) => Vec::new(),
        }
    }

    /// All the text of those blocks.
    pub fn text(&self) -> String {
        self.blocks().iter().flat_map(text_of).map(say).collect::<Vec<_>>().join(" | ")
    }

    /// All the text of another screen, as a second tab sees it.
    pub fn read(&self, address: &str) -> String {
        Self::on(&self.memory, address, self.now.time).text()
    }

    /// The progress that the home screen shows for the daily, the Trail and puzzles.
    pub fn home(&mut self) -> [String; 3] {
        let ScreenView::Home(home) = self.visit("").page.view().screen else { panic!("home is not on show") };
        [home.daily, home.trail, home.puzzles].map(say)
    }

    /// Every button that can be reached.
    pub fn buttons(&self) -> Vec<Button> {
        let (None, ScreenView::Board(panel)) = (self.page.dialog_view(), self.page.view().screen) else {
            return self.blocks().iter().flat_map(buttons_of).collect();
        };
        let Panel { controls, card, .. } = *panel;
        let card = card.map(|card| card.buttons).unwrap_or_default();
        [controls.links, controls.tools, controls.timeline, controls.buttons, controls.pad, card].concat()
    }

    pub fn button_ids(&self) -> Vec<String> {
        self.buttons().into_iter().map(|button| button.id).collect()
    }

    /// By its id, or by the start of its name or label.
    #[track_caller]
    pub fn button(&self, name: &str) -> Button {
        let is_it = |button: &Button| {
            button.id == name || [&button.name, &button.label].iter().any(|text| say(*text).starts_with(name))
        };
        let found = self.buttons().into_iter().find(is_it);
        found.unwrap_or_else(|| panic!("there is no {name} among {:?}", self.button_ids()))
    }

    #[track_caller]
    pub fn field(&self, id: &str) -> Field {
        let found = self.blocks().into_iter().flat_map(fields_of).find(|field| field.id == id);
        found.unwrap_or_else(|| panic!("there is no field {id}"))
    }
}

// Pressing and typing.
impl Tab {
    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        match self.button(name).intent {
            Intent::Command(command, _) => self.command(command),
            intent => self.send(intent),
        }
    }

    #[track_caller]
    pub fn menu(&mut self, name: &str) -> &mut Self {
        self.send(DialogKind::Menu).press(name)
    }

    /// A switch takes `on` or `off`, and a list the place of a choice.
    #[track_caller]
    pub fn set(&mut self, id: &str, value: &str) -> &mut Self {
        self.send(match self.field(id).entry {
            Entry::Switch(_, handler) => handler.intent(value == "on"),
            Entry::Choice(.., handler) => handler.intent(value.parse().unwrap()),
            Entry::Typed(.., handler) => handler.intent(value.to_owned()),
            Entry::File(handler) => handler.intent(value.into()),
            Entry::Output(_) => panic!("{id} cannot be set"),
        })
    }

    pub fn change_setting(&mut self, id: &str, value: &str) -> &mut Self {
        self.send(DialogKind::Settings).set(id, value).send(Intent::Close)
    }

    pub fn command(&mut self, command: Command) -> &mut Self {
        self.command_by(Device::Keyboard, command)
    }

    pub fn command_by(&mut self, device: Device, command: Command) -> &mut Self {
        self.send(Intent::Command(command, Press { time: self.now.time as f64, repeat: false, device }))
    }

    /// By its position, such as `KeyF` or `ArrowUp`. It may have `Shift+` before it.
    pub fn key(&mut self, name: &str) -> &mut Self {
        let press = Press { time: self.now.time as f64, ..Press::default() };
        match self.page.intent_for(&key_press(name), press) {
            Some(intent) => self.send(intent),
            None => self,
        }
    }

    /// Two taps of a finger, too quick to be two decisions.
    pub fn double_tap(&mut self, command: Command) -> &mut Self {
        let first = self.now.time as f64;
        for time in [first, first + 150.0] {
            self.send(Intent::Command(command, Press { time, repeat: false, device: Device::Touch }));
        }
        self
    }

    #[track_caller]
    pub fn double_tap_button(&mut self, name: &str) -> &mut Self {
        let Intent::Command(command, _) = self.button(name).intent else { panic!("{name} gives no command") };
        self.double_tap(command)
    }

    pub fn cell(&self, name: &str) -> Pos {
        self.picture().scene.tiles.size().named(name).unwrap()
    }

    pub fn click(&mut self, cell: &str) -> &mut Self {
        self.command_by(Device::Mouse, Command::Point { at: self.cell(cell), aimed: false })
    }

    pub fn tap(&mut self, cell: &str) -> &mut Self {
        self.command_by(Device::Touch, Command::Point { at: self.cell(cell), aimed: false })
    }

    pub fn hold(&mut self, cell: &str) -> &mut Self {
        self.command_by(Device::Touch, Command::OpenCard(self.cell(cell)))
    }
}

// Playing.
impl Tab {
    pub fn act(&mut self, action: Action) -> &mut Self {
        Command::making(action, self.session().game().known().range()).into_iter().fold(self, Self::command)
    }

    /// Makes a move, and makes it again if the guard holds it.
    pub fn insist(&mut self, action: Action) -> &mut Self {
        let before = self.code();
        if self.act(action).code() == before {
            self.act(action);
        }
        self
    }

    /// Opens the start of a game, and makes the moves in its code by hand.
    pub fn play_through(&mut self, code: &str) -> &mut Self {
        let session = Session::open(code).unwrap();
        self.visit(&Session::new(session.setup().clone()).code());
        for &action in session.moves() {
            self.insist(action);
        }
        assert_eq!(self.code(), code);
        self
    }

    pub fn play(&mut self, words: &str) -> &mut Self {
        words.split(' ').fold(self, |tab, word| tab.act(parse_action(word).unwrap()))
    }

    /// Makes so many of the coach's moves, without asking the page for them.
    pub fn advance(&mut self, moves: usize) -> &mut Self {
        for _ in 0..moves {
            let Ok(advice) = self.session().game().hint() else { break };
            self.act(advice.action);
        }
        self
    }

    #[track_caller]
    pub fn win(&mut self) -> &mut Self {
        assert_eq!(self.advance(500).panel().status, Status::Won);
        self
    }

    /// Takes the worst risk on offer, or else the coach's move, or waits for the bugs.
    pub fn lose(&mut self) -> &mut Self {
        while let Ok(advice) = self.session().game().hint() {
            let risks = advice.risks.iter().filter(|(action, risk)| *risk > Some(0.0) && !action.is_gamble());
            let worst = risks.max_by(|one, other| one.1.partial_cmp(&other.1).unwrap());
            self.act(worst.map_or(advice.action, |&(action, _)| action));
        }
        assert_eq!(self.panel().status, Status::Lost);
        self
    }

    /// Presses the button that follows a game or a puzzle.
    #[track_caller]
    pub fn next(&mut self) -> &mut Self {
        self.press("next")
    }
}
