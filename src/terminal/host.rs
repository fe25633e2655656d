//! What the full screen plays: one game after another, or the page's own daily, puzzles or Trail.

use super::draw::{self, Sketch};
use super::say;
use crate::app::clock::Now;
use crate::app::context::Site;
use crate::app::input::command::{Command, Press};
use crate::app::intent::{Effect, Intent};
use crate::app::library::memory::Memory;
use crate::app::library::{Library, Setting};
use crate::app::page::Page;
use crate::app::session::Session;
use crate::app::speech::star_signs;
use crate::app::table::Table;
use crate::app::view::{Block, Panel, Phase, ScreenView};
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
        Self { table: Table::ready(session), seeds }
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
        let table = &mut self.table;
        if table.is_over() && table.leaves_enter_to_owner(command, press) {
            let setup = match table.next_deal() {
                Some(deal) => finish(deal.find(&mut self.seeds))?,
                None => table.session().setup().clone(),
            };
            *table = Table::ready(Session::new(setup));
        } else {
            table.command(command, press);
            table.finish_work();
            table.take_changes();
        }
        Ok(())
    }

    fn farewell(&self) -> Message {
        msg!("terminal-goodbye", code = self.table.session().code())
    }
}

pub fn now() -> Now {
    let now = time::OffsetDateTime::now_local().unwrap_or(time::OffsetDateTime::now_utc());
    let midnight = now.replace_time(time::Time::MIDNIGHT) + time::Duration::DAY;
    let midnight_offset = time::UtcOffset::local_offset_at(midnight).unwrap_or(now.offset());
    Now {
        time: now.unix_timestamp().unsigned_abs() * 1000,
        offset_minutes: now.offset().whole_minutes().into(),
        midnight_offset_minutes: midnight_offset.whole_minutes().into(),
        is_hidden: false,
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
        while self.page.pending_work().is_some() {
            effects.extend(self.page.update(Intent::Work, now));
        }
        effects.into_iter().try_for_each(|effect| match effect {
            Effect::PushAddress(address) | Effect::ReplaceAddress(address) => {
                self.address = address;
                Ok(())
            }
            Effect::Notice(notice) if !notice.is_empty() => Err(notice),
            _ => Ok(()),
        })
    }

    fn panel(&self) -> Option<Box<Panel>> {
        if let ScreenView::Board(panel) = self.page.view().screen { Some(panel) } else { None }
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
        let table = self.table()?;
        let panel = self.panel()?;
        let plain = Sketch::of(table);
        let game = table.session().spec().title();
        let name =
            if panel.title == table.session().spec().short_title() { Message::NONE } else { panel.title };
        let words = table.words();
        // The page prints only the caption, and with no caption of the table's own that is the task.
        let task = if words.caption.is_empty() { panel.caption.text } else { Message::NONE };
        let words =
            words.headline.clone().then(&words.message).then(task).then(star_signs(panel.stars.unwrap_or(0)));
        let keys = match panel.controls.buttons.iter().find(|button| button.id == "next") {
            Some(next) => say(&msg!("terminal-keys-next", next = &next.label)),
            None if table.is_puzzle() => say(&msg!("terminal-keys-puzzle")),
            None => plain.keys.clone(),
        };
        let name = Message::list(Joint::Commas, [name].into_iter().chain(panel.subtitle));
        Some(Sketch {
            picture: self.page.picture(None)?,
            title: say(&msg!("terminal-title", game, name)),
            goal: if table.is_puzzle() { String::new() } else { plain.goal.clone() },
            message: say(&Message::list(Joint::Lines, [words, draw::ways(table)])),
            keys,
            ..plain
        })
    }

    fn command(&mut self, command: Command, press: Press) -> Result<(), Refusal> {
        self.send(Intent::Command(command, press))
    }

    /// A daily or a Trail that has run out ends on a screen with no board.
    fn farewell(&self) -> Message {
        let ScreenView::Place(place) = self.page.view().screen else {
            return msg!("terminal-come-back", address = self.address.clone());
        };
        let lines = place.blocks.into_iter().flat_map(|block| match block {
            Block::Text(text) | Block::Banner(_, text) | Block::Week(_, text) => vec![text],
            Block::Cards(cards) => cards.iter().map(|card| card.in_words()).collect(),
            _ => Vec::new(),
        });
        Message::list(Joint::Lines, [place.title.then(place.subtitle)].into_iter().chain(lines))
    }
}
