//! What the page lends to every screen and dialog.

use super::clock::Now;
use super::intent::Effect;
use super::library::{Library, Settings};
use super::tasks::Queue;
use crate::model::message::Message;
use crate::model::rng::Rng;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Long work takes a copy. All copies share the library, the queue, the seeds and the effects.
#[derive(Clone)]
pub struct Context {
    pub library: Library,
    pub settings: Settings,
    pub tasks: Queue,
    pub site: Rc<Site>,
    pub now: Now,
    seeds: Rc<RefCell<Rng>>,
    effects: Rc<RefCell<Vec<Effect>>>,
    has_imported: Rc<Cell<bool>>,
}

pub struct Site {
    /// Up to the `#`.
    pub address: String,
    /// The tag of each language that it has a catalogue for, and the language's own name. Naming them takes a while.
    pub languages: fn() -> Vec<(String, String)>,
}

impl Context {
    pub fn new(library: Library, site: Site, random: u64, now: Now) -> Self {
        Self {
            settings: library.settings(),
            library,
            tasks: Queue::default(),
            site: Rc::new(site),
            now,
            seeds: Rc::new(RefCell::new(Rng::new(random))),
            effects: Rc::default(),
            has_imported: Rc::default(),
        }
    }

    pub fn set_clock(&mut self, now: Now) {
        self.now = now;
        self.library.set_clock(now.time, now.today());
    }

    /// Says whether they have changed.
    pub fn reload_settings(&mut self) -> bool {
        let former = std::mem::replace(&mut self.settings, self.library.settings());
        former != self.settings
    }

    pub fn random_number(&self) -> u64 {
        self.seeds.borrow_mut().next()
    }

    /// A stream of random numbers for one search.
    pub fn rng(&self) -> Rng {
        Rng::new(self.random_number())
    }

    /// The whole link to an address, for sharing.
    pub fn link_to(&self, address: &str) -> Message {
        format!("{}#{address}", self.site.address).into()
    }

    pub fn emit(&self, effect: Effect) {
        self.effects.borrow_mut().push(effect);
    }

    pub fn notify(&self, notice: Message) {
        self.emit(Effect::Notice(notice));
    }

    /// An import may finish after its dialog has closed, and the screen must still catch up with it.
    pub fn note_import(&self) {
        self.has_imported.set(true);
    }

    pub fn take_import(&self) -> bool {
        self.has_imported.take()
    }

    pub fn take_effects(&self) -> Vec<Effect> {
        self.effects.take()
    }
}
