//! Puts a view on the document: whichever screen is on show, and what all screens have in common.

use super::blocks::BlockList;
use super::buttons::wire;
use super::dom;
use super::language::say;
use super::panel::PanelView;
use super::trail;
use crate::app::dialogs::DialogKind;
use crate::app::intent::Intent;
use crate::app::screens::home::{HomeIntent, HomeView};
use crate::app::view::{self, Place, View};
use crate::games::game::Kind;
use crate::model::message::{Message, msg};

pub struct ScreenRenderer {
    panel: PanelView,
    place: BlockList,
    /// The id and the game of the place on show.
    shown_place: Option<(&'static str, Option<Kind>)>,
    title: Option<Message>,
}

pub fn set_text(id: &str, message: &Message) {
    dom::text(&dom::by_id(id), &say(message));
}

impl ScreenRenderer {
    pub fn new() -> Self {
        let mut fixed: Vec<(String, Intent)> = vec![
            ("home-menu".into(), DialogKind::Menu.into()),
            ("to-menu".into(), DialogKind::Menu.into()),
            ("place-menu".into(), DialogKind::Menu.into()),
            ("unsaved".into(), DialogKind::Unsaved.into()),
            ("back-up".into(), Intent::Export),
        ];
        fixed.extend(Kind::ALL.map(|kind| (format!("play-{}", kind.word()), HomeIntent::Play(kind).into())));
        for (id, intent) in fixed {
            wire(&dom::by_id(&id), intent).forget();
        }
        dom::on(&dom::by_id("dismiss"), "click", |_| {
            dom::text(&dom::by_id("notice"), "");
            focus_screen();
        });
        Self {
            panel: PanelView::new(),
            place: BlockList::new("place-blocks", "place-heading"),
            shown_place: None,
            title: None,
        }
    }

    /// The next view is then shown from scratch.
    pub fn forget(&mut self) {
        self.panel.forget();
        self.place.clear();
        self.shown_place = None;
        self.title = None;
    }

    pub fn show(&mut self, view: View) {
        let body = dom::select("body");
        let (name, game, title) = match &view.screen {
            // It keeps the colours of the screen before it, so that a short wait does not flash.
            view::ScreenView::Loading => ("loading", None, None),
            view::ScreenView::Home(_) => ("home", None, None),
            view::ScreenView::Board(panel) => ("game", Some(panel.kind), Some(panel.kind.spec().title())),
            view::ScreenView::Place(place) => ("place", place.game, Some(place.title.clone())),
        };
        dom::attribute(&body, "data-screen", Some(name));
        if name != "loading" {
            dom::attribute(&body, "data-game", game.map(Kind::word));
            self.show_title(title);
        }
        dom::mark(&dom::by_id("unsaved"), "hidden", !view.has_unsaved);
        dom::mark(&dom::by_id("loading-bar"), "hidden", !view.is_loading);
        dom::attribute(&dom::select(":root"), "data-theme", Some(view.theme.into()));

        // Ids repeat between screens, so a screen that is not on show is emptied.
        if name != "game" {
            self.panel.forget();
        }
        if name != "place" && self.shown_place.take().is_some() {
            self.place.clear();
        }
        match view.screen {
            view::ScreenView::Loading => {}
            view::ScreenView::Home(home) => show_home(&home),
            view::ScreenView::Board(panel) => self.panel.show(panel, !view.is_loading),
            view::ScreenView::Place(place) => self.show_place(place),
        }
    }

    pub fn place_card(&self) {
        self.panel.place_card();
    }

    fn show_title(&mut self, screen_title: Option<Message>) {
        let title = screen_title.map_or(msg!("name"), |game| msg!("page-title", game));
        if self.title.as_ref() != Some(&title) {
            dom::document().set_title(&say(&title));
            self.title = Some(title);
        }
    }

    fn show_place(&mut self, place: Place) {
        let identity = Some((place.id, place.game));
        let is_new = self.shown_place != identity;
        if is_new {
            self.shown_place = identity;
            self.place.clear();
        }
        dom::attribute(&dom::by_id("place"), "data-place", Some(place.id));
        set_text("place-title", &place.title);
        set_text("place-subtitle", &place.subtitle);
        self.place.show(place.blocks);
        if is_new {
            dom::by_id("place-blocks").set_scroll_top(0);
            trail::scroll_to_hero();
        }
    }
}

fn show_home(home: &HomeView) {
    for card in &home.cards {
        set_text(&format!("play-{}", card.kind.word()), &card.play);
        dom::mark(&dom::by_id(&format!("shared-{}", card.kind.word())), "hidden", !card.has_shared_game);
    }
    set_text("daily-progress", &home.daily);
    set_text("trail-progress", &home.trail);
    set_text("puzzles-progress", &home.puzzles);
    dom::mark(&dom::by_id("back-up"), "hidden", !home.wants_backup);
}

/// The board takes the focus, or else the screen's heading.
pub fn focus_screen() {
    let selector =
        "[data-screen=game] #cells, [data-screen=place] #place-heading, [data-screen=home] #home h1";
    if let Some(element) = dom::find(selector) {
        dom::focus(&element);
    }
}

/// Screen readers may skip text that has not changed, so a repeat is made to differ.
pub fn announce(message: &Message) {
    let announcer = dom::by_id("announcer");
    let text = say(message);
    let is_repeat = announcer.text_content().as_ref() == Some(&text);
    dom::text(&announcer, &(text + if is_repeat { "\u{a0}" } else { "" }));
}
