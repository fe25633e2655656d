//! The page, played with no browser.

mod daily;
mod depth;
mod editor;
mod links;
mod puzzles;
mod records;
mod tabs;
mod trail;
mod twists;

use super::intent::{Door, Effect, Input, Intent, Now, Value};
use super::view::{Block, Button, Cell, Panel, Screen};
use super::{Page, Site, Workload};
use crate::app::command::{Command, Press};
use crate::app::library::Library;
use crate::app::library::memory::Memory;
use crate::app::session::Session;
use crate::games::game::parse_action;
use crate::lab::samples::say;
use crate::model::action::{Action, Status};
use crate::model::message::Message;
use crate::model::spec::Control;

use crate::record::backup::Backup;

const DAY: u64 = 86_400_000;
/// Noon on 2026-12-25.
const START: u64 = 20_812 * DAY + DAY / 2;

struct Tab {
    page: Page,
    memory: Memory,
    now: Now,
    address: String,
    notice: String,
    effects: Vec<Effect>,
}

impl Tab {
    fn open(address: &str) -> Self {
        Self::on(&Memory::default(), address, START)
    }

    fn on(memory: &Memory, address: &str, time: u64) -> Self {
        let (now, random) = (Now { time, offset_minutes: 0 }, time ^ memory.bytes() as u64);
        let site = Site {
            address: "site".into(),
            languages: || vec![("en".into(), "English".into()), ("de".into(), "Deutsch".into())],
        };
        let page = Page::new(Library::new(Box::new(memory.clone()), random), site, random, now);
        let (address, memory) = (address.to_owned(), memory.clone());
        let mut tab =
            Self { page, memory, now, address: address.clone(), notice: String::new(), effects: Vec::new() };
        tab.send(Intent::Address(address));
        tab
    }

    fn reload(&mut self) -> &mut Self {
        *self = Self::on(&self.memory, &self.address, self.now.time);
        self
    }

    fn send(&mut self, intent: impl Into<Intent>) -> &mut Self {
        self.now.time += 1000;
        self.effects = self.page.update(intent.into(), self.now);
        while self.page.workload() > Workload::Idle {
            self.effects.extend(self.page.update(Intent::Work, self.now));
        }
        for effect in &self.effects {
            match effect {
                Effect::PushAddress(address) | Effect::ReplaceAddress(address) => {
                    self.address.clone_from(address)
                }
                Effect::Notice(notice) => self.notice = say(notice),
                _ => {}
            }
        }
        self
    }

    fn visit(&mut self, address: &str) -> &mut Self {
        self.send(Intent::Visit(address.into()))
    }

    fn panel(&self) -> Box<Panel> {
        let Screen::Game(panel) = self.page.view().screen else { panic!("no game is on show") };
        panel
    }

    fn code(&self) -> String {
        self.panel().code
    }

    fn session(&self) -> Session {
        Session::open(self.code()).unwrap()
    }

    fn command(&mut self, command: Command) -> &mut Self {
        self.send(Intent::Command(command, Press { time: self.now.time as f64, ..Press::default() }))
    }

    fn act(&mut self, action: Action) -> &mut Self {
        Command::making(action, self.session().game().known().range()).into_iter().fold(self, Self::command)
    }

    fn click(&mut self, cell: &str) -> &mut Self {
        self.tap(cell, false)
    }

    fn home(&mut self) -> [String; 3] {
        let Screen::Home(home) = self.visit("").page.view().screen else { panic!("home is not on show") };
        [home.daily, home.trail, home.puzzles].map(say)
    }

    fn play(&mut self, words: &str) -> &mut Self {
        words.split(' ').fold(self, |tab, word| tab.act(parse_action(word).unwrap()))
    }

    /// Makes so many of the coach's moves, without asking the page for them.
    fn advance(&mut self, moves: usize) -> &mut Self {
        for _ in 0..moves {
            let Ok(advice) = self.session().game().hint() else { break };
            self.act(advice.action);
        }
        self
    }

    fn win(&mut self) -> &mut Self {
        assert_eq!(self.advance(500).panel().status, Status::Won);
        self
    }

    /// Takes the worst risk on offer, or else the coach's move, or waits for the bugs.
    fn lose(&mut self) -> &mut Self {
        while let Ok(advice) = self.session().game().hint() {
            let risks = advice.risks.iter().filter(|(action, risk)| *risk > Some(0.0) && !action.is_gamble());
            let worst = risks.max_by(|one, other| one.1.partial_cmp(&other.1).unwrap());
            self.act(worst.map_or(advice.action, |&(action, _)| action));
        }
        assert_eq!(self.panel().status, Status::Lost);
        self
    }

    fn message(&self) -> String {
        let words = self.panel().words;
        say(words.headline.then(words.message))
    }

    fn import(&mut self, backup: Backup) -> &mut Self {
        self.send(Intent::Import(Ok(backup)))
    }

    fn backup(&self) -> Backup {
        self.page.library.export()
    }

    fn edit(&mut self, input: Input, value: Value) -> &mut Self {
        self.send(Intent::Edit(input, value))
    }

    /// All the text of a dialog.
    fn read(&mut self, door: Door) -> String {
        self.send(Intent::Open(door)).sheet()
    }

    fn sheet(&self) -> String {
        let blocks = self.page.sheet().unwrap().blocks;
        blocks.iter().flat_map(text_of).map(say).collect::<Vec<_>>().join(" | ")
    }

    /// Presses the first button of the open dialog whose name starts a given way.
    fn press(&mut self, name: &str) -> &mut Self {
        let blocks = self.page.sheet().unwrap().blocks;
        let is_it =
            |button: &&Button| [&button.name, &button.label].iter().any(|text| say(*text).starts_with(name));
        let intent = blocks.iter().flat_map(buttons_of).find(is_it).expect(name).intent.clone();
        self.send(intent)
    }
}

fn buttons_of(block: &Block) -> Vec<&Button> {
    match block {
        Block::Row(buttons) | Block::Menu(buttons) | Block::Path(buttons) => buttons.iter().collect(),
        Block::Section(_, blocks) | Block::Details(_, blocks) => blocks.iter().flat_map(buttons_of).collect(),
        Block::Calendar(weeks) => weeks
            .iter()
            .flatten()
            .filter_map(|cell| if let Cell::Button(button) = cell { Some(&**button) } else { None })
            .collect(),
        Block::List(items) => items.iter().flat_map(|item| &item.buttons).collect(),
        _ => Vec::new(),
    }
}

fn text_of(block: &Block) -> Vec<Message> {
    let cell = |cell: &Cell| match cell {
        Cell::Text(text) => text.clone(),
        Cell::Button(button) => button.name.clone(),
    };
    match block {
        Block::Heading(text) | Block::Text(text) | Block::Banner(_, text) | Block::Chart(_, text) => {
            vec![text.clone()]
        }
        Block::Section(_, blocks) | Block::Details(_, blocks) => blocks.iter().flat_map(text_of).collect(),
        Block::Path(buttons) => buttons.iter().map(|button| button.name.clone()).collect(),
        Block::Table(rows) => {
            rows.iter().filter_map(|row| row.iter().map(cell).reduce(Message::then)).collect()
        }
        Block::List(items) => items.iter().map(|item| item.title.clone().then(&item.detail)).collect(),
        Block::Field(field) => match &field.entry {
            super::view::Entry::Output(text) => vec![text.clone()],
            _ => vec![field.label.clone()],
        },
        _ => buttons_of(block).iter().map(|button| button.label.clone()).collect(),
    }
}

fn code_of(board: &str) -> String {
    Session::open(board).unwrap().code()
}

fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}
