//! Getting from one game to another: the address, links, new deals and lessons.

use super::{App, Play, dom, host, records, store};
use crate::action::Ending;
use crate::app::page::daily;
use crate::app::page::place::Place;
use crate::app::page::saves::{self, Standing};
use crate::app::page::{lessons, verdict};
use crate::app::table::{Command, Table, Tone};
use crate::board::Kind;
use crate::deal::{Deal, Level, Options};
use crate::games::{bugs, wumpus};
use crate::rng::{Rng, fresh_seed};
use crate::{Error, Session, Status};

/// After a code, asks for the review. A finished game needs no asking.
pub const REPLAY: &str = "/review";

impl App {
    /// Shows whatever the address names. One that names nothing leaves the game as it is.
    pub(super) fn follow_address(&mut self) {
        let address = dom::address();
        let fragment = address.split_once('#').map_or("", |(_, fragment)| fragment);
        let followed = match Place::parse(fragment, records::today()) {
            Some(place) => self.visit(place),
            None if fragment.is_empty() => return self.go_home(),
            None => self.open_source(fragment.as_bytes()),
        };
        if let Err(error) = followed {
            match &self.play {
                Some(play) => dom::replace_fragment(&play.place.fragment()),
                None => self.go_home(),
            }
            dom::notify(&error.0);
        }
    }

    fn go_home(&mut self) {
        let was_playing = self.play.take().is_some();
        self.show_screen(None);
        records::fill_home(self);
        if was_playing {
            dom::focus(&dom::select("#home h1"));
        }
    }

    fn show_screen(&mut self, kind: Option<Kind>) {
        self.autoplay.cancel();
        self.close_dialog();
        let body = dom::select("body");
        dom::attribute(&body, "data-screen", Some(if kind.is_some() { "game" } else { "home" }));
        dom::attribute(&body, "data-game", kind.map(Kind::word));
        dom::select("title").set_text_content(Some(
            &kind.map_or("Misstep".to_owned(), |kind| format!("{} · Misstep", kind.title())),
        ));
        dom::mark("game", "data-status", false);
        dom::mark("game", "data-code", false);
    }

    /// Goes to a place to play, as a new entry in the browser's history. A game that has ended there
    /// gives way to the next, whereas a reload or the Back button shows it again.
    pub(super) fn go_to(&mut self, place: Place) {
        push_address(&place.fragment());
        self.follow_address();
        if self.play.as_ref().is_some_and(|play| play.table.scene.ending.is_some()) {
            self.next_game();
        }
    }

    /// Resumes the game saved for a place, or starts one there.
    fn visit(&mut self, place: Place) -> Result<(), Error> {
        let (kind, today) = (place.kind(), records::today());
        let classic = self.settings.classic[kind as usize];
        if matches!(place, Place::Daily(_, date) if date > today) {
            return Err("That puzzle is for a day that has not come yet.".into());
        }
        let saved = place.slot(classic).and_then(|slot| self.store.load(&slot, saves::read_game));
        match (saved.filter(|(session, _)| session.setup().kind() == kind), place) {
            (Some((session, standing)), _) => self.begin(place, session, standing, 0),
            (None, Place::Own(_)) => {
                self.deal(place, Deal { fair: !classic, ..Deal::new(kind, Level::Easy) })?
            }
            (None, Place::Shared(_)) => return self.visit(Place::Own(kind)),
            (None, Place::Lesson(_)) => self.teach(kind, 0)?,
            (None, Place::Daily(_, date)) => {
                self.begin_saved(
                    place,
                    daily::puzzle(kind, date)?,
                    Standing { on_time: date == today, ..Standing::default() },
                );
            }
        }
        dom::replace_fragment(&place.fragment());
        Ok(())
    }

    /// Opens a code, a link or a board file beside the player's own games.
    pub(super) fn open_source(&mut self, source: &[u8]) -> Result<(), Error> {
        let session = Session::open(source)?;
        let is_replay =
            session.status() != Status::Playing || source.trim_ascii().ends_with(REPLAY.as_bytes());
        let is_new = session.status() == Status::Playing
            && session.setup().deal().is_some()
            && store::outcomes().iter().all(|outcome| outcome.setup != *session.setup());
        // Moves that came with the link were somebody else's help.
        let standing = Standing { assisted: !session.moves().is_empty(), counted: !is_new, on_time: false };
        let verdict =
            (session.setup().deal().is_none() && session.moves().is_empty()).then(|| verdict::on(&session));
        self.begin(Place::Shared(session.setup().kind()), session, standing, 0);
        if let Some(play) = &mut self.play {
            match verdict {
                Some(verdict) => play.table.say(verdict, Tone::Coach),
                None if is_replay => drop(play.table.command(Command::Review, Default::default())),
                None => {}
            }
        }
        self.refresh(Vec::new());
        Ok(())
    }

    pub(super) fn deal(&mut self, place: Place, deal: Deal) -> Result<(), Error> {
        let session = Session::deal(deal, &mut Rng::new(fresh_seed()))?;
        if let Place::Own(kind) = place
            && std::mem::replace(&mut self.settings.classic[kind as usize], !deal.fair) == deal.fair
        {
            self.save_settings();
        }
        self.begin_saved(place, session, Standing::default());
        Ok(())
    }

    /// Switches between the player's Fair game and their Classic one.
    pub(super) fn switch_mode(&mut self, classic: bool) -> Result<(), Error> {
        let deal = self.play.as_ref().and_then(|play| play.table.session.setup().deal());
        let Some(deal) = deal.filter(|deal| deal.fair == classic) else {
            return Ok(());
        };
        let place = Place::Own(deal.kind());
        self.settings.classic[deal.kind() as usize] = classic;
        self.save_settings();
        if place.slot(classic).is_some_and(|slot| host::read_entry(&slot).is_some()) {
            return self.visit(place);
        }
        let options = match deal.options {
            Options::Bugs(options) => Options::Bugs(bugs::Options::new(options.size, 1)),
            Options::Wumpus(options) => Options::Wumpus(wumpus::Options::new(options.level)),
            timmy => timmy,
        };
        self.deal(place, Deal { options, fair: !classic })
    }

    /// What Enter does once a game is over.
    pub(super) fn next_game(&mut self) {
        // Giving up a hopeless round is a loss like any other.
        let chase = self.play.as_ref().and_then(|play| play.table.session.game().chase());
        if chase.is_some_and(bugs::Chase::is_hopeless) {
            self.count(Ending::Caught);
            self.save();
        }
        let Some(play) = &self.play else { return };
        let won = play.table.session.status() == Status::Won;
        let started = match (play.place, play.table.next_deal()) {
            (Place::Lesson(kind), _) => self.teach(kind, play.lesson + usize::from(won)),
            (Place::Daily(kind, _), _) => return self.go_to(Place::Own(kind)),
            (place, Some(deal)) => self.deal(place, deal),
            (place, None) => {
                let session = Session::new(play.table.session.setup().clone());
                return self.begin_saved(place, session, Standing { counted: true, ..Standing::default() });
            }
        };
        report(started);
    }

    fn teach(&mut self, kind: Kind, lesson: usize) -> Result<(), Error> {
        self.stop_offering_lesson(kind);
        match lessons::of(kind).get(lesson) {
            Some(next) => self.begin(
                Place::Lesson(kind),
                Session::open(next.board)?,
                Standing { counted: true, ..Standing::default() },
                lesson,
            ),
            None => self.go_to(Place::Own(kind)),
        }
        Ok(())
    }

    fn stop_offering_lesson(&mut self, kind: Kind) {
        if !std::mem::replace(&mut self.settings.taught[kind as usize], true) {
            self.save_settings();
        }
    }

    fn begin_saved(&mut self, place: Place, session: Session, standing: Standing) {
        self.begin(place, session, standing, 0);
        if let Some(play) = &mut self.play {
            play.saved.clear();
        }
        self.save();
    }

    fn begin(&mut self, place: Place, session: Session, standing: Standing, lesson: usize) {
        if self
            .play
            .as_ref()
            .is_some_and(|old| old.place.kind() == place.kind() && old.table.session.status() == Status::Won)
        {
            self.stop_offering_lesson(place.kind());
        }
        self.show_screen(Some(place.kind()));
        let mut table = Table::new(session);
        (table.assisted, table.guard) = (standing.assisted, self.settings.guard);
        let Standing { counted, on_time, .. } = standing;
        let mut play = Play { place, table, counted, on_time, lesson, cursor: None, saved: String::new() };
        play.saved = play.saved_form();
        self.play = Some(play);
        self.refresh(Vec::new());
        self.view.focus();
    }
}

pub fn push_address(fragment: &str) {
    let state = wasm_bindgen::JsValue::NULL;
    let _ =
        dom::window().history().and_then(|history| history.push_state_with_url(&state, "", Some(fragment)));
}

pub fn report(result: Result<(), Error>) {
    if let Err(error) = result {
        dom::notify(&error.0);
    }
}
