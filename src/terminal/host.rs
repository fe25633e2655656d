//! What the full screen plays: one game after another, or the page's own daily, puzzles or Trail.

use super::draw::{self, Sketch};
use super::say;
use crate::app::command::{Command, Press};
use crate::app::library::memory::Memory;
use crate::app::library::{Library, Setting};
use crate::app::page::intent::{Effect, Intent, Now};
use crate::app::page::view::{Block, Panel, Phase, Screen};
use crate::app::page::{Page, Site, Workload};
use crate::app::session::Session;
use crate::app::speech::star_signs;
use crate::app::table::Table;
use crate::model::action::Refusal;
use crate::model::message::{Joint, Message, msg};
use crate::model::rng::Rng;
use crate::model::work::finish;

pub trait Host {
    /// `None` once there is nothing left to play.
    fn table(&self) -> Option<&Table>;
    fn sketch(&self) -> Option<Sketch>;
    /// Carries out a command, and all the work that follows from it.
    fn command(&mut self, command: Command, press: Press) -> Result<(), Refusal>;
    /// The last words, once the screen has been given back.
    fn farewell(&self) -> Message;
}

pub struct Games {
    table: Table,
    seeds: Rng,
}

impl Games {
    pub fn new(session: Session, seeds: Rng) -> Self {
        let mut table = Table::new(session);
        table.finish_work();
        Self { table, seeds }
    }
}

impl Host for Games {
    fn table(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn sketch(&self) -> Option<Sketch> {
        Some(Sketch::of(&self.table))
    }

    fn command(&mut self, command: Command, press: Press) -> Result<(), Refusal> {
        let Self { table, seeds } = self;
        if Intent::Command(command, press).goes_on(table) && table.is_over() {
            let setup =
                table.next_deal().map_or(Ok(table.session.setup().clone()), |deal| finish(deal.find(seeds)));
            *table = Table::new(Session::new(setup?));
        } else {
            table.command(command, press);
        }
        table.finish_work();
        table.events.clear();
        table.changed_marks.clear();
        Ok(())
    }

    fn farewell(&self) -> Message {
        msg!("terminal-goodbye", code = self.table.session.code())
    }
}

pub fn now() -> Now {
    let now = time::OffsetDateTime::now_local().unwrap_or(time::OffsetDateTime::now_utc());
    Now {
        time: now.unix_timestamp().unsigned_abs() * 1000,
        offset_minutes: now.offset().whole_minutes().into(),
    }
}

/// The page's model, with no page. The terminal saves nothing, so progress lasts until it quits.
pub struct PageHost {
    page: Page,
    address: String,
}

impl PageHost {
    pub fn new(address: String, seed: u64, has_guard: bool) -> Result<Self, Refusal> {
        let library = Library::new(Box::new(Memory::default()), seed);
        library.switch(Setting::Guard, has_guard);
        let site = Site { address: String::new(), languages: Vec::new };
        let mut host = Self { page: Page::new(library, site, seed, now()), address: address.clone() };
        host.send(Intent::Address(address)).map(|()| host)
    }

    pub fn send(&mut self, intent: Intent) -> Result<(), Refusal> {
        let now = now();
        let mut effects = self.page.update(intent, now);
        while self.page.workload() > Workload::Idle {
            effects.extend(self.page.update(Intent::Work, now));
        }
        effects.into_iter().try_for_each(|effect| match effect {
            Effect::ReplaceAddress(address) => {
                self.address = address;
                Ok(())
            }
            Effect::Notice(notice) if !notice.is_empty() => Err(notice),
            _ => Ok(()),
        })
    }

    fn panel(&self) -> Option<Box<Panel>> {
        if let Screen::Game(panel) = self.page.view().screen { Some(panel) } else { None }
    }

    pub fn is_over(&self) -> bool {
        self.panel().is_some_and(|panel| panel.phase == Phase::Over)
    }
}

impl Host for PageHost {
    fn table(&self) -> Option<&Table> {
        self.page.table()
    }

    fn sketch(&self) -> Option<Sketch> {
        let (table, panel) = (self.table()?, self.panel()?);
        let (game, plain) = (table.session.spec().title(), Sketch::of(table));
        let meter = |(label, value): &(Message, Message)| say(&label.clone().then(value));
        let words = panel.words.headline.then(panel.words.message).then(star_signs(panel.stars.unwrap_or(0)));
        let keys = match panel.upper.first().filter(|_| panel.phase == Phase::Over) {
            Some(next) => say(&msg!("terminal-keys-next", next = &next.label)),
            None if !table.takes_moves() => say(&msg!("terminal-keys-puzzle")),
            None => plain.keys.clone(),
        };
        Some(Sketch {
            picture: self.page.picture(None)?,
            title: say(&msg!("terminal-title", game, name = panel.level)),
            goal: say(&panel.goal),
            meters: panel.meters.iter().map(meter).collect::<Vec<_>>().join("   "),
            message: say(&Message::list(Joint::Lines, [words, draw::ways(table)])),
            keys,
            ..plain
        })
    }

    fn command(&mut self, command: Command, press: Press) -> Result<(), Refusal> {
        self.send(Intent::Command(command, press))
    }

    /// A daily or a Trail that has run out leaves its result in a dialog.
    fn farewell(&self) -> Message {
        let Some(sheet) = self.page.sheet() else {
            return msg!("terminal-come-back", address = self.address.clone());
        };
        let lines = sheet.blocks.into_iter().flat_map(|block| match block {
            Block::Text(text) | Block::Banner(_, text) => vec![text],
            Block::List(items) => items
                .into_iter()
                .filter(|item| !item.detail.is_empty())
                .map(|item| item.title.then(item.detail))
                .collect(),
            _ => Vec::new(),
        });
        Message::list(Joint::Lines, [sheet.title].into_iter().chain(lines))
    }
}
