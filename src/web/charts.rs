//! Draws the small charts. Each has its facts in words too, so the drawing is hidden from screen readers.

use super::language::say;
use super::{buttons, dom};
use crate::app::view::Bar;
use crate::model::message::Message;
use gloo_events::EventListener;
use web_sys::Element;

/// The latest figure, large, beside a line through them all.
pub fn add_line(parent: &Element, figures: &[u32], caption: &Message) -> Element {
    let chart = dom::add(parent, "figure", "", &[("class", "chart")]);
    let latest = figures.last().copied().unwrap_or(0);
    dom::add(&chart, "b", &say(&latest.into()), &[]);

    // A margin of one point keeps a level line in the middle. A single figure draws no line.
    let bottom = figures.iter().min().unwrap_or(&0).saturating_sub(1);
    let top = figures.iter().max().unwrap_or(&0) + 1;
    let width = figures.len().max(2) - 1;
    let points: Vec<String> = (0..).zip(figures).map(|(x, figure)| format!("{x},{}", top - figure)).collect();
    let svg = dom::add_stretched_svg(&chart, "line", &format!("0 0 {width} {}", top - bottom));
    dom::add_svg(&svg, "polyline", &[("points", &points.join(" "))]);
    dom::add(&chart, "figcaption", &say(caption), &[]);
    chart
}

pub fn add_bars(parent: &Element, bars: &[Bar], listeners: &mut Vec<EventListener>) -> Element {
    let list = dom::add(parent, "ul", "", &[("class", "bars")]);
    for bar in bars {
        let item = dom::add(&list, "li", "", &[]);
        if let Some(example) = &bar.thumbnail {
            super::thumbnail::add(&dom::add(&item, "span", "", &[("class", "picture")]), example);
        }
        dom::add(&item, "b", &say(&bar.title), &[]);
        dom::add(&item, "small", &say(&bar.detail), &[]);
        let track = dom::add(&item, "div", "", &[]);
        dom::style(&track, "--share", &format!("{}%", 100 * bar.part / bar.whole.max(1)));
        if let Some(button) = &bar.button {
            listeners.push(buttons::add(&item, button).1);
        }
    }
    list
}

pub fn add_star_columns(
    parent: &Element,
    stars: &[Option<u8>],
    caption: &Message,
    in_words: &Message,
) -> Element {
    let chart = dom::add(parent, "figure", "", &[("class", "columns")]);
    let columns = dom::add(&chart, "div", "", &[("role", "img"), ("aria-label", &say(in_words))]);
    for &count in stars {
        let column = dom::add(&columns, "span", "", &[]);
        if count == Some(0) {
            dom::add_art(&column, &["i-close"]);
        }
        for _ in 0..count.unwrap_or(0) {
            dom::add_art(&column, &["star"]);
        }
    }
    dom::add(&chart, "figcaption", &say(caption), &[]);
    chart
}

pub fn add_week(parent: &Element, days: &[(Message, bool)], caption: &Message) -> Element {
    let chart = dom::add(parent, "figure", "", &[("class", "week")]);
    let row = dom::add(&chart, "div", "", &[("aria-hidden", "true")]);
    for (name, is_kept) in days {
        dom::mark(&dom::add(&row, "span", &say(name), &[]), "data-kept", *is_kept);
    }
    dom::add(&chart, "figcaption", &say(caption), &[]);
    chart
}
