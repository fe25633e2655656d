//! Draws the Trail's map: a road that winds down the page, with a row for each chapter's name and each board.

use super::language::say;
use super::{buttons, dom, thumbnail};
use crate::app::view::{Chapter, Stop, hero_art};
use crate::model::spec::World;
use gloo_events::EventListener;
use web_sys::Element;

/// How far across the page the road is at each row, in hundredths. It then repeats.
const BENDS: [u8; 11] = [8, 14, 74, 100, 70, 16, 0, 30, 88, 96, 34];

pub fn add(
    parent: &Element,
    world: World,
    chapters: &[Chapter],
    listeners: &mut Vec<EventListener>,
) -> Element {
    let map = dom::add(parent, "div", "", &[("class", "trail"), ("dir", "ltr")]);
    let rows: usize = chapters.iter().map(|chapter| 1 + chapter.stops.len()).sum();
    let mut row = 0;
    for chapter in chapters {
        let signpost = add_row(&map, "div", row, rows);
        dom::add(&signpost, "h2", &say(&chapter.name), &[]);
        row += 1;
        let list = dom::add(&map, "ol", "", &[]);
        for stop in &chapter.stops {
            let item = add_row(&list, "li", row, rows);
            add_scenery(&item, world, row);
            listeners.push(add_stop(&item, world, stop));
            row += 1;
        }
    }
    map
}

/// Brings the hero into view if a map is on show, or else the map's last board.
pub fn scroll_to_hero() {
    if let Some(stop) = dom::find(".trail [data-lit]").or_else(|| dom::all(".trail .button").pop()) {
        stop.scroll_into_view();
    }
}

fn across(row: usize) -> u8 {
    BENDS[row % BENDS.len()]
}

/// Each row but the last draws the road on to the next.
fn add_row(parent: &Element, tag: &str, row: usize, rows: usize) -> Element {
    let here = across(row);
    let side = if here < 50 { "left" } else { "right" };
    let element = dom::add(parent, tag, "", &[("data-side", side)]);
    dom::style(&element, "--across", &format!("{here}%"));
    if row + 1 < rows {
        let next = across(row + 1);
        let curve = format!("M{here} 0C{here} 70 {next} 30 {next} 100");
        let road = dom::add_stretched_svg(&element, "road", "0 0 100 100");
        dom::add_svg(&road, "path", &[("class", "track"), ("d", &curve)]);
        dom::add_svg(&road, "path", &[("class", "steps"), ("d", &curve)]);
    }
    element
}

fn add_scenery(item: &Element, world: World, row: usize) {
    let arts: &[&str] = match world {
        World::Cloth => &["cherry", "bug", "rubble", "flower", "fast-bug"],
        World::Meadow => &["flower", "pennant", "butterfly", "tuft", "friend"],
        World::Cave => &["bat", "gem", "moss", "pit", "wumpus"],
    };
    let scenery = dom::add(item, "div", "", &[("class", "scenery")]);
    for offset in [0, 2] {
        dom::add_art(&scenery, &[arts[(row + offset) % arts.len()]]);
    }
}

fn add_stop(item: &Element, world: World, stop: &Stop) -> EventListener {
    let (button, listener) = buttons::add(item, &stop.button);
    thumbnail::add(&button, &stop.thumbnail);
    if stop.stars > 0 {
        thumbnail::add_stars(&button, stop.stars);
    }
    if stop.button.is_lit {
        dom::add_art(&button, &[hero_art(world)]);
    }
    listener
}
