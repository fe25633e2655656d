//! Puts a view on the document: the home screen, or everything round the board.

use super::buttons::{Row, wire};
use super::language::say;
use super::{dom, sheet};
use crate::app::page::intent::{Door, Intent};
use crate::app::page::view::{Card, Panel, Phase, Screen, View};
use crate::app::table::Tone;
use crate::games::game::Kind;
use crate::model::action::Status;
use crate::model::message::{Message, msg};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub struct ScreenView {
    /// What is on show, so that only what changes is touched.
    panel: Option<Box<Panel>>,
    is_home: Option<bool>,
    offers: Row,
    upper: Row,
    lower: Row,
    pad: Row,
    timeline: Row,
    _opener: gloo_events::EventListener,
}

fn text(id: &str, message: &Message) {
    dom::text(&dom::by_id(id), &say(message));
}

impl ScreenView {
    pub fn new() -> Self {
        let fixed = [
            ("home-menu", Intent::Open(Door::Menu)),
            ("to-new", Intent::Open(Door::Title)),
            ("to-help", Intent::Open(Door::Help)),
            ("to-menu", Intent::Open(Door::Menu)),
            ("fair", Intent::SwitchMode { fair: true }),
            ("classic", Intent::SwitchMode { fair: false }),
            ("mute", Intent::ToggleSound),
            ("back-up", Intent::Export),
        ];
        for (id, intent) in fixed {
            wire(&dom::by_id(id), intent).forget();
        }
        for kind in Kind::ALL {
            wire(&dom::by_id(&format!("play-{}", kind.word())), Intent::Play(kind)).forget();
        }
        dom::on(&dom::by_id("dismiss"), "click", |_| {
            dom::text(&dom::by_id("notice"), "");
            dom::focus(&dom::by_id("cells"));
        });
        offer_to_open_coach();
        dom::on_resize(&["timeline"], || show_current_move(false));
        let opener = dom::listener(&dom::by_id("more"), "click", |_| {
            open_coach(dom::find("#more[aria-expanded=true]").is_none())
        });
        let [offers, upper, lower, pad, timeline] =
            ["offers", "upper", "lower", "pad", "timeline"].map(Row::new);
        Self { _opener: opener, panel: None, is_home: None, offers, upper, lower, pad, timeline }
    }

    /// The next view is then shown from scratch.
    pub fn forget(&mut self) {
        (self.panel, self.is_home) = (None, None);
        for row in [&mut self.offers, &mut self.upper, &mut self.lower, &mut self.pad, &mut self.timeline] {
            row.show(&[]);
        }
    }

    pub fn show(&mut self, View { theme, screen }: View) {
        let (name, panel) = match screen {
            Screen::Loading => ("loading", None),
            Screen::Home(home) => {
                home.cards.iter().for_each(show_card);
                text("daily-progress", &home.daily);
                text("trail-progress", &home.trail);
                text("puzzles-progress", &home.puzzles);
                dom::mark(&dom::by_id("back-up"), "hidden", !home.wants_backup);
                ("home", None)
            }
            Screen::Game(panel) => ("game", Some(panel)),
        };
        let (body, game, kind) =
            (dom::select("body"), dom::by_id("game"), panel.as_ref().map(|panel| panel.kind));
        dom::attribute(&body, "data-screen", Some(name));
        dom::attribute(&body, "data-game", kind.map(Kind::word));
        dom::attribute(&game, "data-code", panel.as_ref().map(|panel| panel.code.as_str()));
        let former = self.panel.take();
        if former.as_ref().map(|former| former.kind) != kind || self.is_home.is_none() {
            let title = kind.map_or(msg!("name"), |kind| msg!("page-title", game = kind.spec().title()));
            dom::document().set_title(&say(&title));
        }
        if let Some(panel) = &panel {
            self.show_panel(panel, former.as_deref());
        }
        if self.is_home.replace(name == "home") == Some(false) && name == "home" {
            dom::focus(&dom::select("#home h1"));
        }
        dom::attribute(&game, "data-status", panel.as_ref().map(|panel| panel.status.word()));
        dom::attribute(&dom::select(":root"), "data-theme", Some(theme.into()));
        self.panel = panel;
    }

    fn show_panel(&mut self, panel: &Panel, former: Option<&Panel>) {
        if former.is_none_or(|former| former.kind != panel.kind) {
            let spec = panel.kind.spec();
            text("title", &spec.short_title());

            sheet::fill_legend(&dom::emptied(dom::by_id("key")), spec.key);
        }
        if former.is_none_or(|former| heading(former) != heading(panel)) {
            show_heading(panel);
        }
        show_meters(&panel.meters, former.map_or(&[], |former| &former.meters));
        if former.is_none_or(|former| former.portrait != panel.portrait) {
            dom::add_art(&dom::emptied(dom::by_id("portrait")), panel.portrait);
        }
        show_log(&panel.log, former.map(|former| &former.log[..]));
        if former.is_none_or(|former| (former.stars, former.run) != (panel.stars, panel.run)) {
            show_progress(panel);
        }
        if former.is_none_or(|former| (&former.words, &former.busy) != (&panel.words, &panel.busy)) {
            show_words(panel);
        }
        if former.is_none_or(|former| buttons(former) != buttons(panel)) {
            self.show_buttons(panel, former);
        }
    }

    fn show_buttons(&mut self, panel: &Panel, former: Option<&Panel>) {
        let (had_focus, was_in_timeline) =
            (dom::find("#panel :focus").is_some(), dom::find("#timeline :focus").is_some());
        self.offers.show(&panel.offers);
        self.upper.show(&panel.upper);
        self.lower.show(&panel.lower);
        self.pad.show(&panel.pad);
        self.timeline.show(&panel.timeline);
        if former.is_none_or(|former| former.timeline != panel.timeline) {
            show_current_move(was_in_timeline);
        }
        if had_focus && dom::find("#panel :focus").is_none() {
            // On the board, one Enter too many after the solution's last step would deal a new game.
            let is_solved =
                former.is_some_and(|former| former.phase == Phase::Watch) && panel.status == Status::Won;
            dom::focus(&dom::by_id(if is_solved { "review" } else { "cells" }));
        }
    }
}

fn heading(panel: &Panel) -> impl PartialEq {
    (panel.phase, &panel.level, &panel.goal, panel.is_fair, panel.is_muted)
}

fn buttons(panel: &Panel) -> impl PartialEq {
    [&panel.offers, &panel.upper, &panel.lower, &panel.pad, &panel.timeline]
}

fn show_heading(panel: &Panel) {
    dom::attribute(&dom::by_id("game"), "data-phase", Some(panel.phase.into()));
    text("level", &panel.level);
    text("goal", &panel.goal);
    dom::mark(&dom::by_id("mode"), "hidden", panel.is_fair.is_none());
    dom::state(&dom::by_id("fair"), "aria-pressed", panel.is_fair);
    dom::state(&dom::by_id("classic"), "aria-pressed", panel.is_fair.map(|is_fair| !is_fair));
    dom::state(&dom::by_id("mute"), "aria-pressed", Some(panel.is_muted));
}

fn show_meters(meters: &[(Message, Message)], former: &[(Message, Message)]) {
    if meters.is_empty() || !meters.iter().map(|(label, _)| label).eq(former.iter().map(|(label, _)| label)) {
        let list = dom::emptied(dom::by_id("meters"));
        for (label, value) in meters {
            let meter = dom::add(&list, "div", "", &[]);
            dom::add(&meter, "dt", &say(label), &[]);
            dom::add(&meter, "dd", &say(value), &[]);
        }
    } else if meters != former {
        dom::all("#meters dd")
            .iter()
            .zip(meters)
            .for_each(|(figure, (_, value))| dom::text(figure, &say(value)));
    }
}

/// After a move, all but one of the entries are there already.
fn show_log(log: &[Message], former: Option<&[Message]>) {
    let list = if former.is_some() { dom::by_id("log") } else { dom::emptied(dom::by_id("log")) };
    let mut kept = former.unwrap_or_default();
    while !log.starts_with(kept) {
        list.first_element_child().inspect(web_sys::Element::remove);
        kept = &kept[1..];
    }
    log[kept.len()..].iter().for_each(|entry| drop(dom::add(&list, "li", &say(entry), &[])));
}

fn show_card(card: &Card) {
    let id = |part: &str| format!("{part}-{}", card.kind.word());
    text(&id("play"), &card.play);

    dom::mark(&dom::by_id(&id("shared")), "hidden", !card.has_shared_game);
}

fn show_progress(panel: &Panel) {
    let stars = dom::emptied(dom::by_id("stars"));
    dom::mark(&stars, "hidden", panel.stars.is_none());
    dom::attribute(&stars, "aria-label", panel.stars.map(|stars| say(&msg!("stars", stars))).as_deref());
    for star in 1..=3 {
        dom::add_art(&stars, &[if Some(star) <= panel.stars { "star" } else { "no-star" }]);
    }
    let (run, (won, rounds)) = (dom::emptied(dom::by_id("run")), panel.run.unwrap_or_default());
    (1..=rounds).for_each(|round| dom::mark(&dom::add(&run, "span", "", &[]), "data-won", round <= won));
}

fn show_words(Panel { words, busy, .. }: &Panel) {
    open_coach(false);
    text("headline", &words.headline);
    dom::mark(&dom::by_id("headline"), "hidden", words.headline.is_empty());
    show_message(&say(&words.message), words.tone == Tone::Coach || !words.headline.is_empty());
    text("busy-label", &busy.clone().into());
    dom::mark(&dom::by_id("busy"), "hidden", busy.is_none());
    dom::attribute(&dom::by_id("coach"), "data-tone", Some(words.tone.into()));
}

/// In a reason, each cell's name is a chip.
fn show_message(text: &str, has_chips: bool) {
    let element = dom::by_id("message");
    if !has_chips {
        return dom::text(&element, text);
    }
    let element = dom::emptied(element);
    for piece in text.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let row = word.trim_start_matches(|letter: char| letter.is_ascii_uppercase());
        let is_cell = row.len() < word.len() && row.parse::<u8>().is_ok();
        if is_cell {
            dom::add(&element, "b", word, &[]);
        }
        let _ = element.append_with_str_1(if is_cell { &piece[word.len()..] } else { piece });
    }
    element.normalize();
}

fn open_coach(is_open: bool) {
    dom::state(&dom::by_id("more"), "aria-expanded", Some(is_open));
}

/// On a phone the coach has a few lines. A button opens it over the board whenever its words need more.
fn offer_to_open_coach() {
    dom::on_resize(&["words", "coach"], || {
        let coach = dom::by_id("coach");
        let is_open = dom::find("#more[aria-expanded=true]").is_some();
        dom::mark(
            &dom::by_id("more"),
            "hidden",
            !is_open && coach.scroll_height() <= coach.client_height() + 2,
        );
    });
}

/// The timeline is one stop for Tab, and the arrow keys do the rest.
fn show_current_move(takes_focus: bool) {
    let timeline = dom::by_id("timeline");
    for chip in dom::all("#timeline > *") {
        let is_current = chip.has_attribute("data-lit");
        dom::attribute(&chip, "tabindex", (!is_current).then_some("-1"));
        dom::attribute(&chip, "aria-current", is_current.then_some("step"));
    }
    if let Some(chip) = dom::find("#timeline [data-lit]") {
        let left = chip.unchecked_ref::<HtmlElement>().offset_left();
        timeline.set_scroll_left(left + (chip.client_width() - timeline.client_width()) / 2);
        if takes_focus {
            dom::focus(&chip);
        }
    }
}

/// Screen readers may skip text that has not changed, so a repeat is made to differ.
pub fn announce(message: &Message) {
    let (announcer, text) = (dom::by_id("announcer"), say(message));
    let is_repeat = announcer.text_content().as_ref() == Some(&text);
    dom::text(&announcer, &(text + if is_repeat { "\u{a0}" } else { "" }));
}
