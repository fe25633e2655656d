//! Everything round the board: the title, the score, the coach's words and the buttons.

use super::{Play, dom};
use crate::Status;
use crate::action::{Action, Ending, Event};
use crate::advice::Grade;
use crate::app::page::lessons;
use crate::app::page::place::Place;
use crate::app::page::saves::Settings;
use crate::app::speech;
use crate::app::table::{Reviewing, Table, Tone};
use crate::board::Kind;
use crate::scene::{Ground, Meter, Scene};
use crate::words::{joined, percent};

pub fn update(play: &Play, settings: &Settings, events: &[Event]) {
    let table = &play.table;
    let phase = match (&table.reviewing, table.is_over()) {
        (Some(_), _) => "review",
        (None, true) => "over",
        (None, false) if table.watching => "watch",
        (None, false) => "play",
    };
    let game = dom::by_id("game");
    let former = game.get_attribute("data-phase").unwrap_or_default();
    // The controls are about to be swapped, and the focus must not be lost with them.
    let loses_focus = former != phase && dom::find(".controls :focus").is_some();
    dom::attribute(&game, "data-phase", Some(phase));
    show_heading(play);
    show_words(play, settings, events);
    show_buttons(play);
    if loses_focus {
        // On the board, one Enter too many after the solution's last step would deal a new game.
        let is_solved = former == "watch" && table.scene.ending.is_some();
        dom::focus(&dom::by_id(if is_solved { "review" } else { "cells" }));
    }
    show_log(table);
    if let Some(reviewing) = &table.reviewing {
        show_timeline(reviewing);
    }
    dom::attribute(&game, "data-code", Some(&table.session.code()));
    dom::attribute(&game, "data-status", Some(table.session.status().word()));
}

fn show_heading(play: &Play) {
    let (table, kind) = (&play.table, play.place.kind());
    let deal = table.session.setup().deal();
    let level = match (play.place, deal) {
        (Place::Lesson(_), _) => format!("Lesson {} of {}", play.lesson + 1, lessons::of(kind).len()),
        (Place::Daily(_, date), _) => format!("Daily {date}"),
        (Place::Shared(_), Some(deal)) => format!("{}, shared", deal.level_name()),
        (_, Some(deal)) => deal.level_name(),
        (_, None) => "Hand-made".to_owned(),
    };
    dom::text("title", kind.short_title());
    dom::text("level", &level);
    dom::text("goal", kind.goal());
    dom::mark("mode", "hidden", deal.is_none());
    let is_fair = deal.is_some_and(|deal| deal.fair);
    dom::state("fair", "aria-pressed", is_fair);
    dom::state("classic", "aria-pressed", !is_fair);

    let meters = dom::emptied("meters");
    let add = |label: &str, value: &str| {
        let meter = dom::add(&meters, "div", "", &[]);
        dom::add(&meter, "dt", label, &[]);
        dom::add(&meter, "dd", value, &[]);
    };
    let scene = table.shown();
    for &(meter, value) in &scene.meters {
        match (meter, play.place) {
            (Meter::Spray, _) | (Meter::Round, Place::Daily(..) | Place::Lesson(_)) => {}
            // The score is 0 again, which beside the result would look like a fault.
            (Meter::Score, _) if scene.ending == Some(Ending::Caught) => {
                add("Final", &scene.reached.to_string())
            }
            _ => add(meter.label(), &value.to_string()),
        }
    }
    if let Some(par) = table.par {
        let moves = table.reviewing.as_ref().map_or(table.session.moves().len(), |reviewing| reviewing.index);
        add("Moves", &moves.to_string());
        add("Par", &par.to_string());
    }
}

fn show_words(play: &Play, settings: &Settings, events: &[Event]) {
    let (table, kind) = (&play.table, play.place.kind());
    // A review's first sentence is its verdict, and the rest is the proof.
    let (headline, message) = match table.reviewing {
        Some(_) => table.message.split_at(table.message.find('.').map_or(0, |stop| stop + 1)),
        None => (table.scene.ending.map_or("", speech::headline), &*table.message),
    };
    let is_fresh = table.session.moves().is_empty() && table.tone == Tone::Moved;
    let task = match play.place {
        Place::Lesson(_) if table.tone == Tone::Moved => lessons::of(kind)[play.lesson].task,
        _ if is_fresh => lessons::first_tip(kind),
        _ => "",
    };
    dom::set("portrait", "href", portrait(table.shown()));
    dom::text("headline", headline);
    dom::mark("headline", "hidden", headline.is_empty());
    dom::text("message", if task.is_empty() { message } else { task });
    dom::set("coach", "data-tone", ["plain", "moved", "refused", "coach"][table.tone as usize]);
    dom::mark("offer", "hidden", !is_fresh || settings.taught[kind as usize]);
    dom::set("lesson-link", "href", &Place::Lesson(kind).fragment());

    let last_move = if events.is_empty() || headline.is_empty() {
        String::new()
    } else {
        speech::narrate(events, &table.scene)
    };
    let choices = if table.tone == Tone::Moved { speech::choices(&table.scene) } else { String::new() };
    let parts = [if is_fresh { task } else { "" }, &last_move, headline, message.trim_ascii(), &choices];
    announce(&joined(" ", &parts));
}

/// The figure beside the coach's words: the hero, or how the game ended.
fn portrait(scene: &Scene) -> &'static str {
    match scene.ending {
        Some(Ending::Cleared) => "#happy",
        Some(Ending::Caught) => "#dazed",
        Some(Ending::Escaped) => "#exit",
        Some(Ending::Mine) => "#mine",
        Some(Ending::Fell) => "#pit",
        Some(Ending::Eaten) => "#wumpus",
        Some(Ending::Kill) | None => ["#calm", "#scout", "#hunter"][scene.kind as usize],
    }
}

/// Screen readers may skip text that has not changed, so a repeat is made to differ.
fn announce(text: &str) {
    let is_repeat = dom::by_id("announcer").text_content().as_deref() == Some(text);
    dom::text("announcer", &joined("", &[text, if is_repeat { "\u{a0}" } else { "" }]));
}

fn show_buttons(play: &Play) {
    let (table, session) = (&play.table, &play.table.session);
    dom::state("undo", "aria-disabled", session.moves().is_empty());
    dom::state("redo", "aria-disabled", session.moves().len() == session.history().len());
    dom::state("spray", "aria-disabled", table.scene.legal(Action::Spray).is_none());
    dom::text("cans", &table.scene.meter(Meter::Spray).to_string());
    let advised = table.hint.as_ref().filter(|hint| hint.told).map(|hint| hint.advice.action);
    let way_out = advised.or(table.scene.last_resort());
    dom::mark("spray", "data-advised", way_out == Some(Action::Spray));
    dom::mark("teleport", "data-advised", way_out == Some(Action::Teleport));
    let is_uncharted = table.scene.tiles.values().iter().any(|tile| tile.ground == Ground::Uncharted);
    dom::state("hint", "aria-disabled", is_uncharted);
    dom::state("odds", "aria-disabled", is_uncharted);
    dom::state("flag", "aria-pressed", table.aiming);
    dom::state("shoot", "aria-pressed", table.aiming);
    dom::state("odds", "aria-pressed", table.odds.is_some());
    dom::text(
        "hint-label",
        if table.hint.as_ref().is_some_and(|hint| !hint.told) { "Show move" } else { "Hint" },
    );
    if let Some(chase) = session.game().chase().filter(|chase| chase.ending.is_none()) {
        dom::text("survival", &(percent(1.0 - chase.teleport_risk()) + " safe"));
    }
    let won = session.status() == Status::Won;
    let next = match (play.place, table.next_deal()) {
        (Place::Lesson(kind), _) if won && play.lesson + 1 == lessons::of(kind).len() => "Play a real game",
        (Place::Lesson(_), _) if won => "Next lesson",
        (Place::Daily(..), _) => "Leave the daily",
        (_, None) => "Play again",
        _ if table.scene.kind != Kind::Bugs => "New game",
        _ if won => "Next round",
        _ => "New run",
    };
    dom::text("next", next);
    dom::mark("review", "hidden", session.status() == Status::Playing);
}

fn show_log(table: &Table) {
    const SHOWN: usize = 12;
    let (log, moves) = (dom::emptied("log"), table.session.moves());
    let end = table.reviewing.as_ref().map_or(moves.len(), |reviewing| reviewing.index + 1);
    for (index, &action) in moves[..end].iter().enumerate().skip(end.saturating_sub(SHOWN)) {
        dom::add(&log, "li", &format!("{}. {}", index + 1, action.phrase()), &[]);
    }
}

fn show_timeline(Reviewing { review, index, .. }: &Reviewing) {
    /// Only a stretch of a very long game gets buttons. It slides along with the move on show.
    const EACH_SIDE: usize = 60;
    let had_focus = dom::find("#timeline :focus").is_some();
    let timeline = dom::emptied("timeline");
    let mut current = None;
    for (place, verdict) in
        review.verdicts.iter().enumerate().take(index + EACH_SIDE).skip(index.saturating_sub(EACH_SIDE))
    {
        let sign = match verdict.grade {
            Grade::Blunder => "!!",
            Grade::NeedlessRisk => "!",
            Grade::ForcedRisk => "~",
            Grade::Sound => "",
            Grade::Unknown => "?",
        };
        let (grade, text) = (verdict.grade.word(), format!("{}{sign}", place + 1));
        let name = format!("Move {text}, {grade}");
        let attributes = [
            ("data-do", "inspect"),
            ("data-arg", &place.to_string()),
            ("data-grade", grade),
            ("aria-label", &name),
        ];
        let chip = dom::add(&timeline, "button", &text, &attributes);
        // One stop for Tab; the arrow keys do the rest.
        dom::attribute(&chip, "tabindex", (place != *index).then_some("-1"));
        current = current.or((place == *index).then_some(chip));
    }
    if let Some(chip) = current {
        dom::attribute(&chip, "aria-current", Some("step"));
        let left = wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(&chip).offset_left();
        timeline.set_scroll_left(left + (chip.client_width() - timeline.client_width()) / 2);
        if had_focus {
            dom::focus(&chip);
        }
    }
}
